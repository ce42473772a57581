//! The command line: which commands there are, and the options that they share.

use anyhow::Result;
use clap::{Parser, Subcommand, ValueEnum};
use turnwise_core::Lang;

use crate::Status;
use crate::commands::{check, completions, generate, list, replay, rules, run_all, solve};

#[derive(Parser)]
#[command(name = "turnwise", version, about)]
#[command(after_help = "Exit codes: 0 fine, 1 something checked is wrong, 2 bad usage or input.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of rules, hints and captions [default: the locale's]
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    lang: Option<LangCode>,
}

#[derive(Subcommand)]
enum Command {
    /// Find, shrink and explain what is wrong with your program
    Check(check::Args),
    /// Watch an input turn by turn
    Replay(replay::Args),
    /// List the puzzles
    List(list::Args),
    /// Show a puzzle's rules
    Rules(rules::Args),
    /// Print the answer to an input
    Solve(solve::Args),
    /// Print a generated input
    Gen(generate::Args),
    /// Solve every case and compare with its known answer
    RunAll(run_all::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

#[derive(Clone, Copy, ValueEnum)]
enum LangCode {
    En,
    Ko,
}

impl Cli {
    pub(crate) fn run(self) -> Result<Status> {
        let lang = match self.lang {
            Some(LangCode::En) => Lang::English,
            Some(LangCode::Ko) => Lang::Korean,
            None => lang_of_locale(),
        };
        match self.command {
            Command::Check(args) => check::run(&args, lang),
            Command::Replay(args) => replay::run(&args, lang),
            Command::List(args) => list::run(&args, lang),
            Command::Rules(args) => rules::run(&args, lang),
            Command::Solve(args) => solve::run(&args),
            Command::Gen(args) => generate::run(&args),
            Command::RunAll(args) => run_all::run(&args),
            Command::Completions(args) => completions::run(&args),
        }
    }
}

/// The POSIX variables count on every system, and the system's own setting when none is set.
fn lang_of_locale() -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    match locale.or_else(sys_locale::get_locale).unwrap_or_default().split(['_', '-', '.']).next() {
        Some("ko") => Lang::Korean,
        _ => Lang::English,
    }
}

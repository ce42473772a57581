//! `turnwise rules`

use anyhow::Result;
use turnwise_core::{Entry, Lang, Mistake, Text, tr};

use crate::output::STRONG;
use crate::{Status, lookup, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A puzzle's id, title or alias
    puzzle: String,
    /// List the mistakes that `check` knows instead
    #[arg(long)]
    mistakes: bool,
}

pub(crate) fn run(args: &Args, lang: Lang) -> Result<Status> {
    let puzzle = lookup::puzzle(&args.puzzle)?;
    match args.mistakes {
        true => output::print(&mistakes(puzzle, lang))?,
        false => output::print(&with_strong_headings(
            &(puzzle.rules().get(lang).to_owned() + &boards(puzzle, lang)),
        ))?,
    }
    Ok(Status::Fine)
}

fn boards(puzzle: &Entry, lang: Lang) -> String {
    let Some(format) = puzzle.board_format().map(|format| format.get(lang)) else {
        return String::new();
    };
    let how = tr!(
        lang,
        "## Boards for `check --boards`\n\n{format}\n\nPrint them to stderr, where any line that is not just a row of numbers is ignored. The\nstarting board may come first. With those numbers in `board`, counted from 0, paste this\nat the end of each turn:",
        "## `check --boards`용 격자 출력\n\n{format}\n\nstderr로 출력하면 되고, 격자 한 행처럼 수만 있는 줄이 아니면 무시합니다. 시작 격자를 먼저\n출력해도 됩니다. 그 수들을 `board`에 0번 칸부터 담고, 턴이 끝나는 곳에\n아래 코드를 붙여 넣으세요."
    );
    format!("\n{how}\n\n{}", include_str!("board_snippets.txt"))
}

fn mistakes(puzzle: &Entry, lang: Lang) -> String {
    let entry = |mistake: &Mistake| {
        let remark = Text::new(" (gets a clue, not a name)", " (이름 대신 단서로 알려 줍니다)");
        let remark = if mistake.is_clue_only() { remark.get(lang) } else { "" };
        format!("{STRONG}{}{STRONG:#}{remark}\n    {}\n", mistake.name(), mistake.hint().get(lang))
    };
    match puzzle.mistakes().as_slice() {
        [] => tr!(
            lang,
            "This puzzle has no known mistakes.\n",
            "이 문제에는 알려진 실수가 없습니다.\n"
        ),
        mistakes => mistakes.iter().map(entry).collect(),
    }
}

fn with_strong_headings(markdown: &str) -> String {
    let styled = |line: &str| match line.starts_with('#') {
        true => format!("{STRONG}{line}{STRONG:#}\n"),
        false => format!("{line}\n"),
    };
    markdown.lines().map(styled).collect()
}

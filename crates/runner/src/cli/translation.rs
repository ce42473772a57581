//! clap's own words, which it has only in English: the frame of the help, and its errors.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};
use turnwise_core::{Lang, Wording, phrase, text};

use crate::output::STRONG;

/// The command and all below it, with clap's headings, flags and notes in this language.
pub(super) fn of_help(mut command: Command, lang: Lang) -> Command {
    // The flags and the command for help exist only once it is built.
    command.build();
    translate(command, lang)
}

fn translate(command: Command, lang: Lang) -> Command {
    let (style, usage) = (STRONG.underline(), phrase!(lang, "usage"));
    let command = match command.get_name() {
        "help" => command.about(phrase!(lang, "help-command")),
        _ => command,
    };
    let usage = format!("{style}{usage}{style:#} {{usage}}");
    command
        .help_template(format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(text!("commands").get(lang))
        .mut_args(|arg| of_arg(arg, lang))
        .mut_subcommands(|command| translate(command, lang))
}

fn of_arg(arg: Arg, lang: Lang) -> Arg {
    let mut help = match arg.get_id().as_str() {
        "help" => phrase!(lang, "help-flag"),
        "version" => phrase!(lang, "version-flag"),
        "subcommand" => phrase!(lang, "help-subject"),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let heading = if arg.is_positional() { text!("arguments") } else { text!("options") };
    // Under a heading of our own, clap would sort the positional ones by name.
    let order = arg.get_index().unwrap_or(arg.get_display_order());
    let mut arg = arg.help_heading(heading.get(lang)).display_order(order).long_help(None);
    if arg.get_action().takes_values() {
        let values = arg.get_possible_values();
        let values: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        if !values.is_empty() {
            help = phrase!(lang, "with-values", help, values = values.join(", "));
        }
        if let [default] = arg.get_default_values() {
            help = phrase!(lang, "with-default", help, default = default.display());
        }
        arg = arg.hide_possible_values(true).hide_default_value(true);
    }
    arg.help(help)
}

/// What is wrong with the arguments, and what may have been meant.
pub(super) fn of_error(error: &clap::Error, lang: Lang) -> String {
    let told = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let arg = told(ContextKind::InvalidArg).unwrap_or_default();
    let fault = match (error.kind(), told(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => phrase!(lang, "unknown-argument", arg),
        (ErrorKind::InvalidSubcommand, _) => {
            let name = told(ContextKind::InvalidSubcommand).unwrap_or_default();
            phrase!(lang, "unknown-command", name)
        }
        (ErrorKind::MissingSubcommand, _) => phrase!(lang, "missing-command"),
        (ErrorKind::MissingRequiredArgument, _) => phrase!(lang, "missing-argument", arg),
        (ErrorKind::ArgumentConflict, _) => match told(ContextKind::PriorArg) {
            Some(prior) if prior != arg => phrase!(lang, "conflict", arg, prior),
            _ => phrase!(lang, "repeated-argument", arg),
        },
        (ErrorKind::InvalidValue, None) => phrase!(lang, "missing-value", arg),
        (ErrorKind::InvalidUtf8, _) => phrase!(lang, "not-utf-8"),
        (_, value) => phrase!(lang, "bad-value", arg, value = value.unwrap_or_default()),
    };
    // The only parsers that are not ours read whole numbers.
    let reason = std::error::Error::source(error).map(|it| match it.downcast_ref::<Wording>() {
        Some(reason) => format!("{}.", reason.get(lang)),
        None => phrase!(lang, "whole-number"),
    });
    let near = told(ContextKind::SuggestedArg).or(told(ContextKind::SuggestedSubcommand));
    let advice = reason
        .or(told(ContextKind::ValidValue).map(|names| phrase!(lang, "choose-from", names)))
        .or(near.map(|names| phrase!(lang, "did-you-mean", names = format!("`{names}`"))));
    format!("{fault} {}", advice.unwrap_or_else(|| phrase!(lang, "see-help")))
}

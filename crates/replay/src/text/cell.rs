//! Cells and tokens as text.

use anstyle::{AnsiColor, Style};
use turnwise_core::Direction;
use turnwise_core::frame::{Cell, Colour, Shape, Token};

use super::{DIM, Line};
use crate::track::join_bits;

const TEAM_COLOURS: [AnsiColor; 6] = [
    AnsiColor::Red,
    AnsiColor::Blue,
    AnsiColor::Green,
    AnsiColor::Magenta,
    AnsiColor::Yellow,
    AnsiColor::Cyan,
];

/// A piece of line for each set of joins.
const LINES: &str = "□╵╷│╴┘┐┤╶└┌├─┴┬┼";

/// `4→2`, `1:3`, `#`.
pub(super) fn token_text(token: &Token) -> String {
    let number = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    let between = match token.facing {
        Some(Direction::Up) => "↑",
        Some(Direction::Down) => "↓",
        Some(Direction::Left) => "←",
        Some(Direction::Right) => "→",
        None if token.note.is_some() => ":",
        None => "",
    };
    let text = [token.kind.symbol, &number(token.label), between, &number(token.note)].concat();
    if text.is_empty() { LINES.chars().skip(join_bits(token)).take(1).collect() } else { text }
}

pub(super) fn token_style(token: &Token) -> Style {
    let colour = match (token.team, token.kind.colour) {
        (Some(team), _) => TEAM_COLOURS[team as usize % TEAM_COLOURS.len()],
        (_, Colour::Red) => AnsiColor::Red,
        (_, Colour::Yellow) => AnsiColor::Yellow,
        (_, Colour::Green) => AnsiColor::Green,
        (_, Colour::Cyan) => AnsiColor::Cyan,
        (_, Colour::Blue) => AnsiColor::Blue,
        (_, Colour::Purple) => AnsiColor::Magenta,
        _ => return if token.kind.shape == Shape::Tint { DIM } else { Style::new() },
    };
    if token.kind.shape == Shape::Tint { colour.on_default() } else { colour.on_default().bold() }
}

pub(super) fn face(token: Option<Token>) -> (String, Style) {
    token.map_or((".".to_owned(), DIM), |token| (token_text(&token), token_style(&token)))
}

/// `4→/1:3`: a piece, and what it stands on.
pub(super) fn face_with_floor(cell: &Cell) -> (String, Style) {
    let (floor, style) = face(cell.floor);
    cell.piece.map_or((floor.clone(), style), |piece| {
        (format!("{}/{floor}", token_text(&piece)), token_style(&piece))
    })
}

/// What stands on either side of a cell, so that marks need no colour.
#[derive(Clone, Copy)]
pub(super) enum Marking {
    None,
    Highlight,
    Difference,
}

/// Adds a cell of `width` columns, and one more on each side for its marking.
pub(super) fn push(
    line: &mut Line,
    (text, style): &(String, Style),
    marking: Marking,
    width: usize,
) {
    let (before, after, style) = match marking {
        Marking::None => (" ", " ", *style),
        Marking::Highlight => ("[", "]", style.bold()),
        Marking::Difference => ("*", "*", style.invert()),
    };
    let spare = width.saturating_sub(unicode_width::UnicodeWidthStr::width(text.as_str()));
    line.push_spaces(spare / 2);
    [before, text, after].into_iter().for_each(|part| line.push(part, style));
    line.push_spaces(spare.div_ceil(2));
}

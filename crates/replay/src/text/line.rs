//! Styled text that knows its width.

use std::fmt::{self, Display};

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line. It displays with ANSI styles.
#[derive(Clone, Default)]
pub(crate) struct Line(Vec<(String, Style)>);

impl Line {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self::styled(text, Style::new())
    }

    pub(crate) fn styled(text: impl Into<String>, style: Style) -> Self {
        Self(vec![(text.into(), style)])
    }

    pub(crate) fn push(&mut self, text: &str, style: Style) {
        match self.0.last_mut() {
            Some((last, same)) if *same == style => *last += text,
            _ => self.0.push((text.to_owned(), style)),
        }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        other.0.iter().for_each(|(text, style)| self.push(text, *style));
    }

    pub(crate) fn pad_to(&mut self, width: usize) {
        self.push(&" ".repeat(width.saturating_sub(self.width())), Style::new());
    }

    pub(crate) fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    /// The part that shows in so many columns. Half a wide character becomes a space.
    pub(crate) fn window(&self, left: usize, width: usize) -> Self {
        let (mut shown, mut column) = (Self::default(), 0);
        for (character, style) in self
            .0
            .iter()
            .flat_map(|(text, style)| text.chars().map(move |character| (character, *style)))
        {
            let (start, end) = (column, column + character.width().unwrap_or(0));
            if start >= left && end <= left + width {
                shown.push(character.encode_utf8(&mut [0; 4]), style);
            } else if start < left && end > left {
                shown.push(" ", style);
            }
            column = end;
        }
        shown
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let visible =
            self.0.iter().rposition(|(text, _)| !text.trim().is_empty()).map_or(0, |last| last + 1);
        self.0[..visible].iter().enumerate().try_for_each(|(index, (text, style))| {
            write!(
                f,
                "{style}{}{style:#}",
                if index + 1 == visible { text.trim_end() } else { text }
            )
        })
    }
}

pub(crate) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Blocks of lines side by side, going on below where the next would pass `width`.
pub(crate) fn flow(
    blocks: impl IntoIterator<Item = Vec<Line>>,
    gap: usize,
    width: usize,
) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let (mut top, mut left) = (0, 0);
    for block in blocks {
        if left > 0 && left + widest(&block) > width {
            (top, left) = (lines.len() + 1, 0);
        }
        lines.resize(lines.len().max(top + block.len()), Line::default());
        for (line, part) in lines[top..].iter_mut().zip(&block) {
            line.pad_to(left);
            line.append(part);
        }
        left += widest(&block) + gap;
    }
    lines
}

/// Text broken at spaces to fit a width, with the later lines indented.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            Some(_) => lines.push(format!("  {word}")),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_never_shows_half_a_character() {
        assert_eq!(Line::plain("a상어b").window(2, 3).to_string(), " 어");
        assert_eq!(Line::plain("a상어b").window(0, 4).to_string(), "a상");
    }

    #[test]
    fn blocks_line_up_after_hangul_and_wrap() {
        let blocks = [vec!["판", "1"], vec!["x", "y"], vec!["long"]]
            .map(|block| block.into_iter().map(Line::plain).collect());
        let lines: Vec<String> = flow(blocks, 1, 6).iter().map(Line::to_string).collect();
        assert_eq!(lines, ["판 x", "1  y", "", "long"]);
    }
}

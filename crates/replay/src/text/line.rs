//! Styled text that knows its width.

use std::fmt::{self, Display};

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line. It displays with ANSI styles.
#[derive(Clone, Default)]
pub(crate) struct Line {
    text: String,
    /// Where each stretch of one style ends in the text.
    stretches: Vec<(usize, Style)>,
}

impl Line {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self::styled(text, Style::new())
    }

    pub(crate) fn styled(text: impl Into<String>, style: Style) -> Self {
        let text = text.into();
        Self { stretches: vec![(text.len(), style)], text }
    }

    pub(crate) fn push(&mut self, text: &str, style: Style) {
        self.text += text;
        match self.stretches.last_mut() {
            Some((end, same)) if *same == style => *end = self.text.len(),
            _ => self.stretches.push((self.text.len(), style)),
        }
    }

    pub(crate) fn push_spaces(&mut self, count: usize) {
        self.text.extend(std::iter::repeat_n(' ', count));
        self.push("", Style::new());
    }

    pub(crate) fn append(&mut self, other: &Self) {
        other.parts().for_each(|(text, style)| self.push(text, style));
    }

    pub(crate) fn pad_to(&mut self, width: usize) {
        self.push_spaces(width.saturating_sub(self.width()));
    }

    pub(crate) fn width(&self) -> usize {
        self.text.width()
    }

    /// The part that shows in so many columns. Half a wide character becomes a space.
    pub(crate) fn window(&self, left: usize, width: usize) -> Self {
        let (mut shown, mut column) = (Self::default(), 0);
        for (character, style) in self
            .parts()
            .flat_map(|(text, style)| text.chars().map(move |character| (character, style)))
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

    fn parts(&self) -> impl Iterator<Item = (&str, Style)> {
        let mut start = 0;
        let part =
            move |&(end, style)| (&self.text[std::mem::replace(&mut start, end)..end], style);
        self.stretches.iter().map(part)
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut visible = self.text.trim_end().len();
        for (text, style) in self.parts() {
            if visible == 0 {
                break;
            }
            let text = &text[..text.len().min(visible)];
            visible -= text.len();
            match style.is_plain() {
                true => f.write_str(text)?,
                false => write!(f, "{style}{text}{style:#}")?,
            }
        }
        Ok(())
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

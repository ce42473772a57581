//! Columns that line up, also with Hangul in them.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::output::{PLAIN, STRONG};

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) struct Table<const COLUMNS: usize> {
    aligns: [Align; COLUMNS],
    rows: Vec<[(String, Style); COLUMNS]>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub(crate) fn new(header: [(&str, Align); COLUMNS]) -> Self {
        Self {
            aligns: header.map(|(_, align)| align),
            rows: vec![header.map(|(name, _)| (name.to_owned(), STRONG))],
        }
    }

    pub(crate) fn row(&mut self, cells: [String; COLUMNS]) {
        self.styled_row(cells.map(|cell| (cell, PLAIN)));
    }

    pub(crate) fn styled_row(&mut self, cells: [(String, Style); COLUMNS]) {
        self.rows.push(cells);
    }

    pub(crate) fn render(&self) -> String {
        let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
            self.rows.iter().map(|row| row[column].0.width()).max().unwrap_or(0)
        });
        let line = |row: &[(String, Style); COLUMNS]| {
            let cells =
                row.iter().zip(widths).zip(self.aligns).map(|(((text, style), width), align)| {
                    let padding = " ".repeat(width - text.width());
                    match align {
                        Align::Left => format!("{style}{text}{style:#}{padding}"),
                        Align::Right => format!("{padding}{style}{text}{style:#}"),
                    }
                });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
        };
        self.rows.iter().map(line).collect()
    }
}

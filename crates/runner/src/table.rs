//! Columns that line up, also with Hangul in them.

use anstyle::Style;
use comfy_table::{CellAlignment, presets};
use turnwise_core::{Lang, Text};

use crate::output::{PLAIN, STRONG};

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) struct Table<const COLUMNS: usize>(comfy_table::Table);

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub(crate) fn new(header: [(Text, Align); COLUMNS], lang: Lang) -> Self {
        let mut table = comfy_table::Table::new();
        table
            .load_preset(presets::NOTHING)
            .set_header(header.map(|(name, _)| styled(name.get(lang), STRONG)));
        for (column, (_, align)) in table.column_iter_mut().zip(header) {
            column.set_padding((0, 2)).set_cell_alignment(match align {
                Align::Left => CellAlignment::Left,
                Align::Right => CellAlignment::Right,
            });
        }
        Self(table)
    }

    pub(crate) fn row(&mut self, cells: [String; COLUMNS]) {
        self.styled_row(cells.map(|cell| (cell, PLAIN)));
    }

    pub(crate) fn styled_row(&mut self, cells: [(String, Style); COLUMNS]) {
        self.0.add_row(cells.map(|(text, style)| styled(&text, style)));
    }

    pub(crate) fn render(&self) -> String {
        self.0.trim_fmt() + "\n"
    }
}

fn styled(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_hangul_nor_styles_shift_a_column() {
        let mut table = Table::new(
            [("id", Align::Left), ("n", Align::Right), ("x", Align::Left)]
                .map(|(name, align)| (Text::new(name, name), align)),
            Lang::English,
        );
        table.row(["낚시왕", "7", ""].map(str::to_owned));
        table.styled_row(["maze", "123", "ok"].map(|cell| (cell.to_owned(), STRONG)));
        assert_eq!(
            anstream::adapter::strip_str(&table.render()).to_string(),
            "id        n  x\n낚시왕    7\nmaze    123  ok\n"
        );
    }
}

//! What is remembered of the text around the numbers. A report quotes little of it, so its size
//! does not grow with the input's.

/// Titles are a few lines. Beyond this many, the file is something other than an input.
pub(super) const MOST_TITLES: usize = 20;
pub(super) const MOST_REMARKS: usize = 20;
/// How much is kept of one title or remark.
pub(super) const MOST_QUOTED_BYTES: usize = 1024;

/// The text around the numbers that was left unread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skipped {
    pub(crate) titles: Vec<String>,
    /// The first remarks.
    pub(crate) remarks: Vec<String>,
    /// How many came after those.
    pub(crate) more_remarks: usize,
}

impl Skipped {
    /// Whether there was room for one more title.
    pub(super) fn add_title(&mut self, line: &str) -> bool {
        let has_room = self.titles.len() < MOST_TITLES;
        self.titles.extend(has_room.then(|| quoted(line)));
        has_room
    }

    pub(super) fn add_remark(&mut self, text: &str) {
        if text.trim().is_empty() {
            return;
        }
        match self.remarks.len() < MOST_REMARKS {
            true => self.remarks.push(quoted(text)),
            false => self.more_remarks += 1,
        }
    }

    pub(super) fn remark_count(&self) -> usize {
        self.remarks.len() + self.more_remarks
    }

    /// Forgets all but the first `count` remarks.
    pub(super) fn truncate_remarks(&mut self, count: usize) {
        self.remarks.truncate(count);
        self.more_remarks = count - self.remarks.len();
    }
}

fn quoted(text: &str) -> String {
    let text = text.trim();
    text[..text.floor_char_boundary(MOST_QUOTED_BYTES)].to_owned()
}

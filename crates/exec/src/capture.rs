//! Holds a program's output in bounded memory.

use turnwise_core::encoding_of;

/// What a program's `\n` comes out as.
const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };
const MOST_TAIL_BYTES: usize = 2 << 10;

/// The first and the last bytes of a stream.
pub(crate) struct Capture {
    /// How many bytes are kept at the start. As many are kept at the end, up to a few lines.
    room: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

impl Capture {
    pub(crate) fn new(room: usize) -> Self {
        Self { room, head: Vec::new(), tail: Vec::new(), total: 0 }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len();
        let (head, tail) = bytes.split_at(bytes.len().min(self.room - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        self.tail.drain(..self.tail.len().saturating_sub(self.room.min(MOST_TAIL_BYTES)));
    }

    pub(crate) fn total(&self) -> usize {
        self.total
    }

    /// The last bytes so far, up to `count` of them.
    pub(crate) fn last(&self, count: usize) -> Vec<u8> {
        let kept = self.head.len() + self.tail.len();
        self.head.iter().chain(&self.tail).skip(kept.saturating_sub(count)).copied().collect()
    }

    /// The text, with a line in place of what was dropped.
    pub(crate) fn into_text(mut self) -> String {
        if self.total == self.head.len() + self.tail.len() {
            self.head.append(&mut self.tail);
            return text_of(&self.head);
        }
        // No encoding has a line end within a character.
        let start = self.tail.iter().position(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        format!("{}\n…\n{}", text_of(&self.head), text_of(&self.tail[start..]))
    }
}

/// A program prints in its source's encoding or in the system's, which is often CP949. A byte order
/// mark stays, as a judge would see it.
pub fn text_of(output: &[u8]) -> String {
    encoding_of(output).decode_without_bom_handling(output).0.replace(LINE_END, "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captured(chunks: &[&[u8]]) -> String {
        let mut capture = Capture::new(3);
        chunks.iter().for_each(|chunk| capture.push(chunk));
        capture.into_text()
    }

    #[test]
    fn keeps_both_ends() {
        assert_eq!(captured(&[b"12", b"3456"]), "123456");
        assert_eq!(captured(&[b"1234", b"56", b"7"]), "123\n…\n567");
    }

    #[test]
    fn korean_is_read_in_either_encoding() {
        assert_eq!(text_of(b"\xc1\xa4\xb4\xe4 7"), "정답 7");
        assert_eq!(text_of("\u{feff}7".as_bytes()), "\u{feff}7");
        assert_eq!(text_of("정답 7".as_bytes()), "정답 7");
        assert_eq!(text_of(&"정답".as_bytes()[..5]), "정\u{fffd}");
    }
}

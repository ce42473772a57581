//! Holds a program's output in bounded memory.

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

    /// The text, with a line in place of what was dropped.
    pub(crate) fn into_text(mut self) -> String {
        if self.total > self.head.len() + self.tail.len() {
            self.head.extend_from_slice("\n…\n".as_bytes());
        }
        self.head.append(&mut self.tail);
        String::from_utf8(self.head)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }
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
        assert_eq!(captured(&[b"1\xff"]), "1\u{fffd}");
    }
}

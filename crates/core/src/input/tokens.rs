//! What separates the numbers of an input.

pub(super) fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_separator(byte)).filter(|token| !token.is_empty())
}

#[inline(always)]
pub(super) fn is_separator(byte: u8) -> bool {
    const SEPARATORS: u64 =
        1 << b' ' | 1 << b'\n' | 1 << b'\r' | 1 << b'\t' | 1 << b',' | 1 << b';';
    byte < 64 && SEPARATORS >> byte & 1 == 1
}

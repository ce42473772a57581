//! Recognises the headings of an example, such as "Sample Output 1" and "예제 입력 1 복사".

const INPUT_WORDS: [&str; 3] = ["input", "stdin", "입력"];
const OUTPUT_WORDS: [&str; 10] =
    ["output", "stdout", "answer", "ans", "expected", "result", "출력", "정답", "답", "결과"];
const OTHER_WORDS: [&str; 16] = [
    "example",
    "sample",
    "test",
    "case",
    "correct",
    "the",
    "copy",
    "예제",
    "예시",
    "예상",
    "예",
    "기대",
    "샘플",
    "테스트",
    "복사",
    "값",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Input,
    Output,
}

impl Heading {
    /// The heading that a line is, or that it starts with before a colon.
    pub(super) fn of(line: &str) -> Option<Self> {
        let (label, value) = line.split_once([':', '=']).unwrap_or((line, ""));
        let (marks, _) = label.split_at(label.find(char::is_alphabetic)?);
        // "# answer: 2" is a whole comment, and the input may go on below it.
        let is_comment = marks.contains(['#', '/']) && !value.trim().is_empty();
        if is_comment || marks.contains(|mark: char| mark.is_ascii_digit()) {
            return None;
        }
        let lower_case = label.chars().flat_map(char::to_lowercase);
        let letters: String = lower_case.filter(|letter| letter.is_alphabetic()).collect();
        let (mut rest, mut heading) = (letters.as_str(), None);
        while !rest.is_empty() {
            let after = |words: &[&str]| words.iter().find_map(|word| rest.strip_prefix(word));
            (rest, heading) = (after(&INPUT_WORDS).map(|rest| (rest, Some(Self::Input))))
                .or_else(|| Some((after(&OUTPUT_WORDS)?, Some(Self::Output))))
                .or_else(|| Some((after(&OTHER_WORDS)?, heading)))?;
        }
        heading
    }
}

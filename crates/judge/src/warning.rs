//! Leftovers from local testing and from other judges, reported when they explain a failure.

use std::collections::BTreeSet;

use anyhow::Result;
use turnwise_core::Text;

use crate::report::same_tokens;
use crate::session::{Session, Trial};
use crate::{Ending, Request, Verdict};

const OPENS_A_FILE: [&str; 8] = [
    "freopen",
    "ifstream",
    "fopen",
    "open(",
    "FileInputStream",
    "FileReader",
    "new File(",
    "read_to_string(",
];
const MISSING_FILE: [&str; 3] = ["No such file", "FileNotFound", "NoSuchFile"];

/// Something about the program, rather than its rules, that makes it fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// It opens a file such as `input.txt`.
    ReadsAFile,
    /// It prints the right answer among other things.
    ExtraOutput,
    /// It is right once the input starts with a count of test cases.
    ExpectsTestCount,
    /// It uses `scanf_s` or its like, which only Visual Studio has.
    VisualStudioOnly,
    /// It includes `bits/stdc++.h`, which this compiler lacks.
    GccOnlyHeader,
    /// Every value is right, but a line break is missing or too many.
    LineBreaks,
}

impl Warning {
    /// What is wrong, and what to do.
    pub fn text(self) -> Text {
        match self {
            Self::ReadsAFile => Text::new(
                "Your program opens a file, such as input.txt. The input comes on stdin: remove that line.",
                "프로그램이 input.txt 같은 파일을 열고 있습니다. 입력은 표준 입력으로 들어오니 그 줄을 지우세요.",
            ),
            Self::ExtraOutput => Text::new(
                "The right answer is there, among other output. Print it once and nothing else; debug prints can go to stderr.",
                "정답은 맞지만 다른 내용이 함께 출력됩니다. 답만 한 번 출력하고, 디버그 출력은 지우거나 stderr로 보내세요.",
            ),
            Self::ExpectsTestCount => Text::new(
                "Your program expects a test count first: it is right when one is added. This puzzle has one case and no count.",
                "맨 앞에 테스트 케이스 수를 넣어 주면 정답이 나옵니다. 이 문제의 입력은 케이스 하나뿐이고 개수는 주어지지 않습니다.",
            ),
            Self::VisualStudioOnly => Text::new(
                "scanf_s and the other _s functions exist only in Visual Studio. Use scanf.",
                "scanf_s처럼 _s가 붙은 함수는 Visual Studio에만 있습니다. scanf를 쓰세요.",
            ),
            Self::LineBreaks => Text::new(
                "Every value is right, but the line breaks are not, and this judge rejects that. \
                 Print the lines as the rules give them, with no blank line before or between them.",
                "값은 모두 맞지만 줄바꿈이 달라 오답 처리됩니다. 출력 형식대로 줄을 나누고, 앞이나 \
                 중간에 빈 줄을 넣지 마세요.",
            ),
            Self::GccOnlyHeader => Text::new(
                "This compiler has no bits/stdc++.h. Include the standard headers, or install GCC and name it in CXX.",
                "이 컴파일러에는 bits/stdc++.h가 없습니다. 표준 헤더를 직접 포함하거나, GCC를 설치해 CXX에 지정하세요.",
            ),
        }
    }
}

pub(crate) fn of_compiler(output: &str) -> Vec<Warning> {
    let complains_of = |names: &[&str]| {
        let mut errors =
            output.lines().filter(|line| line.contains("error") || line.contains("undefined"));
        errors.any(|line| names.iter().any(|name| line.contains(name)))
    };
    present([
        (
            complains_of(&["scanf_s", "printf_s", "freopen_s", "fopen_s", "memcpy_s"]),
            Warning::VisualStudioOnly,
        ),
        (complains_of(&["bits/stdc++.h"]), Warning::GccOnlyHeader),
    ])
}

pub(crate) fn of_failure(session: &Session, failure: &Trial) -> Result<Vec<Warning>> {
    let record = session.record();
    let passed = record.iter().filter(|trial| trial.passed()).count();
    let reads_a_file = opens_a_file(session.subject.code(), &failure.run.stderr)
        && !reads_stdin(session, failure)?;
    let wrong = || record.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
    // Extra numbers around one and the same answer are a wrong rule, and no debug print.
    let is_habit = failure.run.stdout.contains(char::is_alphabetic)
        || wrong().any(|trial| trial.expected != failure.expected);
    let has_extra = failure.verdict == Verdict::WrongAnswer
        && is_habit
        && wrong().all(|trial| shows_answer(&trial.run.stdout, &trial.expected));
    let mostly_fails = passed * 2 <= record.len() && !reads_a_file && !has_extra;
    Ok(present([
        (reads_a_file, Warning::ReadsAFile),
        (has_extra && !reads_a_file, Warning::ExtraOutput),
        (mostly_fails && is_right_after_a_count(session)?, Warning::ExpectsTestCount),
    ]))
}

fn present<const N: usize>(findings: [(bool, Warning); N]) -> Vec<Warning> {
    findings.into_iter().filter_map(|(is_present, warning)| is_present.then_some(warning)).collect()
}

fn opens_a_file(code: Option<&str>, stderr: &str) -> bool {
    let opens = |line: &str| {
        OPENS_A_FILE.iter().any(|call| line.contains(call))
            && line.contains(['"', '\''])
            && !line.contains("/dev/std")
    };
    code.is_some_and(|code| code.lines().any(opens))
        || (MISSING_FILE.iter().any(|message| stderr.contains(message)) && stderr.contains(".txt"))
}

/// Whether the output follows the input. What a program makes of memory that it never filled is the
/// same on all inputs, or else differs from run to run.
fn reads_stdin(session: &Session, failure: &Trial) -> Result<bool> {
    let finished = || session.record().iter().filter(|trial| trial.run.ending == Ending::Finished);
    let outputs: BTreeSet<&str> = finished().map(|trial| trial.run.stdout.as_str()).collect();
    let sample = finished()
        .find(|trial| trial.run.stdout != failure.run.stdout)
        .filter(|_| outputs.len() > 1);
    sample.map_or(Ok(false), |trial| {
        Ok(session.run(&Request::new(trial.input.text()))?.stdout == trial.run.stdout)
    })
}

/// Whether the answer ends the output, or each of its lines is a line of the output.
fn shows_answer(output: &str, answer: &str) -> bool {
    let words = |text| -> Vec<&str> {
        let is_between = |letter: char| letter.is_whitespace() || ":=".contains(letter);
        str::split(text, is_between).filter(|word| !word.is_empty()).collect()
    };
    let mut lines = output.lines();
    words(output).ends_with(&words(answer))
        || answer.lines().all(|wanted| lines.any(|line| same_tokens(line, wanted)))
}

/// Tries failed inputs with different answers again, each after a line with a 1.
fn is_right_after_a_count(session: &Session) -> Result<bool> {
    let mut answers = BTreeSet::new();
    for trial in session
        .record()
        .iter()
        .filter(|trial| !trial.passed() && answers.insert(&trial.expected))
        .take(3)
    {
        let run = session.run(&Request::new(&format!("1\n{}", trial.input.text())))?;
        if run.ending != Ending::Finished || !shows_answer(&run.stdout, &trial.expected) {
            return Ok(false);
        }
    }
    Ok(true)
}

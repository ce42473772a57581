//! Programs that expect another form of input, or print another form of answer.

use turnwise_judge::{Format, Judgement, Subject, Verdict, Warning};

use crate::stand_in::{Pool, on_a_pool, prints, reading};
use crate::{check, on_codetree, options};

/// It reads a count of cases, and stops after the first for which `ends` holds.
fn for_the_exam(label: &'static str, ends: fn(&Pool) -> bool) -> impl Subject {
    reading(move |stdin| {
        let mut stdout = String::new();
        for number in 1..=stdin.number()? {
            let pool = stdin.pool()?;
            stdout += &format!("{label}{number} {}\n", pool.answer);
            if ends(&pool) {
                break;
            }
        }
        Some(prints(stdout))
    })
}

fn warnings(found: &Judgement) -> Vec<Warning> {
    found.remarks.iter().map(|remark| remark.warning).collect()
}

#[test]
fn an_exit_within_a_case_is_no_state_left_over() {
    let found = check(for_the_exam("#", |pool| pool.sharks.is_empty()), &options());
    assert_eq!(
        (found.verdict, warnings(&found)),
        (Verdict::WrongAnswer, vec![Warning::SkipsCases])
    );
}

#[test]
fn a_label_must_be_exact() {
    let found = check(for_the_exam("# ", |_| false), &options());
    assert_eq!((found.verdict, warnings(&found)), (Verdict::WrongAnswer, vec![Warning::ExamLabel]));
}

#[test]
fn a_form_can_be_forced() {
    fn assert_held_against(program: impl Subject, format: Format, warning: Warning) {
        let mut options = options();
        options.format = Some(format);
        let found = check(program, &options);
        assert!(found.verdict != Verdict::Accepted && found.format == format, "{found:?}");
        assert!(found.warns_of(warning) && found.is_right_otherwise, "{found:?}");
    }
    assert_held_against(for_the_exam("#", |_| false), Format::Plain, Warning::ExpectsTestCount);
    assert_held_against(
        on_a_pool(|pool| prints(pool.answer)),
        Format::Exam,
        Warning::IgnoresTestCount,
    );
}

#[test]
fn a_count_that_is_read_and_ignored_is_not_the_exams_form() {
    let program = reading(|stdin| {
        stdin.number().and(stdin.pool()).map(|it| prints(format!("#1 {}", it.answer)))
    });
    let found = check(program, &options());
    assert!(found.verdict != Verdict::Accepted && warnings(&found)[0] == Warning::ExpectsTestCount);
}

#[test]
fn line_breaks_count_on_codetree() {
    for (options, verdict, warning) in [
        (options(), Verdict::Accepted, Warning::LooseLineBreaks),
        (on_codetree(), Verdict::WrongAnswer, Warning::LineBreaks),
    ] {
        let found = check(on_a_pool(|pool| prints(format!("\n{}", pool.answer))), &options);
        assert_eq!((found.verdict, warnings(&found)), (verdict, vec![warning]));
    }
}

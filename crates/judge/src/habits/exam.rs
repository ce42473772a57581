//! What Samsung's exam asks beyond a right answer to one case.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use turnwise_core::{Ending, Random, Run};

use crate::failure::Failure;
use crate::format::framed;
use crate::remark::Warning;
use crate::search::SMALL_CASE;
use crate::session::{Session, Trial};
use crate::subject::Request;
use crate::verdict::Verdict;

/// Every pair of so many small cases is tried, and then so many series of so many larger ones.
const PAIRED_CASES: usize = 6;
const SERIES: usize = 20;
const CASES_IN_SERIES: usize = 10;

/// A few cases that each pass alone, and fail when one process gets them all. AC needs every series,
/// so the deadline is an error here.
pub(crate) fn series_failure(session: &Session) -> Result<Option<(Verdict, Failure, Warning)>> {
    let is_light = |trial: &&Arc<Trial>| {
        let is_quick = trial.run.time * 2 * CASES_IN_SERIES as u32 <= session.meter().time_limit();
        trial.passed() && trial.input.untested().is_none() && is_quick
    };
    let mut cases = session.record().iter().filter(is_light).map(Arc::as_ref).collect_vec();
    cases.sort_by_key(|trial| trial.input.size());
    cases.truncate(cases.partition_point(|it| it.input.size().numbers() <= 10 * SMALL_CASE));

    let small = cases.iter().copied().unique_by(|trial| &trial.expected).take(PAIRED_CASES);
    let pairs = small.clone().cartesian_product(small).map(|(first, second)| vec![first, second]);
    let mut random = Random::new(0, 0);
    let longer =
        (0..SERIES).map(|_| random.sample(CASES_IN_SERIES.min(cases.len()), cases.clone()));
    for mut series in pairs.sorted_by_key(|pair| numbers(pair)).chain(longer) {
        if failed_run(session, &series, true)?.is_none() {
            continue;
        }
        for index in (0..series.len()).rev().take_while(|_| !session.is_out_of_time()) {
            let shorter = [&series[..index], &series[index + 1..]].concat();
            if shorter.len() >= 2 && failed_run(session, &shorter, true)?.is_some() {
                series = shorter;
            }
        }
        let Some(run) = failed_run(session, &series, false)? else { continue };
        let (last, expected) = (series[series.len() - 1], answers(&series));
        let verdict = Verdict::of(&run, &expected);
        let warning = cause(&run, series.len());
        let failure = Failure {
            cases: series.len(),
            expected,
            run,
            stdin: stdin(&series),
            ..Failure::new(last, last)
        };
        return Ok(Some((verdict, failure, warning)));
    }
    Ok(None)
}

fn cause(run: &Run, cases: usize) -> Warning {
    let labels = run.stdout.split_whitespace().filter(|word| word.starts_with('#')).collect_vec();
    match run.ending {
        Ending::Finished if labels.len() < cases => Warning::SkipsCases,
        Ending::Finished if !(1..).zip(labels).all(|(at, it)| it == format!("#{at}")) => {
            Warning::ExamLabel
        }
        _ => Warning::CarriesOver,
    }
}

fn failed_run(session: &Session, series: &[&Trial], is_a_try: bool) -> Result<Option<Run>> {
    let stdin = stdin(series);
    let mut request = Request::new(&stdin);
    if is_a_try {
        request.may_be_warm = session.meter().trusts_workers();
        request.patience = Some(session.patience());
    }
    let run = session.run(&request)?;
    Ok((!run.answers(&answers(series))).then_some(run))
}

fn stdin(series: &[&Trial]) -> String {
    framed(&series.iter().map(|trial| &trial.input).collect_vec())
}

fn answers(series: &[&Trial]) -> String {
    (1..).zip(series).map(|(number, trial)| format!("#{number} {}", trial.expected)).join("\n")
}

fn numbers(series: &[&Trial]) -> usize {
    series.iter().map(|trial| trial.input.size().numbers()).sum()
}

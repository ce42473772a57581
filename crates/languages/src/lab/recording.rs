//! What one run in a lab reported, and how a harness writes that.
//!
//! A harness writes lines to stderr. Each starts with the byte 1, so that the program's own are told
//! apart, and then a sign:
//!
//! | Line | Meaning |
//! |---|---|
//! | `=NAME JSON` | A [`Value`] of a variable. These are numbered from 0 within each run |
//! | `@7;3 4 7;0 2` | A visit to probe 7: the probes passed since the last visit, and the numbers of the values that the variables have now. An unchanged value is not written again |
//! | `#1 0 12` | How often each probe was passed |
//! | `>"JSON"` | The program got to its end, and printed this. A harness that leaves stdout alone omits it |
//! | `.` | The end of a run, where one process makes several |

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::value::Value;

const MARK: char = '\u{1}';

/// One run. If it crashed or was ended, this is what it had reported by then.
#[derive(Debug, Default)]
pub struct Recording {
    /// `None` if the program did not get to its end.
    pub output: Option<String>,
    /// How often each probe was passed, if the run was traced and got to its end.
    pub counts: Vec<usize>,
    /// The visits to the watched probes, in order.
    pub visits: Vec<Visit>,
}

/// The moment at which a run passed a watched probe.
#[derive(Debug)]
pub struct Visit {
    /// The probe.
    pub probe: usize,
    /// The probes that were passed since the last visit, if the run was traced.
    pub passed: Vec<usize>,
    /// The variables, by name. Visits share a value for as long as it stays the same.
    pub variables: Vec<Arc<Variable>>,
}

/// A variable with one of its values.
///
/// The value stays text until it is asked for. Parsed, it takes ten times the memory, and nothing looks
/// at a changed copy's values after its first wrong step.
#[derive(Debug)]
pub struct Variable {
    /// As the program spells it.
    pub name: String,
    json: Box<str>,
    value: OnceLock<Value>,
}

impl Variable {
    /// One whose value is at hand.
    pub fn new(name: &str, value: Value) -> Self {
        Self { name: name.to_owned(), json: Box::default(), value: value.into() }
    }

    fn read(line: &str) -> Self {
        let (name, json) = line.split_once(' ').unwrap_or_default();
        Self { name: name.to_owned(), json: json.into(), value: OnceLock::new() }
    }

    fn value(&self) -> &Value {
        self.value.get_or_init(|| serde_json::from_str(&self.json).unwrap_or(Value::Other))
    }
}

impl Recording {
    /// The runs whose end was written, and then the one that was under way.
    pub(crate) fn read(stderr: &str) -> (Vec<Self>, Self) {
        let (mut ended, mut run, mut values) = (Vec::new(), Self::default(), Vec::new());
        // Changed copies mostly hold what the others did.
        let mut known = HashMap::new();
        // The last line may be cut short, and the program may have left one of its own unfinished.
        let lines = stderr.split(MARK).skip(1).filter_map(|it| Some(it.split_once('\n')?.0));
        for (sign, rest) in lines.filter_map(|line| line.trim_end().split_at_checked(1)) {
            match sign {
                "=" => {
                    let variable = known.entry(rest).or_insert_with(|| Variable::read(rest).into());
                    values.push(Arc::clone(variable));
                }
                "@" => run.visits.extend(Visit::read(rest, &values)),
                "#" => run.counts = numbers(rest).collect(),
                ">" => run.output = serde_json::from_str(rest).ok(),
                "." => {
                    ended.push(std::mem::take(&mut run));
                    values.clear();
                }
                _ => {}
            }
        }
        (ended, run)
    }
}

impl Visit {
    fn read(line: &str, values: &[Arc<Variable>]) -> Option<Self> {
        let mut parts = line.split(';');
        Some(Self {
            probe: parts.next()?.parse().ok()?,
            passed: numbers(parts.next()?).collect(),
            variables: numbers(parts.next()?).filter_map(|at| values.get(at).cloned()).collect(),
        })
    }

    /// What a variable held.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.variables.iter().find(|it| it.name == name).map(|it| it.value())
    }
}

fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text.split_ascii_whitespace().flat_map(str::parse)
}

#[cfg(test)]
mod tests {
    use super::Value::{List, Map, Number, Other, Record};
    use super::*;

    #[test]
    fn runs_are_read_past_the_programs_own_lines() {
        let stderr = "debug\u{1}=a [1,null]\r\n\u{1}@4;1 4;0\n\u{1}=p {\"r\":2,\"c\":{\"\":[[7,true]]}}\n\
            more\n\u{1}@5;;0 1\n\u{1}#1 0\n\u{1}>\"9\\n\"\n\u{1}.\n\u{1}=a 3\n\u{1}@4;;0\n\u{1}@5;;";
        let (ended, open) = Recording::read(stderr);
        let [run] = &ended[..] else { panic!("{ended:?}") };
        assert_eq!((run.output.as_deref(), &run.counts[..]), (Some("9\n"), &[1, 0][..]));
        assert_eq!((run.visits[0].probe, &run.visits[0].passed[..]), (4, &[1, 4][..]));
        assert_eq!(run.visits[1].value("a"), Some(&List([Number(1), Other].into())));
        let fields =
            vec![("r".into(), Number(2)), ("c".into(), Map([(Number(7), Number(1))].into()))];
        assert_eq!(run.visits[1].value("p"), Some(&Record(fields.into())));
        assert_eq!((open.visits.len(), open.visits[0].value("a")), (1, Some(&Number(3))));
    }

    #[test]
    fn only_a_value_that_is_asked_for_is_parsed() {
        let (_, run) = Recording::read("\u{1}=a [1]\n\u{1}=b [2]\n\u{1}@4;;0 1\n");
        let visit = &run.visits[0];
        assert_eq!(visit.value("b"), Some(&List([Number(2)].into())));
        let parsed: Vec<_> = visit.variables.iter().map(|it| it.value.get().is_some()).collect();
        assert_eq!(parsed, [false, true]);
    }
}

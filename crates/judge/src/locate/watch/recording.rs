//! What a program's variables held during one run.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;

use crate::program::Lab;
use crate::session::Session;

const TRACER: &str = include_str!("../../program/harness/turnwise_trace.py");

#[derive(Deserialize)]
pub(super) struct Recording {
    /// `None` if the run did not get to its end.
    pub(super) output: Option<String>,
    /// The lines in the order in which they ran. A time is an index here.
    pub(super) lines: Vec<usize>,
    /// What a function returns is under its name and `()`.
    pub(super) values: BTreeMap<String, Vec<Write>>,
}

/// The time, the line, and the whole new value.
#[derive(Deserialize)]
pub(super) struct Write(pub(super) usize, pub(super) usize, pub(super) Value);

#[derive(Debug, Deserialize, PartialEq)]
#[serde(untagged)]
pub(super) enum Value {
    Number(i64),
    List(Vec<Value>),
    Map { items: Vec<(Value, Value)> },
    Other(()),
}

impl Value {
    pub(super) fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// Its numbers in order, however they nest.
    pub(super) fn numbers(&self) -> Vec<i64> {
        match self {
            Self::Number(number) => vec![*number],
            Self::List(items) => items.iter().flat_map(Self::numbers).collect(),
            Self::Map { items } => items.iter().flat_map(|(_, value)| value.numbers()).collect(),
            Self::Other(()) => vec![0],
        }
    }
}

/// A recording for each input, in order, as far as the time allows.
pub(super) fn record(
    session: &Session,
    inputs: &[String],
    until: Instant,
) -> Result<Vec<Recording>> {
    let Some(program) = session.subject().as_program() else { return Ok(Vec::new()) };
    let Some(source) = program.source() else { return Ok(Vec::new()) };
    match Lab::new(program, source, TRACER)? {
        Some(lab) => lab.reports(json!({ "inputs": inputs }), until),
        None => Ok(Vec::new()),
    }
}

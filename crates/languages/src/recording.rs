//! What a program's variables held during one run.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;
use serde::Deserialize;

use crate::build::Executable;
use crate::source::Source;

/// Runs a copy of a program on each input in turn, as far as it gets by the given time.
pub(crate) type Recorder = fn(&Executable, &Source, &[String], Instant) -> Result<Vec<Recording>>;

/// One run.
#[derive(Deserialize)]
pub struct Recording {
    /// `None` if the run did not get to its end.
    pub output: Option<String>,
    /// The lines in the order in which they ran. A time is an index here.
    pub lines: Vec<usize>,
    /// The writes to each variable. What a function returns is under its name and `()`.
    pub values: BTreeMap<String, Vec<Write>>,
}

/// The time, the line, and the whole new value.
#[derive(Deserialize)]
pub struct Write(pub usize, pub usize, pub Value);

/// A value, as far as it is made of numbers.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(untagged)]
pub enum Value {
    /// An integer or a truth value.
    Number(i64),
    /// A sequence, a set, or the fields of an object.
    List(Vec<Value>),
    /// A dictionary.
    Map {
        /// Its keys and values.
        items: Vec<(Value, Value)>,
    },
    /// Anything else.
    Other(()),
}

impl Value {
    /// Its items, if it is a list.
    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// Its numbers in order, however they nest.
    pub fn numbers(&self) -> Vec<i64> {
        match self {
            Self::Number(number) => vec![*number],
            Self::List(items) => items.iter().flat_map(Self::numbers).collect(),
            Self::Map { items } => items.iter().flat_map(|(_, value)| value.numbers()).collect(),
            Self::Other(()) => vec![0],
        }
    }
}

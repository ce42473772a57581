//! How a program is built, and what each language is allowed.

use std::path::Path;
use std::time::{Duration, Instant};

use turnwise_core::Limits;

use crate::source::Language;

/// How to build and limit a program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The puzzle's limits, to which a slow language's extra time is added.
    pub limits: Limits,
    /// The exact CPU time, in place of the puzzle's.
    pub time: Option<Duration>,
    /// The exact memory, in place of the puzzle's.
    pub memory_mb: Option<u32>,
    /// Builds C and C++ so that an index out of bounds is a crash that names its line.
    pub sanitize: bool,
    /// Which Python runs a `.py` file.
    pub python: Python,
    /// When the check must be over. A build or a run that lasts beyond it is cut off.
    pub deadline: Option<Instant>,
    /// Whether it is a copy whose logic we have changed.
    pub(super) is_changed: bool,
}

impl Settings {
    /// A puzzle's limits as they are.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            time: None,
            memory_mb: None,
            sanitize: false,
            python: Python::Either,
            deadline: None,
            is_changed: false,
        }
    }

    /// The CPU time that each run of this source file may take.
    pub fn time_for_file(&self, file: &Path) -> Duration {
        self.time(Language::of_file(file))
    }

    /// The CPU time that each run of this command may take.
    pub fn time_for_command(&self, line: &str) -> Duration {
        self.time(Language::of_command(line))
    }

    pub(super) fn time(&self, language: Option<Language>) -> Duration {
        let allowed = self.limits.time;
        let usual = match language.filter(|_| self.limits.extra_time) {
            Some(Language::Java) => 2 * allowed + Duration::from_secs(1),
            Some(Language::Python) => 3 * allowed + Duration::from_secs(2),
            _ => allowed,
        };
        self.time.or(self.own_limits(language).map(|(time, _)| time)).unwrap_or(usual)
    }

    /// Where a judge sets no limit for a language, it adds what Baekjoon does.
    pub(super) fn memory_mb(&self, language: Option<Language>, is_pypy: bool) -> u32 {
        let allowed = self.limits.memory_mb;
        let usual = match language {
            Some(Language::Java) => 2 * allowed + 16,
            Some(Language::Python) => 2 * allowed + if is_pypy { 128 } else { 32 },
            _ => allowed,
        };
        let own = self.own_limits(language).map(|(_, megabytes)| megabytes);
        self.memory_mb.or(own).unwrap_or(usual)
    }

    fn own_limits(&self, language: Option<Language>) -> Option<(Duration, u32)> {
        match language? {
            Language::Java => self.limits.java,
            Language::Python => self.limits.python,
            _ => None,
        }
    }
}

/// Which Python runs a program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Python {
    /// CPython, and PyPy from the first input on which only that is fast enough.
    #[default]
    Either,
    /// CPython alone.
    CPython,
    /// PyPy alone.
    PyPy,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_takes_its_own_limits_where_the_judge_sets_them() {
        let settings = Settings::new(Limits::CODETREE.python(2.0, 300));
        let limits =
            ["./a.out", "java Main", "python3 sol.py"].map(Language::of_command).map(|language| {
                (settings.time(language).as_secs(), settings.memory_mb(language, false))
            });
        assert_eq!(limits, [(1, 80), (3, 176), (2, 300)]);
    }

    #[test]
    fn java_and_python_get_extra_memory() {
        let settings = Settings::new(Limits::of(1.0, 512));
        let languages = [Language::Cpp, Language::Java, Language::Python];
        assert_eq!(languages.map(|it| settings.memory_mb(Some(it), false)), [512, 1040, 1056]);
        assert_eq!(settings.memory_mb(Some(Language::Python), true), 1152);
    }

    #[test]
    fn slow_languages_get_extra_time_unless_it_is_ruled_out() {
        let seconds = |settings: Settings| {
            ["./a.out", "java -cp . Main", "/usr/bin/pypy3 sol.py"]
                .map(|line| settings.time(Language::of_command(line)).as_secs())
        };
        let limits = Limits::of(2.0, 512);
        assert_eq!(seconds(Settings::new(limits)), [2, 5, 8]);
        assert_eq!(seconds(Settings::new(limits.without_extra_time())), [2, 2, 2]);
        assert_eq!(
            seconds(Settings { time: Some(Duration::from_secs(7)), ..Settings::new(limits) }),
            [7, 7, 7]
        );
    }
}

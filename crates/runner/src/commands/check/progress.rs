//! A line on stderr that shows what a check is doing, if stderr is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use turnwise_core::{Lang, Text, tr};
use turnwise_judge::Phase;

/// The line is cleared when this is dropped.
pub(super) struct Progress {
    spinner: ProgressBar,
    lang: Lang,
}

impl Progress {
    pub(super) fn start(lang: Lang) -> Self {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        if !spinner.is_hidden() {
            spinner.set_message(tr!(lang, "Building", "빌드 중"));
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        Self { spinner, lang }
    }

    pub(super) fn show(&self, phase: Phase, runs: usize) {
        let doing = match phase {
            Phase::Suite => Text::new("Trying the fixed suite", "기본 케이스 확인 중"),
            Phase::Search => Text::new("Trying generated inputs", "생성한 입력 확인 중"),
            Phase::Limits => Text::new("Trying the limits", "최대 크기 입력 확인 중"),
            Phase::Shrink => {
                Text::new("Found a failure. Shrinking it", "반례를 찾았습니다. 줄이는 중")
            }
            _ => Text::new(
                "Found a failure. Looking for its cause",
                "반례를 찾았습니다. 원인을 찾는 중",
            ),
        };
        let doing = doing.get(self.lang);
        self.spinner.set_message(tr!(
            self.lang,
            "{doing} (run {runs})",
            "{doing} ({runs}번째 실행)"
        ));
    }
}

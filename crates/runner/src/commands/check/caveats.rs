//! Warnings about inputs that the judge does not seem to test.

use turnwise_core::{Lang, tr};
use turnwise_judge::{Excused, Report, Verdict};

pub(super) fn of(report: &Report, lang: Lang) -> impl Iterator<Item = String> {
    let untested = report.failure.as_ref().and_then(|failure| failure.input.untested());
    let counted_anyway = untested.map(|reason| {
        let reason = reason.get(lang);
        tr!(
            lang,
            "This is an input with {reason}. The rules allow that, but the judge does not seem \
             to test it.",
            "이 입력은 {reason}입니다. 규칙상 가능하지만 실제 채점 데이터에는 없는 것으로 보입니다."
        )
    });
    report.excused.iter().map(move |excused| excuse(excused, lang)).chain(counted_anyway)
}

fn excuse(excused: &Excused, lang: Lang) -> String {
    let input = &excused.found_on;
    match (excused.untested.map(|reason| reason.get(lang)), excused.verdict) {
        (Some(reason), _) => tr!(
            lang,
            "Your program fails on an input with {reason}. The rules allow that, but the judge \
             does not seem to test it. --strict shows the failure.",
            "{reason}에는 틀립니다. 규칙상 가능하지만 실제 채점 데이터에는 없는 것으로 보입니다. \
             --strict를 붙이면 반례를 볼 수 있습니다."
        ),
        (None, Verdict::MemoryLimit) => tr!(
            lang,
            "Your program goes over the memory limit on a large input ({input}). The judge's \
             tests may be lighter, so only --strict counts this as a failure.",
            "큰 입력({input})에서 메모리 제한을 넘깁니다. 실제 채점 데이터는 더 가벼울 수 있어 \
             --strict를 붙였을 때만 실패로 칩니다."
        ),
        (None, _) => tr!(
            lang,
            "Your program goes over the time limit on a large input ({input}), and some inputs \
             after it were skipped. The judge's tests may be lighter, so only --strict counts \
             this as a failure.",
            "큰 입력({input})에서 시간 제한을 넘겨, 그 뒤의 입력 일부는 건너뛰었습니다. 실제 채점 \
             데이터는 더 가벼울 수 있어 --strict를 붙였을 때만 실패로 칩니다."
        ),
    }
}

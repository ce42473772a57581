//! What a front end gets while a check runs.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::Mutex;
use std::sync::mpsc::channel;

use turnwise::check::{self, Cancel, Cancelled, Event, Lang, Report, Request, Target};

use crate::mutants::{PYTHON, edited, line_of};
use crate::pond::POND;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("library::two_checks_stop_apart", "python3", two_checks_stop_apart),
    (
        "library::the_verdict_does_not_wait_for_the_line",
        "python3",
        the_verdict_does_not_wait_for_the_line,
    ),
    ("library::the_log_tells_why_there_is_no_line", "python3", the_log_tells_why_there_is_no_line),
];

const CRASH: (&str, &str) = ("print(total)", "print([0][total])");

fn request(desk: &Desk, name: &str, code: &str) -> Request {
    desk.write(name, code);
    let mut request =
        Request::new(turnwise::task(POND).unwrap(), Target::File(desk.path().join(name)));
    (request.save, request.generated) = (desk.path().join("saved"), Some(0));
    request.time_limit = Some(std::time::Duration::from_secs(600));
    request
}

/// The first sleeps until the second, which is running by then, cancels it.
fn two_checks_stop_apart(desk: &Desk) {
    let code = edited(PYTHON, &[CRASH]);
    let (sleeper, crasher) =
        (request(desk, "a.py", "import time; time.sleep(1000)"), request(desk, "b.py", &code));
    let (first, (started, has_started), judged) =
        (Cancel::default(), channel(), Mutex::new(Vec::new()));
    let findings = std::thread::scope(|scope| {
        let sleeping = scope.spawn(|| check::run(&sleeper, &first, &|_| started.send(()).unwrap()));
        has_started.recv().unwrap();
        let findings = check::run(&crasher, &Cancel::default(), &|event| match event {
            Event::Judged(so_far) => {
                judged.lock().unwrap().push(Report::new(so_far, Lang::English))
            }
            _ => first.cancel(),
        });
        assert!(sleeping.join().unwrap().is_err_and(|error| error.is::<Cancelled>()));
        findings.unwrap()
    });

    let [early] = &judged.into_inner().unwrap()[..] else { panic!("it is judged once") };
    assert!(
        early.verdict == "RE" && early.saved.is_some() && early.location.is_none(),
        "{early:?}"
    );
    let report = serde_json::to_value(Report::new(&findings, Lang::Korean)).unwrap();
    assert_eq!(report["location"]["line"], line_of(&code, CRASH.1), "{report}");
    assert_eq!(report["input"].as_str(), early.input.as_deref());
}

/// The program sleeps while its variables are recorded, which this budget allows for an hour.
fn the_verdict_does_not_wait_for_the_line(desk: &Desk) {
    let stalls = "import sys, time\nif sys.gettrace(): time.sleep(9999)";
    desk.write("a.py", edited(PYTHON, &[("import sys", stalls), crate::mutants::bug(PYTHON)]));
    let mut command = desk.command(&["check", POND, "a.py", "--budget=86400"]);
    let mut check = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(check.stdout.take().unwrap()).lines().map(Result::unwrap);
    let has_verdict =
        lines.next().unwrap().starts_with("WA ") && lines.any(|it| it.contains("expected"));
    let is_running = check.try_wait().unwrap().is_none();
    check.kill().unwrap();
    check.wait().unwrap();
    assert!(has_verdict && is_running && !desk.read("counterexamples/pond/001.in").is_empty());
}

fn the_log_tells_why_there_is_no_line(desk: &Desk) {
    desk.write("a.py", "import os\nos._exit(3)");
    desk.write("a.in", "2 2 0");
    let args = ["check", "fishing-king", "a.py", "--input=a.in", "--json"];
    let output = desk.command(&args).env("TURNWISE_LOG", "1").output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(log.contains(r#"method="traceback" reason="no traceback names"#), "{log}");
    assert!(serde_json::from_slice::<serde_json::Value>(&output.stdout).is_ok());
    assert_eq!(desk.run(&args).stderr, b"");
}

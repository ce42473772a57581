//! Sources that are far larger than real ones.

use std::process::Command;

use serde_json::Value;

use crate::mutants::{CPP, Edit, edited, line_of};
use crate::pond::POND;
use crate::{Desk, Test};

pub(crate) const TESTS: &[Test] = &[
    ("sizes::a_source_past_the_limit_is_refused", "python3", a_source_past_the_limit_is_refused),
    ("sizes::a_huge_list_takes_little_memory", "python3", a_huge_list_takes_little_memory),
    ("sizes::a_slip_among_idle_functions", "python3", a_slip_among_idle_functions),
    ("sizes::a_slip_among_unused_functions_in_cpp", "g++", a_slip_among_unused_functions_in_cpp),
];

const TURRETS: &str = "turrets.py";
const SLIP: Edit = ("+= N + M", "+= N + N");
const MOST_SOURCE_BYTES: usize = 2 << 20;
const ADDRESS_SPACE_KIB: usize = 1 << 20;

/// `@` in the piece is its number.
fn repeated(piece: &str, times: usize) -> String {
    (0..times).map(|number| piece.replace('@', &number.to_string())).collect()
}

fn a_source_past_the_limit_is_refused(desk: &Desk) {
    let code = "print(-5)\n#";
    let padded = |bytes: usize| code.to_owned() + &"-".repeat(bytes - code.len());
    assert_eq!(desk.check_code("a.py", padded(MOST_SOURCE_BYTES), &[])["verdict"], "WA");

    desk.write("a.py", padded(MOST_SOURCE_BYTES + 1));
    let output = desk.run(&["check", "fishing-king", "a.py"]);
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(complaint.contains("a.py is larger than 2 MiB"), "{complaint}");
    assert_eq!(output.status.code(), Some(2));
}

fn a_huge_list_takes_little_memory(desk: &Desk) {
    let code = format!("table = [{}]\n{}", repeated("7, 8, ", 10_000), edited(TURRETS, &[SLIP]));
    desk.write(TURRETS, &code);
    let check = desk.command(&["check", "turrets", TURRETS, "--json", "--budget=600", "-j2"]);
    let output = with_little_memory(check).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    assert_eq!(report["location"]["line"], line_of(&code, SLIP.1));
}

/// Only Linux enforces a limit on the address space.
fn with_little_memory(command: Command) -> Command {
    if !cfg!(target_os = "linux") {
        return command;
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {ADDRESS_SPACE_KIB} && exec \"$@\""), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    shell.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // glibc reserves 64 MiB of addresses for each thread's heap.
    shell.env("MALLOC_ARENA_MAX", "1").current_dir(command.get_current_dir().unwrap());
    shell
}

/// A list names them all, so that only the trace tells that they never run.
fn a_slip_among_idle_functions(desk: &Desk) {
    let idle =
        repeated("def idle@(a, b):\n    c = a + b * @\n    c -= 1\n    return c < 3\n\n", 1200);
    let names = repeated("idle@, ", 1200);
    let code = format!("{idle}spare = [{names}]\n{}", edited(TURRETS, &[SLIP]));
    desk.write(TURRETS, &code);
    let report = desk.check_in_full(&["turrets", TURRETS, "--runs=30", "-t=20"]);
    assert_eq!(report["location"]["line"], line_of(&code, SLIP.1));
    assert_eq!(report["parting"]["written_at"], line_of(&code, SLIP.1));
}

fn a_slip_among_unused_functions_in_cpp(desk: &Desk) {
    let slip = ("j <= C; j++", "j <= R; j++");
    let unused =
        repeated("inline int unused@(int a, int b) {\n  a += b * @;\n  return a < 3;\n}\n\n", 1200);
    let code = unused + &edited(CPP, &[slip]);
    desk.write(CPP, &code);
    let report = desk.check_in_full(&[POND, CPP, "--runs=30", "-t=20", "--fix"]);
    assert_eq!(report["repair"]["after"], "for (int j = 1; j <= C; j++) {");
    assert_eq!(report["location"]["line"], line_of(&code, slip.1));
}

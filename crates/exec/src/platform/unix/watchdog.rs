//! A shell that outlives this process, to kill its programs when it had no chance to.

use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use rustix::process::Pid;

use super::census::Mark;

/// Its input ends when this process does, in whatever way. The last line has the groups to kill.
const SCRIPT: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

pub(super) struct Watchdog(PipeWriter);

impl Watchdog {
    /// Start it before the mark is applied, or it would pass for a program.
    pub(super) fn start(mark: Mark) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        super::shell(&format!("{SCRIPT}; {}", mark.kill_command()))
            .env_clear()
            .stdin(reader)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Out of reach of the signals that a terminal or `timeout` sends to our group.
            .process_group(0)
            .spawn()?;
        Ok(Self(writer))
    }

    /// Replaces the groups that it would kill.
    pub(super) fn guard(&mut self, groups: &[Pid]) {
        let line: String = groups.iter().map(|group| format!("-{} ", group.as_raw_pid())).collect();
        // If someone has killed it, the check can still go on.
        let _ = self.0.write_all((line + "\n").as_bytes());
    }
}

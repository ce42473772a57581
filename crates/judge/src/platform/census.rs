//! The processes that are running, as Linux shows them in `/proc`. Elsewhere the list is empty,
//! so a run is measured only when it has ended.

use std::fs;
use std::time::Duration;

use super::Usage;

pub(super) struct Resident {
    pub(super) pid: i32,
    pub(super) parent: i32,
    pub(super) group: i32,
    pub(super) usage: Usage,
}

pub(super) fn residents() -> impl Iterator<Item = Resident> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| resident(entry.file_name().to_str()?.parse().ok()?))
}

fn resident(pid: i32) -> Option<Resident> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The second field is the program's name, in brackets, and may hold anything.
    let after_name = stat.rsplit(|&byte| byte == b')').next()?;
    let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_ascii_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
    let usage = Usage {
        time: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory_bytes: field(24)? * rustix::param::page_size() as u64,
    };
    Some(Resident { pid, parent: field(4)? as i32, group: field(5)? as i32, usage })
}

/// The most memory that this process has held.
pub(super) fn own_peak_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}

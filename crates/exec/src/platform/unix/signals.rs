//! What this process does on Ctrl-C, Ctrl-Z and their like. SIGQUIT keeps its meaning of "end at
//! once", and leaves the programs to the watchdog.

use std::ffi::c_int;
use std::{io, mem, ptr, thread};

use libc::{SIGHUP, SIGINT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::runs;

pub(super) fn watch(on_interrupt: impl Fn() + Send + 'static) -> io::Result<()> {
    // Whoever had a signal ignored, as `nohup` does, wants the check to go on.
    let wanted = [SIGINT, SIGTERM, SIGHUP, SIGTSTP]
        .into_iter()
        .filter(|&signal| action(signal).sa_sigaction != libc::SIG_IGN);
    let mut signals = Signals::new(wanted)?;
    thread::Builder::new().name("signals".to_owned()).spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => runs::suspend_during(stop_until_continued),
                _ => on_interrupt(),
            }
        }
    })?;
    Ok(())
}

fn action(signal: c_int) -> libc::sigaction {
    // SAFETY: all zeros is a valid `sigaction`. Given no new action, the call only writes to it.
    unsafe {
        let mut action = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &raw mut action);
        action
    }
}

/// Does what SIGTSTP does by default. SIGSTOP, which signal-hook would raise in its place, also
/// stops a process that no shell is left to continue.
fn stop_until_continued() {
    let handler = action(SIGTSTP);
    // SAFETY: the default action runs no code of ours, and the handler is put back as it was.
    unsafe {
        libc::signal(SIGTSTP, libc::SIG_DFL);
        libc::raise(SIGTSTP);
        libc::sigaction(SIGTSTP, &raw const handler, ptr::null_mut());
    }
}

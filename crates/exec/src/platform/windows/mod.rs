//! A run is a job object, which no process can leave.

mod integrity;
mod job;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::ptr::null_mut;
use std::time::Duration;

use turnwise_core::{Wording, text};
use windows_sys::Win32::Foundation::{HANDLE, MAX_PATH};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::{Confinement, Usage};
use crate::capture::Capture;
use job::Job;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not hand out the main thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(crate) struct Process {
    child: Child,
    job: Job,
    pipes: [Option<File>; 2],
    /// Its CPU time when it was last measured.
    last_time: Duration,
}

impl Process {
    pub(crate) fn spawn(
        mut command: Command,
        confinement: Option<Confinement>,
    ) -> io::Result<Self> {
        let job = Job::new()?;
        // Suspended, so that it starts nothing before it is in the job.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let pipes = [
            child.stdout.take().map(OwnedHandle::from),
            child.stderr.take().map(OwnedHandle::from),
        ];
        let pipes = pipes.map(|pipe| pipe.map(File::from));
        let mut process = Self { child, job, pipes, last_time: Duration::ZERO };
        process.job.adopt(&process.child)?;
        if let Some(Confinement { folder, is_changed: true }) = confinement {
            // Some disks keep no labels. The copy's source has been vetted in any case.
            let _ = integrity::open_to_low(folder).and_then(|()| integrity::lower(&process.child));
        }
        // SAFETY: `process` owns the handle and keeps it open.
        if unsafe { NtResumeProcess(process.child.as_raw_handle()) } < 0 {
            return Err(io::Error::other("cannot resume the new process"));
        }
        Ok(process)
    }

    pub(crate) fn wait(
        &mut self,
        timeout: Duration,
        streams: &mut [Capture; 2],
    ) -> io::Result<bool> {
        // Anonymous pipes cannot be waited on.
        if !self.read_ready(streams)? {
            std::thread::sleep(timeout.min(Duration::from_millis(1)));
        }
        Ok(self.child.try_wait()?.is_some())
    }

    /// Reads once from each pipe that has something, and says whether any had.
    fn read_ready(&mut self, streams: &mut [Capture; 2]) -> io::Result<bool> {
        let mut buffer = [0; 16 << 10];
        let mut has_read = false;
        for (pipe, stream) in self.pipes.iter_mut().zip(streams) {
            let Some(pipe) = pipe else { continue };
            let mut waiting = 0;
            // SAFETY: the handle is open, `waiting` is a live local, and the rest may be null. On a
            // closed pipe the call fails and leaves `waiting` at 0.
            unsafe {
                PeekNamedPipe(
                    pipe.as_raw_handle(),
                    null_mut(),
                    0,
                    null_mut(),
                    &raw mut waiting,
                    null_mut(),
                )
            };
            if waiting > 0 {
                let count = pipe.read(&mut buffer)?;
                stream.push(&buffer[..count]);
                has_read = true;
            }
        }
        Ok(has_read)
    }

    /// A job does not show its threads' states, so it counts as idle while its time stands still.
    pub(crate) fn usage(&mut self) -> Usage {
        let time = self.job.time();
        let is_idle = std::mem::replace(&mut self.last_time, time) == time;
        Usage { time, memory_bytes: self.job.peak_bytes(), is_idle }
    }

    pub(crate) fn finish(mut self, streams: &mut [Capture; 2]) -> io::Result<(ExitStatus, Usage)> {
        let status = self.kill_and_reap()?;
        while self.read_ready(streams)? {}
        Ok((status, self.usage()))
    }

    fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        self.job.kill();
        // In case it never got into the job. Killing what has ended changes nothing.
        let _ = self.child.kill();
        self.child.wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.kill_and_reap();
    }
}

/// Jobs die with this process, so only Ctrl-C needs watching.
pub(crate) fn supervise(on_interrupt: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(on_interrupt).map_err(io::Error::other)
}

/// Only changed copies are confined: an interpreter that low integrity stops would otherwise cost a
/// verdict, and not just a line.
pub fn confines_programs() -> bool {
    false
}

/// Nothing escapes a job.
pub fn sweep() {}

/// The short name, where the path is not ASCII and the disk keeps short names.
pub fn narrow(path: &Path) -> PathBuf {
    if path.as_os_str().is_ascii() {
        return path.to_owned();
    }
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: `long` ends in a zero, and `short` is as long as is said.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    let short = short.get(..length as usize).filter(|short| !short.is_empty());
    short.map_or_else(|| path.to_owned(), |short| OsString::from_wide(short).into())
}

/// Visual Studio's compiler with the environment of a developer's prompt, if it is installed.
pub fn visual_studio() -> Option<Command> {
    find_msvc_tools::find(std::env::consts::ARCH, "cl.exe")
}

/// A command line as the user's shell would run it.
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

pub(crate) fn describe(status: ExitStatus) -> Wording {
    match status.code().unwrap_or(1) as u32 {
        0xC000_0005 => Wording::of(text!("access-violation")),
        0xC000_0094 => Wording::of(text!("division-by-zero")),
        0xC000_00FD => Wording::of(text!("stack-overflow")),
        0xC000_0374 => Wording::of(text!("heap-corruption")),
        0xC000_0409 => Wording::of(text!("aborted")),
        code @ 0xC000_0000..=0xCFFF_FFFF => {
            Wording::of(text!("exception", code = format!("{code:#X}")))
        }
        code => Wording::of(text!("exit-code", code = code.cast_signed())),
    }
}

//! A run is a job object, which no process can leave.

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounting,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::Usage;
use crate::capture::Capture;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not hand out the main thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(crate) struct Process {
    child: Child,
    job: OwnedHandle,
    pipes: [Option<File>; 2],
}

impl Process {
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        let job = new_job()?;
        // Suspended, so that it starts nothing before it is in the job.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let pipes = [
            child.stdout.take().map(OwnedHandle::from),
            child.stderr.take().map(OwnedHandle::from),
        ];
        let process = Self { child, job, pipes: pipes.map(|pipe| pipe.map(File::from)) };
        // SAFETY: `process` owns both handles and keeps them open.
        succeeded(unsafe {
            AssignProcessToJobObject(process.job.as_raw_handle(), process.child.as_raw_handle())
        })?;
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

    /// A job counts committed memory, which is somewhat more than what is resident.
    pub(crate) fn usage(&self) -> Usage {
        let (mut accounting, mut limits) = (Accounting::default(), Limits::default());
        let job = self.job.as_raw_handle();
        // SAFETY: each pointer and size is that of a live local of the type that its class names.
        // A call that fails leaves its zeros.
        unsafe {
            let size = size_of::<Accounting>() as u32;
            QueryInformationJobObject(
                job,
                JobObjectBasicAccountingInformation,
                (&raw mut accounting).cast(),
                size,
                null_mut(),
            );
            let size = size_of::<Limits>() as u32;
            QueryInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw mut limits).cast(),
                size,
                null_mut(),
            );
        }
        let tenths_of_microseconds = (accounting.TotalUserTime + accounting.TotalKernelTime) as u64;
        Usage {
            time: Duration::from_nanos(tenths_of_microseconds * 100),
            memory_bytes: limits.PeakJobMemoryUsed as u64,
        }
    }

    pub(crate) fn finish(mut self, streams: &mut [Capture; 2]) -> io::Result<(ExitStatus, Usage)> {
        let status = self.kill_and_reap()?;
        while self.read_ready(streams)? {}
        Ok((status, self.usage()))
    }

    fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        // SAFETY: `self` owns the handle and keeps it open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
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

/// A job that dies with this process, and whose crashes open no dialog.
fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null, and the result is null or a handle that nobody else owns.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = Limits::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let size = size_of::<Limits>() as u32;
    // SAFETY: the pointer and size are those of a live local of the type that the class names.
    succeeded(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size,
        )
    })?;
    Ok(job)
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Nothing escapes a job, so there is nothing to adopt.
pub(crate) fn supervise() {}

/// See [`supervise`].
pub(crate) fn sweep() {}

pub(crate) fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

pub(crate) fn describe(status: ExitStatus) -> String {
    match status.code().unwrap_or(1) as u32 {
        0xC000_0005 => "access violation".to_owned(),
        0xC000_0094 => "division by zero".to_owned(),
        0xC000_00FD => "stack overflow".to_owned(),
        code => format!("exit code {code}"),
    }
}

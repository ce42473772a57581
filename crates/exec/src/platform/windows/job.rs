//! A job object, and what its processes have used.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounting,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};

const MOST_MEMBERS: usize = 32;

/// It dies with this process, and its crashes open no dialog.
pub(super) struct Job {
    handle: OwnedHandle,
    began: Instant,
    /// Each process that was seen in it, by id. A handle can be asked after its process has ended.
    members: HashMap<u32, OwnedHandle>,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the ids.
#[derive(Default)]
#[repr(C)]
struct MemberList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_MEMBERS],
}

impl Job {
    pub(super) fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a new handle.
        let handle = unsafe { owned(CreateJobObjectW(null(), null())) }?;
        let mut limits = Limits::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the pointer and size are those of a live local of the type that the class names.
        succeeded(unsafe {
            SetInformationJobObject(
                handle.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of::<Limits>() as u32,
            )
        })?;
        Ok(Self { handle, began: Instant::now(), members: HashMap::new() })
    }

    pub(super) fn adopt(&mut self, child: &Child) -> io::Result<()> {
        self.members.insert(child.id(), child.as_handle().try_clone_to_owned()?);
        self.began = Instant::now();
        // SAFETY: both handles are borrowed from their owners, and so are open.
        succeeded(unsafe {
            AssignProcessToJobObject(self.handle.as_raw_handle(), child.as_raw_handle())
        })
    }

    pub(super) fn kill(&self) {
        // SAFETY: `self` owns the handle and keeps it open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
    }

    /// CPU time. Under Wine a job keeps no accounts, and the wall clock stands in.
    pub(super) fn time(&self) -> Duration {
        // SAFETY: the type is the one that the class names.
        let accounts: Accounting = unsafe { self.query(JobObjectBasicAccountingInformation) };
        // No process can start without a page fault.
        if accounts.TotalPageFaultCount == 0 {
            return self.began.elapsed();
        }
        Duration::from_nanos(100 * (accounts.TotalUserTime + accounts.TotalKernelTime) as u64)
    }

    /// The most that one of its processes has held resident. The job's own counter is of committed
    /// memory, which would count a large array or stack that is never touched.
    pub(super) fn peak_bytes(&mut self) -> u64 {
        // SAFETY: the type has the layout of the one that the class names.
        let list: MemberList = unsafe { self.query(JobObjectBasicProcessIdList) };
        for id in list.ids.into_iter().take(list.listed as usize).map(|id| id as u32) {
            let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ;
            if !self.members.contains_key(&id) {
                // SAFETY: any id may be asked for, and the result is null or a new handle.
                let member = unsafe { owned(OpenProcess(rights, 0, id)) };
                self.members.extend(member.map(|member| (id, member)));
            }
        }
        self.members.values().map(peak_bytes).max().unwrap_or(0)
    }

    /// A call that fails leaves zeros.
    ///
    /// # Safety
    /// `T` must have the layout of what `class` names.
    unsafe fn query<T: Default>(&self, class: i32) -> T {
        let (mut answer, job) = (T::default(), self.handle.as_raw_handle());
        let size = size_of::<T>() as u32;
        // SAFETY: the pointer and size are those of a live local, whose type the caller vouches for.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut answer).cast(), size, null_mut())
        };
        answer
    }
}

fn peak_bytes(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer and size are those of a live local.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

/// # Safety
/// `handle` must be null, or open and nobody else's.
pub(super) unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller vouches for it.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}

pub(super) fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

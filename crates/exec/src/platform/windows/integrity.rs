//! A process of low integrity can write only where that is allowed in so many words.

use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::Child;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    CreateWellKnownSid, LABEL_SECURITY_INFORMATION, SID, SID_AND_ATTRIBUTES, SetFileSecurityW,
    SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
    WinLowLabelSid,
};
use windows_sys::Win32::System::Threading::OpenProcessToken;
use windows_sys::w;

use super::job::{owned, succeeded};

const SE_GROUP_INTEGRITY: u32 = 0x20;

/// Lets such a process make files in this folder.
pub(super) fn open_to_low(folder: &Path) -> io::Result<()> {
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let (label, mut descriptor) = (w!("S:(ML;OICI;NW;;;LW)"), null_mut());
    // SAFETY: both texts end in a zero. The descriptor is used only once it has been made, and is
    // freed as its maker asks.
    unsafe {
        succeeded(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            label,
            SDDL_REVISION_1,
            &raw mut descriptor,
            null_mut(),
        ))?;
        let outcome =
            succeeded(SetFileSecurityW(path.as_ptr(), LABEL_SECURITY_INFORMATION, descriptor));
        LocalFree(descriptor);
        outcome
    }
}

/// Call it while the child is still suspended. What the child starts inherits the level.
pub(super) fn lower(child: &Child) -> io::Result<()> {
    let (mut token, mut low) = (null_mut(), SID::default());
    let (sid, mut sid_bytes) = ((&raw mut low).cast(), size_of::<SID>() as u32);
    let label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES { Sid: sid, Attributes: SE_GROUP_INTEGRITY },
    };
    // SAFETY: `child` keeps its handle open, and the token is new and so nobody else's. The other
    // pointers are to live locals, and a `SID` has room for the one number of a level.
    unsafe {
        succeeded(CreateWellKnownSid(WinLowLabelSid, null_mut(), sid, &raw mut sid_bytes))?;
        succeeded(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &raw mut token))?;
        let token = owned(token)?;
        succeeded(SetTokenInformation(
            token.as_raw_handle(),
            TokenIntegrityLevel,
            (&raw const label).cast(),
            size_of_val(&label) as u32 + sid_bytes,
        ))
    }
}

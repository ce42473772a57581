//! Confines a run with Landlock, as far as this kernel has it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, AccessNet, RestrictionStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use procfs::process::{MMapPath, Process};

use super::runs;
use crate::platform::Confinement;

/// An older kernel enforces the part that it knows.
const VERSION: ABI = ABI::V6;
const HARMLESS_DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];

/// The kernel needs leave to execute the dynamic loader too. Programs have the one that we have.
static LOADER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let is_loader =
        |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"ld-"));
    Process::myself().ok()?.maps().ok()?.into_iter().find_map(|map| match map.pathname {
        MMapPath::Path(path) if is_loader(&path) => Some(path),
        _ => None,
    })
});

/// Whether even a learner's unchanged program cannot write outside its folder.
pub fn confines_programs() -> bool {
    static IS_ENFORCED: LazyLock<bool> = LazyLock::new(|| {
        let nowhere = Confinement { folder: Path::new(""), is_changed: false };
        let restriction = on_a_spare_thread(|| restrict(nowhere, Path::new("")));
        restriction.is_ok_and(|it| it.ruleset != RulesetStatus::NotEnforced)
    });
    *IS_ENFORCED
}

pub(super) fn start(command: &mut Command, confinement: Confinement) -> io::Result<Child> {
    if !confines_programs() {
        return runs::start(command);
    }
    on_a_spare_thread(|| {
        restrict(confinement, command.get_program().as_ref())?;
        runs::start(command)
    })
}

/// A restriction binds one thread and its children for good. `pre_exec` would do too, at the price
/// of a whole fork for each run.
fn on_a_spare_thread<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, work)?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn restrict(confinement: Confinement, executable: &Path) -> io::Result<RestrictionStatus> {
    let apply = || -> Result<_, RulesetError> {
        let writing = AccessFs::from_write(VERSION);
        let mut ruleset =
            Ruleset::default().handle_access(writing)?.scope(Scope::from_all(VERSION))?;
        let mut startable = Vec::new();
        if confinement.is_changed {
            ruleset = ruleset
                .handle_access(AccessFs::Execute)?
                .handle_access(AccessNet::from_all(VERSION))?;
            startable.extend(LOADER.as_deref().into_iter().chain([executable]));
        }
        let writable = HARMLESS_DEVICES.map(Path::new).into_iter().chain([confinement.folder]);
        ruleset
            .create()?
            .add_rules(path_beneath_rules(writable, writing))?
            .add_rules(path_beneath_rules(startable, AccessFs::Execute))?
            .restrict_self()
    };
    apply().map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// What is left of a neighbour's file, and which of the script's marks it left in its folder.
    fn after(script: &str, is_changed: bool) -> (String, Vec<String>) {
        let [own, neighbour] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let notes = neighbour.path().join("notes");
        fs::write(&notes, "mine").unwrap();
        let mut shell = super::super::shell(script);
        shell.current_dir(&own).env("NOTES", &notes).stderr(std::process::Stdio::null());
        let confinement = Confinement { folder: own.path(), is_changed };
        start(&mut shell, confinement).unwrap().wait().unwrap();
        let marks = own.path().read_dir().unwrap().flatten();
        let mut marks: Vec<_> = marks.map(|it| it.file_name().into_string().unwrap()).collect();
        marks.sort();
        (fs::read_to_string(notes).unwrap_or_default(), marks)
    }

    #[test]
    fn a_run_keeps_to_its_folder() {
        if !confines_programs() && std::env::var_os("TURNWISE_REQUIRE_TOOLS").is_none() {
            return eprintln!("skipped: this kernel has no Landlock");
        }
        let script =
            r#"echo > wrote; touch started; echo > "$NOTES"; rm "$NOTES"; mv "$NOTES" took"#;
        assert_eq!(after(script, false), ("mine".into(), vec!["started".into(), "wrote".into()]));
        assert_eq!(after(script, true), ("mine".into(), vec!["wrote".into()]));
    }
}

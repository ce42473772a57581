//! Finds a compiler, and a virtual machine that can run what it compiles.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use turnwise_core::{Text, Wording, text};

use crate::build::{Found, Tool, Workshop, on_this_system, runtime_name};
use crate::checkup::{Checkup, Installed};

const ADVICE: Text = on_this_system(text!("jdk-windows"), text!("jdk-macos"), text!("jdk-linux"));
static JAVAC: Tool = Tool::new(text!("java-compiler"), "JAVAC", &["javac"], ADVICE);
static JAVA: Tool = Tool::new(text!("java-runtime"), "JAVA", &["java"], ADVICE);

/// Without this flag, every virtual machine leaves a file in the system's temporary folder.
pub(super) const NO_LITTER: &str = "-XX:-UsePerfData";
const COMPILERS_PROBE: [&str; 4] =
    ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XshowSettings:properties", "-version"];
const MACHINES_PROBE: [&str; 3] = [NO_LITTER, "-XshowSettings:properties", "-version"];

pub(super) fn compiler(workshop: &Workshop) -> Result<&'static Found> {
    JAVAC.require(workshop, &COMPILERS_PROBE)
}

/// As in 8 or 17.
pub(super) fn release(tool: &Found) -> Option<u32> {
    property(tool, "java.specification.version")?.trim_start_matches("1.").parse().ok()
}

/// The compiler's own, as the one on the PATH is often an older one that came with something else.
///
/// A changed copy may start only the file that its command names, so that must be the machine itself,
/// and not a name to look up or a version manager's shim.
pub(super) fn machine(workshop: &Workshop) -> Result<Vec<OsString>> {
    let compiler = compiler(workshop)?;
    if let Some(file) = machine_file(compiler).filter(|_| !JAVA.is_named()) {
        return Ok(vec![file.into()]);
    }
    let found = JAVA.require(workshop, &MACHINES_PROBE)?;
    if let Some((java, javac)) = release(found).zip(release(compiler)) {
        ensure!(java >= javac, Wording::of(text!("java-is-older", java, javac)));
    }
    let mut words = found.words.clone();
    if let Some(file) =
        machine_file(found).filter(|_| runtime_name(&words[0].to_string_lossy()) == "java")
    {
        words[0] = file.into();
    }
    Ok(words)
}

pub(super) fn checkup(workshop: &Workshop) -> Result<Checkup> {
    JAVAC.checkup(("java", Text::name("Java")), workshop, &COMPILERS_PROBE, |found, _| {
        let command = machine(workshop)?[0].to_string_lossy().into_owned();
        let version = format!("JDK {}", property(found, "java.version").unwrap_or_default());
        Ok(Installed { command, version })
    })
}

fn machine_file(tool: &Found) -> Option<PathBuf> {
    let file =
        Path::new(property(tool, "java.home")?).join("bin").join(format!("java{EXE_SUFFIX}"));
    file.is_file().then_some(file)
}

fn property<'a>(tool: &'a Found, name: &str) -> Option<&'a str> {
    tool.log.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}

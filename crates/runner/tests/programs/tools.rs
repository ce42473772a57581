//! The developer's Python and Java, set up to start quickly, as the tests start them thousands of times.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub(crate) const PYTHON_COMMAND: &str = if cfg!(windows) { "python" } else { "python3" };

/// A Python without the developer's packages and version manager, which can make each start five
/// times as slow. On Windows, such an environment would itself add a launcher.
pub(crate) static BARE_PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
    let mut venv = Command::new(PYTHON_COMMAND);
    venv.args(["-m", "venv", "--without-pip", "--clear"]).arg(&folder);
    (cfg!(unix) && venv.status().ok()?.success()).then(|| folder.join("bin/python"))
});

/// A command for `javac` that maps its own classes from an archive, which saves a third of each build.
/// A JDK before 13 refuses to make one.
pub(crate) static QUICK_JAVAC: LazyLock<Option<String>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("javac");
    let archive = folder.join("classes.jsa").display().to_string();
    let sample =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/sources/fishing-king.java");
    std::fs::create_dir_all(&folder).ok()?;
    std::fs::copy(sample, folder.join("Main.java")).ok()?;
    let mut javac = Command::new("javac");
    javac.arg(format!("-J-XX:ArchiveClassesAtExit={archive}")).current_dir(folder);
    let is_made = javac.args(["--release", "8", "Main.java"]).output().ok()?.status.success();
    is_made.then(|| format!("javac '-J-XX:SharedArchiveFile={archive}'"))
});

//! Finds files in the checkout.

use std::io;
use std::path::{Path, PathBuf};

/// Folders that tools fill.
const NOT_OURS: [&str; 2] = ["target", "node_modules"];

/// The files at any depth whose names end so, in order. Hidden ones are left out.
pub(crate) fn ending_in(suffix: &str, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || NOT_OURS.contains(&name.as_str()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(ending_in(suffix, &entry.path())?);
        } else if name.ends_with(suffix) {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// A temporary folder with these paths and contents.
#[cfg(test)]
pub(crate) fn temporary(files: &[(&str, &str)]) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = root.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaves_out_what_tools_made() {
        let paths = ["a/b/c.rs", "d.rs", "d.rs.txt", "target/e.rs", ".git/f.rs"];
        let root = temporary(&paths.map(|path| (path, "")));
        let expected = ["a/b/c.rs", "d.rs"].map(|path| root.path().join(path));
        assert_eq!(ending_in(".rs", root.path()).unwrap(), expected);
    }
}

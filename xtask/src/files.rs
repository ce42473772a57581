//! Finds files in the checkout.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

/// Folders that tools fill.
const NOT_OURS: [&str; 2] = ["target", "node_modules"];

/// The files at any depth whose names end so, in order. Hidden ones are left out.
pub(crate) fn ending_in(suffix: &str, folder: &Path) -> walkdir::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_ours) {
        let entry = entry?;
        if !entry.file_type().is_dir() && entry.file_name().to_string_lossy().ends_with(suffix) {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn is_ours(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && !NOT_OURS.contains(&&*name)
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

//! Saved counterexamples: `ROOT/ID/NNN.in`, with the right answer in `NNN.out`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use turnwise_core::{Entry, Instance, MAX_INPUT_BYTES};

/// The counterexamples of one puzzle.
pub struct Store<'a> {
    puzzle: &'a Entry,
    folder: PathBuf,
}

impl<'a> Store<'a> {
    /// The puzzle's folder below `root`, which need not exist yet.
    pub fn new(root: &Path, puzzle: &'a Entry) -> Self {
        Self { puzzle, folder: root.join(puzzle.info().id) }
    }

    /// Every `.in` file in order of name, with its input or the reason why it has none.
    pub fn load(&self) -> Vec<(PathBuf, Result<Instance>)> {
        let mut files: Vec<PathBuf> = self
            .files()
            .filter(|file| file.extension() == Some("in".as_ref()) && file.is_file())
            .collect();
        files.sort();
        let read = |file: &Path| {
            let mut bytes = Vec::new();
            File::open(file)?.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Ok(self.puzzle.read(&bytes)?.value)
        };
        files.into_iter().map(|file| (file.clone(), read(&file))).collect()
    }

    /// Saves an input under the next number, unless it is there already. Returns its file, and
    /// whether that is new. No file is ever overwritten.
    pub fn save(&self, input: &Instance) -> Result<(PathBuf, bool)> {
        let is_same = |saved: &Result<Instance>| {
            saved.as_ref().is_ok_and(|saved| saved.text() == input.text())
        };
        if let Some((file, _)) = self.load().into_iter().find(|(_, saved)| is_same(saved)) {
            return Ok((file, false));
        }
        let file = self
            .write(input)
            .with_context(|| format!("cannot save the input in {}", self.folder.display()))?;
        Ok((file, true))
    }

    fn write(&self, input: &Instance) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        let numbers =
            self.files().filter_map(|file| file.file_stem()?.to_str()?.parse::<u32>().ok());
        let mut number = u64::from(numbers.max().unwrap_or(0));
        loop {
            number += 1;
            let file = self.folder.join(format!("{number:03}.in"));
            match File::create_new(&file) {
                // Another check took this number just now.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                created => created?.write_all(input.text().as_bytes())?,
            }
            writeln!(File::create_new(file.with_extension("out"))?, "{}", input.solve())?;
            return Ok(file);
        }
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
    }
}

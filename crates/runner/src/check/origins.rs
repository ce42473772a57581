//! Which counterexample each program was shown, so that it is shown the same one again.
//!
//! `ROOT/.origins` has a line of `ID FINGERPRINT FILE` for each. It is only a convenience, so any
//! trouble with it is ignored.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use turnwise_core::{Entry, Instance};

const MOST_LINES: usize = 200;

pub(super) struct Origins {
    file: PathBuf,
    id: &'static str,
}

impl Origins {
    pub(super) fn new(root: &Path, puzzle: &Entry) -> Self {
        Self { file: root.join(".origins"), id: puzzle.info().id }
    }

    pub(super) fn counterexample_of(
        &self,
        program: u64,
        saved: &[(String, Instance)],
    ) -> Option<Instance> {
        let file = File::open(&self.file).ok()?;
        let _ = file.lock_shared();
        let lines = io::read_to_string(file).ok()?;
        let name = lines.lines().find_map(|line| line.strip_prefix(&self.key(program)))?;
        saved.iter().find(|(file, _)| Path::new(file).ends_with(name)).map(|(_, it)| it.clone())
    }

    pub(super) fn note(&self, program: u64, counterexample: &Path) {
        let name = counterexample.file_name().unwrap_or_default().display();
        let _ = self.put_first(&self.key(program), &name.to_string());
    }

    fn put_first(&self, key: &str, name: &str) -> io::Result<()> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(&self.file)?;
        // Another check may be noting its own. A disk that has no locks can still keep the file.
        let _ = file.lock();
        let mut known = Vec::new();
        file.read_to_end(&mut known)?;
        let others = known
            .split_inclusive(|&byte| byte == b'\n')
            .filter(|it| !it.starts_with(key.as_bytes()));
        let mut lines = format!("{key}{name}\n").into_bytes();
        lines.extend(others.take(MOST_LINES).flatten());
        file.rewind()?;
        file.write_all(&lines)?;
        file.set_len(lines.len() as u64)
    }

    fn key(&self, program: u64) -> String {
        format!("{} {program:016x} ", self.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checks_at_once_lose_no_entry() {
        let root = tempfile::tempdir().unwrap();
        let origins = Origins::new(root.path(), crate::puzzles()[0]);
        std::thread::scope(|scope| {
            for check in 0..8 {
                let origins = &origins;
                scope.spawn(move || {
                    (0..20).for_each(|at| origins.note(20 * check + at, "001.in".as_ref()))
                });
            }
        });
        let lines = std::fs::read_to_string(&origins.file).unwrap();
        assert!(
            (0..160).all(|program| lines.contains(&format!("{}001.in\n", origins.key(program))))
        );
    }
}

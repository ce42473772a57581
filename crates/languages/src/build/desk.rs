//! Where one run at a time takes place: a folder, the input in it, and perhaps a worker.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use turnwise_core::{Run, Stop, Wording, text};
use turnwise_exec::{Bounds, Confinement, MOST_STDOUT, Worker, execute, text_of};
use turnwise_judge::Request;

use super::launch::Launch;

/// In the folder where a program runs, this holds its stdin.
pub(crate) const INPUT: &str = "turnwise.in";
/// What it writes here counts as its stdout, if that is empty. Otherwise it is a log.
pub(crate) const OUTPUT: &str = "turnwise.out";

pub(super) struct Desk {
    folder: PathBuf,
    /// A file, as on a judge: some programs ask for its size, and none can block us by not reading.
    input: File,
    worker: Option<Worker>,
    stop: Stop,
}

impl Desk {
    pub(super) fn new(within: &Path, stop: &Stop) -> Result<Self> {
        let open = || {
            let folder = tempfile::Builder::new().prefix("run-").tempdir_in(within)?.keep();
            io::Result::Ok(Self {
                input: File::create_new(folder.join(INPUT))?,
                folder,
                worker: None,
                stop: stop.clone(),
            })
        };
        open().with_context(|| Wording::of(text!("no-temporary-folder")))
    }

    pub(super) fn run(
        &mut self,
        launch: &Launch,
        request: &Request,
        variables: &[(&str, String)],
        bounds: Bounds,
        confinement: Option<Confinement>,
    ) -> Result<Run> {
        let stdin =
            self.store(request.input).with_context(|| Wording::of(text!("cannot-store-input")))?;
        let mut run =
            match request.may_be_warm.then(|| launch.worker(&self.folder, bounds)).flatten() {
                Some(command) => {
                    let worker = self
                        .worker
                        .take()
                        .map_or_else(|| Worker::start(command, confinement), Ok)?;
                    let (run, worker) = worker.run(bounds, &self.stop, request.is_abandoned)?;
                    self.worker = worker;
                    run
                }
                None => {
                    let mut command = launch.command(&self.folder, bounds);
                    command.envs(variables.iter().cloned());
                    execute(
                        command,
                        stdin.into(),
                        confinement,
                        bounds,
                        &self.stop,
                        request.is_abandoned,
                    )?
                }
            };
        let written = self.written_output().unwrap_or_default();
        if run.stdout.is_empty() {
            run.stdout = written;
        }
        self.clear();
        Ok(run)
    }

    /// A judge gives each run an empty folder. What cannot be removed now goes with the workshop.
    fn clear(&self) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        for path in entries.filter(|it| it.file_name() != INPUT).map(|it| it.path()) {
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }

    fn store(&mut self, input: &str) -> io::Result<File> {
        self.input.rewind()?;
        self.input.write_all(input.as_bytes())?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;
        self.input.try_clone()
    }

    /// What an edited copy wrote in place of the learner's output file.
    fn written_output(&self) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(self.folder.join(OUTPUT))?.take(MOST_STDOUT as u64).read_to_end(&mut bytes)?;
        Ok(text_of(&bytes))
    }
}

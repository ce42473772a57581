//! Turns a source file into something to start, with the user's own compilers.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Context, Result, bail};

use super::language::Language;
use super::source::Source;
use super::{Launch, Settings, java, keep_temporary_files_in, scratch};
use crate::Ending;
use crate::process::{Bounds, execute};

const COMPILER_BOUNDS: Bounds =
    Bounds { time: Duration::from_secs(60), memory_bytes: 4 << 30, stderr_bytes: 4 << 10 };

/// What a tool printed to stdout, or its complaint.
type Outcome<T = String> = Result<T, String>;

/// How to start the program, or the compiler's complaint.
pub(super) fn build(
    source: &Source,
    folder: &Path,
    settings: &Settings,
) -> Result<Outcome<Launch>> {
    let bench = Workbench { source, folder, settings };
    match source.language {
        Language::Cpp => bench.c_family("c++", &["gnu++17", "gnu++20", "gnu++14"], &CPP),
        Language::C => bench.c_family("c", &["gnu11"], &C),
        Language::Rust => bench.rust(),
        Language::Python => bench.python(),
        Language::Java => bench.java(),
    }
}

struct Tool {
    what: &'static str,
    /// The environment variable that names another.
    variable: &'static str,
    commands: &'static [&'static str],
    advice: &'static str,
}

const GCC_ADVICE: &str = "Install GCC or Clang: `sudo apt install g++` on Ubuntu, `xcode-select --install` on macOS, or MinGW-w64 on Windows";
const JDK_ADVICE: &str =
    "Install a JDK: `sudo apt install default-jdk` on Ubuntu, or Temurin on macOS and Windows";
const CPP: Tool = Tool {
    what: "C++ compiler",
    variable: "CXX",
    commands: &["g++", "clang++", "c++"],
    advice: GCC_ADVICE,
};
const C: Tool = Tool {
    what: "C compiler",
    variable: "CC",
    commands: &["gcc", "clang", "cc"],
    advice: GCC_ADVICE,
};
const RUSTC: Tool = Tool {
    what: "Rust compiler",
    variable: "RUSTC",
    commands: &["rustc"],
    advice: "Install Rust with rustup",
};
const JAVAC: Tool =
    Tool { what: "Java compiler", variable: "JAVAC", commands: &["javac"], advice: JDK_ADVICE };
const JAVA: Tool =
    Tool { what: "Java runtime", variable: "JAVA", commands: &["java"], advice: JDK_ADVICE };
const PYTHON: Tool = Tool {
    what: "Python 3",
    variable: "PYTHON",
    commands: &["python3", "python", "py"],
    advice: "Install it: `sudo apt install python3` on Ubuntu, or from python.org",
};

impl Tool {
    /// The first command that works, and what it printed when given `probe`.
    fn find(&self, bench: &Workbench, probe: &[&str]) -> Result<(OsString, String)> {
        let chosen = env::var_os(self.variable).filter(|command| !command.is_empty());
        let commands: Vec<OsString> =
            chosen.into_iter().chain(self.commands.iter().map(OsString::from)).collect();
        for command in &commands {
            match bench.run(command, probe) {
                Ok(Ok(stdout)) => return Ok((command.clone(), stdout)),
                Err(error) if !error.is::<io::Error>() => return Err(error),
                // Missing, or one of the stubs that only offer to install the real thing.
                _ => {}
            }
        }
        bail!(
            "found no {} (tried {}). {}",
            self.what,
            commands.join(OsStr::new(", ")).display(),
            self.advice
        )
    }
}

struct Workbench<'a> {
    source: &'a Source,
    folder: &'a Path,
    settings: &'a Settings,
}

impl Workbench<'_> {
    /// Programs were written for several standards, and each refuses a few of the others' programs.
    /// If none compiles, the first complaint is the one to show.
    fn c_family(&self, language: &str, standards: &[&str], tool: &Tool) -> Result<Outcome<Launch>> {
        let (compiler, _) = tool.find(self, &["--version"])?;
        let file = self.place(&self.source.name, &self.source.text)?;
        let mut flags = vec!["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"];
        if self.settings.sanitize {
            flags.extend([
                "-g",
                "-fsanitize=address,undefined",
                "-fno-sanitize-recover=all",
                "-D_GLIBCXX_ASSERTIONS",
            ]);
        }
        if cfg!(windows) {
            flags.push("-Wl,--stack,268435456");
        }
        let mut complaint = None;
        for standard in standards.iter().map(|standard| format!("-std={standard}")) {
            let args = flags.iter().copied().chain([
                &standard,
                "-x",
                language,
                &file,
                "-o",
                "program.exe",
                "-lm",
                "-iquote",
            ]);
            match self.run(&compiler, args.map(OsStr::new).chain([self.source.home.as_os_str()]))? {
                Ok(_) => {
                    return Ok(Ok(
                        self.native(vec![("ASAN_OPTIONS", "detect_leaks=0:print_legend=0".into())])
                    ));
                }
                Err(output) => complaint = complaint.or(Some(output)),
            }
        }
        Ok(Err(complaint.unwrap_or_default()))
    }

    fn rust(&self) -> Result<Outcome<Launch>> {
        let (compiler, _) = RUSTC.find(self, &["--version"])?;
        let file = self.place(&self.source.name, &self.source.text)?;
        let args = [
            "-O",
            "--edition=2021",
            "--crate-name=program",
            "-Awarnings",
            &file,
            "-o",
            "program.exe",
        ];
        Ok(self.run(&compiler, args)?.map(|_| self.native(vec![("RUST_BACKTRACE", "0".into())])))
    }

    fn python(&self) -> Result<Outcome<Launch>> {
        // The interpreter itself starts much faster than a version manager's shim for it.
        let probe = "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";
        let (_, interpreter) = PYTHON.find(self, &["-c", probe])?;

        // The copy is in UTF-8, so a line that declares another encoding would be false.
        let declares_encoding =
            |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
        let lines = self.source.text.split_inclusive('\n').enumerate();
        let text: String = lines
            .map(|(index, line)| if index < 2 && declares_encoding(line) { "\n" } else { line })
            .collect();
        let file = self.place(&self.source.name, &text)?;

        let compile = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        Ok(self.run(interpreter.as_ref(), ["-I", "-X", "utf8", "-c", compile, &file])?.map(|_| {
            Launch::Direct {
                executable: interpreter.into(),
                args: vec!["-B".into(), self.folder.join(file.trim_start_matches("./")).into()],
                env: vec![
                    ("PYTHONUTF8", "1".into()),
                    ("PYTHONHASHSEED", "0".into()),
                    ("PYTHONPATH", self.source.home.clone().into()),
                ],
            }
        }))
    }

    fn java(&self) -> Result<Outcome<Launch>> {
        // Without this flag, every virtual machine leaves a file in the system's temporary folder.
        let (compiler, _) = JAVAC.find(self, &["-J-XX:-UsePerfData", "-version"])?;
        let (runtime, _) = JAVA.find(self, &["-XX:-UsePerfData", "-version"])?;
        let layout = java::layout(&self.source.stripped(false));
        let file = self.place(&format!("{}.java", layout.file_stem), &self.source.text)?;

        let args = [
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-d",
            ".",
            &file,
        ];
        Ok(self.run(&compiler, args)?.and_then(|_| {
            let main_class = layout
                .main_class
                .ok_or("no class has a `public static void main(String[] args)`")?;
            let heap = format!("-Xmx{}m", self.settings.memory_mb(Some(Language::Java)).max(16));
            let flags = [
                "-XX:-UsePerfData",
                "-XX:+UseSerialGC",
                "-Xss64m",
                "-Xms16m",
                &heap,
                "-Dfile.encoding=UTF-8",
                "-cp",
                "..",
                &main_class,
            ];
            Ok(Launch::Direct {
                executable: runtime.into(),
                args: flags.map(OsString::from).into(),
                env: vec![(UTF8_LOCALE.0, UTF8_LOCALE.1.into())],
            })
        }))
    }

    fn native(&self, env: Vec<(&'static str, OsString)>) -> Launch {
        Launch::Direct { executable: self.folder.join("program.exe"), args: Vec::new(), env }
    }

    /// Writes the source into the folder, and returns a path that no tool takes for an option.
    fn place(&self, name: &str, text: &str) -> Result<String> {
        fs::write(self.folder.join(name), text).context("cannot copy the source")?;
        Ok(if name.starts_with(['-', '@']) { format!("./{name}") } else { name.to_owned() })
    }

    fn run(
        &self,
        tool: &OsStr,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Outcome> {
        let mut command = Command::new(tool);
        command.args(args).current_dir(self.folder).envs([UTF8_LOCALE]);
        keep_temporary_files_in(&mut command, &scratch(self.folder));
        let run = execute(command, Stdio::null(), COMPILER_BOUNDS, &|| false)?;
        Ok(match run.ending {
            Ending::Finished => Ok(run.stdout),
            Ending::Crashed(_) => Err(run.stderr + &run.stdout),
            _ => Err(format!("{} took too much time or memory, and was stopped", tool.display())),
        })
    }
}

/// In another locale, Java cannot open a class with a Korean name.
const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

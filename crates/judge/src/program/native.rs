//! Builds C++ and C with GCC or Clang, and Rust.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use turnwise_core::text;

use super::checks::{self, Checks};
use super::launch::{Built, Direct, Launch};
use super::tool::{self, Tool};
use super::workshop::{Outcome, Workshop};
use super::{Settings, diagnostics, msvc, stand_ins};
use crate::process::Bounds;
use crate::source::{Language, Source};
use crate::{Remark, Warning, Wording, platform};

pub(super) const EXECUTABLE: &str = "program.exe";
const HASTY_BOUNDS: Bounds = Bounds {
    time: Duration::from_secs(6),
    memory_bytes: 2 << 30,
    stderr_bytes: 4 << 20,
    deadline: None,
};
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"];
/// A judge's stack, and no library of another MinGW's from the PATH.
const SYSTEM_FLAGS: &[&str] =
    if cfg!(windows) { &["-Wl,--stack,268435456", "-static"] } else { &[] };
pub(super) const SPARE_HEADERS: &str = "spare";
/// What solutions use of GCC's `bits/stdc++.h`.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring deque fstream functional iomanip iostream iterator limits list map numeric \
    queue set sstream stack string tuple unordered_map unordered_set utility vector";
/// The first that has structured bindings and the rest of C++17.
const LEAST_GCC: u32 = 7;

pub(super) fn c_family(
    source: &Source,
    workshop: &Workshop,
    settings: &Settings,
) -> Result<Outcome<Built>> {
    if let Some(cl) = msvc::chosen(compiler_of(source), workshop)? {
        return msvc::build(cl, source, workshop, settings.sanitize);
    }
    let checks = settings.sanitize.then_some(&checks::FATAL);
    let mut outcome = with_gcc(source, workshop, checks)?;
    if outcome.is_err() {
        ensure_compiler_works(source, checks, settings)?;
    }
    if let Ok(built) = &mut outcome
        && checks.is_some_and(|it| it.has_own_runtime)
    {
        built.remarks.push(Warning::FewerChecks.into());
    }
    Ok(outcome)
}

/// A compiler that cannot find its own libraries refuses every program, right or wrong.
fn ensure_compiler_works(
    source: &Source,
    checks: Option<&Checks>,
    settings: &Settings,
) -> Result<()> {
    let Err(complaint) = with_gcc(&empty_like(source), &Workshop::new(settings.deadline)?, checks)?
    else {
        return Ok(());
    };
    let variable = compiler_of(source).variable;
    bail!(match complaint.lines().next() {
        Some(reason) => Wording::of(text!("broken-compiler", reason, variable)),
        None => Wording::of(text!("broken-compiler", reason = text!("no-reason"), variable)),
    })
}

pub(super) fn empty_like(source: &Source) -> Source {
    let mut empty = Source::of(source.language, "int main() { return 0; }");
    (empty.name, empty.home) = ("empty".to_owned(), source.home.clone());
    empty
}

/// For Apple's and Microsoft's compilers, which lack a header that every judge has.
pub(super) fn place_spare_header(workshop: &Workshop) -> Result<PathBuf> {
    let lines = USUAL_HEADERS.split(' ').map(|header| format!("#include <{header}>\n"));
    workshop.place(format!("{SPARE_HEADERS}/bits/stdc++.h"), &lines.collect::<String>())
}

/// What differs between this compiler and a judge's.
fn own_flags() -> Vec<&'static str> {
    // MinGW-w64 8 has a <filesystem> that does not compile, and bits/stdc++.h includes it.
    let skip = (cfg!(windows) && gcc_version() == Some(8)).then_some("-D_GLIBCXX_FILESYSTEM");
    SYSTEM_FLAGS.iter().copied().chain(["-idirafter", SPARE_HEADERS]).chain(skip).collect()
}

fn gcc_version() -> Option<u32> {
    diagnostics::gcc_version(tool::CPP.answer()?)
}

fn compiler_of(source: &Source) -> &'static Tool {
    if source.language == Language::C { &tool::C } else { &tool::CPP }
}

/// Whether the C++ compiler in use is a GCC that refuses some of what judges accept.
pub(super) fn is_outdated() -> bool {
    gcc_version().is_some_and(|major| major < LEAST_GCC)
}

/// Programs were written for several standards and libraries, and each refuses a few of the
/// others' programs. If none compiles, the first complaint is the one to show.
pub(super) fn with_gcc(
    source: &Source,
    workshop: &Workshop,
    checks: Option<&Checks>,
) -> Result<Outcome<Built>> {
    let (language, standards) = match source.language {
        Language::C => ("c", &["-std=gnu11"][..]),
        _ => ("c++", &CPP_STANDARDS[..]),
    };
    let compiler = &compiler_of(source).require(workshop, &["--version"])?.words;
    let file = workshop.place_narrowly(&source.name, &source.text)?;
    if source.language == Language::Cpp {
        place_spare_header(workshop)?;
    }
    let home = platform::narrow(&source.home);
    let extra_flags = checks.map(|it| it.prepare(workshop)).transpose()?.unwrap_or_default();
    let stand_ins = stand_ins::for_gcc(source, workshop)?;
    let compile = |standard: &str, headers: &[&str]| {
        let mut flags = vec!["-O2", "-DONLINE_JUDGE", "-DBOJ", standard, "-x", language];
        flags.extend(diagnostics::FLAGS);
        flags.extend(&extra_flags);
        flags.extend(own_flags());
        flags.extend(headers.iter().flat_map(|header| ["-include", header]));
        let files = [file.as_os_str(), "-iquote".as_ref(), home.as_os_str()];
        let args = flags.into_iter().map(OsString::from).chain(files.map(OsString::from));
        let last = stand_ins.iter().chain(&["-o", EXECUTABLE, "-lm"]).map(OsString::from);
        workshop.run(compiler, args.chain(last))
    };

    let mut first_complaint = None;
    for standard in standards {
        let mut headers = Vec::new();
        let outcome = loop {
            let outcome = compile(standard, &headers)?;
            let wanted = outcome.as_ref().err().map(|it| diagnostics::wanted_headers(it, source));
            let known = headers.len();
            for header in wanted.into_iter().flatten() {
                headers.extend((!headers.contains(&header)).then_some(header));
            }
            first_complaint = first_complaint.or(outcome.as_ref().err().cloned());
            if headers.len() == known {
                break outcome;
            }
        };
        let Ok(run) = outcome else { continue };
        let mut remarks = diagnostics::telling_warnings(&run.stderr, source);
        if !headers.is_empty() {
            let includes: Vec<String> =
                headers.iter().map(|it| format!("#include <{it}>")).collect();
            remarks.push(Remark::from(Warning::MissingHeader).about(includes.join(", ")));
        }
        if *standard != standards[0] && !is_outdated() {
            remarks.push(
                Remark::from(Warning::OtherStandard).about(standard.replace("-std=gnu", "C")),
            );
        }
        let includes = headers.iter().flat_map(|header| ["-include", header]);
        let dialect = includes.chain([*standard]).map(str::to_owned).collect();
        let launch = launch(workshop, ("ASAN_OPTIONS", "detect_leaks=0:print_legend=0"));
        return Ok(Ok(Built { launch, remarks, dialect, log: run.stderr }));
    }
    Ok(Err(first_complaint.unwrap_or_default()))
}

/// A build for speed of compiling, whose every complaint is kept.
pub(super) fn hasty_cpp(
    text: &str,
    home: &Path,
    dialect: &[String],
    workshop: &Workshop,
) -> Result<Outcome<Built>> {
    let compiler = &tool::CPP.require(workshop, &["--version"])?.words;
    let file = workshop.place("program.cpp", text)?;
    place_spare_header(workshop)?;
    let home = platform::narrow(home);
    let flags = ["-O0", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o", EXECUTABLE];
    let args = flags.into_iter().chain(own_flags()).map(OsStr::new).chain([
        file.as_os_str(),
        "-iquote".as_ref(),
        home.as_os_str(),
    ]);
    let outcome =
        workshop.run_within(HASTY_BOUNDS, compiler, args.chain(dialect.iter().map(OsStr::new)))?;
    Ok(outcome.map(|_| launch(workshop, ("LC_ALL", "C")).into()))
}

/// A build of `text`, in place of the source's, that reports what strays out of bounds.
pub(super) fn guarded(
    source: &Source,
    text: &str,
    dialect: &[String],
    is_sanitized: bool,
    workshop: &Workshop,
) -> Result<Outcome<Built>> {
    let compiler = &compiler_of(source).require(workshop, &["--version"])?.words;
    let file = workshop.place_narrowly(&source.name, text)?;
    place_spare_header(workshop)?;
    let language = if source.language == Language::C { "c" } else { "c++" };
    let mut flags = vec!["-w", "-DONLINE_JUDGE", "-DBOJ", "-o", EXECUTABLE, "-x", language];
    flags.extend(own_flags().into_iter().chain(dialect.iter().map(String::as_str)));
    let (guards, runtime) = checks::prepare_guards(is_sanitized, workshop)?;
    let last = [&runtime[..], stand_ins::for_gcc(source, workshop)?, &["-lm"]].concat();
    let home = platform::narrow(&source.home);
    let files = [file.as_os_str(), "-iquote".as_ref(), home.as_os_str()];
    let args = flags.into_iter().chain(guards).map(OsStr::new).chain(files);
    let outcome = workshop.run(compiler, args.chain(last.into_iter().map(OsStr::new)))?;
    Ok(outcome.map(|_| launch(workshop, ("ASAN_OPTIONS", checks::LENIENT_ASAN)).into()))
}

pub(super) fn rust(source: &Source, workshop: &Workshop) -> Result<Outcome<Built>> {
    let compiler = &tool::RUSTC.require(workshop, &["--version"])?.words;
    let file = workshop.place(&source.name, &source.text)?;
    let flags = ["-O", "--edition=2021", "--crate-name=program", "-Awarnings", "-o", EXECUTABLE];
    let outcome =
        workshop.run(compiler, flags.map(OsString::from).into_iter().chain([file.into()]))?;
    Ok(outcome.map(|_| launch(workshop, ("RUST_BACKTRACE", "0")).into()))
}

pub(super) fn launch(workshop: &Workshop, variable: (&'static str, &'static str)) -> Launch {
    let words = vec![workshop.path().join(EXECUTABLE).into()];
    Launch::Direct(Direct { words, worker: None, env: vec![variable] })
}

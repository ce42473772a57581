//! From a source file to a program, past whatever only stops a compiler.

use anyhow::Result;

use super::launch::Built;
use super::workshop::{Outcome, Workshop};
use super::{Build, Program, Python, Settings, diagnostics, java, msvc, native, python};
use crate::source::{Language, Mend, Source, imports, pasted};
use crate::{Remark, Report, Verdict, Warning};

/// Each cure that applies costs a build.
const MOST_CURES: usize = 4;

pub(super) fn with_cures(mut source: Source, settings: &Settings) -> Result<Build> {
    let mut remarks = Vec::new();
    if let Some(mend) = imports::without_strays(&source) {
        remarks.push(mend.remark);
        source = mend.source;
    }
    let mut refusal = None;
    loop {
        let complaint = match as_it_is(&source, settings)? {
            Ok(mut program) => {
                program.remarks.splice(..0, remarks);
                program.refusal = refusal;
                return Ok(Build::Ready(program));
            }
            Err(complaint) => complaint,
        };
        let Some(mend) = cure(&source, &complaint).filter(|_| remarks.len() < MOST_CURES) else {
            let is_outdated = source.language == Language::Cpp && native::is_outdated();
            remarks.extend(is_outdated.then(|| Warning::OldCompiler.into()));
            return Ok(Build::Refused(refused(complaint, remarks)));
        };
        // The judge may well have a header that this compiler lacks.
        if mend.remark.warning != Warning::StrayImport {
            refusal = refusal.or(Some(complaint));
        }
        remarks.push(mend.remark);
        source = mend.source;
    }
}

fn cure(source: &Source, complaint: &str) -> Option<Mend> {
    match diagnostics::absent_header(complaint) {
        Some(header) if header != GCC_ONLY_HEADER => imports::without_header(source, header),
        _ => pasted::with_plain_characters(source).or_else(|| pasted::with_standard_calls(source)),
    }
}

const GCC_ONLY_HEADER: &str = "bits/stdc++.h";

fn refused(complaint: String, mut remarks: Vec<Remark>) -> Report {
    let lacks_header = diagnostics::absent_header(&complaint) == Some(GCC_ONLY_HEADER);
    remarks.extend(lacks_header.then(|| Warning::GccOnlyHeader.into()));
    remarks.extend(msvc::is_author_of(&complaint).then(|| Warning::VisualStudioBuild.into()));
    let mut report =
        Report { compiler_output: Some(complaint), ..Report::new(Verdict::CompileError) };
    report.add(remarks);
    report
}

pub(super) fn as_it_is(source: &Source, settings: &Settings) -> Result<Outcome<Program>> {
    let workshop = Workshop::new(settings.deadline)?;
    let outcome = match source.language {
        Language::Cpp | Language::C => native::c_family(source, &workshop, settings)?,
        Language::Rust => native::rust(source, &workshop)?,
        Language::Python if settings.python == Python::PyPy => {
            python::on_pypy(source, &workshop)?.map(Built::from)
        }
        Language::Python => python::on_cpython(source, &workshop)?.map(Built::from),
        Language::Java => {
            let memory_mb = settings.memory_mb(Some(Language::Java), false);
            java::build(source, &workshop, memory_mb)?.map(Built::from)
        }
    };
    Ok(outcome.map(|built| Program::new(built, Some(source.clone()), settings, workshop)))
}

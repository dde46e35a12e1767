//! Saves one frame for `-o`, and compares it for `--expect`.

use super::arguments::call_with_update;
use super::output::{self, FileType};
use super::{Arguments, Failure, Flag};
use crate::files::Printable;
use crate::snapshot::{self, Difference, Entry, Intent, Report, Snapshot, Verdict};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Fails if the flags don't go together, or name a file that mustn't be overwritten.
pub fn check_call(arguments: &Arguments, inputs: &mut Vec<PathBuf>) -> Result<(), Failure> {
    let stray = [Flag::Update, Flag::Report].into_iter().find(|&flag| arguments.has(flag));
    if let (Some(flag), None) = (stray, &arguments.expect) {
        return Err(Failure::WrongCall(format!("--{} goes with --expect", flag.described().0)));
    }
    if arguments.expect.is_some() && arguments.intent()? == Intent::Update {
        output::check_not_inputs(arguments.expect.as_deref(), inputs)?;
    }
    inputs.extend(arguments.expect.clone());
    let Arguments { output, diff, report, .. } = arguments;
    for (path, kind) in [(output, FileType::Png), (diff, FileType::Png), (report, FileType::Report)]
    {
        if let Some(path) = path {
            output::check(path, kind, inputs)?;
            inputs.push(path.clone());
        }
    }
    Ok(())
}

/// `cause` explains a mismatch if the golden doesn't.
pub fn deliver(
    frame: &Snapshot,
    cause: Option<&str>,
    arguments: &Arguments,
    inputs: &[PathBuf],
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if let Some(path) = &arguments.output {
        frame.save(path).map_err(Failure::failed)?;
    }
    let Some(golden) = &arguments.expect else { return Ok(()) };
    let or_beside =
        |path: &Option<_>, ending| path.clone().unwrap_or(golden.with_extension(ending));
    let (diff, page) =
        (or_beside(&arguments.diff, "diff.png"), or_beside(&arguments.report, "diff.html"));
    let mut report = Report { entries: Vec::new(), accept: call_with_update() };
    let name = Printable(golden);
    let mut mismatch = match snapshot::check(frame, golden, arguments.intent()?) {
        Verdict::Differs(mismatch) => mismatch,
        Verdict::Unusable(error) => return Err(Failure::failed(error)),
        Verdict::Missing(error) => {
            return Err(Failure::Failed(format!(
                "{error}; to make it, add --update or use -o {name}"
            )));
        }
        passed => {
            Difference::remove_picture(&diff);
            report.save(&page).map_err(Failure::failed)?;
            if let Verdict::Written = passed {
                writeln!(out, "wrote {name}")?;
            }
            return Ok(());
        }
    };
    mismatch.cause = mismatch.cause.or(cause.map(Into::into));
    // The exit status must still show the failure if standard output has been closed.
    let _ = writeln!(out, "{}", mismatch.difference).and_then(|()| out.flush());
    if arguments.diff.is_none() {
        output::check(&diff, FileType::Png, inputs)?;
    }
    mismatch.difference.picture.save(&diff).map_err(Failure::failed)?;
    report.entries.push(Entry::mismatch(&mismatch, frame));
    let shown = |path: &Path| Printable(path).to_string();
    let page = report.save(&page).map_or_else(|error| error.to_string(), |()| shown(&page));
    Err(Failure::Failed(format!(
        "{name}: the frame differs{}\nExpected, difference and actual: {}\nTo look closer: {page}\n\
         To accept it, add --update",
        mismatch.cause.map(|cause| format!("; {cause}")).unwrap_or_default(),
        shown(&diff),
    )))
}

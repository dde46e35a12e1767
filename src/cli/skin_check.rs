use super::skin::load_folder;
use super::{Arguments, Command, Failure};
use crate::files::Printable;
use crate::skin::{FileStatus, Skin, SkinReport, Slot, Variant};
use crate::view::art_notes;
use std::io::{self, Write};

pub const COMMAND: Command = Command {
    name: "skin check",
    operand: Some("DIR"),
    flags: &[],
    summary: "Prints how each file is read, and exits 1 if one is wrong or none is used",
    example: "stairs skin check my-skin",
    run,
};

const SLOTS_A_LINE: usize = 10;

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (skin, report) = load_folder(&arguments.operand)?;
    let printed = print(&skin, &report, out);
    let faults = report.findings.iter().filter(|finding| finding.fails_check());
    let mut files: Vec<_> = faults.map(|finding| finding.file.as_str()).collect();
    files.dedup();
    let fault = match &files[..] {
        [] if skin.changes_nothing() => {
            "it changes nothing; name a file for one of the slots".into()
        }
        [] => return Ok(printed?),
        files => format!("unusable or in doubt: {}", files.join(", ")),
    };
    out.flush().ok();
    Err(Failure::Failed(format!("{}: {fault}", Printable(&arguments.operand))))
}

fn print(skin: &Skin, report: &SkinReport, out: &mut dyn Write) -> io::Result<()> {
    let with = |status| {
        let findings = report.findings.iter().filter(|finding| finding.status == status);
        Vec::from_iter(findings.map(ToString::to_string))
    };
    let is_filled = |slot| Variant::all_of(slot).any(|it| !skin.files_of(slot, it).is_empty());
    let left = Slot::ALL.iter().filter(|&&slot| !is_filled(slot)).map(|slot| slot.name());
    let left = Vec::from_iter(left).chunks(SLOTS_A_LINE).map(|line| line.join(" ")).collect();
    let sections = [
        ("Problems", report.problems().into_iter().map(ToString::to_string).collect()),
        ("Notes", [with(FileStatus::Noted), art_notes(skin)].concat()),
        ("Used", with(FileStatus::Used)),
        ("Ignored", with(FileStatus::Shadowed)),
        ("Slots that it doesn't fill (`stairs skin preview` shows each)", left),
    ];
    let sections = sections.iter().filter(|(_, lines): &&(_, Vec<_>)| !lines.is_empty());
    let sections = sections.map(|(heading, lines)| format!("{heading}:\n{}\n", lines.join("\n")));
    write!(out, "{}", Vec::from_iter(sections).join("\n"))
}

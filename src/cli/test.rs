use super::arguments::call_with_update;
use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag, skin};
use crate::files::Printable;
use crate::snapshot::{Intent, Report, counted};
use crate::suite::{self, Listing, NewFrames, Renderer, TestResult};
use std::io::Write;

pub const COMMAND: Command = Command {
    name: "test",
    operand: Some("DIR"),
    flags: &[
        Flag::Update,
        Flag::Every,
        Flag::Tick,
        Flag::Report,
        Flag::Skin,
        Flag::Scale,
        Flag::Size,
    ],
    summary: "Compares each DIR/NAME.replay with its goldens, DIR/NAME/TICK.png",
    example: "stairs test goldens --update --every 100\n  stairs test goldens",
    run,
};

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (size, update) = (arguments.frame_size()?, new_frames(&arguments)?);
    let (skin, inputs) = skin::load(arguments.skin.as_deref())?;
    let (dir, skin_dir) = (&arguments.operand, arguments.skin.as_deref());
    let listing = Listing::of(dir, skin_dir).map_err(Failure::failed)?;
    if listing.cases.is_empty() && listing.errors.is_empty() {
        let dir = Printable(dir);
        return Err(Failure::Failed(format!("{dir}: nothing to test; put a .replay file in it")));
    }
    if update.is_some() {
        let goldens = listing.cases.iter().flat_map(|case| &case.goldens);
        output::check_not_inputs(goldens.map(|(_, path)| &**path), &inputs)?;
    }
    if let Some(page) = &arguments.report {
        output::check(page, FileType::Report, &inputs)?;
    }
    if let Some(path) = &arguments.junit {
        output::check(path, FileType::Junit, &inputs)?;
    }
    let pictures = skin.files().len();
    let mut renderer = Renderer::new(skin, size);
    let outcomes = suite::run(listing, &mut renderer, update.as_ref());
    skin::check_built_in()?;

    let mut report = Report { entries: Vec::new(), accept: call_with_update() };
    let (mut text, mut passed, mut written) = (String::new(), 0, 0);
    for outcome in outcomes {
        match outcome {
            TestResult::Passed => passed += 1,
            TestResult::Written(path) => {
                text += &format!("wrote {}\n", Printable(&path));
                written += 1;
            }
            TestResult::Failed { line, entry } => {
                text += &format!("FAILED {line}\n");
                report.entries.push(entry);
            }
        }
    }
    if !renderer.unshown.is_empty() {
        let (count, names) = (renderer.unshown.len(), Vec::from_iter(renderer.unshown).join(", "));
        let (pictures, names) = (counted(pictures, "picture"), Printable(names.as_ref()));
        text += &format!("No frame showed {count} of the skin's {pictures}: {names}\n");
    }
    let failed = report.entries.len();
    let written = if update.is_some() { format!("{written} written, ") } else { String::new() };
    let printed = writeln!(out, "{text}{passed} passed, {written}{failed} failed");

    let beside = if dir.is_dir() { dir.join("report.html") } else { dir.with_extension("html") };
    let (page, accept) = (arguments.report.unwrap_or(beside), report.accept.clone());
    let saved = report.save(&page);
    if failed == 0 {
        return saved.map_err(Failure::failed).and(printed.map_err(Failure::from));
    }
    let mut message = match saved {
        Ok(()) => format!("{}; see {}", counted(failed, "failure"), Printable(&page)),
        Err(error) => {
            format!("{}, and no report: {error}; try --report", counted(failed, "failure"))
        }
    };
    if update.is_none() {
        message += &format!("\nTo accept changed frames: {accept}");
    }
    Err(Failure::Failed(message))
}

/// `None` without `--update`.
fn new_frames(arguments: &Arguments) -> Result<Option<NewFrames>, Failure> {
    arguments.not_both(Flag::Every, Flag::Tick)?;
    let new = arguments.every.map_or(NewFrames::At(arguments.ticks.clone()), NewFrames::Every);
    match arguments.intent()? {
        Intent::Update => Ok(Some(new)),
        Intent::Compare if arguments.has(Flag::Every) || arguments.has(Flag::Tick) => {
            Err(Failure::wrong_call("--every and --tick add goldens, so they go with --update"))
        }
        Intent::Compare => Ok(None),
    }
}

use super::arguments::call_with_update;
use super::output::{self, FileType};
use super::{Arguments, Command, Failure, Flag, skin};
use crate::files::{self, FileError, Printable};
use crate::skin::Skin;
use crate::snapshot::{Intent, Report, counted};
use crate::store::Store;
use crate::suite::settings::{self, SkinSetting, TestSettings};
use crate::suite::{PlanError, Renderer, Suite, TestOutcome, TestResult, Update, junit};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "test",
    operand: Some("PATH..."),
    flags: &[
        Flag::Update,
        Flag::Every,
        Flag::Tick,
        Flag::Report,
        Flag::Junit,
        Flag::Skin,
        Flag::Scale,
        Flag::Size,
    ],
    summary: "Compares each replay, script or tower with its goldens, NAME/TICK.png",
    example: "stairs test goldens --update --every 100\n  stairs test goldens\n  \
              stairs test goldens/climb/200.png --update",
    run,
};

type Renderers<'a> = BTreeMap<&'a SkinSetting, Renderer>;

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (update, flags) = (update(&arguments)?, flags(&arguments)?);
    if let Some(path) = &arguments.junit {
        output::check(path, FileType::Junit, arguments.report.as_slice())?;
        // If this run can't start, a build server mustn't find the last one's results.
        if files::has_contents(path) {
            files::write_whole(path, &[]).map_err(Failure::failed)?;
        }
    }
    let suite = Suite::new(&arguments.operands, flags, arguments.intent()?)?;
    let (mut renderers, inputs) = load_skins(&suite)?;
    if update.is_some() {
        let goldens = suite.cases.values().flat_map(|case| &case.goldens);
        output::check_not_inputs(goldens.map(|(_, path)| &**path), &inputs)?;
    }
    if let Some(page) = &arguments.report {
        output::check(page, FileType::Report, &inputs)?;
    }
    let (mut results, mut notes) = suite.run(&mut renderers, update.as_ref());
    skin::check_built_in()?;
    if update.is_some() {
        match suite.record(results.iter().map(|result| &*result.path)) {
            Ok(files) => notes.extend(files.iter().map(|it| format!("wrote {}", Printable(it)))),
            Err(error) => results.push(error.into()),
        }
    }
    let is_whole = !matches!(update, Some(Update::Only(_)));
    if is_whole && suite.cases.values().all(|case| case.only.is_none()) {
        notes.extend(renderers.values().filter_map(unshown));
    }
    let printed = out.write_all(summary(&results, &notes, update.is_some()).as_bytes());
    // What follows goes to standard error, and should come last in a terminal.
    let printed = printed.and_then(|()| out.flush());
    if let Some(path) = &arguments.junit {
        let written = files::create_parents(path)
            .and_then(|()| files::write_whole(path, junit::xml(&results).as_bytes()));
        written.map_err(Failure::failed)?;
    }
    for page in suite.old_reports.iter().filter(|_| is_whole) {
        Report::default().save(page).map_err(Failure::failed)?;
    }
    report(results, &suite, arguments.report).and(printed.map_err(Failure::from))
}

impl From<PlanError> for Failure {
    fn from(refusal: PlanError) -> Self {
        match refusal {
            PlanError::Unusable(error) => Self::failed(error),
            PlanError::Flags(cause) => Self::WrongCall(cause),
        }
    }
}

/// What `--skin`, `--scale` and `--size` ask for.
pub fn flags(arguments: &Arguments) -> Result<TestSettings, Failure> {
    let has_size = arguments.has(Flag::Scale) || arguments.has(Flag::Size);
    let skin = arguments.skin.as_ref().map(|skin| SkinSetting::new(skin, "".as_ref()));
    Ok(TestSettings { skin, size: has_size.then_some(arguments.frame_size()?) })
}

/// A skin, and the files that it is made from.
pub fn load(choice: &SkinSetting) -> Result<(Skin, Vec<PathBuf>), Failure> {
    match choice {
        SkinSetting::BuiltIn => skin::load(None),
        SkinSetting::Folder(dir) => skin::load(Some(dir)),
        SkinSetting::Named(name) => skin::load_found(Store::in_usual_place().named_skin(name)),
    }
}

/// `None` if goldens are only to be compared.
fn update(arguments: &Arguments) -> Result<Option<Update>, Failure> {
    arguments.not_both(Flag::Every, Flag::Tick)?;
    let update = match arguments.every {
        Some(interval) => Update::Every(interval),
        None if arguments.has(Flag::Tick) => Update::Only(arguments.ticks.clone()),
        None => Update::All,
    };
    match (arguments.intent()?, update) {
        (Intent::Update, update) => Ok(Some(update)),
        (Intent::Compare, Update::All) => Ok(None),
        _ => Err(Failure::wrong_call("--every and --tick add goldens, so they go with --update")),
    }
}

/// A renderer for each of the suite's skins, and the files that those are made from.
fn load_skins(suite: &Suite) -> Result<(Renderers<'_>, Vec<PathBuf>), Failure> {
    let (mut renderers, mut inputs) = (Renderers::new(), Vec::new());
    for choice in suite.cases.values().map(|case| case.settings.skin()) {
        if !renderers.contains_key(choice) {
            let (skin, files) = load(choice)?;
            renderers.insert(choice, Renderer::new(skin));
            inputs.extend(files);
        }
    }
    Ok((renderers, inputs))
}

fn unshown(renderer: &Renderer) -> Option<String> {
    let names = Vec::from_iter(renderer.unshown.iter().cloned());
    let (count, pictures) = (names.len(), counted(renderer.skin().files().len(), "picture"));
    let names = Printable(names.join(", ").as_ref()).to_string();
    (count > 0).then(|| format!("No frame showed {count} of the skin's {pictures}: {names}"))
}

fn summary(results: &[TestResult], notes: &[String], is_update: bool) -> String {
    let (mut text, mut passed, mut written, mut failed) = (String::new(), 0, 0, 0);
    for TestResult { path, outcome } in results {
        match outcome {
            TestOutcome::Passed => passed += 1,
            TestOutcome::Written => {
                text += &format!("wrote {}\n", Printable(path));
                written += 1;
            }
            TestOutcome::Failed(failure) => {
                text += &format!("FAILED {}\n", failure.line);
                failed += 1;
            }
        }
    }
    text.extend(notes.iter().flat_map(|note| [note, "\n"]));
    let written = if is_update { format!("{written} written, ") } else { String::new() };
    text + &format!("{passed} passed, {written}{failed} failed\n")
}

/// Writes the page of failures, and fails if there are any.
fn report(results: Vec<TestResult>, suite: &Suite, page: Option<PathBuf>) -> Result<(), Failure> {
    let (mut report, mut first) =
        (Report { entries: Vec::new(), accept: call_with_update() }, None);
    for result in results {
        if let TestOutcome::Failed(failure) = result.outcome {
            report.entries.push(failure.entry);
            first = first.or(failure.accept);
        }
    }
    let (failures, accept) = (counted(report.entries.len(), "failure"), report.accept.clone());
    if report.entries.is_empty() {
        return page.map_or(Ok(()), |page| report.save(&page)).map_err(Failure::failed);
    }
    let page = page.or(suite.report.clone()).unwrap_or_default();
    let no_report = |error: FileError| format!("{failures}, and no report: {error}; try --report");
    let saved = report.save(&page).map(|()| format!("{failures}; see {}", Printable(&page)));
    let mut message = saved.unwrap_or_else(no_report);
    if let Some(one) = first {
        if suite.cases.values().any(|case| suite.may_lack_a_skin(case)) {
            message += &format!(
                "\nNo {} says how these goldens were drawn. If it was with --skin, --scale or --size, \
                 give the same before you accept anything.",
                settings::FILE
            );
        }
        message += &format!("\nTo accept one frame: {one}\nTo accept every change: {accept}");
    }
    Err(Failure::Failed(message))
}

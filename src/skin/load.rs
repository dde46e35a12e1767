//! Loads one slot: decodes its files, finds their frames and builds its [`Art`].

use std::io::{BufRead, Seek};
use std::rc::Rc;
use std::sync::Arc;

use super::art::{Art, SourceFrame};
use super::choose::{Candidate, choose};
use super::decode::{PixelBudget, decode};
use super::error::ArtError;
use super::layout::{self, SheetLayout};
use super::limits::MAX_FRAMES;
use super::name::{DrawnFacing, FileName};
use super::report::{FileStatus, Finding};

/// Where a file's bytes come from.
pub trait FileSource {
    fn open(&self) -> Result<impl BufRead + Seek, ArtError>;
}

#[derive(Default)]
pub struct LoadedSlot {
    /// `None` if the slot has no files, or if any of the chosen ones is unusable.
    pub art: Option<Arc<Art>>,
    pub findings: Vec<Finding>,
}

pub fn load_slot(candidates: &[Candidate<impl FileSource>]) -> LoadedSlot {
    let (chosen, shadowed) = choose(candidates);
    let Some(first) = chosen.first() else { return LoadedSlot::default() };

    let (mut frames, mut budget) = (Vec::new(), PixelBudget::full());
    let mut findings = Vec::new();
    for candidate in &chosen {
        let finding = load_file(candidate, &mut frames, &mut budget);
        findings.push(finding.unwrap_or_else(|error| Finding::unusable(&candidate.file, &error)));
    }

    let is_unusable = |finding: &Finding| finding.status == FileStatus::Unusable;
    let mut art = None;
    if !findings.iter().any(is_unusable) {
        match Art::new(first.name.slot, &frames, chosen.iter().map(|it| it.file.clone()).collect())
        {
            Ok(new) => art = Some(Arc::new(new)),
            Err(error) => findings[0] = Finding::unusable(&first.file, &error),
        }
    }
    if let Some(broken) = findings.iter().position(is_unusable) {
        let others = findings.iter_mut().zip(&chosen).filter(|(finding, _)| !is_unusable(finding));
        for (finding, candidate) in others {
            *finding = candidate.shadowed_by(&chosen[broken].file, "is unusable");
        }
    }
    findings.extend(shadowed);
    LoadedSlot { art, findings }
}

/// Adds a file's frames to `frames`.
fn load_file(
    Candidate { file, name, source }: &Candidate<impl FileSource>,
    frames: &mut Vec<SourceFrame>,
    budget: &mut PixelBudget,
) -> Result<Finding, ArtError> {
    if frames.len() >= MAX_FRAMES {
        return Err(ArtError::TooManyFrames);
    }
    let images = decode(source.open()?, budget)?;
    let layout = match images.as_slice() {
        [sheet] => layout::of_sheet(sheet, *name)?,
        animation => SheetLayout::whole(&animation[0]),
    };
    let count = images.len() * layout.frames.len();
    if frames.len() + count > MAX_FRAMES {
        return Err(ArtError::TooManyFrames);
    }
    let facing = name.facing.unwrap_or(DrawnFacing::Right);
    for image in images.into_iter().map(Rc::new) {
        let frame = |&area| SourceFrame { image: Rc::clone(&image), area, facing };
        frames.extend(layout.frames.iter().map(frame));
    }
    Ok(describe(file, *name, count, &layout))
}

fn describe(file: &str, name: FileName, count: usize, layout: &SheetLayout) -> Finding {
    let plural = if count == 1 { "" } else { "s" };
    let summary =
        format!("{}{}, {count} frame{plural} of {}", name.slot.name(), name.variant, layout.cell);
    match &layout.doubt {
        None => Finding::new(file, FileStatus::Used, summary),
        Some(doubt) => Finding::new(
            file,
            FileStatus::InDoubt,
            format!("{summary}, in doubt: {}", doubt.cause()),
        )
        .with_remedy(doubt.remedy(name)),
    }
}

//! The files of one slot to its art.

use std::io::{BufRead, Seek};
use std::rc::Rc;
use std::sync::Arc;

use super::art::{Art, Frame};
use super::choose::{Candidate, choose};
use super::decode::{Allowance, MAX_FRAMES, decode};
use super::fault::Fault;
use super::layout::{self, Layout};
use super::name::{Facing, Name};
use super::report::{FileStatus, Finding};

/// Where a file's bytes come from.
pub trait Source {
    fn open(&self) -> Result<impl BufRead + Seek, Fault>;
}

#[derive(Default)]
pub struct Reading {
    /// `None` without files, or if any that was chosen is unusable.
    pub art: Option<Arc<Art>>,
    pub findings: Vec<Finding>,
}

pub fn read_slot(candidates: &[Candidate<impl Source>]) -> Reading {
    let (chosen, shadowed) = choose(candidates);
    let Some(first) = chosen.first() else { return Reading::default() };

    let (mut frames, mut allowance) = (Vec::new(), Allowance::full());
    let mut findings = Vec::new();
    for candidate in &chosen {
        let finding = read_file(candidate, &mut frames, &mut allowance);
        findings.push(finding.unwrap_or_else(|fault| Finding::unusable(&candidate.file, &fault)));
    }

    let is_unusable = |finding: &Finding| finding.status == FileStatus::Unusable;
    let mut art = None;
    if !findings.iter().any(is_unusable) {
        match Art::new(first.name.slot, &frames) {
            Ok(new) => art = Some(Arc::new(new)),
            Err(fault) => findings[0] = Finding::unusable(&first.file, &fault),
        }
    }
    if let Some(broken) = findings.iter().position(is_unusable) {
        let others = findings.iter_mut().zip(&chosen).filter(|(finding, _)| !is_unusable(finding));
        for (finding, candidate) in others {
            *finding = candidate.passed_over(&chosen[broken].file, "is unusable");
        }
    }
    findings.extend(shadowed);
    Reading { art, findings }
}

/// Adds a file's frames to `frames`.
fn read_file(
    Candidate { file, name, source }: &Candidate<impl Source>,
    frames: &mut Vec<Frame>,
    allowance: &mut Allowance,
) -> Result<Finding, Fault> {
    if frames.len() >= MAX_FRAMES {
        return Err(Fault::TooManyFrames);
    }
    let pictures = decode(source.open()?, allowance)?;
    let layout = match pictures.as_slice() {
        [sheet] => layout::of_sheet(sheet, *name)?,
        animation => Layout::whole(&animation[0]),
    };
    let count = pictures.len() * layout.frames.len();
    if frames.len() + count > MAX_FRAMES {
        return Err(Fault::TooManyFrames);
    }
    let facing = name.facing.unwrap_or(Facing::Right);
    for picture in pictures.into_iter().map(Rc::new) {
        let frame = |&area| Frame { picture: Rc::clone(&picture), area, facing };
        frames.extend(layout.frames.iter().map(frame));
    }
    Ok(describe(file, *name, count, &layout))
}

fn describe(file: &str, name: Name, count: usize, layout: &Layout) -> Finding {
    let plural = if count == 1 { "" } else { "s" };
    let summary = format!("{}, {count} frame{plural} of {}", name.slot.name(), layout.cell);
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

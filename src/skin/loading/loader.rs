//! Loads pictures: decodes their files, finds their frames and builds their [`Art`].

use super::decode::{PixelBudget, decode, first_image};
use super::progress::OnProgress;
use super::{color_space, one_frame};
use crate::gfx::Rect;
use crate::parallel;
use crate::skin::art::Art;
use crate::skin::cutting::{Pick, SheetLayout, SourceFrame, TileSheet, color_key, layout};
use crate::skin::error::ArtError;
use crate::skin::limits::{MAX_BACKDROP_FRAMES, MAX_FRAMES};
use crate::skin::names::{Candidate, Dimensions, DrawnFacing, FileName, choose};
use crate::skin::report::{FileStatus, Finding};
use crate::skin::{Fit, Slot};
use image::RgbaImage;
use image::imageops::{self, FilterType};
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

/// Limited, as each thread may hold a decoded image of 256 MB.
const MAX_THREADS: usize = 8;

#[derive(Debug, Default)]
pub struct LoadedPicture {
    /// `None` if the picture has no files, or if any of the chosen ones is unusable.
    pub art: Option<Arc<Art>>,
    pub findings: Vec<Finding>,
}

/// Loads each picture from its candidates, on every core. Pictures that start with the same file
/// go to the same thread, so that an atlas is decoded once.
pub fn load_all(pictures: &[&[Candidate]], progress: OnProgress) -> Vec<LoadedPicture> {
    let mut jobs = BTreeMap::<_, Vec<_>>::new();
    for (index, candidates) in pictures.iter().enumerate() {
        jobs.entry(choose(candidates).0.first().map(|first| &first.file)).or_default().push(index);
    }
    let (total, done) = (jobs.len(), Mutex::new(0));
    let load = |job: Vec<usize>| {
        let mut loader = Loader::default();
        let loaded = Vec::from_iter(job.into_iter().map(|at| (at, loader.load(pictures[at]))));
        // Under the lock, so that the counts come in order and the last one is last.
        if let Ok(mut done) = done.lock() {
            *done += 1;
            progress(*done, total);
        }
        loaded
    };
    let loaded =
        parallel::map_on(total.min(MAX_THREADS), |send| jobs.into_values().for_each(send), load);
    let mut in_order = Vec::from_iter(pictures.iter().map(|_| LoadedPicture::default()));
    loaded.into_iter().flatten().for_each(|(at, slot)| in_order[at] = slot);
    in_order
}

#[derive(Default)]
pub struct Loader {
    /// The atlas that was decoded last.
    atlas: Option<(String, Result<RgbaImage, ArtError>)>,
    /// The sheet that was picked from last.
    tiles: Option<(String, Result<TileSheet, ArtError>)>,
}

/// One picture's frames, as they are gathered from its files.
struct Gathered {
    frames: Vec<SourceFrame>,
    budget: PixelBudget,
    /// The highest density among the files, such as the 2 of `@2x`. The others are enlarged to it.
    density: u32,
    has_several_files: bool,
}

impl Loader {
    /// A file that makes a decoder panic is reported as unusable, like any other bad file.
    pub fn load(&mut self, candidates: &[Candidate]) -> LoadedPicture {
        let (chosen, shadowed) = choose(candidates);
        // A panic can't leave a sheet half written, as each is kept only once it is decoded.
        let mut loaded = catch_unwind(AssertUnwindSafe(|| self.load_chosen(&chosen)))
            .unwrap_or_else(|_| {
                let findings = chosen.iter().map(|it| it.unusable(&ArtError::Panicked)).collect();
                LoadedPicture { art: None, findings }
            });
        for Candidate { file, source, .. } in chosen.iter().filter(|_| loaded.art.is_some()) {
            let fault = source.embedded.is_none().then(|| color_space::fault(source)).flatten();
            let note = |fault| Finding::new(file, FileStatus::Noted, format!("note: {fault}"));
            loaded.findings.extend(
                fault.map(|it| note(it).with_remedy("convert it to sRGB, and export it again")),
            );
        }
        loaded.findings.extend(shadowed);
        loaded
    }

    fn load_chosen(&mut self, chosen: &[&Candidate]) -> LoadedPicture {
        let Some(first) = chosen.first() else { return LoadedPicture::default() };
        let mut gathered = Gathered {
            frames: Vec::new(),
            budget: PixelBudget::full(),
            density: chosen.iter().filter_map(|it| it.name.density).max().unwrap_or(1),
            has_several_files: chosen.len() > 1,
        };
        let mut findings = Vec::new();
        for candidate in chosen {
            let finding = self.load_file(candidate, &mut gathered);
            findings.push(finding.unwrap_or_else(|error| candidate.unusable(&error)));
        }

        let is_unusable = |finding: &Finding| finding.status == FileStatus::Unusable;
        let mut art = None;
        if !findings.iter().any(is_unusable) {
            let files = chosen.iter().map(|it| it.file.clone()).collect();
            match Art::new(first.name.slot, &gathered.frames, gathered.density, files) {
                Ok(new) => art = Some(Arc::new(new)),
                Err(error) => findings[0] = first.unusable(&error),
            }
        }
        if let Some(broken) = findings.iter().position(is_unusable) {
            let others =
                findings.iter_mut().zip(chosen).filter(|(finding, _)| !is_unusable(finding));
            for (finding, candidate) in others {
                *finding = candidate.shadowed_by(&chosen[broken].file, "is unusable");
            }
        }
        LoadedPicture { art, findings }
    }

    /// A file's images, each with its time in milliseconds if it has one.
    fn images(
        &mut self,
        Candidate { file, cut, source, .. }: &Candidate,
        budget: &mut PixelBudget,
    ) -> Result<Vec<(RgbaImage, Option<u32>)>, ArtError> {
        let Some(cut) = cut else { return decode(source.open()?, budget) };
        self.atlas.take_if(|(decoded, _)| decoded != file);
        let (_, sheet) = self.atlas.get_or_insert_with(|| {
            let mut sheet = first_image(source);
            sheet.iter_mut().for_each(color_key::clear_magenta);
            (file.clone(), sheet)
        });
        let images = cut.unpack(sheet.as_ref().map_err(Clone::clone)?, budget)?;
        Ok(images.into_iter().zip(cut.frames.iter().map(|frame| frame.milliseconds)).collect())
    }

    fn tiles(
        &mut self,
        Candidate { file, source, .. }: &Candidate,
    ) -> Result<&mut TileSheet, ArtError> {
        self.tiles.take_if(|(decoded, _)| decoded != file);
        let read = || (file.clone(), first_image(source).map(|image| TileSheet::new(file, image)));
        self.tiles.get_or_insert_with(read).1.as_mut().map_err(|error| error.clone())
    }

    /// Adds a file's frames to those that have been gathered.
    fn load_file(
        &mut self,
        candidate: &Candidate,
        gathered: &mut Gathered,
    ) -> Result<Finding, ArtError> {
        // A lone number, as in a browser's `angel (1).png`, isn't a frame number.
        let number = candidate.name.number.filter(|_| gathered.has_several_files);
        let name = FileName { number, ..candidate.name };
        let max_frames = max_frames(name.slot);
        if gathered.frames.len() >= max_frames {
            return Err(ArtError::TooManyFrames(max_frames));
        }
        let (mut images, mut notes, doubt) = match &candidate.pick {
            Some(pick) => {
                let picked = self.tiles(candidate)?.take(pick, name, &mut gathered.budget)?;
                let frames = picked.frames.into_iter().map(|frame| (frame, None));
                (frames.collect(), format!(", {}", picked.taken), picked.doubt)
            }
            None => (self.images(candidate, &mut gathered.budget)?, String::new(), None),
        };
        let is_cut_out = candidate.pick.is_some() && self.tiles(candidate)?.is_cut_out;
        let to_clear = images.iter_mut().map(|it| &mut it.0).filter(|_| !is_cut_out);
        let cleared = color_key::clear_background(to_clear, name.slot.fit());
        let wants_cutting =
            name.hint.is_some() || name.row.is_some() || name.slot.fit() == Fit::Glyphs;
        let sheet_layout = match &images[..] {
            _ if matches!(candidate.pick, Some(Pick::Cells(_))) => None,
            _ if !wants_cutting
                && candidate.is_whole_file()
                && one_frame::is_declared(&candidate.source) =>
            {
                None
            }
            [(sheet, _)] if candidate.is_whole_file() || wants_cutting => {
                Some(layout::of_sheet(sheet, name)?)
            }
            _ => None,
        };
        let count = sheet_layout.as_ref().map_or(images.len(), |layout| layout.frames.len());
        if gathered.frames.len() + count > max_frames {
            return Err(ArtError::TooManyFrames(max_frames));
        }
        let wholes =
            || images.iter().map(|(image, _)| SheetLayout::whole(image).frames[0]).collect();
        let mut layout = sheet_layout.unwrap_or_else(|| SheetLayout::of_frames(wholes()));
        layout.doubt = layout.doubt.or(doubt);
        if candidate.pick.is_some() && name.slot.fit() == Fit::Glyphs && count < layout::PRINTABLE {
            let Dimensions(width, height) = layout.cell;
            return Err(ArtError::NotAFont { sheet: Dimensions(width * count as u32, height) });
        }

        let times = (gathered.density, name.density.unwrap_or(1));
        let (facing, is_sheet) = (name.facing.unwrap_or(DrawnFacing::Right), images.len() == 1);
        let first = gathered.frames.len();
        for (index, (image, milliseconds)) in images.into_iter().enumerate() {
            let own = milliseconds.filter(|_| !is_sheet).map(|time| time as f32);
            let milliseconds = name.frames_per_second.map(|rate| 1000.0 / rate as f32).or(own);
            let image = Rc::new(image);
            for &area in if is_sheet { &layout.frames[..] } else { &layout.frames[index..=index] } {
                let frame = SourceFrame { image: Rc::clone(&image), area, facing, milliseconds };
                gathered.frames.push(enlarged(frame, times, &mut gathered.budget)?);
            }
        }
        let total: Option<f32> =
            gathered.frames[first..].iter().map(|frame| frame.milliseconds).sum();
        notes.extend(total.filter(|_| count > 1).map(|total| format!(", in {total:.0} ms")));
        notes.extend(
            cleared.map(|color| format!(", without its background of #{:06x}", color.rgb())),
        );
        Ok(candidate.describe(name, &layout, &notes))
    }
}

fn max_frames(slot: Slot) -> usize {
    if matches!(slot.fit(), Fit::Cover | Fit::Layer) { MAX_BACKDROP_FRAMES } else { MAX_FRAMES }
}

/// Scales a frame by `times.0 / times.1`.
fn enlarged(
    frame: SourceFrame,
    times: (u32, u32),
    budget: &mut PixelBudget,
) -> Result<SourceFrame, ArtError> {
    if times.0 == times.1 {
        return Ok(frame);
    }
    let [x, y, width, height] =
        [frame.area.x, frame.area.y, frame.area.width, frame.area.height].map(|it| it as u32);
    let size = (width * times.0 / times.1, height * times.0 / times.1);
    budget.spend(size)?;
    let cell = imageops::crop_imm(&*frame.image, x, y, width, height).to_image();
    let image = Rc::new(imageops::resize(&cell, size.0, size.1, FilterType::Nearest));
    Ok(SourceFrame { image, area: Rect::new(0, 0, size.0 as i32, size.1 as i32), ..frame })
}

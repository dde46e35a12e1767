//! A skin's image files and atlases, and how `skin.txt` refers to them.

use super::choose::{Candidate, Origin};
use super::file_name::{FileName, lowercase_words, split_number, without_extension};
use super::manifest::unquoted;
use super::siblings;
use super::spelling::nearest;
use crate::files::text::echo;
use crate::skin::Slot;
use crate::skin::cutting::{Animation, Atlas, AtlasCut, Pick, Selection};
use crate::skin::limits::MAX_FRAMES;
use crate::skin::loading::FileSource;

/// An image file, with the atlas that describes it, if any does.
pub struct ImageFile {
    pub file: String,
    pub source: FileSource,
    pub atlas: Option<DescribedAtlas>,
}

pub struct DescribedAtlas {
    /// The description's file.
    pub file: String,
    pub atlas: Atlas,
    pub animations: Vec<Animation>,
}

impl ImageFile {
    /// The whole file as the picture `name`. An atlas may give that picture's poses too.
    pub fn candidates(&self, name: FileName, origin: Origin) -> Vec<Candidate> {
        match &self.atlas {
            Some(atlas) => {
                self.selected(&atlas.animations.iter().collect::<Vec<_>>(), name, origin)
            }
            None => vec![self.candidate(name, origin, None)],
        }
    }

    fn candidate(&self, name: FileName, origin: Origin, cut: Option<AtlasCut>) -> Candidate {
        let (file, source) = (self.file.clone(), self.source.clone());
        Candidate { file, name, origin, cut, pick: None, value: None, source }
    }

    /// If it is an atlas, what `skin.txt` would call its likeliest hero, poses and all.
    pub fn hero_in_atlas(&self) -> Option<String> {
        let cut = self
            .candidates(FileName::bare(Slot::Angel), Origin::Assigned)
            .into_iter()
            .next()?
            .cut?;
        Some(if cut.rival.is_some() { cut.figure } else { without_extension(&self.file).into() })
    }

    fn selected(&self, among: &[&Animation], name: FileName, origin: Origin) -> Vec<Candidate> {
        let Some(DescribedAtlas { file, atlas, .. }) = &self.atlas else { return Vec::new() };
        let Some(Selection { main, figure, rival, poses }) = atlas.select(among, name) else {
            return Vec::new();
        };
        let cut = |animation: &Animation, rival: Option<&Animation>| {
            // Stop one frame past the limit, which is enough for the loader to report it.
            let frames = animation.frames.iter().take(MAX_FRAMES + 1);
            Some(AtlasCut {
                description: file.clone(),
                size: atlas.size,
                label: animation.name.clone(),
                frames: frames.map(|&index| atlas.frames[index].clone()).collect(),
                rival: rival.map(|rival| rival.name.clone()),
                figure: figure.into(),
            })
        };
        let pose = |(variant, animation)| {
            self.candidate(FileName { variant, ..name }, Origin::Gathered, cut(animation, None))
        };
        let main = self.candidate(name, origin, cut(main, rival));
        [main].into_iter().chain(poses.into_iter().map(pose)).collect()
    }

    /// What `reference` names among its frames: a tag, a frame, numbered frames, or else all the
    /// animations of one figure.
    fn frames(&self, reference: &str, name: FileName) -> Vec<Candidate> {
        let Some(DescribedAtlas { atlas, animations, .. }) = &self.atlas else { return Vec::new() };
        // `sheet/frame` tells apart frames of the same name in two atlases.
        let within = reference.split_once('/').filter(|(sheet, _)| {
            ends_path(without_extension(&self.file), without_extension(sheet))
        });
        let wanted = without_extension(within.map_or(reference, |(_, frame)| frame));
        let is_wanted = |name: &str| ends_path(without_extension(name), wanted);
        let frame = atlas.frames.iter().position(|frame| is_wanted(&frame.name));
        let frame = frame.map(|index| Animation { name: wanted.into(), frames: vec![index] });
        let tag = atlas.tags.iter().find(|tag| is_wanted(&tag.name));
        let layers = atlas.by_name(0..atlas.layer_frames);
        let mut numbered = animations.iter().chain(&layers);
        let exact = tag.or(frame.as_ref()).or_else(|| numbered.find(|it| is_wanted(&it.name)));
        let figure = lowercase_words(wanted);
        let is_of_figure =
            |it: &&Animation| !figure.is_empty() && lowercase_words(&it.name).starts_with(&figure);
        let of_figure = Vec::from_iter(animations.iter().filter(is_of_figure));
        let found = self.selected(&of_figure, name, Origin::Assigned);
        let Some(exact) = exact else { return found };
        let main = self.selected(&[exact], name, Origin::Assigned).into_iter().take(1);
        // `angel = jump` names one animation, and not a figure called Jump.
        let poses = found
            .into_iter()
            .skip(1)
            .filter(|it| it.cut.as_ref().is_some_and(|cut| cut.label != exact.name));
        main.chain(poses).collect()
    }
}

/// The candidates that a line of `skin.txt` makes, from a name, a list of names or a part of a sheet.
pub fn resolve(
    images: &[ImageFile],
    name: FileName,
    value: &str,
) -> Result<Vec<Candidate>, String> {
    let find = |reference: &str| find(images, name, &reference.replace('\\', "/"));
    // A file's name may have a comma in it.
    let mut found = match (find(value), Pick::split(value)) {
        (Err(_), Some((sheet, pick))) => vec![picked(images, name, unquoted(sheet), pick?)?],
        (Err(_), None) if value.contains(',') => {
            let references: Vec<_> = value
                .split(',')
                .map(|it| unquoted(it.trim()))
                .filter(|it| !it.is_empty())
                .collect();
            if !(1..=MAX_FRAMES).contains(&references.len()) {
                return Err(format!("a list takes from 1 to {MAX_FRAMES} names"));
            }
            let lists = references.into_iter().map(find).collect::<Result<Vec<_>, _>>()?;
            lists.into_iter().flatten().filter(|it| it.origin == Origin::Assigned).collect()
        }
        (whole, _) => whole?,
    };
    let mut frames: Vec<_> = found.iter_mut().filter(|it| it.origin == Origin::Assigned).collect();
    for (frame, number) in frames.iter_mut().zip(1..) {
        (frame.name.number, frame.value) = (Some(number), Some(value.into()));
    }
    Ok(found)
}

fn picked(
    images: &[ImageFile],
    name: FileName,
    sheet: &str,
    pick: Pick,
) -> Result<Candidate, String> {
    if name.row.is_some() && matches!(pick, Pick::Cells(_)) {
        return Err(
            "a row means nothing beside `cells`, which count across the whole sheet; remove it"
                .into(),
        );
    }
    if sheet.is_empty() {
        return Err(format!("no sheet is named; write `{} = SHEET {pick}`", name.stem()));
    }
    let sheet = sheet.replace('\\', "/");
    match files_named(images, sheet.trim_start_matches("./"))[..] {
        [] => Err(not_found(images, &sheet)),
        [image] => {
            Ok(Candidate { pick: Some(pick), ..image.candidate(name, Origin::Assigned, None) })
        }
        [first, second, ..] => Err(ambiguous(&sheet, &first.file, &second.file)),
    }
}

/// The files that a name could mean. There are several only if none is the likeliest.
fn files_named<'a>(images: &'a [ImageFile], reference: &str) -> Vec<&'a ImageFile> {
    let is_file =
        |file: &str| ends_path(file, reference) || ends_path(without_extension(file), reference);
    let mut files: Vec<_> = images
        .iter()
        .filter(|image| {
            is_file(&image.file) || image.atlas.as_ref().is_some_and(|atlas| is_file(&atlas.file))
        })
        .collect();
    // The one nearest the top is meant, and a PNG rather than its GIF.
    let rank = |image: &ImageFile| {
        (image.file.matches('/').count(), image.file.to_lowercase().ends_with(".gif"))
    };
    let best = files.iter().map(|image| rank(image)).min();
    files.retain(|image| Some(rank(image)) == best);
    files
}

/// Looks for a file, frames of an atlas, numbered files, and last a figure's files.
fn find(images: &[ImageFile], name: FileName, reference: &str) -> Result<Vec<Candidate>, String> {
    let reference = reference.trim_start_matches("./");
    let files = files_named(images, reference);
    let mut found: Vec<_> = files.iter().map(|it| it.candidates(name, Origin::Assigned)).collect();
    if found.is_empty() {
        found
            .extend(images.iter().map(|it| it.frames(reference, name)).filter(|it| !it.is_empty()));
    }
    if found.is_empty() {
        let mut numbered: Vec<_> = images
            .iter()
            .map(|it| (split_number(&it.file), it))
            .filter(|((stem, _), _)| ends_path(stem, reference))
            .collect();
        numbered.sort_by_key(|(key, _)| *key);
        found.extend(numbered.chunk_by(|a, b| a.0.0 == b.0.0).map(|series| {
            series.iter().flat_map(|(_, it)| it.candidates(name, Origin::Assigned)).collect()
        }));
    }
    if found.is_empty() {
        found = siblings::bases(images, reference, name);
    }
    match &found[..] {
        [] => Err(not_found(images, reference)),
        [base] if base[0].cut.is_none() => {
            Ok([base.clone(), siblings::poses(images, reference, name, &base[0].file)].concat())
        }
        [_] => Ok(found.remove(0)),
        [first, second, ..] => Err(ambiguous(reference, &first[0].file, &second[0].file)),
    }
}

fn ambiguous(reference: &str, one: &str, other: &str) -> String {
    let remedy = "put its folder or its atlas before it, with a /";
    format!("{} is in both {one} and {other}; {remedy}", echo(reference))
}

fn not_found(images: &[ImageFile], reference: &str) -> String {
    let atlases = images.iter().filter_map(|image| Some(&image.atlas.as_ref()?.atlas));
    let frames = atlases.flat_map(|atlas| {
        atlas
            .frames
            .iter()
            .map(|it| it.name.as_str())
            .chain(atlas.tags.iter().map(|it| it.name.as_str()))
    });
    let files = images.iter().filter_map(|image| image.file.rsplit('/').next());
    let wanted = without_extension(reference).rsplit('/').next().unwrap_or_default().to_lowercase();
    let is_hex = |text: &str| text.get(..6).is_some_and(|it| u32::from_str_radix(it, 16).is_ok());
    let remedy = match nearest(&wanted, files.chain(frames).map(without_extension)) {
        Some(name) => format!("the nearest name is {}", echo(name)),
        None if is_hex(&wanted) => "if it is a colour, put # before it".into(),
        None => "check the name, or put that file in the skin's folder".into(),
    };
    format!("no PNG, GIF, frame or tag here is named {}; {remedy}", echo(reference))
}

/// Whether `end` is `path`, or its last parts, in any letter case.
pub fn ends_path(path: &str, end: &str) -> bool {
    let Some((before, last)) =
        path.len().checked_sub(end.len()).and_then(|at| path.split_at_checked(at))
    else {
        return false;
    };
    last.eq_ignore_ascii_case(end) && (before.is_empty() || before.ends_with('/'))
}

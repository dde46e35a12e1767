//! A skin's image files and atlases, and how `skin.txt` refers to them.

use super::choose::{Candidate, Origin};
use super::file_name::{FileName, lowercase_words, split_number, without_extension};
use super::manifest::unquoted;
use super::spelling::nearest;
use crate::files::text::echo;
use crate::skin::cutting::{Animation, Atlas, AtlasCut, Selection};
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
        Candidate { file: self.file.clone(), name, origin, cut, source: self.source.clone() }
    }

    fn selected(&self, among: &[&Animation], name: FileName, origin: Origin) -> Vec<Candidate> {
        let Some(DescribedAtlas { file, atlas, .. }) = &self.atlas else { return Vec::new() };
        let Some(Selection { main, rival, poses }) = atlas.select(among, name) else {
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
            })
        };
        let pose = |(variant, animation)| {
            self.candidate(FileName { variant, ..name }, Origin::AtlasPose, cut(animation, None))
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
        let exact =
            tag.or(frame.as_ref()).or_else(|| animations.iter().find(|it| is_wanted(&it.name)));
        if let Some(exact) = exact {
            let mut candidates = self.selected(&[exact], name, Origin::Assigned);
            candidates.truncate(1);
            return candidates;
        }
        let figure = lowercase_words(wanted);
        let is_of_figure =
            |it: &&Animation| !figure.is_empty() && lowercase_words(&it.name).starts_with(&figure);
        self.selected(
            &animations.iter().filter(is_of_figure).collect::<Vec<_>>(),
            name,
            Origin::Assigned,
        )
    }
}

/// The candidates that a line of `skin.txt` makes, from a name or a list of names.
pub fn resolve(
    images: &[ImageFile],
    name: FileName,
    value: &str,
) -> Result<Vec<Candidate>, String> {
    let find = |reference: &str| find(images, name, &reference.replace('\\', "/"));
    // A file's name may have a comma in it.
    let mut found = match find(value) {
        Err(_) if value.contains(',') => {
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
        whole => whole?,
    };
    let mut frames: Vec<_> = found.iter_mut().filter(|it| it.origin == Origin::Assigned).collect();
    frames.iter_mut().zip(1..).for_each(|(frame, number)| frame.name.number = Some(number));
    Ok(found)
}

/// Looks for a file, then for frames of an atlas, and then for numbered files.
fn find(images: &[ImageFile], name: FileName, reference: &str) -> Result<Vec<Candidate>, String> {
    let reference = reference.trim_start_matches("./");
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
    match &found[..] {
        [] => Err(not_found(images, reference)),
        [_] => Ok(found.remove(0)),
        [first, second, ..] => Err(format!(
            "{} is in both {} and {}; put its folder or its atlas before it, with a /",
            echo(reference),
            first[0].file,
            second[0].file
        )),
    }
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
    let remedy = match nearest(&wanted, files.chain(frames).map(without_extension)) {
        Some(name) => format!("the nearest name is {}", echo(name)),
        None => "put it in the skin's folder".into(),
    };
    format!("no PNG, GIF, frame or tag here is named {}; {remedy}", echo(reference))
}

/// Whether `end` is `path`, or its last parts, in any letter case.
fn ends_path(path: &str, end: &str) -> bool {
    let Some((before, last)) =
        path.len().checked_sub(end.len()).and_then(|at| path.split_at_checked(at))
    else {
        return false;
    };
    last.eq_ignore_ascii_case(end) && (before.is_empty() || before.ends_with('/'))
}

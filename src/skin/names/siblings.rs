//! Gathers a figure's files, such as `player_idle.png` and `player_jump.png` for `angel = player`.

use super::choose::{Candidate, Origin};
use super::file_name::{FileName, PLAIN_ACTIONS, lowercase_words, without_extension};
use super::references::{ImageFile, ends_path};
use crate::skin::Variant;

/// Splits a path into its folder, which may be empty, and its last part.
pub fn split_folder(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The files that are named for `figure` and then `action`, each with what the rest of its name adds to `name`.
fn named<'a>(
    images: &'a [ImageFile],
    figure: &str,
    action: &str,
    name: FileName,
) -> Vec<(&'a ImageFile, FileName)> {
    let (folder, figure) = split_folder(figure);
    let start = [lowercase_words(figure), vec![action.into()]].concat();
    let read = |image: &'a ImageFile| {
        let (own_folder, file) = split_folder(without_extension(&image.file));
        let words = lowercase_words(file);
        let rest = words.strip_prefix(&start[..]).filter(|_| start.len() > 1)?.join("_");
        let own = FileName::parse(&format!("{}_{rest}", name.slot.name()))?;
        let is_there = folder.is_empty() || ends_path(own_folder, folder);
        let (hint, facing) = (own.hint.or(name.hint), name.facing.or(own.facing));
        let frames_per_second = own.frames_per_second.or(name.frames_per_second);
        (is_there && own.variant == Variant::BASE).then_some((
            image,
            FileName { variant: name.variant, hint, facing, frames_per_second, ..own },
        ))
    };
    let mut found = Vec::from_iter(images.iter().filter_map(read));
    found.sort_by_key(|(image, own)| (split_folder(&image.file).0, own.number));
    found
}

/// The frames of the figure's base picture, for each folder that has them.
pub fn bases(images: &[ImageFile], figure: &str, name: FileName) -> Vec<Vec<Candidate>> {
    let pose = name.variant.pose.into_iter().flat_map(|pose| pose.words());
    let mut all = pose.chain(PLAIN_ACTIONS).map(|action| named(images, figure, action, name));
    let files = all.find(|files| !files.is_empty()).unwrap_or_default();
    let folders = files.chunk_by(|a, b| split_folder(&a.0.file).0 == split_folder(&b.0.file).0);
    let frames = |(image, own): &(&ImageFile, _)| image.candidates(*own, Origin::Assigned);
    folders.map(|files| files.iter().flat_map(frames).collect()).collect()
}

/// The figure's poses in the folder of its `base` picture.
pub fn poses(images: &[ImageFile], figure: &str, name: FileName, base: &str) -> Vec<Candidate> {
    let mut found = Vec::new();
    for &pose in name.slot.poses().iter().filter(|_| name.variant.pose.is_none()) {
        let name = FileName { variant: Variant { pose: Some(pose), ..name.variant }, ..name };
        let mut all = pose.words().map(|word| {
            let mut files = named(images, figure, word, name);
            files.retain(|(image, _)| split_folder(&image.file).0 == split_folder(base).0);
            files
        });
        for (image, own) in all.find(|files| !files.is_empty()).unwrap_or_default() {
            let value = Some(without_extension(&image.file).to_owned());
            let frames = image.candidates(own, Origin::Gathered).into_iter();
            found.extend(frames.map(|it| Candidate { value: value.clone(), ..it }));
        }
    }
    found
}

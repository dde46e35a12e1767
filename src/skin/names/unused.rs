//! Says why each file that fills no picture is ignored, and how it could be used.

use super::file_name::{FileKind, FileName, is_action, split_number, without_extension, words};
use super::listing::{ArtListing, Files, name_of};
use super::references::ImageFile;
use super::spelling::{Closeness, is_hero, nearest_picture};
use crate::files::Printable;
use crate::skin::Slot;
use crate::skin::error::ArtError;
use crate::skin::loading::FileSource;
use crate::skin::report::{FileStatus, Finding};
use std::collections::BTreeSet;

/// Extensions, and why a file with one of them is ignored.
const IGNORED: [(&[&str], &str); 3] = [
    (&["wav", "ogg", "mp3", "flac", "m4a", "mid", "opus"], "skins have no sounds"),
    (&["zip", "7z", "rar", "gz", "tar"], "it is an archive; unpack it"),
    (&["ttf", "otf", "fnt", "woff", "woff2"], "a skin's font is a sheet, font.png"),
];
/// Other tools' descriptions of an atlas, and whose they are.
const OTHER_ATLASES: [(&str, &str); 4] =
    [("atlas", "libGDX's"), ("plist", "Cocos2d's"), ("tpsheet", "Unity's"), ("tsx", "Tiled's")];

/// The command that numbers a sheet's cells, ready to paste.
pub fn cells_command(sheet: &FileSource) -> String {
    let path = Printable(&sheet.path).to_string();
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "-_./\\:".contains(c));
    let path = if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) };
    format!("`stairs skin cells {path}`")
}

fn unused(file: &str, why: &str) -> Finding {
    Finding::new(file, FileStatus::Shadowed, format!("not used, as {why}"))
}

impl ArtListing {
    /// Adds a finding for everything at the top that has none, but for hidden and temporary files.
    pub(super) fn mention_the_rest(&mut self, files: &Files, images: &[ImageFile]) {
        let mut known: BTreeSet<_> =
            self.candidates.values().flatten().map(|it| it.file.clone()).collect();
        known.extend(self.findings.iter().map(|it| it.file.clone()).chain(self.texts.clone()));
        let is_new =
            |file: &String| !known.contains(file) && FileKind::of(file).0 != FileKind::Clutter;
        for file in files.all.keys().filter(|file| files.is_at_top(file) && is_new(file)) {
            let finding = match images.iter().find(|image| image.file == *file) {
                Some(image) => self.unmatched(image),
                None if !file.ends_with('/') => self.not_a_picture(file),
                None if known.iter().any(|used| used.starts_with(file)) => {
                    let inside =
                        files.all.keys().filter(|it| it.starts_with(file) && !it.ends_with('/'));
                    let count = inside.filter(|it| is_new(it)).count();
                    if count == 0 {
                        continue;
                    }
                    let summary = format!("skin.txt doesn't use {count} of the files in it");
                    Finding::new(file, FileStatus::Shadowed, summary)
                }
                None => unused(file, "it is a folder; move its files up, or name them in skin.txt"),
            };
            self.findings.push(finding);
        }
    }

    fn not_a_picture(&self, file: &str) -> Finding {
        // libGDX's descriptions are often named `.atlas.txt`.
        let lower = file.to_lowercase();
        let extension = lower.trim_end_matches(".txt").rsplit_once('.').unwrap_or_default().1;
        if let Some((_, tool)) = OTHER_ATLASES.iter().find(|it| it.0 == extension) {
            return Finding::new(
                file,
                FileStatus::Unmatched,
                format!("not used, as {tool} atlases aren't read"),
            )
            .with_remedy(
                "export it as JSON or as Sparrow's XML, or take frames with `rect` in skin.txt",
            );
        }
        match (FileKind::of(file).0, name_of(file)) {
            (FileKind::OtherImage, Some(name)) => {
                let mut finding = Finding::unusable(file, &ArtError::NotPng(None));
                if name.slot == Slot::Angel {
                    finding = finding.with_remedy("export it as a PNG, or cut a drawing out with `stairs skin new DIR --from PICTURE`");
                }
                // If the slot has a PNG too, this may just be the original that it was exported from.
                if self.candidates.keys().any(|key| key.0 == name.slot) {
                    finding.status = FileStatus::Unmatched;
                }
                finding
            }
            (FileKind::Description, _) => unused(file, "it describes no picture that is in use"),
            _ => {
                let known = IGNORED.iter().find(|it| it.0.contains(&extension));
                unused(file, known.map_or("it isn't a PNG or a GIF", |it| it.1))
            }
        }
    }

    fn unmatched(&self, image: &ImageFile) -> Finding {
        let (file, (kind, stem)) = (&image.file, FileKind::of(&image.file));
        if let Some(value) = image.hero_in_atlas() {
            return Finding::new(file, FileStatus::Unmatched, "is an atlas that no slot uses")
                .with_remedy(format!("write a line such as `angel = {value}` in skin.txt"));
        }
        let nearest = nearest_picture(&stem);
        let is_filled = |name: FileName| self.candidates.contains_key(&(name.slot, name.variant));
        // An asset pack has many images that its skin.txt doesn't use, and their names are no mistake.
        let is_pack = !self.manifest.assignments.is_empty();
        let status = match nearest {
            Some((name, Closeness::Misspelt)) if !is_pack || !is_filled(name) => {
                FileStatus::Unusable
            }
            Some((name, Closeness::ExtraWords)) if !is_pack && !is_filled(name) => {
                FileStatus::Unusable
            }
            _ if is_pack || kind == FileKind::Gif => {
                return unused(file, "no slot is filled from it");
            }
            _ => FileStatus::Unmatched,
        };
        let remedy = match nearest {
            _ if words(&stem).into_iter().any(is_hero) => {
                format!("write `angel = {}` in skin.txt, or name it angel.png", figure_of(file))
            }
            Some((name, _)) => format!("the nearest name is {name}"),
            None => format!(
                "name it for one, or write a line such as `angel = {}` in skin.txt. To take a part of a sheet, run {}",
                figure_of(file),
                cells_command(&image.source)
            ),
        };
        Finding::new(file, status, "matches no slot").with_remedy(remedy)
    }
}

/// `player` for `player_walk2.png`, which gathers that figure's other files.
fn figure_of(file: &str) -> &str {
    let split = split_number(file).0.rsplit_once(['_', '-', ' ']);
    split.filter(|(_, last)| is_action(last)).map_or(without_extension(file), |(figure, _)| figure)
}

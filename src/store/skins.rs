//! The data folder's `skins/`: what is in it, and keeping a new hero there.

use super::{FileError, SKINS, Store, create_folder, entries, is_device, is_hidden};
use crate::files::Printable;
use crate::skin::{self, SkinChoice, SkinError, SkinScope};
use crate::{files, hero};
use std::fs;
use std::path::{Path, PathBuf};

/// The name that the second built-in skin has in the settings and on the command line.
pub const PIXEL_SKIN: &str = "pixel";
pub const BUILT_IN_SKIN: &str = "built-in";
const ARCHIVES: [&str; 6] = ["zip", "7z", "rar", "tar", "gz", "tgz"];
/// In characters.
const MAX_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SkinList {
    pub dir: Option<PathBuf>,
    /// The pixel skin, and then the folders in alphabetical order.
    pub skins: Vec<(String, SkinScope)>,
    /// What to do about each file that was meant to be a skin, but isn't in a folder.
    pub advice: Vec<String>,
}

impl Store {
    pub(crate) fn skins_dir(&self) -> Option<PathBuf> {
        self.path(SKINS).ok()
    }

    /// The folders in [`Self::skins_dir`], in alphabetical order.
    pub(crate) fn skin_names(&self) -> Vec<String> {
        let folders = self.skin_entries().filter(|(_, path)| path.is_dir());
        Vec::from_iter(folders.map(|(name, _)| name))
    }

    fn skin_entries(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let mut paths = self.skins_dir().and_then(|dir| entries(&dir).ok()).unwrap_or_default();
        paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        let shown = paths.into_iter().filter(|path| !is_hidden(path));
        shown.filter_map(|path| Some((path.file_name()?.to_str()?.into(), path)))
    }

    /// The name in a word that chooses a skin, or `None` if the word is a path from `dir`.
    ///
    /// A folder with art in it comes before a skin of the same name. Any other doesn't, such as the
    /// goldens of `pixel.replay`.
    pub(crate) fn skin_name<'a>(&self, word: &'a Path, dir: &Path) -> Option<&'a str> {
        let name = word.to_str().filter(|_| word.file_name() == Some(word.as_os_str()))?;
        let is_a_path = match self.named_skin(name) {
            Ok(_) => skin::has_art(&dir.join(word)),
            // The loader says what is wrong with it.
            Err(_) => dir.join(word).exists(),
        };
        (!is_a_path).then_some(name)
    }

    /// The skin that a word chooses: a path from `dir`, or a name.
    pub(crate) fn find_skin(&self, word: &Path, dir: &Path) -> Result<SkinChoice, SkinError> {
        match self.skin_name(word, dir) {
            Some(name) => self.named_skin(name),
            None => Ok(SkinChoice::Folder(dir.join(word))),
        }
    }

    /// An installed skin or a built-in one, by its name in any letter case.
    pub(crate) fn named_skin(&self, wanted: &str) -> Result<SkinChoice, SkinError> {
        let (names, lower) = (self.skin_names(), wanted.to_lowercase());
        let exact = names.iter().find(|&name| name == wanted);
        let found = exact.or(names.iter().find(|name| name.to_lowercase() == lower));
        match (found.zip(self.skins_dir()), &*lower) {
            (Some((name, dir)), _) => Ok(SkinChoice::Folder(dir.join(name))),
            (None, PIXEL_SKIN) => Ok(SkinChoice::Pixel),
            (None, BUILT_IN_SKIN) => Ok(SkinChoice::BuiltIn),

            _ => Err(SkinError::unknown(
                wanted,
                &[&[BUILT_IN_SKIN.into(), PIXEL_SKIN.into()], &names[..]].concat(),
            )),
        }
    }

    pub(crate) fn skins(&self) -> SkinList {
        let skins = vec![(PIXEL_SKIN.into(), SkinScope::AngelAndMore)];
        let mut list = SkinList { dir: self.skins_dir(), skins, advice: Vec::new() };
        for (name, path) in self.skin_entries() {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let shown = Printable(name.as_ref());
            if path.is_dir() {
                list.skins.extend((name != PIXEL_SKIN).then(|| (name, SkinScope::of(&path))));
            } else if path.with_extension("").is_dir() {
                // It has been unpacked or imported, so there is nothing left to do.
            } else if ARCHIVES.iter().any(|it| extension == *it) {
                list.advice.push(format!(
                    "{shown} is still packed. Unzip it in the skins folder, into a folder of its own"
                ));
            } else if hero::is_picture(&path) {
                list.advice.push(format!(
                    "{shown} is a loose picture. For a hero, drop it on the game's icon or run \
                     `stairs PICTURE`. For a skin, move it into a folder of its own"
                ));
            }
        }
        list
    }

    /// Saves a hero as a new skin, unless it is there already, and gives that skin's name.
    pub(crate) fn keep_hero(&self, wanted: &str, png: &[u8]) -> Result<String, FileError> {
        let is_safe = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
        let safe = String::from_iter(wanted.chars().filter(is_safe).take(MAX_NAME));
        let stem = match safe.trim() {
            "" => "hero".into(),
            name if is_device(name) => format!("{name} hero"),
            name => name.into(),
        };
        let (skins, mut number) = (self.path(SKINS)?, 0);
        create_folder(&skins)?;
        loop {
            number += 1;
            let name = if number == 1 { stem.clone() } else { format!("{stem} {number}") };
            let (dir, file) = (skins.join(&name), skins.join(&name).join(hero::FILE));
            if file.is_file() && fs::read(&file).is_ok_and(|old| old == png) {
                return Ok(name);
            } else if self.named_skin(&name).is_err() && dir.symlink_metadata().is_err() {
                create_folder(&dir)?;
                let saved =
                    files::write_whole(&file, png).inspect_err(|_| drop(fs::remove_dir(&dir)));
                return saved.map(|()| name);
            }
        }
    }
}

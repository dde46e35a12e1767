//! `towers/` in the data folder, and any other tower's file that is being played.

use super::{FileError, Store, create_folder, is_device, plain_file};
use crate::files::{self, Walk};
use crate::sim::Tower;
use crate::tower::EXTENSION;
use std::collections::HashMap;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub(super) const TOWERS: &str = "towers";
/// Some disks keep a file's time only this exactly, so a newer file may change again and keep its time.
const TIME_GRAIN: Duration = Duration::from_secs(2);
/// In characters.
const MAX_STEM: usize = 40;

#[derive(Clone, Debug)]
pub struct TowerFile {
    pub path: PathBuf,
    pub tower: Result<Arc<Tower>, FileError>,
}

/// Unlike towers, files differ in their names and words too.
impl PartialEq for TowerFile {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
            && match (&self.tower, &other.tower) {
                (Ok(own), Ok(other)) => Arc::ptr_eq(own, other) || own.text() == other.text(),
                (own, other) => own == other,
            }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TowerList {
    pub dir: PathBuf,
    /// In the order of their paths.
    pub files: Vec<TowerFile>,
}

impl TowerList {
    /// The file of a tower that plays like this one.
    pub fn find(&self, tower: &Tower) -> Option<&TowerFile> {
        self.files.iter().find(|file| file.tower.as_deref() == Ok(tower))
    }
}

/// Reads towers again and again, and parses only the files that have changed.
#[derive(Default)]
pub struct TowerReader(HashMap<PathBuf, ((SystemTime, u64), Arc<Tower>)>);

impl TowerReader {
    pub fn read(&mut self, path: PathBuf) -> TowerFile {
        let tower = plain_file(&path).and_then(|file| {
            let stamp = file.and_then(|file| Some((file.modified().ok()?, file.len())));
            if let Some((_, tower)) = self.0.get(&path).filter(|known| Some(known.0) == stamp) {
                return Ok(tower.clone());
            }
            let stamp = stamp.filter(|it| it.0.elapsed().map_or(true, |age| age > TIME_GRAIN));
            let tower = Arc::new(Tower::read(&path)?);
            self.0.extend(stamp.map(|stamp| (path.clone(), (stamp, tower.clone()))));
            Ok(tower)
        });
        TowerFile { path, tower }
    }

    /// An inner folder that can't be listed counts as a file that can't be read.
    pub fn list(&mut self, store: &Store) -> TowerList {
        let failed = |error: FileError| TowerFile { path: error.path.clone(), tower: Err(error) };
        let dir = match store.path(TOWERS) {
            Ok(dir) => dir,
            Err(error) => return TowerList { dir: PathBuf::new(), files: vec![failed(error)] },
        };
        let mut walk = Walk::default();
        if dir.exists() {
            walk.add_folder(&dir);
        }
        let towers = walk.files.into_iter().filter(|path| is_named_as_a_tower(path));
        let mut files = Vec::from_iter(towers.map(|path| self.read(path)));
        files.extend(walk.errors.into_iter().map(failed));
        files.sort_by_cached_key(|file| {
            file.path.with_extension("").to_string_lossy().to_lowercase()
        });
        TowerList { dir, files }
    }

    /// Saves a tower under a free name, unless the folder has it already. Gives its file.
    pub fn keep(&mut self, store: &Store, tower: &Tower) -> Result<PathBuf, FileError> {
        if let Some(file) = self.list(store).find(tower) {
            return Ok(file.path.clone());
        }
        write_new(&store.path(TOWERS)?, &file_stem(&tower.name), tower.text().as_bytes())
    }
}

/// Saves a tower in `dir`, with a number after `stem` if that name is taken. Gives its file.
pub(super) fn write_new(dir: &Path, stem: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
    create_folder(dir)?;
    let mut path = dir.join(format!("{stem}.{EXTENSION}"));
    for number in 2_u64.. {
        let is_free = || path.symlink_metadata().is_err();
        if is_free() && files::write_whole_if(&path, bytes, is_free)? {
            break;
        }
        path.set_file_name(format!("{stem}-{number}.{EXTENSION}"));
    }
    Ok(path)
}

/// Some editors add `.txt` to any name.
fn is_named_as_a_tower(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.trim_end_matches(".txt").rsplit_once('.').is_some_and(|(_, end)| end == EXTENSION)
}

/// The words of a name, joined by hyphens, as any system allows in a file's name.
pub(super) fn file_stem(name: &str) -> String {
    let name = String::from_iter(name.to_lowercase().chars().take(MAX_STEM));
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words = Vec::from_iter(words);
    if words.len() < 2 && words.iter().all(|word| is_device(word)) {
        words.push("tower");
    }
    words.join("-")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Scratch;
    use std::fs;

    fn text(name: &str, rows: usize) -> String {
        format!(
            "stairs-tower 1\r\nname {name}\n# Mine\n|         FFF         |{}",
            "\n||".repeat(rows)
        )
    }

    #[test]
    fn a_kept_tower_has_its_text_and_a_safe_name_and_replaces_nothing() {
        let home = Scratch::new();
        let (store, mut reader) = (Store::new(&home.0), TowerReader::default());
        let cases = [
            ("../../Up & Away!", 1, "up-away"),
            ("Up away", 2, "up-away-2"),
            ("Renamed", 1, "up-away"),
            ("COM1", 3, "com1-tower"),
            ("...", 4, "tower"),
        ];
        for (name, rows, stem) in cases {
            let path = reader.keep(&store, &text(name, rows).parse().unwrap()).unwrap();
            assert_eq!(path, home.0.join(format!("towers/{stem}.tower")));
        }
        assert_eq!(reader.list(&store).files.len(), 4);
        let first = fs::read_to_string(home.0.join("towers/up-away.tower"));
        assert_eq!(first.unwrap(), text(cases[0].0, 1));
    }

    #[test]
    fn inner_folders_are_listed_once_and_an_edit_of_the_same_length_is_seen() {
        let home = Scratch::new();
        let (store, mut reader) = (Store::new(&home.0), TowerReader::default());
        let dir = home.0.join(TOWERS);
        fs::create_dir_all(dir.join("b")).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(&dir, dir.join("b/back")).unwrap();
        for name in ["a.tower", "b/x.TOWER", "C.tower.txt", ".hidden.tower", "notes.txt"] {
            fs::write(dir.join(name), text(name, 1)).unwrap();
        }
        let mut names = || {
            let files = reader.list(&store).files.into_iter();
            Vec::from_iter(files.map(|file| file.tower.unwrap().name.clone()))
        };
        assert_eq!(names(), ["a.tower", "b/x.TOWER", "C.tower.txt"]);
        fs::write(dir.join("a.tower"), text("z.tower", 1)).unwrap();
        assert_eq!(names()[0], "z.tower");
    }
}

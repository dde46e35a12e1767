//! Reads and saves the files of the towers in the editor. It never writes over another program's work.

use super::towers::{TOWERS, file_stem, write_new};
use super::{FileError, Store, plain_file};
use crate::editor::{FileAnswer, FileJob, Save};
use crate::files;
use crate::tower::MAX_FILE_MEBIBYTES;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct EditedFiles {
    /// The bytes of each file that has been read and wasn't plain UTF-8, by its text, and the same for
    /// each line. Text that hasn't changed is written back as those.
    odd_files: HashMap<String, Vec<u8>>,
    odd_lines: HashMap<String, Vec<u8>>,
}

impl EditedFiles {
    pub fn answer(&mut self, job: FileJob, store: &Store) -> FileAnswer {
        match job {
            FileJob::Read(path) => FileAnswer::Read(self.read(&path)),
            FileJob::Save(save) => FileAnswer::Saved(self.save(&save, store)),
        }
    }

    fn read(&mut self, path: &Path) -> Result<Option<String>, FileError> {
        let Some(_) = plain_file(path)? else { return Ok(None) };
        let bytes = files::read_bytes(path, MAX_FILE_MEBIBYTES)?;
        let text = files::decode(&bytes);
        if text.as_bytes() != bytes {
            let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
            let odd = lines.filter(|line| str::from_utf8(line).is_err());
            self.odd_lines.extend(odd.map(|it| (String::from_utf8_lossy(it).into(), it.into())));
            self.odd_files.entry(text.clone()).or_insert(bytes);
        }
        Ok(Some(text))
    }

    fn bytes_of(&self, text: &str) -> Vec<u8> {
        let line = |text| self.odd_lines.get(text).map_or(str::as_bytes(text), Vec::as_slice);
        let by_lines = || Vec::from_iter(text.split_inclusive(['\r', '\n']).map(line)).concat();
        self.odd_files.get(text).cloned().unwrap_or_else(by_lines)
    }

    fn save(
        &mut self,
        save: &Save,
        store: &Store,
    ) -> Result<(PathBuf, Option<FileError>), FileError> {
        let bytes = self.bytes_of(&save.text);
        let in_the_data_folder = |stem: &str| write_new(&store.path(TOWERS)?, stem, &bytes);
        let Some(path) = &save.path else {
            return Ok((in_the_data_folder(&file_stem(&save.name))?, None));
        };
        let is_ours = || {
            let is_known = |text: String| text == save.text || Some(text) == save.replaces;
            self.read(path).is_ok_and(|text| text.is_none_or(is_known))
        };
        let written =
            files::create_parents(path).and_then(|()| files::write_whole_if(path, &bytes, is_ours));
        let cause = match written {
            Ok(true) => return Ok((path.clone(), None)),
            Ok(false) => {
                FileError::new(path, "another program has changed it too, so both are kept")
            }
            Err(error) => error,
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let beside = write_new(path.parent().unwrap_or(path), &stem, &bytes);
        let copy = beside.or_else(|_| in_the_data_folder(&stem))?;
        Ok((copy, Some(cause)))
    }
}

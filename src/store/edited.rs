//! Reads and saves the files of the towers in the editor. It never writes over another program's work.

use super::towers::{TOWERS, file_stem, write_new};
use super::{FileError, Store, plain_file};
use crate::editor::{FileAnswer, FileJob, Save};
use crate::files;
use crate::tower::MAX_FILE_MEBIBYTES;
use std::path::{Path, PathBuf};

/// In the editor's text, a byte that isn't UTF-8 is this far into Unicode's private area, so that it
/// can be written back.
const STRAY_BYTES: u32 = 0xef00;

fn stray_byte(character: char) -> Option<u8> {
    let byte = u8::try_from(u32::from(character).checked_sub(STRAY_BYTES)?).ok();
    byte.filter(|byte| !byte.is_ascii())
}

/// As a file's byte-order mark gives it.
#[derive(Clone, Copy, Default)]
enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    Utf16(fn(u16) -> [u8; 2]),
}

impl Encoding {
    fn decode(bytes: &[u8]) -> (Self, String) {
        let (encoding, bytes) = match bytes {
            [0xff, 0xfe, ..] => return (Self::Utf16(u16::to_le_bytes), files::decode(bytes)),
            [0xfe, 0xff, ..] => return (Self::Utf16(u16::to_be_bytes), files::decode(bytes)),
            [0xef, 0xbb, 0xbf, rest @ ..] => (Self::MarkedUtf8, rest),
            _ => (Self::Utf8, bytes),
        };
        let stand_in = |byte: u8| char::from_u32(STRAY_BYTES + u32::from(byte));
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            for character in chunk.valid().chars() {
                match stray_byte(character) {
                    // It would be taken for a stand-in.
                    Some(_) => text.extend(character.to_string().bytes().filter_map(stand_in)),
                    None => text.push(character),
                }
            }
            text.extend(chunk.invalid().iter().copied().filter_map(stand_in));
        }
        (encoding, text)
    }

    fn encode(self, text: &str) -> Vec<u8> {
        let mark = if let Self::Utf8 = self { "" } else { "\u{feff}" };
        if let Self::Utf16(bytes_of) = self {
            return mark.encode_utf16().chain(text.encode_utf16()).flat_map(bytes_of).collect();
        }
        let mut bytes = Vec::from(mark);
        for character in text.chars() {
            match stray_byte(character) {
                Some(byte) => bytes.push(byte),
                None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        bytes
    }
}

fn read(path: &Path) -> Result<Option<(Encoding, String)>, FileError> {
    let Some(_) = plain_file(path)? else { return Ok(None) };
    Ok(Some(Encoding::decode(&files::read_bytes(path, MAX_FILE_MEBIBYTES)?)))
}

impl Store {
    pub(crate) fn do_file_job(&self, job: FileJob) -> FileAnswer {
        match job {
            FileJob::Read(path) => FileAnswer::Read(read(&path).map(|file| file.map(|it| it.1))),
            FileJob::Save(save) => FileAnswer::Saved(self.save_tower(&save)),
        }
    }

    fn save_tower(&self, save: &Save) -> Result<(PathBuf, Option<FileError>), FileError> {
        let old = save.path.as_deref().and_then(|path| read(path).ok()?);
        let bytes = old.unwrap_or_default().0.encode(&save.text);
        let in_the_data_folder = |stem: &str| write_new(&self.path(TOWERS)?, stem, &bytes);
        let Some(path) = &save.path else {
            return Ok((in_the_data_folder(&file_stem(&save.name))?, None));
        };
        let is_ours = || {
            // Two stray bytes that an edit has brought together may be read as one character.
            let is_known = |(encoding, found): (Encoding, String)| {
                let mut known = save.replaces.iter().chain([&save.text]);
                known.any(|text| encoding.encode(text) == encoding.encode(&found))
            };
            read(path).is_ok_and(|file| file.is_none_or(is_known))
        };
        let written =
            files::create_parents(path).and_then(|()| files::write_whole_if(path, &bytes, is_ours));
        let cause = match written {
            Ok(true) => {
                let stem = file_stem(&save.name);
                let is_renamed = save.named_after.as_ref().is_some_and(|it| file_stem(it) != stem);
                // A real rename could replace another file. If this fails, the old name will do.
                let renamed = is_renamed.then(|| in_the_data_folder(&stem).ok()).flatten();
                if renamed.is_some() && is_ours() {
                    let _ = std::fs::remove_file(path);
                }
                return Ok((renamed.unwrap_or(path.clone()), None));
            }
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

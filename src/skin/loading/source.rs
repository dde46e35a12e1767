use crate::files;
use crate::skin::error::ArtError;
use crate::skin::limits::MAX_TEXT_MEBIBYTES;
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::path::{Path, PathBuf};

/// Where a file's bytes come from.
#[derive(Clone, Debug, PartialEq)]
pub struct FileSource {
    pub path: PathBuf,
    /// The bytes of a file that is built in or not yet saved, whose path is never opened.
    pub embedded: Option<Cow<'static, [u8]>>,
}

pub trait ReadSeek: BufRead + Seek {}

impl<T: BufRead + Seek> ReadSeek for T {}

impl FileSource {
    pub fn open(&self) -> Result<Box<dyn ReadSeek + '_>, ArtError> {
        Ok(match self.embedded.as_deref() {
            Some(bytes) => Box::new(Cursor::new(bytes)),
            None => Box::new(BufReader::new(open_ordinary(&self.path)?)),
        })
    }

    /// The error is a cause and a remedy.
    pub fn text(&self) -> Result<String, String> {
        match self.embedded.as_deref() {
            Some(bytes) => Ok(encoding_rs::UTF_8.decode(bytes).0.into()),
            None if self.path.is_file() => {
                files::read_text(&self.path, MAX_TEXT_MEBIBYTES).map_err(|error| error.message)
            }
            None => Err("is not an ordinary file; put one in its place".into()),
        }
    }
}

/// Refuses anything but a regular file, as opening a named pipe would block for ever.
pub fn open_ordinary(path: &Path) -> Result<File, ArtError> {
    match fs::metadata(path)? {
        metadata if metadata.is_file() => Ok(File::open(path)?),
        metadata if metadata.is_dir() => Err(ArtError::Folder),
        _ => Err(ArtError::NotAFile),
    }
}

//! Reading text files within a size limit, and replacing files atomically.

#[cfg(test)]
mod scratch;
pub mod text;
mod walk;

#[cfg(test)]
pub use scratch::Scratch;
pub use text::ParseError;
pub use walk::Walk;

use std::fmt;
use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// A file that couldn't be read or written. It displays as the file, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// The cause, and the remedy if there is one.
    pub message: String,
}

impl FileError {
    /// An error about the file at `path`.
    pub fn new(path: &Path, message: impl fmt::Display) -> Self {
        Self { path: path.into(), message: message.to_string() }
    }

    /// `action` completes "can't ... it".
    pub(crate) fn io(path: &Path, action: &str, error: &io::Error) -> Self {
        let remedy = match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => "; check the path",
            ErrorKind::IsADirectory => "; a file is needed here",
            ErrorKind::AlreadyExists => "; move the file that is in the way",
            ErrorKind::PermissionDenied => "; check its permissions and its folder's",
            ErrorKind::ReadOnlyFilesystem => "; use a folder that can be written to",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "; free some space",
            _ => "",
        };
        Self::new(path, format_args!("can't {action} it: {error}{remedy}"))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", Printable(&self.path), self.message)
    }
}

impl std::error::Error for FileError {}

/// Stops reading at the limit, so that an endless pipe is refused too.
pub fn read_bytes(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>, FileError> {
    let (max_bytes, mut bytes) = (max_mebibytes << 20, Vec::new());
    File::open(path)
        .and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::io(path, "read", &error))?;
    if bytes.len() as u64 > max_bytes {
        let message = format!("it is over the limit of {max_mebibytes} MiB; is it the right file?");
        return Err(FileError::new(path, message));
    }
    Ok(bytes)
}

/// Reads a file, and [`decode`]s it.
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String, FileError> {
    read_bytes(path, max_mebibytes).map(|bytes| decode(&bytes))
}

/// From UTF-8, or UTF-16 with a byte-order mark. Bytes that aren't text become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

/// Whether the file can be read, and starts with these bytes.
pub fn starts_with(path: &Path, signature: &[u8]) -> bool {
    let mut start = vec![0; signature.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == signature
}

/// Whether writing to `path` would destroy anything. An empty file has nothing to lose, and a
/// stream such as /dev/stdout is only appended to.
pub fn has_contents(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) && !is_stream(path)
}

/// Creates the folders that `path` lies in.
pub fn create_parents(path: &Path) -> Result<(), FileError> {
    let Some(dir) = path.parent() else { return Ok(()) };
    fs::create_dir_all(dir).map_err(|error| FileError::io(dir, "create", &error))
}

/// Displays a path with its control characters escaped, so that a name can't drive a terminal.
pub struct Printable<'a>(pub &'a Path);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.to_string_lossy().chars().try_for_each(|character| match character.is_control() {
            true => character.escape_default().fmt(f),
            false => fmt::Write::write_char(f, character),
        })
    }
}

/// Quotes a word, if need be, so that it can be pasted into a shell.
pub fn shell_word(word: impl AsRef<Path>) -> String {
    let word = Printable(word.as_ref()).to_string();
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./,=:".contains(letter);
    if word.chars().all(is_plain) { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// Atomic: whatever fails, and whenever the program is killed, the file holds the old bytes or the new.
/// A link stays a link, and a device or a pipe is simply written to.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_whole_if(path, bytes, || true).map(drop)
}

/// As [`write_whole`], if `may_write` agrees. That is asked at the last moment, after the slow part,
/// so that it sees what another program has written meanwhile. Gives its answer.
pub fn write_whole_if(
    path: &Path,
    bytes: &[u8],
    may_write: impl FnOnce() -> bool,
) -> Result<bool, FileError> {
    let resolved = if is_stream(path) { None } else { fs::canonicalize(path).ok() };
    let target = resolved.as_deref().unwrap_or(path);
    match fs::symlink_metadata(target).ok() {
        Some(old) if !old.is_file() => match may_write() {
            true => File::options()
                .append(true)
                .create(true)
                .open(target)
                .and_then(|mut stream| stream.write_all(bytes).map(|()| true)),
            false => Ok(false),
        },
        Some(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        old => replace(target, bytes, old, may_write),
    }
    .map_err(|error| FileError::io(path, "write", &error))
}

/// A link such as /dev/stdout stands for a stream that is already open, even if that is a file.
pub fn is_stream(path: &Path) -> bool {
    (path.starts_with("/dev") && !path.starts_with("/dev/shm")) || path.starts_with("/proc")
}

fn replace(
    path: &Path,
    bytes: &[u8],
    old: Option<Metadata>,
    may_write: impl FnOnce() -> bool,
) -> io::Result<bool> {
    let draft = path.with_file_name(format!("{DRAFT_PREFIX}{:016x}", unique_number()));
    let fill = |mut file: File| {
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        sync(&file)
    };
    let renamed = fill(File::create_new(&draft)?)
        .and_then(|()| may_write().then(|| rename(&draft, path)).transpose());
    if !matches!(renamed, Ok(Some(()))) {
        let _ = fs::remove_file(&draft);
        return renamed.map(|_| false);
    }
    // The rename lasts through a power cut once its folder is synced, where a system allows that.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(true)
}

/// Some file systems can't sync, such as most SMB shares from macOS. The bytes are written all the same.
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // These have no `ErrorKind`.
    const CODES: &[i32] = match (cfg!(windows), cfg!(target_os = "macos")) {
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
        (true, _) => &[1, 50],
        // ENOTTY and ENOTSUP.
        (_, true) => &[25, 45],
        _ => &[],
    };
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| CODES.contains(&code))
}

/// Windows won't replace a file that is held open, as a virus scanner or a backup briefly does.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        cfg!(windows)
            && (error.kind() == ErrorKind::PermissionDenied
                || error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for milliseconds in [10, 30, 100, 300, 600] {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(milliseconds)),
            done => return done,
        }
    }
    fs::rename(from, to)
}

/// Starts the name of the temporary file. The dot hides one that a killed program leaves behind.
const DRAFT_PREFIX: &str = ".stairs-draft-";

/// Different at every call, in every process.
pub fn unique_number() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_saved_but_a_failing_disk_is_an_error() {
        let device = File::create("/dev/null").unwrap();
        assert!(device.sync_all().is_err() && sync(&device).is_ok());
        let [not_supported, input_output, no_space] = [95, 5, 28].map(io::Error::from_raw_os_error);
        assert_eq!(
            [&not_supported, &input_output, &no_space].map(is_unsupported),
            [true, false, false]
        );
    }
}

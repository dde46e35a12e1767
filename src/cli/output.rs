//! Checks that writing a command's output destroys nothing that the user wants.

use super::Failure;
use crate::files::{self, Printable};
use crate::replay::Replay;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum FileType {
    Png,
    Replay,
}

impl FileType {
    fn name(self) -> &'static str {
        match self {
            Self::Png => "a PNG",
            Self::Replay => "a replay",
        }
    }

    fn matches(self, path: &Path) -> bool {
        match self {
            Self::Png => {
                let mut start = [0; 8];
                File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                    && image::guess_format(&start)
                        .is_ok_and(|format| format == image::ImageFormat::Png)
            }
            Self::Replay => Replay::read(path).is_ok(),
        }
    }
}

/// Fails if `output` is one of `inputs`, or is a file of another type than would be written.
pub fn check(output: &Path, file_type: FileType, inputs: &[PathBuf]) -> Result<(), Failure> {
    let refuse = |cause: &str| {
        let path = Printable(output);
        Err(Failure::Failed(format!(
            "{path}: {cause}, so it wasn't overwritten; choose another file"
        )))
    };
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    if inputs.iter().any(|input| resolved(input) == resolved(output)) {
        return refuse("this command also uses that file");
    }
    // An empty file has nothing to lose, and a stream such as /dev/stdout is only appended to.
    let has_contents = output.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if has_contents && !files::is_stream(output) && !file_type.matches(output) {
        return refuse(&format!("it isn't {}", file_type.name()));
    }
    Ok(())
}

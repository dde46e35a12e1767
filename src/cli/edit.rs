use super::{Arguments, Command, Failure, Flag};
use crate::app::FirstScreen;
use crate::editor::Document;
use crate::files::{self, FileError};
use crate::tower::MAX_FILE_MEBIBYTES;
use std::path::{self, Path, PathBuf};

pub const COMMAND: Command = Command {
    name: "edit",
    operand: Some("[FILE]"),
    flags: &[Flag::Skin, Flag::Scale, Flag::Fullscreen],
    summary: "Opens the tower editor, on a new tower if the file isn't there",
    example: "stairs edit my.tower",
    run: |arguments: Arguments, _| {
        let given = Some(&*arguments.operand).filter(|path| !path.as_os_str().is_empty());
        let path = given.map(checked).transpose().map_err(Failure::failed)?;
        super::play::open(FirstScreen::Edit(path), &arguments)
    },
};

/// The whole path, unless it holds something that the editor can't open.
fn checked(path: &Path) -> Result<PathBuf, FileError> {
    if path.exists() && !path.is_file() {
        return Err(FileError::new(path, "it isn't a file; give a tower's, or a new name"));
    }
    let text = path.exists().then(|| files::read_text(path, MAX_FILE_MEBIBYTES)).transpose()?;
    if let Some(text) = text.filter(|text| !text.trim().is_empty()) {
        text.parse::<Document>().map_err(|error| FileError::new(path, error))?;
    }
    path::absolute(path).map_err(|error| FileError::io(path, "find", &error))
}

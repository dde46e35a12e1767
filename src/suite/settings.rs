//! `stairs-test.txt`: the skin and the size that the goldens in a folder, and beneath it, are drawn with.

use super::PlanError;
use super::folder::{parent, sources_of};
use super::source::{FrameSize, parse_size};
use crate::files::text::{Quoted, echo, numbered_lines, unquote};
use crate::files::{self, FileError, ParseError, Printable};
use crate::store::{BUILT_IN_SKIN, Store};
use crate::view::Scale;
use std::path::{Component, Path, PathBuf};

pub const FILE: &str = "stairs-test.txt";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkinSetting {
    BuiltIn,
    /// Its real path.
    Folder(PathBuf),
    /// One that the game knows by name.
    Named(String),
}

impl SkinSetting {
    /// A folder is found from `dir`.
    pub fn new(word: &Path, dir: &Path) -> Self {
        match Store::in_usual_place().skin_name(word, dir) {
            Some(name) if name.eq_ignore_ascii_case(BUILT_IN_SKIN) => Self::BuiltIn,
            Some(name) => Self::Named(name.into()),
            None => Self::Folder(real(&dir.join(word))),
        }
    }

    /// How a file in `dir` names it, on any system.
    pub fn word(&self, dir: &Path) -> String {
        match self {
            Self::BuiltIn => BUILT_IN_SKIN.into(),
            Self::Named(name) => name.clone(),
            Self::Folder(real) => {
                let path =
                    relative(real, dir).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
                if path.contains('/') || path.starts_with('.') { path } else { format!("./{path}") }
            }
        }
    }
}

/// What a file or the flags say. Anything that they leave out is `None`.
#[derive(Clone, Default, PartialEq)]
pub struct TestSettings {
    pub skin: Option<SkinSetting>,
    pub size: Option<FrameSize>,
}

impl TestSettings {
    pub fn skin(&self) -> &SkinSetting {
        self.skin.as_ref().unwrap_or(&SkinSetting::BuiltIn)
    }

    pub fn size(&self) -> FrameSize {
        self.size.unwrap_or(FrameSize::Scaled(Scale::ONE))
    }

    pub fn is_complete(&self) -> bool {
        self.skin.is_some() && self.size.is_some()
    }

    pub fn or(self, other: &Self) -> Self {
        Self { skin: self.skin.or(other.skin.clone()), size: self.size.or(other.size) }
    }

    /// What the files in `dir` and above it say, and the nearest of those files. The nearer wins.
    pub fn of_folder(dir: &Path) -> Result<(Self, Option<PathBuf>), FileError> {
        Self::within(dir, "".as_ref())
    }

    /// The same, without the files above `outer`, which `dir` starts with.
    pub fn within(dir: &Path, outer: &Path) -> Result<(Self, Option<PathBuf>), FileError> {
        // The folders above a link count, and so do those above its target.
        let named = dir.ancestors().take_while(|it| it.file_name().is_some());
        let base = dir.ancestors().find(|it| it.file_name().is_none()).unwrap_or(dir);
        let reals = [base, dir].map(real);
        let (mut settings, mut nearest) = (Self::default(), None);
        let dirs = named.chain(reals.iter().flat_map(|real| real.ancestors()));
        for dir in dirs.filter(|dir| dir.starts_with(outer)) {
            let file = dir.join(FILE);
            if !settings.is_complete() && file.symlink_metadata().is_ok() {
                let own = Self::parse(&files::read_text(&file, 1)?, dir);
                settings = settings.or(&own.map_err(|error| FileError::new(&file, error))?);
                nearest.get_or_insert(file);
            }
        }
        Ok((settings, nearest))
    }

    /// These flags, completed by the settings of the test folder that `golden` is in, if it is in one.
    pub fn for_golden(self, golden: &Path) -> Result<Self, PlanError> {
        let Some(source) = sources_of(parent(golden)).pop() else { return Ok(self) };
        let (recorded, file) = Self::of_folder(parent(&source))?;
        file.map_or(Ok(()), |file| recorded.check(&self, &file)).map_err(PlanError::Flags)?;
        Ok(self.or(&recorded))
    }

    fn parse(text: &str, dir: &Path) -> Result<Self, ParseError> {
        let mut settings = Self::default();
        for (line, text) in numbered_lines(text).map(|(line, text)| (line, text.trim())) {
            if !text.is_empty() && !text.starts_with('#') {
                settings.read_line(text, dir).map_err(|message| ParseError { line, message })?;
            }
        }
        // A file that has lost its text mustn't pass for one that asks for the built-in art.
        if settings == Self::default() {
            let message = format!("it is empty; write `skin DIR` or `skin {BUILT_IN_SKIN}` in it");
            return Err(ParseError { line: 1, message });
        }
        Ok(settings)
    }

    fn read_line(&mut self, line: &str, dir: &Path) -> Result<(), String> {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '=' | ':');
        let (key, value) = line.split_once(is_gap).unwrap_or((line, ""));
        let value = value.trim_start_matches(is_gap);
        let value = match value.starts_with('"') {
            true => unquote(value)?.0,
            false => value.split('#').next().unwrap_or_default().trim_end().replace('\\', "/"),
        };
        let wrong = |remedy| format!("{key} can't be {}; {remedy}", echo(&value));
        let was_given = match key.to_lowercase().as_str() {
            "skin" if value.is_empty() => {
                return Err(wrong(format!("give a folder, or {BUILT_IN_SKIN}")));
            }
            "skin" => self.skin.replace(SkinSetting::new(value.as_ref(), dir)).is_some(),
            "scale" => {
                self.size.replace(FrameSize::Scaled(value.parse().map_err(wrong)?)).is_some()
            }
            "size" => {
                self.size.replace(FrameSize::Window(parse_size(&value).map_err(wrong)?)).is_some()
            }
            _ => return Err(format!("unknown word {}; write skin, scale or size", echo(key))),
        };
        if was_given {
            Err("give one skin, and one scale or size; remove a line".into())
        } else {
            Ok(())
        }
    }

    /// The two lines of a file in `dir`.
    fn lines(&self, dir: &Path) -> [String; 2] {
        let skin = self.skin().word(dir);
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_./".contains(letter);
        let skin = if skin.chars().all(is_plain) { skin } else { Quoted(&skin).to_string() };
        [format!("skin {skin}"), self.size().to_string()]
    }

    pub fn write(&self, dir: &Path) -> Result<PathBuf, FileError> {
        let ([skin, size], file) = (self.lines(dir), dir.join(FILE));
        let about = "How `stairs test` draws the goldens in this folder, and beneath it.";
        files::write_whole(&file, format!("# {about}\n{skin}\n{size}\n").as_bytes()).map(|()| file)
    }

    /// Fails unless these settings, from `file`, have all that `flags` ask for.
    pub fn check(&self, flags: &Self, file: &Path) -> Result<(), String> {
        let dir = parent(file);
        let lines = self.lines(dir).into_iter().zip(flags.clone().or(self).lines(dir));
        let Some((old, new)) = lines.into_iter().find(|(old, new)| old != new) else {
            return Ok(());
        };
        let [old, new] = [&old, &new].map(|line| Printable(line.as_ref()));
        Err(format!(
            "{}: these goldens are drawn with `{old}`, so leave out the flag that asks for `{new}`.\n\
             To change them, write `{new}` in that file and run `stairs test` with --update",
            Printable(file)
        ))
    }
}

/// The real path of a folder. An empty path is the current one.
pub fn real(dir: &Path) -> PathBuf {
    Path::new(".").join(dir).canonicalize().unwrap_or_else(|_| dir.into())
}

/// The way from `dir` to a real path.
pub fn relative(path: &Path, dir: &Path) -> PathBuf {
    let dir = real(dir);
    let way = dir.ancestors().enumerate().find_map(|(ups, shared)| {
        let down = path.strip_prefix(shared).ok()?.components();
        Some(PathBuf::from_iter(std::iter::repeat_n(Component::ParentDir, ups).chain(down)))
    });
    way.map_or(path.into(), |way| if way.as_os_str().is_empty() { ".".into() } else { way })
}

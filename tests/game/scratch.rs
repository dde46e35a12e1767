//! Folders to work in, and the real binary run in them.

use stairs_to_heaven::replay::Replay;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

/// A file of the project, from its top folder.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder of the project that end in `.extension`, in order.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension() == Some(extension.as_ref())).collect();
    paths.sort();
    paths
}

/// An empty folder, removed when it is dropped unless its test has failed.
pub struct Scratch(PathBuf);

pub struct Answer {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&dir);
        fs::create_dir_all(&dir).unwrap();
        Self(dir)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// `stairs` in this folder, with its data in `data` and no display.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stairs"));
        command.args(arguments).current_dir(&self.0).env("STAIRS_DATA_DIR", self.path("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("CI");
        command.env_remove("UPDATE_GOLDENS");
        // Without this it would take `cargo test` for `cargo run`, and read `sprites/`.
        command.env_remove("CARGO_MANIFEST_DIR");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Answer {
        let output = self.command(arguments).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        // Art that was swapped into `sprites/` may be in doubt, which no test here is about.
        let err = err.split_inclusive('\n').filter(|line| !line.starts_with("stairs: sprites/"));
        let err = err.collect();
        Answer { status: output.status.code().unwrap(), out, err }
    }

    /// Runs `stairs` with the words of `line`.
    pub fn stairs(&self, line: &str) -> Answer {
        self.run(&line.split_whitespace().collect::<Vec<_>>())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

impl Answer {
    /// Standard output, after a check that all went well.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    pub fn failed(self, status: i32, mentions: &[&str]) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        for words in mentions {
            assert!(self.err.contains(words), "{words:?} isn't in: {}", self.err);
        }
        self
    }
}

/// A replay under `tests/data`, by its name without the extension.
pub fn replay(name: &str) -> Replay {
    Replay::read(&project(&format!("tests/data/{name}.replay"))).unwrap()
}

/// A PNG for a skin, unlike any art that may have been swapped into `sprites/`.
pub fn odd_picture() -> Vec<u8> {
    let color = |x, y| image::Rgb([x as u8 * 13, 200, y as u8 * 9]);
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_fn(17, 23, color).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

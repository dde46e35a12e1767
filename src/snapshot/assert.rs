//! Golden tests under `cargo test`.

use super::{Entry, Intent, Report, Snapshot, Verdict, check};
use crate::files::{self, FileError, Printable, shell_word};
use image::{GenericImageView, Pixel};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::{env, thread};

const ACCEPT: &str = "UPDATE_GOLDENS=1 cargo test";
const REPORT: &str = "report.html";
/// Holds each failure's part of the report, as tests may run in separate processes.
const ENTRIES: &str = ".entries";

/// Compares rows of `width` pixels, each `0x00RRGGBB`, with the PNG at `golden`.
///
/// A failure's pictures and report go in `target/golden/PACKAGE/`.
///
/// # Panics
///
/// As [`Goldens::assert`] does, or if `pixels` isn't from 1 to 8192 whole rows of up to 8192 pixels.
#[track_caller]
pub fn assert_golden(golden: impl AsRef<Path>, width: usize, pixels: &[u32]) {
    let (width, height) = sides(width, pixels.len());
    assert_frame(
        golden.as_ref(),
        Snapshot::from_pixels(width, height, pixels),
        width,
        pixels.len(),
    );
}

/// As [`assert_golden`], for four bytes a pixel: red, green, blue and alpha.
#[track_caller]
pub fn assert_golden_rgba(golden: impl AsRef<Path>, width: usize, bytes: &[u8]) {
    let (width, height) = sides(width, bytes.len() / 4);
    assert_frame(golden.as_ref(), Snapshot::from_rgba(width, height, bytes), width, bytes.len());
}

/// As [`assert_golden`], for an 8-bit buffer of the `image` crate, or a `DynamicImage`.
#[track_caller]
pub fn assert_golden_image(
    golden: impl AsRef<Path>,
    image: &impl GenericImageView<Pixel: Pixel<Subpixel = u8>>,
) {
    let (width, height) = image.dimensions();
    assert_frame(
        golden.as_ref(),
        Snapshot::from_image(image),
        width,
        width as usize * height as usize,
    );
}

fn sides(width: usize, pixels: usize) -> (u32, u32) {
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    (side(width), side(pixels.checked_div(width).unwrap_or(0)))
}

/// The buffer's `width` and `length` are for the message, if it made no frame.
#[track_caller]
fn assert_frame(golden: &Path, frame: Option<Snapshot>, width: u32, length: usize) {
    let Some(frame) = frame else {
        panic!(
            "a buffer of length {length} doesn't make a frame {width} wide, of up to 8192 a side"
        );
    };
    let program = env::current_exe().unwrap_or_default();
    // Cargo marks its target folder with this file.
    let target = program.ancestors().find(|dir| dir.join("CACHEDIR.TAG").exists());
    let package = env::var_os("CARGO_PKG_NAME").unwrap_or_default();
    let failures = target.unwrap_or("target".as_ref()).join("golden").join(package);
    Goldens { accepted: PathBuf::new(), failures }.assert(golden, &frame);
}

/// A folder of goldens, and a folder for what went wrong.
#[derive(Clone, Debug)]
pub struct Goldens {
    /// Where the goldens are.
    pub accepted: PathBuf,
    /// Gets `NAME.actual.png` and `NAME.diff.png` for each failure, and one `report.html` for all.
    /// Each is deleted when it no longer applies.
    pub failures: PathBuf,
}

impl Goldens {
    /// Compares `frame` with the golden in `file`, such as `title.png`.
    ///
    /// With `UPDATE_GOLDENS=1` it writes a golden that is missing or differs, and says so.
    ///
    /// # Panics
    ///
    /// If the golden differs, is missing or can't be used, or on an update while `CI` is set.
    #[track_caller]
    pub fn assert(&self, file: impl AsRef<Path>, frame: &Snapshot) {
        let intent = Intent::from_env().unless_in_ci().map_err(|error| error.to_string());
        match intent.and_then(|intent| self.test(file.as_ref(), frame, intent)) {
            Ok(None) => {}
            // `eprintln!` would be captured, and so hidden for a test that passes.
            Ok(Some(written)) => _ = writeln!(io::stderr(), "wrote {}", Printable(&written)),
            Err(message) => panic!("{message}"),
        }
    }

    /// Returns the golden's path if it was written.
    pub(super) fn test(
        &self,
        file: &Path,
        frame: &Snapshot,
        intent: Intent,
    ) -> Result<Option<PathBuf>, String> {
        let golden = self.accepted.join(file);
        // Without any root or `..`, so that it stays in the folder.
        let inner = file.components().filter(|part| matches!(part, Component::Normal(_)));
        let name = self.failures.join(PathBuf::from_iter(inner));
        let [actual, diff] = ["actual.png", "diff.png"].map(|ending| name.with_extension(ending));
        let _ = [&actual, &diff].map(fs::remove_file);
        let save = |picture: &Snapshot, path: &Path| {
            let saved = files::create_parents(path).and_then(|()| picture.save(path));
            saved.map_or_else(|error| error.to_string(), |()| Printable(path).to_string())
        };
        let remedy = format!("\nIf it looks right, run: {ACCEPT}");
        let (entry, fault, remedy) = match check(frame, &golden, intent) {
            verdict @ (Verdict::Matches | Verdict::Written) => {
                self.report(file, None).map_err(|error| error.to_string())?;
                return Ok(matches!(verdict, Verdict::Written).then_some(golden));
            }
            Verdict::Differs(mismatch) => {
                let picture = save(&mismatch.difference.picture, &diff);
                let fault = format!("{mismatch}\nExpected, difference, actual: {picture}");
                (Entry::mismatch(&mismatch, frame), fault, &*remedy)
            }
            Verdict::Missing(error) => {
                (Entry::error(&error, Some(frame)), error.to_string(), &*remedy)
            }
            Verdict::Unusable(error) => (Entry::error(&error, Some(frame)), error.to_string(), ""),
        };
        // The test harness names each thread for its test.
        let entry = match thread::current()
            .name()
            .filter(|&name| name != "main" && !remedy.is_empty())
        {
            Some(test) => entry.with_command(&format!("{ACCEPT} -- --exact {}", shell_word(test))),
            None => entry,
        };
        let page = self.report(file, Some(entry));
        let page = page.map_or_else(|error| error.to_string(), |path| Printable(&path).to_string());
        let actual = save(frame, &actual);
        Err(format!("{fault}\nThe frame drawn: {actual}\nEvery failure: {page}{remedy}"))
    }

    /// Sets or clears the entry for `file`, and brings the page up to date.
    fn report(&self, file: &Path, entry: Option<Entry>) -> Result<PathBuf, FileError> {
        let (entries, page) = (self.failures.join(ENTRIES), self.failures.join(REPORT));
        let mut hasher = DefaultHasher::new();
        file.hash(&mut hasher);
        let own = entries.join(format!("{:x}", hasher.finish()));
        if entry.is_none() && !own.exists() {
            return Ok(page);
        }
        let update = || {
            fs::create_dir_all(&entries)?;
            let lock = File::create(entries.with_extension("lock"))?;
            lock.lock()?;
            entry.map_or_else(|| fs::remove_file(&own), |Entry(html)| fs::write(&own, html))?;
            let all =
                fs::read_dir(&entries)?.map(|file| fs::read_to_string(file?.path()).map(Entry));
            io::Result::Ok((lock, all.collect::<io::Result<_>>()?))
        };
        let (_lock, entries) = update().map_err(|error| FileError::io(&page, "write", &error))?;
        Report { entries, accept: ACCEPT.into() }.save(&page).map(|()| page)
    }
}

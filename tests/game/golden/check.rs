//! Holds frames against the PNGs in `tests/golden`, with no tolerance.

use crate::scratch::{Scratch, project};
use stairs_to_heaven::gfx::{Canvas, Color, Rect};
use stairs_to_heaven::snapshot::Snapshot;
use std::path::{Path, PathBuf};
use std::{env, fs};

const ACCEPT: &str = "UPDATE_GOLDENS=1 cargo test";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Intent {
    Compare,
    Update,
}

impl Intent {
    fn of(variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        match variable("UPDATE_GOLDENS").as_deref() {
            None | Some("" | "0") => Ok(Self::Compare),
            Some(_) if variable("CI").is_some() => {
                Err("UPDATE_GOLDENS is refused while CI is set".into())
            }
            Some(_) => Ok(Self::Update),
        }
    }
}

struct Goldens {
    accepted: PathBuf,
    /// Where a failure's pictures go.
    failures: PathBuf,
}

impl Goldens {
    fn check(&self, name: &str, frame: &Snapshot, intent: Intent) -> Result<(), String> {
        let golden = self.accepted.join(format!("{name}.png"));
        let [actual, diff] =
            ["actual", "diff"].map(|what| self.failures.join(format!("{name}.{what}.png")));
        // Pictures of an earlier failure would mislead.
        let _ = [&actual, &diff].map(fs::remove_file);
        let save = |picture: &Snapshot, path: &Path| {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            picture.save(path).unwrap();
        };
        let fault = match Snapshot::load(&golden).map(|expected| frame.difference(&expected)) {
            Ok(None) => return Ok(()),
            _ if intent == Intent::Update => {
                save(frame, &golden);
                return Ok(());
            }
            Ok(Some(difference)) => {
                save(&difference.picture, &diff);
                format!(
                    "{}: {difference}\nExpected, difference, actual: {}",
                    golden.display(),
                    diff.display()
                )
            }
            Err(error) => error.to_string(),
        };
        save(frame, &actual);
        Err(format!(
            "{fault}\nThe frame drawn: {}\nIf it looks right, run: {ACCEPT}",
            actual.display()
        ))
    }
}

#[track_caller]
pub fn assert_golden(name: &str, frame: &Snapshot) {
    let failures = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("golden");
    let goldens = Goldens { accepted: project("tests/golden"), failures };
    let intent = Intent::of(|name| env::var(name).ok());
    if let Err(fault) = intent.and_then(|intent| goldens.check(name, frame, intent)) {
        panic!("{fault}");
    }
}

#[test]
fn updating_is_refused_in_ci() {
    let intent = |set: &[&str]| Intent::of(|name| set.contains(&name).then(|| "1".into()));
    assert_eq!(intent(&["CI"]), Ok(Intent::Compare));
    assert_eq!(intent(&["UPDATE_GOLDENS"]), Ok(Intent::Update));
    assert!(intent(&["UPDATE_GOLDENS", "CI"]).is_err());
}

#[test]
fn a_missing_or_changed_golden_fails_and_an_update_rewrites_only_those() {
    let home = Scratch::new();
    let goldens = Goldens { accepted: home.path("accepted"), failures: home.path("failures") };
    let mut canvas = Canvas::new(4, 4);
    let black = Snapshot::of(&canvas);
    canvas.fill(Rect::new(1, 2, 1, 1), Color::hex(0x000100));
    let speckled = Snapshot::of(&canvas);

    assert!(goldens.check("a", &black, Intent::Compare).unwrap_err().contains(ACCEPT));
    assert_eq!(goldens.check("a", &black, Intent::Update), Ok(()));
    let fault = goldens.check("a", &speckled, Intent::Compare).unwrap_err();
    assert!(fault.contains("1 pixel differs") && fault.contains("a.diff.png"), "{fault}");
    assert!(home.path("failures/a.diff.png").exists());

    // The same pixels in other bytes stay as they are.
    image::RgbImage::new(4, 4).save(home.path("accepted/a.png")).unwrap();
    let bytes = fs::read(home.path("accepted/a.png")).unwrap();
    assert_eq!(goldens.check("a", &black, Intent::Update), Ok(()));
    assert_eq!(fs::read(home.path("accepted/a.png")).unwrap(), bytes);
}

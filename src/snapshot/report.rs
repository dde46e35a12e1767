//! One self-contained HTML page that shows every failure. `report.html` has its style and script.

use super::{Mismatch, Snapshot};
use crate::files::{self, FileError, Printable};

use std::fmt::{Display, Write};
use std::fs;
use std::path::Path;

const TEMPLATE: &str = include_str!("report.html");
/// How every report starts. A file that doesn't is someone else's, and is never overwritten.
const SIGNATURE: &[u8] = b"<!doctype html><!-- Golden frames -->";
/// Browsers struggle with larger pages, so further entries lose their pictures.
const MAX_BYTES: usize = 100 << 20;
const PICTURES: &str = "<div class=\"pictures\">";
/// A change of at most this in a channel is hard to see.
const FAINT: u8 = 4;

/// One failure, as the HTML that shows it. Entries sort with the largest change first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(pub(super) String);

impl Entry {
    /// A frame beside the golden that it differs from.
    pub fn mismatch(mismatch: &Mismatch, frame: &Snapshot) -> Self {
        let Mismatch { path, expected, difference, cause } = mismatch;
        let (x, y) = difference.worst;
        let (class, size) =
            if difference.largest <= FAINT { ("faint", "Faint") } else { ("", "Visible") };
        let mut body =
            format!("<p data-worst=\"{x} {y}\"><b class=\"{class}\">{size}</b> {difference}.</p>");
        body.extend(
            cause.iter().map(|cause| format!("<p class=\"cause\">{}.</p>", escaped(cause))),
        );
        body += &pictures(&[
            ("Expected", expected),
            ("Difference", &difference.changes()),
            ("Actual", frame),
        ]);
        Self::new(u64::MAX - difference.squared_error, path, &body)
    }

    /// A file that couldn't be compared, and the frame that was drawn for it, if there is one.
    pub fn error(error: &FileError, frame: Option<&Snapshot>) -> Self {
        let mut body = format!("<p><b>Error</b> {}.</p>", escaped(&error.message));
        body.extend(frame.map(|frame| pictures(&[("Actual", frame)])));
        Self::new(0, &error.path, &body)
    }

    /// Shows a command that accepts this frame alone.
    pub fn with_command(self, command: &str) -> Self {
        let line =
            format!("</h2><p class=\"accept\">To accept it: <code>{}</code></p>", escaped(command));
        Self(self.0.replacen("</h2>", &line, 1))
    }

    /// The rank comes first, at a fixed width, so that entries sort as text.
    fn new(rank: u64, path: &Path, body: &str) -> Self {
        Self(format!(
            "<section data-rank=\"{rank:020}\"><h2>{}</h2>{body}",
            escaped(Printable(path))
        ))
    }
}

/// A page to review failures on.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// In any order.
    pub entries: Vec<Entry>,
    /// The command that accepts the changes.
    pub accept: String,
}

impl Report {
    /// Writes the page. With no entries, it deletes the page of an earlier failure instead.
    ///
    /// # Errors
    ///
    /// If it can't be written, or something other than such a page is there.
    pub fn save(mut self, path: &Path) -> Result<(), FileError> {
        if self.entries.is_empty() {
            if files::has_contents(path) && Self::is_at(path) {
                fs::remove_file(path).map_err(|error| FileError::io(path, "delete", &error))?;
            }
            return Ok(());
        }
        if files::has_contents(path) && !Self::is_at(path) {
            return Err(FileError::new(path, "it isn't a report, so it wasn't overwritten"));
        }
        self.entries.sort_unstable();
        let mut page = TEMPLATE.to_owned();
        let failures = counted(self.entries.len(), "failure");
        let _ = writeln!(page, "<header><h1>{failures}</h1>");
        let _ = writeln!(
            page,
            "<p>To accept every change: <code>{}</code></p></header>",
            escaped(self.accept)
        );
        for Entry(html) in &self.entries {
            match html.split_once(PICTURES).filter(|_| page.len() > MAX_BYTES) {
                Some((text, _)) => {
                    page.extend([text, "<p>The page is too full for its pictures.</p>"])
                }
                None => page += html,
            }
            page += "</section>\n";
        }
        files::create_parents(path)?;
        files::write_whole(path, page.as_bytes())
    }

    pub(crate) fn is_at(path: &Path) -> bool {
        files::starts_with(path, SIGNATURE)
    }
}

/// "1 frame", or "2 frames".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn pictures(pictures: &[(&str, &Snapshot)]) -> String {
    let mut html = String::from(PICTURES);
    for (caption, snapshot) in pictures {
        let (width, height) = snapshot.size();
        // Only a frame with no pixels can't be encoded.
        let data = base64(&snapshot.to_png().unwrap_or_default());
        let _ = write!(
            html,
            "<figure><figcaption>{caption}</figcaption><div class=\"view\"><img alt=\"{caption}\" \
             width=\"{width}\" height=\"{height}\" loading=\"lazy\" \
             src=\"data:image/png;base64,{data}\"></div></figure>"
        );
    }
    html + "</div>"
}

/// For an element's content or a quoted attribute, in HTML or XML.
pub(crate) fn escaped(text: impl Display) -> String {
    let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML can't hold these at all.
    let is_barred = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.replace('"', "&quot;").replace(is_barred, "\u{fffd}")
}

pub(super) fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::with_capacity(bytes.len().div_ceil(3) * 4);
    for group in bytes.chunks(3) {
        let byte = |at: usize| group.get(at).copied().unwrap_or(0);
        let bits = u32::from_be_bytes([0, byte(0), byte(1), byte(2)]) as usize;
        text.extend((0..4).map(|at| match at <= group.len() {
            true => char::from(DIGITS[bits >> (18 - 6 * at) & 63]),
            false => '=',
        }));
    }
    text
}

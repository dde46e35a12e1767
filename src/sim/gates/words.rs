use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

/// The most characters in a text.
const LONGEST: usize = 200;

/// A player's own text for Swarm's waves: printable ASCII, and not all spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words(Arc<str>);

impl Words {
    /// Exactly as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Words {
    type Err = WordsError;

    fn from_str(text: &str) -> Result<Self, WordsError> {
        if text.chars().nth(LONGEST).is_some() {
            Err(WordsError::TooLong)
        } else if let Some(odd) = text.chars().find(|letter| !matches!(letter, ' '..='~')) {
            Err(WordsError::NotInFont(odd))
        } else if text.trim().is_empty() {
            Err(WordsError::Blank)
        } else {
            Ok(Self(text.into()))
        }
    }
}

/// Why a text can't be [`Words`]. It displays as the cause and the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WordsError {
    /// It has over 200 characters.
    TooLong,
    /// It has this character, which isn't printable ASCII.
    NotInFont(char),
    /// It is empty, or all spaces.
    Blank,
}

impl fmt::Display for WordsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TooLong => {
                write!(f, "the text is too long; shorten it to {LONGEST} characters or fewer")
            }
            Self::NotInFont(odd) => write!(
                f,
                "the font has no {odd:?} (U+{:04X}); use unaccented letters, digits, spaces and \
                 ASCII punctuation",
                u32::from(odd)
            ),
            Self::Blank => write!(f, "the text has nothing to shoot; give it at least one letter"),
        }
    }
}

impl std::error::Error for WordsError {}

/// ASCII `text` as lines of at most `width`, broken at spaces unless a word is wider than that.
pub(crate) fn wrap(text: &str, width: usize) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let end = rest.get(..=width).map_or(rest.len(), |over| over.rfind(' ').unwrap_or(width));
        let (line, after) = rest.split_at(end);
        rest = after.trim_start();
        (!line.is_empty()).then_some(line.trim_end())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        text.parse::<Words>().unwrap_err().to_string()
    }

    #[test]
    fn a_text_comes_back_unchanged() {
        for text in ["  No. #1,  \"Mum\" \\ 'n' Dad ", "~", &"x".repeat(LONGEST)] {
            assert_eq!(text.parse::<Words>().unwrap().as_str(), text);
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        assert!(refusal("Zoë").contains("'ë' (U+00EB)"));
        assert!(refusal("two\nlines").contains(r"'\n' (U+000A)"));
        assert!(refusal(&"x".repeat(LONGEST + 1)).contains("200 characters"));
        assert!(refusal("").contains("nothing to shoot"));
        assert!(refusal("   ").contains("nothing to shoot"));
    }

    #[test]
    fn lines_break_at_spaces_where_they_can() {
        let lines = |text| wrap(text, 5).collect::<Vec<_>>();
        assert_eq!(lines("up we go"), ["up we", "go"]);
        assert_eq!(lines("  to       the sky "), ["to", "the", "sky"]);
        assert_eq!(lines("a stairway up"), ["a", "stair", "way", "up"]);
    }
}

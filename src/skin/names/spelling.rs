//! Finds the name that was probably meant.

use super::file_name::{FileName, words};
use crate::skin::{Sky, Slot};

/// Usual names for a player's sprite. For these, the name suggested is `angel.png`.
const HEROES: [&str; 3] = ["player", "hero", "character"];
/// Only the start of a longer name is compared, which keeps the search quick.
const MAX_LENGTH: usize = 48;

/// How close a name that fits no slot comes to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closeness {
    /// A letter or two are wrong, as in `platfrom`.
    Misspelt,
    /// It starts with a slot's name, and adds words that mean nothing here, as in `angel copy`.
    ExtraWords,
    /// One of its words is near a slot's name, as in `my_platfrom`.
    Related,
}

pub fn is_hero(word: &str) -> bool {
    HEROES.contains(&word)
}

/// The picture that a file's stem comes nearest to naming, if it is near any.
pub fn nearest_picture(stem: &str) -> Option<(FileName, Closeness)> {
    let words = words(stem);
    let first = words.first().copied().unwrap_or_default();
    let Some(slot) = Slot::ALL.iter().copied().find(|slot| slot.name() == first) else {
        let misspelt = Slot::ALL.iter().copied().filter(|slot| is_misspelling(first, slot.name()));
        return Some(match misspelt.min_by_key(|slot| edit_distance(first, slot.name())) {
            Some(slot) => (with_variant(slot, &words[1..]).0, Closeness::Misspelt),
            None if is_misspelling(first, "background") => {
                (FileName::bare(Slot::Sky), Closeness::Misspelt)
            }
            None => (FileName::bare(nearest_slot(&words)?), Closeness::Related),
        });
    };
    Some(with_variant(slot, &words[1..]))
}

/// Adds any pose and sky that `words` spell, rightly or nearly.
fn with_variant(slot: Slot, words: &[&str]) -> (FileName, Closeness) {
    let (mut name, mut closeness) = (FileName::bare(slot), Closeness::ExtraWords);
    for word in words {
        let mut spells = |right: &str| {
            let is_misspelt = is_misspelling(word, right);
            if is_misspelt {
                closeness = Closeness::Misspelt;
            }
            is_misspelt || *word == right
        };
        name.variant.pose =
            slot.poses().iter().copied().find(|it| spells(it.name())).or(name.variant.pose);
        name.variant.sky = Sky::ALL.into_iter().find(|it| spells(it.name())).or(name.variant.sky);
    }
    (name, closeness)
}

fn is_misspelling(word: &str, right: &str) -> bool {
    // Most short words are a letter away from another, so those must keep every letter.
    let keeps_letters = right.chars().all(|letter| word.contains(letter));
    let allowed = match right.len() {
        ..4 => usize::from(keeps_letters),
        4..8 => 1,
        _ => 2,
    };
    (1..=allowed).contains(&edit_distance(word, right))
}

/// The slot whose name is nearest to one of the words, if any is near.
fn nearest_slot(words: &[&str]) -> Option<Slot> {
    let near = |word: &&str| nearest(word, Slot::ALL.iter().map(|slot| slot.name()));
    let name = if words.iter().any(|word| is_hero(word)) {
        "angel"
    } else {
        words.iter().find_map(near)?
    };
    Slot::ALL.iter().copied().find(|slot| slot.name() == name)
}

/// The nearest of `names`, if it differs in no more than a quarter of its letters, or in one.
pub fn nearest<T: AsRef<str>>(word: &str, names: impl Iterator<Item = T>) -> Option<T> {
    let near = names.filter_map(|name| {
        let distance = edit_distance(word, &name.as_ref().to_lowercase());
        (distance <= (name.as_ref().len().min(MAX_LENGTH) / 4).max(1)).then_some((distance, name))
    });
    Some(near.min_by_key(|(distance, _)| *distance)?.1)
}

/// How many insertions, deletions, substitutions and adjacent swaps turn `a` into `b`.
fn edit_distance(a: &str, b: &str) -> usize {
    let [a, b] = [a, b].map(|text| &text.as_bytes()[..text.len().min(MAX_LENGTH)]);
    let mut cost: Vec<Vec<_>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let changed = cost[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            cost[i][j] = changed.min(cost[i - 1][j] + 1).min(cost[i][j - 1] + 1);
            if i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]) {
                cost[i][j] = cost[i][j].min(cost[i - 2][j - 2] + 1);
            }
        }
    }
    cost[a.len()][b.len()]
}

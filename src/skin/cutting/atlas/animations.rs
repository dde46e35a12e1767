//! Groups an atlas's frames into animations, and chooses among those for a slot and its poses.

use super::Atlas;
use crate::skin::names::{FileName, PLAIN_ACTIONS, lowercase_words, split_number};
use crate::skin::{SpritePose, Variant};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    pub name: String,
    /// Indices of the atlas's frames, in playing order.
    pub frames: Vec<usize>,
}

/// The animations for one slot.
pub struct Selection<'a> {
    pub main: &'a Animation,
    /// The name of `main` without its action, such as `bunny1` for `bunny1_stand`.
    pub figure: &'a str,
    /// One that seems to be of another figure, so that `main` is only a guess.
    pub rival: Option<&'a Animation>,
    pub poses: Vec<(Variant, &'a Animation)>,
}

impl Atlas {
    /// The tags and any untagged frames, or else the frames whose names differ only in a number.
    pub fn animations(&self) -> Vec<Animation> {
        let whole = self.layer_frames..self.frames.len();
        if !self.tags.is_empty() {
            let mut is_tagged = vec![false; self.frames.len()];
            self.tags.iter().flat_map(|tag| &tag.frames).for_each(|&at| is_tagged[at] = true);
            let frames: Vec<_> = whole.filter(|&at| !is_tagged[at]).collect();
            let untagged = (!frames.is_empty()).then(|| Animation { name: String::new(), frames });
            return self.tags.iter().cloned().chain(untagged).collect();
        }
        self.by_name(whole)
    }

    /// Those of these frames whose names differ only in a number.
    pub fn by_name(&self, frames: Range<usize>) -> Vec<Animation> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for index in frames {
            let (name, number) = split_number(&self.frames[index].name);
            groups.entry(name).or_default().push((number, index));
        }
        let animation = |(name, mut frames): (&str, Vec<(Option<u64>, usize)>)| {
            frames.sort_unstable();
            Animation { name: name.into(), frames: frames.iter().map(|frame| frame.1).collect() }
        };
        groups.into_iter().map(animation).collect()
    }

    /// Chooses among `animations` for the picture that `name` stands for.
    pub fn select<'a>(
        &self,
        animations: &[&'a Animation],
        name: FileName,
    ) -> Option<Selection<'a>> {
        let named: Vec<_> = animations.iter().map(|&it| (lowercase_words(&it.name), it)).collect();
        let ends = |words: &[String], word: &str| words.last().is_some_and(|last| last == word);
        let ending = |word: &str| named.iter().find(|(words, _)| ends(words, word));
        let is_pose = |words: &[String]| {
            name.slot.poses().iter().flat_map(|pose| pose.words()).any(|word| ends(words, word))
        };
        let pose = name.variant.pose.into_iter().flat_map(SpritePose::words);
        let wanted = pose.chain(PLAIN_ACTIONS).find_map(ending);
        let (words, main) =
            wanted.or_else(|| named.iter().find(|(words, _)| !is_pose(words))).or(named.first())?;

        // The words that name the figure, such as `bunny` and `1` in `bunny1_stand`.
        let has_action = wanted.is_some() || is_pose(words);
        let figure = &words[..words.len() - usize::from(has_action)];
        let is_tagged = !self.tags.is_empty();
        let is_same_figure = |words: &[String]| {
            let is_near = words.starts_with(figure) && words.len() <= figure.len() + 1;
            is_tagged || is_near || words == [] as [&str; 0]
        };
        // An action may take two words, as in `behindBack`, but only another figure has a base picture.
        let is_rival = |words: &[String]| {
            let is_base = PLAIN_ACTIONS.iter().any(|word| ends(words, word));
            let is_action =
                has_action && words.starts_with(figure) && (figure.is_empty() || !is_base);
            !is_same_figure(words) && !is_action
        };
        let pose = |&pose: &SpritePose| {
            let (_, found) = pose.words().find_map(|word| {
                let mut all =
                    named.iter().filter(|(words, _)| ends(words, word) && is_same_figure(words));
                all.clone().find(|(words, _)| words.starts_with(figure)).or(all.next())
            })?;
            Some((Variant { pose: Some(pose), ..name.variant }, *found))
        };
        let action = words.last().filter(|_| has_action).map_or(0, String::len);
        let figure_name =
            main.name.get(..main.name.len().saturating_sub(action)).unwrap_or(&main.name);
        let poses = if name.variant.pose.is_none() { name.slot.poses() } else { &[] };
        Some(Selection {
            main,
            figure: figure_name.trim_end_matches(|c: char| !c.is_alphanumeric()),
            rival: named.iter().find(|(words, _)| is_rival(words)).map(|rival| rival.1),
            poses: poses.iter().filter_map(pose).collect(),
        })
    }
}

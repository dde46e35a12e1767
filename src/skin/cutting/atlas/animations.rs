//! Groups an atlas's frames into animations, and chooses among those for a slot and its poses.

use super::Atlas;
use crate::skin::names::{FileName, lowercase_words, split_number};
use crate::skin::{SpritePose, Variant};
use std::collections::BTreeMap;

/// The last words of animations that suit a base picture, the best first.
const PLAIN: [&str; 6] = ["idle", "stand", "default", "fly", "walk", "run"];

#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    pub name: String,
    /// Indices of the atlas's frames, in playing order.
    pub frames: Vec<usize>,
}

/// The animations for one slot.
pub struct Selection<'a> {
    pub main: &'a Animation,
    /// One that seems to be of another figure, so that `main` is only a guess.
    pub rival: Option<&'a Animation>,
    pub poses: Vec<(Variant, &'a Animation)>,
}

impl Atlas {
    /// The tags and any untagged frames, or else the frames whose names differ only in a number.
    pub fn animations(&self) -> Vec<Animation> {
        if !self.tags.is_empty() {
            let mut is_tagged = vec![false; self.frames.len()];
            self.tags.iter().flat_map(|tag| &tag.frames).for_each(|&at| is_tagged[at] = true);
            let frames: Vec<_> = (0..self.frames.len()).filter(|&at| !is_tagged[at]).collect();
            let untagged = (!frames.is_empty()).then(|| Animation { name: String::new(), frames });
            return self.tags.iter().cloned().chain(untagged).collect();
        }
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (index, frame) in self.frames.iter().enumerate() {
            let (name, number) = split_number(&frame.name);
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
        let ending = |word: &str| {
            named.iter().find(|(words, _)| words.last().is_some_and(|last| last == word))
        };
        let is_pose = |words: &[String]| {
            name.slot
                .poses()
                .iter()
                .any(|pose| words.last().is_some_and(|last| last == pose.name()))
        };
        let wanted =
            name.variant.pose.map(SpritePose::name).into_iter().chain(PLAIN).find_map(ending);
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
        let pose = |&pose: &SpritePose| {
            let ends = |words: &[String]| words.last().is_some_and(|last| last == pose.name());
            let mut all = named.iter().filter(|(words, _)| ends(words) && is_same_figure(words));
            let closest = all.clone().find(|(words, _)| words.starts_with(figure));
            Some((Variant { pose: Some(pose), ..name.variant }, closest.or(all.next())?.1))
        };
        let poses = if name.variant.pose.is_none() { name.slot.poses() } else { &[] };
        Some(Selection {
            main,
            rival: named.iter().find(|(words, _)| !is_same_figure(words)).map(|rival| rival.1),
            poses: poses.iter().filter_map(pose).collect(),
        })
    }
}

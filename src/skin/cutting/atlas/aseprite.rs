//! Rebuilds an Aseprite sprite's animations from its exported frames.
//!
//! A tag counts the frames of the sprite's timeline, and not those that were exported. The two differ after
//! Ignore Empty, Split Layers, Split Tags or the export of one tag. The frames' names tell them
//! apart, as they are `TITLE (LAYER) #TAG NUMBER.aseprite` by default.

use super::{Animation, Atlas, AtlasFrame};
use crate::files::text::echo;
use crate::skin::limits::MAX_FRAMES;
use crate::skin::names::{is_action, split_number, without_extension};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

pub struct Tag {
    pub name: String,
    pub timeline: RangeInclusive<u64>,
    pub direction: String,
}

pub struct AsepriteLayer {
    pub name: String,
    pub blend_mode: String,
}

/// What the description says beside its frames.
pub struct Meta {
    pub version: String,
    pub tags: Vec<Tag>,
    /// From the bottom up.
    pub layers: Vec<AsepriteLayer>,
}

impl Meta {
    /// Gives the atlas its tags, and a frame for each stack of layers.
    pub fn arrange(&self, atlas: &mut Atlas) -> Result<(), String> {
        let first = self.stack_layers(atlas)?;
        let names = Vec::from_iter(atlas.frames[first..].iter().map(|it| it.name.as_str()));
        let tagged = self.by_name(&names).unwrap_or_else(|| self.by_number(&names));
        for (tag, frames) in tagged.into_iter().filter(|(_, frames)| !frames.is_empty()) {
            atlas.tags.push(tag.played(frames.into_iter().map(|at| first + at)));
        }
        Ok(())
    }

    /// If the layers were split, this appends the whole frames. Gives the first whole frame's index.
    fn stack_layers(&self, atlas: &mut Atlas) -> Result<usize, String> {
        let parts = atlas.frames.iter().map(|frame| self.without_layer(&frame.name));
        let Some(parts) = parts.collect::<Option<Vec<_>>>() else { return Ok(0) };
        let layers = BTreeSet::from_iter(parts.iter().map(|part| part.0));
        // Some artists keep each animation on a layer of its own.
        if layers.len() < 2 || layers.iter().all(|layer| is_action(layer)) {
            return Ok(0);
        }
        let is_blended = |it: &&AsepriteLayer| !["", "normal"].contains(&it.blend_mode.as_str());
        let mut blended = self.layers.iter().skip(1).filter(is_blended);
        if let Some(AsepriteLayer { name, blend_mode }) =
            blended.find(|it| layers.contains(&*it.name))
        {
            let (name, mode) = (echo(name), echo(blend_mode));
            return Err(format!("the layer {name} blends by {mode}; export without Split Layers"));
        }
        let mut stacks = BTreeMap::<_, Vec<_>>::new();
        for (frame, (layer, name)) in atlas.frames.iter().zip(&parts) {
            let height = self.layers.iter().position(|it| it.name == *layer);
            stacks.entry((split_number(name), name)).or_default().push((height, frame.clone()));
        }
        let wholes = Vec::from_iter(stacks.into_iter().map(|((_, name), mut stack)| {
            stack.sort_by_key(|(height, _)| *height);
            let mut above = Vec::from_iter(stack.into_iter().map(|(_, frame)| frame));
            AtlasFrame { name: name.clone(), above: above.split_off(1), ..above.remove(0) }
        }));
        atlas.layer_frames = atlas.frames.len();
        atlas.frames.extend(wholes);
        Ok(atlas.layer_frames)
    }

    /// The layer in a frame's name, and the name without it.
    fn without_layer<'a>(&'a self, name: &'a str) -> Option<(&'a str, String)> {
        let stem = without_extension(name);
        let listed = self.layers.iter().map(|layer| layer.name.as_str());
        let in_brackets = || {
            let inside = stem.rsplit_once(" (")?.1.rsplit_once(')')?.0;
            (name.len() > stem.len() && name[stem.len()..].starts_with(".ase")).then_some(inside)
        };
        // A name in the artist's own format, such as `head_3`.
        let at_end = || {
            let is_tag = |layer: &str| self.tags.iter().any(|tag| tag.name == layer);
            let found = listed.clone().filter(|it| split_number(name).0.ends_with(it));
            found.max_by_key(|it| it.len()).filter(|layer| !is_tag(layer))
        };
        let usual = listed.clone().find(|it| stem.contains(&format!(" ({it})")));
        Some(match usual.or_else(in_brackets) {
            Some(layer) => (layer, name.replacen(&format!(" ({layer})"), "", 1)),
            None => {
                let (layer, end) = (at_end()?, split_number(name).0.len());
                (layer, format!("{}{}", &name[..end - layer.len()], &name[end..]))
            }
        })
    }

    /// Each tag's frames, if every frame is named for its tag.
    fn by_name(&self, names: &[&str]) -> Option<Vec<(&Tag, Vec<usize>)>> {
        let listed = BTreeMap::from_iter(self.tags.iter().map(|it| it.name.as_str()).zip(0..));
        let mut tagged = Vec::from_iter(self.tags.iter().map(|tag| (tag, Vec::new())));
        for (at, name) in names.iter().enumerate() {
            // The frame of a tag that has only one isn't numbered.
            let words = without_extension(name).rsplit_once(" #")?.1;
            let numbered = words.rsplit_once(' ').and_then(|(tag, _)| listed.get(tag));
            let &index: &usize = numbered.or(listed.get(words))?;
            tagged[index].1.push(at);
        }
        tagged.iter_mut().for_each(|(_, it)| it.sort_by_key(|&at| split_number(names[at]).1));
        Some(tagged)
    }

    /// Each tag's frames, by their places on the timeline.
    fn by_number(&self, names: &[&str]) -> Vec<(&Tag, Vec<usize>)> {
        let (count, split) = (names.len() as u64, names.iter().map(|name| split_number(name)));
        let is_one_series = split.clone().all(|it| it.0 == split_number(names[0]).0);
        let numbers: Option<Vec<_>> = split.map(|it| it.1).collect();
        let numbers = numbers.filter(|it| is_one_series && it.is_sorted_by(|a, b| a < b));
        let start = self.tags.iter().map(|tag| *tag.timeline.start()).min().unwrap_or(0);
        let end = self.tags.iter().map(|tag| tag.timeline.end() + 1).max().unwrap_or(0);
        // Versions from 2019 to 2022 moved the tags to fit the exported frames.
        let is_moved =
            end == count && ["1.2", "1.3-beta"].iter().any(|it| self.version.starts_with(it));
        let numbers = numbers.filter(|it| {
            let has_gaps = it[it.len() - 1] - it[0] >= count;
            !is_moved && (has_gaps || end > count || start >= it[0])
        });
        let places = numbers.unwrap_or_else(|| (0..count).collect());
        if end > count && places.last() == Some(&(count - 1)) {
            // A tag that is exported alone is numbered from 0, wherever it lies.
            let fits = |tag: &&Tag| tag.timeline.end() - tag.timeline.start() + 1 == count;
            match self.tags.iter().find(fits) {
                _ if !is_one_series => return Vec::new(),
                Some(only) => return vec![(only, (0..names.len()).collect())],
                None => {}
            }
        }
        let frames = |Tag { timeline, .. }: &Tag| {
            let first = places.partition_point(|place| place < timeline.start());
            (first..places.partition_point(|place| place <= timeline.end())).take(MAX_FRAMES + 1)
        };
        self.tags.iter().map(|tag| (tag, frames(tag).collect())).collect()
    }
}

impl Tag {
    fn played(&self, frames: impl Iterator<Item = usize>) -> Animation {
        // Stop one frame past the limit, which is enough for the loader to report it.
        let mut frames = Vec::from_iter(frames.take(MAX_FRAMES + 1));
        if self.direction.ends_with("reverse") {
            frames.reverse();
        }
        if self.direction.starts_with("pingpong") && frames.len() > 2 {
            let back: Vec<_> = frames[1..frames.len() - 1].iter().rev().copied().collect();
            frames.extend(back);
        }
        Animation { name: self.name.clone(), frames }
    }
}

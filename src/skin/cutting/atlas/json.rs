//! The JSON of TexturePacker, which Aseprite and Flash write too, as a hash or as an array.
//!
//! Values stay as slices of the text until they are needed, so an error can give its line.

use super::aseprite::{AsepriteLayer, Meta, Tag};
use super::reading::{Lines, check_count, pixels};
use super::{Atlas, AtlasFrame};
use crate::files::ParseError;
use crate::files::text::echo;
use crate::skin::limits::MAX_LAYERS;
use crate::skin::names::{Dimensions, split_number};
use serde_core::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

/// An object's members in the order of the text, which is the order of a hash's frames.
#[derive(Default)]
struct Object<'a>(Vec<(String, &'a RawValue)>);

pub fn parse(text: &str) -> Result<Option<Atlas>, ParseError> {
    let root: &RawValue = serde_json::from_str(text).map_err(|error| ParseError {
        line: error.line().max(1),
        message: format!("this isn't whole JSON: {error}"),
    })?;
    let lines = Lines::of(text);
    let line = |value: &RawValue| lines.at(value.get().as_ptr().addr() - text.as_ptr().addr());
    let error = |value, message| ParseError { line: line(value), message };

    let root: Object = read(root).unwrap_or_default();
    let meta: Object = root.get("meta").unwrap_or_default();
    // TexturePacker's format for Phaser lists its pictures.
    let page = match root.raw("textures").map(|raw| (raw, read::<Vec<Object>>(raw))) {
        Some((raw, Some(pages))) if pages.len() > 1 && pages[0].raw("frames").is_some() => {
            return Err(error(raw, "it describes several pictures; export each by itself".into()));
        }
        Some((_, Some(mut pages))) => pages.pop(),
        _ => None,
    };
    let (owner, picture) = page.as_ref().map_or((&root, &meta), |page| (page, page));
    let Some(list) = owner.raw("frames") else { return Ok(None) };
    let members = read::<Object>(list).map(|hash| hash.0).or_else(|| {
        Some(read::<Vec<&RawValue>>(list)?.into_iter().map(|raw| (String::new(), raw)).collect())
    });
    let Some(mut members) = members else { return Ok(None) };
    // Tags count frames in order, and a tool that sorts a hash's keys puts 10 before 2.
    if members.windows(2).all(|pair| split_number(&pair[0].0).0 == split_number(&pair[1].0).0) {
        members.sort_by_key(|(key, _)| split_number(key).1);
    }
    check_count(members.len(), "frames").map_err(|message| error(list, message))?;

    let mut atlas = Atlas { image: picture.get("image"), ..Atlas::default() };
    atlas.size = picture.get("size").and_then(|size| dimensions(&size).ok());
    for (key, raw) in members {
        let entry: Object = read(raw).unwrap_or_default();
        let name = entry.get("filename").unwrap_or(key);
        let frame = frame(&entry, &name, line(raw));
        atlas.frames.push(frame.map_err(|cause| error(raw, format!("{} {cause}", echo(&name))))?);
    }
    let mut tags = Vec::new();
    for (raw, count) in meta.get::<Vec<&RawValue>>("frameTags").into_iter().flatten().zip(1..) {
        let tag =
            check_count(count, "tags or more").and_then(|()| tag(&read(raw).unwrap_or_default()));
        tags.push(tag.map_err(|message| error(raw, message))?);
    }
    let layers = meta.get::<Vec<Object>>("layers").unwrap_or_default();
    let layers = layers.iter().take(MAX_LAYERS).map(|layer| AsepriteLayer {
        name: layer.text("name"),
        blend_mode: layer.text("blendMode"),
    });
    let aseprite = Meta { version: meta.text("version"), tags, layers: layers.collect() };
    aseprite
        .arrange(&mut atlas)
        .map_err(|message| error(meta.raw("layers").unwrap_or(list), message))?;
    Ok(Some(atlas))
}

fn frame(entry: &Object, name: &str, line: usize) -> Result<AtlasFrame, String> {
    let area: Object = entry.get("frame").ok_or("needs `frame`, with its x, y, w and h")?;
    let corner = |of: &Object| Ok::<_, String>((of.pixels("x")?, of.pixels("y")?));
    let (Dimensions(width, height), is_rotated) = (
        dimensions(&area)?,
        entry.raw("rotated").is_some_and(|it| ["true", "\"true\"", "1"].contains(&it.get())),
    );
    Ok(AtlasFrame {
        name: name.into(),
        line,
        corner: corner(&area)?,
        // The size is given as it was before turning.
        packed: if is_rotated { Dimensions(height, width) } else { Dimensions(width, height) },
        is_rotated,
        trim: entry.get("spriteSourceSize").map_or(Ok((0, 0)), |trim| corner(&trim))?,
        size: entry.get("sourceSize").map(|size| dimensions(&size)).transpose()?,
        milliseconds: entry.get::<f64>("duration").map(|duration| duration as u32),
        above: Vec::new(),
    })
}

fn tag(tag: &Object) -> Result<Tag, String> {
    let name = tag.text("name");
    let index = |key| Some(u64::from(tag.get::<f64>(key).filter(|&it| it >= 0.0)? as u32));
    let range = index("from").zip(index("to")).filter(|(from, to)| from <= to);
    let (from, to) =
        range.ok_or_else(|| format!("the tag {} needs `from` and `to`, in order", echo(&name)))?;
    Ok(Tag { name, timeline: from..=to, direction: tag.text("direction") })
}

fn dimensions(size: &Object) -> Result<Dimensions, String> {
    Ok(Dimensions(size.pixels("w")?, size.pixels("h")?))
}

fn read<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

impl<'a> Object<'a> {
    fn raw(&self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|member| member.0 == key).map(|member| member.1)
    }

    fn get<T: Deserialize<'a>>(&self, key: &str) -> Option<T> {
        read(self.raw(key)?)
    }

    /// Empty if it is missing.
    fn text(&self, key: &str) -> String {
        self.get(key).unwrap_or_default()
    }

    fn pixels(&self, key: &str) -> Result<u32, String> {
        pixels(key, self.get(key))
    }
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

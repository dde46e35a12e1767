//! Sparrow's XML, which Starling, Flash and Kenney's packs use too.

use super::reading::{Lines, check_count, pixels};
use super::{Atlas, AtlasFrame};
use crate::files::ParseError;
use crate::files::text::echo;
use crate::skin::names::Dimensions;
use roxmltree::{Document, Node, ParsingOptions};

pub fn parse(text: &str) -> Result<Option<Atlas>, ParseError> {
    // XML allows no blank line before its declaration, but people leave them.
    let (lines, blank) = (Lines::of(text), text.len() - text.trim_start().len());
    // Each use of an entity copies its text, so many uses in a long file could take any amount of memory.
    let allow_dtd = !text.contains("<!ENTITY")
        || text.matches('&').count().saturating_mul(text.len()) < 1 << 20;
    let options = ParsingOptions { allow_dtd, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&text[blank..], options).map_err(|error| {
        let (cause, place) = (error.to_string(), error.pos());
        // An error at the end of the text comes with no place.
        let line = match cause.contains(&place.to_string()) {
            true => lines.at(blank) + place.row as usize - 1,
            false => lines.at(text.len()),
        };
        ParseError { line, message: format!("this isn't whole XML: {cause}") }
    })?;
    let root = document.root_element();
    if !root.has_tag_name("TextureAtlas") {
        return Ok(None);
    }
    let line = |node: Node| lines.at(blank + node.range().start);
    let nodes: Vec<_> = root.children().filter(|node| node.has_tag_name("SubTexture")).collect();
    check_count(nodes.len(), "SubTexture elements")
        .map_err(|message| ParseError { line: line(root), message })?;
    let frames = nodes.into_iter().map(|node| {
        let (name, line) = (node.attribute("name").unwrap_or_default(), line(node));
        frame(node, name, line)
            .map_err(|cause| ParseError { line, message: format!("{} {cause}", echo(name)) })
    });
    Ok(Some(Atlas {
        image: root.attribute("imagePath").map(Into::into),
        frames: frames.collect::<Result<_, _>>()?,
        ..Atlas::default()
    }))
}

fn frame(node: Node, name: &str, line: usize) -> Result<AtlasFrame, String> {
    let number = |key| node.attribute(key).and_then(|text| text.trim().parse::<f64>().ok());
    let length = |key| pixels(key, number(key));
    // These say where the untrimmed frame starts, so they are negative.
    let trim = |key| match node.attribute(key) {
        Some(_) => pixels(key, number(key).map(|start| (-start).max(0.0))),
        None => Ok(0),
    };
    Ok(AtlasFrame {
        name: name.into(),
        line,
        corner: (length("x")?, length("y")?),
        packed: Dimensions(length("width")?, length("height")?),
        is_rotated: matches!(node.attribute("rotated"), Some("true" | "True" | "TRUE" | "1")),
        trim: (trim("frameX")?, trim("frameY")?),
        size: match node.attribute("frameWidth") {
            Some(_) => Some(Dimensions(length("frameWidth")?, length("frameHeight")?)),
            None => None,
        },
        milliseconds: None,
        above: Vec::new(),
    })
}

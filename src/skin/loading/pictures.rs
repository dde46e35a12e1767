//! The pictures of one folder, by slot and variant.

use super::loader::{LoadedPicture, Loader};
use crate::skin::names::{ArtListing, Candidate};
use crate::skin::{Art, FileStatus, Finding, Slot, Variant};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

/// One variant of one slot. It is decoded when it is first used, if it wasn't before.
#[derive(Debug)]
pub struct Picture {
    pub candidates: Vec<Candidate>,
    pub loaded: OnceLock<LoadedPicture>,
}

impl Picture {
    pub fn art(&self) -> Option<&Arc<Art>> {
        self.loaded.get_or_init(|| Loader::default().load(&self.candidates)).art.as_ref()
    }
}

#[derive(Clone, Debug)]
pub struct Pictures {
    /// The folder's path in the project, if it holds built-in art.
    pub built_in_dir: Option<&'static str>,
    pub listing: Arc<ArtListing>,
    /// Indexed by slot. A picture that a reload doesn't change keeps its address.
    pub slots: [BTreeMap<Variant, Arc<Picture>>; Slot::ALL.len()],
}

impl Pictures {
    pub fn new(built_in_dir: Option<&'static str>, listing: ArtListing) -> Self {
        let mut slots = std::array::from_fn(|_| BTreeMap::new());
        for (&(slot, variant), candidates) in &listing.candidates {
            let picture = Picture { candidates: candidates.clone(), loaded: OnceLock::new() };
            slots[slot as usize].insert(variant, Arc::new(picture));
        }
        Self { built_in_dir, listing: Arc::new(listing), slots }
    }

    pub fn get(&self, slot: Slot, variant: Variant) -> Option<&Arc<Picture>> {
        self.slots[slot as usize].get(&variant)
    }

    pub fn art(&self, slot: Slot, variant: Variant) -> Option<&Art> {
        self.get(slot, variant)?.art().map(Arc::as_ref)
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.slots.iter().flat_map(BTreeMap::values)
    }

    /// How each file was read. This decodes nothing, so it leaves out pictures that are yet to be used.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let loaded = self.all().filter_map(|picture| picture.loaded.get());
        let dir = self.built_in_dir.map(|dir| format!("{dir}/")).unwrap_or_default();
        // A sheet that fills many slots has the same note for each.
        let mut noted = BTreeSet::new();
        let findings = loaded.flat_map(|it| &it.findings).chain(&self.listing.findings);
        let findings =
            findings.filter(move |it| it.status != FileStatus::Noted || noted.insert(&it.file));
        findings.map(move |it| Finding { file: format!("{dir}{}", it.file), ..it.clone() })
    }
}

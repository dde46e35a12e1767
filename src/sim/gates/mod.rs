//! The gates. They play by Classic's rules until they have their own.

use super::classic::Classic;
use super::{Actor, Events, GateKind, Input, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words(String);

impl Words {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl std::str::FromStr for Words {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self(text.into()))
    }
}

#[derive(Clone, Debug)]
pub struct Series(Classic);

impl Series {
    pub fn new(_: GateKind, seed: u64, _: Option<Words>) -> Self {
        Self(Classic::new(seed))
    }

    pub fn step(&mut self, input: Input, events: &mut Events) {
        self.0.step(input, events);
    }
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }
    pub fn status(&self) -> Status {
        self.0.status()
    }
    pub fn angel(&self) -> Actor {
        self.0.angel()
    }
    pub fn actors(&self, actors: &mut Vec<Actor>) {
        self.0.actors(actors);
    }
}

//! Ascent. Plays by Classic's rules until it has its own.

use super::classic::Classic;
use super::{Actor, Events, Input, Status};

#[derive(Clone, Debug)]
pub struct Ascent(Classic);

impl Ascent {
    pub fn new(seed: u64) -> Self {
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

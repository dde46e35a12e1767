//! Takes the angel from one skin into another.

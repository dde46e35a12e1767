//! The blitter.

//! Runs and settings on disk.

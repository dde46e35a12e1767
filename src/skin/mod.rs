//! PNG files to frames.

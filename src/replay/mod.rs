//! The replay format, and re-running one.

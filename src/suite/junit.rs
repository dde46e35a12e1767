//! Results as JUnit XML, which build servers show.

/// How the file starts. One that doesn't is something else, and is never overwritten.
pub const SIGNATURE: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites";

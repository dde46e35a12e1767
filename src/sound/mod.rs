//! Events to samples.

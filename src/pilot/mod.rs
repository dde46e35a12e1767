//! Finds inputs that win.

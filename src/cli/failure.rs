use crate::app::FirstScreen;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub enum Failure {
    /// A failed check, or an input that can't be used.
    Failed(String),
    WrongCall(String),
    /// The program that was reading our output has closed the pipe, as `head` does.
    PipeClosed,
}

impl Failure {
    pub fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub fn wrong_call(cause: impl Display) -> Self {
        Self::WrongCall(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Failed(message) => {
                complain(&message);
                ExitCode::FAILURE
            }
            Self::WrongCall(message) => {
                complain(&format!("{message}\nAdd --help to see how it is called."));
                ExitCode::from(2)
            }
            Self::PipeClosed => ExitCode::SUCCESS,
        }
    }
}

/// A bare I/O error can only be from standard output, as a file's errors are wrapped with its name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::failed(format_args!("can't write to standard output: {error}")),
        }
    }
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::wrong_call(error)
    }
}

/// Says why the program ends, even after a double click, when there is no terminal to read it in.
fn complain(message: &str) {
    warn(message);
    #[cfg(all(feature = "window", windows))]
    crate::host::show_unseen_error(message);
    if std::env::var_os(crate::host::SHOW_ERRORS).is_some() {
        let _ = super::play::open(FirstScreen::Error(message.into()), &Default::default());
    }
}

/// Unlike `eprintln!`, this doesn't panic when standard error is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "stairs: {message}");
}

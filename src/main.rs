//! The `stairs` command.

#[cfg(panic = "abort")]
compile_error!(
    "panics must unwind, so that the game survives a picture that makes a decoder panic"
);

#[allow(unsafe_code)]
fn main() -> std::process::ExitCode {
    // minifb crashes on X11 when this names an input method that isn't running.
    // SAFETY: no other thread has been started, so nothing else is reading the environment.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    #[cfg(all(feature = "window", windows))]
    stairs_to_heaven::host::attach_console();
    stairs_to_heaven::cli::run()
}

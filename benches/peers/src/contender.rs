//! What a renderer must do to take part, and what the peers share.

use crate::workload::{Layout, SKY, Workload};
use libloading::Library;
use std::path::PathBuf;
use std::process::Command;

pub const OPAQUE_SKY: u32 = 0xff00_0000 | SKY.rgb();

/// A renderer in one mode, with a workload's art prepared.
pub trait Contender {
    fn draw(&mut self, layout: &Layout);
    /// `0xRRGGBB`. The top byte is ignored.
    fn pixels(&mut self) -> &[u32];
}

/// Each way of using a renderer that might be its fastest, by name.
pub type Modes = Vec<(String, Box<dyn Contender>)>;

/// Pixels that start on a cache line, as the game's do.
pub struct Buffer {
    memory: Vec<u32>,
    count: usize,
}

impl Buffer {
    pub fn new(pixels: impl Iterator<Item = u32>) -> Self {
        let pixels: Vec<u32> = pixels.collect();
        let mut buffer = Self { memory: vec![0; pixels.len() + 16], count: pixels.len() };
        buffer.pixels().copy_from_slice(&pixels);
        buffer
    }

    pub fn screen(workload: &Workload) -> Self {
        Self::new((0..workload.width * workload.height).map(|_| 0))
    }

    pub fn pixels(&mut self) -> &mut [u32] {
        let start = self.memory.as_ptr().align_offset(64);
        &mut self.memory[start..][..self.count]
    }
}

/// A C library, from where pkg-config says that `package` is, or else from the library path.
pub fn open(package: &str, name: &str) -> Result<&'static Library, libloading::Error> {
    let answer = Command::new("pkg-config").args(["--variable=libdir", package]).output();
    let folder = answer.map(|answer| answer.stdout).unwrap_or_default();
    let folder = PathBuf::from(String::from_utf8_lossy(&folder).trim());
    // SAFETY: loading SDL or pixman runs nothing that has conditions of its own.
    let library = unsafe { Library::new(folder.join(libloading::library_filename(name))) }?;
    Ok(Box::leak(Box::new(library)))
}

/// Declares a table of C functions, and `load` to find them in a library.
macro_rules! functions {
    ($table:ident { $($name:ident($($argument:ty),*) $(-> $result:ty)?;)* }) => {
        #[derive(Clone, Copy)]
        #[allow(non_snake_case)]
        pub struct $table {
            $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl $table {
            fn load(library: &'static libloading::Library) -> Result<Self, libloading::Error> {
                // SAFETY: the signatures are those in the library's headers, and it stays loaded.
                Ok(unsafe { Self { $($name: *library.get(stringify!($name).as_bytes())?,)* } })
            }
        }
    };
}

pub(crate) use functions;

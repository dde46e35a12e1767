//! SDL3's software blitter. It has no discs, so clouds are rendered beforehand.

use crate::contender::{Buffer, Contender, Modes, OPAQUE_SKY, functions, open};
use crate::workload::{Layout, Workload, premultiplied, straight};
use stairs_to_heaven::gfx::Image;
use std::ffi::c_void;
use std::ptr::null;

type Handle = *mut c_void;
type Rect = [i32; 4];

functions!(Sdl {
    SDL_CreateSurfaceFrom(i32, i32, u32, *mut u32, i32) -> Handle;
    SDL_DestroySurface(Handle);
    SDL_SetSurfaceBlendMode(Handle, u32) -> bool;
    SDL_SetSurfaceRLE(Handle, bool) -> bool;
    SDL_SetSurfaceColorKey(Handle, bool, u32) -> bool;
    SDL_FillSurfaceRect(Handle, *const Rect, u32) -> bool;
    SDL_BlitSurface(Handle, *const Rect, Handle, *const Rect) -> bool;
});

const XRGB8888: u32 = 0x1616_1804;
const ARGB8888: u32 = 0x1636_2004;
const BLEND_PREMULTIPLIED: u32 = 0x10;
/// A colour that no sprite has.
const KEY: u32 = 0x00fe_01fe;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Alpha {
    Straight,
    Premultiplied,
    RunLength,
    /// Run-length too. Only for sprites with no translucent pixel.
    ColorKey,
}

impl Sdl {
    pub fn open() -> Result<Self, libloading::Error> {
        Self::load(open("sdl3", "SDL3")?)
    }

    pub fn modes(self, workload: &Workload) -> Modes {
        let mut pixels = workload.sprites.iter().flat_map(premultiplied);
        let hard = pixels.all(|pixel| matches!(pixel >> 24, 0 | 255));
        let mut modes = Modes::new();
        for (format, name) in [(XRGB8888, "XRGB"), (ARGB8888, "ARGB")] {
            let alphas = [Alpha::Straight, Alpha::Premultiplied, Alpha::RunLength];
            for alpha in alphas.into_iter().chain(hard.then_some(Alpha::ColorKey)) {
                // Runs gain nothing on what is translucent throughout.
                let cloud_alpha =
                    if alpha == Alpha::Premultiplied { alpha } else { Alpha::Straight };
                let blitter = Blitter {
                    screen: self.surface(
                        workload.width,
                        workload.height,
                        format,
                        Buffer::screen(workload),
                    ),
                    clouds: workload
                        .clouds
                        .iter()
                        .map(|cloud| self.sprite(&cloud.image(), cloud_alpha))
                        .collect(),
                    sprites: workload
                        .sprites
                        .iter()
                        .map(|image| self.sprite(image, alpha))
                        .collect(),
                };
                modes.push((format!("{alpha:?} on {name}"), Box::new(blitter)));
            }
        }
        modes
    }

    fn surface(self, width: u32, height: u32, format: u32, mut buffer: Buffer) -> Surface {
        let (width, height, pixels) = (width as i32, height as i32, buffer.pixels().as_mut_ptr());
        // SAFETY: the buffer is that size, and lives as long as the surface.
        let handle =
            unsafe { (self.SDL_CreateSurfaceFrom)(width, height, format, pixels, 4 * width) };
        assert!(!handle.is_null(), "SDL made no surface");
        Surface { sdl: self, handle, buffer }
    }

    fn sprite(self, image: &Image, alpha: Alpha) -> Surface {
        let buffer = Buffer::new(premultiplied(image).map(|pixel| match alpha {
            Alpha::Premultiplied => pixel,
            Alpha::ColorKey if pixel == 0 => KEY,
            _ => straight(pixel),
        }));
        let format = if alpha == Alpha::ColorKey { XRGB8888 } else { ARGB8888 };
        let surface = self.surface(image.width(), image.height(), format, buffer);
        let handle = surface.handle;
        // SAFETY: the surface is alive.
        let accepted = unsafe {
            match alpha {
                Alpha::Straight => true,
                Alpha::Premultiplied => (self.SDL_SetSurfaceBlendMode)(handle, BLEND_PREMULTIPLIED),
                Alpha::RunLength => (self.SDL_SetSurfaceRLE)(handle, true),
                Alpha::ColorKey => {
                    (self.SDL_SetSurfaceColorKey)(handle, true, KEY)
                        && (self.SDL_SetSurfaceRLE)(handle, true)
                }
            }
        };
        assert!(accepted, "SDL refused {alpha:?}");
        surface
    }
}

struct Surface {
    sdl: Sdl,
    handle: Handle,
    buffer: Buffer,
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: nothing uses the handle after this.
        unsafe { (self.sdl.SDL_DestroySurface)(self.handle) }
    }
}

struct Blitter {
    screen: Surface,
    clouds: Vec<Surface>,
    sprites: Vec<Surface>,
}

impl Contender for Blitter {
    fn draw(&mut self, layout: &Layout) {
        let Surface { sdl, handle: screen, .. } = self.screen;
        if layout.has_sky {
            // SAFETY: the surface is alive, and no rectangle means all of it.
            unsafe { (sdl.SDL_FillSurfaceRect)(screen, null(), OPAQUE_SKY) };
        }
        for (places, surfaces) in [(&layout.clouds, &self.clouds), (&layout.sprites, &self.sprites)]
        {
            for at in places {
                // SAFETY: both surfaces are alive, and SDL clips.
                unsafe {
                    (sdl.SDL_BlitSurface)(
                        surfaces[at.index].handle,
                        null(),
                        screen,
                        &[at.x, at.y, 0, 0],
                    )
                };
            }
        }
    }

    fn pixels(&mut self) -> &[u32] {
        self.screen.buffer.pixels()
    }
}

//! pixman. It has no discs, so clouds are rendered beforehand.

use crate::contender::{Buffer, Contender, Modes, OPAQUE_SKY, functions, open};
use crate::workload::{Layout, Workload, premultiplied};
use stairs_to_heaven::gfx::Image;
use std::ffi::c_void;
use std::ptr::null_mut;

type Handle = *mut c_void;

functions!(Pixman {
    pixman_image_create_bits(u32, i32, i32, *mut u32, i32) -> Handle;
    pixman_image_unref(Handle) -> i32;
    pixman_fill(*mut u32, i32, i32, i32, i32, i32, i32, u32) -> i32;
    pixman_image_composite32(u32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32);
});

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const OVER: u32 = 3;

impl Pixman {
    pub fn open() -> Result<Self, libloading::Error> {
        Self::load(open("pixman-1", "pixman-1")?)
    }

    pub fn modes(self, workload: &Workload) -> Modes {
        let sprite = |image: &Image| {
            self.bits(image.width(), image.height(), A8R8G8B8, Buffer::new(premultiplied(image)))
        };
        let mut modes = Modes::new();
        for (format, name) in [(X8R8G8B8, "on XRGB"), (A8R8G8B8, "on ARGB")] {
            let compositor = Compositor {
                screen: self.bits(
                    workload.width,
                    workload.height,
                    format,
                    Buffer::screen(workload),
                ),
                clouds: workload.clouds.iter().map(|cloud| sprite(&cloud.image())).collect(),
                sprites: workload.sprites.iter().map(sprite).collect(),
            };
            modes.push((name.into(), Box::new(compositor)));
        }
        modes
    }

    fn bits(self, width: u32, height: u32, format: u32, mut buffer: Buffer) -> Bits {
        let (width, height, pixels) = (width as i32, height as i32, buffer.pixels().as_mut_ptr());
        // SAFETY: the buffer is that size, and lives as long as the image.
        let handle =
            unsafe { (self.pixman_image_create_bits)(format, width, height, pixels, 4 * width) };
        assert!(!handle.is_null(), "pixman made no image");
        Bits { pixman: self, handle, width, height, buffer }
    }
}

struct Bits {
    pixman: Pixman,
    handle: Handle,
    width: i32,
    height: i32,
    buffer: Buffer,
}

impl Drop for Bits {
    fn drop(&mut self) {
        // SAFETY: nothing uses the handle after this.
        unsafe { (self.pixman.pixman_image_unref)(self.handle) };
    }
}

struct Compositor {
    screen: Bits,
    clouds: Vec<Bits>,
    sprites: Vec<Bits>,
}

impl Contender for Compositor {
    fn draw(&mut self, layout: &Layout) {
        let Bits { pixman, handle: screen, width, height, .. } = self.screen;
        if layout.has_sky {
            let pixels = self.screen.buffer.pixels().as_mut_ptr();
            // SAFETY: the buffer is that size.
            unsafe { (pixman.pixman_fill)(pixels, width, 32, 0, 0, width, height, OPAQUE_SKY) };
        }
        let composite = pixman.pixman_image_composite32;
        for (places, images) in [(&layout.clouds, &self.clouds), (&layout.sprites, &self.sprites)] {
            for at in places {
                let Bits { handle, width, height, .. } = images[at.index];
                // SAFETY: both images are alive, the mask is optional, and pixman clips.
                unsafe {
                    composite(
                        OVER,
                        handle,
                        null_mut(),
                        screen,
                        0,
                        0,
                        0,
                        0,
                        at.x,
                        at.y,
                        width,
                        height,
                    )
                };
            }
        }
    }

    fn pixels(&mut self) -> &[u32] {
        self.screen.buffer.pixels()
    }
}

//! Times a key's way to the screen, from outside the game: from a faked press until the angel has moved.
#![allow(unsafe_code)]

use crate::{data, quartiles};
use stairs_to_heaven::math::Random;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, ptr, slice, thread};
use x11_dl::{keysym, xlib, xtest};

const PRESSES: usize = 300;
const WIDTH: u32 = 320;
const HEIGHT: u32 = 500;
/// The angel is drawn as a block of this colour.
const LIME: [u8; 3] = [0x12, 0xff, 0x34];
/// On this tower no platform is in reach left of the middle, so she bounces there for ever.
const RUN: &str = "play --mode classic --seed 11 --scale 1 --skin";
const HOME_COLUMN: f64 = 80.0;

/// It needs a display with no window manager, where the window opens in the middle, under the pointer.
pub fn measure(other_build: Option<&str>) {
    let skin = data().join("lime");
    let _ = fs::remove_dir_all(data());
    fs::create_dir_all(&skin).unwrap();
    image::RgbImage::from_pixel(64, 64, image::Rgb(LIME)).save(skin.join("angel.png")).unwrap();
    let mut game = Command::new(other_build.unwrap_or(env!("CARGO_BIN_EXE_stairs")));
    let mut game =
        game.args(RUN.split(' ')).arg(skin).env("STAIRS_DATA_DIR", data()).spawn().unwrap();
    let (screen, mut random) = (Screen::open(), Random::new(1));
    thread::sleep(Duration::from_secs(2));
    let press = |_| {
        // An uneven rest, so that presses fall at every point of a frame and of a tick.
        thread::sleep(Duration::from_micros((100_000 + random.below(100_000)).into()));
        let before = screen.angel();
        let key = if before > HOME_COLUMN { keysym::XK_Left } else { keysym::XK_Right };
        let start = Instant::now();
        screen.key(key, true);
        while (screen.angel() - before).abs() < 1.0 {
            assert!(start.elapsed().as_secs() < 5, "the angel doesn't move");
            thread::sleep(Duration::from_micros(300));
        }
        let time = start.elapsed();
        screen.key(key, false);
        time.as_secs_f64() * 1000.0
    };
    let [low, median, high] = quartiles((0..PRESSES).map(press).collect());
    game.kill().and_then(|()| game.wait()).unwrap();
    println!("a key to the pixels: median {median:.1} ms ({low:.1} to {high:.1})");
}

struct Screen {
    lib: xlib::Xlib,
    test: xtest::Xf86vmode,
    display: *mut xlib::Display,
}

impl Screen {
    fn open() -> Self {
        let (lib, test) = (xlib::Xlib::open().unwrap(), xtest::Xf86vmode::open().unwrap());
        // SAFETY: a null name means `DISPLAY`.
        let display = unsafe { (lib.XOpenDisplay)(ptr::null()) };
        assert!(!display.is_null());
        Self { lib, test, display }
    }

    fn key(&self, symbol: u32, is_down: bool) {
        // SAFETY: the display is open.
        unsafe {
            let code = (self.lib.XKeysymToKeycode)(self.display, symbol.into());
            (self.test.XTestFakeKeyEvent)(self.display, code.into(), is_down.into(), 0);
            (self.lib.XFlush)(self.display);
        }
    }

    /// The column of the angel's middle.
    fn angel(&self) -> f64 {
        let lime = u32::from_be_bytes([0, LIME[0], LIME[1], LIME[2]]);
        // SAFETY: the display is open, and the image is ours to destroy. Its pixels are of 32 bits.
        unsafe {
            let screen = &*(self.lib.XDefaultScreenOfDisplay)(self.display);
            let (x, y) = ((screen.width - WIDTH as i32) / 2, (screen.height - HEIGHT as i32) / 2);
            let image = (self.lib.XGetImage)(
                self.display,
                screen.root,
                x,
                y,
                WIDTH,
                HEIGHT,
                !0,
                xlib::ZPixmap,
            );
            let pixels =
                slice::from_raw_parts((*image).data.cast::<u32>(), (WIDTH * HEIGHT) as usize);
            let rows = pixels.chunks(WIDTH as usize).step_by(8);
            let columns =
                rows.flat_map(|row| (0..).zip(row).filter(|&(_, pixel)| pixel & 0xff_ffff == lime));
            let (sum, count) = columns.fold((0, 0), |(sum, count), (x, _)| (sum + x, count + 1));
            (self.lib.XDestroyImage)(image);
            assert!(count > 0, "the angel isn't in the middle of the screen");
            f64::from(sum) / f64::from(count)
        }
    }
}

//! ALSA, loaded at run time so that neither building nor playing needs it. PulseAudio and PipeWire
//! take its default device.
#![allow(unsafe_code)]

use super::{BUFFERS_PER_SECOND, Inbox, Samples};
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::Arc;

const RATE: u32 = 48_000;
const CHANNELS: usize = 2;
const LATENCY_MICROSECONDS: c_uint = 3_000_000 / BUFFERS_PER_SECOND;
const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Text = *const c_char;
type ErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

/// The functions of `alsa/pcm.h` that are used.
pub struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, Text, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Alsa {
    /// Also silences the library's complaints on this thread.
    pub fn load() -> Option<Self> {
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
        // SAFETY: each type is the one in the library's headers, and the library is never unloaded.
        unsafe {
            let library = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
            type SetHandler = unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>;
            library.get::<SetHandler>(b"snd_lib_error_set_local").ok()?(ignore);
            Some(Self {
                open: *library.get(b"snd_pcm_open").ok()?,
                set_params: *library.get(b"snd_pcm_set_params").ok()?,
                write: *library.get(b"snd_pcm_writei").ok()?,
                recover: *library.get(b"snd_pcm_recover").ok()?,
                close: *library.get(b"snd_pcm_close").ok()?,
            })
        }
    }

    /// Plays on the default device until that fails or the game ends.
    pub fn play(&self, inbox: &Arc<Inbox>) -> Option<()> {
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the device is used only once it has opened, and is closed last.
        unsafe {
            ((self.open)(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) == 0).then_some(())?;
            let channels = CHANNELS as c_uint;
            if (self.set_params)(
                pcm,
                SIGNED_16_BITS,
                INTERLEAVED,
                channels,
                RATE,
                1,
                LATENCY_MICROSECONDS,
            ) == 0
            {
                self.feed(pcm, inbox);
            }
            (self.close)(pcm);
        }
        Some(())
    }

    /// # Safety
    /// `pcm` must be open, and set up for this module's format.
    unsafe fn feed(&self, pcm: Pcm, inbox: &Arc<Inbox>) {
        let mut source = Samples::new(inbox, RATE, CHANNELS);
        let mut buffer = [0; (RATE / BUFFERS_PER_SECOND) as usize * CHANNELS];
        while inbox.is_wanted() {
            source.fill(&mut buffer, |sample| (sample * f32::from(i16::MAX)) as i16);
            let mut rest = &buffer[..];
            while !rest.is_empty() {
                // SAFETY: `rest` holds this many frames.
                match unsafe {
                    (self.write)(pcm, rest.as_ptr(), (rest.len() / CHANNELS) as c_ulong)
                } {
                    0 => return,
                    frames @ 1.. => rest = &rest[frames as usize * CHANNELS..],
                    // SAFETY: the device is open.
                    error if unsafe { (self.recover)(pcm, error as c_int, 1) } == 0 => {}
                    _ => return,
                }
            }
        }
    }
}

//! Presents large frames from memory that the X server shares, so that they are never copied here.
//! minifb copies each frame, and then sends it through a socket.

use super::Connection;
use crate::gfx::{Canvas, PixelMemory};
use crate::view::Size;
use std::ffi::c_int;
use std::ops::Range;
use std::sync::{Arc, Weak};
use std::{mem, ptr, slice};
use x11_dl::xlib::{self, Display, Drawable, XErrorEvent, XImage};
use x11_dl::xshm::{XShmSegmentInfo, Xext};

/// minifb presents frames with fewer pixels than this.
const LARGE: usize = 1_000_000;
/// More spare pixels than a canvas needs.
const PADDING: usize = 1024;
const PIXEL: usize = size_of::<u32>();

/// A segment of System V shared memory, mapped into this process.
struct Segment {
    id: c_int,
    start: *mut u32,
    count: usize,
    alive: Arc<()>,
}

// SAFETY: it owns its mapping as a `Vec` does its memory. The server only reads.
unsafe impl Send for Segment {}
// SAFETY: as above.
unsafe impl Sync for Segment {}

impl Segment {
    fn new(count: usize) -> Option<Self> {
        // SAFETY: these take no pointer, and fail for a bad id. Marking the segment for removal
        // frees it however the game ends, and Linux still lets the server attach it.
        let (id, start) = unsafe {
            let id = libc::shmget(libc::IPC_PRIVATE, count * PIXEL, libc::IPC_CREAT | 0o600);
            let start = libc::shmat(id, ptr::null(), 0);
            libc::shmctl(id, libc::IPC_RMID, ptr::null_mut());
            (id, start)
        };
        (start as isize != -1).then(|| Self {
            id,
            start: start.cast(),
            count,
            alive: Arc::default(),
        })
    }
}

impl PixelMemory for Segment {
    fn pixels(&self) -> &[u32] {
        // SAFETY: this many pixels are mapped, and were zeroed by the system.
        unsafe { slice::from_raw_parts(self.start, self.count) }
    }

    fn pixels_mut(&mut self) -> &mut [u32] {
        // SAFETY: as above, and nothing else in this process reads through the mapping.
        unsafe { slice::from_raw_parts_mut(self.start, self.count) }
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        // SAFETY: the mapping is ours, and no borrow of it is left.
        unsafe { libc::shmdt(self.start.cast()) };
    }
}

/// The server's hold on a segment. It ends with the connection.
struct Attachment {
    ext: Xext,
    info: XShmSegmentInfo,
    /// Its addresses in this process. They are reused once the segment has been dropped.
    memory: Range<usize>,
    is_mapped: Weak<()>,
}

impl Attachment {
    /// `None` unless the server can read the segment.
    fn new(x: &Connection, segment: &mut Segment) -> Option<Self> {
        extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
            0
        }
        let (Connection { lib, display }, ext) = (x, Xext::open().ok()?);
        // A server on another computer or in another container may have another segment with this
        // id, so attaching proves nothing. It has to read back a random colour.
        let color = crate::files::unique_number() as u32 & 0xff_ffff | 1;
        segment.pixels_mut()[0] = color;
        let (shmid, shmaddr) = (segment.id, segment.start.cast());
        let info = XShmSegmentInfo { shmseg: 0, shmid, shmaddr, readOnly: xlib::True };
        let memory = segment.start.addr()..segment.start.addr() + segment.count * PIXEL;
        let is_mapped = Arc::downgrade(&segment.alive);
        let mut attachment = Self { ext, info, memory, is_mapped };
        // SAFETY: the display is open. Its errors, which would end the process, are ignored until
        // the last request has been answered. The image is null, or ours to destroy.
        let seen = unsafe {
            ((attachment.ext.XShmQueryExtension)(*display) != xlib::False).then_some(())?;
            let usual_handler = (lib.XSetErrorHandler)(Some(ignore));
            (attachment.ext.XShmAttach)(*display, &mut attachment.info);
            let pixmap = (lib.XCreatePixmap)(*display, x.root(), 1, 1, 24);
            attachment.put(x, pixmap, &segment.pixels()[..1], Size::new(1, 1));
            let image = (lib.XGetImage)(*display, pixmap, 0, 0, 1, 1, !0, xlib::ZPixmap);
            (lib.XFreePixmap)(*display, pixmap);
            (lib.XSync)(*display, xlib::False);
            (lib.XSetErrorHandler)(usual_handler);
            (!image.is_null()).then_some(())?;
            let seen = (lib.XGetPixel)(image, 0, 0);
            (lib.XDestroyImage)(image);
            seen
        };
        (seen as u32 & 0xff_ffff == color).then_some(attachment)
    }

    /// `pixels` must lie in the segment.
    fn put(
        &mut self,
        x: &Connection,
        onto: Drawable,
        pixels: &[u32],
        Size { width, height }: Size,
    ) {
        let Connection { lib, display } = x;
        // SAFETY: the display is open. An image is plain data, of which only these fields are
        // read, and its pixels only for their offset in the segment.
        unsafe {
            let mut image = XImage {
                width: width as c_int,
                height: height as c_int,
                format: xlib::ZPixmap,
                depth: 24,
                data: pixels.as_ptr().cast_mut().cast(),
                obdata: (&raw mut self.info).cast(),
                ..mem::zeroed()
            };
            let context = (lib.XDefaultGC)(*display, (lib.XDefaultScreen)(*display));
            (self.ext.XShmPutImage)(
                *display,
                onto,
                context,
                &mut image,
                0,
                0,
                0,
                0,
                width,
                height,
                xlib::False,
            );
            (lib.XFlush)(*display);
        }
    }
}

#[derive(Default)]
pub struct Presenter {
    attachment: Option<Attachment>,
    /// Set once sharing has failed, so that it isn't tried at every frame.
    has_failed: bool,
}

impl Presenter {
    pub fn frame_memory(
        &mut self,
        x: &Connection,
        canvas: &Canvas,
        size: Size,
    ) -> Option<Box<dyn PixelMemory>> {
        let area = |size: Size| size.width as usize * size.height as usize;
        let has_room = self
            .holding(canvas)
            .is_some_and(|it| it.memory.len() >= (area(size) + PADDING) * PIXEL);
        if area(size) < LARGE || has_room || self.has_failed {
            return None;
        }
        // Pages cost nothing until they are drawn on, so one segment does for any size on this screen.
        let mut segment = Segment::new(area(size).max(area(x.root_size())) + PADDING);
        let new = segment.as_mut().and_then(|segment| Attachment::new(x, segment));
        self.has_failed = new.is_none();
        if let Some(mut old) = self.attachment.replace(new?) {
            // SAFETY: the display is open, and the server has this segment.
            unsafe { (old.ext.XShmDetach)(x.display, &mut old.info) };
        }
        Some(Box::new(segment?))
    }

    pub fn present(&mut self, x: &Connection, window: Drawable, canvas: &Canvas) -> bool {
        let size = Size::of(canvas);
        self.holding(canvas).map(|it| it.put(x, window, canvas.pixels(), size)).is_some()
    }

    fn holding(&mut self, canvas: &Canvas) -> Option<&mut Attachment> {
        let address = canvas.pixels().as_ptr().addr();
        self.attachment
            .as_mut()
            .filter(|it| it.is_mapped.strong_count() > 0 && it.memory.contains(&address))
    }
}

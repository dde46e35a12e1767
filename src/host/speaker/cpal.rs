//! cpal, which needs nothing installed on Windows or macOS.

use super::{BUFFERS_PER_SECOND, Inbox, REOPEN_AFTER, Samples};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream};
use cpal::{I24, StreamConfig};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};

pub struct Cpal;

impl Cpal {
    pub fn load() -> Option<Self> {
        Some(Self)
    }

    /// Plays on the default device until that fails or changes, or the game ends.
    pub fn play(&self, inbox: &Arc<Inbox>) -> Option<()> {
        let device = cpal::default_host().default_output_device()?;
        let usual = device.default_output_config().ok()?;
        let build = match usual.sample_format() {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I24 => build::<I24>,
            SampleFormat::I32 => build::<i32>,
            _ => build::<f32>,
        };
        let (fail, failed) = mpsc::sync_channel(1);
        let short = BufferSize::Fixed(usual.sample_rate() / BUFFERS_PER_SECOND);
        let stream = [short, BufferSize::Default].into_iter().find_map(|buffer_size| {
            build(&device, StreamConfig { buffer_size, ..usual.config() }, inbox, fail.clone())
        })?;
        stream.play().ok()?;
        while inbox.is_wanted()
            && failed.recv_timeout(REOPEN_AFTER) == Err(RecvTimeoutError::Timeout)
        {}
        Some(())
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    inbox: &Arc<Inbox>,
    fail: SyncSender<()>,
) -> Option<Stream> {
    let mut source = Samples::new(inbox, config.sample_rate, config.channels.into());
    let fill = move |buffer: &mut [T], _: &_| source.fill(buffer, T::from_sample);
    let on_error = move |error: cpal::Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => drop(fail.try_send(())),
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}

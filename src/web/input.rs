//! Reading bytes that stay in JavaScript's memory.

use std::io::{self, Read};

use js_sys::Uint8Array;

/// The share of the input after which progress is told again.
const PROGRESS_STEP: f32 = 0.02;

/// Copies in a block at a time, so that a large file never has to fit in WebAssembly's memory.
pub struct Input<'a> {
    bytes: Uint8Array,
    position: u32,
    progress: &'a dyn Fn(f32),
    last_told: f32,
}

impl<'a> Input<'a> {
    pub fn new(bytes: Uint8Array) -> Self {
        Self::watched(bytes, &|_| {})
    }

    /// `progress` hears what share of the bytes has been read.
    pub fn watched(bytes: Uint8Array, progress: &'a dyn Fn(f32)) -> Self {
        Self { bytes, position: 0, progress, last_told: 0.0 }
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let block =
            self.bytes.subarray(self.position, self.position.saturating_add(buffer.len() as u32));
        let length = block.length();
        block.copy_to(&mut buffer[..length as usize]);
        self.position += length;
        let share = self.position as f32 / self.bytes.length() as f32;
        if share >= self.last_told + PROGRESS_STEP {
            self.last_told = share;
            (self.progress)(share);
        }
        Ok(length as usize)
    }
}

//! Reading text that stays in JavaScript's memory.

use std::io::{self, Read};

use js_sys::{Function, Uint8Array};
use wasm_bindgen::JsValue;

/// Copies in a block at a time, so that a large file never has to fit in WebAssembly's memory.
pub struct Input {
    bytes: Uint8Array,
    position: u32,
    /// Called with the number of bytes read so far.
    progress: Option<Function>,
}

impl Input {
    pub fn new(bytes: Uint8Array, progress: Option<Function>) -> Self {
        Self { bytes, position: 0, progress }
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let block =
            self.bytes.subarray(self.position, self.position.saturating_add(buffer.len() as u32));
        let length = block.length();
        block.copy_to(&mut buffer[..length as usize]);
        self.position += length;
        if let Some(progress) = &self.progress {
            _ = progress.call1(&JsValue::NULL, &self.position.into());
        }
        Ok(length as usize)
    }
}

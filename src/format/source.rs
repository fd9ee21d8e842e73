//! Reads the input in blocks of whole lines, and checks its length and encoding.

use std::io::{ErrorKind, Read};

use super::error::Cause;
use super::{ReadError, filler, foreign};
use crate::message::message;

const MAX_MEGABYTES: u64 = 256;
pub(crate) const MAX_BYTES: u64 = MAX_MEGABYTES << 20;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// The bytes in a block: few enough to be parsed while they are still in the processor's cache.
pub(crate) const BLOCK: usize = 1 << 16;

/// Refuses an input past the limit. Callers that know its length can check before reading it.
pub fn check_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES {
        return Err(ReadError::of(Cause::TooLong(MAX_MEGABYTES)));
    }
    Ok(())
}

/// Decodes `bytes`, which start on line `first_line`.
pub(crate) fn decode(bytes: &[u8], first_line: u32) -> Result<&str, ReadError> {
    let fault = match (str::from_utf8(bytes), memchr::memchr(0, bytes)) {
        (Ok(text), None) => return Ok(text),
        // UTF-16 without a byte order mark can be valid UTF-8, half of it zeros.
        (Ok(_), Some(zero)) => zero,
        (Err(error), _) => error.valid_up_to(),
    };
    let line = first_line + filler::count_breaks(&bytes[..fault]);
    let found = message!("found-byte", byte = format!("{:#04x}", bytes[fault]));
    Err(ReadError::at(line, found, message!("expected-utf-8")))
}

/// A window onto the input that moves forward, and grows when it must.
pub(crate) struct Source<'a> {
    input: &'a mut dyn Read,
    buffer: Vec<u8>,
    filled: usize,
    total: u64,
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn open(input: &'a mut dyn Read, block: usize) -> Result<Self, ReadError> {
        let mut source = Self { input, buffer: vec![0; block], filled: 0, total: 0, ended: false };
        source.fill()?;
        if source.buffer.starts_with(BYTE_ORDER_MARK) {
            source.advance(BYTE_ORDER_MARK.len())?;
        }
        foreign::refuse(&source.buffer[..source.filled])?;
        Ok(source)
    }

    /// Whether the window reaches the end of the input.
    pub fn ended(&self) -> bool {
        self.ended
    }

    /// The whole lines in the window; none if the first is longer than the window.
    pub fn lines(&self) -> &[u8] {
        let window = &self.buffer[..self.filled];
        if self.ended {
            return window;
        }
        // A carriage return at the very end may be half of a line break.
        let settled = window.strip_suffix(b"\r").unwrap_or(window);
        let last_break = memchr::memrchr2(b'\n', b'\r', settled);
        &window[..last_break.map_or(0, |last| last + 1)]
    }

    /// Moves the window past `bytes`.
    pub fn advance(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.buffer.copy_within(bytes..self.filled, 0);
        self.filled -= bytes;
        self.fill()
    }

    /// Doubles the window.
    pub fn grow(&mut self) -> Result<(), ReadError> {
        let length = (2 * self.buffer.len()).min(Self::LARGEST);
        self.buffer.reserve_exact(length - self.buffer.len());
        // Memory costs nothing until it is written, so it is zeroed only as input comes.
        while !self.ended && self.buffer.len() < length {
            self.buffer.resize(length.min(self.buffer.len() + BLOCK), 0);
            self.fill()?;
        }
        Ok(())
    }

    /// All of the text, for the forms that cannot be read a line at a time.
    pub fn text(&mut self) -> Result<&str, ReadError> {
        while !self.ended {
            self.grow()?;
        }
        decode(self.lines(), 1)
    }

    /// The largest window: one byte past the limit, so that an input that is too long is noticed.
    const LARGEST: usize = MAX_BYTES as usize + 1;

    fn fill(&mut self) -> Result<(), ReadError> {
        while !self.ended && self.filled < self.buffer.len() {
            match self.input.read(&mut self.buffer[self.filled..]) {
                Ok(bytes) => {
                    self.ended = bytes == 0;
                    self.filled += bytes;
                    self.total += bytes as u64;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadError::of(Cause::InputFailed(error.to_string()))),
            }
        }
        check_length(self.total)
    }
}

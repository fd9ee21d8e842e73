//! The input and the result of finding a board in a picture.

use super::error::ReadError;
use crate::grid::Size;
use crate::message::{Argument, message};

const MAX_MEGAPIXELS: u64 = 50;
/// A camera's "50 megapixels" are a little more, such as 8192 × 6144.
const MAX_PIXELS: u64 = MAX_MEGAPIXELS << 20;

/// Decoded pixels, and how to read them.
pub struct Picture<'a> {
    pub size: Size,
    /// Red, green, blue and alpha of each pixel, in reading order.
    pub rgba: &'a [u8],
    /// The least contrast that counts as a line, in percent; `None` chooses one to suit the
    /// picture.
    pub threshold: Option<u8>,
    /// Points at which the user has switched an area from sea or lettering to country, or back, as
    /// fractions of the width and the height.
    pub toggled: &'a [[f32; 2]],
}

impl<'a> Picture<'a> {
    pub fn new(size: Size, rgba: &'a [u8]) -> Self {
        Self { size, rgba, threshold: None, toggled: &[] }
    }

    /// The pixels, if they fill the size and are within the limit.
    pub fn pixels(&self) -> Result<&'a [[u8; 4]], ReadError> {
        check_size(self.size)?;
        if self.rgba.is_empty() || self.rgba.len() as u64 != 4 * self.size.area() {
            return Err(ReadError::saying(message!("picture-wrong-length")));
        }
        Ok(self.rgba.as_chunks().0)
    }
}

/// A board, and what a preview shows of how it was found.
pub struct Traced<B> {
    pub board: B,
    /// The contrast threshold that was used, whether requested or chosen automatically.
    pub threshold: u8,
    pub areas: Vec<PreviewArea>,
    /// The size of `labels`, which cover the whole picture at their own resolution.
    pub size: Size,
    /// For each pixel, its index in `areas`, or a larger number if it has none.
    pub labels: Vec<u32>,
}

pub struct PreviewArea {
    /// The index of a pixel that is well inside the area.
    pub center: usize,
    pub is_country: bool,
    /// Whether the area was taken for lettering. Unless made a country, it belongs to the area
    /// around it.
    pub is_mark: bool,
}

impl<B> Traced<B> {
    /// Converts the board, and keeps the rest.
    pub fn map<C>(self, convert: impl FnOnce(B) -> C) -> Traced<C> {
        let Self { board, threshold, areas, size, labels } = self;
        Traced { board: convert(board), threshold, areas, size, labels }
    }
}

/// Refuses a picture with too many pixels. Callers can check this before decoding it.
pub fn check_size(size: Size) -> Result<(), ReadError> {
    if size.area() <= MAX_PIXELS {
        return Ok(());
    }
    Err(ReadError::saying(message!(
        "picture-too-large",
        width = Argument::digits(size.width),
        height = Argument::digits(size.height),
        megapixels = MAX_MEGAPIXELS
    )))
}

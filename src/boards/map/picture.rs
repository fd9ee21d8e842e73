//! Makes a map from pixels, or from a PNG or JPEG file.

use std::io::Read;

use super::Map;
use crate::boards::grid_map::picture::trace;
use crate::format::ReadError;
use crate::format::error::Cause;
use crate::format::picture::Picture;
use crate::grid::Size;

/// The number of bytes that is enough to recognize any format of picture.
const SIGNATURE_BYTES: u64 = 16;

impl Map {
    /// The countries in a picture: areas that lines enclose, or of flat color. They are lettered
    /// from `A`. `rgba` has red, green, blue and alpha for each pixel, in reading order.
    ///
    /// ```
    /// use gridproof::{Map, Size, map};
    ///
    /// let (sea, red, green) = ([255; 4], [200, 0, 0, 255], [0, 150, 0, 255]);
    /// let pixels = [[sea; 4], [sea, red, green, sea], [sea; 4]];
    /// let board = Map::from_pixels(Size::new(4, 3), pixels.as_flattened().as_flattened())?;
    /// assert_eq!(map::solve(&board).colors(), 2);
    /// # Ok::<(), gridproof::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// When the pixels don't fill the size, are more than 50 megapixels, or show no countries.
    pub fn from_pixels(size: Size, rgba: &[u8]) -> Result<Self, ReadError> {
        Ok(Self::grid(trace(&Picture::new(size, rgba), &|_| {})?.board))
    }
}

/// Reads from `input` the first bytes, which show whether it is a picture.
pub(super) fn first_bytes(input: &mut dyn Read) -> Result<Vec<u8>, ReadError> {
    at_most(SIGNATURE_BYTES, input)
}

#[cfg(feature = "pictures")]
pub(super) fn read(input: &mut dyn Read) -> Result<Map, ReadError> {
    use crate::format::{decode, source};

    let file = at_most(source::MAX_BYTES + 1, input)?;
    source::check_length(file.len() as u64)?;
    let image = decode::decode(&file)?;
    Map::from_pixels(Size::new(image.width(), image.height()), &image)
}

#[cfg(not(feature = "pictures"))]
pub(super) fn read(_: &mut dyn Read) -> Result<Map, ReadError> {
    Err(ReadError::saying(crate::message::message!("picture-not-decoded")))
}

fn at_most(length: u64, input: &mut dyn Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let outcome = input.take(length).read_to_end(&mut bytes);
    outcome.map_err(|error| ReadError::of(Cause::InputFailed(error.to_string())))?;
    Ok(bytes)
}

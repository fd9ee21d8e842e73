//! Decodes PNG and JPEG files. A browser has its own decoders, so the WebAssembly module omits
//! this.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::ReadError;
use super::picture::check_size;
use crate::grid::Size;
use crate::message::message;

pub fn decode(file: &[u8]) -> Result<RgbaImage, ReadError> {
    let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(file) else {
        return Err(ReadError::saying(message!("picture-other-format")));
    };
    let broken = |error: ImageError| {
        ReadError::saying(message!(
            "picture-broken-because",
            cause = error.to_string().trim().to_owned()
        ))
    };
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    check_size(Size::new(width, height))?;
    // A phone stores the pixels as its sensor saw them, and notes which way was up.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(broken)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

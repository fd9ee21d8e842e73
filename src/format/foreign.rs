//! Recognizes files that are not plain text, and tells the user what to do with each.

use super::error::ReadError;
use crate::message::{Message, message};

pub const PICTURE: Message = message!("file-picture");
const WORKBOOK: Message = message!("file-workbook");
const PDF: Message = message!("file-pdf");
const MARKUP: Message = message!("file-markup");
const OTHER_MAP: Message = message!("file-other-map");
const PACKED: Message = message!("file-compressed");
const UTF_16: Message = message!("file-utf-16");

/// How each kind of file starts.
const SIGNATURES: &[(&[u8], Message)] = &[
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF87a", PICTURE),
    (b"GIF89a", PICTURE),
    (b"II*\0", PICTURE),
    (b"MM\0*", PICTURE),
    (b"<svg ", PICTURE),
    (b"PK\x03\x04", WORKBOOK),
    (b"\xd0\xcf\x11\xe0", WORKBOOK),
    (b"\0\0\x27\x0a", OTHER_MAP),
    (b"SQLite format 3\0", OTHER_MAP),
    (b"<kml", OTHER_MAP),
    (b"%PDF-", PDF),
    (b"{\\rtf", MARKUP),
    (b"<?xml", MARKUP),
    (b"<!doctype", MARKUP),
    (b"<html", MARKUP),
    (b"\x1f\x8b", PACKED),
    (b"\xff\xfe", UTF_16),
    (b"\xfe\xff", UTF_16),
];

/// Refuses a file whose first bytes show that it is something other than plain text.
pub fn refuse(start: &[u8]) -> Result<(), ReadError> {
    advice(start).map_or(Ok(()), |advice| Err(ReadError::saying(advice)))
}

/// Whether a file's first bytes are those of a picture, in any common format.
pub fn is_picture(start: &[u8]) -> bool {
    advice(start) == Some(PICTURE)
}

fn advice(start: &[u8]) -> Option<Message> {
    let has = |offset: usize, mark: &[u8]| {
        start.get(offset..offset + mark.len()).is_some_and(|bytes| bytes.eq_ignore_ascii_case(mark))
    };
    let signed = SIGNATURES.iter().find(|(signature, _)| has(0, signature));
    let holds = |word: &[u8]| start.windows(word.len()).any(|it| it == word);
    let is_zipped_map =
        || [".shp", ".shx", ".dbf", ".prj", ".cpg", ".kml"].iter().any(|it| holds(it.as_bytes()));
    Some(match signed {
        _ if has(0, b"PK\x03\x04") && is_zipped_map() || has(0, b"<?xml") && holds(b"<kml") => {
            OTHER_MAP
        }
        Some((_, advice)) => advice.clone(),
        // WebP, HEIC and BMP start with letters that a map could start with too.
        None if has(8, b"WEBPVP8") || has(0, b"\0\0\0") && has(4, b"ftyp") => PICTURE,
        None if has(0, b"BM") && has(6, b"\0\0\0\0") => PICTURE,
        None => return None,
    })
}

//! Reads the packed outlines that earlier releases stored. No other board has an older packed form.
//!
//! `tests/cases/outlines/packed-1.hex` is the sample of version 1, which
//! `src/boards/outlines/tests/changes.rs` opens.

use super::geo_file::{GeoFile, Stretch};
use super::read;
use crate::boards::countries::Givens;
use crate::format::Options;
use crate::pack::Unpacker;

/// The first word of packed outlines of version 1.
pub const VERSION_1: u32 = 3;

/// Unpacks a file of version 1, which lacks the corrections, the gaps and [`Stretch::is_shared`].
pub fn unpack_version_1(packed: &mut Unpacker) -> Option<GeoFile> {
    let mut file = GeoFile::unpack_features(packed)?;
    for [polygon, across, first, last] in packed.vec::<[u32; 4]>()? {
        file.stretches.push(Stretch { polygon, across, ends: [first, last], is_shared: 1 });
    }
    (file.contacts, file.givens) = (packed.vec()?, Givens::unpack(packed)?);
    file.is_sound().then(|| with_borders_found_again(file))
}

/// Finds the borders again from the file's text, because version 1 found them by stricter rules.
/// The names stay as they were chosen. A text that the reader refuses keeps its stored borders.
fn with_borders_found_again(old: GeoFile) -> GeoFile {
    let options = Options { layer: Some(old.layer.clone()), ..Options::default() };
    match read::geo_file(&old.text, &options) {
        Ok((new, _)) if new.feature_of == old.feature_of => {
            let GeoFile { is_geographic, polygons, stretches, contacts, suggested_gap, .. } = new;
            GeoFile { is_geographic, polygons, stretches, contacts, suggested_gap, ..old }
        }
        _ => old,
    }
}

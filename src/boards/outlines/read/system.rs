//! Whether a file's coordinates are longitudes and latitudes.

use crate::boards::outlines::polygons::Polygons;
use crate::format::json::Json;
use crate::scene::Rect;

/// False if the member `crs` names a system that can't be geographic.
///
/// From code 4000 on, EPSG mixes geographic systems with projected ones. [`fits_the_globe`] tells
/// those apart, since projected coordinates run into the thousands.
pub fn may_be_degrees(crs: Json) -> bool {
    let last_number = crs.0.rsplit(|it: char| !it.is_ascii_digit()).find(|it| !it.is_empty());
    let code = last_number.and_then(|digits| digits.parse::<u32>().ok());
    crs.is_null()
        || ["CRS84", "CRS83", "CRS27", "WGS84"].iter().any(|name| crs.0.contains(name))
        // Esri's geographic systems start at 104000.
        || matches!(code, Some(3819 | 3821 | 3824 | 3889 | 3906 | 4000..20_000 | 104_000..105_000))
}

/// Whether all coordinates could be degrees. Some files count longitudes from 0 to 360, and many
/// are a little out of range.
pub fn fits_the_globe(polygons: &Polygons) -> bool {
    let Rect { left, top, right, bottom } = Rect::around(&polygons.points).grown(-0.01);
    left >= -200.0 && right <= 360.0 && right - left <= 380.0 && top >= -90.0 && bottom <= 90.0
}

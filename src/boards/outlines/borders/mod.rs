//! Finds which polygons are neighbors, and where their borders run.
//!
//! Segments that are the same on both sides are paired by a hash table ([`exact`]). Polygons that
//! come close in any other way ([`plane`]) are measured against each other ([`walk`]) and judged
//! ([`judge`]).

mod accuracy;
mod boxes;
mod exact;
mod judge;
mod pair;
mod plane;
mod proximity;
mod ring;
mod stretches;
mod walk;

use self::exact::Shared;
use self::judge::Findings;
use self::plane::{Flattened, Plane};
use super::geo_file::{Contact, GeoFile, Touch};
use super::polygons::Polygons;
use crate::format::ReadError;

/// Fills in the contacts, stretches and suggested gap of `file`, and stores `polygons` in it with a
/// point added wherever a stretch ends.
pub fn add_to(file: &mut GeoFile, polygons: &Polygons) -> Result<(), ReadError> {
    let shared = Shared::find(polygons)?;
    let flat = Flattened::new(polygons, file.is_geographic);
    let plane = Plane::new(polygons, &flat, &shared);
    let Findings { mut contacts, cuts, street_width } =
        judge::find(&plane, &shared, &file.feature_of, file.gap)?;
    contacts.extend(shared.pairs.iter().map(|&pair| Contact::new(pair, Touch::Exact)));
    (file.contacts, file.suggested_gap) = (contacts, street_width.map(rounded_up));
    (file.polygons, file.stretches) =
        stretches::divide(polygons, &shared.across, cuts, file.is_geographic);
    Ok(())
}

/// A little more than `width`, with two significant digits.
fn rounded_up(width: f64) -> f64 {
    let (mut digits, mut power) = (1.1 * width.max(1e-30), 0);
    while !(10.0..100.0).contains(&digits) {
        (digits, power) =
            if digits < 10.0 { (digits * 10.0, power - 1) } else { (digits / 10.0, power + 1) };
    }
    let unit = 10f64.powi(i32::abs(power));
    if power < 0 { digits.ceil() / unit } else { digits.ceil() * unit }
}

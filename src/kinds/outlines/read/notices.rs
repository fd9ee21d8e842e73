//! What a file's author may not have meant.

use super::Document;
use crate::kinds::countries::{Countries, Country};
use crate::kinds::outlines::Outlines;
use crate::kinds::outlines::polygons::RectIndex;
use crate::message::{Message, message};
use crate::scene::Rect;

/// Looking for overlaps stops after this many points have been passed.
const OVERLAP_BUDGET: usize = 20_000_000;
/// How many corners of a polygon are tried.
const SAMPLES: usize = 12;

pub fn about(map: &Outlines, document: &Document) -> Vec<Message> {
    let survey = map.survey();
    let mut notices = Vec::new();
    let skipped = document.features.len() - survey.features().count();
    if skipped > 0 {
        notices.push(message!("notice-no-area", count = skipped));
    }
    if let hairlines @ [[a, b], ..] = map.hairlines().as_slice() {
        let (count, first, second) = (hairlines.len(), map.label(*a), map.label(*b));
        notices.push(message!("notice-hairlines", count = count, first = first, second = second));
    }
    if let Some([a, b]) = overlap(map) {
        notices.push(message!("notice-overlap", first = map.label(a), second = map.label(b)));
    }
    notices
}

/// A country without neighbors that lies on another: an enclave for which no hole was cut, or shapes
/// that were drawn freehand.
fn overlap(map: &Outlines) -> Option<[Country; 2]> {
    let (polygons, graph) = (&map.survey().polygons, map.graph());
    let is_alone = |&(_, country): &(usize, Country)| graph.neighbors(country).is_empty();
    let mut alone = map.polygons().filter(is_alone).peekable();
    alone.peek()?;
    let (bounds, mut budget) = (polygons.bounds(), OVERLAP_BUDGET);
    let index = RectIndex::of(&bounds);
    for (polygon, country) in alone {
        let ring = polygons.rings(polygon).next()?;
        for corner in ring.iter().step_by(ring.len().div_ceil(SAMPLES)) {
            // The corner itself may only touch the other country.
            let point = corner.toward(bounds[polygon].center(), 0.02);
            for other in index.meeting(Rect::at(point)) {
                budget = budget.checked_sub(1)?;
                let Some(owner) = map.owner(other).filter(|&owner| owner != country) else {
                    continue;
                };
                budget = budget.checked_sub(
                    ring.len() + polygons.ranges(other).map(|it| it.len()).sum::<usize>(),
                )?;
                if !map.survey().wraps(bounds[other])
                    && polygons.contains(other, point)
                    && polygons.contains(polygon, point)
                {
                    return Some([country, owner]);
                }
            }
        }
    }
    None
}

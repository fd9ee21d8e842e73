//! Borders whose two sides have different points, or lie a hairline apart.

use super::{Cut, Segments};
use crate::format::ReadError;
use crate::kinds::outlines::polygons::{NO_POLYGON, RectIndex};
use crate::kinds::outlines::projection::LONGEST_EDGE;
use crate::kinds::outlines::survey::Contact;
use crate::message::message;
use crate::scene::{Point, Rect};

/// The widest hairline, as a part of the smaller polygon's longer side. It depends on those two
/// alone, so leaving other countries out changes no border.
const HAIRLINE: f64 = 2e-4;
/// A hairline is this many times longer than it is wide. Anything shorter is a corner.
const SLENDERNESS: f64 = 50.0;
/// What floats lose, as a part of the coordinates.
const ROUNDING: f64 = 1e-14;
/// How many segments may lie near each one, on average, before the search gives up.
const MOST_NEARBY: usize = 200;

/// Two segments of different polygons that run along each other.
struct Match {
    polygons: [u32; 2],
    cuts: [Cut; 2],
    length: f64,
    /// Zero if it is no more than rounding.
    gap: f64,
}

/// Searches the segments that have no equal. The `shared` pairs are known to be neighbors.
pub fn find(
    segments: &Segments,
    shared: &[[u32; 2]],
) -> Result<(Vec<Cut>, Vec<Contact>), ReadError> {
    let widest: Vec<f64> =
        segments.polygons.bounds().iter().map(|it| it.longer_side() * HAIRLINE).collect();
    let mut matches = matches_among(segments, &widest)?;
    matches.sort_unstable_by_key(|it| it.polygons);
    let mut is_inexact = vec![false; widest.len()];
    for polygon in matches
        .iter()
        .filter(|it| it.gap > 0.0 && it.length > it.gap * SLENDERNESS)
        .flat_map(|it| it.polygons)
    {
        is_inexact[polygon as usize] = true;
    }

    let (mut contacts, mut is_border) = (Vec::new(), Vec::new());
    for run in matches.chunk_by(|a, b| a.polygons == b.polygons) {
        let polygons = run[0].polygons;
        let [a, b] = polygons.map(|it| it as usize);
        let shortest = 4.0 * widest[a].min(widest[b]);
        let length: f64 = run.iter().map(|it| it.length).sum();
        let exact: f64 = run.iter().filter(|it| it.gap == 0.0).map(|it| it.length).sum();
        let gap = run.iter().map(|it| it.gap * it.length).sum::<f64>() / length;
        // Where outlines are a little off, their corners overlap by as little.
        let is_exact = exact > if is_inexact[a] || is_inexact[b] { shortest } else { 0.0 };
        let is_known = shared.binary_search(&polygons).is_ok();
        let is_new = !is_known && (is_exact || length > shortest.max(gap * SLENDERNESS));
        contacts.extend(is_new.then_some(Contact { polygons, is_hairline: (!is_exact).into() }));
        is_border.extend(run.iter().map(|_| is_known || is_new));
    }
    let borders = matches.into_iter().zip(is_border).filter(|&(_, is_border)| is_border);
    let mut cuts: Vec<Cut> = borders.flat_map(|(it, _)| it.cuts).collect();
    cuts.sort_unstable_by_key(|cut| (cut.segment, cut.parts[0].to_bits()));
    Ok((cuts, contacts))
}

fn matches_among(segments: &Segments, widest: &[f64]) -> Result<Vec<Match>, ReadError> {
    let rect_of = |segment| Rect::around(&segments.ends(segment));
    let is_loose = |&segment: &usize| {
        let wraps = segments.is_geographic && rect_of(segment).width() > LONGEST_EDGE;
        segments.across[segment] == NO_POLYGON && !wraps
    };
    let loose: Vec<usize> = segments.all().filter(is_loose).collect();
    let reach = |segment: usize| widest[segments.owner[segment] as usize];
    let rects: Vec<Rect> = loose.iter().map(|&it| rect_of(it).grown(reach(it) / 2.0)).collect();
    let (index, mut matches) = (RectIndex::of(&rects), Vec::new());
    let mut budget = MOST_NEARBY * (loose.len() + 100_000);
    for (&a, &rect) in loose.iter().zip(&rects) {
        let nearby = index.meeting(rect);
        budget = budget
            .checked_sub(nearby.len())
            .ok_or_else(|| ReadError::saying(message!("outlines-tangled")))?;
        let later = nearby
            .into_iter()
            .map(|it| loose[it])
            .filter(|&b| segments.owner[b] > segments.owner[a]);
        matches.extend(later.filter_map(|b| match_of(segments, [a, b], reach(a).min(reach(b)))));
        if matches.len() > 4 * loose.len() + 100_000 {
            return Err(ReadError::saying(message!("outlines-tangled")));
        }
    }
    Ok(matches)
}

fn match_of(segments: &Segments, pair: [usize; 2], widest: f64) -> Option<Match> {
    let [a, b] = pair.map(|segment| segments.ends(segment));
    let length_of = |[from, to]: [Point; 2]| from.distance(to);
    // Measured from the longer one, whose direction is the surer.
    let ([from, to], other) = if length_of(a) >= length_of(b) { (a, b) } else { (b, a) };
    let span = length_of([from, to]);
    let (dx, dy) = ((to.x - from.x) / span, (to.y - from.y) / span);
    let along = |it: Point| (it.x - from.x) * dx + (it.y - from.y) * dy;
    let aside = |it: Point| ((it.y - from.y) * dx - (it.x - from.x) * dy).abs();
    let rounding = ROUNDING * (from.x.abs() + from.y.abs() + span);

    let [start, end] = other.map(along);
    let common = [start.min(end).max(0.0), start.max(end).min(span)];
    let length = common[1] - common[0];
    let gap = common.map(|at| aside(other[0].toward(other[1], (at - start) / (end - start))));
    let gap = gap[0].max(gap[1]);
    if !(length > 1000.0 * rounding && gap <= widest.max(rounding) && gap < length) {
        return None;
    }
    let polygons = pair.map(|segment| segments.owner[segment]);
    let cut = |side: usize| {
        let [start, end] = [a, b][side].map(along);
        let [p, q] = common.map(|at| ((at - start) / (end - start)).abs());
        Cut { segment: pair[side] as u32, parts: [p.min(q), p.max(q)], across: polygons[1 - side] }
    };
    Some(Match {
        polygons,
        cuts: [cut(0), cut(1)],
        length,
        gap: if gap > rounding { gap } else { 0.0 },
    })
}

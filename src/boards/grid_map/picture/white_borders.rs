//! Finds the white borders between flat colors that are too wide to have been seen as lines.

use std::f32::consts::FRAC_PI_8;

use super::colors::Colors;
use super::filters::{PIXEL, distances};
use super::plane::Plane;
use super::walls::Walls;

/// Half a border's width is less than the picture's longer side divided by this.
const WIDEST_RADIUS_SHARE: usize = 50;
/// A pixel is white if every channel reaches this, which allows for JPEG's ripples and for blur.
const WHITE: u8 = 215;
/// A stripe is whiter than both its sides by more than this.
const CONTRAST: u8 = 16;
/// In pixels, how much of a stripe's width the walls along its sides have taken.
const EDGES: f32 = 3.0;
/// A border is at least this many times as long as it is wide.
const LEAST_LENGTH: f32 = 4.0;
/// A border's mean width is at least this fraction of its greatest. A bay tapers, and has about
/// half.
const LEAST_EVENNESS: f32 = 0.6;
/// A stripe that is more than this many times as wide as the usual one is a lake or a strait.
const MOST_WIDTH: f32 = 2.5;
/// The sea is white if at least one in this many pixels of the picture's edge is white.
const WHITE_SEA_SHARE: usize = 3;

/// Turns long white stripes of even width into wall.
pub fn fill(walls: &mut Walls, colors: &Colors) {
    if !walls.is_colored {
        return;
    }
    let whiteness = walls.mask.with(|at| colors.at(at).into_iter().min().unwrap_or(0));
    let rim = whiteness.rim();
    let is_white = |at: usize| whiteness.values[at] >= WHITE;
    let has_white_sea =
        WHITE_SEA_SHARE * rim.iter().filter(|&&at| is_white(at)).count() >= rim.len();
    let sea = if has_white_sea { &rim[..] } else { &[] };

    let widest = whiteness.longer_side() / WIDEST_RADIUS_SHARE;
    // White between two dark lines is a narrow country, so the stripes are sought without the
    // lines.
    let fills = whiteness.closed((widest / 4).max(2));
    let (all, mut found) = (stripes(&fills, widest, sea), Vec::new());
    let spaces = |mask: &Plane<bool>| mask.with(|at| mask.values[at] && !walls.mask.values[at]);
    // Several radii are tried, since at the widest a bay merges with the border that runs into it.
    for radius in [widest / 4, widest / 2, 3 * widest / 4, widest] {
        let spaces = spaces(&stripes(&fills, radius, sea));
        let depth = distances(&spaces.with(|at| !spaces.values[at]), &mut |_, _| {});
        spaces.only(true).for_each_part(true, &mut |part| {
            found.extend(width_if_even(part, &depth).map(|width| (width, part.to_vec())));
        });
    }
    if found.is_empty() {
        return;
    }
    let up_to = |most: f32| {
        let mut mask = all.with(|_| false);
        let parts = found.iter().filter(|(width, _)| *width <= most);
        parts.flat_map(|(_, part)| part).for_each(|&at| mask.values[at] = true);
        mask
    };
    let borders = up_to(f32::MAX);

    // Where most borders are not white, a white stripe that opens on a white sea is a strait.
    let near_white = whiteness.dilated(EDGES as usize + 1);
    let others = all.with(|at| walls.mask.values[at] && near_white.values[at] < WHITE);
    let white = all.with(|at| all.values[at] && (borders.values[at] || walls.mask.values[at]));
    if has_white_sea && others.outline() > white.outline() {
        return;
    }
    let usual = white.count() as f32 / (white.outline() as f32 * FRAC_PI_8);
    let borders = up_to(MOST_WIDTH * usual + EDGES);
    walls.mask = borders.with(|at| borders.values[at] || walls.mask.values[at]);
    // Where wide borders meet, a pocket may be left.
    walls.mask.only(false).for_each_part(false, &mut |space| {
        let touches = |&at: &usize| borders.beside(at).iter().any(|&next| borders.values[next]);
        let is_small = space.len() <= 4 * widest * widest;
        if is_small && space.iter().all(|&at| is_white(at)) && space.iter().any(touches) {
            space.iter().for_each(|&at| walls.mask.values[at] = true);
        }
    });
}

/// The white pixels with something darker on both sides, within `radius`. The `sea` pixels count as
/// continuing beyond the picture's edge, so that a white margin is no stripe.
fn stripes(whiteness: &Plane<u8>, radius: usize, sea: &[usize]) -> Plane<bool> {
    let mut sides = whiteness.with(|at| !whiteness.values[at]).dilated(radius);
    sides.invert();
    sea.iter().for_each(|&at| sides.values[at] = whiteness.values[at]);
    let sides = sides.dilated(radius);
    whiteness.with(|at| {
        let own = whiteness.values[at];
        own >= WHITE && own.saturating_sub(sides.values[at]) > CONTRAST
    })
}

/// The mean width of a stripe; `None` unless the stripe is long and of even width.
fn width_if_even(part: &[usize], depth: &Plane<u8>) -> Option<f32> {
    let outside =
        |&at: &usize| depth.beside(at).iter().filter(|&&next| depth.values[next] == 0).count();
    // An outline that is counted in sides of pixels is 4/π times too long, on average.
    let length = part.iter().map(outside).sum::<usize>() as f32 * FRAC_PI_8;
    let deepest = part.iter().map(|&at| depth.values[at]).max().unwrap_or(0);
    let greatest = 2.0 * f32::from(deepest) / PIXEL as f32 - 1.0 + EDGES;
    let mean = part.len() as f32 / length + EDGES;
    (length >= LEAST_LENGTH * greatest && mean >= LEAST_EVENNESS * greatest).then_some(mean)
}

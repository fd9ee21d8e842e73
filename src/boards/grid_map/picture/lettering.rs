//! Erases the letters and specks that stand free of the lines, and keeps small countries.

use std::ops::RangeInclusive;

use super::colors::{Color, Colors, difference};
use super::mark::{Inside, Mark};
use super::plane::{Bounds, Plane};
use super::walls::Walls;

/// A letter is at most this many stroke widths tall. A larger ring is an island or an enclave.
const STROKES_PER_LETTER: usize = 12;
/// No letter is taller than the picture's longer side divided by this.
const LARGEST_LETTER_SHARE: usize = 12;
/// In photos and colored pictures, a mark up to the longer side divided by this may be a letter
/// whatever its stroke width. Handwriting is large for its thin strokes, and among flat colors a
/// small country is recognized by its own color.
const LOOSE_LETTER_SHARE: usize = 28;
/// The height of the smallest letter, in pixels. Anything less tall is a speck.
const SMALLEST_LETTER: usize = 6;
/// A map with fewer letters than this is treated as having no lettering.
const FEWEST_LETTERS: usize = 3;
/// Colors that differ by more than this are not the same color with some noise.
const OTHER_COLOR: u8 = 20;
/// How much of its bounds an O, a D or a zero covers, in percent. A box has more, a diamond less.
const ROUND_LETTER_FILL: RangeInclusive<usize> = 70..=93;

pub struct Lettering {
    /// The height of the taller letters, in pixels, or 0 if the picture has no lettering.
    pub height: usize,
    /// The pixels of each mark that was taken for lettering. The first pixel is surely in the mark.
    pub marks: Vec<Vec<usize>>,
    /// A pixel inside each small shape that was taken for a country.
    pub enclaves: Vec<usize>,
}

/// Removes letters and specks from the mask of `walls`, and returns what it found.
pub fn erase(walls: &mut Walls, colors: &Colors) -> Lettering {
    let (mut small, mut enclaves) = (Vec::new(), Vec::new());
    let largest = walls.mask.longer_side() / LARGEST_LETTER_SHARE;
    walls.mask.only(true).for_each_part(true, &mut |ink| {
        let mark = Mark::new(ink, &walls.mask);
        if may_be_lettering(&mark, walls, colors) {
            let is_shape = |it: &Inside| it.is_ring && !is_bold_letter(&mark, it, walls, colors);
            let ring = Some(mark.inside(&walls.mask)).filter(is_shape);
            small.push((mark, ring));
        } else if !walls.is_colored && mark.bounds.sides().iter().all(|&side| side <= largest) {
            enclaves.extend(mark.inside(&walls.mask).holes);
        }
    });
    let is_letter = |mark: &Mark| mark.bounds.sides()[1] >= SMALLEST_LETTER.max(3 * mark.stroke);
    let open = small.iter().filter(|(mark, ring)| ring.is_none() && is_letter(mark));
    let tallest_open = open.map(|(mark, _)| mark.bounds.sides()[1]).max().unwrap_or(0);
    // An O differs from a round island only by standing in a word, or being as tall as other
    // letters.
    let is_round_letter = |mark: &Mark, ring: &Inside| {
        let [width, height] = mark.bounds.sides();
        ROUND_LETTER_FILL.contains(&ring.fill)
            && 5 * width <= 6 * height
            && (4 * height <= 5 * tallest_open
                || small.iter().any(|(other, _)| stand_in_a_word(mark.bounds, other.bounds)))
    };

    let (mut heights, mut marks) = (Vec::new(), Vec::new());
    for (mark, ring) in &small {
        if let Some(ring) = ring.as_ref().filter(|ring| !is_round_letter(mark, ring)) {
            enclaves.extend(&ring.holes);
            continue;
        }
        mark.ink.iter().for_each(|&index| walls.mask.values[index] = false);
        let height = mark.bounds.sides()[1];
        heights.extend(is_letter(mark).then_some(height));
        marks.extend((height >= SMALLEST_LETTER).then(|| mark.silhouette(&walls.mask)));
    }
    heights.sort_unstable();
    let height = if heights.len() < FEWEST_LETTERS { 0 } else { heights[3 * heights.len() / 4] };
    Lettering { height, marks, enclaves }
}

/// Whether a mark is small enough to be lettering, and is no piece of a border.
fn may_be_lettering(mark: &Mark, walls: &Walls, colors: &Colors) -> bool {
    let (&Mark { bounds, outline, stroke, .. }, ink) = (mark, mark.ink.len());
    let (side, [width, height]) = (walls.mask.longer_side(), bounds.sides());
    let is_loose = walls.is_photo || walls.is_colored;
    let any_stroke = if is_loose { side / LOOSE_LETTER_SHARE } else { 0 };
    let tallest = (STROKES_PER_LETTER * stroke).max(any_stroke).min(side / LARGEST_LETTER_SHARE);
    // Letters that run together have far more ink than a piece of a line that is as wide.
    let is_word = height > 2 * stroke && width < 10 * height && 2 * ink > 5 * width * stroke;
    // Edges between colors are so wide that they can turn a word into a solid bar.
    let is_bar = walls.is_colored && height > SMALLEST_LETTER && 3 * ink > width * height;
    // A short, straight mark may be a pencil's line or a faint edge, between two gaps.
    let diagonal = (width * width + height * height).isqrt();
    let is_dash = diagonal > 3 * stroke && outline < 3 * (diagonal + stroke);
    let is_border = || {
        is_dash && (walls.is_photo || walls.is_colored && parts_colors(&walls.mask, bounds, colors))
            || walls.is_colored && surrounds_color(&walls.mask, bounds, colors)
    };
    height <= tallest && (width <= tallest || is_word || is_bar) && !is_border()
}

/// Whether a ring is the edge of a bold letter. Among flat colors that is a ring too, but narrower
/// or emptier than a small country.
fn is_bold_letter(mark: &Mark, ring: &Inside, walls: &Walls, colors: &Colors) -> bool {
    let ([width, height], [left, top]) = (mark.bounds.sides(), mark.bounds.first);
    let outside = colors.at(top.saturating_sub(1) * walls.mask.width + left.saturating_sub(1));
    let is_plump =
        ring.fill > *ROUND_LETTER_FILL.start() && width.max(height) < 2 * width.min(height);
    let is_filled = |&hole: &usize| difference(colors.at(hole), outside) > OTHER_COLOR;
    walls.is_colored && !is_plump && ring.holes.iter().any(is_filled)
}

/// Whether two marks of like height stand close beside each other, on one line.
fn stand_in_a_word(one: Bounds, other: Bounds) -> bool {
    let (height, other_height) = (one.sides()[1], other.sides()[1]);
    let gap = one.first[0].max(other.first[0]).checked_sub(one.last[0].min(other.last[0]));
    gap.is_some_and(|gap| 2 * gap <= height)
        && 3 * one.last[1].abs_diff(other.last[1]) <= height
        && 2 * height.abs_diff(other_height) <= height
}

/// Whether the color differs from one corner of a mark's box to another.
fn parts_colors(mask: &Plane<bool>, bounds: Bounds, colors: &Colors) -> bool {
    let [left, top] = bounds.first.map(|it| it.saturating_sub(1));
    let right = (bounds.last[0] + 1).min(mask.width - 1);
    let bottom = (bounds.last[1] + 1).min(mask.height - 1);
    let at = |x: usize, y: usize| colors.at(y * mask.width + x);
    let steps = [(at(left, top), at(right, bottom)), (at(right, top), at(left, bottom))];
    steps.into_iter().any(|(one, other)| difference(one, other) > OTHER_COLOR)
}

/// Whether a mark is the outline of a small country with a color of its own.
fn surrounds_color(mask: &Plane<bool>, bounds: Bounds, colors: &Colors) -> bool {
    let ([left, top], [right, bottom]) = (bounds.first, bounds.last);
    let outside = colors.at(top.saturating_sub(1) * mask.width + left.saturating_sub(1));
    let inside = (top..=bottom).flat_map(|y| y * mask.width + left..=y * mask.width + right);
    let colored = inside.filter(|&index| {
        let color = colors.at(index);
        let is_clear = mask.beside(index).iter().all(|&next| !mask.values[next]);
        is_clear && difference(color, outside) > OTHER_COLOR && !is_black_or_white(color)
    });
    // The insides of letters may be tinted too, but they are a small part of a word.
    let [width, height] = bounds.sides();
    colored.count() * 20 > width * height
}

/// Whether `color` is nearly black or white, as the inside of a bold letter usually is.
fn is_black_or_white(color: Color) -> bool {
    difference(color, [0; 3]) < 4 * OTHER_COLOR || difference(color, [255; 3]) < OTHER_COLOR / 2
}

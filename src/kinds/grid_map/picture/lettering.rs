//! Erases the letters and specks that stand free of the lines.

use super::colors::{Color, Colors, difference};
use super::plane::{Bounds, Plane};
use super::walls::Walls;

/// A letter is at most this many of its own strokes tall. A larger ring is an island or an enclave.
const STROKES_PER_LETTER: usize = 12;
/// No letter is taller than this share of the picture's longer side.
const LARGEST_LETTER_SHARE: usize = 12;
/// Handwriting is large for its thin strokes, and among flat colors a small country has a color of
/// its own. In such pictures, a mark within this share is a letter whatever its strokes.
const LOOSE_LETTER_SHARE: usize = 28;
/// In pixels. Anything less tall is a speck.
const SMALLEST_LETTER: usize = 6;
/// Fewer marks than this don't show that the map is lettered.
const FEWEST_LETTERS: usize = 3;
/// Colors that differ by more than this are not the same color with some noise.
const OTHER_COLOR: u8 = 20;

/// Gives the height of the taller letters in pixels, or 0 if the picture has no lettering.
pub fn erase(walls: &mut Walls, colors: &Colors) -> usize {
    let (before, side) = (walls.mask.clone(), walls.mask.longer_side());
    let mut letters_by_height = vec![0; side + 1];
    before.only(true).for_each_part(true, &mut |mark| {
        let (mut bounds, mut outline) = (Bounds::EMPTY, 0);
        for &index in mark {
            bounds.include(before.position(index));
            outline += before.beside(index).iter().filter(|&&next| !before.values[next]).count();
        }
        let [width, height] = bounds.sides();
        let stroke = (5 * mark.len()).div_ceil(2 * outline.max(1));
        let is_loose = walls.is_photo || walls.is_colored;
        let any_stroke = if is_loose { side / LOOSE_LETTER_SHARE } else { 0 };
        let tallest =
            (STROKES_PER_LETTER * stroke).max(any_stroke).min(side / LARGEST_LETTER_SHARE);
        // Letters that run together have far more ink than a piece of a line that is as wide.
        let is_word =
            height > 2 * stroke && width < 10 * height && 2 * mark.len() > 5 * width * stroke;
        // Edges between colors are so wide that they can make a solid bar of a word.
        let is_bar =
            walls.is_colored && height > SMALLEST_LETTER && 3 * mark.len() > width * height;
        let is_lettering = height <= tallest && (width <= tallest || is_word || is_bar);
        // A short, straight mark may be a pencil's line or a faint edge, between two gaps.
        let diagonal = (width * width + height * height).isqrt();
        let is_dash = diagonal > 3 * stroke && outline < 3 * (diagonal + stroke);
        let is_border = || {
            is_dash && (walls.is_photo || walls.is_colored && parts_colors(&before, bounds, colors))
                || walls.is_colored && surrounds_color(&before, bounds, colors)
        };
        if is_lettering && !is_border() {
            mark.iter().for_each(|&index| walls.mask.values[index] = false);
            letters_by_height[height] += usize::from(height >= SMALLEST_LETTER.max(3 * stroke));
        }
    });
    let letters: usize = letters_by_height.iter().sum();
    let mut taller = 0;
    let height = letters_by_height.iter().rposition(|count| {
        taller += count;
        taller * 4 >= letters
    });
    height.filter(|_| letters >= FEWEST_LETTERS).unwrap_or(0)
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

/// The inside of a bold letter is flat too, but seldom of any other color.
fn is_black_or_white(color: Color) -> bool {
    difference(color, [0; 3]) < 4 * OTHER_COLOR || difference(color, [255; 3]) < OTHER_COLOR / 2
}

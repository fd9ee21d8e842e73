//! Erases the letters and specks that stand free of the lines.

use super::colors::{Color, Colors, difference};
use super::plane::{Bounds, Plane};
use super::walls::Walls;

/// A letter is at most this many of its own strokes tall. A larger ring is an island or an enclave.
const STROKES_PER_LETTER: usize = 12;
/// No letter is taller than this share of the picture's longer side.
const LARGEST_LETTER_SHARE: usize = 12;
/// Handwriting is large for its thin strokes, so in a photo all within this share is a letter.
const HANDWRITING_SHARE: usize = 28;
/// In pixels. Anything less tall is a speck.
const SMALLEST_LETTER: usize = 6;
/// Fewer marks than this don't show that the map is lettered.
const FEWEST_LETTERS: usize = 3;
/// Colors that differ by more than this are not the same color with some noise.
const OTHER_COLOR: u8 = 24;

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
        let handwriting = if walls.is_photo { side / HANDWRITING_SHARE } else { 0 };
        let tallest =
            (STROKES_PER_LETTER * stroke).max(handwriting).min(side / LARGEST_LETTER_SHARE);
        // Letters that run together fill much of their box, as a piece of a line does only if flat.
        let is_word = height > 2 * stroke && width < 10 * height && mark.len() * 4 > width * height;
        let is_lettering = height <= tallest && (width <= tallest || is_word);
        if is_lettering && !(walls.is_colored && surrounds_color(&before, bounds, colors)) {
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

/// Whether a mark is the outline of a small country with a color of its own.
fn surrounds_color(mask: &Plane<bool>, bounds: Bounds, colors: &Colors) -> bool {
    let ([left, top], [right, bottom]) = (bounds.first, bounds.last);
    let outside = colors.at(top.saturating_sub(1) * mask.width + left.saturating_sub(1));
    let mut inside = (top..=bottom).flat_map(|y| y * mask.width + left..=y * mask.width + right);
    inside.any(|index| {
        let color = colors.at(index);
        let is_clear = mask.beside(index).iter().all(|&next| !mask.values[next]);
        is_clear && difference(color, outside) > OTHER_COLOR && !is_black_or_white(color)
    })
}

/// The inside of a bold letter is flat too, but seldom of any other color.
fn is_black_or_white(color: Color) -> bool {
    difference(color, [0; 3]) < 3 * OTHER_COLOR || difference(color, [255; 3]) < OTHER_COLOR / 2
}

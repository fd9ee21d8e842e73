//! Finds where two scenes differ, so that only that part of the canvas is painted again.

use std::hash::{BuildHasher, Hasher};

use bytemuck::{bytes_of, cast_slice};
use foldhash::quality::FixedState;

use super::shape::{Align, Point, Rect, Shape, disc_stroke};
use super::{Color, Scene};

/// No character is wider than this, or reaches farther up or down, in units of the text's size.
const CHARACTER_REACH: f64 = 1.5;
/// In pixels, how far smoothing spreads an edge.
const BLUR: f64 = 1.5;

/// An image's rectangle, its number of columns, and its pixels.
type Image<'a> = (Rect, usize, &'a [Color]);

impl Scene {
    /// Whether the board is where it was in `before`. Only then can the two scenes be compared.
    pub fn has_view_of(&self, before: &Self) -> bool {
        let view = |it: &Self| (it.width, it.height, it.clip, it.whole_board);
        let layout = |(rect, columns, pixels): Image| (rect, columns, pixels.len());
        view(self) == view(before) && self.images().map(layout).eq(before.images().map(layout))
    }

    /// A rectangle around all that looks different in `before`, if anything does.
    pub fn damage_since(&self, before: &Self) -> Option<Rect> {
        let whole = Rect { left: 0.0, top: 0.0, right: self.width, bottom: self.height };
        // Each part adds its hash to the two columns and the two rows of pixels that bound it, and
        // each part of `before` subtracts its own. Only a part that has changed leaves a sum.
        let mut sums = [self.width, self.height].map(|side| vec![0u64; side as usize + 1]);
        for (scene, other, sign) in [(self, before, 1), (before, self, u64::MAX)] {
            let mut others = other.inside.iter().chain(&other.around);
            let shapes = scene.inside.iter().chain(&scene.around);
            for shape in shapes.filter(|&shape| others.next() != Some(shape)) {
                for_each_part(shape, |hash, Rect { left, top, right, bottom }| {
                    for (sums, ends) in sums.iter_mut().zip([[left, right], [top, bottom]]) {
                        for end in ends {
                            let line = (end as usize).min(sums.len() - 1);
                            sums[line] = sums[line].wrapping_add(hash.wrapping_mul(sign));
                        }
                    }
                });
            }
        }
        let [columns, rows] = sums.map(|sums| {
            let is_changed = |&sum: &u64| sum != 0;
            Some([sums.iter().position(is_changed)?, sums.iter().rposition(is_changed)? + 1])
        });
        let parts = columns.zip(rows).into_iter().map(|([left, right], [top, bottom])| {
            let [left, top, right, bottom] = [left, top, right, bottom].map(|it| it as f64);
            Rect { left, top, right, bottom }
        });
        let pixels =
            self.images().zip(before.images()).flat_map(|(new, old)| changed_pixels(new, old.2));
        let damage = parts.chain(pixels).flat_map(Rect::corners).fold(Rect::NOTHING, Rect::with);
        Some(damage.grown(BLUR)).filter(|&it| it.meets(whole)).map(|it| it.within(whole))
    }

    /// The scene without the parts that can't show in `area`.
    pub fn part_in(&self, area: Rect) -> Self {
        let area = area.grown(BLUR);
        let cut = |shapes: &[Shape]| shapes.iter().filter_map(|it| part_in(it, area)).collect();
        Self { inside: cut(&self.inside), around: cut(&self.around), ..*self }
    }

    fn images(&self) -> impl Iterator<Item = Image<'_>> {
        self.inside.iter().filter_map(|shape| match shape {
            Shape::Image { rect, columns, pixels } => Some((*rect, *columns, &pixels[..])),
            _ => None,
        })
    }
}

fn changed_pixels((rect, columns, new): Image, old: &[Color]) -> impl Iterator<Item = Rect> {
    let (width, height) =
        (rect.width() / columns as f64, rect.height() / (new.len() / columns) as f64);
    let changed = new.iter().zip(old).enumerate().filter(|(_, (new, old))| new != old);
    changed.map(move |(index, _)| {
        let left = rect.left + (index % columns) as f64 * width;
        let top = rect.top + (index / columns) as f64 * height;
        Rect { left, top, right: left + width, bottom: top + height }
    })
}

/// Reports a hash and the bounds of each part of a shape that can change by itself.
fn for_each_part(shape: &Shape, mut report: impl FnMut(u64, Rect)) {
    let mut part = |colors: &[Color], size: f64, details: &[u8], bounds: Rect| {
        let mut hasher = FixedState::with_seed(size.to_bits()).build_hasher();
        for bytes in [cast_slice(colors), details, bytes_of(&bounds.corners())] {
            hasher.write(bytes);
        }
        report(hasher.finish(), bounds);
    };
    match shape {
        Shape::Image { .. } => {}
        Shape::Rects { rects, color } => rects.iter().for_each(|&it| part(&[*color], 0.0, &[], it)),
        Shape::Lines { segments, width, color } => {
            segments
                .iter()
                .for_each(|it| part(&[*color], *width, cast_slice(it), along(it, *width)));
        }
        Shape::Polylines { lines, width, color } => {
            lines.iter().for_each(|it| part(&[*color], *width, cast_slice(it), along(it, *width)));
        }
        Shape::Area { rings, color } => {
            rings.iter().for_each(|it| part(&[*color], 0.0, cast_slice(it), along(it, 0.0)));
        }
        Shape::Disc { radius: size, fill, outline, .. }
        | Shape::Rook { size, fill, outline, .. } => {
            part(&[*fill, *outline], *size, &[], bounds_of(shape));
        }
        Shape::Text { text, size, color, bold, .. } => {
            part(&[*color], if *bold { -size } else { *size }, text.as_bytes(), bounds_of(shape));
        }
    }
}

fn part_in(shape: &Shape, area: Rect) -> Option<Shape> {
    fn showing<T: Clone>(parts: &[T], area: Rect, bounds: impl Fn(&T) -> Rect) -> Vec<T> {
        parts.iter().filter(|it| bounds(it).meets(area)).cloned().collect()
    }
    let part = match *shape {
        Shape::Rects { ref rects, color } => {
            Shape::Rects { rects: showing(rects, area, |it| *it), color }
        }
        Shape::Lines { ref segments, width, color } => {
            Shape::Lines { segments: showing(segments, area, |it| along(it, width)), width, color }
        }
        Shape::Polylines { ref lines, width, color } => {
            Shape::Polylines { lines: showing(lines, area, |it| along(it, width)), width, color }
        }
        _ => bounds_of(shape).meets(area).then(|| shape.clone())?,
    };
    (!part.is_empty()).then_some(part)
}

fn bounds_of(shape: &Shape) -> Rect {
    match *shape {
        Shape::Disc { center, radius, .. } => Rect::at(center).grown(radius + disc_stroke(radius)),
        Shape::Rook { center, size, .. } => Rect::at(center).grown(size / 2.0),
        Shape::Text { at, ref text, size, align, .. } => {
            let width = CHARACTER_REACH * size * text.chars().count() as f64;
            let left = match align {
                Align::Left => at.x,
                Align::Center => at.x - width / 2.0,
                Align::Right => at.x - width,
            };
            Rect { left, right: left + width, ..Rect::at(at).grown(CHARACTER_REACH * size) }
        }
        Shape::Image { rect, .. } => rect,
        _ => {
            let mut all = Rect::NOTHING;
            for_each_part(shape, |_, bounds| all = all.joined(bounds));
            all
        }
    }
}

/// The bounds of a line of this `width` through `points`.
fn along(points: &[Point], width: f64) -> Rect {
    Rect::around(points).grown(width / 2.0)
}

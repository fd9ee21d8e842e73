//! Image filters on planes of bytes: dilation, closing, blur, medians and distances.

use wide::u8x16;

use super::plane::Plane;

/// The unit of [`distances`]: a step along a side counts 3 and one across a corner 4, which is
/// within 6% of the true distance.
pub const PIXEL: usize = 3;
const DIAGONAL: u8 = 4;

impl Plane<u8> {
    pub fn invert(&mut self) {
        self.values.iter_mut().for_each(|value| *value = !*value);
    }

    /// Replaces each value with the greatest within `radius`, horizontally and vertically.
    pub fn dilated(&self, radius: usize) -> Self {
        let (mut plane, mut reached) = (self.clone(), 0);
        // Each round about doubles the reach, so a wide filter costs little more than a narrow one.
        while reached < radius {
            let step = (reached + 1).min(radius - reached);
            let before = plane.values.clone();
            let rows = plane.values.chunks_mut(self.width).zip(before.chunks(self.width));
            rows.for_each(|(row, before)| raise_both_ways(row, before, step));
            let before = plane.values.clone();
            raise_both_ways(&mut plane.values, &before, step * self.width);
            reached += step;
        }
        plane
    }

    /// A morphological closing: removes whatever is darker than both its sides and at most twice
    /// `radius` wide. Steps and slopes, such as those of a shadow, stay where they are.
    pub fn closed(&self, radius: usize) -> Self {
        let mut plane = self.clone();
        for _ in 0..2 {
            plane = plane.dilated(radius);
            plane.invert();
        }
        plane
    }

    /// Replaces each pixel with a weighted mean of itself and the four beside it.
    pub fn blurred(&self) -> Self {
        self.with(|index| {
            let [west, east, north, south] = self.beside(index);
            let at = |index: usize| u32::from(self.values[index]);
            ((2 * at(index) + at(west) + at(east) + at(north) + at(south) + 3) / 6) as u8
        })
    }

    pub fn median(&self) -> u8 {
        self.weighted_median(&|_| 1)
    }

    /// The median if each value counts `weight` times.
    pub fn weighted_median(&self, weight: &dyn Fn(u8) -> u64) -> u8 {
        let mut counts = [0u64; 256];
        self.values.iter().for_each(|&value| counts[usize::from(value)] += 1);
        let weigh = |value: u8| counts[usize::from(value)] * weight(value);
        let (total, mut so_far) = ((0..=u8::MAX).map(weigh).sum::<u64>(), 0);
        let is_past_half = |&value: &u8| {
            so_far += weigh(value);
            2 * so_far >= total
        };
        (0..=u8::MAX).find(is_past_half).unwrap_or(0)
    }
}

fn raise_both_ways(values: &mut [u8], before: &[u8], step: usize) {
    if step < values.len() {
        raise(&mut values[step..], &before[..before.len() - step]);
        raise(&mut values[..before.len() - step], &before[step..]);
    }
}

/// Raises each of `values` to at least its counterpart in `floors`, which is equally long.
fn raise(values: &mut [u8], floors: &[u8]) {
    let ((blocks, rest), (floors, last_floors)) = (values.as_chunks_mut(), floors.as_chunks());
    for (block, &floor) in blocks.iter_mut().zip(floors) {
        *block = u8x16::new(*block).max(u8x16::new(floor)).to_array();
    }
    rest.iter_mut().zip(last_floors).for_each(|(value, &floor)| *value = floor.max(*value));
}

/// The distance from each pixel to the nearest one that `is_source`, in units of [`PIXEL`] per
/// pixel and capped at 255. Whenever a shorter path is found, `reach` is called with the pixel and
/// its predecessor on that path.
pub fn distances(is_source: &Plane<bool>, reach: &mut dyn FnMut(usize, usize)) -> Plane<u8> {
    let mut plane = is_source.with(|index| if is_source.values[index] { 0 } else { u8::MAX });
    let (width, count) = (plane.width, plane.values.len());
    for backward in [false, true] {
        for turn in 0..count {
            let index = if backward { count - 1 - turn } else { turn };
            if plane.values[index] == 0 {
                continue;
            }
            let mut offer = |back: usize, cost: u8| {
                let from = if backward { index + back } else { index - back };
                let distance = plane.values[from].saturating_add(cost);
                if distance < plane.values[index] {
                    plane.values[index] = distance;
                    reach(index, from);
                }
            };
            let column = turn % width;
            if column > 0 {
                offer(1, PIXEL as u8);
            }
            if turn >= width {
                offer(width, PIXEL as u8);
                if column > 0 {
                    offer(width + 1, DIAGONAL);
                }
                if column + 1 < width {
                    offer(width - 1, DIAGONAL);
                }
            }
        }
    }
    plane
}

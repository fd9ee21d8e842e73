//! Divides the space between the walls into basins, regions that stay separate even where the line
//! between them has a small gap.

use super::filters::{PIXEL, distances};
use super::plane::{NONE, Plane};
use super::walls::Walls;

/// Half the widest gap that is closed is the picture's longer side divided by this, or two line
/// widths.
const GAP_SHARE: usize = 100;
/// A space is the inside of a thick line if it is this many times as long as it is deep.
const LINE_LENGTH_IN_DEPTHS: usize = 200;

/// Turns the spaces that are too narrow for a country into wall: the slivers between two strokes,
/// the tips of sharp corners, and the insides of lines that were too thick to be seen as lines.
pub fn fill_slivers(walls: &mut Walls, thickness: f32) {
    let depth = distances(&walls.mask, &mut |_, _| {});
    let in_lines = if walls.is_photo { 0.9 } else { 0.6 };
    let shallowest = ((in_lines * thickness * PIXEL as f32) as usize).max(PIXEL + 2);
    let thickest_line = PIXEL * depth.longer_side() / GAP_SHARE;
    walls.mask.only(false).for_each_part(false, &mut |space| {
        let deepest = space.iter().map(|&at| usize::from(depth.values[at])).max().unwrap_or(0);
        let is_line = walls.is_colored
            && deepest <= thickest_line
            && space.len() * PIXEL * PIXEL > LINE_LENGTH_IN_DEPTHS * deepest * deepest;
        if deepest < shallowest || is_line {
            space.iter().for_each(|&index| walls.mask.values[index] = true);
        }
    });
}

/// A watershed: floods the space from its deepest pixels, those farthest from the walls. Two basins
/// stay apart if they meet in a passage that is much narrower than both. Returns each pixel's
/// basin, and each basin's deepest pixel.
pub fn flood(mask: &Plane<bool>, thickness: f32) -> (Plane<u32>, Vec<usize>) {
    let depth = distances(mask, &mut |_, _| {});
    let widest_gap = PIXEL * (mask.longer_side() / GAP_SHARE).max(2 * thickness as usize);
    let depth_at = |index: usize| usize::from(depth.values[index]);
    let mut by_depth = vec![Vec::new(); 256];
    (0..depth.values.len()).for_each(|index| by_depth[depth_at(index)].push(index as u32));

    // A forest of pixels, in which each tree's root is the deepest pixel of a basin.
    let mut parents = vec![NONE; depth.values.len()];
    for level in (1..by_depth.len()).rev() {
        for &index in &by_depth[level] {
            let index = index as usize;
            parents[index] = index as u32;
            let mut own = index;
            // The deepest neighbor is joined first, or a basin would leak through a gap and along
            // the line.
            let mut sides = depth.beside(index);
            let deepest = (0..4).max_by_key(|&side| depth_at(sides[side])).unwrap_or(0);
            sides.swap(0, deepest);
            for next in sides {
                if parents[next] == NONE {
                    continue;
                }
                let other = root(&mut parents, next);
                let (shallow, deep) =
                    if depth_at(own) <= depth_at(other) { (own, other) } else { (other, own) };
                if level > widest_gap || 2 * depth_at(shallow) < 3 * level + 2 * PIXEL {
                    parents[shallow] = deep as u32;
                    own = deep;
                }
            }
        }
    }

    let (mut numbers, mut centers) = (vec![NONE; parents.len()], Vec::new());
    let basins = mask.with(|index| {
        if mask.values[index] {
            return NONE;
        }
        let center = root(&mut parents, index);
        if numbers[center] == NONE {
            numbers[center] = centers.len() as u32;
            centers.push(center);
        }
        numbers[center]
    });
    (basins, centers)
}

#[inline(always)]
pub fn root(parents: &mut [u32], mut node: usize) -> usize {
    while parents[node] as usize != node {
        parents[node] = parents[parents[node] as usize];
        node = parents[node] as usize;
    }
    node
}

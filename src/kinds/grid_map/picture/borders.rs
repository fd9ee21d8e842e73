//! Tells borders from crossings.
//!
//! Where two lines cross, the ink hides the point, and two opposite areas seem to share a short
//! border. At a shallow angle that stretch is long, so its length can't tell. Its shape can: from a
//! crossing the two shores part at a steady rate, so that twice the distance takes in twice as much
//! shore. Along a border they run side by side, and twice the distance adds only a little at its ends.

use super::areas::{Areas, Contact};
use super::plane::{NONE, Plane};

/// How much more shore twice the distance may take in. It is 2 at a crossing, and 1 along a border
/// that has no ends.
const MOST_GROWTH: f32 = 1.55;
/// In pixels. Over a shorter distance, the steps of the pixels would decide.
const LEAST_REACH: f32 = 2.5;
/// A contact of more line widths than this is a border: lines would have to cross at under 2°.
const LONGEST_CROSSING: f32 = 80.0;

/// For each area, its neighbors.
pub fn find(areas: &Areas, walls: &Plane<bool>, thickness: f32) -> Vec<Vec<u32>> {
    let inside = walls.with(|at| if walls.values[at] { NONE } else { areas.labels.values[at] });
    let mut shores = vec![Vec::new(); areas.list.len()];
    inside.for_each_change(|here, there| {
        for index in [here, there] {
            if let Some(shore) = shores.get_mut(inside.values[index] as usize) {
                shore.push(inside.position(index));
            }
        }
    });
    let mut neighbors = vec![Vec::new(); areas.list.len()];
    for contact in areas.contacts.iter().filter(|it| is_border(it, &shores, thickness)) {
        let [one, other] = contact.areas;
        neighbors[one].push(other as u32);
        neighbors[other].push(one as u32);
    }
    neighbors
}

fn is_border(contact: &Contact, shores: &[Vec<[usize; 2]>], thickness: f32) -> bool {
    if contact.length as f32 > LONGEST_CROSSING * thickness {
        return true;
    }
    let reach = thickness.max(LEAST_REACH);
    let margin = 2 * contact.length + (8.0 * reach) as usize;
    let [one, other] = contact.areas.map(|area| {
        let near = shores[area].iter().filter(|&&at| contact.bounds.is_within(margin, at));
        near.map(|&[x, y]| [x as i32, y as i32]).collect::<Vec<_>>()
    });
    // For each pixel of either shore, the square of its distance from the other shore.
    let mut squares = vec![i32::MAX; one.len() + other.len()];
    let (of_one, of_other) = squares.split_at_mut(one.len());
    for (here, own) in one.iter().zip(of_one) {
        for (there, theirs) in other.iter().zip(&mut *of_other) {
            let (across, down) = (here[0] - there[0], here[1] - there[1]);
            let square = across * across + down * down;
            (*own, *theirs) = (square.min(*own), square.min(*theirs));
        }
    }
    // At a gap in the line the shores touch, which says nothing about the rest of it.
    let nearest = squares.iter().min().map_or(0.0, |&it| (it as f32).sqrt()).max(thickness);
    let shore_within = |distance: f32| {
        squares.iter().filter(|&&square| square as f32 <= distance * distance).count() as f32
    };
    shore_within(nearest + 2.0 * reach) < MOST_GROWTH * shore_within(nearest + reach)
}

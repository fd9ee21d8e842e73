//! Decides which areas of a picture are sea.

use super::areas::{Areas, SAME_COLOR};
use super::colors::difference;
use super::walls::Walls;

/// The area outside a drawing has at least this much of the picture's edge, in percent. If lines
/// run off the picture and divide the edge more evenly, there is no outside.
const OUTSIDE_SHARE: usize = 70;

/// Returns for each area whether it is sea. The sea is the outside of a line drawing or, in a
/// colored picture, every area with the commonest color along the edge.
pub fn find(areas: &Areas, walls: &Walls) -> Vec<bool> {
    let (rim, count) = (areas.labels.rim(), areas.list.len());
    let mut on_rim = vec![0; count];
    for &index in rim.iter().filter(|&&index| !walls.mask.values[index]) {
        on_rim[areas.labels.values[index] as usize] += 1;
    }
    if walls.is_colored
        && let Some(sea) = by_color(areas, &on_rim, walls.is_photo)
    {
        return sea;
    }
    on_rim.iter().map(|pixels| pixels * 100 >= rim.len() * OUTSIDE_SHARE).collect()
}

/// Finds the sea by the color along the edge. Returns `None` if most of the inland area has that
/// color too: such a picture is a line drawing with some color in it.
fn by_color(areas: &Areas, on_rim: &[usize], is_photo: bool) -> Option<Vec<bool>> {
    let list = &areas.list;
    let tolerance = if is_photo { 3 * SAME_COLOR } else { SAME_COLOR };
    let alike =
        |one: usize, other: usize| difference(list[one].color, list[other].color) <= tolerance;
    // A frame on the very edge leaves no color there, so the colors just inside it count a little.
    let mut weights: Vec<usize> = on_rim.iter().map(|pixels| 8 * pixels).collect();
    for index in areas.labels.rim() {
        if let Some(weight) = weights.get_mut(areas.labels.values[index] as usize) {
            *weight += 1;
        }
    }
    let at_edge: Vec<usize> = (0..list.len()).filter(|&area| weights[area] > 0).collect();
    let total = |area: usize, of: &dyn Fn(usize) -> usize| -> usize {
        at_edge.iter().filter(|&&other| alike(area, other)).map(|&other| of(other)).sum()
    };
    let shares: Vec<usize> = at_edge.iter().map(|&area| total(area, &|it| weights[it])).collect();
    let most = shares.iter().max()?;
    // Among the common colors the largest area wins, since a window's toolbars take much of a
    // screenshot's edge but little of its area.
    let contenders = at_edge.iter().zip(&shares).filter(|(_, share)| 2 * *share >= *most);
    let commonest =
        contenders.map(|it| *it.0).max_by_key(|&area| total(area, &|it| list[it].pixels))?;
    let sea: Vec<bool> = (0..list.len()).map(|area| alike(area, commonest)).collect();
    let (mut lakes, mut land) = (0, 0);
    for (number, area) in list.iter().enumerate() {
        if !sea[number] {
            land += area.pixels;
        } else if weights[number] == 0 {
            lakes += area.pixels;
        }
    }
    (land > lakes).then_some(sea)
}

//! Turns a picture into a grid map. `docs/pictures.md` describes the method.

mod areas;
mod basins;
mod borders;
mod colors;
mod contract;
mod contrast;
mod filters;
mod fit;
mod lettering;
mod mark;
mod plane;
mod quality;
mod sea;
mod table;
#[cfg(all(test, feature = "pictures"))]
mod tests;
mod walls;
mod white_borders;

use self::areas::Areas;
use self::colors::Colors;
use self::lettering::Lettering;
use self::plane::{NONE, Plane};
use self::walls::Walls;
use super::{GridMap, Labels};
use crate::format::ReadError;
use crate::format::picture::{Picture, PreviewArea, Traced};
use crate::grid::Size;
use crate::message::message;
use crate::sort_key;

const MOST_AREAS: usize = 10_000;
/// A picture of which more than this is wall, in percent, shows a texture and no map.
const MOST_WALL: usize = 55;

/// Finds the countries in a picture. `progress` is called with the fraction of the work that is
/// done.
pub fn trace(picture: &Picture, progress: &dyn Fn(f32)) -> Result<Traced<GridMap>, ReadError> {
    let colors = Colors::new(picture.pixels()?, picture.size.width as usize);
    progress(0.2);
    let mut walls = Walls::find(&colors, picture.threshold);
    progress(0.5);
    let is_texture = walls.mask.count() * 100 > walls.mask.values.len() * MOST_WALL;
    let mut lettering = lettering::erase(&mut walls, &colors);
    white_borders::fill(&mut walls, &colors);
    let thickness = walls.thickness();
    basins::fill_slivers(&mut walls, thickness);
    let (basins, centers) = basins::flood(&walls.mask, thickness);
    if centers.len() > MOST_AREAS {
        return Err(ReadError::saying(message!("picture-too-many-areas", areas = MOST_AREAS)));
    }
    if is_texture {
        return Err(ReadError::saying(message!("picture-no-map")));
    }
    progress(0.7);
    let areas = Areas::new(basins, &centers, &walls, &colors).joined(
        &walls,
        &colors,
        thickness,
        &mut lettering,
    );
    let Lettering { height, mut marks, .. } = lettering;
    // One mark may lie inside another, so the larger ones are painted first.
    marks.sort_by_cached_key(|pixels| sort_key::descending(pixels.len()));
    let shown = with_marks(&areas, &marks, &|_| true);

    let found = areas.list.iter().zip(sea::find(&areas, &walls));
    let mut previews: Vec<PreviewArea> = found
        .map(|(area, is_sea)| PreviewArea {
            center: area.center,
            is_country: !is_sea,
            is_mark: false,
        })
        .chain(marks.iter().map(|it| PreviewArea {
            center: it[0],
            is_country: false,
            is_mark: true,
        }))
        .collect();
    uncover_centers(&mut previews, &shown);
    for &[x, y] in picture.toggled {
        let along = |share: f32, length: usize| ((share * length as f32) as usize).min(length - 1);
        let area = shown.values[along(y, shown.height) * shown.width + along(x, shown.width)];
        if let Some(area) = previews.get_mut(area as usize) {
            area.is_country = !area.is_country;
        }
    }
    if !previews.iter().any(|area| area.is_country) {
        return Err(ReadError::saying(message!("picture-no-countries")));
    }

    let labels = with_marks(&areas, &marks, &|area| previews[area].is_country);
    let mut neighbors = borders::find(&areas, &walls.mask, thickness, height > 0);
    neighbors.resize(previews.len(), Vec::new());
    labels.for_each_change(|here, there| {
        let [one, other] = [here, there].map(|at| labels.values[at]);
        let is_mark = previews.get(one.max(other) as usize).is_some_and(|area| area.is_mark);
        if is_mark && !neighbors[one as usize].contains(&other) {
            neighbors[one as usize].push(other);
            neighbors[other as usize].push(one);
        }
    });
    progress(0.9);
    Ok(Traced {
        board: map_of(&labels, &previews, &neighbors)?,
        threshold: walls.threshold,
        areas: previews,
        size: size_of(&shown),
        labels: shown.values,
    })
}

/// Each pixel's area, with the `wanted` marks painted on top as further areas. Marks are numbered
/// after the areas.
fn with_marks(areas: &Areas, marks: &[Vec<usize>], wanted: &dyn Fn(usize) -> bool) -> Plane<u32> {
    let (mut labels, below) = (areas.labels.clone(), &areas.labels.values);
    for (area, pixels) in (areas.list.len()..).zip(marks).filter(|it| wanted(it.0)) {
        let own = pixels.iter().filter(|&&at| below[at] == below[pixels[0]]);
        own.for_each(|&at| labels.values[at] = area as u32);
    }
    labels
}

/// Moves each center that a mark covers to a visible pixel of its area. A name often stands in the
/// very center of its country, and the keyboard selects an area by its center.
fn uncover_centers(areas: &mut [PreviewArea], labels: &Plane<u32>) {
    for (label, area) in (0..).zip(areas) {
        let is_own = |at: &usize| labels.values[*at] == label;
        let mut around = (area.center..labels.values.len()).chain((0..area.center).rev());
        area.center = around.find(is_own).unwrap_or(area.center);
    }
}

/// Labels the areas that are countries `A`, `B`, …, and lays them on a grid.
fn map_of(
    areas: &Plane<u32>,
    list: &[PreviewArea],
    borders: &[Vec<u32>],
) -> Result<GridMap, ReadError> {
    let (mut countries, mut count) = (vec![NONE; list.len()], 0);
    let land = || (0..list.len()).filter(|&area| list[area].is_country);
    for area in land() {
        countries[area] = count;
        count += 1;
    }
    let country = |&area: &u32| countries.get(area as usize).copied().unwrap_or(NONE);
    let neighbors: Vec<Vec<u32>> = land()
        .map(|area| borders[area].iter().map(country).filter(|&it| it != NONE).collect())
        .collect();
    let grid = fit::fit(&areas.with(|index| country(&areas.values[index])), &neighbors);
    Ok(GridMap::new(size_of(&grid), grid.values, Labels::lettered(count))?)
}

fn size_of(plane: &Plane<u32>) -> Size {
    Size::new(plane.width as u32, plane.height as u32)
}

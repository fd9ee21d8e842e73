//! From a picture to a map. `docs/pictures.md` describes the method.

mod areas;
mod basins;
mod borders;
mod colors;
mod contract;
mod contrast;
mod filters;
mod finish;
mod fit;
mod lettering;
mod plane;
mod sea;
mod table;
#[cfg(all(test, feature = "pictures"))]
mod tests;
mod walls;

use self::areas::Areas;
use self::colors::Colors;
use self::plane::{NONE, Plane};
use self::walls::Walls;
use super::{GridMap, Labels};
use crate::format::ReadError;
use crate::format::picture::{Picture, PreviewArea, Traced};
use crate::grid::Size;
use crate::message::message;

/// A picture with more areas than this shows a texture, and no map.
const MOST_AREAS: usize = 10_000;
/// So does one of which more than this is wall, in percent.
const MOST_WALL: usize = 55;

/// Finds the countries in a picture. `progress` hears how far that has come, from 0 to 1.
pub fn trace(picture: &Picture, progress: &dyn Fn(f32)) -> Result<Traced<GridMap>, ReadError> {
    let colors = Colors::new(picture.pixels()?, picture.size.width as usize);
    progress(0.2);
    let mut walls = Walls::find(&colors, picture.threshold);
    progress(0.5);
    let is_texture = walls.mask.count() * 100 > walls.mask.values.len() * MOST_WALL;
    let letter = lettering::erase(&mut walls, &colors);
    let thickness = walls.thickness();
    basins::fill_slivers(&mut walls, thickness);
    let (basins, centers) = basins::flood(&walls.mask, thickness);
    if is_texture || centers.len() > MOST_AREAS {
        return Err(ReadError::saying(message!("picture-no-map")));
    }
    progress(0.7);
    let areas =
        Areas::new(basins, &centers, &walls, &colors).joined(&walls, &colors, thickness, letter);
    let mut is_sea = sea::find(&areas, &walls);
    let labels = &areas.labels;
    for &[x, y] in picture.toggled {
        let along = |share: f32, length: usize| ((share * length as f32) as usize).min(length - 1);
        let area = labels.values[along(y, labels.height) * labels.width + along(x, labels.width)];
        if let Some(is_sea) = is_sea.get_mut(area as usize) {
            *is_sea = !*is_sea;
        }
    }
    if is_sea.iter().all(|&is_sea| is_sea) {
        return Err(ReadError::saying(message!("picture-no-countries")));
    }
    let neighbors = borders::find(&areas, &walls.mask, thickness, letter > 0);
    progress(0.9);
    let board = map_of(labels, &is_sea, &neighbors)?;
    let preview =
        |(area, is_sea): (&areas::Area, bool)| PreviewArea { center: area.center, is_sea };
    Ok(Traced {
        board,
        threshold: walls.threshold,
        areas: areas.list.iter().zip(is_sea).map(preview).collect(),
        size: size_of(labels),
        labels: areas.labels.values,
    })
}

/// Letters the areas that are not sea, and lays them on a grid.
fn map_of(areas: &Plane<u32>, is_sea: &[bool], borders: &[Vec<u32>]) -> Result<GridMap, ReadError> {
    let (mut countries, mut count) = (vec![NONE; is_sea.len()], 0);
    let land = || (0..is_sea.len()).filter(|&area| !is_sea[area]);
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

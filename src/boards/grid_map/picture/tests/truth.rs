//! What a figure's map must be, and how a map that was found differs from it.

use std::collections::{BTreeMap, BTreeSet};

use super::super::GridMap;
use super::super::plane::{NONE, Plane};
use super::figures::{Figure, HEIGHT, WIDTH};
use crate::grid::Square;

/// A border that is shorter than this many lines may be taken for a crossing.
const SHORTEST_BORDER: f32 = 5.0;

pub struct Truth {
    pub regions: Plane<Option<u32>>,
    /// Each pixel's distance from the middle of the nearest line.
    pub clearance: Vec<f32>,
    /// The roomiest pixel of each country.
    pub centers: Vec<usize>,
    /// The length of each border, by the countries' places in `centers`.
    borders: BTreeMap<[usize; 2], f32>,
    line: f32,
}

impl Truth {
    /// Gives nothing unless every area is wider than three lines.
    pub fn of(figure: &Figure, line: f32) -> Option<Self> {
        let (plane, line) = (Plane::filled(WIDTH, HEIGHT, ()), line.max(2.0));
        let points = plane.with(|index| figure.at(plane.position(index).map(|it| it as f32)));
        let regions = plane.with(|index| points.values[index].0);
        let clearance: Vec<f32> = points.values.iter().map(|it| it.1).collect();
        let (mut centers, mut countries) = (Vec::new(), plane.with(|_| NONE));
        // A tiny area may have no pixel that is clear of the lines, and a sliver none at all.
        let is_roomy =
            |region: Option<u32>| points.values.iter().any(|it| it.0 == region && it.1 > line);
        let all: BTreeSet<_> = regions.values.iter().copied().collect();
        let mut is_wide = all.into_iter().all(is_roomy) && !figure.has_grazing_circles(4.0 * line);
        regions.with(|it| regions.values[it].unwrap_or(NONE - 1)).for_each_part(
            false,
            &mut |part| {
                let center =
                    *part.iter().max_by(|&&a, &&b| clearance[a].total_cmp(&clearance[b])).unwrap();
                // The tip of a sharp corner falls apart into single pixels.
                if clearance[center] > 0.5 && !part.contains(&0) {
                    is_wide &= clearance[center] > 2.0 * line && regions.values[center].is_some();
                    part.iter().for_each(|&index| countries.values[index] = centers.len() as u32);
                    centers.push(center);
                }
            },
        );
        let mut borders = BTreeMap::new();
        countries.for_each_change(|here, there| {
            let [one, other] = [here, there].map(|index| countries.values[index]);
            let sides = regions.values[here].unwrap_or(0) ^ regions.values[there].unwrap_or(0);
            let is_across_one = matches!(figure, Figure::Voronoi(_)) || sides.count_ones() == 1;
            if one != NONE && other != NONE && is_across_one {
                *borders.entry([one.min(other) as usize, one.max(other) as usize]).or_default() +=
                    0.75;
            }
        });
        is_wide.then_some(Self { regions, clearance, centers, borders, line })
    }

    pub fn compare(&self, map: &GridMap) -> Result<(), String> {
        let size = map.size();
        let country_at = |&index: &usize| {
            let [x, y] = self.regions.position(index);
            let [x, y] = [x * size.width as usize / WIDTH, y * size.height as usize / HEIGHT];
            map.country_at(Square::new(x as u32 + 1, y as u32 + 1))
        };
        let found: Vec<_> = self.centers.iter().filter_map(country_at).collect();
        let (mut pieces, mut borders) = (0, BTreeSet::new());
        let (width, height) = (size.width as usize, size.height as usize);
        let grid = Plane { width, height, values: map.cells().to_vec() };
        grid.for_each_part(false, &mut |_| pieces += 1);
        if pieces != self.centers.len() || BTreeSet::from_iter(&found).len() != pieces {
            return Err(format!("{pieces} pieces for {} countries", self.centers.len()));
        }
        grid.for_each_change(|here, there| {
            let places = [here, there].map(|at| found.iter().position(|&it| it == grid.values[at]));
            if let [Some(one), Some(other)] = places {
                borders.insert([one.min(other), one.max(other)]);
            }
        });
        let at = |pair: &[usize; 2]| pair.map(|it| self.regions.position(self.centers[it]));
        if let Some(pair) = borders.iter().find(|pair| !self.borders.contains_key(*pair)) {
            return Err(format!("a false border between {:?}", at(pair)));
        }
        let mut long = self.borders.iter().filter(|it| *it.1 > SHORTEST_BORDER * self.line);
        match long.find(|it| !borders.contains(it.0)) {
            Some((pair, length)) => Err(format!("no border of {length} between {:?}", at(pair))),
            None => Ok(()),
        }
    }
}

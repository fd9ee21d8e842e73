//! Lets an author set a map's given colors, and generates maps with given colors as new puzzles.

use super::MapColoring;
use crate::boards::countries::{Countries, Figure, GIVEN_COLORS, Givens, given_colors};
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::generate::{framed, voronoi};
use crate::boards::map::as_map;
use crate::boards::{Board, Edit, Editable};
use crate::grid::{Place, Size};
use crate::message::{Message, message};
use crate::puzzles::map::{ColoringsLeft, NO_COLOR, Solution, clues};
use crate::puzzles::{GivenColors, Level, Solved};

pub const FRESH_SIZES: &[u32] = &[10, 20, 30, 50, 75, 100];
const CELLS_PER_COUNTRY: u32 = 16;
/// A hard puzzle with fewer countries gets one country that surrounds the others. Otherwise too
/// many lie on the edge for a chain of forced colors to form.
const FEWEST_UNFRAMED: u32 = 20;

impl GivenColors for MapColoring {
    fn palette(&self) -> u32 {
        GIVEN_COLORS
    }

    fn has_any(&self, board: &dyn Board) -> bool {
        !given_colors(as_map(board)).is_empty()
    }

    fn toggle(&self, board: &dyn Board, place: Place, color: u32) -> Option<Box<dyn Edit>> {
        let map = as_map(board);
        let (country, mut colors) = (map.country_of(place)? as usize, given_colors(map));
        colors.resize(map.ids(), NO_COLOR);
        colors[country] = if colors[country] == color { NO_COLOR } else { color };
        Some(map.giving(Givens::of(&colors)))
    }

    fn clear(&self, board: &dyn Board) -> Box<dyn Edit> {
        as_map(board).giving(Givens::default())
    }

    fn generate(
        &self,
        board: &dyn Board,
        level: Level,
        seed: u64,
    ) -> Result<Box<dyn Edit>, Message> {
        let map = as_map(board);
        Ok(map.giving(clues::choose(map, level, seed)?))
    }

    fn outlook(&self, solution: &dyn Solved) -> Option<Message> {
        outlook(solution.downcast())
    }
}

pub fn outlook(solution: &Solution) -> Option<Message> {
    let left = match solution.colorings_left {
        ColoringsLeft::NoneGiven => return None,
        ColoringsLeft::NoColoring => "none",
        ColoringsLeft::One => "one",
        ColoringsLeft::Many => "many",
        ColoringsLeft::Unknown => "unknown",
    };
    Some(message!("given-outlook", left = left))
}

/// If the given colors fit no coloring, names a border between outlines that don't meet exactly. A
/// stored puzzle may come from a release that didn't count such borders.
pub fn broken_by_inexact_border(map: &dyn Countries, solution: &Solution) -> Option<Message> {
    let has_none = solution.colorings_left == ColoringsLeft::NoColoring;
    let borders = map.features().filter(|_| has_none)?.inexact_borders();
    let given = |country| map.givens().color(country);
    let clash = borders.iter().find(|&&[a, b]| given(a).is_some() && given(a) == given(b));
    let [first, second] = clash.or(borders.first())?.map(|country| map.label(country));
    Some(message!("given-inexact-border", clash = clash.is_some(), first = first, second = second))
}

/// Generates random maps until one has a puzzle of this level, and returns it with its given
/// colors.
pub fn fresh(level: Level, countries: u32, seed: u64) -> GridMap {
    let countries = countries.clamp(FRESH_SIZES[0], FRESH_SIZES[FRESH_SIZES.len() - 1]);
    let height = (countries * CELLS_PER_COUNTRY * 3 / 4).isqrt();
    let (size, mut seeds) = (Size::new(height * 4 / 3, height), fastrand::Rng::with_seed(seed));
    loop {
        let mut map = if level == Level::Hard && countries < FEWEST_UNFRAMED {
            framed(Size::new(size.width + 2, height + 2), countries, seeds.u64(..))
        } else {
            voronoi(size, countries, seeds.u64(..))
        };
        if let Ok(givens) = clues::choose_within(&map, level, seeds.u64(..), 8) {
            map.apply(&*map.giving(givens));
            return map;
        }
    }
}

/// Marks the countries whose colors are given.
pub fn with_locks(map: &dyn Countries, figure: Figure) -> Figure {
    Figure {
        locked: given_colors(map).into_iter().map(|color| color != NO_COLOR).collect(),
        ..figure
    }
}

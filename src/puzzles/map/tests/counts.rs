//! Counting colorings, and listing them.

use std::collections::HashSet;

use super::*;
use crate::boards::countries::Givens;
use crate::boards::grid_map::generate::with_borders;
use crate::puzzles::Counting;
use crate::puzzles::map::counting;
use crate::testing::seeded;
use crate::{MapOptions, read_map};

/// Every way to give each country one of `colors` colors that keeps the rules.
pub fn all_colorings(map: &GridMap, colors: u32) -> Vec<Vec<u32>> {
    let borders = borders(map);
    let mut all = vec![vec![NO_COLOR; map.ids()]];
    for country in countries(map) {
        let allowed =
            (0..colors).filter(|&it| map.givens().color(country).is_none_or(|given| given == it));
        let with = |(before, color): (&Vec<u32>, u32)| {
            let mut coloring = before.clone();
            coloring[country as usize] = color;
            let differs =
                |&(a, b): &(Country, Country)| a != country || coloring[b as usize] != color;
            borders.iter().all(differs).then_some(coloring)
        };
        let pairs = all.iter().flat_map(|before| allowed.clone().map(move |color| (before, color)));
        all = pairs.filter_map(with).collect();
    }
    all
}

/// Any graph of up to `most` countries; half of the time, some have given colors.
fn graphs(most: u32) -> impl Strategy<Value = GridMap> {
    let pairs = prop::collection::vec([0..most, 0..most], 1..3 * most as usize);
    let color = prop_oneof![3 => Just(NO_COLOR), 1 => 0..4u32];
    let given = prop::option::of(prop::collection::vec(color, most as usize));
    (pairs, given).prop_map(move |(pairs, given)| {
        let mut map = with_borders(most, &pairs);
        map.apply(&*map.giving(Givens::of(&given.unwrap_or_default())));
        map
    })
}

pub fn counted(map: &GridMap, colors: Option<u32>) -> String {
    counting::fully(map, &solve(map), colors, 1).unwrap().to_string()
}

/// The coloring with its colors numbered as they first appear.
fn grouping(coloring: &[u32]) -> Vec<Option<usize>> {
    coloring.iter().map(|color| coloring.iter().position(|it| it == color)).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_as_brute_force_does(map in graphs(8), colors in 0..=5u32) {
        prop_assert_eq!(counted(&map, Some(colors)), all_colorings(&map, colors).len().to_string());
    }

    #[test]
    fn counts_with_many_colors(map in graphs(4), colors in 6..=18u32) {
        prop_assert_eq!(counted(&map, Some(colors)), all_colorings(&map, colors).len().to_string());
    }

    #[test]
    fn lists_each_best_coloring_once(map in graphs(6)) {
        let first = solve(&map);
        let is_free = first.colorings_left == ColoringsLeft::NoneGiven;
        let mut expected = all_colorings(&map, if is_free { first.colors } else { 4 });
        prop_assert_eq!(counted(&map, None), expected.len().to_string());
        if expected.is_empty() {
            return Ok(());
        }
        let mut others = first.others(&map);
        let others = (1..).map_while(|place| Some(others(&first, place)?.downcast::<Solution>().coloring.clone()));
        let mut listed: Vec<_> = [first.coloring.clone()].into_iter().chain(others).collect();
        if is_free {
            let groupings = |all: &[Vec<u32>]| all.iter().map(|it| grouping(it)).collect::<HashSet<_>>().len();
            let all = groupings(&listed);
            prop_assert_eq!(groupings(&listed[..all]), all, "renamings come last");
        }
        listed.sort();
        expected.sort();
        prop_assert_eq!(listed, expected);
    }
}

#[test]
fn drawn_maps_count_as_brute_force_does() {
    for seed in 0..20 {
        let map = crate::boards::grid_map::generate::voronoi(Size::new(16, 12), 14, seed);
        let expected = all_colorings(&map, 4).len().to_string();
        assert_eq!(counted(&map, Some(4)), expected, "{seed}");
    }
}

#[test]
fn a_ring_keeps_to_its_formula_past_64_bits() {
    for (countries, colors) in [(80, 4), (79, 4), (30, 17), (4, u32::MAX)] {
        let borders: Vec<_> = (0..countries).map(|it| [it, (it + 1) % countries]).collect();
        let others = u128::from(colors - 1);
        let power = others.pow(countries);
        let expected = if countries % 2 == 0 { power + others } else { power - others };
        let ring = with_borders(countries, &borders);
        assert_eq!(counted(&ring, Some(colors)), expected.to_string());
    }
}

/// Knuth gives twice this with the District of Columbia: The Art of Computer Programming, 7.1.4.
#[test]
fn the_united_states_are_counted_within_a_frame() {
    let file = include_bytes!("../../../../atlas/united-states.json");
    let map = read_map(&file[..], MapOptions::default()).unwrap().board;
    let count = counting::quickly(map.countries(), &crate::map::solve(&map)).unwrap().unwrap();
    assert_eq!(count.to_string(), (25_623_183_458_304u64 / 2).to_string());
}

#[test]
fn a_wide_map_is_out_of_reach_unless_its_colors_are_forced() {
    let voronoi = crate::boards::grid_map::generate::voronoi(Size::new(160, 160), 1000, 1);
    assert_eq!(counting::quickly(&voronoi, &solve(&voronoi)), Some(Err(CountError::OutOfReach)));
    let squares = GridMap::new(Size::new(60, 60), (0..3600).collect(), Labels::lettered(3600));
    assert_eq!(counted(&squares.unwrap(), None), "2");
}

#[test]
fn the_fewest_colors_are_never_guessed() {
    let map = drawn("mycielski", 4, 0);
    let unproven = Solution { colors: 5, ..solve(&map) };
    assert_eq!(counting::fully(&map, &unproven, None, 1), Err(CountError::Unproven));
    assert_eq!(counting::fully(&map, &unproven, Some(4), 1), Ok(12_480.into()));
}

#[test]
fn many_countries_around_one_hub_are_counted() {
    // A hub with 100 teeth, and between them paths of 400 countries that each touch it.
    let (width, height) = (401, 200);
    let cell = |index: u32| match (index % width, index / width) {
        (x, y) if x == 0 || y % 2 == 1 => 0,
        (x, y) => y / 2 * 400 + x,
    };
    let mut cells: Vec<u32> = (0..width * height).map(cell).collect();
    let count = |cells: &[u32]| {
        let size = Size::new(width, height);
        let board = GridMap::new(size, cells.to_vec(), Labels::lettered(40_001)).unwrap();
        counting::fully(&board, &solve(&board), None, 1).unwrap().to_string()
    };
    // The hub has three colors to choose from, and each path two ways to alternate the others.
    assert_eq!(count(&cells), (3 * 2u128.pow(100)).to_string());
    // With sea for its teeth, the paths hang on the hub by one end, and two colors do.
    (0..width * height)
        .filter(|it| it % width > 0 && it / width % 2 == 1)
        .for_each(|it| cells[it as usize] = SEA);
    assert_eq!(count(&cells), "2");
}

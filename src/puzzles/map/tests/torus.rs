//! Maps whose opposite edges are joined.

use std::collections::BTreeSet;

use super::counts::{all_colorings, counted};
use super::*;
use crate::boards::grid_map::generate::voronoi_on;
use crate::testing::seeded;

fn wrapped(mut map: GridMap) -> GridMap {
    map.wraps = true;
    map
}

/// The countries whose cells don't all reach each other, by a walk that goes around the edges.
fn split_by_walking(map: &GridMap) -> BTreeSet<Country> {
    let (cells, width) = (map.cells(), map.size().width as usize);
    let is_split = |&country: &Country| {
        let mut reached = Vec::from_iter(cells.iter().position(|&it| it == country));
        let mut next = 0;
        while let Some(&at) = reached.get(next) {
            let sideways = [1, width - 1].map(|by| at - at % width + (at + by) % width);
            let upright = [width, cells.len() - width].map(|by| (at + by) % cells.len());
            for to in sideways.into_iter().chain(upright) {
                if cells[to] == country && !reached.contains(&to) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        reached.len() < cells.iter().filter(|&&it| it == country).count()
    };
    countries(map).into_iter().filter(is_split).collect()
}

#[test]
fn seven_whole_countries_all_touch() {
    let solution = checked(
        &wrapped(map("AAABBCC DAABBDD DAAEEED DFFFEED GGFFEEG GGFFCCC GGBBBCC")),
        None,
        Effort::Quick,
    );
    assert_eq!((solution.countries(), solution.borders, solution.colors), (7, 21, 7));
    assert!(solution.split.is_empty() && solution.minimal() && solution.status == Status::Colored);
}

#[test]
fn whole_countries_get_seven_colors_or_fewer_even_from_a_quick_search() {
    for seed in 0..300 {
        let count = [7, 9, 12, 30, 200][seed as usize % 5];
        let solution =
            checked(&voronoi_on(Size::new(30, 24), true, count, seed), None, Effort::Quick);
        assert!(solution.split.is_empty() && solution.colors <= 7, "{seed}");
        assert_eq!(solution.status, Status::Colored);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn colors_pieces_and_counts_match_brute_force(flat in noise(5, 8), colors in 0..=5u32) {
        let map = wrapped(flat);
        let solution = checked(&map, None, Effort::FULL);
        prop_assert_eq!(solution.borders as usize * 2, borders(&map).len());
        prop_assert_eq!(solution.colors, fewest_colors(&map, &countries(&map)));
        prop_assert!(solution.minimal());
        prop_assert_eq!(BTreeSet::from_iter(solution.split), split_by_walking(&map));
        prop_assert_eq!(counted(&map, Some(colors)), all_colorings(&map, colors).len().to_string());
    }
}

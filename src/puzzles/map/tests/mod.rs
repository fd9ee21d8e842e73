//! What the map tests share: boards, and brute force written from the puzzle's statement.

mod checker;
mod counts;
mod families;
mod fewest;
mod givens;
mod hard;
mod hints;
mod steps;
mod torus;

use proptest::prelude::*;

use super::check::check_countries as check;
use super::*;
use crate::Size;
use crate::boards::Editable;
use crate::boards::countries::Countries;
use crate::boards::grid_map::{GridMap, Labels, SEA};

/// Reads rows of capital letters and dots. `A` is country 0, whether or not it has cells.
fn map(text: &str) -> GridMap {
    let rows: Vec<&str> = text.split_whitespace().collect();
    let country = |letter| if letter == b'.' { SEA } else { Country::from(letter - b'A') };
    let cells = rows.concat().bytes().map(country).collect();
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    GridMap::new(size, cells, Labels::lettered(26)).unwrap()
}

fn case(name: &str) -> GridMap {
    map(&crate::testing::case(&format!("map/{name}")))
}

/// Rectangles of random cells, with some sea. Most of their countries are split.
fn noise(side: u32, most_countries: u32) -> impl Strategy<Value = GridMap> {
    (1..=side, 1..=side, 1..=most_countries).prop_flat_map(|(width, height, countries)| {
        let cell = prop_oneof![1 => Just(SEA), 9 => 0..countries];
        prop::collection::vec(cell, (width * height) as usize).prop_map(move |cells| {
            GridMap::new(Size::new(width, height), cells, Labels::lettered(countries)).unwrap()
        })
    })
}

fn solve(map: &GridMap) -> Solution {
    solve_with(map, None, Effort::FULL)
}

fn checked(map: &GridMap, hint: Option<&[u32]>, effort: Effort) -> Solution {
    let solution = solve_with(map, hint, effort);
    assert_eq!(check(map, &solution), Ok(()));
    solution
}

/// Every two countries that share an edge, both ways round.
fn borders(map: &GridMap) -> Vec<(Country, Country)> {
    let (mut borders, Size { width, height }) = (Vec::new(), map.size());
    let around = |at: u32, side| if map.wraps() { (at + side - 1) % side + 1 } else { at };
    for Square { x, y } in (0..map.cells().len()).map(|index| map.square_of(index)) {
        for (other_x, other_y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            let (other_x, other_y) = (around(other_x, width), around(other_y, height));
            let here = map.country_at(Square::new(x, y));
            borders.extend(here.zip(map.country_at(Square::new(other_x, other_y))));
        }
    }
    borders.retain(|(a, b)| a != b);
    borders.sort_unstable();
    borders.dedup();
    borders
}

/// Whether some choice of colors for the `blank` countries makes all neighbors differ.
fn can_finish(
    borders: &[(Country, Country)],
    coloring: &mut [u32],
    blank: &[Country],
    colors: u32,
) -> bool {
    let clash = |&(a, b): &(Country, Country)| {
        coloring[a as usize] != NO_COLOR && coloring[a as usize] == coloring[b as usize]
    };
    if borders.iter().any(clash) {
        return false;
    }
    let Some((&next, rest)) = blank.split_first() else { return true };
    let finished = (0..colors).any(|color| {
        coloring[next as usize] = color;
        can_finish(borders, coloring, rest, colors)
    });
    coloring[next as usize] = NO_COLOR;
    finished
}

fn fewest_colors(map: &GridMap, countries: &[Country]) -> u32 {
    let (borders, mut coloring) = (borders(map), vec![NO_COLOR; map.labels().count() as usize]);
    (0..).find(|&colors| can_finish(&borders, &mut coloring, countries, colors)).unwrap()
}

fn countries(map: &GridMap) -> Vec<Country> {
    map.countries()
}

fn drawn(name: &str, side: u32, seed: u64) -> GridMap {
    crate::boards::grid_map::generate::family(name).unwrap()(Size::new(side, side), seed)
}

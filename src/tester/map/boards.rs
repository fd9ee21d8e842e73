//! Maps that catch bugs.

use fastrand::Rng;

use super::letters::{Borders, LETTERS, Letters};
use super::methods::{Choice, Order};
use super::traps::{Trap, compact};
use crate::boards::countries::Country;
use crate::grid::Size;

/// The fewest countries on which greedy can need a fifth color.
const SMALLEST_TRAP: usize = 6;
/// The most countries in a trap. Larger crowded maps can keep backtracking busy for minutes.
const LARGEST_TRAP: usize = 13;

/// Five countries that would all touch if a corner were a border.
const CORNER_TRAP: &str = "ABCA ADEA AAAA";
/// Five countries that would all touch if the map wrapped around, as an index of -1 does in Python.
const WRAP_TRAP: &str = "ABC ADC AEE";
/// The fewest countries for which three colors are enough and DSATUR can use four.
const SATURATION_TRAP: &str = "AAABB AAACD AAEFG AEEEG";

/// The examples of the golf problem.
const EXAMPLES: [&str; 3] = [
    "AAAAAAAAAA ABBDDAAAAA BBBDDHAAAA ACCDDHAAAA ACCDDHAAAA AAAAAHAAAA AEEFFHAAAA AEEFFHAAAA AGGFFAIAAA AAAAAAAAAA",
    "AAAAAAAAAA AAAAAAAAAA AJJJKKLLLA AJEEEFFFLA AJEEBBFFLA AGGCBBDIIA AGGCCDDIIA AGGGHHIIIA AAAAAAAAAA AAAAAAAAAA",
    "SBCDEFGHJJ SBCDEFGHJJ KKLLMMNOOJ KKLLMMNNOJ PPPQQQRRRJ PPPQQIIRRJ TTTTUUUUVJ TTTTUUUUVJ WWWWWXXXXJ WAAWWXYZZJ",
];

/// A map for each way in which up to four countries can touch: as a reader meets them, and by their
/// letters. With `most` at five, also the ways of five that fit nine cells.
pub fn tiny(size: Size, most: Country) -> Vec<Letters> {
    let shapes = [(1, 1), (2, 1), (1, 2), (3, 1), (2, 2), (4, 1), (5, 1), (3, 2), (2, 3), (3, 3)];
    let patterns = shapes.into_iter().flat_map(|(width, height)| partitions(width, height, most));
    let in_reading_order = distinct_by_borders(patterns.filter(|it| it.stretched(size).is_some()));
    let relettered =
        in_reading_order.iter().filter(|it| it.countries().len() <= 4).flat_map(letterings);
    let by_letters = distinct_by_borders(in_reading_order.iter().cloned().chain(relettered));
    let others = ["A B", "BA", "AB CD", CORNER_TRAP, WRAP_TRAP].map(Letters::of_rows);
    by_letters.iter().chain(&others).filter_map(|it| it.stretched(size)).collect()
}

/// The small maps that may be simpler than one of `count` countries.
pub fn small(size: Size, needs_fewest: bool, count: usize) -> Vec<Letters> {
    let mut maps = [tiny(size, if count > 5 { 5 } else { 4 }), extremes(size)].concat();
    let rng = &mut Rng::with_seed(0);
    if let Some(trap) = Letters::of_rows(SATURATION_TRAP).stretched(size).filter(|_| needs_fewest) {
        maps.extend((0..24).map(|_| trap.shuffled(rng)));
    }
    for countries in (if needs_fewest { 5 } else { SMALLEST_TRAP })..count.min(LARGEST_TRAP) {
        let traps = (0..36).map(|turn| trap(needs_fewest, turn).search(size, countries, rng));
        maps.extend(traps.filter_map(|it| it.pattern().stretched(size)));
    }
    maps
}

pub fn examples(size: Size) -> Vec<Letters> {
    EXAMPLES.iter().filter_map(|rows| Letters::of_rows(rows).stretched(size)).collect()
}

/// Maps with the last letter, with borders only on the rim, with all letters, and with the longest country.
pub fn extremes(size: Size) -> Vec<Letters> {
    let (width, height) = (size.width as usize, size.height as usize);
    let (right, bottom, z) = (width - 1, height - 1, LETTERS as Country - 1);
    let drawn = |cell: &dyn Fn(usize, usize) -> Country| Letters::filled(width, height, cell);
    let mut maps = vec![drawn(&|_, _| z), drawn(&|x, _| if x < width / 2 { z } else { 0 })];
    for (column, row) in [(right, bottom), (0, bottom), (right, 0), (0, 0), (width / 2, height / 2)]
    {
        // The cell beside this one, toward the middle.
        let beside = |at: usize| at.abs_diff(1);
        maps.extend([
            drawn(&|x, _| (x == column).into()),
            drawn(&|_, y| (y == row).into()),
            drawn(&|x, y| ((x, y) == (column, row)).into()),
            drawn(&|x, y| {
                Country::from(y == row)
                    * (Country::from(x == column) + 2 * Country::from(x == beside(column)))
            }),
            drawn(&|x, y| {
                Country::from(x == column)
                    * (Country::from(y == row) + 2 * Country::from(y == beside(row)))
            }),
        ]);
    }
    let depth =
        |x: usize, y: usize| x.min(y).min(right - x).min(bottom - y).min(LETTERS - 1) as Country;
    let is_wall = |x, y: usize| y % 2 == 1 && x != if y % 4 == 1 { right } else { 0 };
    maps.extend([
        drawn(&depth),
        drawn(&|x, y| if is_wall(x, y) { (1 + y / 2) as Country } else { 0 }),
        drawn(&|x, y| (y * width + x).min(LETTERS - 1) as Country),
    ]);
    maps.retain(|it| it.cells.iter().all(|&cell| cell <= z) && it.is_unsplit());
    maps
}

/// A random map, or a trap for greedy. With each `turn`, it may have more countries.
pub fn random(size: Size, needs_fewest: bool, turn: u32, rng: &mut Rng) -> Letters {
    let growth = turn as usize / 6;
    if turn.is_multiple_of(2) {
        let most = LARGEST_TRAP.min(SMALLEST_TRAP + growth);
        let countries = rng.usize(SMALLEST_TRAP..=most).max(rng.usize(SMALLEST_TRAP..=most));
        let map = trap(needs_fewest, turn / 2).search(size, countries, rng);
        return map.stretched(size).expect("a trap is no larger than the size");
    }
    let map = compact(size, LETTERS.min(rng.usize(3..=5 + growth.min(30))), rng);
    let mut letters = Vec::from_iter(0..LETTERS as Country);
    rng.shuffle(&mut letters);
    match turn % 6 {
        1 => map.renamed(|it| letters[it as usize]),
        _ => map.lettered_by(&map.countries()),
    }
}

/// Goes through all kinds of greedy in turn.
fn trap(needs_fewest: bool, turn: u32) -> Trap {
    let choices = [Choice::InOrder, Choice::MostNeighbors, Choice::MostConstrained];
    let (order, choice) = (Order::ALL[turn as usize % 4], choices[turn as usize / 4 % 3]);
    // DSATUR never misses a coloring with two colors.
    let boxes = if choice == Choice::MostConstrained { [3, 3, 4] } else { [3, 2, 4] };
    Trap { order, choice, colors: if needs_fewest { boxes[turn as usize / 12 % 3] } else { 4 } }
}

/// Every map of this shape with up to `most` countries, which are lettered in reading order.
fn partitions(width: usize, height: usize, most: Country) -> Vec<Letters> {
    let extended = |cells: Vec<Country>| {
        let next = cells.iter().max().map_or(0, |it| it + 1).min(most - 1);
        (0..=next).map(move |it| [&cells[..], &[it]].concat())
    };
    let all = (0..width * height)
        .fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(extended).collect());
    all.into_iter().map(|cells| Letters { width, cells }).filter(Letters::is_unsplit).collect()
}

/// The map under every order of its letters.
fn letterings(map: &Letters) -> Vec<Letters> {
    let with_next = |orders: Vec<Vec<Country>>, next: Country| {
        let inserted = |order: &Vec<Country>, at| [&order[..at], &[next], &order[at..]].concat();
        orders.iter().flat_map(|it| (0..=it.len()).rev().map(move |at| inserted(it, at))).collect()
    };
    let orders = map.countries().into_iter().fold(vec![Vec::new()], with_next);
    orders.iter().map(|order| map.lettered_by(order)).collect()
}

fn distinct_by_borders(maps: impl Iterator<Item = Letters>) -> Vec<Letters> {
    let mut seen: Vec<Borders> = Vec::new();
    let is_new = |map: &Letters| {
        let borders = map.borders();
        !seen.contains(&borders) && {
            seen.push(borders);
            true
        }
    };
    maps.filter(is_new).collect()
}

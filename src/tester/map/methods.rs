//! The usual ways to color a map, to tell which maps trap greedy and which are unfair to backtracking.

use std::cmp::Reverse;

use super::letters::{Borders, LETTERS, Letters};
use crate::boards::countries::Country;

/// Plain backtracking in Python takes about a twentieth of a second for this many steps.
const FAIR_STEPS: u32 = 5000;

/// The order in which a program may take the countries, or break ties between them.
#[derive(Clone, Copy)]
pub enum Order {
    Alphabet,
    Rows,
    Columns,
    AlphabetBackward,
}

/// Which country a greedy program colors next.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    InOrder,
    MostNeighbors,
    /// DSATUR: the most colors among its neighbors, and then the most neighbors.
    MostConstrained,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Alphabet, Self::Rows, Self::Columns, Self::AlphabetBackward];

    fn of(self, map: &Letters) -> Vec<Country> {
        let mut countries =
            if let Self::Columns = self { map.transposed().countries() } else { map.countries() };
        match self {
            Self::Alphabet => countries.sort_unstable(),
            Self::AlphabetBackward => countries.sort_unstable_by_key(|&it| Reverse(it)),
            Self::Rows | Self::Columns => {}
        }
        countries
    }
}

/// The number of colors that greedy uses.
pub fn greedy_colors(map: &Letters, order: Order, choice: Choice) -> u32 {
    let (borders, mut waiting) = (map.borders(), order.of(map));
    let (mut banned, mut used) = ([0u32; LETTERS], 0);
    loop {
        let urgency = |&country: &Country| match choice {
            Choice::InOrder => (0, 0),
            Choice::MostNeighbors => (0, borders[country as usize].count_ones()),
            Choice::MostConstrained => {
                (banned[country as usize].count_ones(), borders[country as usize].count_ones())
            }
        };
        let Some(next) = (0..waiting.len()).min_by_key(|&it| Reverse(urgency(&waiting[it]))) else {
            return used;
        };
        let country = waiting.remove(next) as usize;
        let color = banned[country].trailing_ones();
        used = used.max(color + 1);
        (0..LETTERS).for_each(|other| banned[other] |= (borders[country] >> other & 1) << color);
    }
}

/// Whether `colors` are enough; `None` if plain backtracking in this order takes unfairly long to tell.
pub fn is_colorable(map: &Letters, order: Order, colors: usize) -> Option<bool> {
    backtrack(&map.borders(), &order.of(map), &mut vec![0; colors], &mut FAIR_STEPS.clone())
}

/// Whether plain backtracking is quick in every usual order. A right program must not time out on our choice of map.
pub fn is_fair(map: &Letters, needs_fewest: bool) -> bool {
    let boxes = if needs_fewest { 3..=4 } else { 4..=4 };
    boxes
        .into_iter()
        .all(|colors| Order::ALL.iter().all(|&it| is_colorable(map, it, colors).is_some()))
}

/// `classes` has the countries of each color so far, as bits.
fn backtrack(
    borders: &Borders,
    waiting: &[Country],
    classes: &mut [u32],
    steps: &mut u32,
) -> Option<bool> {
    let Some((&country, rest)) = waiting.split_first() else { return Some(true) };
    *steps = steps.checked_sub(1)?;
    for color in 0..classes.len() {
        if classes[color] & borders[country as usize] == 0 {
            classes[color] ^= 1 << country;
            if backtrack(borders, rest, classes, steps)? {
                return Some(true);
            }
            classes[color] ^= 1 << country;
        }
    }
    Some(false)
}

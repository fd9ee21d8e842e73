//! Judges a program's coloring of a map.

use super::letters::{LETTERS, Letters};
use crate::boards::grid_map::GridMap;
use crate::format::answer::{Grid, whole_number};
use crate::message::{Message, message};
use crate::puzzles::Effort;
use crate::puzzles::map::{lower_bound, solve_with};
use crate::tester::subject::Judgment;

const COLORS: u32 = 4;

/// What is wrong, and the indices of the cells that show it.
type Fault = (Message, Vec<usize>);

pub fn judge(map: &Letters, output: &str, needs_fewest: bool) -> Judgment {
    let grid = map.to_grid_map();
    let solution = solve_with(&grid, None, Effort::FULL);
    let digit = |country| char::from(b'0' + solution.coloring[country as usize] as u8);
    let expected = map.written(digit).trim_end().to_owned();
    let why = needs_fewest.then(|| lower_bound(&grid, solution.proof()));
    let Some(cells) = read_colors(map, output) else {
        let fault = Some(message!("tester-no-grid", rows = map.height(), digits = map.width));
        return Judgment { fault, expected, why, ..Judgment::default() };
    };

    let most = if needs_fewest { solution.colors() } else { COLORS };
    let (fault, marked) = first_fault(map, &grid, &cells, most).unzip();
    let from_one: Option<Vec<u32>> = cells.iter().map(|it| it.checked_sub(1)).collect();
    let counts_from_one = from_one.is_some_and(|it| first_fault(map, &grid, &it, most).is_none());
    Judgment {
        fault: fault.map(|fault| message!("tester-wrong-coloring", fault = fault)),
        expected,
        why,
        number: None,
        colors: cells,
        marked: marked.into_iter().flatten().map(|it| grid.square_of(it)).collect(),
        slips: counts_from_one.then_some(message!("tester-slip-from-one")).into_iter().collect(),
    }
}

/// The color of each cell, if the output is a grid of whole numbers in the map's size, and nothing else.
fn read_colors(map: &Letters, output: &str) -> Option<Vec<u32>> {
    let grid = Grid::of(output, map.size()).filter(|it| !it.has_title)?;
    grid.cells().map(|(_, cell)| whole_number(&cell)).collect()
}

fn first_fault(map: &Letters, grid: &GridMap, colors: &[u32], most_colors: u32) -> Option<Fault> {
    let name = |cell: usize| grid.label(map.cells[cell]);
    if let Some(cell) = colors.iter().position(|&it| it >= COLORS) {
        return Some((
            message!("tester-bad-color", name = name(cell), color = colors[cell].to_string()),
            vec![cell],
        ));
    }
    let mut first_cells = [None; LETTERS];
    for (cell, &country) in map.cells.iter().enumerate() {
        let first = *first_cells[country as usize].get_or_insert(cell);
        if colors[first] != colors[cell] {
            return Some((message!("review-two-colors", name = name(cell)), vec![first, cell]));
        }
    }
    if let Some([a, b]) = map.edges().find(|&[a, b]| colors[a] == colors[b]) {
        return Some((message!("review-clash", first = name(a), second = name(b)), vec![a, b]));
    }
    let used = (0..COLORS).filter(|color| colors.contains(color)).count() as u32;
    (used > most_colors).then(|| {
        (message!("tester-too-many-colors", used = used, fewest = most_colors), Vec::new())
    })
}

//! Checks a coloring independently of the solver, by walking along rows and columns.

use std::collections::{HashMap, HashSet};

use super::Solution;
use crate::message::message;
use crate::puzzles::Flaw;
use crate::{Rooks, Square};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Line {
    Column(u32),
    Row(u32),
}

fn lines_through(square: Square) -> [Line; 2] {
    [Line::Column(square.x), Line::Row(square.y)]
}

/// Verifies that no rook is attacked, and that no color could be split in two.
///
/// # Errors
/// The first flaw found.
pub fn check(rooks: &Rooks, solution: &Solution) -> Result<(), Flaw> {
    let (squares, coloring) = (rooks.squares(), &solution.coloring);
    Flaw::unless(squares.len() == coloring.len(), || message!("flaw-uncolored-rook"))?;

    let mut unvisited: HashMap<Line, Vec<usize>> = HashMap::new();
    for (rook, &square) in squares.iter().enumerate() {
        for line in lines_through(square) {
            unvisited.entry(line).or_default().push(rook);
        }
    }

    let mut used = HashSet::new();
    for (first, &color) in squares.iter().zip(coloring) {
        if !unvisited.contains_key(&Line::Row(first.y)) {
            continue;
        }
        Flaw::unless((1..=solution.colors).contains(&color), || {
            message!("flaw-no-such-color", color = color)
        })?;
        Flaw::unless(used.insert(color), || message!("flaw-splittable", color = color))?;
        let mut pending = vec![Line::Row(first.y)];
        while let Some(line) = pending.pop() {
            for rook in unvisited.remove(&line).unwrap_or_default() {
                let square = squares[rook];
                Flaw::unless(coloring[rook] == color, || {
                    message!("flaw-attacked", square = square)
                })?;
                pending.extend(lines_through(square));
            }
        }
    }
    Flaw::unless(used.len() == solution.colors as usize, || message!("flaw-unused-color"))
}

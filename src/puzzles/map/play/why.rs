//! The countries that force this many colors.

use super::names;
use crate::board::SEA;
use crate::play::Exhibit;
use crate::prose::count;
use crate::puzzle::map::{ProofKind, Solution, Status};
use crate::scene::Figure;
use crate::{Map, Square};

pub fn explain(map: &Map, solution: &Solution) -> Exhibit {
    let countries = &solution.proof.countries;
    let mut figure = Figure::colored(solution.coloring.clone());
    let text = vec![lower_bound(map, solution), upper_bound(solution)];
    if countries.len() < 2 {
        return Exhibit { figure, text: text[..1].to_vec(), subject: None };
    }
    figure.focus_on(countries, map.labels().count() as usize);

    let mut corners = [Square::new(u32::MAX, u32::MAX), Square::new(0, 0)];
    let involved = |cell: u32| cell != SEA && figure.focus[cell as usize];
    for (index, &cell) in map.cells().iter().enumerate().filter(|&(_, &cell)| involved(cell)) {
        let (Square { x, y }, [first, last]) = (map.square_of(index), corners);
        corners = [
            Square::new(first.x.min(x), first.y.min(y)),
            Square::new(last.x.max(x), last.y.max(y)),
        ];
        let beside = [Square::new(x + 1, y), Square::new(x, y + 1)];
        for other in beside.into_iter().filter_map(|square| map.country_at(square)) {
            if other != cell && involved(other) && figure.borders.last() != Some(&(cell, other)) {
                figure.borders.push((cell, other));
            }
        }
    }
    // A ring's argument uses only the ring, whatever else its countries touch.
    let around = |ring: &[u32]| {
        ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)).collect::<Vec<_>>()
    };
    match solution.proof.kind {
        ProofKind::OddRing => figure.borders = around(countries),
        ProofKind::OddWheel => {
            figure.borders = around(&countries[1..]);
            figure.borders.extend(countries[1..].iter().map(|&country| (countries[0], country)));
        }
        _ => {}
    }
    Exhibit { figure, text, subject: Some(corners) }
}

fn lower_bound(map: &Map, Solution { proof, .. }: &Solution) -> String {
    let (all, size) = (names(map, &proof.countries), proof.countries.len());
    match proof.kind {
        ProofKind::Empty => "There are no countries, so there is nothing to color.".to_owned(),
        ProofKind::OneCountry => "No country borders another, so one color is enough.".to_owned(),
        ProofKind::Border => format!("{all} share a border, so one color is not enough."),
        ProofKind::OddRing if size == 3 => {
            format!("{all} all touch each other, so they need 3 colors.")
        }
        ProofKind::OddRing => format!(
            "{all} form a ring of {size}. Two colors would have to take turns around it, \
             and on an odd ring the last country would match the first. So it needs 3."
        ),
        ProofKind::MutualNeighbors => {
            format!(
                "{all} all touch each other, so no two of them can match. They need {size} colors."
            )
        }
        ProofKind::OddWheel => format!(
            "{} form a ring of {}, and an odd ring needs 3 colors. {} touches them all, so it needs a fourth.",
            names(map, &proof.countries[1..]),
            size - 1,
            map.label(proof.countries[0]),
        ),
        ProofKind::Search { needs } => format!(
            "Take just these {}: {all}. A search through every way to give them {} colors \
             finds that two neighbors always match. So they need {needs}.",
            count(size as u64, "country"),
            needs - 1,
        ),
    }
}

fn upper_bound(solution: &Solution) -> String {
    let (colors, needed) = (solution.colors, solution.proof.colors_needed());
    let found = if solution.minimal() {
        format!("The coloring shown uses {colors}, so none does better.")
    } else {
        format!(
            "The coloring shown uses {colors}. The search ran out of steps before it could tell whether as few as {needed} would do."
        )
    };
    match solution.status {
        Status::Colored => found,
        _ => format!(
            "{found} The four-color theorem is safe: it speaks only of countries in one piece."
        ),
    }
}

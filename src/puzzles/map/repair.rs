//! Updates a map's solution after a small edit, without building the graph of its borders. If the
//! proof still holds, and the countries around the edit can be colored without a new color, the
//! number of colors is still the fewest.

use super::recolor::Recoloring;
use super::{NO_COLOR, Proof, Solution};
use crate::boards::countries::{Allowance, Countries, Country, Effects, Land};
use crate::grid::Overwritten;

/// The limit on steps, which take about half a frame.
const STEPS: u32 = 1_000_000;

/// Updates `solution` for the edited map. Returns `None`, and changes nothing, if the map must be
/// solved again.
pub(super) fn repair(
    map: &dyn Countries,
    solution: &mut Solution,
    edit: &Overwritten,
) -> Option<()> {
    if !solution.minimal() || !map.givens().is_empty() {
        return None;
    }
    let (search, mut allowance) = (map.local_search()?, Allowance(STEPS));
    let effects =
        search.effects(edit, &mut allowance).filter(|it| keeps_proof(&solution.proof, it))?;

    let mut recoloring = Recoloring::new(search, &solution.coloring, solution.colors, allowance);
    for &(country, land) in &effects.land {
        if land != Land::None && recoloring.color(country) == NO_COLOR {
            recoloring.recolor_one_of(&[country])?;
        }
    }
    for pair in &effects.gained {
        if recoloring.color(pair[0]) == recoloring.color(pair[1]) {
            recoloring.recolor_one_of(pair)?;
        }
    }

    let changes = recoloring.changes();
    solution.coloring.resize(map.ids(), NO_COLOR);
    for (country, color) in changes {
        let old = std::mem::replace(&mut solution.coloring[country as usize], color);
        solution.countries += u32::from(old == NO_COLOR);
    }
    solution.borders = solution.borders + effects.gained.len() as u32 - effects.lost.len() as u32;
    for (country, land) in effects.land {
        note_land(solution, country, land);
    }
    Some(())
}

/// Whether the proof's countries are all still there, with every border among them.
fn keeps_proof(proof: &Proof, effects: &Effects) -> bool {
    let is_used = |country: &Country| proof.countries.contains(country);
    !effects.lost.iter().any(|pair| pair.iter().all(is_used))
        && !effects.land.iter().any(|(country, land)| *land == Land::None && is_used(country))
}

fn note_land(solution: &mut Solution, country: Country, land: Land) {
    match (solution.split.binary_search(&country), land == Land::Split) {
        (Err(place), true) => solution.split.insert(place, country),
        (Ok(place), false) => _ = solution.split.remove(place),
        _ => {}
    }
    if land == Land::None {
        let old = std::mem::replace(&mut solution.coloring[country as usize], NO_COLOR);
        solution.countries -= u32::from(old != NO_COLOR);
    }
}

//! Shows on a map what is pointed out, selected or penciled in.

use super::{Countries, Figure};
use crate::boards::{AnyFigure, Emphasis};

pub fn emphasize(map: &dyn Countries, figure: AnyFigure, emphasis: Emphasis) -> AnyFigure {
    let Emphasis { pointed_out, selected, pencil } = emphasis;
    let mut figure: Figure = figure.into_owned();
    let selected: Vec<_> = selected.iter().filter_map(|&it| map.country_of(it)).collect();
    // A lone selected country stands out with its neighbors.
    if let [country] = selected[..] {
        figure.focus_on(&[map.graph().neighbors(country), &[country]].concat(), map.ids());
    }
    figure.outlined.extend(selected);
    figure.outlined.extend(pointed_out.iter().filter_map(|&it| map.country_of(it)));
    for note in pencil {
        let Some(country) = map.country_of(note.place) else { continue };
        figure.pencil.resize(map.ids(), 0);
        figure.pencil[country as usize] |= 1u8.checked_shl(note.color).unwrap_or(0);
    }
    AnyFigure::new(figure)
}

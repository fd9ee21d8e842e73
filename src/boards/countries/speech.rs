//! The sentence that a screen reader says about a country.

use super::{Countries, Country, Figure};
use crate::message::{Argument, Message, message};
use crate::scene::PLAIN;

/// A country and its neighbors, with their colors as far as `figure` shows them.
pub fn describe(
    map: &dyn Countries,
    figure: &Figure,
    country: Country,
    neighbors: &[Country],
) -> Message {
    let spoken = |it: Country| {
        let name = map.label(it);
        let (state, color) = match figure.colors.get(it as usize) {
            None => ("bare", 0),
            Some(_) if figure.is_aside(it as usize) => ("aside", 0),
            Some(&PLAIN) => ("plain", 0),
            Some(&color) => ("colored", color + 1),
        };
        if it == country {
            message!("cell-country", name = name, state = state, color = color)
        } else {
            message!("cell-neighbor", name = name, state = state, color = color)
        }
    };
    let list = Argument::list(neighbors.iter().copied().map(spoken));
    message!("cell-land", country = spoken(country), count = neighbors.len(), neighbors = list)
}

//! A map as a graph: a vertex for each country, and an edge for each border.

use super::{Countries, Country, Figure, describe};
use crate::grid::Place;
use crate::message::{Message, message};
use crate::scene::graph::{Edge, Sketch, Vertex};
use crate::scene::{DrawOptions, Labels, PLAIN, Theme};

/// More vertices than this could not be told apart, and their layout would take seconds.
const MOST_COUNTRIES: usize = 150;
/// Split countries can have far more borders than a flat map's three for each.
const MOST_BORDERS: u32 = 600;

pub fn sketch(
    map: &dyn Countries,
    figure: &Figure,
    theme: &Theme,
    options: DrawOptions,
) -> Result<Sketch, Message> {
    let too_large =
        || message!("graph-too-large-map", countries = MOST_COUNTRIES, borders = MOST_BORDERS);
    let graph = map.is_quick().then(|| map.graph()).ok_or_else(too_large)?;
    let countries: Vec<Country> = graph.countries().collect();
    if countries.len() > MOST_COUNTRIES || graph.borders() > MOST_BORDERS {
        return Err(too_large());
    }
    let shows_numbers = figure.working || options.numbers || options.patterns;
    let vertex = |&country: &Country| {
        let ((heart, breadth), index) = (map.heart_of(country), country as usize);
        let noted = figure.pencil.get(index).copied().unwrap_or(0);
        Vertex {
            place: Some(Place::Country(country)),
            label: if options.labels == Labels::None { "" } else { map.label(country) }.to_owned(),
            note: match figure.color(index) {
                PLAIN => (0..8)
                    .filter(|it| noted >> it & 1 == 1)
                    .map(|it| char::from(b'1' + it))
                    .collect(),
                color if shows_numbers => (color + 1).to_string(),
                _ => String::new(),
            },
            origin: [heart; 2],
            breadth,
            fill: figure.fill(country, theme),
            ring: figure.outlined.contains(&country).then_some(theme.accent),
            is_locked: figure.locked.get(index) == Some(&true),
            caption: message!("verbatim", text = map.label(country)),
            description: describe(map, figure, country, graph.neighbors(country)),
        }
    };
    let edge = |[a, b]: [Country; 2]| {
        let is_faint = |it: Country| figure.is_dimmed(it as usize) || figure.is_aside(it as usize);
        let (color, width) = if figure.is_clash(a, b) {
            (theme.alert, 5.0)
        } else if figure.borders.contains(&(a, b)) || figure.borders.contains(&(b, a)) {
            (theme.accent, 4.0)
        } else if is_faint(a) || is_faint(b) {
            (theme.muted.mix(theme.light_square, 0.75), 1.0)
        } else {
            (theme.muted, 1.5)
        };
        Edge {
            ends: [a, b].map(|end| countries.partition_point(|&it| it < end)),
            color,
            width,
            rook: None,
        }
    };
    Ok(Sketch {
        vertices: countries.iter().map(vertex).collect(),
        edges: graph.sorted_borders().into_iter().map(edge).collect(),
        rows: None,
        meaning: message!("graph-of-map"),
    })
}

//! Three ways to color a map, narrated.

use super::names;
use crate::Map;
use crate::board::Country;
use crate::play::{Film, Frame, Headline};
use crate::prose::{count, number, plural, whole_list};
use crate::puzzle::map::{End, Event, Graph, Method, Solution, alphabetical, runs_past_z, trace};
use crate::scene::{Figure, PLAIN};

const MOST_COUNTRIES: u32 = 150;
const MOST_STEPS: u32 = 2000;

const GREEDY: &[&str] = &[
    "for each country, in alphabetical order:",
    "  give it the lowest color its neighbors lack",
    "  if they have all four, take one more",
    "count the colors",
];
const BACKTRACKING: &[&str] = &[
    "take the next country, in alphabetical order:",
    "  try the next color its neighbors lack",
    "  if there is none, it is a dead end:",
    "    go back and undo the last choice",
    "count the colors",
];
const KEMPE: &[&str] = &[
    "set aside the country with fewest neighbors",
    "bring them back, last first:",
    "  give it a color its neighbors lack",
    "  if they have all four:",
    "    swap two colors along a chain",
    "    failing that, take a neighbor's color",
    "count the colors",
];

pub fn film(map: &Map, solution: &Solution, algorithm: &str) -> Result<Film, String> {
    if solution.countries > MOST_COUNTRIES {
        return Err(format!(
            "This map is too large to step through: the limit is {MOST_COUNTRIES} countries."
        ));
    }
    let (method, pseudocode) = match algorithm {
        "backtracking" => (Method::Backtracking, BACKTRACKING),
        "kempe" => (Method::Kempe, KEMPE),
        _ => (Method::Greedy, GREEDY),
    };
    let (run, graph) = (trace(map, method, MOST_STEPS as usize), Graph::of(map));
    let slots = map.labels().count() as usize;
    let aside = vec![false; if method == Method::Kempe { slots } else { 0 }];
    let mut board = Figure { working: true, aside, ..Figure::colored(vec![PLAIN; slots]) };
    let says = opening(map, method);
    let mut frames = vec![Frame { line: 0, says, figure: board.clone() }];

    for event in &run.events {
        let (says, subjects) = replay(event, map, &graph, &mut board);
        let mut figure = board.clone();
        figure.outlined = subjects.to_vec();
        if let Event::Stuck { country } = *event {
            let colored = graph
                .neighbors(country)
                .iter()
                .filter(|&&other| board.colors[other as usize] != PLAIN);
            figure.borders = colored.map(|&other| (country, other)).collect();
        }
        frames.push(Frame { line: line_of(event, method), says, figure });
    }

    let used = colors_in(&board);
    let says = match run.end {
        End::TooLong => format!(
            "After {} steps it is still not done, so the playback stops here.",
            number(MOST_STEPS)
        ),
        End::Failed if method != Method::Greedy => {
            "It has run out of things to try, and found no way with four colors.".to_owned()
        }
        _ if used > solution.colors => format!(
            "Done, with {used} colors. But this map can be colored with {}.",
            solution.colors
        ),
        _ => format!("Done, with {}.", count(used, "color")),
    };
    let line = match run.events.last().filter(|_| run.end == End::TooLong) {
        Some(event) => line_of(event, method),
        None => pseudocode.len() as u32 - 1,
    };
    frames.push(Frame { line, says, figure: board });
    Ok(Film { pseudocode, frames, tally: Some(tally) })
}

fn opening(map: &Map, method: Method) -> String {
    let order = alphabetical(map);
    let these = count(order.len() as u64, "country");
    if method == Method::Kempe || order.len() < 2 {
        return format!("{these} to color.");
    }
    let but =
        if runs_past_z(map) { ", with labels of one letter and then of two first" } else { "" };
    format!("{these} to color, in alphabetical order{but}: {}.", names(map, &order))
}

fn colors_in(figure: &Figure) -> u32 {
    super::distinct(figure.colors.iter().copied()).len() as u32
}

fn tally(figure: &Figure) -> Headline {
    Headline::new(colors_in(figure), "color", "in use at this step.".to_owned(), &[])
}

fn line_of(event: &Event, method: Method) -> u32 {
    let offset = u32::from(method == Method::Kempe);
    match *event {
        Event::SetAside { .. } => 0,
        Event::Color { color, .. } if color < 4 => 1 + offset,
        Event::Color { .. } | Event::Stuck { .. } => 2 + offset,
        Event::Uncolor { .. } => 3 + 2 * offset,
        Event::Swap { .. } => 4,
    }
}

/// Applies an event to the board; gives its narration and the countries that it is about.
fn replay<'e>(
    event: &'e Event,
    map: &Map,
    graph: &Graph,
    board: &mut Figure,
) -> (String, &'e [u32]) {
    use std::slice::from_ref;
    match event {
        Event::SetAside { country, neighbors } => {
            board.aside[*country as usize] = true;
            let in_play = |other: &Country| !board.aside[*other as usize];
            let left = |other| {
                let beside = graph.neighbors(other).iter();
                beside.filter(|&it| in_play(it) || it == country).count() as u32
            };
            // Among very many neighbors, which takes split countries, the solver doesn't look closely.
            let has_fewest =
                graph.countries().filter(in_play).all(|other| left(other) >= *neighbors);
            let says = format!(
                "{} has {} left{}. Set it aside.",
                map.label(*country),
                count(*neighbors, "neighbor"),
                if has_fewest { ", and no country in play has fewer" } else { "" }
            );
            (says, from_ref(country))
        }
        Event::Color { country, color } => {
            bring_back(board, *country);
            board.colors[*country as usize] = *color;
            let (label, reason) = (map.label(*country), reason_for(*country, graph, board));
            (format!("{label} {reason}. It takes color {}.", color + 1), from_ref(country))
        }
        Event::Stuck { country } => {
            bring_back(board, *country);
            (
                format!(
                    "{} is stuck: none of the four colors is left for it.",
                    map.label(*country)
                ),
                from_ref(country),
            )
        }
        Event::Uncolor { country } => {
            let color = std::mem::replace(&mut board.colors[*country as usize], PLAIN);
            (format!("{} gives up color {}.", map.label(*country), color + 1), from_ref(country))
        }
        Event::Swap { chain, colors: [a, b] } => {
            for &country in chain {
                let color = &mut board.colors[country as usize];
                *color = if *color == *a { *b } else { *a };
            }
            let says = format!(
                "Swap colors {} and {} on {}. No other country of either color touches {}, so nothing clashes.",
                a + 1,
                b + 1,
                names(map, chain),
                if chain.len() == 1 { "it" } else { "them" }
            );
            (says, chain)
        }
    }
}

fn bring_back(board: &mut Figure, country: Country) {
    if let Some(aside) = board.aside.get_mut(country as usize) {
        *aside = false;
    }
}

/// Why a country has no lower color than it has.
fn reason_for(country: Country, graph: &Graph, board: &Figure) -> String {
    let color_of = |country: Country| board.colors[country as usize];
    let around = super::distinct(graph.neighbors(country).iter().map(|&other| color_of(other)));
    let named = |colors: Vec<u32>| {
        let numbers: Vec<String> = colors.iter().map(|color| number(color + 1)).collect();
        format!("{} {}", plural(numbers.len() as u64, "color"), whole_list(&numbers))
    };
    let sees = match around.iter().max() {
        Some(&highest) => {
            format!("sees {}", named((0..=highest).filter(|it| around.contains(it)).collect()))
        }
        None => "has no colored neighbor".to_owned(),
    };
    // Only backtracking passes over a free color.
    let tried: Vec<u32> = (0..color_of(country)).filter(|it| !around.contains(it)).collect();
    if tried.is_empty() { sees } else { format!("{sees}, and has tried {}", named(tried)) }
}

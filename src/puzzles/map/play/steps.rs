//! Narrates the three ways to color a map, for the Steps mode.

use super::chains::light_up;
use super::given_colors::with_locks;
use super::tangle::double_swap;
use super::{distinct, listed, names};
use crate::boards::AnyFigure;
use crate::boards::countries::{Countries, Country, Figure, Graph, given_colors, runs_past_z};
use crate::message::{Argument, Message, message};
use crate::puzzles::map::coloring::count_used;
use crate::puzzles::map::{ColoringsLeft, End, Event, Method, Solution, to_color, trace};
use crate::puzzles::{Headline, Playback, Step};
use crate::scene::PLAIN;

const MOST_COUNTRIES: u32 = 300;
const MOST_STEPS: u32 = 2000;

pub const ALGORITHMS: &[(&str, Message)] = &[
    ("greedy", message!("map-greedy")),
    ("backtracking", message!("map-backtracking")),
    ("kempe", message!("map-kempe")),
];

/// The method of each of [`ALGORITHMS`].
const METHODS: [Method; 3] = [Method::Greedy, Method::Backtracking, Method::Kempe];

pub fn play(
    map: &dyn Countries,
    solution: &Solution,
    algorithm: usize,
) -> Result<Playback, Message> {
    if solution.countries > MOST_COUNTRIES {
        return Err(message!("map-too-large-to-step", countries = MOST_COUNTRIES));
    }
    let (method, enough) = (METHODS[algorithm], solution.enough);
    let (pseudocode, last_line) = match method {
        Method::Greedy => (message!("map-greedy-pseudocode", enough = enough), 3),
        Method::Backtracking => (message!("map-backtracking-pseudocode"), 4),
        Method::Kempe if map.wraps() => (message!("map-heawood-pseudocode"), 4),
        Method::Kempe => (message!("map-kempe-pseudocode"), 6),
    };
    let mut given = given_colors(map);
    if !given.is_empty()
        && (method == Method::Kempe || solution.colorings_left == ColoringsLeft::NoColoring)
    {
        return Err(message!("given-no-steps", kempe = method == Method::Kempe));
    }
    given.resize(map.ids(), PLAIN);
    let (run, graph, slots) = (trace(map, method, MOST_STEPS as usize), map.graph(), map.ids());
    let aside = vec![false; if method == Method::Kempe { slots } else { 0 }];
    let mut board = with_locks(map, Figure { working: true, aside, ..Figure::colored(given) });
    let (says, named) = opening(map, method);
    let mut steps = vec![Step::new(0, says, Figure { named, ..board.clone() })];

    for (index, event) in run.events.iter().enumerate() {
        let (says, subjects) = replay(event, map, &graph, enough, &mut board);
        let mut figure = board.clone();
        figure.outlined = subjects.to_vec();
        if let Event::Stuck { country } = *event {
            let colored = graph
                .neighbors(country)
                .iter()
                .filter(|&&other| board.colors[other as usize] != PLAIN);
            figure.borders = colored.map(|&other| (country, other)).collect();
        }
        if let Event::Swap { chain, .. } = event {
            light_up(&mut figure, &graph, chain);
        }
        steps.push(Step::new(line_of(event, method, enough), says, figure));
        if let (Method::Kempe, &Event::Stuck { country }, Some(Event::Uncolor { .. })) =
            (method, event, run.events.get(index + 1))
        {
            let shown = double_swap(map, &graph, &board, country).into_iter().flatten();
            steps.extend(shown.map(|(says, figure)| Step::new(4, says, figure)));
        }
    }

    let used = count_used(&board.colors);
    let takes_more = method == Method::Greedy || method == Method::Kempe && map.wraps();
    let says = match run.end {
        End::TooLong => message!("map-step-too-long", steps = MOST_STEPS),
        End::Failed if !takes_more => message!("map-step-failed", enough = enough),
        _ if used > solution.colors => {
            message!("map-step-done-poorly", colors = used, fewest = solution.colors)
        }
        _ => message!("map-step-done", colors = used),
    };
    let line = match run.events.last().filter(|_| run.end == End::TooLong) {
        Some(event) => line_of(event, method, enough),
        None => last_line,
    };
    steps.push(Step::new(line, says, board));
    Ok(Playback { pseudocode, steps, tally: Some(tally) })
}

/// The first sentence, and the countries that it names.
fn opening(map: &dyn Countries, method: Method) -> (Message, Vec<Country>) {
    let order = to_color(map);
    if method == Method::Kempe || order.len() < 2 {
        return (message!("map-step-start", count = order.len()), Vec::new());
    }
    let says = message!(
        "map-step-start-in-order",
        count = order.len(),
        lettered = runs_past_z(map),
        countries = names(map, &order)
    );
    (says, listed(&order))
}

fn tally(figure: &AnyFigure) -> Headline {
    let number = count_used(&figure.get::<Figure>().colors);
    Headline {
        number,
        unit: message!("noun-colors", count = number),
        rest: message!("map-step-tally"),
        facts: Vec::new(),
    }
}

fn line_of(event: &Event, method: Method, enough: u32) -> u32 {
    let offset = u32::from(method == Method::Kempe);
    match *event {
        Event::SetAside { .. } => 0,
        Event::Color { color, .. } if color < enough => 1 + offset,
        Event::Color { .. } | Event::Stuck { .. } => 2 + offset,
        Event::Uncolor { .. } => 3 + 2 * offset,
        Event::Swap { .. } => 4,
    }
}

/// Applies an event to the figure. Returns its narration, and the countries that it is about.
fn replay<'e>(
    event: &'e Event,
    map: &dyn Countries,
    graph: &Graph,
    enough: u32,
    board: &mut Figure,
) -> (Message, &'e [u32]) {
    use std::slice::from_ref;
    match event {
        Event::SetAside { country, neighbors } => {
            board.aside[*country as usize] = true;
            let in_play = |other: &Country| !board.aside[*other as usize];
            let left = |other| {
                let beside = graph.neighbors(other).iter();
                beside.filter(|&it| in_play(it) || it == country).count() as u32
            };
            // The solver doesn't rank countries with very many neighbors, so this one may not have
            // the fewest.
            let has_fewest =
                graph.countries().filter(in_play).all(|other| left(other) >= *neighbors);
            let says = message!(
                "map-step-aside",
                country = map.label(*country),
                neighbors = *neighbors,
                fewest = has_fewest
            );
            (says, from_ref(country))
        }
        Event::Color { country, color } => {
            bring_back(board, *country);
            board.colors[*country as usize] = *color;
            (reason_for(map.label(*country), *country, graph, board), from_ref(country))
        }
        Event::Stuck { country } => {
            bring_back(board, *country);
            (
                message!("map-step-stuck", country = map.label(*country), enough = enough),
                from_ref(country),
            )
        }
        Event::Uncolor { country } => {
            let color = std::mem::replace(&mut board.colors[*country as usize], PLAIN);
            (
                message!("map-step-uncolor", country = map.label(*country), color = color + 1),
                from_ref(country),
            )
        }
        Event::Swap { chain, colors: [a, b] } => {
            for &country in chain {
                let color = &mut board.colors[country as usize];
                *color = if *color == *a { *b } else { *a };
            }
            let says = message!(
                "map-step-swap",
                first = a + 1,
                second = b + 1,
                count = chain.len(),
                countries = names(map, chain)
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

/// Explains why a country has no lower color than the one it just got.
fn reason_for(label: &str, country: Country, graph: &Graph, board: &Figure) -> Message {
    let color_of = |country: Country| board.colors[country as usize];
    let mut seen = distinct(graph.neighbors(country).iter().map(|&other| color_of(other)));
    seen.sort_unstable();
    // Backtracking has tried the free colors that it passes over. Kempe's method takes any.
    let is_kempe = !board.aside.is_empty();
    let tried = Vec::from_iter((0..color_of(country)).filter(|it| !is_kempe && !seen.contains(it)));
    let named = |colors: &[u32]| {
        message!(
            "map-step-colors",
            count = colors.len(),
            colors = Argument::whole_list(colors.iter().map(|color| color + 1))
        )
    };
    message!(
        "map-step-color",
        country = label,
        sees = !seen.is_empty(),
        seen = named(&seen),
        retries = !tried.is_empty(),
        tried = named(&tried),
        color = color_of(country) + 1,
    )
}

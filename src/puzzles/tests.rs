//! Every sentence of every playback, against the picture that goes with it.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::friendly::Friendly;
use super::map::MapColoring;
use super::raging::Raging;
use crate::Map;
use crate::boards::Board;
use crate::boards::countries::{Countries, Country, Figure, Graph};
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::Labels;
use crate::boards::grid_map::generate::{family, shuffled};
use crate::boards::rooks::{self, Link, random_rooks};
use crate::puzzles::{Effort, Puzzle};
use crate::scene::{Ink, PLAIN};
use crate::{MapOptions, Rooks, Size, Square, read_map};

/// A step, with its sentence in English.
struct Frame<F> {
    line: u32,
    says: String,
    figure: F,
}

fn frames<F: Clone + Default + 'static>(
    puzzle: &dyn Puzzle,
    board: &dyn Board,
    algorithm: usize,
) -> Vec<Frame<F>> {
    let playback = puzzle.solve(board, &[], Effort::Quick).steps(board, algorithm).unwrap();
    let lines = playback.pseudocode.to_string().lines().count() as u32;
    assert!(playback.steps.iter().all(|step| step.line < lines));
    let steps = playback.steps.into_iter();
    steps
        .map(|step| Frame {
            line: step.line,
            says: step.says.to_string(),
            figure: step.figure.into_owned(),
        })
        .collect()
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|it: char| !it.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn map_of(text: &str) -> Map {
    read_map(&mut text.as_bytes(), MapOptions::default()).unwrap().board
}

/// Holds a frame of a map's playback to its picture and to the one before. Gives its kind.
fn check_map_frame(
    map: &GridMap,
    graph: &Graph,
    before: &Figure,
    frame: &Frame<Figure>,
) -> &'static str {
    let (says, now) = (frame.says.as_str(), &frame.figure);
    let shown = |figure: &Figure, country: Country| figure.colors[country as usize].checked_add(1);
    let seen_by = |country| -> Vec<u32> {
        let colors = graph.neighbors(country).iter().filter_map(|&other| shown(now, other));
        colors.collect::<BTreeSet<_>>().into_iter().collect()
    };
    let changed: BTreeSet<_> =
        graph.countries().filter(|&it| shown(before, it) != shown(now, it)).collect();
    if says.ends_with("the gap in Kempe's proof.") {
        let [a, b] = now.outlined[..] else { panic!("{says}") };
        assert!(graph.neighbors(a).contains(&b) && shown(now, a) == shown(now, b), "{says}");
        return "tangle";
    }
    if says.ends_with("Alone, it is safe.") {
        assert!(changed.is_empty(), "{says}");
        return "tangle";
    }
    for country in graph.countries() {
        assert!(shown(now, country).is_none_or(|color| !seen_by(country).contains(&color)));
    }
    let Some(&subject) = now.outlined.first() else {
        let used: BTreeSet<_> = graph.countries().map(|it| shown(now, it)).collect();
        if says.starts_with("Done") {
            assert!(!used.contains(&None) && numbers(says)[0] == used.len() as u32, "{says}");
        }
        assert!(changed.is_empty() && !says.starts_with("Swap"), "{says}");
        return "end";
    };
    assert!(changed.iter().all(|country| now.outlined.contains(country)), "{says}");

    if let Some(rest) = says.strip_prefix("Swap colors ") {
        assert!(rest.contains(&format!(" on {}", map.label(subject))), "{says}");
        let pair = &numbers(rest)[..2];
        for &country in &now.outlined {
            let [old, new] = [before, now].map(|figure| shown(figure, country).unwrap());
            assert!(pair == [old, new] || pair == [new, old], "{says}");
            let mut outside = graph.neighbors(country).iter().filter(|it| !changed.contains(it));
            assert!(outside.all(|&it| shown(now, it).is_none_or(|color| !pair.contains(&color))));
        }
        return "swap";
    }
    let rest = says.strip_prefix(&format!("{} ", map.label(subject))).expect(says);
    assert_eq!(now.is_aside(subject as usize), rest.ends_with("Set it aside."), "{says}");
    if let Some((reason, taken)) = rest.split_once("It takes") {
        let (seen, tried) = reason.split_once("has tried").unwrap_or((reason, ""));
        let (seen, tried, taken) = (numbers(seen), numbers(tried), numbers(taken)[0]);
        assert_eq!((&seen, Some(taken)), (&seen_by(subject), shown(now, subject)), "{says}");
        let passed_over = (1..taken).filter(|it| now.aside.is_empty() && !seen.contains(it));
        assert_eq!(tried, passed_over.collect::<Vec<_>>(), "{says}");
        if tried.is_empty() { "take" } else { "retry" }
    } else if rest.starts_with("gives up") {
        assert_eq!((shown(before, subject), shown(now, subject)), (Some(numbers(rest)[0]), None));
        "give up"
    } else if rest.starts_with("is stuck") {
        assert!(seen_by(subject).starts_with(&[1, 2, 3, 4]) && changed.is_empty(), "{says}");
        "stuck"
    } else {
        let in_play = |country: &Country| !before.is_aside(*country as usize);
        let left =
            |country| graph.neighbors(country).iter().copied().filter(in_play).count() as u32;
        assert_eq!(numbers(rest), [left(subject)], "{says}");
        let fewest = graph.countries().filter(in_play).map(left).min();
        assert_eq!(rest.contains("has fewer"), fewest == Some(left(subject)), "{says}");
        "set aside"
    }
}

#[test]
fn a_maps_steps_say_what_they_show() {
    let mut kinds = BTreeSet::new();
    // With seed 407, a color comes free while Kempe's method still takes the country for stuck.
    for seed in (0..130).chain([407]) {
        let mut rng = Rng::with_seed(seed);
        let name = ["kittell", "errera", "fritsch", "tangles", "grown"].get(seed as usize % 6);
        let map = match name {
            Some(name) => shuffled(&family(name).unwrap()(Size::new(14, 14), seed), seed),
            // Scattered countries, which take many colors.
            None => {
                let (side, count) = (rng.u32(4..20), rng.u32(5..26));
                let cells = (0..side * side).map(|_| rng.u32(..count)).collect();
                GridMap::new(Size::new(side, side), cells, Labels::lettered(count)).unwrap()
            }
        };
        let graph = map.graph();
        for (index, (algorithm, _)) in MapColoring.about().algorithms.iter().enumerate() {
            let frames = frames(&MapColoring, &map, index);
            assert_eq!(numbers(&frames[0].says)[0] as usize, graph.countries().count());
            let mut before = &frames[0].figure;
            for frame in &frames[1..] {
                let kind = check_map_frame(&map, &graph, before, frame);
                kinds.insert((*algorithm, kind));
                // A tangle is only shown, and the method goes on from before it.
                before = if kind == "tangle" { before } else { &frame.figure };
            }
        }
    }
    let of =
        |algorithm| kinds.iter().filter(|it| it.0 == algorithm).map(|it| it.1).collect::<Vec<_>>();
    assert_eq!(of("greedy"), ["end", "stuck", "take"]);
    assert_eq!(of("backtracking"), ["end", "give up", "retry", "stuck", "take"]);
    assert_eq!(of("kempe"), ["end", "give up", "set aside", "stuck", "swap", "take", "tangle"]);
}

#[test]
fn greedy_names_a_fifth_color_that_it_sees() {
    let island =
        frames::<Figure>(&MapColoring, map_of(&crate::testing::case("map/island")).countries(), 0);
    assert_eq!(island[10].says, "I sees colors 1, 2, 3 and 5. It takes color 4.");
}

#[test]
fn the_states_go_in_alphabetical_order() {
    let states = frames::<Figure>(
        &MapColoring,
        map_of(include_str!("../../atlas/united-states.json")).countries(),
        0,
    );
    assert!(states[0].says.contains("in alphabetical order: Alabama, Arizona, Arkansas,"));
    assert!(states[1].says.starts_with("Alabama "));
    assert!(states.last().unwrap().says.starts_with("Done, with 5 colors."));
}

fn rook_boards() -> impl Iterator<Item = Rooks> {
    (0..100).map(|seed| {
        let size = Size::new(1 + seed % 7, 1 + seed % 6);
        Rooks::new(size, random_rooks(size, seed % 11, seed.into())).unwrap()
    })
}

#[test]
fn friendly_steps_say_what_they_show() {
    for board in rook_boards() {
        let (rooks, frames) = (&board, frames::<rooks::Figure>(&Friendly, &board, 0));
        let groups = |frame: &Frame<rooks::Figure>| {
            frame.figure.colors.iter().collect::<BTreeSet<_>>().len() as u32
        };
        for frame in [&frames[0], frames.last().unwrap()] {
            assert_eq!(numbers(&frame.says), [groups(frame)]);
            assert!(!frame.figure.colors.contains(&PLAIN));
        }
        for (before, frame) in frames.iter().zip(&frames[1..frames.len() - 1]) {
            let said = numbers(&frame.says);
            let [a, b] = [0, 2].map(|at| Square::new(said[at], said[at + 1]));
            assert!(frame.figure.links.contains(&Link(a, b, Ink::Accent)));
            let line = |it: Square| if frame.says.contains("in row") { it.y } else { it.x };
            assert_eq!([line(a), line(b)], [said[4]; 2]);
            let colors = |it: &Frame<rooks::Figure>| {
                [a, b].map(|at| it.figure.colors[rooks.index_of(at).unwrap()])
            };
            match said[5..] {
                [goes, stays, left] => {
                    assert!([[goes, stays], [stays, goes]].contains(&colors(before)));
                    assert_eq!((colors(frame), groups(frame)), ([stays; 2], left));
                }
                _ => assert_eq!([colors(before), colors(frame)], [[said[5]; 2]; 2]),
            }
        }
    }
}

#[test]
fn raging_steps_say_what_they_show() {
    for board in rook_boards() {
        let (rooks, Size { width, height }) = (&board, board.size());
        let mut before = (Vec::new(), Vec::new());
        for Frame { says, figure, line } in frames::<rooks::Figure>(&Raging, &board, 0) {
            let extras = figure.placed.clone();
            let lit =
                (0..).zip(rooks.squares()).filter(|&(at, _)| figure.focus.get(at) != Some(&false));
            let standing: Vec<Square> = lit.map(|(_, &rook)| rook).chain(extras.clone()).collect();
            let columns: Vec<_> =
                (1..=width).filter(|&x| standing.iter().all(|it| it.x != x)).collect();
            let rows: Vec<_> =
                (1..=height).filter(|&y| standing.iter().all(|it| it.y != y)).collect();
            let safety = figure.safety.unwrap();
            assert!((1..=width).all(|x| safety.columns.is_empty(x) == columns.contains(&x)));
            assert!((1..=height).all(|y| safety.rows.is_empty(y) == rows.contains(&y)));

            let said = numbers(&says);
            match line {
                0 => assert!(standing.is_empty()),
                1 | 5 => {
                    let Square { x, y } = *standing.last().unwrap();
                    assert_eq!(said, [x, y, x, y]);
                    assert!(line == 1 || (before.0.contains(&x) && before.1.contains(&y)));
                }
                2 | 3 => {
                    let empty = if says.contains("row") { &rows } else { &columns };
                    assert_eq!((said[0] as usize, &said[1..]), (empty.len(), &empty[..]));
                }
                _ => {
                    assert!(
                        if says.starts_with("Every row") { &rows } else { &columns }.is_empty()
                    );
                    assert_eq!(said, [extras.len() as u32]);
                }
            }
            before = (columns, rows);
        }
    }
}

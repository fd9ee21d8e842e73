//! Given colors and clues, held to plain enumeration and to the levels as they are stated.

use fastrand::Rng;

use super::*;
use crate::boards::Names;
use crate::boards::countries::{Givens, given_colors};
use crate::grid::{Mark, Place};
use crate::puzzles::Exercise;

fn fresh(level: Level, countries: u32, seed: u64) -> GridMap {
    MapColoring.fresh(level, countries, seed).downcast::<GridMap>().clone()
}

/// Counts the colorings that keep `colors`, up to two.
fn count(neighbors: &Graph, colors: &mut [u32]) -> u32 {
    let free = |colors: &[u32], country: Country| -> Vec<u32> {
        (0..4)
            .filter(|&color| {
                neighbors.neighbors(country).iter().all(|&it| colors[it as usize] != color)
            })
            .collect()
    };
    let blank = neighbors.countries().filter(|&it| colors[it as usize] == NO_COLOR);
    let Some(next) = blank.min_by_key(|&it| free(colors, it).len()) else {
        return neighbors
            .countries()
            .all(|it| free(colors, it).contains(&colors[it as usize]))
            .into();
    };
    let mut found = 0;
    for color in free(colors, next) {
        colors[next as usize] = color;
        found += if found < 2 { count(neighbors, colors) } else { 0 };
    }
    colors[next as usize] = NO_COLOR;
    found.min(2)
}

/// The easiest of the stated rules that fills the map. Its hard rule tries a color, and follows all that it forces.
fn level_of(graph: &Graph, given: &[u32]) -> Option<Level> {
    type Left = Vec<Vec<u32>>;
    let all = || graph.countries().map(|it| it as usize);
    let touch = |a: usize, b: usize| graph.neighbors(a as u32).contains(&(b as u32));
    let narrow = |left: &mut Left, level: Level| loop {
        let before = left.clone();
        for (a, b) in
            all().flat_map(|a| graph.neighbors(a as u32).iter().map(move |&b| (a, b as usize)))
        {
            let own = left[a].clone();
            if own.len() == 1 {
                left[b].retain(|color| *color != own[0]);
            } else if level > Level::Easy && own.len() == 2 && own == left[b] {
                all()
                    .filter(|&c| touch(a, c) && touch(b, c))
                    .for_each(|c| left[c].retain(|it| !own.contains(it)));
            }
        }
        if *left == before {
            return;
        }
    };
    let mut left: Left =
        given.iter().map(|&it| if it == NO_COLOR { vec![0, 1, 2, 3] } else { vec![it] }).collect();
    Level::ALL.into_iter().find(|&level| {
        loop {
            narrow(&mut left, level);
            let fails = |&(country, color): &(usize, u32)| {
                let mut tried = left.clone();
                tried[country] = vec![color];
                narrow(&mut tried, Level::Easy);
                all().any(|it| tried[it].is_empty())
            };
            let open: Vec<_> = all()
                .filter(|&it| left[it].len() > 1)
                .flat_map(|it| left[it].iter().map(move |&color| (it, color)))
                .collect();
            match open.iter().copied().filter(|_| level == Level::Hard).find(fails) {
                Some((country, color)) => left[country].retain(|&it| it != color),
                None => return open.is_empty(),
            }
        }
    })
}

#[test]
fn the_solver_keeps_given_colors_and_knows_how_many_colorings_are_left() {
    let mut seen = [0; 3];
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let map = drawn(["grown", "voronoi", "lakes"][seed as usize % 3], 7, seed);
        let some = solve_with(&map, None, Effort::FULL).coloring;
        let colors: Vec<u32> = some
            .iter()
            .map(|&it| match rng.u8(..30) {
                0 => rng.u32(..4),
                1..20 => it.wrapping_add(1) % 4,
                _ => NO_COLOR,
            })
            .collect();
        let mut given = map.clone();
        given.apply(&*map.giving(Givens::of(&colors)));
        let given =
            crate::read_map(given.to_string().as_bytes(), Default::default()).unwrap().board;
        let given = given.countries();
        let (solution, mut colors) = (solve_with(given, None, Effort::FULL), given_colors(given));
        assert_eq!(check(given, &solution), Ok(()), "{given}");
        if !colors.is_empty() {
            let ways = count(&given.graph(), &mut colors) as usize;
            assert_eq!(
                solution.colorings_left,
                [ColoringsLeft::NoColoring, ColoringsLeft::One, ColoringsLeft::Many][ways],
                "{given}"
            );
            seen[ways] += 1;
        }
    }
    assert!(seen.iter().all(|&times| times > 10), "{seen:?}");
}

#[test]
fn a_new_puzzle_has_one_solution_and_needs_its_level() {
    for (level, (seed, size)) in Level::ALL
        .into_iter()
        .flat_map(|it| (0..).zip([10, 10, 10, 20, 20, 30, 50, 100]).map(move |case| (it, case)))
    {
        let map = fresh(level, size, seed);
        let (graph, mut given) = (map.graph(), given_colors(&map));
        assert_eq!(
            (graph.countries().count() as u32, count(&graph, &mut given), level_of(&graph, &given)),
            (size, 1, Some(level)),
            "{map}"
        );
    }
}

#[test]
fn any_map_gets_clues_if_it_has_such_a_puzzle() {
    let read = |text: &str| crate::read_map(text.as_bytes(), Default::default()).unwrap().board;
    let maps = [
        include_str!("../../../../atlas/united-states.json"),
        include_str!("../../../../atlas/world.json"),
    ];
    for (text, level) in maps.into_iter().flat_map(|text| Level::ALL.map(|level| (text, level))) {
        let puzzle = read(&with_clues(&read(text), level, 7).unwrap().to_string());
        let (graph, mut given) = (puzzle.countries().graph(), given_colors(puzzle.countries()));
        assert_eq!((count(&graph, &mut given), level_of(&graph, &given)), (1, Some(level)));
    }
    assert!(with_clues(&read("ABC\nDDD"), Level::Easy, 1).is_some());
    assert_eq!(
        [with_clues(&read("ABC"), Level::Easy, 1), with_clues(&read("ABC\nDDD"), Level::Hard, 1)],
        [None, None]
    );
}

#[test]
fn hints_lead_through_a_puzzle_and_say_only_what_is_true() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let map = fresh(Level::ALL[seed as usize % 3], 30, seed);
        let (solution, mut marks) = (solve_with(&map, None, Effort::FULL), Vec::<Mark>::new());
        let truth = |place: Place| solution.coloring[place.country().unwrap() as usize];
        while let crate::puzzles::Hint { stages, mark: Some(mark) } = solution.hint(&map, &marks) {
            assert!(
                stages.len() >= 3 && stages[0].notes.is_empty() && truth(mark.place) == mark.color
            );
            for stage in &stages {
                let says = stage.says.to_string();
                let is_noted =
                    |&place: &Place| stage.notes.contains(&Mark { place, color: truth(place) });
                assert!(stage.notes.is_empty() || stage.places.iter().all(is_noted), "{says}");
                assert!(
                    stage.places.iter().take(6).all(|&it| says.contains(map.name_of(it).unwrap())),
                    "{says}"
                );
                kinds.insert(stage.says.id.clone());
            }
            marks.push(mark);
        }
        assert_eq!(solution.judge(&map, &marks, 0).unwrap().grade, crate::Grade::Best);
    }
    assert_eq!(kinds.len(), 6, "{kinds:?}");
}

/// A seed is passed from one person to another, so what it gives must not change.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    assert_eq!(fresh(Level::Hard, 10, 2002).to_string(), crate::testing::case("map/puzzle-2002"));
}

fn read_case(name: &str) -> crate::Map {
    let text = crate::testing::case(&format!("map/{name}"));
    crate::read_map(text.as_bytes(), crate::MapOptions::default()).unwrap().board
}

#[test]
fn a_given_color_adds_none_to_a_map_that_needs_five() {
    let board = read_case("one-given-five");
    let solution = crate::map::solve(&board);
    assert_eq!(
        (solution.colors, solution.minimal(), check(board.countries(), &solution)),
        (5, true, Ok(()))
    );
}

#[test]
fn where_four_colors_fail_the_given_ones_are_kept_with_the_fewest_more() {
    let mut random = Rng::with_seed(5);
    for _ in 0..300 {
        let cells = (0..30).map(|_| random.u32(..8)).collect();
        let mut board = GridMap::new(Size::new(6, 5), cells, Labels::lettered(8)).unwrap();
        let (all, mut given) = (countries(&board), vec![NO_COLOR; 8]);
        (0..random.u32(1..4)).for_each(|color| given[all[color as usize] as usize] = 3 - color);
        board.apply(&*board.giving(Givens::of(&given)));
        let open = Vec::from_iter(all.into_iter().filter(|&it| given[it as usize] == NO_COLOR));
        let fewest = (4..).find(|&it| can_finish(&borders(&board), &mut given, &open, it)).unwrap();
        assert_eq!(checked(&board, None, Effort::FULL).colors.max(4), fewest, "{board}");
    }
}

#[test]
fn a_map_that_is_too_hard_for_plain_search_still_gets_clues() {
    let puzzle = with_clues(&read_case("walled-bricks"), Level::Easy, 1).unwrap();
    assert_eq!(crate::map::solve(&puzzle).colorings_left, ColoringsLeft::One);
}

#[test]
fn a_country_with_thousands_of_neighbors_gets_clues() {
    let cells = (0..2 * 3000).map(|cell| if cell < 3000 { cell + 1 } else { 0 }).collect();
    let mut board = GridMap::new(Size::new(3000, 2), cells, Labels::lettered(3001)).unwrap();
    board.apply(&*board.giving(clues::choose(&board, Level::Easy, 1).unwrap()));
    assert_eq!(solve(&board).colorings_left, ColoringsLeft::One);
}

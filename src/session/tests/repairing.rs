//! Answers that follow an edit without a new solve.

use fastrand::Rng;

use super::*;
use crate::boards::countries::Countries;
use crate::boards::grid_map::generate::grown;
use crate::puzzles::Solved;
use crate::{Map, friendly, map, raging};

/// All edits fall on so many squares a side, so that they run into each other.
const CORNER: u32 = 9;

impl Session {
    /// Undo, redo, or a short stroke. Several may come before anyone looks at the answer.
    fn edit_at_random(&mut self, rng: &mut Rng) {
        for _ in 0..rng.u32(1..=3) {
            let square = Square::new(rng.u32(1..=CORNER), rng.u32(1..=CORNER));
            let walk = Command::Walk(rng.i32(-2..=2), rng.i32(-2..=2), true);
            let stroke = if rng.bool() { Command::Activate } else { walk };
            let choice = match rng.u32(..6) {
                0 => NEW_COUNTRY,
                1 => label(rng.char('A'..='H')),
                _ => tool(rng.choice(["draw", "draw", "brush", "erase", "rectangle"]).unwrap()),
            };
            match rng.u32(..6) {
                0 | 1 => self.run_all([Command::Undo]),
                2 => self.run_all([Command::Redo]),
                _ => self.run_all([choice, Command::GoTo(square), stroke, Command::Release]),
            }
        }
    }
}

/// `far` more rooks stand in a row of their own, out of reach of the edits.
fn edit_rooks<S: Solved>(puzzle: &'static dyn Puzzle, far: u32, check: impl Fn(&Rooks, &S)) {
    for seed in 0..100 {
        let (mut rng, mut session) = (Rng::with_seed(seed), Session::new(puzzle));
        let mut squares = rooks::random_rooks(Size::new(12, 11), rng.u32(..12), seed);
        squares.extend((0..far).map(|index| Square::new(13 + index, 12)));
        session.open_text(&Rooks::new(Size::new(12 + far, 12), squares).unwrap().to_string());
        session.run_all([Command::ForgetHistory]);
        for _ in 0..40 {
            session.edit_at_random(&mut rng);
            session.follow_board();
            check(session.rooks(), session.answer.solution().unwrap().downcast());
        }
    }
}

#[test]
fn friendly_rooks_get_the_answer_of_a_fresh_solve() {
    // Only a board of over 5,000 rooks is repaired.
    edit_rooks(FRIENDLY, 5_001, |rooks, solution| {
        friendly::check(rooks, solution).unwrap();
        assert_eq!(*solution, friendly::solve(rooks));
    });
}

#[test]
fn raging_rooks_get_the_answer_of_a_fresh_solve() {
    edit_rooks(RAGING, 0, |rooks, solution| {
        raging::check(rooks, solution).unwrap();
        assert_eq!(*solution, raging::solve(rooks));
    });
}

#[test]
fn only_a_very_large_group_that_loses_a_rook_waits_for_the_worker() {
    let row: String = (1..=150_000).map(|x| format!("{x} 1\n")).collect();
    let mut session = session(FRIENDLY, &row);
    session.settle();
    for (y, waits, colors) in [(2, false, 1), (1, true, 2)] {
        session.run_all([Command::GoTo(Square::new(7, y)), Command::Activate]);
        assert_eq!(
            (session.settle(), session.status().answer.headline.unwrap().number),
            (waits, colors)
        );
    }
}

/// A few countries in a sea so wide that only the worker solves the map.
fn large_map(seed: u64) -> Session {
    let land = grown(Size::new(2 * CORNER, CORNER), 4 + seed as u32, seed);
    let mut session = session(MAP, &land.resized(Size::new(201, 200)).unwrap().to_string());
    assert!(session.settle());
    session
}

#[test]
fn a_repaired_map_passes_the_checker_and_agrees_with_a_fresh_solve() {
    let (mut repaired, mut recolored) = (0, 0);
    for seed in 0..60 {
        let (mut rng, mut session) = (Rng::with_seed(seed), large_map(seed));
        for _ in 0..30 {
            let (revision, before) =
                (session.document.history().revision(), session.kept_colors().to_vec());
            session.edit_at_random(&mut rng);
            if session.settle() || session.document.history().revision() == revision {
                continue;
            }
            let board = &Map::grid(session.grid_map().clone());
            let solution = session.answer.solution().unwrap().downcast();
            let fresh = map::solve(board);
            map::check(board, solution).unwrap();
            assert!(solution.minimal());
            assert!(!fresh.minimal() || solution.colors() == fresh.colors(), "seed {seed}");
            assert_eq!(solution.split, board.countries().split_countries(), "seed {seed}");
            let mut pairs = before.iter().zip(&solution.coloring);
            recolored += u32::from(pairs.any(|(old, new)| old != new && *old.max(new) < 4));
            repaired += 1;
        }
    }
    assert!(repaired > 800 && recolored > 200, "{repaired} {recolored}");
}

#[test]
fn the_worker_and_the_state_get_the_colors_of_a_repair() {
    let mut session = large_map(1);
    session.run_all([Command::GoTo(Square::new(50, 50)), Command::Activate]);
    assert!(!session.settle());
    let colors = session.kept_colors().to_vec();
    assert_eq!(colors.len(), session.grid_map().ids());
    assert!(session.state().json().contains("colors"));
    assert!(!session.quick_state().json().contains("colors"));

    session.run_all([tool("bucket"), Command::GoTo(Square::new(99, 99)), Command::Activate]);
    assert!(!session.status().answer.settled);
    assert_eq!(session.kept_colors(), colors);
}

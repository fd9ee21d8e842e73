//! The Knife, by pointer and by keyboard.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fastrand::Rng;

use super::drawing::{all_cells, as_one_step, reach, square};
use super::*;
use crate::scene::Point;

fn with_knife(rows: &str) -> Session {
    let mut session = session(MAP, &rows.replace(' ', "\n"));
    session.run_all([tool("knife")]);
    session
}

fn rows(session: &Session) -> String {
    session.text().trim().replace('\n', " ")
}

/// `places` are in cells from the top left corner. Tells whether anything was cut.
fn cut(session: &mut Session, places: &[(f64, f64)]) -> bool {
    session.follow_board();
    let points = Vec::from_iter(
        places.iter().map(|&(x, y)| session.camera.view().to_screen(Point { x, y })),
    );
    session.run_all([Command::Press(points[0])]);
    session.run_all(points.into_iter().map(Command::Drag));
    session.run(Command::Release).is_ok()
}

#[test]
fn a_wobbly_hand_cuts_straight_from_edge_cell_to_edge_cell() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut session = with_knife(".AAABB. .AAABB. .AAABB.");
        let places = (3..=11).map(|half| (f64::from(half) / 2.0, 0.55 + rng.f64() * 0.9));
        assert!(cut(&mut session, &Vec::from_iter(places)));
        assert_eq!(rows(&session), ".CCCDD. .AAABB. .AAABB.", "{seed}");
    }
}

#[test]
fn a_cut_may_slant_or_go_round() {
    let mut session = with_knife("AAAA AAAA AAAA AAAA");
    assert!(cut(&mut session, &[(0.2, 0.2), (3.8, 3.8)]));
    let corners = [(4, 1), (1, 4)].map(|cell| session.grid_map().label_at(square(cell)));
    assert_ne!(corners[0], corners[1]);

    let mut session = with_knife("AAAA AAAA AAAA AAAA");
    assert!(cut(&mut session, &[(1.0, 1.0), (3.0, 1.0), (3.0, 3.0), (1.0, 3.0), (1.0, 1.0)]));
    assert_eq!(rows(&session), "AAAA ABBA ABBA AAAA");
}

#[test]
fn a_cut_that_stops_short_says_so_and_is_no_step() {
    let mut session = with_knife("AAAA AAAA");
    session.run_all([Command::Walk(1, 0, true)]);
    assert!(session.refusal(Command::EndDrag).contains("right across a country"));
    let status = session.status();
    assert!(!status.history.can_undo && !status.mid_stroke);
}

#[test]
fn the_keyboard_cuts_below_the_cursor_and_shows_the_line_meanwhile() {
    let by_enter = [Command::Activate, Command::Walk(3, 0, false), Command::Activate];
    let by_shift = [Command::Walk(1, 0, true), Command::Walk(2, 0, true), Command::EndDrag];
    for [first, second, last] in [by_enter, by_shift] {
        let mut session = with_knife("AAAA AAAA AAAA");
        let bare = session.svg();
        session.run_all([first, second]);
        assert_eq!(rows(&session), "AAAA AAAA AAAA");
        assert_ne!(session.svg(), bare);
        session.run_all([last]);
        assert_eq!(rows(&session), "BBBB AAAA AAAA");
    }
}

#[test]
fn straight_cuts_part_what_the_oracle_says() {
    let mut cuts = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let mut row = || {
            String::from_iter((0..12).map(|_| rng.choice(['A', 'A', 'A', 'A', 'C', '.']).unwrap()))
        };
        let mut session = with_knife(&Vec::from_iter((0..12).map(|_| row())).join(" "));
        for _ in 0..3 {
            // The cut runs after the row or column `line`, beside the cells `first..=last`.
            let (line, first, is_upright) = (rng.i32(1..12), rng.i32(1..11), rng.bool());
            let last = rng.i32(first + 1..=12);
            let turned = |(x, y)| if is_upright { (y, x) } else { (x, y) };
            let mut ends = [first, last].map(|along| (f64::from(along) - 0.5, f64::from(line)));
            ends = ends.map(|(x, y)| if is_upright { (y, x) } else { (x, y) });
            rng.shuffle(&mut ends);
            let (before, mut did_cut) = (session.grid_map().clone(), false);
            as_one_step(&mut session, |session| did_cut = cut(session, &ends));

            let old = |cell| before.label_at(square(cell));
            let new = |cell| session.grid_map().label_at(square(cell));
            let is_cut = |from, to| {
                let ((x, a), (_, b)) = (turned(from), turned(to));
                a + b == 2 * line + 1 && (first..=last).contains(&x)
            };
            let part_of = |cell| reach(cell, |from, to| old(to) == old(cell) && !is_cut(from, to));
            let land = all_cells(&before).filter(|&cell| old(cell).is_some());
            let parts = BTreeSet::from_iter(land.map(part_of));
            let mut names = BTreeSet::from_iter(all_cells(&before).map(old));
            for part in &parts {
                let cell = *part.first().unwrap();
                let piece = reach(cell, |_, to| old(to) == old(cell));
                let rank =
                    |it: &&BTreeSet<_>| (Reverse(it.len()), it.iter().copied().map(square).min());
                let largest = parts.iter().filter(|it| it.is_subset(&piece)).min_by_key(rank);
                assert!(part.iter().all(|&other| new(other) == new(cell)), "{seed}");
                if largest == Some(part) {
                    assert_eq!(new(cell), old(cell), "{seed}");
                } else {
                    assert!(new(cell).is_some() && names.insert(new(cell)), "{seed}");
                }
            }
            assert!(all_cells(&before).all(|cell| old(cell).is_some() == new(cell).is_some()));
            assert_eq!(did_cut, *session.grid_map() != before);
            cuts += u32::from(did_cut);
        }
    }
    assert!(cuts > 300, "{cuts}");
}

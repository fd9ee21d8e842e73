//! The Draw tool, against an oracle that works on sets of cells.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::session::document::replay;

pub type Cell = (i32, i32);

pub fn square((x, y): Cell) -> Square {
    Square::new(x as u32, y as u32)
}

pub fn beside((x, y): Cell) -> [Cell; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

pub fn all_cells(map: &GridMap) -> impl Iterator<Item = Cell> + use<> {
    let Size { width, height } = map.size();
    (1..=height as i32).flat_map(move |y| (1..=width as i32).map(move |x| (x, y)))
}

/// All that can be reached from `start` by the steps that are `allowed`.
pub fn reach(start: Cell, allowed: impl Fn(Cell, Cell) -> bool) -> BTreeSet<Cell> {
    let (mut found, mut pending) = (BTreeSet::from([start]), vec![start]);
    while let Some(from) = pending.pop() {
        pending
            .extend(beside(from).into_iter().filter(|&to| allowed(from, to) && found.insert(to)));
    }
    found
}

/// Checks that `act` is one step of undo, or none if it changes nothing, and that the backup has it.
pub fn as_one_step(session: &mut Session, act: impl FnOnce(&mut Session)) {
    let (before, snapshot) = (session.text(), session.snapshot());
    let known = session.take_snapshot().map_or(session.edits().len(), |_| 0);
    act(session);
    let after = session.text();
    if session.take_snapshot().is_none() {
        let replayed = replay(MAP.about().boards, &snapshot, &session.edits()[known..]);
        assert_eq!(replayed.unwrap().to_string(), after);
    }
    if after != before {
        session.run_all([Command::Undo]);
        assert_eq!(session.text(), before);
        session.run_all([Command::Redo]);
        assert_eq!(session.text(), after);
    }
}

fn draw(session: &mut Session, cells: &[Cell]) {
    session.follow_board();
    let points =
        Vec::from_iter(cells.iter().map(|&cell| session.camera.view().center_of(square(cell))));
    session.run_all([Command::Press(points[0])]);
    session.run_all(points.into_iter().map(Command::Drag).chain([Command::Release]));
}

fn drawn(rows: &str, cells: &[Cell]) -> String {
    let mut session = session(MAP, &rows.replace(' ', "\n"));
    draw(&mut session, cells);
    session.text().trim().replace('\n', " ")
}

#[test]
fn a_ring_of_five_round_a_sixth_takes_six_strokes() {
    let mut session = session(MAP, &".....\n".repeat(5));
    for stroke in
        [[(1, 1), (3, 1)], [(4, 1), (5, 1)], [(5, 2), (5, 5)], [(4, 5), (1, 5)], [(1, 4), (1, 2)]]
    {
        draw(&mut session, &stroke);
    }
    draw(&mut session, &[(2, 2), (4, 2), (4, 4), (2, 4), (2, 2)]);
    assert_eq!(session.text(), "AAABB\nEFFFC\nEFFFC\nEFFFC\nDDDDC\n");
    assert_eq!(session.status().answer.headline.unwrap().number, 4);
}

#[test]
fn only_the_stroke_and_its_own_country_are_walls() {
    assert_eq!(drawn("A.. A.. A..", &[(1, 1), (3, 1), (3, 3), (1, 3)]), "AAA AAA AAA");
    assert_eq!(drawn("A.. A.. A..", &[(2, 1), (3, 1), (3, 3), (2, 3)]), "ABB A.B ABB");
    assert_eq!(drawn("... ... ...", &[(2, 1), (2, 3)]), ".A. .A. .A.");
}

#[test]
fn old_lakes_and_other_countries_stay() {
    assert_eq!(drawn("AAAAA A...A AAAAA", &[(3, 1), (3, 3)]), "AAAAA A.A.A AAAAA");
    let around = [(1, 1), (6, 1), (6, 5), (1, 5), (1, 1)];
    assert_eq!(
        drawn("...... .AAA.. .A.A.. .AAA.. ......", &around),
        "BBBBBB BAAABB BA.ABB BAAABB BBBBBB"
    );
}

#[test]
fn a_loop_may_miss_its_start_by_a_tenth_of_its_size() {
    for (gap, is_filled) in [(4, true), (5, false)] {
        let mut session = session(MAP, &format!("{}\n", ".".repeat(50)).repeat(50));
        draw(&mut session, &[(20, 5), (44, 5), (44, 44), (5, 44), (5, 5), (19 - gap, 5)]);
        let label = |cell| session.grid_map().label_at(square(cell));
        assert_eq!([(25, 25), (18, 5)].map(|cell| label(cell).is_some()), [is_filled; 2]);
        assert_eq!(label((18, 4)), None);
    }
}

#[test]
fn choosing_a_country_takes_the_brush() {
    for choice in [label("q"), NEW_COUNTRY] {
        let mut session = session(MAP, "A..\n");
        session.run_all([choice]);
        (1..=3).for_each(|x| session.click(Square::new(x, 1)));
        assert!(["QQQ\n", "BBB\n"].contains(&session.text().as_str()));
    }
}

#[test]
fn strokes_fill_what_the_oracle_says() {
    // No loop on so small a board may have a gap.
    const SIDE: i32 = 9;
    let is_near = |(x, y): Cell| (0..=SIDE + 1).contains(&x) && (0..=SIDE + 1).contains(&y);
    let outside = |fence: &dyn Fn(Cell) -> bool| reach((0, 0), |_, to| is_near(to) && !fence(to));
    let mut fills = 0;
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let mut session = session(MAP, &".........\n".repeat(9));
        for _ in 0..4 {
            let mut stroke = vec![(rng.i32(1..=SIDE), rng.i32(1..=SIDE))];
            for _ in 0..rng.usize(..9) {
                let way = rng.usize(..4);
                for _ in 0..rng.usize(2..5) {
                    let (x, y) = beside(stroke[stroke.len() - 1])[way];
                    stroke.push((x.clamp(1, SIDE), y.clamp(1, SIDE)));
                }
            }
            let before = session.grid_map().clone();
            as_one_step(&mut session, |session| draw(session, &stroke));

            let old = |cell| before.label_at(square(cell));
            let is_unused =
                |letter: &&str| all_cells(&before).all(|cell| old(cell) != Some(letter));
            let name = old(stroke[0]).or(["A", "B", "C", "D"].into_iter().find(is_unused));
            let is_taken = |cell| old(stroke[0]).is_some() || old(cell).is_none();
            let painted =
                |cell| if stroke.contains(&cell) && is_taken(cell) { name } else { old(cell) };
            let outside_stroke = outside(&|cell| stroke.contains(&cell));
            let outside_before = outside(&|cell| old(cell) == name);
            let outside_after = outside(&|cell| painted(cell) == name);
            for cell in all_cells(&before) {
                let is_enclosed = !outside_stroke.contains(&cell)
                    || outside_before.contains(&cell) && !outside_after.contains(&cell);
                let is_filled = painted(cell).is_none() && is_enclosed && {
                    let sea = reach(cell, |_, to| painted(to).is_none());
                    sea.into_iter().flat_map(beside).any(|shore| stroke.contains(&shore))
                };
                fills += u32::from(is_filled);
                let expected = if is_filled { name } else { painted(cell) };
                assert_eq!(session.grid_map().label_at(square(cell)), expected, "{seed} {cell:?}");
            }
        }
    }
    assert!(fills > 200, "{fills}");
}

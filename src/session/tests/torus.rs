//! Editing and storing a map that wraps.

use super::*;
use crate::session::document::replay;

#[test]
fn wrapping_joins_the_edges_and_can_be_undone() {
    let mut session = session(MAP, "ABC\n");
    let colors = |session: &mut Session| session.status().answer.headline.unwrap().number;
    session.run_all([Command::Wrap(true)]);
    assert_eq!((session.text().as_str(), colors(&mut session)), ("# wrap\nABC\n", 3));
    session.run_all([Command::Undo]);
    assert_eq!((session.text().as_str(), colors(&mut session)), ("ABC\n", 2));
}

/// A torus of these rows, with a tool in hand.
fn torus(rows: &str, name: &str) -> Session {
    let mut session = session(MAP, &format!("# wrap\n{}", rows.replace(' ', "\n")));
    session.run_all([tool(name)]);
    session
}

fn rows(session: &Session) -> String {
    session.text().trim_start_matches("# wrap").trim().replace('\n', " ")
}

/// Drags through `positions`, which are in cells from the top left corner.
fn stroke(session: &mut Session, positions: &[(f64, f64)]) {
    let at = |&(x, y): &(f64, f64)| session.camera.view().to_screen(crate::scene::Point { x, y });
    let points = Vec::from_iter(positions.iter().map(at));
    session.run_all([Command::Press(points[0])]);
    session.run_all(points.into_iter().map(Command::Drag).chain([Command::Release]));
}

#[test]
fn a_stroke_goes_on_across_an_edge() {
    let mut session = torus("...... ......", "draw");
    stroke(&mut session, &[(4.5, 0.5), (6.4, 0.5)]);
    assert_eq!(rows(&session), "A...AA ......");
}

#[test]
fn a_loop_across_a_corner_is_filled() {
    let mut session = torus(&"..... ".repeat(5), "draw");
    stroke(&mut session, &[(3.5, 3.5), (5.5, 3.5), (5.5, 5.5), (3.5, 5.5), (3.5, 3.5)]);
    assert_eq!(rows(&session), "A..AA ..... ..... A..AA A..AA");
}

#[test]
fn a_rectangle_lies_on_the_side_that_the_pointer_took() {
    for (to, expected) in
        [((6.5, -0.5), "A...AA ...... A...AA"), ((0.5, 1.5), "AAAAA. AAAAA. ......")]
    {
        let mut session = torus("...... ...... ......", "rectangle");
        session.run_all([label("A")]);
        stroke(&mut session, &[(4.5, 0.5), to]);
        assert_eq!(rows(&session), expected);
    }
}

#[test]
fn the_knife_cuts_along_and_across_an_edge() {
    let map = "...... A....A A....A ......";
    let mut session = torus(map, "knife");
    stroke(&mut session, &[(6.0, 0.5), (6.0, 3.5)]);
    assert_eq!(rows(&session), "...... A....B A....B ......");

    let mut session = torus(map, "knife");
    stroke(&mut session, &[(4.6, 2.0), (6.9, 2.0)]);
    assert_eq!(rows(&session), "...... A....A B....B ......");

    // By keyboard, the cut must not run back through the row's middle.
    let mut session = torus("...... A.CC.A A.CC.A ......", "knife");
    let step = Command::Walk(1, 0, false);
    session.run_all([Command::GoTo(Square::new(6, 2)), Command::Activate, step, Command::Activate]);
    assert_eq!(rows(&session), "...... A.CC.A B.CC.B ......");
}

#[test]
fn the_given_color_of_an_erased_country_counts_for_nothing() {
    let mut session = torus("ABCDE FFFFF GHIJK", "erase");
    let (task, palette) = (session.status().answer.task, |it: &mut Session| {
        it.run_all([Command::Mode(Mode::Try)]);
        it.status().palette.1
    });
    session.run_all([Command::Giving(true)]);
    session.click(Square::new(1, 1));
    session.run_all([Command::Giving(false), tool("erase")]);
    session.click(Square::new(1, 1));
    assert_eq!((session.status().answer.task, palette(&mut session)), (task, 7));
}

#[test]
fn a_checked_answer_keeps_its_seven_numbers() {
    let mut session = session(MAP, "# wrap\nABCDE\n");
    session.run_all([Command::Mode(Mode::Try)]);
    session.review(&mut &b"63210"[..]).unwrap();
    assert_eq!(session.map_figure().colors, [6, 3, 2, 1, 0]);
}

#[test]
fn whatever_remakes_the_board_keeps_it_wrapped() {
    let mut session = session(MAP, "# wrap\nAB\nCD\n");
    for command in [
        Command::Resize("9".into()),
        Command::Random(1, None),
        Command::Random(1, Some(5)),
        Command::Clear,
    ] {
        session.run_all([command]);
        assert_eq!(session.status().board.wraps, Some(true));
    }
}

#[test]
fn a_stored_torus_keeps_its_layout() {
    let words = [5, 3, 1, 2, 0x4241, 8, 1, 2, 12, 1, u32::MAX, 0];
    assert_eq!(replay(MAP.about().boards, &words, &[]).unwrap().to_string(), "# wrap\nB.A\n");
}

#[test]
fn the_line_is_read_as_people_type_and_save_it() {
    for line in ["#wrap", "# Wrap", "#WRAP,,", "\"# wrap\""] {
        assert_eq!(session(MAP, &format!("{line}\nA,B,C\n")).text(), "# wrap\nABC\n", "{line}");
    }
}

#[test]
fn rooks_refuse_to_wrap() {
    assert_eq!(
        session(RAGING, "R.\n").refusal(Command::Wrap(true)),
        "Only a map on a grid can wrap."
    );
}

#[test]
fn random_makes_as_many_as_are_asked_for() {
    let (mut rooks, mut map) =
        (session(RAGING, &"....\n".repeat(4)), session(MAP, &"....\n".repeat(4)));
    rooks.run_all([Command::Random(3, Some(13))]);
    map.run_all([Command::Random(3, Some(13))]);
    assert_eq!((rooks.rooks().count(), map.grid_map().countries().len()), (13, 13));
    assert!(rooks.refusal(Command::Random(3, Some(17))).ends_with("from 1 to 16."));
}

#[test]
fn a_comment_that_is_almost_the_line_gets_a_notice() {
    let remarks = |text: &str| {
        english(&Vec::from_iter(session(MAP, text).status().remarks.into_iter().map(|it| it.0)))
    };
    for line in ["# torus", "# Wrap the edges", "# wrap: yes", "# warp", "# wraparound"] {
        assert!(remarks(&format!("{line}\nABC\n")).starts_with("Line 1 is only a comment"));
    }
    assert_eq!(remarks("# Torus of three\n# wrap\nABC\n") + &remarks("# no torus\nABC\n"), "");
}

#[test]
fn every_algorithm_has_seven_colors() {
    for algorithm in ["greedy", "backtracking", "kempe"] {
        let state = format!(r#"{{"mode":"steps","algorithm":"{algorithm}","step":999}}"#);
        let map = include_str!("../../../examples/seven-neighbors.txt");
        let status = super::sharing::opened(MAP, map, &state).status();
        assert_eq!(english(&status.text), "Done, with 7 colors.");
        assert_eq!(status.steps.playback.unwrap().last, if algorithm == "kempe" { 15 } else { 8 });
    }
}

#[test]
fn a_stroke_does_the_same_wherever_the_edges_lie() {
    const SIDE: usize = 9;
    for seed in 0..300 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let name = ["draw", "knife", "rectangle", "erase"][seed as usize % 4];
        let land =
            |_| if name == "knife" || rng.u8(..8) == 0 { b"AAB"[rng.usize(..3)] } else { b'.' };
        let cells = Vec::from_iter((0..SIDE * SIDE).map(land));
        // The walk goes round a small rectangle, and may stop short.
        let legs = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|step| vec![step; 3]).concat();
        let walk = &legs[..rng.usize(1..=legs.len())];

        // For each cell, the first cell of its country, once the map is moved back.
        let outcome = |[right, down]: [usize; 2]| {
            let moved = |at: usize| (at / SIDE + down) % SIDE * SIDE + (at + right) % SIDE;
            let mut text = vec![0; cells.len()];
            (0..cells.len()).for_each(|at| text[moved(at)] = cells[at]);
            let text = Vec::from_iter(text.chunks(SIDE).map(String::from_utf8_lossy));
            let mut session = torus(&text.join(" "), "brush");
            let start = Square::new(right as u32 + 1, down as u32 + 1);
            session.run_all([label("Z"), tool(name), Command::GoTo(start)]);
            session.run_all(walk.iter().map(|&(x, y)| Command::Walk(x, y, true)));
            _ = session.run(Command::EndDrag);
            let (map, owners) = (session.grid_map(), session.grid_map().cells());
            // The Knife leaves a country's name to the first of two equal parts, so pieces are compared.
            let pieces = map.with_pieces_apart();
            let owners = if name == "knife" { pieces.cells() } else { owners };
            let first = |at| (0..cells.len()).find(|&it| owners[moved(it)] == owners[moved(at)]);
            Vec::from_iter((0..cells.len()).map(first))
        };
        assert_eq!(outcome([rng.usize(..SIDE), rng.usize(..SIDE)]), outcome([3, 3]), "{seed}");
    }
}

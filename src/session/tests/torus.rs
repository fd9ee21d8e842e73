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

#[test]
fn a_stroke_goes_on_across_an_edge() {
    let mut session = session(MAP, &format!("# wrap\n{}", "......\n".repeat(6)));
    session.run_all([tool("draw")]);
    let at = |x| session.camera.view().to_screen(crate::scene::Point { x, y: 0.5 });
    let stroke = [Command::Press(at(4.5)), Command::Drag(at(6.4)), Command::Release];
    session.run_all(stroke);
    assert!(session.text().starts_with("# wrap\nA...AA\n......\n"), "{}", session.text());
}

#[test]
fn whatever_remakes_the_board_keeps_it_wrapped() {
    let mut session = session(MAP, "# wrap\nAB\nCD\n");
    for command in
        [Command::Resize("9".into()), Command::Random(1), Command::RandomOf(1, 5), Command::Clear]
    {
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
    rooks.run_all([Command::RandomOf(3, 13)]);
    map.run_all([Command::RandomOf(3, 13)]);
    assert_eq!((rooks.rooks().count(), map.grid_map().countries().len()), (13, 13));
    assert!(rooks.refusal(Command::RandomOf(3, 17)).ends_with("from 1 to 16."));
}

#[test]
fn a_comment_that_is_almost_the_line_gets_a_notice() {
    let remarks = |text: &str| {
        english(&Vec::from_iter(session(MAP, text).status().remarks.into_iter().map(|it| it.0)))
    };
    for line in ["# torus", "# Wrap the edges", "# wrap: yes"] {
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

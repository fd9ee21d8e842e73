//! No command takes away more than it shows, unless it says so and keeps what it took.

use super::*;
use crate::puzzles::Level;

/// The squares West, Middle and East in a row, and a second layer.
const ROW: &str = r#"{"type":"Topology","objects":{"parts":{"type":"GeometryCollection","geometries":[
{"type":"Polygon","properties":{"name":"West"},"arcs":[[0]]},
{"type":"Polygon","properties":{"name":"Middle"},"arcs":[[1]]},
{"type":"Polygon","properties":{"name":"East"},"arcs":[[2]]}]},"one":{"type":"Polygon","arcs":[[0]]}},
"arcs":[[[0,0],[1,0],[1,1],[0,1],[0,0]],[[1,0],[2,0],[2,1],[1,1],[1,0]],[[2,0],[3,0],[3,1],[2,1],[2,0]]]}"#;

fn act(action: &str, text: &str) -> Command {
    Command::Act(action.to_owned(), text.to_owned())
}

fn resize(size: &str) -> Command {
    Command::Resize(size.to_owned())
}

impl Session {
    fn said(&mut self) -> String {
        english(&self.status().remarks.into_iter().map(|it| it.0).collect::<Vec<_>>())
    }

    /// Gives the squares the colors 1, 2, 3 and 4 in Try it, and goes back to Edit.
    fn try_squares(&mut self, squares: &[[u32; 2]]) {
        self.run_all([Command::Mode(Mode::Try)]);
        for (color, &[x, y]) in (1..).zip(squares) {
            self.run_all([Command::Color(color)]);
            self.click(Square::new(x, y));
        }
        self.run_all([Command::Mode(Mode::Edit)]);
    }

    fn click_country(&mut self, name: &str) {
        let (_, place) =
            self.board().names().unwrap().named().into_iter().find(|it| it.0 == name).unwrap();
        self.click_on(place);
    }

    /// Each by its country or its square, with its color.
    fn marked(&mut self) -> String {
        let words =
            |Target(name, x, y, color)| format!("{}={color}", name.unwrap_or(format!("{x},{y}")));
        self.attempt().marks.into_iter().map(words).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn undo_waits_on_an_earlier_board_however_often_it_comes() {
    for &puzzle in PUZZLES {
        for other in
            [Some(Command::Clear), Some(Command::Random(1, None)), Some(resize("1x2")), None]
        {
            let mut session = session(puzzle, "...\n...\n");
            session.click(Square::new(3, 1));
            let drawn = session.text();
            match other {
                Some(command) => session.run_all([command]),
                None => session.open_text("..\n..\n"),
            }
            session.click(Square::new(1, 2));
            for _ in 0..2 {
                session.run_all(vec![Command::Undo; 20]);
                assert_eq!(session.text(), drawn);
                let status = session.status();
                assert!(
                    status.history.undo_waits
                        && !status.history.can_undo
                        && status.history.can_redo
                );
                session.run_all([Command::Redo]);
                assert!(!session.status().history.undo_waits);
            }
            session.run_all([Command::Undo, Command::UndoFurther]);
            assert_eq!(session.text(), "...\n...\n");
        }
    }
}

#[test]
fn undo_passes_boards_that_it_would_not_change_and_spares_marks() {
    let mut session = session(MAP, "AB\n");
    session.try_squares(&[[1, 1]]);
    session.open_text("ABC\n");
    session.open_text("ABCD\n");
    session.run_all(vec![Command::Undo; 5]);
    assert_eq!((session.text(), session.marked()), ("AB\n".into(), "A=0".into()));
}

#[test]
fn a_resize_that_cuts_says_so_and_starts_another_board() {
    fn test(puzzle: &'static dyn Puzzle, text: &str, harmless: &str, cutting: &str, says: &str) {
        let mut session = session(puzzle, text);
        let whole = session.status().board.id;
        session.run_all([resize(harmless)]);
        let status = session.status();
        assert_eq!(
            (status.board.id, status.board.cut_from, session.said()),
            (whole, None, "".into())
        );
        session.run_all([resize(cutting)]);
        let status = session.status();
        assert!(status.board.id != whole && status.board.cut_from == Some(whole));
        assert!(session.said().starts_with(says), "{}", session.said());
        session.run_all([Command::Undo]);
        assert_eq!((session.status().board.id, session.said()), (whole, "".into()));
    }
    test(FRIENDLY, "R.R.\n.R..\n", "3x2", "2x1", "The new size cut off 2 rooks.");
    test(RAGING, "R.R.\n.R..\n", "9x9", "3x1", "The new size cut off one rook.");
    test(MAP, "ABB.\nC...\n", "3x2", "2x1", "The new size cut off land of B and C.");
}

#[test]
fn another_layer_leaves_a_changed_one_whole() {
    let mut session = session(MAP, ROW);
    let whole = session.status().board.id;
    session.run_all([act("layer", "one"), act("layer", "parts")]);
    assert_eq!(session.status().board.id, whole);
    session.click_country("West");
    session.run_all([act("rename", "Home"), act("layer", "one")]);
    assert_eq!(session.status().board.cut_from, Some(whole));
    assert!(session.said().starts_with("Your changes belong to the layer “parts”"));
}

#[test]
fn joining_keeps_a_locked_color_and_refuses_two() {
    let mut session = session(MAP, ROW);
    session.run_all([Command::Giving(true), Command::Color(2)]);
    session.click_country("Middle");
    session.run_all([Command::Color(3)]);
    session.click_country("East");
    session.run_all([Command::Giving(false)]);
    let mut join = |names: [&str; 2]| {
        names.iter().for_each(|name| session.click_country(name));
        session.run(act("join", "")).map_err(|it| it.message().to_string())
    };
    join(["West", "Middle"]).unwrap();
    let refusal = join(["East", "West + Middle"]).unwrap_err();
    assert!(refusal.starts_with("East and West + Middle are locked to different colors"));
    assert_eq!(
        countries::given_colors(crate::boards::map::as_map(session.board())),
        [1, crate::scene::PLAIN, 2]
    );
}

#[test]
fn marks_on_rooks_outlast_the_edits_that_leave_them_a_place() {
    let mut friendly = session(FRIENDLY, "R.R\n...\n");
    friendly.try_squares(&[[1, 1], [3, 1]]);
    friendly.click(Square::new(2, 1));
    friendly.run_all([resize("4")]);
    assert_eq!((friendly.marked(), friendly.said()), ("1,1=1 3,1=2".into(), "".into()));
    friendly.click(Square::new(1, 1));
    assert_eq!(friendly.marked(), "3,1=2");
    assert_eq!(friendly.said(), "This took away one of your marks in Try it. Undo brings it back.");
    friendly.run_all([Command::Undo]);
    assert_eq!((friendly.marked(), friendly.said()), ("1,1=1 3,1=2".into(), "".into()));

    let mut raging = session(RAGING, "...\n...\n...\n");
    raging.try_squares(&[[1, 1], [2, 2], [3, 3]]);
    raging.click(Square::new(1, 1));
    raging.run_all([resize("2")]);
    assert_eq!(raging.marked(), "2,2=1");
    assert!(raging.said().starts_with("This took away one of your marks"));
}

#[test]
fn a_mark_stays_with_its_country_on_a_grid() {
    let mut session = session(MAP, "AABC.A\n");
    session.try_squares(&[[1, 1], [3, 1]]);
    session.run_all([Command::Mode(Mode::Try), Command::Pencil(true)]);
    session.click(Square::new(4, 1));
    session.run_all([Command::Mode(Mode::Edit), label("B"), tool("brush")]);
    session.click(Square::new(1, 1));
    assert_eq!(session.marked(), "A=0 B=1");
    session.run_all([Command::TakeOffer(0)]);
    assert_eq!(session.text().split_whitespace().count(), 6);
    assert_eq!((session.marked(), session.document.work().pencil.len()), ("A=0 B=1".into(), 1));

    let (board_id, opening) =
        (session.status().board.id, Opening { is_edit: true, ..Opening::default() });
    session.open(Source::Text(&mut &b"CB\nAA\n"[..], Options::default()), opening).unwrap();
    assert_eq!((session.marked(), session.status().board.id), ("A=0 B=1".into(), board_id));
    assert_eq!(
        session.grid_map().label(session.document.work().pencil[0].place.country().unwrap()),
        "C"
    );

    session.run_all([Command::Giving(true)]);
    session.click(Square::new(2, 1));
    assert_eq!(session.marked(), "A=0");
}

#[test]
fn new_clues_start_without_marks() {
    let mut session = session(MAP, ".\n");
    session.run_all([Command::NewPuzzle(Level::Easy, 10, 1), Command::Hint]);
    while session.document.work().marks.is_empty() {
        session.run_all([Command::Hint]);
    }
    session.run_all([Command::MakePuzzle(Level::Easy, 2)]);
    assert_eq!(session.marked(), "");
    assert!(session.said().starts_with("This took away one of your marks"));
}

#[test]
fn a_mark_stays_with_its_country_when_outlines_move_or_are_renamed() {
    let mut session = session(MAP, ROW);
    session.run_all([Command::Mode(Mode::Try)]);
    for (color, name) in [(1, "West"), (2, "Middle"), (3, "East")] {
        session.run_all([Command::Color(color)]);
        session.click_country(name);
    }
    session.run_all([Command::Mode(Mode::Edit)]);
    session.click_country("West");
    session.run_all([act("leave-out", "")]);
    session.click_country("East");
    session.run_all([act("rename", "Orient")]);
    assert_eq!(session.marked(), "Middle=1 Orient=2");
}

#[test]
fn an_empty_answer_leaves_the_marks() {
    fn test(puzzle: &'static dyn Puzzle, text: &str, square: [u32; 2]) {
        let mut session = session(puzzle, text);
        session.try_squares(&[square]);
        let before = session.marked();
        for answer in ["", " \n", "# nothing\n", "..\n..\n"] {
            _ = session.review(&mut answer.as_bytes());
            assert!(!before.is_empty() && session.marked() == before, "{text} {answer:?}");
        }
        let refusal = session.review(&mut &b""[..]).unwrap_err().message().to_string();
        assert!(refusal.starts_with("This answer is empty"), "{refusal}");
    }
    test(FRIENDLY, "R.\n..\n", [1, 1]);
    test(RAGING, "R.\n..\n", [2, 2]);
    test(MAP, "AB\nAB\n", [1, 1]);

    let mut full = session(RAGING, "R.\n.R\n");
    full.review(&mut &b""[..]).unwrap();
    assert_eq!(full.status().attempt.review.unwrap().grade(), Grade::Best);
}

#[test]
fn an_answer_that_leaves_marks_out_says_so() {
    let mut session = session(MAP, "ABC\n");
    session.try_squares(&[[1, 1], [2, 1], [3, 1]]);
    session.review(&mut &b"A,red\n"[..]).unwrap();
    assert!(session.said().starts_with("This took away 2 of your marks"));
}

#[test]
fn another_board_can_be_drawn_on_after_giving_colors() {
    let goal = challenge(MAP, "colors=2", "");
    for command in [Some(Command::Clear), Some(Command::Random(1, None)), Some(goal), None] {
        let mut session = session(MAP, "AB\n");
        session.run_all([Command::Giving(true)]);
        match command {
            Some(command) => session.run_all([command]),
            None => session.open_text("..\n"),
        }
        let status = session.status();
        assert!(!status.edit.giving.unwrap().on && status.edit.toolbox.is_some());
    }
}

#[test]
fn no_answer_has_a_place_among_none() {
    let mut session = session(MAP, "AB\n");
    session.run_all([Command::Counts(true)]);
    assert_eq!(session.status().answer.count.unwrap().rank, Some(0));
    session.run_all([Command::Giving(true)]);
    session.click(Square::new(1, 1));
    session.click(Square::new(2, 1));
    let count = session.status().answer.count.unwrap();
    assert_eq!((count.count.unwrap().range(), count.rank), (0..=0, None));
}

#[test]
fn a_held_undo_stops_where_the_marks_end_and_where_the_board_began() {
    let mut session = session(FRIENDLY, "R..\n...\n");
    session.run_all([Command::Clear]);
    session.click(Square::new(3, 1));
    session.click(Square::new(1, 2));
    session.try_squares(&[[3, 1], [1, 2]]);
    for expected in ["..R\nR..\n", "...\n...\n", "R..\n...\n"] {
        session.run_all([vec![Command::Undo], vec![Command::UndoHeld; 20]].concat());
        assert_eq!((session.text(), session.marked()), (expected.into(), "".into()));
    }
}

#[test]
fn new_clues_leave_an_authors_given_colors_on_their_own_board() {
    let mut session = session(MAP, "# given: A = 3\n# given: C = 3\nABCD\nEEEE\n");
    let authors = session.status().board.id;
    session.run_all([Command::MakePuzzle(Level::Easy, 1)]);
    let made = session.status();
    assert!(made.board.id != authors && made.board.cut_from == Some(authors));
    assert!(session.said().contains("given colors of its own"), "{}", session.said());
    session.run_all([Command::MakePuzzle(Level::Easy, 2)]);
    assert_eq!(session.status().board.id, made.board.id);
}

//! What someone else finds in a board that was shared, and a host in one that was moved.

use fastrand::Rng;

use super::*;

pub fn opened(puzzle: &'static dyn Puzzle, text: &str, state: &str) -> Session {
    let mut session = Session::new(puzzle);
    let opening = Opening { state: Some(state.to_owned()), ..Opening::default() };
    session.open(Source::Text(&mut text.as_bytes(), Options::default()), opening).unwrap();
    session
}

fn rank(session: &mut Session) -> usize {
    session.status().answer.count.and_then(|count| count.rank).unwrap_or(0)
}

fn swatches(session: &mut Session) -> String {
    serde_json::to_string(&session.status().edit.toolbox.unwrap().countries).unwrap()
}

#[test]
fn the_answer_that_was_turned_to_is_shared() {
    for &puzzle in PUZZLES {
        let mut turned = 0;
        for seed in 0..200 {
            let mut rng = Rng::with_seed(seed);
            let mut author = session(puzzle, &random_text(puzzle, &mut rng));
            // Painting numbers the countries otherwise than reading does.
            for giving in [false, false, rng.bool()] {
                author.run_all([NEW_COUNTRY, Command::Giving(giving)]);
                author.click(author.random_square(&mut rng));
            }
            author.run_all([Command::Giving(false), Command::Counts(true)]);
            author.settle();
            author.run_all((0..rng.u32(1..6)).map(|_| Command::Turn(true)));
            let state = author.state().shared().state;
            let mut reader = opened(puzzle, &author.text(), &state);
            reader.settle();
            assert_eq!((rank(&mut reader), reader.state().json()), (rank(&mut author), state));
            if let Some(name) = puzzle.downloads(author.board()).first().map(|it| it.1) {
                assert_eq!(
                    reader.download(name, "").unwrap(),
                    author.download(name, "").unwrap(),
                    "{seed}"
                );
            }

            if let Some(before) = rank(&mut reader).checked_sub(1) {
                turned += 1;
                reader.run_all([Command::Turn(false)]);
                assert_eq!(rank(&mut reader), before, "{seed}");
            }
        }
        assert!(turned > 30 || puzzle.about().name == "friendly", "{turned}");
    }
}

/// Users keep these states.
#[test]
fn a_state_names_its_answer_and_the_swatches_follow() {
    let mut map = opened(MAP, "AB\nCC", r#"{"colors":"012","answer":2,"answerColors":"201"}"#);
    assert_eq!((rank(&mut map), swatches(&mut map).as_str()), (2, r#"[["A",2],["B",0],["C",1]]"#));
    map.run_all([Command::Turn(false), Command::Turn(false)]);
    assert_eq!((rank(&mut map), swatches(&mut map).as_str()), (0, r#"[["A",0],["B",1],["C",2]]"#));

    let mut rooks = opened(RAGING, "R..\n...\n", r#"{"answer":2}"#);
    assert_eq!(rooks.download("extra-rooks.txt", "").unwrap(), b"# size: 3x2\n1 2\n");
}

#[test]
fn an_answer_that_does_not_fit_the_board_gives_way_to_the_first() {
    let state =
        |rank: u32, colors: &str| format!(r#"{{"answer":{rank},"answerColors":"{colors}"}}"#);
    for colors in ["", "01", "011", "013", "0.1"] {
        assert_eq!(rank(&mut opened(MAP, "AB\nCC", &state(2, colors))), 0, "{colors}");
    }
    assert_eq!(rank(&mut opened(MAP, "# given: A = 0\nAB\nCC", &state(2, "201"))), 0);
    for late in [3, u32::MAX] {
        assert_eq!(rank(&mut opened(RAGING, "R..\n...\n", &state(late, ""))), 0);
    }
    let mut past_the_end = opened(MAP, "AB\nCC", &state(50, "201"));
    past_the_end.run_all([Command::Turn(false)]);
    assert_eq!(rank(&mut past_the_end), 0);
}

#[test]
fn a_large_map_turns_to_its_answer_after_the_worker_unless_it_was_edited() {
    let text = format!("{}{}\n", "A".repeat(200), "B".repeat(200)).repeat(400);
    let state = r#"{"colors":"01","answer":1,"answerColors":"10"}"#;
    let mut waiting = opened(MAP, &text, state);
    let state = &*state.replace('{', r#"{"counts":true,"#);
    assert_eq!(waiting.state().json(), state);
    assert!(waiting.settle());
    assert_eq!((rank(&mut waiting), waiting.state().json().as_str()), (1, state));

    let mut edited = opened(MAP, &text, state);
    edited.run_all([Command::Resize("400x399".to_owned())]);
    edited.settle();
    assert_eq!(rank(&mut edited), 0);
}

#[test]
fn a_puzzle_to_solve_keeps_its_prompt_and_nothing_of_its_answer() {
    let tried = r#"{"mode":"try","revealed":true,"colors":"012","answer":1,"answerColors":"021",
        "marks":[[2,1,1]],"pencil":[[1,2,2]],"prompt":"Finish it.","view":[{"x":1,"y":1},{"x":1,"y":1}]}"#;
    let mut author = opened(MAP, "# given: A = 0\nAB\nCC", tried);
    for mode in [Mode::Try, Mode::Edit, Mode::Why, Mode::Steps] {
        author.run_all([Command::Mode(mode)]);
        let shared = author.state().into_puzzle().shared();
        assert_eq!(shared.state, r#"{"mode":"try","prompt":"Finish it."}"#);
    }
}

#[test]
fn a_title_has_spaces_for_line_breaks() {
    let scene = session(FRIENDLY, "R").picture(&Picture::default(), 1.0);
    assert!(scene.to_svg("a\nb\tc\rd\u{b}e\0").contains("<title>a b c d e\u{fffd}</title>"));
}

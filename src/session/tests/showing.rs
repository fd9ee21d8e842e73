//! What Edit shows of its mechanism, and the palette that a user has chosen.

use super::*;

fn outcome_at(session: &mut Session, square: Square) -> Option<String> {
    session.svg();
    let center = session.board().bounds(Place::Square(square)).center();
    session.look(Move::Hover(Some(session.camera.view().to_screen(center))));
    session.view_status().outcome.map(|it| it.to_string())
}

#[test]
fn what_is_foreseen_under_the_pointer_is_what_the_click_does() {
    for &puzzle in PUZZLES {
        let mut foreseen = 0;
        for seed in 0..60 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut session = session(puzzle, &random_text(puzzle, &mut rng));
            let (square, before) = (session.random_square(&mut rng), session.text());
            let outcome = outcome_at(&mut session, square);
            assert_eq!(session.text(), before);
            session.click(square);
            assert_eq!(outcome.is_some(), session.text() != before, "{seed}");
            if let Some(outcome) = outcome {
                let number = session.status().answer.headline.unwrap().number;
                assert!(outcome.contains(&format!(" {number} ")), "{seed}: {outcome}");
                foreseen += 1;
            }
        }
        assert!(foreseen >= 3, "{foreseen}");
    }
}

#[test]
fn nothing_is_foreseen_while_the_answer_is_hidden() {
    let mut session = session(FRIENDLY, "R..\n...\n");
    assert!(outcome_at(&mut session, Square::new(2, 2)).is_some());
    session.run_all([Command::Mode(Mode::Try)]);
    assert_eq!(outcome_at(&mut session, Square::new(3, 2)), None);
}

/// Users keep this state.
#[test]
fn a_state_has_the_palette_and_the_wish_for_counts() {
    let state = r##"{"palette":"#112233,#ffeedd","counts":true,"colors":"01"}"##;
    let mut session = sharing::opened(MAP, "AB", state);
    assert_eq!(session.state().json(), state);
    assert!(session.status().answer.count.is_some());
    let printout = session.printout(true);
    assert!(printout.contains("#112233") && printout.contains("#ffeedd"));

    session.open_text("ABA");
    assert!(session.printout(true).contains("#112233"), "the next board keeps the palette");
    assert!(session.refusal(Command::Palette("red".to_owned())).contains("red"));
    session.run_all([Command::Palette(String::new())]);
    assert!(!session.printout(true).contains("#112233"));
}

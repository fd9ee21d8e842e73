//! What crosses to the worker and into storage.

use fastrand::Rng;

use super::*;
use crate::session::document::replay;

#[test]
fn a_board_and_its_state_come_back_whole() {
    for &puzzle in PUZZLES {
        for seed in 0..30 {
            let mut rng = Rng::with_seed(seed);
            let mut first = session(puzzle, &random_text(puzzle, &mut rng));
            for mode in [Mode::Edit, Mode::Edit, Mode::Try, Mode::Try, Mode::Why] {
                first.run_all([
                    NEW_COUNTRY,
                    Command::Mode(mode),
                    Command::Prompt("Why?".to_owned()),
                ]);
                first.click(first.random_square(&mut rng));
            }
            let (state, text) = (first.state().json(), first.text());
            let snapshot = first.take_snapshot().unwrap();
            for source in [
                Source::Backup(&snapshot, &[]),
                Source::Text(&mut text.as_bytes(), Options::default()),
            ] {
                let mut second = Session::new(puzzle);
                second
                    .open(source, Opening { state: Some(state.clone()), ..Opening::default() })
                    .unwrap();
                assert_eq!((second.state().json(), second.text()), (state.clone(), first.text()));
            }
        }
    }
}

#[test]
fn a_snapshot_and_the_edits_since_always_give_the_board() {
    for &puzzle in PUZZLES {
        let mut rng = Rng::with_seed(2);
        let mut session = session(puzzle, ".");
        session.run_all([
            Command::Resize("40".to_owned()),
            Command::Random(1, None),
            Command::ForgetHistory,
        ]);
        let (mut snapshot, mut replayed) = (Vec::new(), 0);
        for _ in 0..3000 {
            let command = super::editing::any_command(puzzle, &mut rng);
            if !matches!(command, Command::Resize(_) | Command::Clear | Command::Mode(_)) {
                _ = session.run(command);
            }
            snapshot = session.take_snapshot().unwrap_or(snapshot);
            let edits = session.edits();
            assert!(
                replay(puzzle.about().boards, &snapshot, edits).unwrap().equals(session.board())
            );
            replayed += usize::from(!edits.is_empty());
        }
        assert!(replayed > 500, "{replayed}");
    }
}

#[test]
fn stored_snapshots_and_edits_keep_their_layout() {
    let rooks =
        |edits| replay(RAGING.about().boards, &[1, 3, 1, 8, 2, 1], edits).unwrap().to_string();
    assert_eq!([rooks(&[]), rooks(&[12, 3, 1, 1, 4, 1])], [".R.\n", ".RR\n"]);
    let words = [2, 3, 1, 2, 0x4241, 8, 1, 2, 12, 1, u32::MAX, 0];
    let map = |edits| replay(MAP.about().boards, &words, edits).unwrap().to_string();
    assert_eq!([map(&[]), map(&[1, 0x43, 12, 1, 1, 2, 4, 2])], ["B.A\n", "CCA\n"]);
}

#[test]
fn a_damaged_backup_is_refused_or_is_a_sound_board() {
    for &puzzle in PUZZLES {
        let mut rng = Rng::with_seed(5);
        let mut refused = 0;
        for _ in 0..1000 {
            let mut session = session(puzzle, &random_text(puzzle, &mut rng));
            let snapshot = session.take_snapshot().unwrap();
            session.click(session.random_square(&mut rng));
            let mut words = [&snapshot, session.edits()].concat();
            let at = rng.usize(..words.len());
            words[at] = if rng.bool() { rng.u32(..) } else { rng.u32(..12) };
            let (snapshot, edits) = words.split_at(snapshot.len());
            match session.open(Source::Backup(snapshot, edits), Opening::default()) {
                Ok(()) => assert!(session.status().answer.headline.is_some()),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 333);
    }
}

#[test]
fn the_workers_answer_is_the_inline_one_and_a_stale_one_is_dropped() {
    for &puzzle in PUZZLES {
        for seed in 0..40 {
            let mut session = session(puzzle, &random_text(puzzle, &mut Rng::with_seed(seed)));
            session.run_all([Command::Mode(Mode::Why)]);
            let inline = (session.report(), session.status().text);
            let outcome = session.ask_worker(BoardTask::Solve(1));
            session.run_all([Command::Solve]);
            session.finish_job(session.jobs.last_id, &outcome).unwrap();
            assert_eq!((session.report(), session.status().text), inline);

            session.run_all([Command::Solve]);
            let id = session.jobs.last_id;
            session.run_all([Command::Resize("7".to_owned())]);
            let resized = session.report();
            session.finish_job(id, &outcome).unwrap();
            assert_eq!(session.report(), resized);
        }
    }
}

#[test]
fn a_skipped_row_is_still_known_after_the_worker() {
    for (keep_all, height) in [(false, 2), (true, 3)] {
        let mut text = "Canada,,\nUS,US,US\nMX,MX,CU".as_bytes();
        let task = Task::Read(Options { keep_all, ..Options::default() });
        let packed = work(MAP, task, &mut text, &|_| {});
        let mut session = Session::new(MAP);
        session.open(Source::Worker(&packed.unwrap()), Opening::default()).unwrap();
        let status = session.status();
        assert_eq!((status.board.size.height, status.board.skipped), (height, !keep_all));
    }
}

#[test]
fn what_is_shared_leaves_out_defaults_and_a_teachers_own_marks() {
    let mut session = session(FRIENDLY, "R.\n");
    session.run_all([challenge(FRIENDLY, "rooks=2", ""), Command::Mode(Mode::Try)]);
    session.click(Square::new(1, 1));
    let marks = r#"{"marks":[[1,1,1]]}"#;
    let attributes = [("mode", "try"), ("goal", "rooks=2"), ("state", marks)];
    assert_eq!(session.state().shared().attributes, attributes.map(|it| (it.0, it.1.to_owned())));
    session.run_all([Command::Mode(Mode::Edit)]);
    assert_eq!(session.state().shared().state, r#"{"goal":"rooks=2"}"#);
}

/// Users keep this state, so it must go on meaning these two states.
#[test]
fn marks_on_outlines_are_kept_by_country() {
    let (mut session, text) = (Session::new(MAP), include_str!("../../../atlas/austria.json"));
    let state = r#"{"mode":"try","marks":[[1,1,0],[2,1,3],[99,1,0]]}"#;
    let opening = Opening { state: Some(state.to_owned()), ..Opening::default() };
    session.open(Source::Text(&mut text.as_bytes(), Options::default()), opening).unwrap();
    let marked =
        |mark: &Mark| (session.board().names().unwrap().name_of(mark.place).unwrap(), mark.color);
    assert_eq!(
        session.document.work().marks.iter().map(marked).collect::<Vec<_>>(),
        [("Burgenland", 0), ("Carinthia", 3)]
    );
    assert!(session.state().json().ends_with(r#""marks":[[1,1,0],[2,1,3]]}"#));
}

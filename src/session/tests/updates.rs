//! What an update says has changed.

use super::*;
use crate::session::update::Change::{self, *};

impl Session {
    fn changes_after(&mut self, commands: impl IntoIterator<Item = Command>) -> Vec<Change> {
        self.run_all(commands);
        self.update().changes
    }

    /// Another session that goes on from this one's backup.
    fn resumed(&mut self, solution: &[u32]) -> Self {
        let opening =
            Opening { state: Some(self.state().json()), is_fresh: true, ..Opening::default() };
        let mut next = Session::new(self.puzzle);
        next.open(Source::Backup(&self.snapshot(), &[]), opening).unwrap();
        next.resume(&self.update().resumption, solution).unwrap();
        next
    }
}

#[test]
fn each_change_is_told_once_and_a_stroke_only_at_its_end() {
    let mut session = Session::new(FRIENDLY);
    let fresh = Opening { is_fresh: true, ..Opening::default() };
    session.open(Source::Text(&mut &b"R..\n"[..], Options::default()), fresh).unwrap();
    assert_eq!(session.changes_after([Command::Goal("rooks=3".into())]), [Board, Result, Backup]);
    assert_eq!(session.changes_after([]), []);

    let drag = Command::Walk(1, 0, true);
    assert_eq!(session.changes_after([Command::Walk(1, 0, false), drag]), [Board, Result]);
    assert_eq!(session.changes_after([Command::EndDrag]), [UserBoard, Work, Backup, Goal]);
    assert_eq!(session.changes_after([Command::Mode(Mode::Steps)]), [Backup]);
    assert_eq!(session.changes_after([Command::Step(1)]), [UserStep, Backup]);
    assert_eq!(session.changes_after([Command::Step(2), Command::ByHost]), [Backup]);
    let hinted = session.changes_after([Command::Mode(Mode::Try), Command::Hint]);
    assert_eq!(hinted, [Hint, UserMarks, Work, Backup]);
    assert_eq!(
        session.changes_after([Command::Clear]),
        [Board, Result, UserBoard, UserMarks, Backup]
    );
}

#[test]
fn a_resumed_session_has_no_news_and_keeps_its_ids_its_notes_and_its_locks() {
    let mut first = session(MAP, "Canada,,\nUS,US,US\nMX,MX,CU");
    first.run_all([Command::Readonly(true)]);
    assert!(!first.report().unwrap().notices.is_empty());
    let mut second = first.resumed(&[]);
    let Update { status, changes, .. } = second.update();
    assert_eq!((changes, second.report()), (Vec::new(), first.report()));
    assert!(status.readonly && status.board.skipped && status.board.is_as_opened);
    assert_eq!(status.board.id, first.status().board.id);
    second.open_text("AB");
    assert!(second.status().board.id > status.board.id);
}

#[test]
fn a_resumed_session_keeps_what_the_worker_had_found() {
    let mut first = session(MAP, &format!("AB{}\n", ".".repeat(300)).repeat(200));
    let solution = first.ask_worker(BoardTask::Solve(1));
    assert!(first.settle());
    assert_eq!(first.resumed(&[]).report(), None);
    assert_eq!(first.resumed(&solution).report(), first.report());
}

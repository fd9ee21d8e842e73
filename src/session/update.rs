//! Tells the shell what has changed. A burst of commands has one update, and so costs one render.

use std::mem::{replace, take};

use serde::Serialize;

use super::Session;
use super::status::Status;
use crate::grid::Mark;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Update {
    pub status: Status,
    pub changes: Vec<Change>,
    /// The state to keep with the backup, if `changes` has [`Change::Backup`]. See [`Session::quick_state`].
    pub state: Option<String>,
    /// For [`Session::resume`].
    pub resumption: String,
}

/// Something that has happened since the last update. All but the first three wait for the end of a stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Change {
    /// The board is not what it was, whoever has changed it.
    Board,
    /// The board's answer is in.
    Result,
    /// The learner has taken a hint. Its later stages don't count.
    Hint,
    /// The user has changed the board.
    UserBoard,
    /// The user has changed their marks.
    UserMarks,
    /// The user has gone to another step in Steps.
    UserStep,
    /// A step was made, undone or redone on a board that has kept its id.
    Work,
    /// The snapshot, the edits or the state have changed.
    Backup,
    /// The challenge is met, and was not before.
    Goal,
}

/// How things stood at the last update.
#[derive(Default)]
pub struct Reported {
    revision: u32,
    answer: u32,
    new_hints: usize,
    /// The fields from here on are as of the last update outside a stroke.
    user_revision: u32,
    /// The marks and the step; missing if the next ones are the host's doing.
    learner: Option<(Vec<Mark>, Option<usize>)>,
    /// The board's id and checkpoint.
    work: (u32, u32),
    /// The board's revision and state.
    backup: (u32, String),
    goal_met: bool,
}

impl Reported {
    pub fn note_hint(&mut self) {
        self.new_hints += 1;
    }

    /// Takes the marks and the step at the next update for the host's doing.
    pub fn note_host_steering(&mut self) {
        self.learner = None;
    }

    /// Takes the board of this revision for the host's doing too.
    pub fn note_host_board(&mut self, revision: u32) {
        self.note_host_steering();
        self.user_revision = revision;
    }
}

impl Session {
    pub fn update(&mut self) -> Update {
        let status = self.status();
        let (history, work) = (self.document.history(), self.document.work());
        let (revision, checkpoint) = (history.revision(), history.checkpoint());
        let (board_id, marks) = (work.board_id, work.marks.clone());
        let mut state = (!status.mid_stroke).then(|| self.quick_state().json());

        let last = &mut self.reported;
        let mut changes = vec![Change::Hint; take(&mut last.new_hints)];
        let mut note = |change, has_happened: bool| changes.extend(has_happened.then_some(change));
        note(Change::Board, replace(&mut last.revision, revision) != revision);
        let serial = self.answer.serial();
        note(Change::Result, status.answer.settled && replace(&mut last.answer, serial) != serial);
        if let Some(json) = state.take() {
            note(Change::UserBoard, replace(&mut last.user_revision, revision) != revision);
            let step = status.steps.playback.as_ref().map(|playback| playback.step);
            if let Some((old_marks, old_step)) = &last.learner {
                note(Change::UserMarks, *old_marks != marks);
                note(Change::UserStep, old_step.zip(step).is_some_and(|(old, new)| old != new));
            }
            last.learner = Some((marks, step));
            let (old_id, old_checkpoint) = replace(&mut last.work, (board_id, checkpoint));
            note(Change::Work, old_id == board_id && old_checkpoint != checkpoint);
            let backup = (revision, json);
            if replace(&mut last.backup, backup.clone()) != backup {
                note(Change::Backup, true);
                state = Some(backup.1);
            }
            let is_met = status.challenge.is_met;
            note(Change::Goal, !replace(&mut last.goal_met, is_met) && is_met);
        }
        Update { status, changes, state, resumption: self.resumption() }
    }
}

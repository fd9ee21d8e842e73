//! Getting a board into a session, and its backup out.

use std::io::Read;

use serde::{Deserialize, Serialize};

use super::document::{self, Journal, Work, replay};
use super::jobs::BoardTask;
use super::modes::{Locks, Mode, Settings};
use super::state::State;
use super::worker::Outcome;
use super::{Refusal, Session};
use crate::boards::Acted;
use crate::format::{Options, Reading};

pub enum Source<'a> {
    Text(&'a mut dyn Read, Options),
    /// What the worker has read or made. These words are also the snapshot that the next edits follow.
    Worker(&'a [u32]),
    /// A snapshot, and the edits since. The next edits follow these.
    Backup(&'a [u32], &'a [u32]),
    /// An empty board without a goal: of the options' size, or else of the present one.
    Blank(Options),
}

/// How to open a board.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Opening {
    /// Makes the opening an edit of the board on the screen, as opposed to the start of another board.
    pub is_edit: bool,
    /// Starts the history with the board, and counts as the host's doing, not the user's.
    pub is_fresh: bool,
    /// A stored state as JSON. Each field below takes the place of the state's own.
    pub state: Option<String>,
    pub mode: Option<Mode>,
    pub algorithm: Option<String>,
    pub goal: Option<String>,
    pub prompt: Option<String>,
}

/// What a session needs besides its backup to go on as before. It is never stored, since a later
/// release may have other messages.
#[derive(Serialize, Deserialize)]
struct Resumption {
    document: document::Resumption,
    locks: Locks,
    effort: u32,
    last_job: u32,
}

impl Session {
    /// Opens a board as one step. Without a state the mode stays, and at the same size the challenge.
    pub fn open(&mut self, source: Source, opening: Opening) -> Result<(), Refusal> {
        let Opening { is_edit, is_fresh, state, mode, algorithm, goal, prompt } = opening;
        let (kind, is_blank) = (self.puzzle.about().boards, matches!(source, Source::Blank(_)));
        let (Reading { board, notes }, journal) = match source {
            Source::Text(input, options) => (kind.read(input, options)?, Journal::default()),
            Source::Worker(words) => match Outcome::unpack(self.puzzle, self.board(), words) {
                Some(Outcome::Changed(Acted::Board(reading))) => (reading, Journal::following(&[])),
                _ => return Err(Refusal::Damaged),
            },
            Source::Backup(snapshot, edits) => {
                let board = replay(kind, snapshot, edits).ok_or(Refusal::Damaged)?;
                (board.into(), Journal::following(edits))
            }
            Source::Blank(it) => (self.blank(it.size, it.wrap)?.into(), Journal::default()),
        };
        let state = state.map(|json| State::parse(&json)).transpose()?;
        let state = state.map(|state| state.with(mode, algorithm, goal, prompt));
        let mut work = Work { notes, ..Work::default() };
        match &state {
            Some(state) => state.restore_work(self.puzzle, &*board, &mut work)?,
            None if is_blank => {
                work.challenge.prompt.clone_from(&self.document.work().challenge.prompt)
            }
            None if board.plane() == self.board().plane() => {
                work.challenge = self.document.work().challenge.clone();
            }
            None => {}
        }

        self.interrupt_stroke();
        self.camera.steer().set_plane(board.plane());
        self.input.set_cursor(&*board, board.first_stop());
        self.document.open(board, work, journal, is_edit);
        self.follow_board();
        self.ready_tools(true);
        self.modes.settings.revealed = false;
        if let Some(state) = &state {
            let settings = state.settings(self.puzzle, self.board());
            // The user's colors last from board to board, unless a board brings its own.
            let palette = settings.palette.or(self.modes.settings.palette.filter(|_| !is_fresh));
            self.modes.settings = Settings { palette, ..settings };
            self.answer.open_at(state.bookmark(), self.document.board());
        }
        match state.and_then(|state| state.view(self.board())) {
            Some(part) => self.camera.restore(part),
            None => self.show_proof(),
        }
        if is_fresh {
            self.document.forget_history();
            self.reported.note_host_board(self.document.history().revision());
        }
        Ok(())
    }

    /// A new snapshot of the board, or nothing while the last one and [`Self::edits`] still give it.
    pub fn take_snapshot(&mut self) -> Option<Vec<u32>> {
        self.document.take_snapshot()
    }

    /// All edits since the last snapshot, packed.
    pub fn edits(&self) -> &[u32] {
        self.document.history().journal().edits()
    }

    /// The colors that were last on the screen, for the worker to stay close to.
    pub fn kept_colors(&self) -> &[u32] {
        self.answer.kept_colors(&self.document)
    }

    /// For [`Self::resume`].
    pub(super) fn resumption(&self) -> String {
        let (document, locks) = (self.document.resumption(), self.modes.locks);
        let all = Resumption {
            document,
            locks,
            effort: self.answer.effort(),
            last_job: self.jobs.last_id,
        };
        serde_json::to_string(&all).expect("it is plain data")
    }

    /// Goes on where another session left off, once that one's backup has been opened. `solution` is
    /// what the worker had found for the board, if anything: solving anew may not find it again.
    pub fn resume(&mut self, resumption: &str, solution: &[u32]) -> Result<(), Refusal> {
        let Resumption { document, locks, effort, last_job } =
            serde_json::from_str(resumption).map_err(|_| Refusal::Damaged)?;
        self.document.resume(document);
        (self.modes.locks, self.jobs.last_id) = (locks, last_job);
        if let Some(outcome) = Outcome::unpack(self.puzzle, self.board(), solution) {
            self.take_outcome(&BoardTask::Solve(effort), outcome)?;
        }
        // None of this is news to the shell.
        self.update();
        Ok(())
    }
}

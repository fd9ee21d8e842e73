//! The board with its undo history, and all of the user's work that belongs to it.

mod backup;
mod difference;
mod history;
mod marks;
mod work;

use serde::{Deserialize, Serialize};

pub use backup::{Journal, replay};
pub use difference::Difference;
pub use work::Work;

use self::history::History;
use super::challenge::Challenge;
use crate::boards::{Board, Edit};
use crate::format::{ReaderNotes, Reading};
use crate::message::{Message, message};
use crate::puzzles::Puzzle;
use crate::scene::Rect;

pub struct Document {
    puzzle: &'static dyn Puzzle,
    history: History,
    /// The highest [`Work::board_id`] that has been given out.
    last_board_id: u32,
    loss: Loss,
    /// The checkpoint at which Undo last came back from another board.
    returned_at: Option<u32>,
    /// The revision at which the board was opened.
    opened_at: Option<u32>,
    /// The revision at which all given colors were generated ones, which new ones may replace.
    clues_made_at: Option<u32>,
}

/// What one step took away that the user may not have seen go.
#[derive(Default)]
struct Loss {
    /// The checkpoint that the step led to.
    checkpoint: u32,
    /// What the board lacks, and the id of the board that still has it.
    cut: Option<(Message, u32)>,
    marks: usize,
}

/// What an undo or a redo has changed.
pub struct Traveled {
    /// The part of the board that has changed, if that is known.
    pub extent: Option<Rect>,
    pub board: bool,
    /// Whether the step led to a board with another id.
    pub identity: bool,
    pub marks: bool,
    /// Whether the step swapped a chain of the answer's colors.
    pub swap: bool,
}

/// What a document needs besides its backup to go on as before, within one visit.
#[derive(Serialize, Deserialize)]
pub struct Resumption {
    notes: ReaderNotes,
    board_id: u32,
    last_board_id: u32,
    is_as_opened: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HistoryStatus {
    pub can_undo: bool,
    /// Whether Undo has come back to an earlier board, and only `undoFurther` goes on.
    pub undo_waits: bool,
    pub can_redo: bool,
}

impl Document {
    pub fn new(puzzle: &'static dyn Puzzle) -> Self {
        let kind = puzzle.about().boards;
        let board = kind.blank(kind.default_size()).expect("a small empty board is valid");
        Self {
            puzzle,
            history: History::new(board),
            last_board_id: 0,
            loss: Loss::default(),
            returned_at: None,
            opened_at: None,
            clues_made_at: None,
        }
    }

    pub fn board(&self) -> &dyn Board {
        self.history.board()
    }

    pub fn work(&self) -> &Work {
        self.history.work()
    }

    /// The work, for a change that is no step of undo.
    pub fn work_mut(&mut self) -> &mut Work {
        self.history.work_mut()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// How the board has changed since this was last asked, if it has.
    pub fn take_difference(&mut self) -> Option<Difference> {
        self.history.take_difference()
    }

    /// A new snapshot of the board, unless the last one and the journal's edits still give it.
    pub fn take_snapshot(&mut self) -> Option<Vec<u32>> {
        self.history.take_snapshot()
    }

    /// Applies an edit as part of the open step, and drops the marks that it leaves no place for.
    pub fn edit(&mut self, edit: &dyn Edit) {
        if self.history.edit(edit) {
            self.drop_stray_marks();
            let notes = &mut self.work_mut().notes;
            (notes.notices, notes.skipped) = Default::default();
        }
    }

    /// Ends the open step.
    pub fn commit(&mut self) {
        self.history.commit();
    }

    /// Takes back the open step as if it had never begun.
    pub fn abort(&mut self) {
        self.history.abort();
    }

    pub fn forget_history(&mut self) {
        self.history.forget();
    }

    pub fn set_challenge(&mut self, challenge: Challenge) {
        if self.work().challenge != challenge {
            self.history.amend().challenge = challenge;
            self.commit();
        }
    }

    /// Makes a step of a swap in the answer, so that Undo brings back the colors that are kept now.
    pub fn note_swap(&mut self) {
        self.history.amend().swaps += 1;
        self.commit();
    }

    /// Opens a board with its `work` as one step. If it `is_edit`, it keeps this one's id and marks.
    pub fn open(&mut self, board: Box<dyn Board>, work: Work, journal: Journal, is_edit: bool) {
        if is_edit {
            self.replace_keeping_marks(board, Work { board_id: self.work().board_id, ..work });
        } else {
            let board_id = self.new_board_id();
            self.history.replace(board, Work { board_id, ..work });
        }
        self.history.set_journal(journal);
        self.opened_at = Some(self.history.revision());
    }

    /// Starts on a board that has nothing of this one but its challenge and its colors, as one step.
    pub fn start_another(&mut self, board: Box<dyn Board>) {
        if !board.equals(self.board()) || self.work().mark_count() > 0 {
            let board_id = self.new_board_id();
            self.history.replace(board, self.work().handed_on(board_id));
        }
    }

    /// Starts on a generated puzzle, as one step.
    pub fn start_puzzle(&mut self, board: Box<dyn Board>) {
        let board_id = self.new_board_id();
        self.history.replace(board, Work { board_id, ..Work::default() });
        self.clues_made_at = Some(self.history.revision());
    }

    /// Swaps in a board that was made from this one, as one step. If it lacks a part of this one it
    /// gets a new id, so that storage keeps this one whole.
    pub fn reshape(&mut self, Reading { board, notes }: Reading<Box<dyn Board>>) {
        let (cut, whole) = (self.board().missing_from(&*board), self.work().board_id);
        let board_id = if cut.is_some() { self.new_board_id() } else { whole };
        self.replace_keeping_marks(board, Work { notes, ..self.work().handed_on(board_id) });
        self.loss_mut().cut = cut.map(|says| (says, whole));
    }

    /// Sets generated `clues` as one step. The marks go, since they belong to the old clues' puzzle.
    pub fn set_clues(&mut self, clues: &dyn Edit) {
        let (marks, revision) = (self.work().mark_count(), self.history.revision());
        let has_givens = self.puzzle.given_colors().is_some_and(|it| it.has_any(self.board()));
        if has_givens && self.clues_made_at != Some(revision) {
            self.set_clues_on_copy(clues);
        } else if self.history.edit(clues) {
            *self.work_mut() = self.work().handed_on(self.work().board_id);
            self.commit();
        }
        if revision != self.history.revision() {
            self.loss_mut().marks = marks;
            self.clues_made_at = Some(self.history.revision());
        }
    }

    /// Leaves the board with its author's given colors as it is.
    fn set_clues_on_copy(&mut self, clues: &dyn Edit) {
        let (mut board, whole) = (self.board().boxed_clone(), self.work().board_id);
        if board.apply(clues).is_some() {
            self.start_another(board);
            self.loss_mut().cut = Some((message!("lost-givens"), whole));
        }
    }

    fn new_board_id(&mut self) -> u32 {
        self.last_board_id += 1;
        self.last_board_id
    }

    /// Undoes if `back`, and else redoes.
    pub fn travel(&mut self, back: bool) -> Traveled {
        let (revision, Work { board_id, marks, swaps, .. }) =
            (self.history.revision(), self.work().clone());
        let extent = if back { self.history.undo() } else { self.history.redo() };
        let identity = board_id != self.work().board_id;
        self.returned_at = (back && identity).then(|| self.history.checkpoint());
        let (board, marks) = (revision != self.history.revision(), marks != self.work().marks);
        Traveled { extent, board, identity, marks, swap: swaps != self.work().swaps }
    }

    /// Whether Undo has come back to an earlier board, and its next step would change that board.
    /// It waits there, since a held key or a run of clicks was meant for the board that came later.
    pub fn undo_waits(&self) -> bool {
        self.returned_at == Some(self.history.checkpoint()) && self.undo_stays_on_board()
    }

    /// Whether a held key may undo another step. It neither leaves a board, which would hide that it
    /// has emptied it, nor runs from the learner's marks into the drawing.
    pub fn undo_repeats(&self) -> bool {
        self.undo_stays_on_board() && self.history.undoes_alike() && !self.undo_waits()
    }

    fn undo_stays_on_board(&self) -> bool {
        self.history.work_before().is_some_and(|it| it.board_id == self.work().board_id)
    }

    pub fn status(&self) -> HistoryStatus {
        HistoryStatus {
            can_undo: self.history.can_undo() && !self.undo_waits(),
            undo_waits: self.undo_waits(),
            can_redo: self.history.can_redo(),
        }
    }

    /// Whether the board has not changed since it was opened.
    pub fn is_as_opened(&self) -> bool {
        self.opened_at == Some(self.history.revision())
    }

    /// The id of the whole board, if the last step has made this one from a part of it.
    pub fn cut_from(&self) -> Option<u32> {
        Some(self.loss()?.cut.as_ref()?.1)
    }

    /// What the last step took away, and then what the reader of the board's text had to say.
    pub fn notices(&self) -> Vec<Message> {
        let loss = self.loss().filter(|_| self.history.can_undo());
        let cut = loss.and_then(|it| Some(it.cut.as_ref()?.0.clone()));
        let marks =
            loss.filter(|it| it.marks > 0).map(|it| message!("lost-marks", count = it.marks));
        cut.into_iter().chain(marks).chain(self.work().notes.notices.clone()).collect()
    }

    /// The last step's loss, for as long as Undo would take that step back.
    fn loss(&self) -> Option<&Loss> {
        Some(&self.loss).filter(|loss| loss.checkpoint == self.history.checkpoint())
    }

    /// The loss of the step that has last been begun.
    fn loss_mut(&mut self) -> &mut Loss {
        if self.loss().is_none() {
            self.loss = Loss { checkpoint: self.history.checkpoint(), ..Loss::default() };
        }
        &mut self.loss
    }

    pub fn resumption(&self) -> Resumption {
        let Work { ref notes, board_id, .. } = *self.work();
        let (last_board_id, is_as_opened) = (self.last_board_id, self.is_as_opened());
        Resumption { notes: notes.clone(), board_id, last_board_id, is_as_opened }
    }

    /// Call it once the backup has been opened.
    pub fn resume(
        &mut self,
        Resumption { notes, board_id, last_board_id, is_as_opened }: Resumption,
    ) {
        let work = self.work_mut();
        (work.notes, work.board_id) = (notes, board_id);
        self.last_board_id = last_board_id;
        self.opened_at.take_if(|_| !is_as_opened);
    }
}

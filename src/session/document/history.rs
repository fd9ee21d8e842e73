//! One board, with the way back from each of its edits.

use std::collections::VecDeque;
use std::mem::{replace, swap};

use super::backup::Journal;
use super::difference::Difference;
use super::work::Work;
use crate::boards::{Board, Edit};
use crate::scene::Rect;

/// Beyond this much history the oldest steps are forgotten. The newest is kept at any size.
/// Undo may take 256 MB, and an eighth of that is left for the gaps between allocations.
const HISTORY_BYTES: usize = 224 << 20;

/// The way back from one undoable step. Taking it turns it into the way forward.
struct Step {
    change: Change,
    work: Work,
    checkpoint: u32,
}

enum Change {
    /// The edits are to be applied from the last to the first.
    Edits(Vec<Box<dyn Edit>>),
    Board(Box<dyn Board>),
}

impl Step {
    fn bytes(&self) -> usize {
        let change = match &self.change {
            Change::Edits(edits) => {
                size_of_val(edits.as_slice())
                    + edits.iter().map(|it| size_of_val(&**it) + it.bytes()).sum::<usize>()
            }
            Change::Board(board) => board.bytes(),
        };
        size_of::<Self>() + change + self.work.bytes()
    }

    fn extent(&self) -> Option<Rect> {
        let Change::Edits(edits) = &self.change else { return None };
        edits.iter().filter_map(|edit| edit.extent()).reduce(Rect::joined)
    }
}

pub struct History {
    board: Box<dyn Board>,
    /// Every edit that is applied, by a tool, by undo or by redo, goes here too.
    journal: Journal,
    difference: Option<Difference>,
    work: Work,
    version: u32,
    revision: u32,
    checkpoint: u32,
    /// How many steps have been begun, which numbers the checkpoints.
    steps: u32,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    /// The step that edits are being added to.
    open: Option<Step>,
}

impl History {
    pub fn new(board: Box<dyn Board>) -> Self {
        Self {
            board,
            journal: Journal::default(),
            difference: Some(Difference::Replaced),
            work: Work::default(),
            version: 0,
            revision: 0,
            checkpoint: 0,
            steps: 0,
            undo: VecDeque::new(),
            redo: Vec::new(),
            open: None,
        }
    }

    pub fn board(&self) -> &dyn Board {
        &*self.board
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    /// The work, for a change that is no step.
    pub fn work_mut(&mut self) -> &mut Work {
        self.version += 1;
        &mut self.work
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn set_journal(&mut self, journal: Journal) {
        self.journal = journal;
    }

    /// Rises whenever the board or the work changes.
    pub fn version(&self) -> u32 {
        self.version + self.revision
    }

    /// Rises whenever the board changes.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Names a point of the history: each step gets a new one, and undo brings the old one back.
    pub fn checkpoint(&self) -> u32 {
        self.checkpoint
    }

    /// See [`Journal::take_snapshot`].
    pub fn take_snapshot(&mut self) -> Option<Vec<u32>> {
        self.journal.take_snapshot(&*self.board)
    }

    /// How the board has changed since this was last asked.
    pub fn take_difference(&mut self) -> Option<Difference> {
        self.difference.take()
    }

    pub fn is_mid_step(&self) -> bool {
        self.open.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.open.is_some() || !self.undo.is_empty()
    }

    /// The work that undo would bring back.
    pub fn work_before(&self) -> Option<&Work> {
        self.open.as_ref().or(self.undo.back()).map(|step| &step.work)
    }

    /// Whether the step that was last undone and the next one both change the board, or neither does.
    pub fn undoes_alike(&self) -> bool {
        let spares_board = |step: &Step| matches!(&step.change, Change::Edits(it) if it.is_empty());
        self.undo.back().map(spares_board) == self.redo.last().map(spares_board)
    }

    pub fn can_redo(&self) -> bool {
        self.open.is_none() && !self.redo.is_empty()
    }

    /// Applies an edit as part of the open step, and tells whether anything changed.
    pub fn edit(&mut self, edit: &dyn Edit) -> bool {
        let Some(back) = self.apply(edit) else { return false };
        if let Change::Edits(edits) = &mut self.open_step().change {
            edits.push(back);
        }
        true
    }

    fn apply(&mut self, edit: &dyn Edit) -> Option<Box<dyn Edit>> {
        let back = self.board.apply(edit)?;
        self.journal.add(edit, self.board.bytes());
        self.difference.get_or_insert(Difference::NONE).add(&*back);
        self.revision += 1;
        Some(back)
    }

    /// The work, for a change that is part of the open step.
    pub fn amend(&mut self) -> &mut Work {
        self.open_step();
        self.work_mut()
    }

    /// Swaps in another board, as one step.
    pub fn replace(&mut self, board: Box<dyn Board>, work: Work) {
        self.commit();
        self.note_replacement();
        let change = Change::Board(replace(&mut self.board, board));
        let work = replace(&mut self.work, work);
        self.open = Some(self.begin_step(change, work));
        self.commit();
    }

    /// Ends the open step.
    pub fn commit(&mut self) {
        let Some(step) = self.open.take() else { return };
        self.redo.clear();
        self.undo.push_back(step);
        let mut bytes: usize = self.undo.iter().map(Step::bytes).sum();
        while bytes > HISTORY_BYTES && self.undo.len() > 1 {
            bytes -= self.undo.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }

    /// Takes back the open step as if it had never begun.
    pub fn abort(&mut self) {
        if let Some(step) = self.open.take() {
            self.take(step);
        }
    }

    /// Gives the part of the board that has changed, if that is known. So does [`Self::redo`].
    pub fn undo(&mut self) -> Option<Rect> {
        self.commit();
        let step = self.undo.pop_back()?;
        let forward = self.take(step);
        self.redo.push(forward);
        self.redo.last()?.extent()
    }

    pub fn redo(&mut self) -> Option<Rect> {
        self.commit();
        let step = self.redo.pop()?;
        let back = self.take(step);
        self.undo.push_back(back);
        self.undo.back()?.extent()
    }

    pub fn forget(&mut self) {
        (self.open, self.undo, self.redo) = Default::default();
    }

    fn open_step(&mut self) -> &mut Step {
        let step = match self.open.take() {
            Some(step) => step,
            None => self.begin_step(Change::Edits(Vec::new()), self.work.clone()),
        };
        self.open.insert(step)
    }

    fn begin_step(&mut self, change: Change, work: Work) -> Step {
        self.steps += 1;
        Step { change, work, checkpoint: replace(&mut self.checkpoint, self.steps) }
    }

    fn take(&mut self, mut step: Step) -> Step {
        swap(self.work_mut(), &mut step.work);
        swap(&mut self.checkpoint, &mut step.checkpoint);
        match &mut step.change {
            Change::Edits(edits) => {
                *edits = edits.iter().rev().filter_map(|edit| self.apply(&**edit)).collect()
            }
            Change::Board(board) => {
                swap(&mut self.board, board);
                self.note_replacement();
            }
        }
        step
    }

    fn note_replacement(&mut self) {
        self.journal = Journal::default();
        self.difference = Some(Difference::Replaced);
        self.revision += 1;
    }
}

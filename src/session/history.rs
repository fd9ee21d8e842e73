//! One board, its edits, undo and redo.

mod shapes;

use std::collections::VecDeque;
use std::mem::{replace, swap};

pub use shapes::{Span, flood, line, rectangle};

use crate::Square;
use crate::board::Board;

/// Beyond this much history the oldest steps are forgotten. The newest is kept at any size.
const HISTORY_BYTES: usize = 256 << 20;

/// Whatever else belongs to a board and comes back with it on undo.
pub trait Attachment: Clone {
    /// About how much memory a copy takes.
    fn bytes(&self) -> usize;
}

/// The way back from one undoable step. Taking it turns it into the way forward.
struct Step<A> {
    change: Change,
    attached: A,
    checkpoint: u32,
}

enum Change {
    /// The old values of the cells that changed, in the order in which they changed.
    Cells(Vec<(Span, u32)>),
    Board(Board),
}

impl<A: Attachment> Step<A> {
    fn bytes(&self) -> usize {
        let change = match &self.change {
            Change::Cells(cells) => size_of_val(cells.as_slice()),
            Change::Board(board) => board.bytes(),
        };
        size_of::<Self>() + change + self.attached.bytes()
    }
}

pub struct Editor<A> {
    board: Board,
    pub attached: A,
    revision: u32,
    checkpoint: u32,
    /// How many steps have been begun, which numbers the checkpoints.
    steps: u32,
    undo: VecDeque<Step<A>>,
    redo: Vec<Step<A>>,
    /// The step that edits are being added to.
    open: Option<Step<A>>,
}

impl<A: Attachment> Editor<A> {
    pub fn new(board: Board, attached: A) -> Self {
        Self {
            board,
            attached,
            revision: 0,
            checkpoint: 0,
            steps: 0,
            undo: VecDeque::new(),
            redo: Vec::new(),
            open: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Rises whenever the board changes, so that a late solution can be told from a current one.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Names a point of the history: each step gets a new one, and undo brings the old one back.
    pub fn checkpoint(&self) -> u32 {
        self.checkpoint
    }

    pub fn is_mid_step(&self) -> bool {
        self.open.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.open.is_some() || !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.open.is_none() && !self.redo.is_empty()
    }

    /// Writes `value` over `spans` as part of the open step, and tells whether anything changed.
    pub fn paint(&mut self, spans: &[Span], value: u32) -> bool {
        let mut old = Vec::new();
        for &span in spans {
            write(&mut self.board, span, value, &mut old);
        }
        let changed = !old.is_empty();
        if changed {
            self.revision += 1;
            if let Change::Cells(cells) = &mut self.open_step().change {
                cells.append(&mut old);
            }
        }
        changed
    }

    /// The attachment, for a change that is part of the open step.
    pub fn amend(&mut self) -> &mut A {
        self.open_step();
        &mut self.attached
    }

    /// Gives `label` a country without touching any cell.
    pub fn country_named(&mut self, label: &str) -> Option<u32> {
        let Board::Map(map) = &mut self.board else { return None };
        Some(map.country_named(label))
    }

    /// Swaps in another board, as one step.
    pub fn replace(&mut self, board: Board, attached: A) {
        self.commit();
        self.revision += 1;
        let change = Change::Board(replace(&mut self.board, board));
        let attached = replace(&mut self.attached, attached);
        self.open = Some(self.begin_step(change, attached));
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

    pub fn undo(&mut self) {
        self.commit();
        if let Some(step) = self.undo.pop_back() {
            let forward = self.take(step);
            self.redo.push(forward);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(step) = self.redo.pop() {
            let back = self.take(step);
            self.undo.push_back(back);
        }
    }

    pub fn forget_history(&mut self) {
        (self.open, self.undo, self.redo) = Default::default();
    }

    fn open_step(&mut self) -> &mut Step<A> {
        let step = match self.open.take() {
            Some(step) => step,
            None => self.begin_step(Change::Cells(Vec::new()), self.attached.clone()),
        };
        self.open.insert(step)
    }

    fn begin_step(&mut self, change: Change, attached: A) -> Step<A> {
        self.steps += 1;
        Step { change, attached, checkpoint: replace(&mut self.checkpoint, self.steps) }
    }

    fn take(&mut self, mut step: Step<A>) -> Step<A> {
        swap(&mut self.attached, &mut step.attached);
        swap(&mut self.checkpoint, &mut step.checkpoint);
        match &mut step.change {
            Change::Cells(cells) if cells.is_empty() => return step,
            Change::Cells(cells) => {
                for (span, value) in std::mem::take(cells).into_iter().rev() {
                    write(&mut self.board, span, value, cells);
                }
            }
            Change::Board(board) => swap(&mut self.board, board),
        }
        self.revision += 1;
        step
    }
}

/// Writes one span, and adds the values that it overwrote to `old`.
fn write(board: &mut Board, span: Span, value: u32, old: &mut Vec<(Span, u32)>) {
    for x in span.start.x..span.end() {
        let square = Square::new(x, span.start.y);
        let Some(before) = board.set(square, value) else { continue };
        match old.last_mut() {
            Some((last, was)) if *was == before && last.start.y == square.y && last.end() == x => {
                last.length += 1;
            }
            _ => old.push((Span::at(square), before)),
        }
    }
}

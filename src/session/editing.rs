//! The commands that change the board as a whole, and what comes back from the worker.

use super::jobs::{BoardTask, Lane};
use super::modes::{Help, Mode};
use super::worker::Outcome;
use super::{Refusal, Session};
use crate::boards::{Acted, ActionMenu, Board};
use crate::grid::Size;
use crate::message::message;
use crate::puzzles::{CountError, Level};

/// The most rooks or countries that Random can be asked for.
const MOST_RANDOM: u64 = 1_000_000;

impl Session {
    pub(super) fn clear(&mut self) -> Result<(), Refusal> {
        self.check_editable()?;
        self.start_another(self.blank(None, self.board().is_torus())?)
    }

    /// An empty board of `size`, or else of the present one.
    pub(super) fn blank(&self, size: Option<Size>, wraps: bool) -> Result<Box<dyn Board>, Refusal> {
        let kind = self.puzzle.about().boards;
        let blank = kind.blank(size.unwrap_or_else(|| kind.size_after(self.board())))?;
        if wraps { wrapped(&*blank, true) } else { Ok(blank) }
    }

    pub(super) fn randomize(&mut self, seed: u32, count: Option<u32>) -> Result<(), Refusal> {
        let most = self.puzzle.about().boards.size_after(self.board()).area().min(MOST_RANDOM);
        if count.is_some_and(|it| !(1..=most).contains(&it.into())) {
            return Err(message!("random-bad-count", most = most).into());
        }
        let is_large = self.board().grid().is_some() && !self.puzzle.is_quick(self.board());
        self.change(BoardTask::Random(seed, count), is_large || count > Some(100_000))
    }

    /// Joins the board's opposite edges, or parts them, as one step.
    pub(super) fn wrap(&mut self, on: bool) -> Result<(), Refusal> {
        self.check_editable()?;
        let board = wrapped(self.board(), on)?;
        if on != self.board().is_torus() {
            self.check_size(&*board)?;
            self.answer.store_colors(&mut self.document);
            self.document.reshape(board.into());
        }
        Ok(())
    }

    pub(super) fn resize(&mut self, size: &str) -> Result<(), Refusal> {
        self.check_editable()?;
        let size = size.parse()?;
        if let Some(grid) = self.board().grid().filter(|grid| grid.size() != size) {
            let board = grid.resized(size)?;
            self.check_size(&*board)?;
            self.answer.store_colors(&mut self.document);
            self.document.reshape(board.into());
        }
        Ok(())
    }

    pub(super) fn new_puzzle(&mut self, level: Level, size: u32, seed: u32) -> Result<(), Refusal> {
        self.check_editable()?;
        self.document.start_puzzle(self.puzzle.fresh(level, size, seed.into()));
        self.ready_tools(true);
        self.camera.steer().show_whole();
        self.modes.enter(Mode::Try);
        self.modes.settings.pencil = false;
        Ok(())
    }

    pub(super) fn clear_given_colors(&mut self) {
        if let Some(given) = self.modes.giving(&self.document) {
            self.document.edit(&*given.clear(self.board()));
            self.document.commit();
        }
    }

    /// The actions that the board offers for what is selected.
    pub(super) fn action_menu(&self) -> Option<ActionMenu> {
        let actions = self.board().actions().filter(|_| self.modes.uses_tools(&self.document))?;
        actions.menu(self.input.selected())
    }

    /// Carries out one of the board's actions.
    pub(super) fn act(&mut self, action: &str, text: &str) -> Result<(), Refusal> {
        let takes_long = self.board().actions().is_some_and(|it| it.takes_long(action));
        let selected = self.input.selected().to_vec();
        self.change(BoardTask::Act(action.to_owned(), text.to_owned(), selected), takes_long)
    }

    /// Does a task that changes the board, or lists it as a job if it `takes_long`.
    pub(super) fn change(&mut self, task: BoardTask, takes_long: bool) -> Result<(), Refusal> {
        self.check_editable()?;
        if takes_long {
            self.jobs.start(task);
            return Ok(());
        }
        let outcome = task.perform(self.puzzle, self.board(), &[])?;
        self.take_outcome(&task, outcome)
    }

    /// Takes what [`super::work`] gave for a job, unless that is no longer wanted.
    pub fn finish_job(&mut self, id: u32, packed: &[u32]) -> Result<(), Refusal> {
        if self.jobs.is_busy(Lane::Change) {
            self.interrupt_stroke();
        }
        self.follow_board();
        let Some(task) = self.jobs.take(id) else { return Ok(()) };
        let outcome = Outcome::unpack(self.puzzle, self.board(), packed).ok_or(Refusal::Damaged)?;
        self.take_outcome(&task, outcome)
    }

    /// Gives up on a job that was canceled or has failed.
    pub(super) fn stop_job(&mut self, id: u32) {
        if let Some(BoardTask::Count(_)) = self.jobs.take(id) {
            self.answer.set_count(Err(CountError::OutOfReach));
        }
    }

    pub(super) fn take_outcome(
        &mut self,
        task: &BoardTask,
        outcome: Outcome,
    ) -> Result<(), Refusal> {
        match outcome {
            Outcome::Changed(acted) => return self.take_change(task, acted),
            Outcome::Counted(counted) => self.answer.set_count(counted),
            Outcome::Solved(solution) => {
                let effort = if let BoardTask::Solve(effort) = *task { effort } else { 1 };
                let is_first = self.answer.solution().is_none();
                self.answer.set_solution(Some(solution), effort, &mut self.document);
                self.jobs.stop(Lane::Count);
                if is_first && !self.camera.view().is_zoomed() {
                    self.show_proof();
                }
            }
        }
        Ok(())
    }

    fn take_change(&mut self, task: &BoardTask, acted: Acted) -> Result<(), Refusal> {
        self.check_editable()?;
        self.modes.replace_help(Help::None);
        self.answer.store_colors(&mut self.document);
        self.input.hand.selected.clear();
        match (task, acted) {
            (_, Acted::Nothing) => {}
            (BoardTask::Random(..), Acted::Board(reading)) => self.start_another(reading.board)?,
            (_, Acted::Board(reading)) => self.document.reshape(reading),
            (BoardTask::MakePuzzle(..), Acted::Edit(clues)) => {
                self.document.set_clues(&*clues);
                self.modes.enter(Mode::Try);
            }
            (_, Acted::Edit(edit)) => {
                self.document.edit(&*edit);
                self.document.commit();
            }
            (_, Acted::Select(places, part)) => {
                self.input.hand.selected = places;
                part.into_iter().for_each(|part| self.camera.steer().show(part));
            }
        }
        Ok(())
    }

    fn start_another(&mut self, board: Box<dyn Board>) -> Result<(), Refusal> {
        self.check_size(&*board)?;
        self.answer.store_colors(&mut self.document);
        self.document.start_another(board);
        self.ready_tools(false);
        Ok(())
    }

    /// Undoes if `back` and else redoes, and turns to the mode and the place in which that shows.
    pub(super) fn travel(&mut self, back: bool) {
        let changed = self.document.travel(back);
        if changed.swap && !changed.board {
            self.recolor(self.document.work().kept_colors.to_vec(), false);
        }
        self.follow_board();
        if let Some(extent) = changed.extent {
            self.camera.bring_into_view(extent);
        }
        self.modes.settings.giving &= !changed.identity;
        // Going from one puzzle to another must give neither away.
        let stays_in_try = changed.identity && self.modes.settings.mode == Mode::Try;
        if (changed.board || changed.swap) && !stays_in_try {
            self.set_mode(Mode::Edit);
        } else if !changed.board && changed.marks {
            self.set_mode(Mode::Try);
            self.modes.settings.revealed = false;
        }
    }

    fn check_editable(&self) -> Result<(), Refusal> {
        if self.modes.locks.readonly { Err(Refusal::ReadOnly) } else { Ok(()) }
    }

    /// A challenge must be met on a board of its own size, and with its own edges.
    fn check_size(&self, next: &dyn Board) -> Result<(), Refusal> {
        let is_free = self.document.work().challenge.goal.is_empty();
        let is_same = next.plane() == self.board().plane();
        if is_free || is_same { Ok(()) } else { Err(Refusal::SizeIsPartOfChallenge) }
    }
}

fn wrapped(board: &dyn Board, wraps: bool) -> Result<Box<dyn Board>, Refusal> {
    Ok(board.grid().and_then(|it| it.wrapped(wraps)).ok_or(message!("wrap-only-grids"))?)
}

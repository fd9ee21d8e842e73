//! The solution of the board as it stands. Edit can also page through other, equally good answers.

mod pager;

pub use pager::{Bookmark, CountStatus};

use self::pager::Pager;
use super::document::{Difference, Document};
use crate::boards::Board;
use crate::puzzles::{Certainty, Counted, Effort, Puzzle, Solved};

pub struct Answer {
    puzzle: &'static dyn Puzzle,
    /// Missing while the worker solves.
    solution: Option<Box<dyn Solved>>,
    /// How many solutions there have been, repaired ones included.
    serial: u32,
    /// The effort that the solution took, as a multiple of the default.
    effort: u32,
    pager: Pager,
    /// The answer to turn to once the solution is in.
    bookmark: Option<Bookmark>,
}

impl Answer {
    pub fn new(puzzle: &'static dyn Puzzle) -> Self {
        Self {
            puzzle,
            solution: None,
            serial: 0,
            effort: 1,
            pager: Pager::default(),
            bookmark: None,
        }
    }

    /// The solver's own solution. Why?, Steps and hints explain this one, whichever answer Edit shows.
    pub fn solution(&self) -> Option<&dyn Solved> {
        self.solution.as_deref()
    }

    /// The answer that the user has paged to, or else the solver's own.
    pub fn turned_to(&self) -> Option<&dyn Solved> {
        self.pager.turned_to().or(self.solution())
    }

    /// Differs for each solution.
    pub fn serial(&self) -> u32 {
        self.serial
    }

    pub fn effort(&self) -> u32 {
        self.effort
    }

    /// False while a worker has yet to solve the board.
    pub fn is_settled(&self) -> bool {
        self.solution().is_some_and(|it| it.certainty() != Certainty::Provisional)
    }

    /// The colors that were last on the screen.
    pub fn kept_colors<'a>(&'a self, document: &'a Document) -> &'a [u32] {
        self.solution().and_then(Solved::colors_to_keep).unwrap_or(&document.work().kept_colors)
    }

    /// Repairs the solution after a small edit, solves a small board, or else waits for the worker.
    pub fn follow_board(&mut self, document: &mut Document, difference: &Difference) {
        (self.bookmark, self.effort) = (None, 1);
        if let (Difference::Small(squares), Some(solution)) = (difference, &mut self.solution)
            && solution.repair(document.board(), squares)
        {
            (self.serial, self.pager) = (self.serial + 1, Pager::default());
            return;
        }
        let is_quick = self.puzzle.is_quick(document.board());
        if !matches!(difference, Difference::Replaced) && !is_quick {
            self.store_colors(document);
        }
        let solve =
            || self.puzzle.solve(document.board(), &document.work().kept_colors, Effort::Quick);
        self.set_solution(is_quick.then(solve), 1, document);
    }

    pub fn set_solution(
        &mut self,
        solution: Option<Box<dyn Solved>>,
        effort: u32,
        document: &mut Document,
    ) {
        (self.solution, self.effort) = (solution, effort);
        (self.serial, self.pager) = (self.serial + 1, Pager::default());
        self.store_colors(document);
        self.follow_bookmark(document.board());
    }

    /// Copies the solution's colors to the document. Repairs don't, since a large map has millions.
    pub fn store_colors(&self, document: &mut Document) {
        if let Some(colors) = self.solution().and_then(Solved::colors_to_keep) {
            document.work_mut().kept_colors = colors.into();
        }
    }

    /// Counts the best answers, if that takes less than a frame. Gives nothing while there is no solution.
    pub fn count(&mut self, board: &dyn Board) -> Option<CountStatus> {
        Some(self.pager.count(self.solution.as_deref()?, board))
    }

    pub fn set_count(&mut self, counted: Counted) {
        self.pager.set_count(counted);
    }

    pub fn pager(&self) -> &Pager {
        &self.pager
    }

    /// Pages to the next of the equally good answers, or to the one before.
    pub fn turn(&mut self, board: &dyn Board, forward: bool) {
        if let Some(first) = self.solution.as_deref() {
            self.pager.turn(first, board, forward);
        }
    }

    /// Where the reader is among the best answers. Writing the colors takes long on a large board.
    pub fn bookmark(&self, board: &dyn Board, with_colors: bool) -> Bookmark {
        let Some(turned) = self.pager.turned_to() else {
            return self.bookmark.clone().unwrap_or_default();
        };
        let colors = self.puzzle.kept_colors().zip(turned.colors_to_keep()).filter(|_| with_colors);
        let colors = colors.map(|(kept, colors)| kept.write(board, colors)).unwrap_or_default();
        Bookmark { rank: self.pager.rank(), colors }
    }

    /// Turns to a bookmark, now or once the solution is in.
    pub fn open_at(&mut self, bookmark: Bookmark, board: &dyn Board) {
        self.bookmark = Some(bookmark);
        self.follow_bookmark(board);
    }

    fn follow_bookmark(&mut self, board: &dyn Board) {
        let is_settled = self.is_settled();
        if let Some(first) = self.solution.as_deref()
            && let Some(Bookmark { rank, colors }) =
                self.bookmark.take_if(|it| is_settled && it.rank > 0)
        {
            let colors = self.puzzle.kept_colors().map(|kept| kept.read(board, &colors));
            self.pager.open_at(first, board, rank, colors);
        }
    }
}

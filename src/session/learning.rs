//! Try it beyond single marks: hints, the check of an answer from elsewhere, and what a host page can
//! read and set.

use std::collections::HashMap;
use std::io::Read;

use serde::{Deserialize, Serialize};

use super::modes::{Help, Mode};
use super::{Refusal, Session};
use crate::format::letter_case::lowercase;
use crate::grid::{Mark, Place, Square};
use crate::message::message;
use crate::puzzles::Grade;

/// A place as a host page writes it: a name, or else a column and a row; and a color where one is wanted.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Target(pub Option<String>, pub u32, pub u32, pub u32);

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Progress {
    /// Missing until the board is solved, or if it can't be tried.
    pub grade: Option<Grade>,
    pub marks: Vec<Target>,
}

impl Session {
    /// Goes on to the next stage of the hint that was on the screen, or else begins one.
    pub(super) fn give_hint(&mut self, before: Help) {
        self.refresh();
        let solution = self.answer.solution().filter(|_| self.modes.shown().grade.is_some());
        let Some(solution) = solution else { return };
        let hint = match before {
            Help::Hint(mut hint) if hint.stages.len() > 1 => {
                hint.stages.remove(0);
                hint
            }
            _ => {
                self.reported.note_hint();
                solution.hint(self.document.board(), &self.document.work().marks)
            }
        };
        if let Some(Mark { place, color }) = hint.mark.filter(|_| hint.stages.len() == 1) {
            self.document.mark(place, Some(color));
            self.document.commit();
        }
        let places = &hint.stages[0].places;
        if let Some(&first) = places.first() {
            self.move_cursor(first);
            self.follow_board_cursor(first);
        }
        let close_ups: Vec<_> = places.iter().filter_map(|&it| self.board().close_up(it)).collect();
        self.camera.show_hint(&close_ups);
        self.modes.replace_help(Help::Hint(hint));
    }

    /// Judges an answer in Try it. If it fits there, it becomes the learner's work, as one step.
    pub fn review(&mut self, answer: &mut dyn Read) -> Result<(), Refusal> {
        self.interrupt_stroke();
        self.follow_board();
        let solution = self.answer.solution().ok_or(message!("review-waiting"))?;
        let mut review = solution.review(self.board(), answer)?;
        // No rooks at all can be the right answer.
        if review.marks.as_ref().is_some_and(Vec::is_empty) && review.verdict.grade != Grade::Best {
            return Err(message!("review-empty").into());
        }
        self.modes.enter(Mode::Try);
        if let Some(marks) = review.marks.take() {
            review.figure = None;
            self.document.replace_marks(&marks);
        }
        let board = self.document.board();
        let faults: Vec<_> = review.faults.iter().filter_map(|&it| board.cursor_for(it)).collect();
        if self.camera.show_faults(&Vec::from_iter(faults.iter().map(|&it| board.bounds(it)))) {
            self.input.set_cursor(board, faults[0]);
        } else if let Some(&fault) = faults.first() {
            self.move_cursor(fault);
        }
        self.modes.replace_help(Help::Review(review));
        Ok(())
    }

    /// The learner's marks and their grade, in any mode.
    pub fn attempt(&mut self) -> Progress {
        self.follow_board();
        let (board, marks) = (self.board(), &self.document.work().marks);
        let target = |&Mark { place, color }: &Mark| {
            let name = board.names().and_then(|names| names.name_of(place)).map(str::to_owned);
            let Square { x, y } = place.square().unwrap_or(Square::new(0, 0));
            Target(name, x, y, color)
        };
        let grade = self.grade(self.modes.settings.allowed_colors);
        Progress { grade, marks: marks.iter().map(target).collect() }
    }

    pub(super) fn grade(&self, allowed_colors: u32) -> Option<Grade> {
        let marks = &self.document.work().marks;
        Some(self.answer.solution()?.judge(self.board(), marks, allowed_colors).ok()?.grade)
    }

    pub(super) fn set_marks(&mut self, targets: Vec<Target>) -> Result<(), Refusal> {
        let marks = self.resolve(targets).into_iter().collect::<Result<Vec<_>, _>>()?;
        if !marks.iter().all(|mark| self.puzzle.about().mark_colors.contains(&mark.color)) {
            return Err(Refusal::OutOfRange);
        }
        self.document.set_marks(&marks);
        Ok(())
    }

    /// Lights up the targets. One that is not on the board is passed over, since the user may have changed that.
    pub(super) fn highlight(&mut self, targets: Vec<Target>) {
        let places: Vec<_> =
            self.resolve(targets).into_iter().flatten().map(|it| it.place).collect();
        if let Some(first) = places.first().and_then(|&it| self.board().cursor_for(it)) {
            self.camera.bring_into_view(self.board().bounds(first));
        }
        self.modes.settings.highlighted = places;
    }

    fn resolve(&self, targets: Vec<Target>) -> Vec<Result<Mark, Refusal>> {
        let names =
            self.board().names().filter(|_| targets.iter().any(|target| target.0.is_some()));
        let named: HashMap<&str, Place> = names.into_iter().flat_map(|it| it.named()).collect();
        let in_any_case: HashMap<String, Place> =
            named.iter().map(|(name, &place)| (lowercase(name), place)).collect();
        let mark = |Target(name, x, y, color)| {
            let Some(name) = name else {
                return Ok(Mark { place: self.square_on_board(Square::new(x, y))?, color });
            };
            let found = named.get(name.as_str()).or_else(|| in_any_case.get(&lowercase(&name)));
            Ok(Mark { place: *found.ok_or(Refusal::NotFound(name))?, color })
        };
        targets.into_iter().map(mark).collect()
    }

    pub(super) fn square_on_board(&self, square: Square) -> Result<Place, Refusal> {
        let place = self.board().cursor_for(Place::Square(square));
        place.ok_or_else(|| Refusal::OffBoard(square, self.board().plane().size))
    }
}

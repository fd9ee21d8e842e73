//! The learner's marks in Try it, and how they follow when the board changes.

use std::collections::{HashMap, HashSet};

use super::{Document, Work};
use crate::boards::Board;
use crate::grid::{Mark, Place};

impl Document {
    /// The color of the mark that belongs to `place`, if there is one.
    pub fn color_on(&self, place: Place) -> Option<u32> {
        let target = self.mark_target(place)?;
        self.work().marks.iter().find(|mark| mark.place == target).map(|mark| mark.color)
    }

    /// Sets a mark or takes it away, as part of the open step. Tells whether anything changed.
    pub fn mark(&mut self, place: Place, color: Option<u32>) -> bool {
        let target = self.mark_target(place).filter(|_| self.color_on(place) != color);
        let Some(place) = target else { return false };
        let marks = &mut self.history.amend().marks;
        marks.retain(|mark| mark.place != place);
        marks.extend(color.map(|color| Mark { place, color }));
        true
    }

    /// Notes `color` as possible for `place`, or takes that note back, as part of the open step.
    pub fn toggle_pencil(&mut self, place: Place, color: u32) {
        let target = self.mark_target(place).filter(|_| self.color_on(place).is_none());
        let Some(note) = target.map(|place| Mark { place, color }) else { return };
        let pencil = &mut self.history.amend().pencil;
        match pencil.iter().position(|&it| it == note) {
            Some(index) => _ = pencil.remove(index),
            None => pencil.push(note),
        }
    }

    /// Replaces all marks, as one step. Those that can't stand, and any second one on a place, are passed over.
    pub fn set_marks(&mut self, marks: &[Mark]) {
        let (mut marks, mut seen) = (self.on_targets(marks), HashSet::new());
        marks.retain(|mark| seen.insert(mark.place));
        if marks != self.work().marks {
            self.history.amend().marks = marks;
            self.commit();
        }
    }

    /// Like [`Self::set_marks`], and tells the user of each old mark on a place that now has none.
    pub fn replace_marks(&mut self, marks: &[Mark]) {
        let kept: HashSet<Place> = marks.iter().map(|mark| mark.place).collect();
        let lost = self.work().marks.iter().filter(|mark| !kept.contains(&mark.place)).count();
        self.set_marks(marks);
        self.loss_mut().marks += lost;
    }

    /// Takes all marks and pencil marks away, as one step.
    pub fn clear_marks(&mut self) {
        if self.work().mark_count() > 0 {
            let work = self.history.amend();
            (work.marks, work.pencil) = Default::default();
            self.commit();
        }
    }

    /// Swaps in a board that was made from this one, as one step. A mark on something with a name goes
    /// to what has that name now.
    pub(super) fn replace_keeping_marks(&mut self, board: Box<dyn Board>, work: Work) {
        let count = self.work().mark_count();
        let names = board.names().filter(|_| count > 0);
        let places: HashMap<&str, Place> = names.into_iter().flat_map(|it| it.named()).collect();
        let moved = |mark: &Mark| match self.board().names().and_then(|it| it.name_of(mark.place)) {
            Some(name) => Some(Mark { place: *places.get(name)?, ..*mark }),
            None => Some(*mark),
        };
        let [marks, pencil] = [&self.work().marks, &self.work().pencil]
            .map(|marks| marks.iter().filter_map(moved).collect());
        self.history.replace(board, Work { marks, pencil, ..work });
        self.drop_stray_marks();
        self.loss_mut().marks = count - self.work().mark_count();
    }

    /// Drops the marks that the board no longer has a place for.
    pub(super) fn drop_stray_marks(&mut self) {
        let count = self.work().mark_count();
        let kept = [&self.work().marks, &self.work().pencil].map(|marks| self.on_targets(marks));
        let work = self.work_mut();
        [work.marks, work.pencil] = kept;
        self.loss_mut().marks += count - self.work().mark_count();
    }

    fn on_targets(&self, marks: &[Mark]) -> Vec<Mark> {
        let on_target = |&mark: &Mark| Some(Mark { place: self.mark_target(mark.place)?, ..mark });
        marks.iter().filter_map(on_target).collect()
    }

    fn mark_target(&self, place: Place) -> Option<Place> {
        self.puzzle.mark_target(self.board(), place)
    }
}

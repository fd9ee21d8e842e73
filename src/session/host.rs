//! What a page around the board can read and steer: the learner's marks, and what is lit up.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Refusal, Session};
use crate::board::{Storable, Viewable};
use crate::grid::Square;
use crate::puzzle::{Grade, Mark, Puzzle};

/// A name, or else a column and a row; and a color where one is wanted.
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

impl<P: Puzzle> Session<P> {
    pub fn attempt(&mut self) -> Progress {
        self.sync();
        let judged = self
            .answer
            .solution
            .as_ref()
            .and_then(|it| P::judge(self.board(), it, &self.work().marks).ok());
        let target = |&Mark { square, color }: &Mark| {
            Target(self.board().name_of(square).map(str::to_owned), square.x, square.y, color)
        };
        Progress {
            grade: judged.map(|it| it.grade),
            marks: self.work().marks.iter().map(target).collect(),
        }
    }

    /// Marks on what can take none, such as a country whose color is given, are passed over.
    pub(super) fn restore_marks(&mut self, targets: Vec<Target>) -> Result<(), Refusal> {
        let mut marks = self.resolve(targets).into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::new();
        if !marks.iter().all(|mark| P::MARK_COLORS.contains(&mark.color)) {
            return Err(Refusal::OutOfRange);
        }
        marks.retain(|mark| {
            P::markable(self.board(), mark.square).is_some_and(|it| seen.insert(it))
        });
        self.set_marks(marks);
        Ok(())
    }

    /// What is not on the board is passed over, since the user may have changed that.
    pub(super) fn highlight(&mut self, targets: Vec<Target>) {
        self.highlighted =
            self.resolve(targets).into_iter().flatten().map(|it| it.square).collect();
        if let Some(&first) = self.highlighted.first() {
            self.view.bring_into_view([first, first]);
        }
        self.answer.shown = None;
    }

    fn resolve(&self, targets: Vec<Target>) -> Vec<Result<Mark, Refusal>> {
        let (board, has_names) = (self.board(), targets.iter().any(|target| target.0.is_some()));
        let named: HashMap<&str, Square> =
            has_names.then(|| board.named()).into_iter().flatten().collect();
        let in_any_case: HashMap<String, Square> =
            named.iter().map(|(name, &square)| (name.to_lowercase(), square)).collect();
        let mark = |Target(name, x, y, color)| {
            let square = match name {
                Some(name) => {
                    let found =
                        named.get(name.as_str()).or_else(|| in_any_case.get(&name.to_lowercase()));
                    *found.ok_or(Refusal::NotFound(name))?
                }
                None => Square::new(x, y),
            };
            let size = board.size();
            size.contains(square)
                .then_some(Mark { square, color })
                .ok_or(Refusal::OffBoard(square, size))
        };
        targets.into_iter().map(mark).collect()
    }
}

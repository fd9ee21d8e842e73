//! Solves seeded random boards for the page Experiments. They are the boards that Random makes.

use serde::Deserialize;

use super::map::{greedy_colors, solve_with};
use super::{Effort, friendly, raging};
use crate::boards::Board;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::generate::voronoi_on;
use crate::boards::rooks::{Rooks, distinct_rooks};
use crate::grid::{BoardError, Size};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// The number of groups of friendly rooks.
    Groups,
    /// The fewest extra rooks.
    Extra,
    /// The fewest colors of a map.
    Colors,
    /// How many colors greedy uses beyond the fewest.
    Greedy,
}

/// One point of an experiment: square boards of one size, with one number of rooks or countries.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Sample {
    pub question: Question,
    pub side: u32,
    pub count: u32,
    pub wraps: bool,
}

impl Sample {
    pub fn board(self, seed: u32) -> Result<Box<dyn Board>, BoardError> {
        Ok(match self.question {
            Question::Groups | Question::Extra => Box::new(self.rooks(seed)?),
            Question::Colors | Question::Greedy => Box::new(self.map(seed)?),
        })
    }

    /// The answer for the board of this seed; `None` if a quick search leaves it unproven.
    pub fn answer(self, seed: u32) -> Result<Option<u32>, BoardError> {
        Ok(match self.question {
            Question::Groups => Some(friendly::solve(&self.rooks(seed)?).colors()),
            Question::Extra => Some(raging::solve(&self.rooks(seed)?).extra()),
            Question::Colors | Question::Greedy => {
                let map = self.map(seed)?;
                let solution = solve_with(&map, None, Effort::Quick);
                let fewest = solution.minimal().then(|| solution.colors());
                fewest.map(|it| {
                    if self.question == Question::Greedy { greedy_colors(&map) - it } else { it }
                })
            }
        })
    }

    fn rooks(self, seed: u32) -> Result<Rooks, BoardError> {
        distinct_rooks(
            Size::new(self.side, self.side).limited_to(Rooks::MAX_SIDE)?,
            self.count,
            seed.into(),
        )
    }

    fn map(self, seed: u32) -> Result<GridMap, BoardError> {
        let size = Size::new(self.side, self.side).limited_to(GridMap::MAX_SIDE)?;
        Ok(voronoi_on(size, self.wraps, self.count, seed.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean(question: Question, side: u32, count: u32, wraps: bool) -> f64 {
        let sample = Sample { question, side, count, wraps };
        (0..400).map(|seed| f64::from(sample.answer(seed).unwrap().unwrap())).sum::<f64>() / 400.0
    }

    #[test]
    fn groups_rise_and_collapse() {
        assert_eq!(
            [10, 45, 250].map(|count| mean(Question::Groups, 60, count, false).round()),
            [9.0, 19.0, 1.0]
        );
    }

    #[test]
    fn two_distinct_rooks_on_four_squares_share_a_line_two_times_in_three() {
        assert!((mean(Question::Groups, 2, 2, false) - 4.0 / 3.0).abs() < 0.06);
        assert!(
            (mean(Question::Extra, 2, 3, false), mean(Question::Extra, 9, 1, false)) == (0.0, 8.0)
        );
    }

    #[test]
    fn a_torus_needs_more_colors_and_greedy_wastes_some() {
        assert!(mean(Question::Colors, 20, 8, true) > mean(Question::Colors, 20, 8, false) + 0.5);
        assert_eq!(mean(Question::Greedy, 20, 3, false), 0.0);
        assert!(mean(Question::Greedy, 30, 40, false) > 0.3);
        let torus = Sample { question: Question::Colors, side: 3, count: 1, wraps: true };
        assert_eq!(torus.board(1).unwrap().to_string(), "# wrap\nAAA\nAAA\nAAA\n");
    }
}

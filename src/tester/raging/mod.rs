//! Testing a program for raging rooks. It reads lines of `x y`, and prints a number.

mod boards;
mod ways;

use fastrand::Rng;

use super::number::judge_number;
use super::settings::Settings;
use super::subject::{Cases, Judgment, Subject, Way};
use crate::Rooks;
use crate::boards::rooks::format::Unsorted;
use crate::format::answer::ROOKS;
use crate::format::{Options, ReadError};
use crate::grid::{Size, Square};
use crate::message::message;
use crate::puzzles::{Explaining, raging};

const MOST_LINES: usize = 10_000;
/// Marks on more rooks than this would single out nothing.
const MOST_MARKED: usize = 8;

/// The rooks as the program reads them: in this order, and with any repeats.
type List = Vec<Square>;

pub struct RagingBoards {
    size: Size,
    last_three: bool,
}

impl RagingBoards {
    pub fn new(settings: &Settings) -> Result<Self, ReadError> {
        Ok(Self {
            size: settings.size_or(1_000_000, Rooks::MAX_SIDE)?,
            last_three: settings.last_three,
        })
    }

    fn fits(&self, list: &List) -> bool {
        (1..=MOST_LINES).contains(&list.len()) && list.iter().all(|&it| self.size.contains(it))
    }
}

impl Subject for RagingBoards {
    type Case = List;

    const BOARDS: u32 = 200;
    const WAYS: &[Way<List>] = ways::ALL;

    fn boards(&self, mut rng: Rng) -> Cases<'_, List> {
        let mut tiny = boards::tiny();
        tiny.sort_by_cached_key(|it| self.complexity(it));
        let fixed = [tiny, boards::extremes(self.size)].concat();
        let random = (0..).map(move |turn| boards::random(self.size, turn, &mut rng));
        Box::new(fixed.into_iter().chain(random).filter(|it| self.fits(it)))
    }

    fn small_boards(&self, case: &List) -> Vec<List> {
        boards::small(case.len())
    }

    fn complexity(&self, list: &List) -> Option<Vec<u64>> {
        let outline = [list.len() as u64, list.iter().map(|it| u64::from(it.x + it.y)).sum()];
        let places = list.iter().map(|rook| rook.reading_order());
        self.fits(list).then(|| outline.into_iter().chain(places).collect())
    }

    fn read(&self, mut text: &[u8]) -> Result<List, ReadError> {
        let options = Options { size: Some(self.size), ..Options::default() };
        let list = Some(Unsorted::read(&mut text, options)?.squares).filter(|it| self.fits(it));
        list.ok_or_else(|| ReadError::saying(message!("tester-rook-count", most = MOST_LINES)))
    }

    fn write(&self, list: &List) -> String {
        list.iter().map(|Square { x, y }| format!("{x} {y}\n")).collect()
    }

    fn judge(&self, list: &List, output: &str) -> Judgment {
        let rooks = Rooks::new(self.size, list.clone()).expect("the rooks are on the board");
        let solution = raging::solve(&rooks);
        let (extra, larger) =
            (solution.extra(), solution.empty_rows().max(solution.empty_columns()));
        let shown = |number| if self.last_three { number % 1000 } else { number };
        let judgment = judge_number(output, ROOKS, shown(extra));
        let slips = [
            (shown(larger), message!("tester-slip-larger")),
            if self.last_three {
                (extra, message!("tester-slip-whole"))
            } else {
                (extra % 1000, message!("tester-slip-last-three"))
            },
        ];
        let slips = slips.into_iter().filter(|slip| judgment.number == Some(slip.0.into()));
        let mut why = solution.why(&rooks, &[]).text.into_iter().next();
        if rooks.squares().len() < list.len() {
            why = why.map(|it| message!("tester-repeats").followed_by(it));
        }
        let marked = if list.len() <= MOST_MARKED { rooks.squares().to_vec() } else { Vec::new() };
        Judgment { why, marked, slips: slips.map(|slip| slip.1).collect(), ..judgment }
    }
}

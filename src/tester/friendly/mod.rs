//! Testing a program for friendly rooks. It reads rows of `R` and `.`, and prints a number.

mod boards;
mod layout;
mod ways;

use fastrand::Rng;

use self::layout::Layout;
use super::number::judge_number;
use super::settings::Settings;
use super::subject::{Cases, Judgment, Subject, Way};
use crate::boards::rooks::format;
use crate::format::answer::COLORS;
use crate::format::{Options, ReadError};
use crate::grid::{Size, Square};
use crate::message::message;
use crate::puzzles::{Explaining, friendly};

pub struct FriendlyBoards {
    largest: Size,
}

impl FriendlyBoards {
    pub fn new(settings: &Settings) -> Result<Self, ReadError> {
        Ok(Self { largest: settings.size_or(20, 100)? })
    }

    fn fits(&self, size: Size) -> bool {
        self.largest.contains(Square::new(size.width, size.height))
    }
}

impl Subject for FriendlyBoards {
    type Case = Layout;

    const BOARDS: u32 = 500;
    const WAYS: &[Way<Layout>] = ways::ALL;

    fn boards(&self, mut rng: Rng) -> Cases<'_, Layout> {
        let mut tiny = boards::tiny();
        tiny.sort_by_cached_key(|it| self.complexity(it));
        let fixed = [tiny, boards::examples(), boards::extremes(self.largest)].concat();
        let random = (0..).map(move |turn| boards::random(self.largest, turn, &mut rng));
        Box::new(fixed.into_iter().chain(random).filter(|it| self.fits(it.size)))
    }

    fn small_boards(&self, case: &Layout) -> Vec<Layout> {
        boards::small(case)
    }

    fn complexity(&self, Layout { size, rooks }: &Layout) -> Option<Vec<u64>> {
        let outline = [rooks.len() as u64, size.area(), size.height.into()];
        let places = rooks.iter().map(|rook| rook.reading_order());
        self.fits(*size).then(|| outline.into_iter().chain(places).collect())
    }

    fn read(&self, mut text: &[u8]) -> Result<Layout, ReadError> {
        let rooks = format::read(&mut text, Options::default())?.board;
        if !self.fits(rooks.size()) {
            return Err(ReadError::saying(message!(
                "tester-too-large",
                size = rooks.size(),
                largest = self.largest
            )));
        }
        Ok(Layout::new(rooks.size(), rooks.squares().iter().copied()))
    }

    fn write(&self, case: &Layout) -> String {
        case.to_string()
    }

    fn judge(&self, case: &Layout, output: &str) -> Judgment {
        let rooks = case.to_rooks();
        let solution = friendly::solve(&rooks);
        let judgment = judge_number(output, COLORS, solution.colors());
        let why = match case.rooks[..] {
            [first, second] if solution.colors() == 1 => {
                let line = if first.y == second.y { "row" } else { "column" };
                Some(message!("tester-share-line", first = first, second = second, line = line))
            }
            _ => solution.why(&rooks, &[]).text.into_iter().next(),
        };
        let has_too_many = judgment.number > Some(solution.colors().into());
        Judgment { why, marked: telling_rooks(case, &solution, has_too_many), ..judgment }
    }
}

/// Against too many colors, the largest group. Against too few, a rook of each group.
fn telling_rooks(case: &Layout, solution: &friendly::Solution, has_too_many: bool) -> Vec<Square> {
    let mut groups = vec![Vec::new(); solution.colors() as usize];
    for (&rook, &color) in case.rooks.iter().zip(solution.coloring()) {
        groups[color as usize - 1].push(rook);
    }
    if has_too_many {
        groups.into_iter().max_by_key(Vec::len).unwrap_or_default()
    } else {
        groups.iter().map(|group| group[0]).collect()
    }
}

//! Testing a program for map coloring. It reads rows of capitals, and prints rows of digits.

mod boards;
mod judge;
mod letters;
mod methods;
mod traps;
mod ways;

use fastrand::Rng;

use self::letters::{ALPHABET, Letters};
use super::settings::Settings;
use super::subject::{Cases, Judgment, Subject, Way};
use crate::boards::grid_map::{SEA, format};
use crate::format::source::{BLOCK, Source};
use crate::format::{Options, ReadError};
use crate::grid::Size;
use crate::message::message;

pub struct MapBoards {
    size: Size,
    fewest: bool,
}

impl MapBoards {
    pub fn new(settings: &Settings) -> Result<Self, ReadError> {
        Ok(Self { size: settings.size_or(10, 100)?, fewest: settings.fewest })
    }
}

impl Subject for MapBoards {
    type Case = Letters;

    const BOARDS: u32 = 400;
    const WAYS: &[Way<Letters>] = ways::ALL;

    fn boards(&self, mut rng: Rng) -> Cases<'_, Letters> {
        let mut tiny = boards::tiny(self.size, 4);
        tiny.sort_by_cached_key(|it| self.complexity(it));
        let fixed = [tiny, boards::extremes(self.size), boards::examples(self.size)].concat();
        let random = (0..).map(move |turn| boards::random(self.size, self.fewest, turn, &mut rng));
        Box::new(fixed.into_iter().chain(random).filter(|it| methods::is_fair(it, self.fewest)))
    }

    fn small_boards(&self, case: &Letters) -> Vec<Letters> {
        boards::small(self.size, self.fewest, case.countries().len())
    }

    /// Fewer countries; then fewer distinct rows and columns, shorter borders, earlier letters, and
    /// stripes of more even width.
    fn complexity(&self, map: &Letters) -> Option<Vec<u64>> {
        let (pattern, countries) = (map.pattern(), map.countries());
        let letters = countries.iter().map(|&it| u64::from(it));
        let outline = [countries.len(), pattern.cells.len(), pattern.edges().count()];
        let outline = outline.into_iter().map(|it| it as u64).chain([letters.clone().sum()]);
        (map.size() == self.size && pattern.is_unsplit())
            .then(|| outline.chain(letters).chain([map.unevenness()]).collect())
    }

    fn read(&self, mut text: &[u8]) -> Result<Letters, ReadError> {
        let map = format::read(Source::open(&mut text, BLOCK)?.text()?, &Options::default())?.board;
        if map.size() != self.size {
            return Err(ReadError::saying(message!(
                "tester-other-size",
                size = map.size(),
                wanted = self.size
            )));
        }
        let letter = |&country| {
            let label = (country != SEA).then(|| map.label(country).to_ascii_uppercase())?;
            ALPHABET.find(&label).filter(|_| label.len() == 1).map(|index| index as u32)
        };
        let cells = map.cells().iter().map(letter).collect::<Option<_>>();
        let letters = cells.map(|cells| Letters { width: self.size.width as usize, cells });
        letters
            .filter(Letters::is_unsplit)
            .ok_or_else(|| ReadError::saying(message!("tester-map-rules")))
    }

    fn write(&self, map: &Letters) -> String {
        map.written(|country| ALPHABET.as_bytes()[country as usize].into())
    }

    fn judge(&self, map: &Letters, output: &str) -> Judgment {
        judge::judge(map, output, self.fewest)
    }
}

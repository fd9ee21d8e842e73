//! Implements the traits of [`crate::puzzles`] for map coloring, on any board made of countries.

mod attempt;
mod chains;
mod deduction_hint;
mod given_colors;
mod pack;
mod review;
mod steps;
mod table;
mod tangle;
pub mod why;

use std::io::Read;
use std::ops::RangeInclusive;

use self::given_colors::{broken_by_inexact_border, with_locks};
use super::clues::MOST_COUNTRIES;
use super::repair::repair;
use super::{ColoringsLeft, MapReport, Solution, Status, most_mutual_neighbors, solve_with};
use crate::boards::countries::{
    Countries, Country, Figure, SEPARATE_PIECES, given_colors, named_borders,
};
use crate::boards::map::{MapKind, as_map};
use crate::boards::{AnyFigure, Board, Offer, Remark};
use crate::format::{Export, ReadError};
use crate::grid::{Mark, Overwritten, Place, Size};
use crate::message::{Argument, Message, message};
use crate::pack::{Packer, Unpacker};
use crate::puzzles::{
    About, Certainty, Chains, Counting, Download, Effort, Exercise, Explaining, Explanation,
    GivenColors, Headline, Hint, Judging, Judgment, KeptColors, Level, MarkShape, Measure,
    Playback, Puzzle, Review, Solved, Wanted, exactly, to_json,
};
use crate::scene::{PLAIN, Palette};

pub struct MapColoring;

static ABOUT: About = About {
    name: "map",
    title: message!("map-title"),
    question: message!("map-question"),
    boards: &MapKind,
    measures: &[
        Measure { name: "countries", noun: |count| message!("noun-countries", count = count) },
        Measure { name: "colors", noun: |count| message!("noun-colors", count = count) },
        Measure { name: "borders", noun: |count| message!("noun-borders", count = count) },
        Measure { name: "mutual", noun: |count| message!("noun-mutual-neighbors", count = count) },
        Measure { name: "split", noun: |count| message!("noun-split-countries", count = count) },
        Measure::SOLUTIONS,
    ],
    algorithms: steps::ALGORITHMS,
    has_colors: true,
    why_takes_clicks: false,
    fresh_sizes: given_colors::FRESH_SIZES,
    marks: MarkShape::Names,
    mark_colors: 0..MOST_COUNTRIES,
    typed_arrays: &[],
};

const TABLE: &str = "colors.csv";
const GEOJSON: &str = "colored.geojson";
const NEIGHBORS: &str = "neighbors.json";

impl Puzzle for MapColoring {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn solve(&self, board: &dyn Board, kept: &[u32], effort: Effort) -> Box<dyn Solved> {
        Box::new(solve_with(as_map(board), (!kept.is_empty()).then_some(kept), effort))
    }

    fn is_quick(&self, board: &dyn Board) -> bool {
        as_map(board).is_quick()
    }

    fn unpack(&self, _: &dyn Board, packed: &mut Unpacker) -> Option<Box<dyn Solved>> {
        Some(Box::new(pack::unpack(packed)?))
    }

    fn rules_out(&self, size: Size, wanted: &dyn Fn(&str) -> Wanted) -> bool {
        let [countries, colors, borders, mutual, split] =
            ["countries", "colors", "borders", "mutual", "split"].map(wanted);
        let most = countries.most.min(size.area()).min(u32::MAX.into());
        let fewest_colors = colors.least.max(mutual.least);
        // Without a split country, the four-color theorem and Euler's formula hold.
        let breaks_plane = fewest_colors > 4 || most >= 3 && borders.least > 3 * most - 6;
        countries.least.max(fewest_colors).max(split.least) > most
            || mutual.least > colors.most
            || borders.least > most * most.saturating_sub(1) / 2
            || split.most == 0 && breaks_plane
    }

    fn downloads(&self, board: &dyn Board) -> Vec<Download> {
        let downloads = [
            Some(Download(message!("map-save-table"), TABLE)),
            as_map(board).features().map(|_| Download(message!("map-save-geojson"), GEOJSON)),
            Some(Download(message!("map-save-neighbors"), NEIGHBORS)),
        ];
        downloads.into_iter().flatten().collect()
    }

    fn given_colors(&self) -> Option<&dyn GivenColors> {
        Some(self)
    }

    fn chains(&self) -> Option<&dyn Chains> {
        Some(self)
    }

    fn kept_colors(&self) -> Option<&dyn KeptColors> {
        Some(self)
    }
}

impl Exercise for MapColoring {
    fn task(&self, board: &dyn Board) -> Message {
        if given_colors(as_map(board)).is_empty() {
            message!("map-task")
        } else {
            message!("given-task")
        }
    }

    fn mark_target(&self, board: &dyn Board, place: Place) -> Option<Place> {
        let map = as_map(board);
        map.country_of(place).filter(|&it| map.givens().color(it).is_none()).map(Place::Country)
    }

    fn fresh(&self, level: Level, countries: u32, seed: u64) -> Box<dyn Board> {
        Box::new(given_colors::fresh(level, countries, seed))
    }

    fn worksheet(&self, board: &dyn Board) -> AnyFigure {
        let map = as_map(board);
        let given = given_colors(map);
        with_locks(map, Figure { working: !given.is_empty(), ..Figure::colored(given) }).into()
    }
}

impl Solved for Solution {
    fn headline(&self, _: &dyn Board) -> Headline {
        let Solution { countries, colors, borders, status, .. } = *self;
        let rest = match status {
            _ if countries == 0 => message!("map-answer-empty"),
            Status::Colored if self.has_givens() => {
                message!("given-answer", countries = countries)
            }
            _ if self.has_givens() => {
                message!("given-answer-failed", proven = status == Status::Impossible)
            }
            _ if countries == 1 => message!("map-answer-alone"),
            Status::Colored if colors == 1 => message!("map-answer-apart", countries = countries),
            Status::Colored if self.minimal() => {
                message!("map-answer-fewest", countries = countries)
            }
            Status::Colored => message!("map-answer-enough", countries = countries),
            _ if self.enough > 4 => message!("map-answer-past-seven", proven = self.minimal()),
            Status::Impossible => message!(
                "map-answer-impossible",
                proven = self.minimal(),
                split = !self.split.is_empty()
            ),
            Status::Undecided => message!("map-answer-undecided"),
        };
        let facts = vec![
            (message!("fact-countries"), countries.into()),
            (message!("fact-borders"), borders.into()),
        ];
        Headline { number: colors, unit: message!("noun-colors", count = colors), rest, facts }
    }

    fn figure(&self, board: &dyn Board) -> AnyFigure {
        let map = as_map(board);
        let named = listed(worth_a_warning(map, self));
        // If no coloring keeps the given colors, the figure shows clashes as it does in a learner's
        // work.
        let working = self.colorings_left == ColoringsLeft::NoColoring;
        with_locks(map, Figure { named, working, ..Figure::colored(self.coloring.clone()) }).into()
    }

    fn report(&self, board: &dyn Board) -> String {
        to_json(&MapReport::new(as_map(board), self))
    }

    fn measure(&self, board: &dyn Board, name: &str) -> RangeInclusive<u64> {
        match name {
            "countries" => exactly(self.countries),
            // Given colors can make the coloring use more colors than the map needs, so this is a
            // range.
            "colors" => self.proof.colors_needed().into()..=self.colors.into(),
            "borders" => exactly(self.borders),
            "mutual" => mutual_neighbors(as_map(board), self),
            _ => exactly(self.split.len() as u64),
        }
    }

    fn pack(&self, packer: &mut Packer) {
        pack::pack(self, packer);
    }

    /// Repairs only a large map. A small one is solved again, which may find a simpler proof.
    fn repair(&mut self, board: &dyn Board, overwritten: &Overwritten) -> bool {
        let map = as_map(board);
        !map.is_quick() && repair(map, self, overwritten).is_some()
    }

    fn certainty(&self) -> Certainty {
        let is_open = match self.colorings_left {
            ColoringsLeft::NoneGiven => !self.minimal(),
            left => left == ColoringsLeft::Unknown,
        };
        match (self.cut_short, is_open) {
            (true, _) => Certainty::Provisional,
            (_, true) => Certainty::Open,
            _ => Certainty::Final,
        }
    }

    fn colors_to_keep(&self) -> Option<&[u32]> {
        Some(&self.coloring)
    }

    fn warning(&self, board: &dyn Board) -> Option<Remark> {
        let map = as_map(board);
        let broken = broken_by_inexact_border(map, self).map(|text| Remark { text, offer: None });
        broken.or_else(|| split_warning(map, self))
    }

    fn notice(&self, board: &dyn Board) -> Option<Message> {
        let map = as_map(board);
        let split = || Some(message!("map-split-notice", warning = split_warning(map, self)?.text));
        broken_by_inexact_border(map, self).or_else(split)
    }

    fn download(
        &self,
        board: &dyn Board,
        file_name: &str,
        palette: Option<&Palette>,
    ) -> Option<Export> {
        let map = as_map(board);
        match file_name {
            TABLE => Some(table::write(map, self)),
            GEOJSON => map.features()?.geojson(&self.coloring, palette),
            NEIGHBORS => Some(to_json(&named_borders(map)).into()),
            _ => None,
        }
    }

    fn counting(&self) -> Option<&dyn Counting> {
        Some(self)
    }
}

impl Explaining for Solution {
    fn why(&self, board: &dyn Board, _: &[Place]) -> Explanation {
        why::explain(as_map(board), self)
    }

    fn steps(&self, board: &dyn Board, algorithm: usize) -> Result<Playback, Message> {
        steps::play(as_map(board), self, algorithm)
    }
}

impl Judging for Solution {
    fn judge(
        &self,
        board: &dyn Board,
        marks: &[Mark],
        allowed_colors: u32,
    ) -> Result<Judgment, Message> {
        attempt::judge(as_map(board), self, marks, allowed_colors)
    }

    fn hint(&self, board: &dyn Board, marks: &[Mark]) -> Hint {
        attempt::hint(as_map(board), self, marks)
    }

    fn review(&self, board: &dyn Board, answer: &mut dyn Read) -> Result<Review, ReadError> {
        review::review(as_map(board), self, answer)
    }
}

/// The map that New puzzle makes.
#[cfg(feature = "generators")]
pub fn map_puzzle(level: Level, countries: u32, seed: u64) -> crate::Map {
    crate::Map::grid(given_colors::fresh(level, countries, seed))
}

fn split_warning(map: &dyn Countries, solution: &Solution) -> Option<Remark> {
    let split = worth_a_warning(map, solution);
    let offer = Offer { title: message!("map-separate"), action: SEPARATE_PIECES };
    (!split.is_empty()).then(|| Remark {
        text: if map.wraps() {
            message!("map-split-on-torus", countries = names(map, split))
        } else {
            message!("map-split", count = split.len(), countries = names(map, split))
        },
        // A map of outlines already offers this action among its own.
        offer: map.features().is_none().then_some(offer),
    })
}

/// The split countries to warn about. Outlines that four colors cover get no warning, since real
/// maps have exclaves.
fn worth_a_warning<'a>(map: &dyn Countries, solution: &'a Solution) -> &'a [Country] {
    if map.features().is_some() && solution.status == Status::Colored {
        &[]
    } else {
        &solution.split
    }
}

fn mutual_neighbors(map: &dyn Countries, solution: &Solution) -> RangeInclusive<u64> {
    if solution.countries > MOST_COUNTRIES {
        return 1..=solution.colors.into();
    }
    // The search stops at the first number that only split countries can reach.
    match most_mutual_neighbors(&map.graph(), solution.enough + 1) {
        mutual if mutual > solution.enough => mutual.into()..=solution.colors.into(),
        mutual => exactly(mutual),
    }
}

pub(crate) fn names(map: &dyn Countries, countries: &[Country]) -> Argument {
    Argument::list(countries.iter().map(|&country| map.label(country)))
}

/// Those of the countries that [`names`] spells out.
fn listed(countries: &[Country]) -> Vec<Country> {
    countries[..Argument::shown_of(countries.len())].to_vec()
}

/// Each color once, without the blanks.
fn distinct(colors: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = Vec::new();
    for color in colors {
        if color != PLAIN && !seen.contains(&color) {
            seen.push(color);
        }
    }
    seen
}

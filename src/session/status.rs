//! All that the element needs to draw its controls and say its sentences.

use serde::Serialize;

use super::challenge::Check;
use super::{Mode, Session, Tool};
use crate::Size;
use crate::board::Board;
use crate::play::{Grade, Headline, Measure};
use crate::prose::number;
use crate::puzzle::map::alphabetical;
use crate::scene::{PLAIN, Sign, legend};

/// More countries than this are chosen by typing or picking.
const MOST_SWATCHES: usize = 26;
/// Rooks suggest a smaller board if they keep to a corner this many times smaller each way.
const CORNER: u32 = 10;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub revision: u32,
    /// Which board this is. Edits keep it; opening a board, Clear and Random change it.
    pub lineage: u32,
    /// Which point of the undo history this is.
    pub checkpoint: u32,
    pub size: Size,
    pub mode: Mode,
    /// Missing while the board is being solved, or while Try mode hides it.
    pub headline: Option<Headline>,
    /// False until the worker has had its say.
    pub settled: bool,
    pub mid_stroke: bool,
    /// Whether a press on the board does anything.
    pub pressable: bool,
    pub text: Vec<String>,
    pub notices: Vec<String>,
    /// Whether the reader left out a title or an index that the user may want kept.
    pub skipped: bool,
    pub has_split: bool,
    /// Whether the text gave no size.
    pub size_assumed: bool,
    /// The size that would just hold the rooks, if they plainly suggest it in place of the assumed one.
    pub fit: Option<Size>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub patterns: bool,
    pub graph: bool,

    pub tool: Tool,
    pub label: String,
    /// In alphabetical order, each with its place in the palette; empty if they are many.
    pub countries: Vec<(String, Option<u32>)>,

    pub algorithms: &'static [&'static str],
    pub algorithm: &'static str,
    pub playback: Option<Playback>,

    pub task: &'static str,
    pub grade: Option<Grade>,
    pub hint: Option<String>,
    pub revealed: bool,
    /// The color in hand, from 1.
    pub color: u32,
    /// How many colors are on offer.
    pub colors: u32,

    pub prompt: String,
    pub goal: String,
    pub checks: Vec<Check>,
    pub measures: &'static [Measure],
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Playback {
    pub step: usize,
    pub last: usize,
    pub pseudocode: &'static [&'static str],
    pub line: u32,
}

/// The part of the status that changes with every pan and pointer move.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sight {
    pub zoomed: bool,
    /// Whether a drag should pan and a click zoom in, because the squares are too small to edit.
    pub distant: bool,
    /// The square under the pointer or the cursor.
    pub pointed: String,
    pub legend: Vec<(Sign, &'static str)>,
}

impl Session {
    pub fn status(&mut self) -> Status {
        self.refresh();
        let (board, work, setting, shown) =
            (self.board(), &self.editor.attached, &self.setting, self.shown());
        let answer = self.answer.as_deref();
        let warning = answer.and_then(|answer| answer.warning(board));
        let hidden = setting.mode == Mode::Try && !setting.revealed;
        let mut headline = answer.filter(|_| !hidden).map(|answer| answer.headline(board));
        let from_a_list = work.origin.repeats > 0 || board.size().width > 1000;
        if let (Some(headline), Board::Rooks(_), true) = (&mut headline, board, from_a_list) {
            let after_rooks = headline
                .facts
                .iter()
                .position(|fact| fact.0 == "Rooks")
                .map_or(0, |index| index + 1);
            headline.facts.insert(after_rooks, ("Repeats", number(work.origin.repeats)));
        }
        let film = self
            .film
            .as_ref()
            .and_then(|film| film.as_ref().ok())
            .filter(|_| setting.mode == Mode::Steps);
        if let Some(tally) = film.and_then(|film| film.tally) {
            headline = Some(tally(&shown.exhibit.figure));
        }
        let mut checks = work.challenge.check(board, answer);
        if hidden {
            checks.iter_mut().for_each(|check| check.now.clear());
        }
        Status {
            revision: self.editor.revision(),
            lineage: work.lineage,
            checkpoint: self.editor.checkpoint(),
            size: board.size(),
            mode: setting.mode,
            headline,
            settled: answer.is_some_and(|answer| !answer.is_provisional()),
            mid_stroke: self.stroke.is_some(),
            pressable: match setting.mode {
                Mode::Edit => !self.readonly,
                Mode::Why => matches!(board, Board::Rooks(_)),
                Mode::Steps => false,
                Mode::Try => shown.grade.is_some(),
            },
            text: shown.exhibit.text.clone(),
            skipped: work.origin.skipped,
            has_split: warning.is_some(),
            notices: work.origin.notices.iter().cloned().chain(warning).collect(),
            size_assumed: work.origin.size_assumed,
            fit: self.fit(),
            can_undo: self.editor.can_undo(),
            can_redo: self.editor.can_redo(),
            patterns: setting.patterns,
            graph: setting.graph,
            tool: self.tool,
            label: self.label.clone(),
            countries: self.swatches(),
            algorithms: self.game.algorithms,
            algorithm: self.game.algorithms[setting.algorithm],
            playback: film.map(|film| Playback {
                step: setting.step,
                last: film.frames.len() - 1,
                pseudocode: film.pseudocode,
                line: film.frames[setting.step].line,
            }),
            task: self.game.task,
            grade: shown.grade,
            hint: self.hint.as_ref().map(|hint| hint.says.clone()),
            revealed: setting.revealed,
            color: self.game.number_of(self.color),
            colors: shown.colors.len() as u32,
            prompt: work.challenge.prompt.clone(),
            goal: work.challenge.goal_text(),
            checks,
            measures: self.game.measures,
        }
    }

    pub fn sight(&mut self) -> Sight {
        self.refresh();
        let square = self.hover.or(self.cursor_visible.then_some(self.cursor));
        let label = |square| match self.board() {
            Board::Map(map) => map.label_at(square).unwrap_or("sea"),
            Board::Rooks(_) => "",
        };
        Sight {
            zoomed: self.view.is_zoomed(),
            distant: match self.board() {
                Board::Rooks(_) => !self.view.can_aim(),
                Board::Map(_) => self.view.scale() < 2.0,
            },
            pointed: square.map(|square| format!("{square} {}", label(square))).unwrap_or_default(),
            legend: legend(self.board(), &self.shown().exhibit.figure, &self.view),
        }
    }

    /// Scattered rooks hardly ever reach the last row and column, so that alone suggests nothing.
    fn fit(&self) -> Option<Size> {
        let (work, size) = (&self.editor.attached, self.board().size());
        if !work.origin.size_assumed || !work.challenge.goal.is_empty() {
            return None;
        }
        super::command::extent(self.board())
            .filter(|fit| fit.width <= size.width / CORNER && fit.height <= size.height / CORNER)
    }

    /// Empty unless they are all there is: a few of very many countries would be no help.
    fn swatches(&self) -> Vec<(String, Option<u32>)> {
        let Board::Map(map) = self.board() else { return Vec::new() };
        if !self.solves_inline() || map.countries().len() > MOST_SWATCHES {
            return Vec::new();
        }
        let color = |country: u32| {
            self.editor
                .attached
                .colors
                .get(country as usize)
                .copied()
                .filter(|&color| color != PLAIN)
        };
        alphabetical(map)
            .into_iter()
            .map(|country| (map.label(country).to_owned(), color(country)))
            .collect()
    }
}

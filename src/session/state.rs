//! All that a link, a snippet or storage keeps besides the board.
//!
//! Users hold on to this JSON: fields may be added, but never renamed or given another meaning.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::Session;
use super::answer::Bookmark;
use super::challenge::{Challenge, goal_text, parse_goal};
use super::document::Work;
use super::modes::{Mode, Settings};
use super::refusal::Refusal;
use crate::boards::Board;
use crate::grid::{Mark, Place, Square};
use crate::puzzles::Puzzle;
use crate::scene::Rect;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct State {
    #[serde(skip_serializing_if = "is_default")]
    mode: Mode,
    #[serde(skip_serializing_if = "is_default")]
    algorithm: String,
    #[serde(skip_serializing_if = "is_default")]
    step: u32,
    /// The places that were clicked in Why?, each as the two numbers that the board stores.
    #[serde(skip_serializing_if = "is_default")]
    chosen: Vec<Square>,
    #[serde(skip_serializing_if = "is_default")]
    as_graph: bool,
    /// A released state's overlay of the graph, which showed only in Why?.
    #[serde(rename = "graph", skip_serializing)]
    graph_in_why: bool,
    #[serde(skip_serializing_if = "is_default")]
    swapping: bool,
    /// How many colors Try it allows, if a lesson has set that.
    #[serde(skip_serializing_if = "is_default")]
    crayons: u32,
    #[serde(skip_serializing_if = "is_default")]
    patterns: bool,
    /// The user's own colors, as a [`Palette`](crate::scene::Palette) displays them.
    #[serde(skip_serializing_if = "is_default")]
    palette: String,
    #[serde(skip_serializing_if = "is_default")]
    counts: bool,
    #[serde(skip_serializing_if = "is_default")]
    revealed: bool,
    /// The kept colors, as the puzzle writes them.
    #[serde(skip_serializing_if = "is_default")]
    colors: String,
    /// The rank of the answer that the reader has turned to, from 0.
    #[serde(skip_serializing_if = "is_default")]
    answer: u32,
    #[serde(skip_serializing_if = "is_default")]
    answer_colors: String,
    /// The learner's marks: two numbers for the place, as the board stores it, and the color.
    #[serde(skip_serializing_if = "is_default")]
    marks: Vec<[u32; 3]>,
    /// The pencil marks, in the form of `marks`.
    #[serde(skip_serializing_if = "is_default")]
    pencil: Vec<[u32; 3]>,
    #[serde(skip_serializing_if = "is_default")]
    goal: String,
    #[serde(skip_serializing_if = "is_default")]
    prompt: String,
    /// If zoomed in, the first and the last visible unit of the board's plane, from 1.
    #[serde(skip_serializing_if = "is_default")]
    view: Vec<Square>,
    #[serde(skip_serializing_if = "is_default")]
    repeats: u32,
    #[serde(skip_serializing_if = "is_default")]
    size_assumed: bool,
}

/// The palette has no more colors than this.
const MOST_ALLOWED_COLORS: u32 = 8;

/// Settings at their defaults are left out, to keep links short.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The state as it is handed to others.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Shared {
    /// For a link: all of it, as JSON.
    pub state: String,
    /// For an element: what a teacher may want to change by hand has an attribute of its own.
    pub attributes: Vec<(&'static str, String)>,
    /// For an activity: a state with only what a learner adds to a task.
    pub work: String,
}

impl Session {
    pub fn state(&mut self) -> State {
        self.write_state(true)
    }

    /// The state without the colors of a large board, which take longer to write than an edit takes.
    pub fn quick_state(&mut self) -> State {
        self.write_state(self.puzzle.is_quick(self.board()))
    }

    fn write_state(&mut self, with_colors: bool) -> State {
        self.refresh();
        let (board, work, view) = (self.board(), self.document.work(), self.camera.view());
        let settings = &self.modes.settings;
        let stored = |marks: &[Mark]| {
            let places: Vec<Place> = marks.iter().map(|mark| mark.place).collect();
            let places = board.store_places(&places).into_iter();
            places.zip(marks).map(|([x, y], mark)| [x, y, mark.color]).collect()
        };
        let kept =
            self.puzzle.kept_colors().filter(|_| with_colors && !self.kept_colors().is_empty());
        let algorithm = self.puzzle.about().algorithm_name(settings.algorithm);
        let bookmark = self.answer.bookmark(board, with_colors);
        let clicked = board.store_places(&settings.clicked).into_iter();
        State {
            mode: settings.mode,
            algorithm: if settings.algorithm == 0 { String::new() } else { algorithm.to_owned() },
            step: settings.step as u32,
            chosen: clicked.map(|[x, y]| Square::new(x, y)).collect(),
            as_graph: settings.graph,
            graph_in_why: false,
            swapping: settings.swapping,
            crayons: settings.allowed_colors,
            patterns: settings.patterns,
            palette: settings.palette.map(|it| it.to_string()).unwrap_or_default(),
            counts: settings.counts,
            revealed: settings.revealed,
            colors: kept.map(|it| it.write(board, self.kept_colors())).unwrap_or_default(),
            answer: bookmark.rank as u32,
            answer_colors: if with_colors { bookmark.colors } else { String::new() },
            marks: stored(&work.marks),
            pencil: stored(&work.pencil),
            goal: goal_text(&work.challenge.goal),
            prompt: work.challenge.prompt.clone(),
            view: if view.is_zoomed() { view.corners().to_vec() } else { Vec::new() },
            repeats: work.notes.repeats,
            size_assumed: work.notes.size_assumed,
        }
    }
}

impl State {
    pub(super) fn parse(json: &str) -> Result<Self, Refusal> {
        serde_json::from_str(json).map_err(|_| Refusal::Damaged)
    }

    /// The state with those of these fields that are given.
    pub(super) fn with(
        self,
        mode: Option<Mode>,
        algorithm: Option<String>,
        goal: Option<String>,
        prompt: Option<String>,
    ) -> Self {
        Self {
            mode: mode.unwrap_or(self.mode),
            algorithm: algorithm.unwrap_or(self.algorithm),
            goal: goal.unwrap_or(self.goal),
            prompt: prompt.unwrap_or(self.prompt),
            ..self
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a state is plain data")
    }

    /// The board as a learner is to find it: in Try it, whole, and with nothing of its answer.
    pub fn into_puzzle(self) -> Self {
        let Self { as_graph, patterns, palette, prompt, repeats, size_assumed, .. } = self;
        Self {
            mode: Mode::Try,
            as_graph,
            patterns,
            palette,
            prompt,
            repeats,
            size_assumed,
            ..Self::default()
        }
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { rank: self.answer as usize, colors: self.answer_colors.clone() }
    }

    pub fn shared(mut self) -> Shared {
        let (marks, pencil) = (self.marks.clone(), self.pencil.clone());
        let work = State { marks, pencil, patterns: self.patterns, ..State::default() }.json();
        // Outside Try it, a teacher can't see that their own solution would go along.
        if self.mode != Mode::Try {
            (self.marks, self.pencil) = Default::default();
        }
        let state = self.json();
        let mode = match take(&mut self.mode) {
            Mode::Edit => "",
            Mode::Why => "why",
            Mode::Steps => "steps",
            Mode::Try => "try",
        };
        let mut attributes = vec![
            ("mode", mode.to_owned()),
            ("algorithm", take(&mut self.algorithm)),
            ("graph", if take(&mut self.as_graph) { "true" } else { "" }.to_owned()),
            ("goal", take(&mut self.goal)),
            ("prompt", take(&mut self.prompt)),
            ("state", Some(self.json()).filter(|rest| rest != "{}").unwrap_or_default()),
        ];
        attributes.retain(|(_, value)| !value.is_empty());
        Shared { state, attributes, work }
    }

    /// Fills in `work`. This and the next two methods leave out what doesn't fit the board, since a
    /// snippet's text may have been edited by hand.
    pub(super) fn restore_work(
        &self,
        puzzle: &dyn Puzzle,
        board: &dyn Board,
        work: &mut Work,
    ) -> Result<(), Refusal> {
        work.challenge =
            Challenge { goal: parse_goal(puzzle, &self.goal)?, prompt: self.prompt.clone() };
        work.notes.repeats += self.repeats.min(u32::MAX / 2);
        work.notes.size_assumed |= self.size_assumed;
        if let Some(kept) = puzzle.kept_colors().filter(|_| !self.colors.is_empty()) {
            work.kept_colors = kept.read(board, &self.colors).into();
        }
        let mark = |(place, &[.., color]): (Place, &[u32; 3])| {
            let place = puzzle.mark_target(board, place)?;
            puzzle.about().mark_colors.contains(&color).then_some(Mark { place, color })
        };
        [work.marks, work.pencil] = [&self.marks, &self.pencil].map(|stored| {
            let places: Vec<_> = stored.iter().map(|&[x, y, _]| [x, y]).collect();
            board.restore_places(&places).into_iter().zip(stored).filter_map(mark).collect()
        });
        Ok(())
    }

    pub(super) fn settings(&self, puzzle: &dyn Puzzle, board: &dyn Board) -> Settings {
        let mut algorithms = puzzle.about().algorithms.iter();
        let chosen: Vec<_> = self.chosen.iter().map(|it| [it.x, it.y]).collect();
        Settings {
            mode: self.mode,
            algorithm: algorithms.position(|it| it.0 == self.algorithm).unwrap_or(0),
            step: self.step as usize,
            clicked: board
                .restore_places(&chosen)
                .into_iter()
                .filter_map(|it| board.cursor_for(it))
                .collect(),
            graph: self.as_graph || self.graph_in_why && self.mode == Mode::Why,
            swapping: self.swapping,
            allowed_colors: self.crayons.min(MOST_ALLOWED_COLORS),
            patterns: self.patterns,
            palette: self.palette.parse().ok(),
            counts: self.counts || self.answer > 0,
            revealed: self.revealed,
            ..Settings::default()
        }
    }

    /// The part of the board that was in view, unless that was all of it.
    pub(super) fn view(&self, board: &dyn Board) -> Option<Rect> {
        let corners: [Square; 2] = self.view.as_slice().try_into().ok()?;
        corners.iter().all(|&it| board.plane().size.contains(it)).then(|| Rect::of_squares(corners))
    }
}

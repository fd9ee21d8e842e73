//! The four modes: their settings, and what each shows of the board and its answer.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::document::Document;
use crate::boards::{AnyFigure, Emphasis};
use crate::grid::Place;
use crate::message::Message;
use crate::puzzles::{
    Chains, Explanation, GivenColors, Grade, Hint, Playback, Puzzle, Review, Solved, Stage, Swap,
};
use crate::scene::Palette;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Edit,
    Why,
    Steps,
    Try,
}

/// How the board is being looked at. Undo leaves this alone.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub mode: Mode,
    /// An index into the puzzle's algorithms.
    pub algorithm: usize,
    pub step: usize,
    /// The places that were clicked in Why?, oldest first; or the one whose chain is chosen.
    pub clicked: Vec<Place>,
    /// What the host page has lit up.
    pub highlighted: Vec<Place>,
    /// Whether the board is shown as its graph.
    pub graph: bool,
    /// Whether a press in Edit or Try it chooses a Kempe chain.
    pub swapping: bool,
    /// How many colors Try it allows, if a lesson has set that; otherwise 0.
    pub allowed_colors: u32,
    pub patterns: bool,
    /// The user's own colors, if any.
    pub palette: Option<Palette>,
    /// Whether Edit counts the best answers, and pages through them.
    pub counts: bool,
    pub revealed: bool,
    /// Whether a press in Try it makes a pencil mark.
    pub pencil: bool,
    /// Whether a press in Edit sets a given color.
    pub giving: bool,
}

/// What the host page forbids.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Locks {
    pub readonly: bool,
    /// Whether the answer is kept from the user in every mode.
    pub withheld: bool,
}

/// What is said beside the mode's own text, until the user goes on.
#[derive(Default)]
pub enum Help {
    #[default]
    None,
    /// The stages of a hint that are left. The first is on the screen.
    Hint(Hint),
    /// The verdict on an answer that was handed in.
    Review(Review),
    /// What has come of swapping a chain.
    Swap(Message),
}

/// What the mode shows.
pub struct Shown {
    pub explanation: Explanation,
    /// Missing unless the learner can work on the board.
    pub grade: Option<Grade>,
    /// The palette of Try it or of given colors.
    pub colors: Range<u32>,
    pub swap: Option<Swap>,
}

/// All that a [`Shown`] depends on, besides the help. It is made anew when any of this differs.
#[derive(PartialEq)]
struct Sources {
    document: u32,
    answer: (u32, usize),
    settings: Settings,
    locks: Locks,
    selected: Vec<Place>,
    /// The color in hand, while a chain depends on it.
    color: Option<u32>,
}

pub struct Modes {
    puzzle: &'static dyn Puzzle,
    pub settings: Settings,
    pub locks: Locks,
    help: Help,
    /// The run of an algorithm, under the answer's serial and the algorithm's index.
    playback: Option<((u32, usize), Result<Playback, Message>)>,
    shown: Option<(Sources, Shown)>,
}

impl Modes {
    pub fn new(puzzle: &'static dyn Puzzle) -> Self {
        let (settings, locks, help) = Default::default();
        Self { puzzle, settings, locks, help, playback: None, shown: None }
    }

    /// Whether the mode is Edit, and the board may be changed.
    pub fn edits(&self) -> bool {
        self.settings.mode == Mode::Edit && !self.locks.readonly
    }

    pub fn hides_answer(&self) -> bool {
        self.locks.withheld || self.settings.mode == Mode::Try && !self.settings.revealed
    }

    /// The puzzle's given colors, while a press sets one. A challenge has no switch to turn that off.
    pub fn giving(&self, document: &Document) -> Option<&'static dyn GivenColors> {
        let is_on =
            self.settings.giving && self.edits() && document.work().challenge.goal.is_empty();
        self.puzzle.given_colors().filter(|_| is_on)
    }

    /// The puzzle's chains, in a mode that has colors to swap.
    pub fn chains(&self, document: &Document) -> Option<&'static dyn Chains> {
        let has_colors = match self.settings.mode {
            Mode::Edit => !self.hides_answer() && self.giving(document).is_none(),
            Mode::Try => self.hides_answer(),
            Mode::Why | Mode::Steps => false,
        };
        self.puzzle.chains().filter(|_| has_colors && self.puzzle.is_quick(document.board()))
    }

    /// The same, while a press chooses one.
    pub fn swapping(&self, document: &Document) -> Option<&'static dyn Chains> {
        self.chains(document).filter(|_| self.settings.swapping)
    }

    /// Whether a press edits with the board's own tools.
    pub fn uses_tools(&self, document: &Document) -> bool {
        self.edits() && self.giving(document).is_none() && self.swapping(document).is_none()
    }

    /// The answer on the board. Only Edit pages through the best answers.
    pub fn displayed<'a>(&self, answer: &'a Answer) -> Option<&'a dyn Solved> {
        if self.settings.mode == Mode::Edit { answer.turned_to() } else { answer.solution() }
    }

    /// Turns to a mode, with its answer hidden if that is Try it.
    pub fn enter(&mut self, mode: Mode) {
        (self.settings.mode, self.settings.clicked, self.settings.revealed) =
            (mode, Vec::new(), false);
    }

    /// Drops all that pointed into the board as it was.
    pub fn follow_board(&mut self) {
        let settings = &mut self.settings;
        (settings.clicked, settings.highlighted, settings.step) = Default::default();
        self.replace_help(Help::None);
    }

    pub fn help(&self) -> &Help {
        &self.help
    }

    /// The stage of the hint that is on the screen.
    pub fn hint(&self) -> Option<&Stage> {
        if let Help::Hint(hint) = &self.help { hint.stages.first() } else { None }
    }

    /// Gives the help that there was before.
    pub fn replace_help(&mut self, help: Help) -> Help {
        if !matches!((&self.help, &help), (Help::None, Help::None)) {
            self.shown = None;
        }
        std::mem::replace(&mut self.help, help)
    }

    /// The run that Steps is playing.
    pub fn playback(&self) -> Option<&Playback> {
        let ((serial, _), playback) = self.playback.as_ref()?;
        let is_current = self.shown.as_ref().is_some_and(|it| it.0.answer.0 == *serial);
        let plays = is_current && self.settings.mode == Mode::Steps && !self.locks.withheld;
        playback.as_ref().ok().filter(|_| plays)
    }

    /// # Panics
    /// Unless [`Self::refresh`] has been called.
    pub fn shown(&self) -> &Shown {
        &self.shown.as_ref().expect("refreshed before use").1
    }

    pub fn figure(&self) -> &AnyFigure {
        &self.shown().explanation.figure
    }

    pub fn refresh(
        &mut self,
        document: &Document,
        answer: &Answer,
        selected: &[Place],
        color: u32,
    ) {
        let sources = |modes: &Self| Sources {
            document: document.history().version(),
            answer: (answer.serial(), answer.pager().rank()),
            settings: modes.settings.clone(),
            locks: modes.locks,
            selected: selected.to_vec(),
            color: modes.settings.swapping.then_some(color),
        };
        if self.shown.as_ref().is_none_or(|shown| shown.0 != sources(self)) {
            let mut shown = self.compose(document, answer);
            self.light_chain(&mut shown, document, answer, color);
            self.emphasize(&mut shown, document, selected);
            self.shown = Some((sources(self), shown));
        }
    }

    fn compose(&mut self, document: &Document, answer: &Answer) -> Shown {
        let (board, work) = (document.board(), document.work());
        let colors = 0..self.giving(document).map_or(0, GivenColors::palette);
        let explaining =
            |explanation| Shown { explanation, grade: None, colors: colors.clone(), swap: None };
        let saying = |figure: AnyFigure, text| explaining(Explanation::new(figure, text));
        let Some(solution) = self.displayed(answer) else {
            let kept = self.puzzle.kept_colors().filter(|_| !self.hides_answer());
            return saying(
                kept.map(|it| it.figure(&work.kept_colors)).unwrap_or_default(),
                Vec::new(),
            );
        };
        match self.settings.mode {
            Mode::Try if self.hides_answer() => {
                match solution.judge(board, &work.marks, self.settings.allowed_colors) {
                    Ok(it) => Shown {
                        grade: Some(it.grade),
                        colors: it.colors,
                        ..saying(it.figure, it.says)
                    },
                    Err(reason) => saying(self.puzzle.worksheet(board), vec![reason]),
                }
            }
            _ if self.hides_answer() => saying(self.puzzle.worksheet(board), Vec::new()),
            Mode::Edit | Mode::Try => saying(solution.figure(board), Vec::new()),
            Mode::Why => explaining(solution.why(board, &self.settings.clicked)),
            Mode::Steps => {
                let run = (answer.serial(), self.settings.algorithm);
                self.playback.take_if(|playback| playback.0 != run);
                match &self.playback.get_or_insert_with(|| (run, solution.steps(board, run.1))).1 {
                    Ok(Playback { steps, .. }) => {
                        self.settings.step = self.settings.step.min(steps.len() - 1);
                        let step = &steps[self.settings.step];
                        saying(step.figure.clone(), vec![step.says.clone()])
                    }
                    Err(reason) => saying(solution.figure(board), vec![reason.clone()]),
                }
            }
        }
    }

    /// While chains are being swapped, offers the second color, and lights up the chosen chain.
    fn light_chain(&self, shown: &mut Shown, document: &Document, answer: &Answer, color: u32) {
        let Some((chains, solution)) = self.swapping(document).zip(answer.solution()) else {
            return;
        };
        if self.settings.mode == Mode::Edit {
            shown.colors = 0..chains.palette(solution);
        }
        let chain =
            |&place| chains.chain(document.board(), &shown.explanation.figure, place, color);
        shown.swap = self.settings.clicked.last().and_then(chain);
        if let Some(swap) = &shown.swap {
            shown.explanation.figure = swap.figure.clone();
        }
    }

    /// Adds the help, the pencil marks, the selection and the host's highlights to the figure.
    fn emphasize(&self, shown: &mut Shown, document: &Document, selected: &[Place]) {
        let (mut figure, mut pencil) =
            (std::mem::take(&mut shown.explanation.figure), &document.work().pencil);
        let explained: &[Place] = match &self.help {
            Help::None | Help::Swap(_) => &[],
            Help::Hint(Hint { stages, .. }) => {
                // A hint's notes are true, and the learner's own may not be.
                pencil = Some(&stages[0].notes).filter(|it| !it.is_empty()).unwrap_or(pencil);
                &stages[0].places
            }
            Help::Review(review) => {
                figure = review.figure.clone().unwrap_or(figure);
                &review.faults
            }
        };
        let emphasis = Emphasis {
            pointed_out: &[explained, &self.settings.highlighted].concat(),
            selected: if self.uses_tools(document) { selected } else { &[] },
            pencil: if shown.grade.is_some() { pencil } else { &[] },
        };
        shown.explanation.figure = document.board().emphasize(figure, emphasis);
    }
}

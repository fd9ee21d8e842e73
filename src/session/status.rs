//! All that the element needs to draw its controls and say its sentences.

use serde::Serialize;

use super::Session;
use super::answer::CountStatus;
use super::challenge::ChallengeStatus;
use super::document::HistoryStatus;
use super::jobs::{BoardTask, Job, Lane};
use super::modes::{Help, Mode};
use super::swapping::SwapStatus;
use crate::boards::{ActionMenu, Remark, Sign, Toolbox};
use crate::grid::Size;
use crate::message::{Message, message};
use crate::puzzles::{Certainty, Download, Grade, Headline, Measure, Report, Solved, Verdict};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub board: BoardStatus,
    pub history: HistoryStatus,
    pub answer: AnswerStatus,
    pub challenge: ChallengeStatus,
    pub edit: EditStatus,
    pub steps: StepsStatus,
    pub attempt: AttemptStatus,
    /// What the worker is to be doing.
    pub jobs: Vec<Job>,

    pub mode: Mode,
    pub readonly: bool,
    pub withheld: bool,
    pub patterns: bool,
    /// The user's own eight colors; empty for the default ones.
    pub own_colors: Vec<String>,
    /// Whether the user has asked for the number of best answers.
    pub counts: bool,
    /// Whether the user has asked for the graph.
    pub graph: bool,
    /// What the graph stands for, if it is on the screen.
    pub graph_meaning: Option<Message>,
    /// Missing unless the mode can swap Kempe chains.
    pub swap: Option<SwapStatus>,
    pub mid_stroke: bool,
    /// Whether a press on the board does anything.
    pub pressable: bool,
    /// The color in hand, from 1, and how many colors are on offer.
    pub palette: (u32, u32),
    /// The mode's paragraphs; in Try it, the sentences of one.
    pub text: Vec<Message>,
    /// Each remark with the title of its offer, if `takeOffer` can take one.
    pub remarks: Vec<(Message, Option<Message>)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoardStatus {
    /// Edits keep this id, and the start of another board changes it.
    pub id: u32,
    /// The id of the whole board, if the last step has made this one from a part of it.
    pub cut_from: Option<u32>,
    pub is_as_opened: bool,
    /// The size of the board's plane.
    pub size: Size,
    /// Whether the board has columns and rows.
    pub has_squares: bool,
    /// Whether the opposite edges are joined; missing unless they can be.
    pub wraps: Option<bool>,
    /// Whether a place can be found by its name.
    pub has_names: bool,
    /// Whether a drag is a stroke. If not, it pans.
    pub has_strokes: bool,
    /// About how much memory the board takes.
    pub bytes: usize,
    /// The first thing that a screen reader says of the board.
    pub introduction: Message,
    /// Whether the reader left out a title or an index that the user may want kept.
    pub skipped: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AnswerStatus {
    /// Missing while the board is being solved, or while the answer is hidden.
    pub headline: Option<Headline>,
    /// Missing unless the user or the goal asks for it.
    pub count: Option<CountStatus>,
    pub hidden: bool,
    /// What stands in the place of a hidden answer.
    pub task: Message,
    /// False while a worker has yet to solve the board.
    pub settled: bool,
    /// Whether the answer on show is one that a longer search might settle.
    pub can_search_longer: bool,
    pub downloads: Vec<Download>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct EditStatus {
    pub toolbox: Option<Toolbox>,
    pub actions: Option<ActionMenu>,
    /// Missing unless the puzzle can have given colors.
    pub giving: Option<GivingStatus>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct GivingStatus {
    /// Whether a press sets a given color.
    pub on: bool,
    /// Whether the board has a given color.
    pub any: bool,
    /// How many answers the given colors leave, if there are any.
    pub outlook: Option<Message>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct StepsStatus {
    pub algorithm: &'static str,
    pub playback: Option<PlaybackStatus>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PlaybackStatus {
    pub step: usize,
    pub last: usize,
    /// One message of several lines.
    pub pseudocode: Message,
    pub line: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AttemptStatus {
    pub grade: Option<Grade>,
    pub hint: Option<Message>,
    /// Whether another press of Hint says more about the same move.
    pub hint_goes_on: bool,
    /// The verdict on the answer that was last handed in.
    pub review: Option<Verdict>,
    /// Whether the pencil is in hand, if there is one.
    pub pencil: Option<bool>,
    pub revealed: bool,
}

/// The part of the status that changes with every pan and pointer move.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ViewStatus {
    pub zoomed: bool,
    /// Whether a drag should pan and a click zoom in, because the squares are too small to edit.
    pub distant: bool,
    /// The name of the place under the pointer or the cursor.
    pub pointed: Option<Message>,
    /// What the answer would be after a click there.
    pub outcome: Option<Message>,
    pub legend: Vec<(Sign, Message)>,
}

impl Session {
    pub fn status(&mut self) -> Status {
        self.refresh();
        let count = self.wants_count().then(|| self.answer.count(self.document.board())).flatten();
        self.start_due_jobs(count.as_ref());
        let (modes, about) = (&self.modes, self.puzzle.about());
        let (settings, shown) = (&modes.settings, modes.shown());
        let remarks = self.remarks().into_iter().map(|it| (it.text, it.offer.map(|it| it.title)));
        let graph = self.graph_status();
        let is_graph = matches!(graph, Some(Ok(_)));
        let too_large = graph.clone().and_then(Result::err).map(|text| (text, None));
        Status {
            board: self.board_status(is_graph),
            history: self.document.status(),
            answer: self.answer_status(count),
            challenge: self.challenge_status(),
            edit: self.edit_status(is_graph),
            steps: self.steps_status(),
            attempt: self.attempt_status(),
            jobs: self.jobs.list(),
            mode: settings.mode,
            readonly: modes.locks.readonly,
            withheld: modes.locks.withheld,
            patterns: settings.patterns,
            own_colors: settings
                .palette
                .iter()
                .flat_map(|it| it.colors)
                .map(|it| it.to_string())
                .collect(),
            counts: settings.counts,
            graph: settings.graph,
            graph_meaning: graph.and_then(Result::ok),
            swap: self.swap_status(),
            mid_stroke: self.input.is_mid_stroke(),
            pressable: match settings.mode {
                _ if is_graph || modes.swapping(&self.document).is_some() => true,
                Mode::Edit => modes.edits(),
                Mode::Why => about.why_takes_clicks,
                Mode::Steps => false,
                Mode::Try => shown.grade.is_some(),
            },
            palette: (self.input.color + 1 - about.mark_colors.start, shown.colors.len() as u32),
            text: shown.explanation.text.clone(),
            remarks: remarks.chain(too_large).collect(),
        }
    }

    pub fn view_status(&mut self) -> ViewStatus {
        self.refresh();
        if let Some(sketch) = self.shown_sketch() {
            let (pointed, legend) = (self.graph_caption(&sketch), Vec::new());
            return ViewStatus { zoomed: false, distant: false, pointed, outcome: None, legend };
        }
        self.foresee();
        let (board, view) = (self.board(), self.camera.view());
        ViewStatus {
            zoomed: view.is_zoomed(),
            distant: self.camera.is_distant(),
            pointed: self.input.pointed(board).and_then(|(place, _)| board.caption(place)),
            outcome: self.foresight().and_then(|it| it.outcome.clone()),
            legend: board.legend(self.modes.figure(), view),
        }
    }

    /// The documented result, once the answer is in.
    pub fn report(&mut self) -> Option<Report> {
        self.follow_board();
        let notices = self.document.work().notes.notices.clone();
        Some(self.answer.solution()?.report_with(self.board(), notices))
    }

    /// Whether the user or the goal asks for the number of best answers.
    fn wants_count(&self) -> bool {
        let goal = &self.document.work().challenge.goal;
        let settings = &self.modes.settings;
        settings.counts && settings.mode == Mode::Edit && !self.modes.hides_answer()
            || goal.iter().any(|it| it.measure == Measure::SOLUTIONS.name)
    }

    /// Has the worker solve or count what the main thread could not, once the stroke has ended.
    fn start_due_jobs(&mut self, count: Option<&CountStatus>) {
        let is_uncounted = count.is_some_and(|it| it.count.is_none() && it.error.is_none());
        if self.input.is_mid_stroke() {
            return;
        }
        if !self.answer.is_settled() {
            self.jobs.solve_once();
        } else if is_uncounted && !self.jobs.is_busy(Lane::Count) {
            self.jobs.start(BoardTask::Count(self.answer.effort()));
        }
    }

    fn board_status(&self, is_graph: bool) -> BoardStatus {
        let (document, board) = (&self.document, self.board());
        BoardStatus {
            id: document.work().board_id,
            cut_from: document.cut_from(),
            is_as_opened: document.is_as_opened(),
            size: board.plane().size,
            has_squares: board.grid().is_some(),
            wraps: board.grid().and_then(|grid| grid.wraps()),
            has_names: board.names().is_some(),
            has_strokes: board.has_strokes() || is_graph,
            bytes: board.bytes(),
            introduction: board.introduce(),
            skipped: document.work().notes.skipped,
        }
    }

    fn answer_status(&self, count: Option<CountStatus>) -> AnswerStatus {
        let (board, hidden) = (self.board(), self.modes.hides_answer());
        let solution = self.modes.displayed(&self.answer).filter(|_| !hidden);
        let tally = self.modes.playback().and_then(|playback| playback.tally);
        let headline = |solution: &dyn Solved| {
            let (mut headline, facts) =
                (solution.headline(board), board.facts(&self.document.work().notes));
            headline.facts.extend(facts.into_iter().map(|(name, number)| (name, number.into())));
            headline
        };
        // After Cancel nothing counts, until the board is solved.
        let will_count = self.answer.is_settled()
            || self.jobs.is_busy(Lane::Solve)
            || self.input.is_mid_stroke();
        AnswerStatus {
            headline: tally
                .map(|tally| tally(self.modes.figure()))
                .or_else(|| solution.map(headline)),
            count: count.filter(|_| will_count),
            hidden,
            task: match self.modes.settings.allowed_colors {
                0 => self.puzzle.task(board),
                colors => message!("task-within", colors = colors),
            },
            settled: self.answer.is_settled(),
            can_search_longer: solution.is_some_and(|it| it.certainty() == Certainty::Open),
            downloads: if self.modes.locks.withheld {
                Vec::new()
            } else {
                self.puzzle.downloads(board)
            },
        }
    }

    fn challenge_status(&self) -> ChallengeStatus {
        let (solution, counted) = (self.answer.solution(), self.answer.pager().range());
        let mut status =
            self.document.work().challenge.status(self.puzzle, self.board(), solution, counted);
        if self.modes.hides_answer() {
            status.checks.iter_mut().for_each(|check| check.now = None);
        }
        status
    }

    fn edit_status(&self, is_graph: bool) -> EditStatus {
        let (board, is_giving) = (self.board(), self.modes.giving(&self.document).is_some());
        let withheld = self.modes.locks.withheld;
        let displayed = self.modes.displayed(&self.answer).and_then(Solved::colors_to_keep);
        let colors = if withheld { &[] } else { displayed.unwrap_or(self.kept_colors()) };
        EditStatus {
            toolbox: board
                .tools()
                .filter(|_| {
                    !is_giving && !is_graph && self.modes.swapping(&self.document).is_none()
                })
                .map(|it| it.toolbox(&self.input.hand, colors)),
            actions: self.action_menu(),
            giving: self.puzzle.given_colors().map(|given| GivingStatus {
                on: is_giving,
                any: given.has_any(board),
                outlook: self
                    .answer
                    .solution()
                    .filter(|_| !withheld)
                    .and_then(|it| given.outlook(it)),
            }),
        }
    }

    fn steps_status(&self) -> StepsStatus {
        let (algorithm, step) = (self.modes.settings.algorithm, self.modes.settings.step);
        let playback = self.modes.playback().map(|it| PlaybackStatus {
            step,
            last: it.steps.len() - 1,
            pseudocode: it.pseudocode.clone(),
            line: it.steps[step].line,
        });
        StepsStatus { algorithm: self.puzzle.about().algorithm_name(algorithm), playback }
    }

    fn attempt_status(&self) -> AttemptStatus {
        let (help, settings) = (self.modes.help(), &self.modes.settings);
        AttemptStatus {
            grade: self.modes.shown().grade,
            hint: self.modes.hint().map(|stage| stage.says.clone()),
            hint_goes_on: matches!(help, Help::Hint(hint) if hint.stages.len() > 1),
            review: if let Help::Review(it) = help { Some(it.verdict.clone()) } else { None },
            pencil: self.puzzle.given_colors().map(|_| settings.pencil),
            revealed: settings.revealed,
        }
    }

    /// The document's notices, the puzzle's warning and the board's remark. A challenge is to be met
    /// without their offers.
    pub(super) fn remarks(&self) -> Vec<Remark> {
        let (board, work, edits) = (self.board(), self.document.work(), self.modes.edits());
        let notices = self.document.notices().into_iter().map(|text| Remark { text, offer: None });
        let warning = self.answer.solution().and_then(|solution| solution.warning(board));
        let remark = board.actions().filter(|_| edits).and_then(|it| it.remark(&work.notes));
        let has_offers = edits && work.challenge.goal.is_empty();
        let all = notices.chain(warning).chain(remark);
        all.map(|it| Remark { offer: it.offer.filter(|_| has_offers), ..it }).collect()
    }
}

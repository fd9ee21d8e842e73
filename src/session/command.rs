//! Everything that a user can do, as data.

use serde::Deserialize;

use super::challenge::{Challenge, Condition, goal_text, parse_goal};
use super::jobs::BoardTask;
use super::learning::Target;
use super::modes::{Help, Mode};
use super::{Refusal, Session};
use crate::boards::ToolChoice;
use crate::grid::Square;
use crate::puzzles::Level;
use crate::scene::Point;

/// Each press of Search longer multiplies the effort by this.
const LONGER: u32 = 4;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Press(Point),
    Drag(Point),
    Release,
    /// Takes back the stroke in progress.
    Cancel,
    /// A click at the keyboard's cursor.
    Activate,
    /// Moves the cursor by columns and rows, and drags if the flag is set.
    Walk(i32, i32, bool),
    /// Ends a drag that a walk began, and leaves any other stroke alone.
    EndDrag,
    /// Moves the cursor to the next rook or country, or to the one before.
    Jump(bool),
    GoTo(Square),
    /// Goes to a country by its name.
    Find(String),

    Undo,
    /// Undoes where `Undo` waits: on an earlier board that it has come back to.
    UndoFurther,
    /// Undo from a key that is held down.
    UndoHeld,
    Redo,
    Clear,
    Resize(String),
    /// Makes a random board from a seed, and perhaps with a number of rooks or countries.
    Random(u32, Option<u32>),
    /// Whether a map's opposite edges are joined.
    Wrap(bool),
    /// Takes the offer of one of the status's remarks, by its index.
    TakeOffer(usize),
    /// Shows the next of the equally good answers, or the one before.
    Turn(bool),

    /// Has the worker solve the board after that was stopped.
    Solve,
    SearchLonger,
    /// Gives up on the job with this id.
    StopJob(u32),

    Choose(ToolChoice),
    /// One of the status's actions, by its name, with the text of its field.
    Act(String, String),
    /// Takes a color in hand, by its number on the screen.
    Color(u32),

    Mode(Mode),
    Algorithm(String),
    Step(u32),
    /// Whether the board is shown as its graph.
    Graph(bool),
    /// Whether a press chooses a Kempe chain.
    Swapping(bool),
    /// Swaps the colors of the chosen chain.
    Swap,
    Patterns(bool),
    /// Sets the user's own colors. An empty text brings back the default ones.
    Palette(String),
    /// Whether Edit counts the best answers.
    Counts(bool),
    Hint,
    Reveal(bool),
    StartOver,
    /// Whether a press in Try it makes a pencil mark.
    Pencil(bool),
    /// Whether a press in Edit sets a given color.
    Giving(bool),
    ClearGivens,
    /// Generates given colors, from a seed.
    MakePuzzle(Level, u32),
    /// Starts on a new puzzle of a size, from a seed.
    NewPuzzle(Level, u32, u32),
    Marks(Vec<Target>),
    Highlight(Vec<Target>),
    Withhold(bool),
    /// Sets the goal and the prompt as a step; the next two are for a host, and make none.
    Challenge(Vec<Condition>, String),
    Goal(String),
    Prompt(String),
    Readonly(bool),
    ForgetHistory,
    /// Says that the marks and the step at the next update are the host's doing, not the user's.
    ByHost,
}

impl Command {
    /// Whether the command ends a stroke in progress, and a hint or a verdict that is on the screen.
    fn interrupts(&self) -> bool {
        use Command::*;
        let points = matches!(
            self,
            Press(_)
                | Drag(_)
                | Release
                | Cancel
                | Activate
                | Walk(..)
                | EndDrag
                | Jump(_)
                | GoTo(_)
        );
        let sets_an_option = matches!(
            self,
            Choose(_)
                | Color(_)
                | Pencil(_)
                | Patterns(_)
                | Palette(_)
                | Readonly(_)
                | Highlight(_)
        );
        !points && !sets_an_option && !matches!(self, Solve | SearchLonger | StopJob(_) | ByHost)
    }
}

/// A change of view, which leaves the board and all that is said about it alone.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Pan(Point),
    /// Zooms by a factor: about a point, or else about the cursor or the middle.
    Zoom(Option<Point>, f64),
    Whole,
    Hover(Option<Point>),
    ShowCursor(bool),
    /// How far the motion from the board to its graph has come, from 0 to 1; nothing once it has ended.
    Morph(Option<f64>),
}

impl Session {
    /// Carries out a command, or else changes nothing. [`Self::update`] tells what has changed.
    pub fn run(&mut self, command: Command) -> Result<(), Refusal> {
        let mut help = Help::None;
        if command.interrupts() {
            self.interrupt_stroke();
            help = self.modes.replace_help(Help::None);
        }
        self.follow_board();
        if self.run_on_graph(&command)? {
            return Ok(());
        }
        let settings = &mut self.modes.settings;
        match command {
            Command::Press(point) => self.press_at(point)?,
            Command::Drag(point) => self.drag_at(point),
            Command::Release => self.finish_stroke()?,
            Command::Cancel => self.cancel_stroke(),
            Command::Activate => self.activate()?,
            Command::Walk(columns, rows, drag) => self.walk(columns, rows, drag)?,
            Command::EndDrag => self.end_drag()?,
            Command::Jump(forward) => self.jump(forward),
            Command::GoTo(square) => self.go_to(self.square_on_board(square)?),
            Command::Find(name) => {
                let found = self.board().names().and_then(|names| names.find(&name));
                self.go_to(found.ok_or(Refusal::NotFound(name))?);
            }

            Command::Undo if self.document.undo_waits() => {}
            Command::UndoHeld if !self.document.undo_repeats() => {}
            Command::Undo | Command::UndoHeld | Command::UndoFurther => self.travel(true),
            Command::Redo => self.travel(false),
            Command::Clear => self.clear()?,
            Command::Resize(size) => self.resize(&size)?,
            Command::Random(seed, count) => self.randomize(seed, count)?,
            Command::Wrap(on) => self.wrap(on)?,
            Command::TakeOffer(index) => {
                if let Some(offer) = self.remarks().into_iter().nth(index).and_then(|it| it.offer) {
                    self.act(offer.action, "")?;
                }
            }
            Command::Turn(forward) => self.answer.turn(self.document.board(), forward),

            Command::Solve => self.jobs.start(BoardTask::Solve(1)),
            Command::SearchLonger => {
                self.jobs.start(BoardTask::Solve(self.answer.effort().saturating_mul(LONGER)));
            }
            Command::StopJob(id) => self.stop_job(id),

            Command::Choose(choice) => {
                if let Some(tools) = self.document.board().tools() {
                    tools.choose(&mut self.input.hand, choice)?;
                }
            }
            Command::Act(action, text) => {
                if self
                    .action_menu()
                    .is_some_and(|it| it.offered.iter().any(|it| it.name == action))
                {
                    self.act(&action, &text)?;
                }
            }
            Command::Color(number) => self.choose_color(number),

            Command::Mode(mode) => self.set_mode(mode),
            Command::Algorithm(name) => self.set_algorithm(&name)?,
            Command::Step(step) => settings.step = step as usize,
            Command::Graph(on) => {
                // The motion starts from the whole board.
                if !std::mem::replace(&mut settings.graph, on) && self.shown_sketch().is_some() {
                    self.camera.steer().show_whole();
                }
            }
            Command::Swapping(on) => (settings.swapping, settings.clicked) = (on, Vec::new()),
            Command::Swap => self.swap(),
            Command::Patterns(on) => settings.patterns = on,
            Command::Palette(colors) => {
                settings.palette = (!colors.is_empty()).then(|| colors.parse()).transpose()?;
            }
            Command::Counts(on) => settings.counts = on,
            Command::Hint => self.give_hint(help),
            Command::Reveal(on) => settings.revealed = on && !self.modes.locks.withheld,
            Command::StartOver => {
                settings.revealed = false;
                self.document.clear_marks();
            }
            Command::Pencil(on) => settings.pencil = on && self.puzzle.given_colors().is_some(),
            Command::Giving(on) => settings.giving = on,
            Command::ClearGivens => self.clear_given_colors(),
            Command::MakePuzzle(level, seed) => {
                self.change(BoardTask::MakePuzzle(level, seed), true)?
            }
            Command::NewPuzzle(level, size, seed) => self.new_puzzle(level, size, seed)?,

            Command::Marks(targets) => self.set_marks(targets)?,
            Command::Highlight(targets) => self.highlight(targets),
            Command::Withhold(on) => {
                settings.revealed &= !on;
                self.modes.locks.withheld = on;
            }
            Command::Challenge(goal, prompt) => {
                let goal = parse_goal(self.puzzle, &goal_text(&goal))?;
                self.document.set_challenge(Challenge { goal, prompt });
            }
            Command::Goal(goal) => {
                self.document.work_mut().challenge.goal = parse_goal(self.puzzle, &goal)?
            }
            Command::Prompt(prompt) => self.document.work_mut().challenge.prompt = prompt,
            Command::Readonly(on) => self.modes.locks.readonly = on,
            Command::ForgetHistory => self.document.forget_history(),
            Command::ByHost => self.reported.note_host_steering(),
        }
        Ok(())
    }

    pub fn look(&mut self, movement: Move) {
        self.follow_board();
        let sketch = self.shown_sketch();
        match movement {
            Move::Morph(done) => self.graph.morph = done.map(|it| it.clamp(0.0, 1.0)),
            Move::Pan(_) | Move::Zoom(..) if sketch.is_some() => {}
            Move::Pan(by) => self.camera.steer().pan(by),
            Move::Zoom(anchor, factor) => self.zoom(anchor, factor),
            Move::Whole => self.camera.steer().show_whole(),
            Move::Hover(point) => {
                self.hover(point.filter(|_| sketch.is_none()));
                if let Some(sketch) = &sketch {
                    self.hover_on_graph(sketch, point);
                }
            }
            Move::ShowCursor(visible) => self.input.is_cursor_visible = visible,
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if mode != self.modes.settings.mode {
            self.modes.enter(mode);
            self.camera.leave_proof();
            self.show_proof();
        }
    }

    /// Zooms in on the mode's proof, if it has one that would be too small to see.
    pub(super) fn show_proof(&mut self) {
        self.refresh();
        if let Some(proof) = self.modes.shown().explanation.subject {
            self.camera.show_proof(proof);
        }
    }

    fn set_algorithm(&mut self, name: &str) -> Result<(), Refusal> {
        let names: Vec<_> = self.puzzle.about().algorithms.iter().map(|it| it.0).collect();
        let found = names.iter().position(|it| name.is_empty() || it.eq_ignore_ascii_case(name));
        let index = found.ok_or_else(|| Refusal::UnknownAlgorithm(name.to_owned(), names))?;
        if std::mem::replace(&mut self.modes.settings.algorithm, index) != index {
            self.modes.settings.step = 0;
        }
        Ok(())
    }
}

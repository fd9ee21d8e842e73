//! Everything that a user can do, as data.

use serde::{Deserialize, Serialize};

use super::{Challenge, Session, Work};
use crate::board::{Board, BoardError};
use crate::editor::Editor;
use crate::generate::{random_map, random_rooks};
use crate::scene::Point;
use crate::{Rooks, Size, Square};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Brush,
    Bucket,
    Rectangle,
    Pick,
    Erase,
}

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

    Undo,
    Redo,
    Clear,
    Resize(String),
    FitToRooks,
    Random(u32),
    SeparatePieces,

    Tool(Tool),
    /// The country to paint, or none if it is empty.
    Label(String),
    NewCountry,
    /// By its number on the screen.
    Color(u32),

    Mode(Mode),
    Algorithm(String),
    Step(u32),
    Graph(bool),
    Patterns(bool),
    Hint,
    Reveal(bool),
    StartOver,
    /// Sets the goal and the prompt as a step; the next two are for a host, and make none.
    Challenge(String, String),
    Goal(String),
    Prompt(String),
    Readonly(bool),
    ForgetHistory,
}

impl Command {
    /// Whether it ends a stroke and changes what is shown. The others see to that themselves.
    fn interrupts(&self) -> bool {
        use Command::{
            Activate, Cancel, Color, Drag, EndDrag, GoTo, Jump, Label, NewCountry, Patterns, Press,
            Readonly, Release, Tool, Walk,
        };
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
        let prepares =
            matches!(self, Tool(_) | Label(_) | NewCountry | Color(_) | Patterns(_) | Readonly(_));
        !points && !prepares
    }
}

/// A change of view, which leaves the board and all that is said about it alone.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Pan(Point),
    /// About a point, or else about the cursor or the middle.
    Zoom(Option<Point>, f64),
    Whole,
    Hover(Option<Point>),
    ShowCursor(bool),
}

impl Session {
    /// # Errors
    /// A sentence for the user. Nothing has changed then.
    pub fn run(&mut self, command: Command) -> Result<(), String> {
        let interrupts = command.interrupts();
        if interrupts {
            self.release();
            self.hint = None;
        }
        self.sync();
        match command {
            Command::Press(point) => self.press_at(point)?,
            Command::Drag(point) => self.drag_at(point),
            Command::Release => self.release(),
            Command::Cancel => self.cancel(),
            Command::Activate => self.activate()?,
            Command::Walk(columns, rows, drag) => self.walk(columns, rows, drag)?,
            Command::EndDrag => self.end_drag(),
            Command::Jump(forward) => self.jump(forward),
            Command::GoTo(square) => self.go_to(square)?,
            Command::Tool(tool) => self.tool = tool,
            Command::Label(label) => self.choose_label(label.trim())?,
            Command::NewCountry => self.new_country(),
            Command::Color(number) => self.choose_color(number),
            Command::Patterns(on) => self.setting.patterns = on,
            Command::Readonly(on) => self.readonly = on,
            Command::Undo => self.travel(Editor::undo),
            Command::Redo => self.travel(Editor::redo),
            Command::ForgetHistory => self.editor.forget_history(),
            Command::Clear => self.start_another(Board::cleared)?,
            Command::Resize(size) => self.reshape(|board| board.resized(size.parse()?))?,
            Command::FitToRooks => {
                self.reshape(|board| board.resized(extent(board).unwrap_or(board.size())))?
            }
            Command::Random(seed) => self.start_another(|board| random(board, seed.into()))?,
            Command::SeparatePieces => self.reshape(|board| match board {
                Board::Map(map) => Ok(Board::Map(map.with_pieces_apart())),
                Board::Rooks(_) => Ok(board.clone()),
            })?,
            Command::Mode(mode) => self.set_mode(mode),
            Command::Algorithm(name) => self.set_algorithm(&name)?,
            Command::Step(step) => self.setting.step = step as usize,
            Command::Graph(on) => self.setting.graph = on,
            Command::Hint => self.give_hint(),
            Command::Reveal(on) => self.setting.revealed = on,
            Command::StartOver => self.start_over(),
            Command::Challenge(goal, prompt) => {
                self.set_challenge(Challenge { goal: Challenge::parse(&goal, self.game)?, prompt });
            }
            Command::Goal(goal) => {
                self.editor.attached.challenge.goal = Challenge::parse(&goal, self.game)?
            }
            Command::Prompt(prompt) => self.editor.attached.challenge.prompt = prompt,
        }
        if interrupts {
            self.shown = None;
        }
        Ok(())
    }

    pub fn look(&mut self, movement: Move) {
        self.sync();
        match movement {
            Move::Pan(by) => self.view.pan(by),
            Move::Zoom(anchor, factor) => self.zoom(anchor, factor),
            Move::Whole => self.view.show_whole(),
            Move::Hover(point) => self.hover = point.and_then(|point| self.view.square_at(point)),
            Move::ShowCursor(visible) => self.cursor_visible = visible,
        }
    }

    /// Swaps in a board made from this one, as one step, unless it is the same.
    fn reshape(
        &mut self,
        make: impl FnOnce(&Board) -> Result<Board, BoardError>,
    ) -> Result<(), String> {
        let board = self.permitted(make)?;
        if board != *self.board() {
            self.swap_in(board, self.editor.attached.lineage);
        }
        Ok(())
    }

    /// Like [`Self::reshape`], for a board that keeps nothing of the user's drawing or marks.
    fn start_another(
        &mut self,
        make: impl FnOnce(&Board) -> Result<Board, BoardError>,
    ) -> Result<(), String> {
        let board = self.permitted(make)?;
        if board != *self.board() || !self.editor.attached.marks.is_empty() {
            self.swap_in(board, self.next_lineage());
        }
        self.reset_tools();
        Ok(())
    }

    /// A board made from this one, if it may take its place.
    fn permitted(
        &self,
        make: impl FnOnce(&Board) -> Result<Board, BoardError>,
    ) -> Result<Board, String> {
        if self.readonly {
            return Err("This board is read-only.".to_owned());
        }
        let board = make(self.board()).map_err(|error| format!("That won't work: {error}."))?;
        if !self.editor.attached.challenge.goal.is_empty() && board.size() != self.board().size() {
            return Err("The board's size is part of the challenge.".to_owned());
        }
        Ok(board)
    }

    fn swap_in(&mut self, board: Board, lineage: u32) {
        let Work { colors, challenge, .. } = self.editor.attached.clone();
        self.editor.replace(board, Work { colors, challenge, lineage, ..Work::default() });
        (self.setting.chosen, self.setting.step) = Default::default();
    }

    fn start_over(&mut self) {
        if !self.editor.attached.marks.is_empty() {
            self.editor.amend().marks.clear();
            self.editor.commit();
        }
        self.setting.revealed = false;
    }

    fn set_challenge(&mut self, challenge: Challenge) {
        let old = &self.editor.attached.challenge;
        if old.prompt != challenge.prompt || old.goal_text() != challenge.goal_text() {
            self.editor.amend().challenge = challenge;
            self.editor.commit();
        }
    }

    /// Undoes or redoes, and turns to the mode in which that shows.
    fn travel(&mut self, go: fn(&mut Editor<Work>)) {
        let (revision, marks) = (self.editor.revision(), self.editor.attached.marks.clone());
        go(&mut self.editor);
        if revision != self.editor.revision() {
            self.set_mode(Mode::Edit);
        } else if marks != self.editor.attached.marks {
            self.set_mode(Mode::Try);
            self.setting.revealed = false;
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.setting.mode, mode) != mode {
            (self.setting.chosen, self.setting.revealed, self.shown) = Default::default();
            self.find_subject();
        }
    }

    pub(super) fn set_algorithm(&mut self, name: &str) -> Result<(), String> {
        let names = self.game.algorithms;
        let found = names
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name))
            .or(name.is_empty().then_some(0));
        let index = found.ok_or_else(|| {
            format!(
                "There is no algorithm named “{name}”. This puzzle has {}.",
                crate::prose::list(names.iter())
            )
        })?;
        if std::mem::replace(&mut self.setting.algorithm, index) != index {
            (self.setting.step, self.film) = (0, None);
        }
        Ok(())
    }

    fn give_hint(&mut self) {
        self.refresh();
        let Some(answer) = self.answer.as_ref().filter(|_| self.shown().grade.is_some()) else {
            return;
        };
        let hint = answer.hint(self.board(), &self.editor.attached.marks);
        if let Some(mark) = hint.mark {
            self.mark(mark.square, Some(mark.color));
            self.editor.commit();
        }
        if let Some(&square) = hint.squares.first() {
            self.move_cursor(square);
        }
        self.hint = Some(hint);
    }
}

pub(super) fn extent(board: &Board) -> Option<Size> {
    let Board::Rooks(rooks) = board else { return None };
    rooks.extent()
}

/// Another board of the same size.
fn random(board: &Board, seed: u64) -> Result<Board, BoardError> {
    let size = board.size();
    match board {
        Board::Map(_) => Ok(Board::Map(random_map(size, seed))),
        Board::Rooks(_) => {
            // About one rook per line leaves both several groups and some empty lines.
            let count = size.width.midpoint(size.height).min(10_000);
            Rooks::new(size, random_rooks(size, count, seed)).map(Board::Rooks)
        }
    }
}

//! One board being played: its editor, its answer, the mode and the view.
//!
//! Commands only change state. The answer, and what is shown of it, are brought up to date when
//! someone next looks, so a burst of pointer events costs one solve.

mod challenge;
mod command;
mod cursor;
mod open;
mod opened;
mod show;
mod state;
mod status;
mod stroke;
#[cfg(test)]
mod tests;
mod zoom;

pub use command::{Command, Mode, Move, Tool};
pub use opened::{Opened, Options, solve_packed};
pub use state::State;
pub use status::{Sight, Status};

use self::challenge::Challenge;
use self::opened::Origin;
use self::show::Shown;
use self::stroke::Stroke;
use crate::board::Board;
use crate::editor::{Attachment, Editor};
use crate::play::{Answer, Film, Game, Hint, Kind, Mark, Packer, Unpacker};
use crate::puzzle::map::Effort;
use crate::scene::Viewport;
use crate::{Map, Rooks, Size, Square};

/// What comes back with a board on undo.
#[derive(Clone, Default)]
struct Work {
    /// The map's colors as they were last on the screen, by country.
    colors: Vec<u32>,
    marks: Vec<Mark>,
    challenge: Challenge,
    origin: Origin,
    /// Edits keep this number. Opening a board, Clear and Random start another board, with a new one.
    lineage: u32,
}

impl Attachment for Work {
    fn bytes(&self) -> usize {
        size_of_val(self.colors.as_slice()) + size_of_val(self.marks.as_slice())
    }
}

/// How the board is being looked at; undo leaves this alone.
#[derive(Clone, Default)]
struct Setting {
    mode: Mode,
    algorithm: usize,
    step: usize,
    /// The squares clicked in Why mode.
    chosen: Vec<Square>,
    graph: bool,
    patterns: bool,
    revealed: bool,
}

pub struct Session {
    game: &'static Game,
    editor: Editor<Work>,
    setting: Setting,
    view: Viewport,
    readonly: bool,

    /// The revision that `answer` and `film` belong to.
    synced: Option<u32>,
    answer: Option<Box<dyn Answer>>,
    film: Option<Result<Film, String>>,
    shown: Option<Shown>,
    hint: Option<Hint>,

    tool: Tool,
    /// The country to paint; empty while none is chosen.
    label: String,
    /// The color to mark with, as marks count them.
    color: u32,
    stroke: Option<Stroke>,
    cursor: Square,
    cursor_visible: bool,
    hover: Option<Square>,
}

impl Session {
    pub fn new(game: &'static Game) -> Self {
        let board = match game.kind {
            Kind::Rooks => Rooks::new(Size::new(8, 8), Vec::new()).map(Board::Rooks),
            Kind::Map => Map::all_sea(Size::new(12, 10)).map(Board::Map),
        };
        let board = board.expect("a small empty board is valid");
        Self {
            game,
            view: Viewport::new(board.size(), game.kind == Kind::Rooks),
            editor: Editor::new(board, Work::default()),
            setting: Setting::default(),
            readonly: false,
            synced: None,
            answer: None,
            film: None,
            shown: None,
            hint: None,
            tool: Tool::Brush,
            label: "A".to_owned(),
            color: game.mark_colors.start,
            stroke: None,
            cursor: Square::new(1, 1),
            cursor_visible: false,
            hover: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.editor.board()
    }

    /// The documented result as JSON, once the answer is in.
    pub fn report(&mut self) -> Option<String> {
        self.sync();
        Some(self.answer.as_ref()?.report(self.board(), &self.editor.attached.origin.notices))
    }

    /// The board, followed by the colors on the screen: what storage keeps and the worker solves.
    pub fn snapshot(&self) -> Vec<u32> {
        let mut packer = Packer::default();
        packer.board(self.board());
        packer.slice(&self.editor.attached.colors);
        packer.0
    }

    /// Takes the worker's answer, unless the board has changed since it was asked.
    pub fn accept(&mut self, revision: u32, packed: &[u32]) {
        if revision == self.editor.revision() {
            self.sync();
            let first = self.answer.is_none();
            self.set_answer((self.game.unpack)(self.board(), &mut Unpacker(packed)));
            if first && !self.view.is_zoomed() {
                self.find_subject();
            }
        }
    }

    /// No board before has had it, since every new board raises the revision.
    fn next_lineage(&self) -> u32 {
        self.editor.revision() + 1
    }

    /// Another board starts with a tool that draws, and with the first color.
    fn reset_tools(&mut self) {
        self.put_down_eraser();
        self.color = self.game.mark_colors.start;
    }

    fn solves_inline(&self) -> bool {
        self.board().bytes() <= self.game.inline_bytes
    }

    /// Drops whatever belongs to an older board, and solves this one if it is small.
    fn sync(&mut self) {
        let revision = self.editor.revision();
        if self.synced.replace(revision) == Some(revision) {
            return;
        }
        let size = self.board().size();
        if size != self.view.board() {
            self.view.set_board(size);
            self.cursor =
                Square::new(self.cursor.x.min(size.width), self.cursor.y.min(size.height));
            self.hover = None;
        }
        self.hint = None;
        let solve = || (self.game.solve)(self.board(), &self.editor.attached.colors, Effort::Quick);
        self.set_answer(self.solves_inline().then(solve));
    }

    fn set_answer(&mut self, answer: Option<Box<dyn Answer>>) {
        if let Some(answer) = &answer {
            answer.colors_to_keep().clone_into(&mut self.editor.attached.colors);
        }
        (self.answer, self.film, self.shown) = (answer, None, None);
    }
}

//! How a puzzle's boards are created, read and unpacked.

use std::io::Read;

use serde::Serialize;

use super::Board;
use crate::format::picture::{Picture, Traced};
use crate::format::{Options, ReadError, Reading, foreign};
use crate::grid::{BoardError, Size};
use crate::message::Message;
use crate::pack::Unpacker;

/// Makes the boards of one kind, such as rooks or maps. They may be of several types.
pub trait BoardKind: Sync {
    fn info(&self) -> KindInfo;
    /// The size of a new board, unless the user has chosen one.
    fn default_size(&self) -> Size;
    fn blank(&self, size: Size) -> Result<Box<dyn Board>, BoardError>;
    /// A board of `count` rooks or countries, of which some may coincide.
    fn random(&self, size: Size, count: u32, seed: u64) -> Result<Box<dyn Board>, BoardError>;
    /// A random board to take the place of `board`, with exactly `count` rooks or countries if that is given.
    fn random_after(
        &self,
        board: &dyn Board,
        count: Option<u32>,
        seed: u64,
    ) -> Result<Box<dyn Board>, BoardError>;
    fn read(
        &self,
        input: &mut dyn Read,
        options: Options,
    ) -> Result<Reading<Box<dyn Board>>, ReadError>;
    /// The inverse of [`Board::pack`]; `None` if the words are damaged.
    fn unpack(&self, packed: &mut Unpacker) -> Option<Box<dyn Board>>;

    /// Whether a file that starts with these bytes is meant for this kind of board and no other.
    fn claims(&self, _start: &[u8]) -> bool {
        false
    }

    /// Finds the board in a picture. `progress` is called with the fraction of the work that is
    /// done.
    fn trace(
        &self,
        _: &Picture,
        _progress: &dyn Fn(f32),
    ) -> Result<Traced<Box<dyn Board>>, ReadError> {
        Err(ReadError::saying(foreign::PICTURE))
    }
}

impl dyn BoardKind {
    /// The size for a blank or a random board that is to take the place of `board`.
    pub fn size_after(&self, board: &dyn Board) -> Size {
        board.grid().map_or(self.default_size(), |grid| grid.size())
    }
}

/// What the page's controls need to know about a kind of board.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KindInfo {
    /// The kind's name. Puzzles with the same one can open each other's boards.
    pub kind: &'static str,
    /// The word that, followed by a number, names a board that came from no file.
    pub noun: Message,
    /// How to edit such a board.
    pub advice: Message,
    /// The title of a button that moves the cursor to [`next_stop`](super::Navigable::next_stop);
    /// `None` for no button.
    pub jump: Option<Message>,
    pub has_patterns: bool,
    /// Whether the board's text is made of labels, so that letter case may matter and any word
    /// reads as a board.
    pub has_labels: bool,
    /// Whether [`BoardKind::trace`] can succeed.
    pub reads_pictures: bool,
}

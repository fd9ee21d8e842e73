//! A board that has been read, from text, from the worker or from storage.

use std::io::Read;

use serde::Deserialize;

use crate::Size;
use crate::board::Board;
use crate::format::{MapOptions, ReadError, RookOptions, read_map, read_rooks};
use crate::play::{Game, Kind, Packer, Unpacker};
use crate::puzzle::map::Effort;

/// How to read a text.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    #[serde(default)]
    pub size: Option<Size>,
    #[serde(default)]
    pub pieces: bool,
    #[serde(default)]
    pub match_case: bool,
    /// Reads every row and column as part of the board, even what looks like a title.
    #[serde(default)]
    pub keep_all: bool,
}

/// What the reader had to say about a board.
#[derive(Clone, Default)]
pub struct Origin {
    pub notices: Vec<String>,
    pub repeats: u32,
    pub size_assumed: bool,
    /// Whether the reader left out rows or columns that [`Options::keep_all`] would keep.
    pub skipped: bool,
}

pub struct Opened {
    pub board: Board,
    pub(super) origin: Origin,
}

impl Opened {
    pub fn read(game: &Game, input: &mut dyn Read, options: &Options) -> Result<Self, ReadError> {
        Ok(match game.kind {
            Kind::Rooks => {
                let read = read_rooks(input, RookOptions { size: options.size })?;
                let origin = Origin {
                    notices: read.notices,
                    repeats: read.repeats,
                    size_assumed: read.size_assumed,
                    // A title can be no row of rooks, so there is nothing to keep.
                    skipped: false,
                };
                Self { board: Board::Rooks(read.board), origin }
            }
            Kind::Map => {
                let &Options { pieces, match_case, keep_all, .. } = options;
                let read = read_map(input, MapOptions { pieces, match_case, keep_all })?;
                let origin =
                    Origin { notices: read.notices, skipped: read.skipped, ..Origin::default() };
                Self { board: Board::Map(read.board), origin }
            }
        })
    }

    pub fn notices(&self) -> &[String] {
        &self.origin.notices
    }

    /// For the way back from the worker. It starts as a snapshot with no colors, and can serve as one.
    pub fn pack(&self) -> Vec<u32> {
        let mut packer = Packer::default();
        packer.board(&self.board);
        packer.slice::<u32>(&[]);
        let Origin { repeats, size_assumed, skipped, .. } = self.origin;
        packer.words(&[repeats, u32::from(size_assumed) | u32::from(skipped) << 1]);
        packer.slice(self.origin.notices.join("\n").as_bytes());
        packer.0
    }

    pub fn unpack(packed: &[u32]) -> Option<Self> {
        let mut packed = Unpacker(packed);
        let (board, [_colors, repeats, flags]) = (packed.board()?, packed.words()?);
        let notices = packed.text()?.lines().map(str::to_owned).collect();
        Some(Self {
            board,
            origin: Origin {
                notices,
                repeats,
                size_assumed: flags & 1 != 0,
                skipped: flags & 2 != 0,
            },
        })
    }

    /// The board of a [`super::Session::snapshot`].
    pub fn from_snapshot(snapshot: &[u32]) -> Option<Self> {
        Unpacker(snapshot).board().map(Self::from)
    }
}

impl From<Board> for Opened {
    fn from(board: Board) -> Self {
        Self { board, origin: Origin::default() }
    }
}

/// The worker's job: from a [`super::Session::snapshot`] to what [`super::Session::accept`] takes.
pub fn solve_packed(game: &Game, snapshot: &[u32]) -> Option<Vec<u32>> {
    let mut snapshot = Unpacker(snapshot);
    let (board, colors) = (snapshot.board()?, snapshot.vec()?);
    let mut packer = Packer::default();
    (game.solve)(&board, &colors, Effort::Full).pack(&mut packer);
    Some(packer.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::game_named;

    #[test]
    fn a_skipped_row_is_still_known_after_the_worker() {
        for (keep_all, height) in [(false, 2), (true, 3)] {
            let mut text = "Canada,,\nUS,US,US\nMX,MX,CU".as_bytes();
            let options = Options { keep_all, ..Options::default() };
            let read = Opened::read(game_named("map").unwrap(), &mut text, &options).unwrap();
            let Opened { board, origin } = Opened::unpack(&read.pack()).unwrap();
            assert_eq!(board.size().height, height);
            assert_eq!((origin.skipped, origin.size_assumed), (!keep_all, false));
        }
    }
}

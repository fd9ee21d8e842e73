//! Reads and writes boards of rooks as text: a grid, or a list of positions.

mod collector;
mod fast_path;
mod form;
mod grid;
mod header;
mod list;
mod number;
mod pair;
#[cfg(test)]
mod tests;
mod write;

use std::io::Read;

pub(crate) use header::names_row;
pub(crate) use write::write_rook_list;
#[cfg(feature = "cli")]
pub(crate) use write::{LONGEST_GRID, write_pairs};

use self::collector::Collector;
use self::form::Form;
use crate::format::lines::Lines;
use crate::format::source::{BLOCK, Source};
use crate::format::{Options, ReadError, ReaderNotes, Reading};
use crate::grid::plain_digits;
use crate::message::Message;
use crate::{Rooks, Size, Square};

/// How to read a board of rooks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RookOptions {
    /// The board's size, whatever the text says.
    pub size: Option<Size>,
}

/// A board of rooks, with the notices from reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RooksRead {
    /// The board.
    pub board: Rooks,
    /// A sentence for each thing that the author may not have meant.
    pub notices: Vec<String>,
    /// How many entries of a list repeated an earlier one.
    pub repeats: u32,
    /// True for a list that was given no size, and so stands on a board of 1,000,000 a side.
    pub size_assumed: bool,
}

/// Reads a grid of `R` and `.`, or a list of `x y` pairs.
///
/// ```
/// use gridproof::{RookOptions, Size, Square, read_rooks};
///
/// let board = read_rooks("# size: 8x8\n1 3\n2 2\n".as_bytes(), RookOptions::default())?.board;
/// assert_eq!(board.size(), Size::new(8, 8));
/// assert_eq!(board.squares(), [Square::new(2, 2), Square::new(1, 3)]);
/// # Ok::<(), gridproof::ReadError>(())
/// ```
///
/// # Errors
/// When the input fails, is no board of rooks, or is past a limit.
pub fn read_rooks(mut input: impl Read, options: RookOptions) -> Result<RooksRead, ReadError> {
    Unsorted::collect(&mut input, options.size, BLOCK)?.sorted().map(RooksRead::of)
}

impl RooksRead {
    fn of(Reading { board, notes }: Reading<Rooks>) -> Self {
        let notices = notes.notices.iter().map(Message::to_string).collect();
        Self { board, notices, repeats: notes.repeats, size_assumed: notes.size_assumed }
    }
}

pub(crate) fn read(input: &mut dyn Read, options: Options) -> Result<Reading<Rooks>, ReadError> {
    Unsorted::read(input, options)?.sorted()
}

/// The rooks as the text lists them, repeats included.
pub(crate) struct Unsorted {
    pub squares: Vec<Square>,
    streamed: Streamed,
}

impl Unsorted {
    pub fn read(input: &mut dyn Read, options: Options) -> Result<Self, ReadError> {
        options.refuse_wrap()?;
        Self::collect(input, options.size, BLOCK)
    }

    fn collect(input: &mut dyn Read, size: Option<Size>, block: usize) -> Result<Self, ReadError> {
        let mut squares = Vec::new();
        let streamed = stream(input, size, block, &mut |batch| squares.extend_from_slice(batch))?;
        Ok(Self { squares, streamed })
    }

    pub fn size(&self) -> Size {
        self.streamed.size
    }

    pub fn sorted(self) -> Result<Reading<Rooks>, ReadError> {
        let Streamed { size, size_assumed, notices } = self.streamed;
        let listed = self.squares.len() as u32;
        let board = Rooks::new(size, self.squares)?;
        let notes =
            ReaderNotes { notices, repeats: listed - board.count(), size_assumed, skipped: false };
        Ok(Reading { board, notes })
    }
}

/// What is known about a board after all its rooks have been streamed.
pub(crate) struct Streamed {
    pub size: Size,
    pub size_assumed: bool,
    pub notices: Vec<Message>,
}

/// Hands the rooks to `sink` in batches, repeats included, without keeping them.
///
/// No coordinate is 0 or past [`Rooks::MAX_SIDE`], even if an error follows.
pub(crate) fn stream_rooks(
    input: &mut dyn Read,
    options: Options,
    sink: &mut dyn FnMut(&[Square]),
) -> Result<Streamed, ReadError> {
    stream(input, options.size, BLOCK, sink)
}

fn stream(
    input: &mut dyn Read,
    size: Option<Size>,
    block: usize,
    sink: &mut dyn FnMut(&[Square]),
) -> Result<Streamed, ReadError> {
    let mut collector = Collector::new(size, sink)?;
    let mut source = Source::open(input, block)?;
    let head = form::read_head(&mut source, &mut collector)?;
    match head.form {
        Form::List => list::read(&mut source, head.start, head.table, &mut collector)?,
        Form::Array => list::read_array(
            Lines::of(&plain_digits(source.text()?)).starting_at(head.start),
            &mut collector,
        )?,
        Form::Grid => grid::read(
            Lines::of(&plain_digits(source.text()?)).starting_at(head.start),
            &mut collector,
        )?,
    }
    collector.finish()
}

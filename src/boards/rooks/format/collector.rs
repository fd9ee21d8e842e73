//! Collects the rooks from any form of text: checks them against the board, counts them, and passes
//! them on in batches.

use super::Streamed;
use crate::format::ReadError;
use crate::format::lines::Line;
use crate::message::{Message, message};
use crate::{Rooks, Size, Square};

const ASSUMED_SIZE: Size = Size::new(1_000_000, 1_000_000);
const BATCH: usize = 1024;

pub struct Collector<'a> {
    pub notices: Vec<Message>,
    /// Whether a header has put the row before the column.
    pub row_first: bool,
    /// If a line on top says how many pairs follow: that line's number, and the count.
    pub announced: Option<(u32, u32)>,
    option: Option<Size>,
    stated: Option<Size>,
    listed: usize,
    batch: Vec<Square>,
    sink: &'a mut dyn FnMut(&[Square]),
}

impl<'a> Collector<'a> {
    pub fn new(size: Option<Size>, sink: &'a mut dyn FnMut(&[Square])) -> Result<Self, ReadError> {
        Ok(Self {
            notices: Vec::new(),
            row_first: false,
            announced: None,
            option: size.map(|size| size.limited_to(Rooks::MAX_SIDE)).transpose()?,
            stated: None,
            listed: 0,
            batch: Vec::new(),
            sink,
        })
    }

    /// The size that the option or the text has given.
    pub fn given_size(&self) -> Option<Size> {
        self.option.or(self.stated)
    }

    pub fn size(&self) -> Size {
        self.given_size().unwrap_or(ASSUMED_SIZE)
    }

    pub fn set_size(&mut self, size: Size) {
        self.stated = Some(size);
    }

    /// Records the size if `line` states one, and returns whether it does.
    pub fn read_size(&mut self, line: Line) -> Result<bool, ReadError> {
        let Some(text) = line.stated_size() else { return Ok(false) };
        let size = text.parse().and_then(|size: Size| size.limited_to(Rooks::MAX_SIDE));
        let size = size
            .map_err(|error| line.unexpected(message!("expected-size", cause = error.message())))?;
        let is_late = self.stated.is_some() || self.listed > 0;
        if is_late && self.option.is_none() && size != self.size() {
            return Err(line.unexpected(message!("expected-size-once")));
        }
        self.stated = Some(size);
        Ok(true)
    }

    pub fn listed(&self) -> usize {
        self.listed
    }

    /// How many more rooks may be added before the limit is reached.
    pub fn room(&self) -> usize {
        Rooks::MAX_COUNT - self.listed
    }

    /// Adds a pair of a list, in the order in which it is written.
    pub fn add_pair(&mut self, line: u32, [first, second]: [u32; 2]) -> Result<(), ReadError> {
        let rook =
            if self.row_first { Square::new(second, first) } else { Square::new(first, second) };
        if self.given_size().is_none() && !ASSUMED_SIZE.contains(rook) {
            let advice = message!("advice-larger-board");
            return Err(off_board(line, rook, ASSUMED_SIZE).advise(advice));
        }
        self.add(line, rook)
    }

    pub fn add(&mut self, line: u32, rook: Square) -> Result<(), ReadError> {
        if let Some(size) = self.given_size().filter(|size| !size.contains(rook)) {
            return Err(off_board(line, rook, size));
        }
        if self.room() == 0 {
            let limit = message!("expected-rook-limit", rooks = Rooks::MAX_COUNT);
            return Err(ReadError::at(line, message!("found-rook-too-many"), limit));
        }
        if self.batch.len() == BATCH {
            (self.sink)(&self.batch);
            self.batch.clear();
        }
        self.batch.push(rook);
        self.listed += 1;
        Ok(())
    }

    /// Adds rooks that the caller has checked against the board's size and [`Self::room`].
    pub fn add_checked(&mut self, rooks: &[Square]) {
        (self.sink)(rooks);
        self.listed += rooks.len();
    }

    pub fn finish(self) -> Result<Streamed, ReadError> {
        if let Some((line, announced)) = self.announced
            && announced as usize != self.listed
        {
            let (found, expected) = (
                message!("found-count", count = announced),
                message!("expected-count", pairs = self.listed),
            );
            return Err(ReadError::at(line, found, expected).advise(message!("advice-count")));
        }
        (self.sink)(&self.batch);
        Ok(Streamed {
            size: self.size(),
            size_assumed: self.given_size().is_none(),
            notices: self.notices,
        })
    }
}

fn off_board(line: u32, rook: Square, size: Size) -> ReadError {
    ReadError::at(
        line,
        message!("found-rook-outside", place = rook),
        message!("expected-square", size = size),
    )
}

//! The [`BoardKind`] of rooks, which creates, reads and unpacks their boards.

use std::io::Read;

use fastrand::Rng;
use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::{Rooks, format};
use crate::boards::{Board, BoardKind, KindInfo};
use crate::format::{Options, ReadError, Reading};
use crate::grid::{BoardError, Size, Square};
use crate::message::message;
use crate::pack::Unpacker;

pub struct RookKind;

impl BoardKind for RookKind {
    fn info(&self) -> KindInfo {
        KindInfo {
            kind: "rooks",
            noun: message!("rooks-noun"),
            advice: message!("rooks-advice"),
            jump: Some(message!("rooks-next")),
            has_patterns: false,
            has_labels: false,
            reads_pictures: false,
        }
    }

    fn default_size(&self) -> Size {
        Size::new(8, 8)
    }

    fn blank(&self, size: Size) -> Result<Box<dyn Board>, BoardError> {
        Ok(Box::new(Rooks::new(size, Vec::new())?))
    }

    fn random(&self, size: Size, count: u32, seed: u64) -> Result<Box<dyn Board>, BoardError> {
        let squares = random_rooks(size.limited_to(Rooks::MAX_SIDE)?, count, seed);
        Ok(Box::new(Rooks::new(size, squares)?))
    }

    fn random_after(
        &self,
        board: &dyn Board,
        count: Option<u32>,
        seed: u64,
    ) -> Result<Box<dyn Board>, BoardError> {
        let size = board.plane().size;
        match count {
            Some(count) => Ok(Box::new(distinct_rooks(size, count, seed)?)),
            // About one rook per line leaves both several groups and some empty lines.
            None => self.random(size, size.width.midpoint(size.height).min(10_000), seed),
        }
    }

    fn read(
        &self,
        input: &mut dyn Read,
        options: Options,
    ) -> Result<Reading<Box<dyn Board>>, ReadError> {
        Ok(format::read(input, options)?.map(|rooks| Box::new(rooks) as _))
    }

    fn unpack(&self, packed: &mut Unpacker) -> Option<Box<dyn Board>> {
        Some(Box::new(Rooks::unpack(packed)?))
    }
}

/// `count` squares drawn uniformly, so some may repeat.
///
/// # Panics
/// If `size` has no squares.
pub fn random_rooks(size: Size, count: u32, seed: u64) -> Vec<Square> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| Square::new(rng.u32(1..=size.width), rng.u32(1..=size.height))).collect()
}

/// A board with rooks on `count` different squares, or on all if it has fewer. Every such board is equally likely.
pub fn distinct_rooks(size: Size, count: u32, seed: u64) -> Result<Rooks, BoardError> {
    let (mut rng, area) = (Rng::with_seed(seed), size.area());
    // Floyd's sampling takes one draw per rook, however full the board gets.
    let mut chosen = HashSet::with_capacity_and_hasher(count as usize, FixedState::default());
    for last in area.saturating_sub(count.into())..area {
        if !chosen.insert(rng.u64(..=last)) {
            chosen.insert(last);
        }
    }
    let width = u64::from(size.width);
    Rooks::new(
        size,
        chosen
            .into_iter()
            .map(|it| Square::new((it % width) as u32 + 1, (it / width) as u32 + 1))
            .collect(),
    )
}

//! A board as words, for storage, the worker and the way back from a fault: a snapshot, and the
//! edits since. An edit thus adds only itself, until replaying would cost more than a new snapshot.

use crate::board::{Board, Edit};
use crate::format::Reading;
use crate::pack::{Packer, Unpacker};

/// Each edit of a board of rooks may have to move all of them.
const MOST_EDITS: usize = 64;

/// The edits since the last snapshot. By default there is no snapshot that they could follow.
#[derive(Default)]
pub struct Journal {
    follows_snapshot: bool,
    edits: Packer,
    count: usize,
}

impl Journal {
    pub fn after_snapshot() -> Self {
        Self { follows_snapshot: true, ..Self::default() }
    }

    pub fn add(&mut self, edit: &impl Edit, board_bytes: usize) {
        let bytes = size_of_val(self.edits()) + edit.bytes();
        if self.follows_snapshot && self.count < MOST_EDITS && bytes < board_bytes {
            edit.pack(&mut self.edits);
            self.count += 1;
        } else {
            *self = Self::default();
        }
    }

    /// A new snapshot of `board`, unless the last one and the edits still give it.
    pub fn take_snapshot(&mut self, board: &impl Board) -> Option<Vec<u32>> {
        (!self.follows_snapshot).then(|| {
            *self = Self::after_snapshot();
            let mut packer = Packer::default();
            board.pack(&mut packer);
            packer.0
        })
    }

    pub fn edits(&self) -> &[u32] {
        &self.edits.0
    }
}

/// Whatever follows the board in `snapshot` is ignored: older ones have its colors there.
pub fn replay<B: Board>(snapshot: &[u32], edits: &[u32]) -> Option<B> {
    let (mut board, mut edits) = (B::unpack(&mut Unpacker(snapshot))?, Unpacker(edits));
    while !edits.0.is_empty() {
        board.apply(&board.unpack_edit(&mut edits)?);
    }
    Some(board)
}

/// For the way back from the worker. It can serve as a snapshot.
pub fn pack_reading<B: Board>(Reading { board, notes }: &Reading<B>) -> Vec<u32> {
    let mut packer = Packer::default();
    board.pack(&mut packer);
    packer.slice(&serde_json::to_vec(notes).expect("notes are plain data"));
    packer.0
}

pub fn unpack_reading<B: Board>(packed: &[u32]) -> Option<Reading<B>> {
    let mut packed = Unpacker(packed);
    Some(Reading {
        board: B::unpack(&mut packed)?,
        notes: serde_json::from_str(&packed.text()?).ok()?,
    })
}

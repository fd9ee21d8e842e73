//! A board as words, for storage, the worker and the way back from a fault: a snapshot, and the
//! edits since. An edit thus adds only itself, until the edits weigh too much beside a new snapshot.

use crate::boards::{Board, BoardKind, Edit};
use crate::pack::{Packer, Unpacker};

/// Storage takes all edits since the snapshot each time, so they must stay short.
const MOST_BYTES: usize = 1 << 18;

/// The edits since the last snapshot. By default there is no snapshot that they could follow.
#[derive(Default)]
pub struct Journal {
    follows_snapshot: bool,
    edits: Packer,
}

impl Journal {
    /// Goes on from a snapshot that the shell holds, and the `edits` since.
    pub fn following(edits: &[u32]) -> Self {
        Self { follows_snapshot: true, edits: Packer(edits.to_vec()) }
    }

    pub fn add(&mut self, edit: &dyn Edit, board_bytes: usize) {
        if self.follows_snapshot {
            edit.pack(&mut self.edits);
        }
        if size_of_val(self.edits()) > board_bytes.min(MOST_BYTES) {
            *self = Self::default();
        }
    }

    /// A new snapshot of `board`, unless the last one and the edits still give it.
    pub fn take_snapshot(&mut self, board: &dyn Board) -> Option<Vec<u32>> {
        (!self.follows_snapshot).then(|| {
            *self = Self::following(&[]);
            let mut packer = Packer::default();
            board.pack(&mut packer);
            packer.0
        })
    }

    pub fn edits(&self) -> &[u32] {
        &self.edits.0
    }
}

/// The board that a backup holds. Whatever follows the board in `snapshot` is ignored: older ones have its colors there.
pub fn replay(kind: &dyn BoardKind, snapshot: &[u32], edits: &[u32]) -> Option<Box<dyn Board>> {
    let mut board = kind.unpack(&mut Unpacker(snapshot))?;
    board.replay(Unpacker(edits))?;
    Some(board)
}

//! A grid map's implementation of [`Board`]: packing, unpacking and resizing.

use super::edit::{MapEdit, unpack_givens};
use super::territory::Territory;
use super::{GridMap, Labels, SEA};
use crate::boards::{Actions, Board, Edit, Grid, Names, Tools};
use crate::grid::{BoardError, Size};
use crate::message::{Argument, Message, message};
use crate::pack::{Packer, Unpacker};

const PACKED_FLAT: u32 = 2;
const PACKED_TORUS: u32 = 5;

impl Board for GridMap {
    fn bytes(&self) -> usize {
        let territories = size_of::<Territory>() * self.labels().count() as usize;
        size_of_val(self.cells()) + self.labels().bytes() + territories
    }

    fn pack(&self, packer: &mut Packer) {
        let (text, ends) = self.labels().parts();
        if !self.givens.is_empty() {
            MapEdit::giving(self.givens.clone()).pack(packer);
        }
        packer.words(&[
            if self.wraps { PACKED_TORUS } else { PACKED_FLAT },
            self.size().width,
            self.size().height,
        ]);
        packer.slice(text.as_bytes());
        packer.slice(ends);
        packer.slice(self.cells());
    }

    fn missing_from(&self, next: &dyn Board) -> Option<Message> {
        let Size { width, height } = next.grid()?.size();
        let mut is_cut = vec![false; self.labels().count() as usize];
        for (y, row) in (1..).zip(self.rows()) {
            let kept = if y > height { 0 } else { width as usize };
            for &cell in row.iter().skip(kept).filter(|&&cell| cell != SEA) {
                is_cut[cell as usize] = true;
            }
        }
        let labels = self.labels().iter().zip(is_cut);
        let cut: Vec<&str> = labels.filter_map(|(it, is_cut)| is_cut.then_some(it)).collect();
        (!cut.is_empty())
            .then(|| message!("lost-countries", countries = Argument::list(cut.into_iter())))
    }

    fn tools(&self) -> Option<&dyn Tools> {
        Some(self)
    }

    fn actions(&self) -> Option<&dyn Actions> {
        Some(self)
    }

    fn grid(&self) -> Option<&dyn Grid> {
        Some(self)
    }

    fn names(&self) -> Option<&dyn Names> {
        Some(self)
    }
}

impl Grid for GridMap {
    fn size(&self) -> Size {
        self.size()
    }

    fn resized(&self, size: Size) -> Result<Box<dyn Board>, BoardError> {
        Ok(Box::new(self.resized(size)?))
    }

    fn wraps(&self) -> Option<bool> {
        Some(self.wraps)
    }

    fn wrapped(&self, wraps: bool) -> Option<Box<dyn Board>> {
        let mut map = self.clone();
        map.wraps = wraps;
        Some(Box::new(map))
    }
}

impl GridMap {
    /// The map with the same top left corner, cut off or filled up with sea.
    pub(crate) fn resized(&self, size: Size) -> Result<Self, BoardError> {
        let mut cells = vec![SEA; size.limited_to(Self::MAX_SIDE)?.area() as usize];
        let shared = size.width.min(self.size().width) as usize;
        for (new, old) in cells.chunks_exact_mut(size.width as usize).zip(self.rows()) {
            new[..shared].copy_from_slice(&old[..shared]);
        }
        let mut map = Self::new(size, cells, self.labels().clone())?;
        (map.givens, map.wraps) = (self.givens.clone(), self.wraps);
        Ok(map)
    }

    pub(crate) fn unpack(packed: &mut Unpacker) -> Option<Self> {
        let givens = unpack_givens(packed)?.unwrap_or_default();
        let [kind @ (PACKED_FLAT | PACKED_TORUS), width, height] = packed.words()? else {
            return None;
        };
        let labels = Labels::from_parts(packed.text()?, packed.vec()?)?;
        let mut map = Self::new(Size::new(width, height), packed.vec()?, labels).ok()?;
        (map.givens, map.wraps) = (givens, kind == PACKED_TORUS);
        Some(map)
    }
}

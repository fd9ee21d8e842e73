//! A map of either kind as a value. A blank or a random one is a grid.

use std::io::Read;

use super::{Map, read};
use crate::board::Storable;
use crate::format::picture::{Picture, Traced};
use crate::format::{Options, ReadError, Reading};
use crate::grid::{BoardError, Size};
use crate::kinds::grid_map::{GridMap, picture};
use crate::pack::{Packer, Unpacker};

impl Storable for Map {
    const FIRST_SIZE: Size = GridMap::FIRST_SIZE;

    fn blank(size: Size) -> Result<Self, BoardError> {
        GridMap::blank(size).map(Self::grid)
    }

    fn random(size: Size, count: Option<u32>, seed: u64) -> Result<Self, BoardError> {
        GridMap::random(size, count, seed).map(Self::grid)
    }

    fn read(input: &mut dyn Read, options: Options) -> Result<Reading<Self>, ReadError> {
        read::read(input, &options)
    }

    fn trace(picture: &Picture, progress: &dyn Fn(f32)) -> Result<Traced<Self>, ReadError> {
        Ok(picture::trace(picture, progress)?.map(Self::grid))
    }

    fn resized(&self, size: Size) -> Result<Self, BoardError> {
        either!(self, it => it.resized(size).map(Self::grid))
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn bytes(&self) -> usize {
        either!(self, it => it.bytes())
    }

    fn pack(&self, packer: &mut Packer) {
        either!(self, it => it.pack(packer));
    }

    fn unpack(packed: &mut Unpacker) -> Option<Self> {
        GridMap::unpack(packed).map(Self::grid)
    }
}

//! The [`BoardKind`] of maps, which creates, reads and unpacks them. Blank and random maps are
//! grids.

use std::io::Read;

use super::{Map, read};
use crate::boards::grid_map::generate::{suitable_countries, voronoi, voronoi_on};
use crate::boards::grid_map::{GridMap, picture};
use crate::boards::outlines::{self, Outlines};
use crate::boards::{Board, BoardKind, KindInfo};
use crate::format::picture::{Picture, Traced};
use crate::format::{Options, ReadError, Reading, foreign};
use crate::grid::{BoardError, Size};
use crate::message::message;
use crate::pack::Unpacker;

pub struct MapKind;

impl BoardKind for MapKind {
    fn info(&self) -> KindInfo {
        KindInfo {
            kind: "map",
            noun: message!("map-noun"),
            advice: message!("map-advice"),
            jump: None,
            has_patterns: true,
            has_labels: true,
            reads_pictures: true,
        }
    }

    fn default_size(&self) -> Size {
        Size::new(12, 10)
    }

    fn blank(&self, size: Size) -> Result<Box<dyn Board>, BoardError> {
        Ok(Box::new(GridMap::all_sea(size)?))
    }

    fn random(&self, size: Size, count: u32, seed: u64) -> Result<Box<dyn Board>, BoardError> {
        size.limited_to(GridMap::MAX_SIDE)?;
        Ok(Box::new(voronoi(size, count, seed)))
    }

    fn random_after(
        &self,
        board: &dyn Board,
        count: Option<u32>,
        seed: u64,
    ) -> Result<Box<dyn Board>, BoardError> {
        let size = (self as &dyn BoardKind).size_after(board);
        Ok(Box::new(voronoi_on(
            size,
            board.is_torus(),
            count.unwrap_or(suitable_countries(size)),
            seed,
        )))
    }

    fn read(
        &self,
        input: &mut dyn Read,
        options: Options,
    ) -> Result<Reading<Box<dyn Board>>, ReadError> {
        Ok(read::read(input, &options)?.map(Map::into_board))
    }

    fn unpack(&self, packed: &mut Unpacker) -> Option<Box<dyn Board>> {
        if outlines::is_packed(packed.0) {
            Some(Box::new(Outlines::unpack(packed)?))
        } else {
            Some(Box::new(GridMap::unpack(packed)?))
        }
    }

    fn claims(&self, start: &[u8]) -> bool {
        foreign::is_picture(start) || outlines::names_a_type(&String::from_utf8_lossy(start))
    }

    fn trace(
        &self,
        picture: &Picture,
        progress: &dyn Fn(f32),
    ) -> Result<Traced<Box<dyn Board>>, ReadError> {
        Ok(picture::trace(picture, progress)?.map(|map| Box::new(map) as _))
    }
}

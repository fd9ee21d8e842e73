//! The key under an exported picture, which says what each short mark on the board stands for.

use std::cell::RefCell;

use super::shape::{Align, Point, Shape, width_of};
use super::{Scene, Theme};

const TEXT_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 17.0;
/// In pixels, the room between a mark and its name.
const GAP: f64 = 6.0;
const MOST_COLUMNS: usize = 8;

/// A board adds entries to the key while it is drawn.
#[derive(Default)]
pub struct Key(RefCell<Vec<[String; 2]>>);

impl Key {
    /// Stands before a name whose mark has no room on the board.
    pub const NO_MARK: &str = "·";

    pub fn count_unmarked(&self) -> usize {
        self.0.borrow().iter().filter(|entry| entry[0] == Self::NO_MARK).count()
    }

    pub fn add(&self, mark: &str, name: &str) {
        self.0.borrow_mut().push([mark, name].map(str::to_owned));
    }

    /// Makes the scene taller, and lists the entries there in as many columns as fit.
    pub fn write_on(self, scene: &mut Scene, theme: &Theme) {
        let entries = self.0.into_inner();
        if entries.is_empty() {
            return;
        }
        let width = |entries: &[[String; 2]], part: usize| {
            width_of(&Vec::from_iter(entries.iter().map(|it| it[part].as_str()))) * TEXT_SIZE + GAP
        };
        let column_width = |column: &[[String; 2]]| width(column, 0) + width(column, 1);
        let total = |rows: usize| entries.chunks(rows).map(column_width).sum::<f64>();
        scene.width = scene.width.max(total(entries.len()).ceil());
        let mut heights = (1..=MOST_COLUMNS).rev().map(|columns| entries.len().div_ceil(columns));
        let rows = heights.find(|&it| total(it) <= scene.width).unwrap_or(1);
        let spare = (scene.width - total(rows)) / entries.chunks(rows).len() as f64;
        let mut start = 0.0;
        for column in entries.chunks(rows) {
            let left = start + width(column, 0);
            start += column_width(column) + spare;
            for (row, [mark, name]) in (1..).zip(column.iter().cloned()) {
                let y = scene.height + f64::from(row) * LINE_HEIGHT;
                for (text, x, align, bold) in
                    [(mark, left, Align::Right, true), (name, left + GAP, Align::Left, false)]
                {
                    let (at, color, size) = (Point { x, y }, theme.ink, TEXT_SIZE);
                    scene.around.push(Shape::Text { at, text, size, color, align, bold });
                }
            }
        }
        scene.height += (rows + 1) as f64 * LINE_HEIGHT;
    }
}

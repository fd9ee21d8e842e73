//! The key under an exported picture, which says what each short mark on the board stands for.

use std::cell::RefCell;

use super::shape::{Align, Point, Shape, width_of};
use super::{Scene, Theme};

const TEXT_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 17.0;
/// In pixels, the room between a mark and its name.
const GAP: f64 = 6.0;

/// A board adds entries to the key while it is drawn.
#[derive(Default)]
pub struct Key(RefCell<Vec<[String; 2]>>);

impl Key {
    pub fn add(&self, mark: &str, name: &str) {
        self.0.borrow_mut().push([mark, name].map(str::to_owned));
    }

    /// Makes the scene taller, and lists the entries there in as many columns as fit.
    pub fn write_on(self, scene: &mut Scene, theme: &Theme) {
        let entries = self.0.into_inner();
        if entries.is_empty() {
            return;
        }
        let [mark_width, name_width] = [0, 1].map(|part| {
            width_of(&Vec::from_iter(entries.iter().map(|it| it[part].as_str()))) * TEXT_SIZE + GAP
        });
        scene.width = scene.width.max((mark_width + name_width).ceil());
        let columns = ((scene.width / (mark_width + name_width)) as usize).max(1);
        let (rows, pitch) = (entries.len().div_ceil(columns), scene.width / columns as f64);
        for (index, [mark, name]) in entries.into_iter().enumerate() {
            let left = (index / rows) as f64 * pitch + mark_width;
            let y = scene.height + (index % rows + 1) as f64 * LINE_HEIGHT;
            for (text, x, align, bold) in
                [(mark, left, Align::Right, true), (name, left + GAP, Align::Left, false)]
            {
                let (at, color) = (Point { x, y }, theme.ink);
                scene.around.push(Shape::Text { at, text, size: TEXT_SIZE, color, align, bold });
            }
        }
        scene.height += (rows + 1) as f64 * LINE_HEIGHT;
    }
}

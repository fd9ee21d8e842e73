//! How a board changes: by edits, which come from presses and strokes.

use std::any::Any;

use super::{Board, Hand};
use crate::grid::{Place, Runs};
use crate::message::Message;
use crate::pack::{Packer, Unpacker};
use crate::scene::{Point, Rect};

/// How a board turns presses into edits, and applies edits.
pub trait Editable {
    /// Applies an edit that was made for this type of board. Returns the edit that undoes it, or
    /// `None` if the board didn't change.
    fn apply(&mut self, edit: &dyn Edit) -> Option<Box<dyn Edit>>;
    /// The inverse of [`Edit::pack`]; `None` if the words are not an edit that fits this board.
    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<Box<dyn Edit>>;

    /// What a press on `place` does in Edit mode.
    ///
    /// # Errors
    ///
    /// A sentence that says what the user must do first.
    fn press(&self, hand: &mut Hand, place: Place) -> Result<Pressed, Message>;

    /// Whether a drag is a stroke. If not, it pans, and only a click presses.
    fn has_strokes(&self) -> bool {
        true
    }

    /// Applies packed edits in order. Returns `None` if they are damaged.
    fn replay(&mut self, mut edits: Unpacker) -> Option<()> {
        while !edits.0.is_empty() {
            self.apply(&*self.unpack_edit(&mut edits)?);
        }
        Some(())
    }
}

/// A change to a board, as a value. Undo keeps it, and storage and the worker replay it.
pub trait Edit: Any {
    /// About how much memory the edit takes, besides its own size.
    fn bytes(&self) -> usize;
    fn pack(&self, packer: &mut Packer);

    /// The values that the edit writes on squares, if that is all that it does.
    fn runs(&self) -> Option<&Runs> {
        None
    }

    /// In the worker, packs data derived from the edit that the main thread would be slow to
    /// compute.
    fn pack_derived(&self, _before: &dyn Board, _: &mut Packer) {}

    /// The inverse of [`Self::pack_derived`]; `None` if the words are damaged.
    fn unpack_derived(&mut self, _before: &dyn Board, _: &mut Unpacker) -> Option<()> {
        Some(())
    }
}

impl dyn Edit {
    pub fn as_type<E: Edit>(&self) -> Option<&E> {
        (self as &dyn Any).downcast_ref()
    }

    /// The part of the board that the edit may change, if that is known.
    pub fn extent(&self) -> Option<Rect> {
        self.runs()?.extent().map(Rect::of_squares)
    }
}

/// The result of a press.
pub enum Pressed {
    Nothing,
    /// An edit that is complete.
    Edit(Box<dyn Edit>),
    /// A stroke that edits each place that it passes.
    Trail(Box<dyn Stroke>),
    /// A stroke that spans a shape from the press to the pointer. Each move replaces the shape.
    Shape(Box<dyn Stroke>),
    /// A stroke that shows as a line, and changes nothing until it is released.
    Line(Box<dyn Stroke>),
}

/// What a drag does, as chosen by the press that began it. Each method gets the pressed board.
pub trait Stroke {
    /// The edit for a drag over `path`. For a [`Pressed::Shape`], `path` is the whole way from the press.
    fn drag(&self, board: &dyn Board, path: &[Place]) -> Option<Box<dyn Edit>>;

    /// The edit that completes a trail or a line when it is released, if it needs one.
    ///
    /// # Errors
    ///
    /// A sentence that says why the stroke had no effect.
    fn finish(&self, _: &dyn Board, _: &Trail) -> Result<Option<Box<dyn Edit>>, Message> {
        Ok(None)
    }

    /// The positions that a [`Pressed::Line`] runs through so far.
    fn line(&self, _: &dyn Board, trail: &Trail) -> Vec<Point> {
        trail.positions.clone()
    }
}

/// The path of a stroke since its press.
#[derive(Default)]
pub struct Trail {
    /// The places that the stroke has passed, in order.
    pub places: Vec<Place>,
    /// Where exactly on the board's plane the pointer has been.
    pub positions: Vec<Point>,
    /// The pixels per unit of the plane.
    pub scale: f64,
}

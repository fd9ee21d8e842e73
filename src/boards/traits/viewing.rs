//! A board as it is seen and heard.

use serde::Serialize;

use super::AnyFigure;
use crate::format::ReaderNotes;
use crate::grid::{Mark, Place, Square};
use crate::message::{Argument, Message, message};
use crate::scene::{Point, Shape, Style, Viewport};

pub trait Viewable {
    fn draw(&self, shapes: &mut Vec<Shape>, figure: &AnyFigure, style: Style);
    /// The legend stays the same through the moves and steps of one mode, so that nothing below it jumps.
    fn legend(&self, figure: &AnyFigure, view: &Viewport) -> Vec<(Sign, Message)>;
    /// Adds to a puzzle's figure what the user has selected or is to look at.
    fn emphasize(&self, figure: AnyFigure, emphasis: Emphasis) -> AnyFigure;

    /// The first thing that a screen reader says of the board.
    fn introduce(&self) -> Message;
    /// What a screen reader says of `place`, as far as `figure` shows it.
    fn describe(&self, figure: &AnyFigure, place: Place) -> Option<Message>;
    /// A short name for `place`, for the line under the board.
    fn caption(&self, place: Place) -> Option<Message>;

    /// The positions near `position` that zooming in from afar should head for, the best first.
    fn landmarks(&self, _: &AnyFigure, _position: Point) -> Vec<Point> {
        Vec::new()
    }

    /// The numbers to list beside a puzzle's own.
    fn facts(&self, _: &ReaderNotes) -> Vec<(Message, u64)> {
        Vec::new()
    }
}

pub struct Emphasis<'a> {
    /// What a hint, a verdict or the host page draws the eye to.
    pub pointed_out: &'a [Place],
    pub selected: &'a [Place],
    /// The colors that are noted as still possible.
    pub pencil: &'a [Mark],
}

/// A sample in the legend. The style sheet draws each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Sign {
    Dot,
    Ring,
    Plus,
    Line,
    Safe,
    Stripe,
    Aside,
    Link,
    Dashes,
    Speck,
    Lock,
}

/// A square's column and row, followed by its `content`.
pub fn describe_square(Square { x, y }: Square, content: Message) -> Message {
    message!("cursor", column = Argument::digits(x), row = Argument::digits(y), content = content)
}

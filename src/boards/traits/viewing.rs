//! How a board is drawn, and described to a screen reader.

use serde::Serialize;

use super::AnyFigure;
use crate::format::ReaderNotes;
use crate::grid::{Mark, Place, Square};
use crate::message::{Argument, Message, message};
use crate::scene::graph::Sketch;
use crate::scene::{DrawOptions, Point, Shape, Style, Theme, Viewport};

/// How a board is shown. A `figure` holds what the puzzle adds to the board, such as colors.
pub trait Viewable {
    fn draw(&self, shapes: &mut Vec<Shape>, figure: &AnyFigure, style: Style);
    /// Draws `place` faintly, as it is on this board, over the board from which a click would make
    /// this one.
    fn draw_ghost(&self, _: &mut Vec<Shape>, _: &AnyFigure, _: Place, _: Style) {}
    /// The board as its graph, or a sentence that says that it is too large to draw.
    fn sketch(
        &self,
        figure: &AnyFigure,
        theme: &Theme,
        options: DrawOptions,
    ) -> Result<Sketch, Message>;
    fn legend(&self, figure: &AnyFigure, view: &Viewport) -> Vec<(Sign, Message)>;
    /// Adds the user's selection, pencil marks and any places pointed out to a puzzle's figure.
    fn emphasize(&self, figure: AnyFigure, emphasis: Emphasis) -> AnyFigure;

    /// The first thing that a screen reader says of the board.
    fn introduce(&self) -> Message;
    /// What a screen reader says of `place`, as far as `figure` shows it.
    fn describe(&self, figure: &AnyFigure, place: Place) -> Option<Message>;
    /// A short name for `place`, for the line under the board.
    fn caption(&self, place: Place) -> Option<Message>;

    /// The positions near `position` that zooming in should center on, such as a rook's, the best
    /// first.
    fn landmarks(&self, _: &AnyFigure, _position: Point) -> Vec<Point> {
        Vec::new()
    }

    /// Facts about the board, each a title and a number, to list beside the puzzle's own.
    fn facts(&self, _: &ReaderNotes) -> Vec<(Message, u64)> {
        Vec::new()
    }
}

/// The places to highlight on top of what the puzzle shows.
pub struct Emphasis<'a> {
    /// The places that a hint, a verdict or the embedding page highlights.
    pub pointed_out: &'a [Place],
    pub selected: &'a [Place],
    /// The colors that are noted as still possible.
    pub pencil: &'a [Mark],
}

/// A symbol in the legend. The style sheet draws each.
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
    Beam,
    Dashes,
    Speck,
    Lock,
}

/// A square's column and row, followed by its `content`.
pub fn describe_square(Square { x, y }: Square, content: Message) -> Message {
    message!("cursor", column = Argument::digits(x), row = Argument::digits(y), content = content)
}

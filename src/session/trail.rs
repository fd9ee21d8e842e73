//! What a stroke does with the whole of its way: its line while it lasts, and its edit at the end.

use super::stroke::{Action, Stroke};
use super::{Refusal, Session};
use crate::board::Editable;
use crate::puzzle::Puzzle;
use crate::scene::{Point, Shape, Style};

impl<P: Puzzle> Session<P> {
    /// Notes that the stroke, if there is one, has come to `position` on the board.
    pub(super) fn extend_trail(&mut self, position: Point) {
        if let Some(Stroke { trail, .. }) = &mut self.input.stroke {
            trail.points.push(position);
            trail.scale = self.view.scale();
        }
    }

    /// Ends the stroke and its step. The refusal tells why a stroke has come to nothing.
    pub(super) fn finish_stroke(&mut self) -> Result<(), Refusal> {
        let mut outcome = Ok(());
        match self.input.stroke.take() {
            Some(Stroke { action: Action::Shape(stroke, from), last: Some(to), .. })
                if !self.history.is_mid_step() =>
            {
                self.draw_shape(&stroke, [from, to]);
            }
            Some(Stroke {
                action: Action::Trail(stroke) | Action::Line(stroke), trail, ..
            }) => match self.board().finish(&stroke, &trail) {
                Ok(edit) => self.edit(edit),
                Err(reason) => outcome = Err(Refusal::ByBoard(reason)),
            },
            _ => {}
        }
        self.history.commit();
        outcome
    }

    pub(super) fn draw_line(&self, shapes: &mut Vec<Shape>, Style { view, theme, .. }: Style) {
        let Some(Stroke { action: Action::Line(_), trail, .. }) = &self.input.stroke else {
            return;
        };
        let line = self.board().line(trail);
        // The first segment has no length, and shows as a dot before the pointer has moved.
        let starts = line.first().into_iter().chain(&line);
        let segments = Vec::from_iter(
            starts.zip(&line).map(|(&a, &b)| [view.to_screen(a), view.to_screen(b)]),
        );
        // The pale edge keeps the line visible on any fill.
        for (width, color) in [(7.0, theme.light_square), (4.0, theme.alert)] {
            shapes.push(Shape::Lines { segments: segments.clone(), width, color });
        }
    }
}

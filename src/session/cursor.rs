//! The keyboard's cursor.

use super::{Mode, Refusal, Session};
use crate::board::{Storable, Viewable};
use crate::grid::Square;
use crate::message::{Argument, Message, message};
use crate::puzzle::Puzzle;
use crate::scene::{Ruling, middle};

impl<P: Puzzle> Session<P> {
    /// The cursor's square with its content, as far as the mode shows it.
    pub fn describe_cursor(&mut self) -> Message {
        self.refresh();
        let Square { x, y } = self.input.cursor;
        let content = self.board().describe(self.figure(), self.input.cursor);
        if self.view.ruling == Ruling::Hidden {
            return content;
        }
        message!(
            "cursor",
            column = Argument::digits(x),
            row = Argument::digits(y),
            content = content
        )
    }

    /// A shape or a line takes two presses: one for each end.
    pub(super) fn activate(&mut self) -> Result<(), Refusal> {
        if !self.input.awaits_end() {
            self.move_cursor(self.input.cursor);
            self.press(self.input.cursor)?;
            self.extend_trail(middle(self.input.cursor));
            if self.input.awaits_end() {
                return Ok(());
            }
        }
        self.finish_stroke()
    }

    pub(super) fn walk(&mut self, columns: i32, rows: i32, drag: bool) -> Result<(), Refusal> {
        let (size, from) = (self.board().size(), self.input.cursor);
        let to = self.board().step(from, columns, rows);
        let (x, y) = (to.x.clamp(1, size.width), to.y.clamp(1, size.height));
        if !drag {
            self.end_drag()?;
        } else if self.input.stroke.is_none() && self.setting.mode != Mode::Why {
            self.press(from)?;
            self.extend_trail(middle(from));
            if let Some(stroke) = &mut self.input.stroke {
                stroke.begun_by_walk = true;
            }
        }
        self.extend_trail(middle(Square::new(x, y)));
        self.drag(Square::new(x, y));
        self.move_cursor(Square::new(x, y));
        Ok(())
    }

    pub(super) fn end_drag(&mut self) -> Result<(), Refusal> {
        let is_walked = self.input.stroke.as_ref().is_some_and(|stroke| stroke.begun_by_walk);
        if is_walked { self.finish_stroke() } else { Ok(()) }
    }

    pub(super) fn jump(&mut self, forward: bool) {
        self.release();
        if let Some(stop) = self.board().next_stop(self.input.cursor, forward) {
            self.input.cursor_visible = true;
            self.move_cursor(stop);
        }
    }

    pub(super) fn go_to(&mut self, square: Square) -> Result<(), Refusal> {
        let size = self.board().size();
        if !size.contains(square) {
            return Err(Refusal::OffBoard(square, size));
        }
        self.release();
        (self.input.cursor, self.input.cursor_visible, self.input.hover) = (square, true, None);
        self.view.go_to(square);
        Ok(())
    }

    pub(super) fn find(&mut self, name: String) -> Result<(), Refusal> {
        let [first, last] = self.board().find(&name).ok_or(Refusal::NotFound(name))?;
        if first != last {
            self.view.show([first, last]);
        }
        self.go_to(Square::new(first.x.midpoint(last.x), first.y.midpoint(last.y)))
    }

    pub(super) fn move_cursor(&mut self, square: Square) {
        (self.input.cursor, self.input.hover) = (square, None);
        if self.view.has_squares_under(P::Board::SMALLEST_WALKABLE) {
            self.view.go_to(square)
        } else {
            self.view.reveal(square)
        }
    }
}

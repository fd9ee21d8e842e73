//! What the keyboard does with the cursor.

use super::strokes::OpenStroke;
use crate::grid::Place;
use crate::message::Message;
use crate::scene::Point;
use crate::session::modes::Mode;
use crate::session::{Refusal, Session};

impl Session {
    /// What a screen reader says of the cursor's place, as far as the mode shows it.
    pub fn describe_cursor(&mut self) -> Option<Message> {
        self.refresh();
        let vertex = self.shown_sketch().and_then(|it| self.describe_vertex(&it));
        vertex.or_else(|| self.board().describe(self.modes.figure(), self.input.cursor))
    }

    /// Clicks at the cursor. A shape or a line takes two such clicks: one for each end.
    pub(in crate::session) fn activate(&mut self) -> Result<(), Refusal> {
        let awaits_end = |it: &Self| it.input.stroke.as_ref().is_some_and(OpenStroke::has_two_ends);
        if !awaits_end(self) {
            let place = self.input.cursor;
            self.move_cursor(place);
            self.press(place, self.center_of(place))?;
            if awaits_end(self) {
                return Ok(());
            }
        }
        self.finish_stroke()
    }

    pub(in crate::session) fn press_and_release(&mut self, place: Place) -> Result<(), Refusal> {
        self.press(place, self.center_of(place))?;
        self.finish_stroke()
    }

    pub(in crate::session) fn walk(
        &mut self,
        columns: i32,
        rows: i32,
        drag: bool,
    ) -> Result<(), Refusal> {
        let from = self.input.cursor;
        let to = self.board().step(from, columns, rows);
        if !drag {
            self.end_drag()?;
        } else if self.input.stroke.is_none() && self.modes.settings.mode != Mode::Why {
            self.press(from, self.center_of(from))?;
            if let Some(stroke) = &mut self.input.stroke {
                stroke.begun_by_walk = true;
            }
        }
        let [here, there] = [from, to].map(|it| self.center_of(it));
        if self.board().is_torus() {
            self.walk_on_torus(here, there, [columns, rows].map(f64::from));
        } else {
            self.extend_trail(there);
        }
        self.drag(to);
        self.move_cursor(to);
        Ok(())
    }

    /// A step across a torus's edge lands on the far side, but the trail goes straight on.
    fn walk_on_torus(&mut self, here: Point, there: Point, [right, down]: [f64; 2]) {
        let [x, y] = [there.x - here.x, there.y - here.y];
        let is_across = x * right + y * down < 0.0;
        let [x, y] = if is_across { [right, down] } else { [x, y] };
        if let Some(end) = self.end_of_trail() {
            self.extend_trail(Point { x: end.x + x, y: end.y + y });
        }
        if !is_across {
            self.drag_between(here, there);
        }
    }

    pub(in crate::session) fn end_drag(&mut self) -> Result<(), Refusal> {
        let is_walked = self.input.stroke.as_ref().is_some_and(|stroke| stroke.begun_by_walk);
        if is_walked { self.finish_stroke() } else { Ok(()) }
    }

    pub(in crate::session) fn jump(&mut self, forward: bool) {
        self.interrupt_stroke();
        if let Some(stop) = self.board().next_stop(self.input.cursor, forward) {
            self.input.is_cursor_visible = true;
            self.move_cursor(stop);
        }
    }

    /// Puts the cursor on a place of the board, and that in the middle of the view.
    pub(in crate::session) fn go_to(&mut self, place: Place) {
        self.interrupt_stroke();
        self.input.set_cursor(self.document.board(), place);
        self.input.is_cursor_visible = true;
        self.follow_board_cursor(place);
        if let Some(close_up) = self.board().close_up(self.input.cursor) {
            self.camera.steer().show(close_up);
        }
        self.camera.go_to(self.board().bounds(self.input.cursor));
    }

    /// Puts the cursor on a place of the board, and moves the view no more than it must.
    pub(in crate::session) fn move_cursor(&mut self, place: Place) {
        self.input.set_cursor(self.document.board(), place);
        self.camera.follow_cursor(self.board().bounds(self.input.cursor));
    }

    fn center_of(&self, place: Place) -> Point {
        self.board().bounds(place).center()
    }
}

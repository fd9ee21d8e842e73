//! What the user has in hand, and where the pointer and the cursor are.

mod cursor;
mod strokes;
mod zoom;

use std::ops::Range;

use self::strokes::OpenStroke;
use super::Session;
use crate::boards::{Board, Hand};
use crate::grid::Place;
use crate::scene::{Ink, Point, SMALLEST_TARGET, Shape, Style, draw_frame};

pub struct Input {
    pub hand: Hand,
    /// The color in hand for marks and given colors, as figures count them.
    pub color: u32,
    stroke: Option<OpenStroke>,
    /// The keyboard's cursor, which is always on the board.
    cursor: Place,
    pub is_cursor_visible: bool,
    /// The place under the pointer, and the pointer's position on the board.
    hover: Option<(Place, Point)>,
    /// Whether the pointer has stayed on its place since it last pressed.
    has_pressed_here: bool,
}

impl Input {
    pub fn new(cursor: Place) -> Self {
        let hand = Hand::default();
        Self {
            hand,
            color: 0,
            stroke: None,
            cursor,
            is_cursor_visible: false,
            hover: None,
            has_pressed_here: false,
        }
    }

    /// Puts the cursor on `place`, or as near to it as the board allows.
    pub fn set_cursor(&mut self, board: &dyn Board, place: Place) {
        self.cursor = board.cursor_for(place).unwrap_or_else(|| board.step(place, 0, 0));
        self.hover = None;
    }

    pub fn selected(&self) -> &[Place] {
        &self.hand.selected
    }

    pub fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// The place under the pointer, unless it has just been pressed: a preview of the next click
    /// would hide what the last one did.
    pub fn aimed_at(&self) -> Option<Place> {
        self.hover.filter(|_| !self.has_pressed_here).map(|(place, _)| place)
    }

    /// Keeps the cursor and the pointer on a board that may have shrunk.
    pub fn follow_board(&mut self, board: &dyn Board) {
        let hover = self.hover.filter(|hover| board.cursor_for(hover.0).is_some());
        self.set_cursor(board, self.cursor);
        self.hover = hover;
    }

    /// The palette can shrink, and the color in hand must be on it.
    pub fn keep_color_within(&mut self, palette: &Range<u32>) {
        if !palette.is_empty() && !palette.contains(&self.color) {
            self.color = palette.start;
        }
    }

    /// The place under the pointer, or else under the cursor if that shows; and where a tag for it goes.
    pub fn pointed(&self, board: &dyn Board) -> Option<(Place, Point)> {
        let (place, position) = match self.hover {
            Some(hover) => hover,
            None => {
                (self.is_cursor_visible.then_some(self.cursor)?, board.bounds(self.cursor).center())
            }
        };
        // A tag stands still on a place that has a size, and else follows the pointer.
        let bounds = board.bounds(place);
        Some((place, if bounds.longer_side() > 0.0 { bounds.center() } else { position }))
    }

    /// Draws the frames of the pointer and the cursor, and the stroke in progress.
    pub fn draw(&self, shapes: &mut Vec<Shape>, board: &dyn Board, style: Style) {
        let shape = self.stroke.as_ref().and_then(|stroke| stroke.shape_bounds(board));
        let hover = self.hover.map(|(place, _)| board.bounds(place));
        let hover = hover.filter(|it| it.longer_side() * style.view.scale() >= SMALLEST_TARGET);
        let cursor = self.is_cursor_visible.then(|| board.bounds(self.cursor));
        for (part, ink) in [(shape, Ink::Accent), (hover, Ink::Faint), (cursor, Ink::Accent)] {
            if let Some(part) = part {
                draw_frame(shapes, part, ink, style);
            }
        }
        if let Some(stroke) = &self.stroke {
            stroke.draw_line(shapes, board, style);
        }
    }
}

impl Session {
    /// Leaves a tool in hand that draws, with nothing selected. `anew` is for a board that was just opened.
    pub(super) fn ready_tools(&mut self, anew: bool) {
        let Input { hand, color, .. } = &mut self.input;
        (hand.tool, hand.selected) = Default::default();
        if let Some(tools) = self.document.board().tools().filter(|_| anew) {
            tools.first_label().clone_into(&mut hand.label);
        }
        *color = self.puzzle.about().mark_colors.start;
        (self.modes.settings.giving, self.modes.settings.swapping) = (false, false);
        self.modes.settings.allowed_colors = 0;
    }

    /// Takes the color with this number on the screen, unless the palette doesn't offer it.
    pub(super) fn choose_color(&mut self, number: u32) {
        self.refresh();
        let mut palette = self.modes.shown().colors.clone();
        let color = number.checked_sub(1).and_then(|index| palette.nth(index as usize));
        self.input.color = color.unwrap_or(self.input.color);
    }

    /// Notes where on the canvas the pointer is, if anywhere.
    pub(super) fn hover(&mut self, point: Option<Point>) {
        let view = self.camera.view();
        let position =
            point.filter(|&it| view.drawn_rect().contains(it)).map(|it| view.to_board(it));
        let hover = position.map(|it| (self.board().place_at(it, view), it));
        let has_stayed = hover.map(|it| it.0) == self.input.hover.map(|it| it.0);
        self.input.has_pressed_here &= has_stayed || self.input.is_mid_stroke();
        self.input.hover = hover;
    }
}

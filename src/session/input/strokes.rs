//! What a press, a drag and a release do in each mode.

use crate::boards::{Board, Pressed, Stroke, Trail};
use crate::grid::Place;
use crate::scene::{Point, Rect, Shape, Style};
use crate::session::modes::{Help, Mode};
use crate::session::{Refusal, Session};

/// Why? only looks at the last two clicks, and at whether their number is odd.
const MOST_CLICKED: usize = 64;

/// A stroke in progress.
pub(super) struct OpenStroke {
    effect: Effect,
    /// Where the stroke last was; `None` while the pointer is off the board.
    last: Option<Place>,
    trail: Trail,
    /// Whether the stroke lasts only while Shift is held.
    pub begun_by_walk: bool,
}

/// The first three are those of [`Pressed`].
enum Effect {
    Trail(Box<dyn Stroke>),
    Shape(Box<dyn Stroke>),
    Line(Box<dyn Stroke>),
    /// Sets the learner's color, or takes it away.
    Mark(Option<u32>),
}

impl OpenStroke {
    /// Whether the stroke runs between two ends, each of which takes a press of a key.
    pub fn has_two_ends(&self) -> bool {
        matches!(self.effect, Effect::Shape(_) | Effect::Line(_))
    }

    /// The cells from the press to the pointer, if the stroke spans a shape.
    pub fn shape_bounds(&self, board: &dyn Board) -> Option<Rect> {
        let Effect::Shape(_) = self.effect else { return None };
        let drawn = board.plane().rect_with_rim().grown(-0.5);
        let cell = |it: &Point| {
            let Point { x, y } = drawn.nearest(*it);
            Rect::at(Point { x: x.floor() + 0.5, y: y.floor() + 0.5 }).grown(0.5)
        };
        Some(cell(self.trail.positions.first()?).joined(cell(self.trail.positions.last()?)))
    }

    pub fn draw_line(
        &self,
        shapes: &mut Vec<Shape>,
        board: &dyn Board,
        Style { view, theme, .. }: Style,
    ) {
        let Effect::Line(stroke) = &self.effect else { return };
        let line = stroke.line(board, &self.trail);
        // The first segment has no length, and shows as a dot before the pointer has moved.
        let starts = line.first().into_iter().chain(&line);
        let segments: Vec<_> =
            starts.zip(&line).map(|(&a, &b)| [view.to_screen(a), view.to_screen(b)]).collect();
        // The pale edge keeps the line visible on any fill.
        for (width, color) in [(7.0, theme.light_square), (4.0, theme.alert)] {
            shapes.push(Shape::Lines { segments: segments.clone(), width, color });
        }
    }
}

impl Session {
    pub(in crate::session) fn press_at(&mut self, point: Point) -> Result<(), Refusal> {
        self.hover(Some(point));
        let Some((place, position)) = self.input.hover else { return Ok(()) };
        self.input.has_pressed_here = true;
        self.press(place, position)
    }

    pub(in crate::session) fn drag_at(&mut self, point: Point) {
        let Some(stroke) = &self.input.stroke else { return };
        let (was_on_board, is_shape) =
            (stroke.last.is_some(), matches!(stroke.effect, Effect::Shape(_)));
        let before = self.end_of_trail().filter(|_| was_on_board);
        self.hover(Some(point));
        let is_off_board = self.input.hover.is_none() && !is_shape;
        let mut position = self.camera.view().to_board(point);
        if self.board().is_torus() {
            // Past the rim, a stroke would come back unseen on the other side.
            position = self.board().plane().rect_with_rim().nearest(position);
        }
        self.extend_trail(position);
        if let Some(before) = before {
            self.drag_between(before, position);
        }
        // A stroke runs on to the edge, but doesn't creep along it.
        if !is_off_board || was_on_board {
            self.drag(self.board().place_at(position, self.camera.view()));
        }
        if let Some(stroke) = self.input.stroke.as_mut().filter(|_| is_off_board) {
            stroke.last = None;
        }
    }

    /// Two places on a torus don't tell which way round a stroke went, so it visits each one between.
    pub(super) fn drag_between(&mut self, from: Point, to: Point) {
        let steps = if self.board().is_torus() { (from.distance(to) * 2.0) as u32 } else { 0 };
        for between in (1..steps).map(|it| from.toward(to, f64::from(it) / f64::from(steps))) {
            self.drag(self.board().place_at(between, self.camera.view()));
        }
    }

    /// Presses `place` at a `position` on the board.
    pub(super) fn press(&mut self, place: Place, position: Point) -> Result<(), Refusal> {
        self.interrupt_stroke();
        self.input.cursor = self.board().cursor_for(place).unwrap_or(self.input.cursor);
        let is_taken = self.modes.swapping(&self.document).is_some() && self.press_to_swap(place);
        let effect = match self.modes.settings.mode {
            _ if is_taken => None,
            Mode::Edit => self.press_to_edit(place)?,
            Mode::Try => self.press_to_mark(place),
            Mode::Why => {
                let clicked = &mut self.modes.settings.clicked;
                clicked.drain(..if clicked.len() >= MOST_CLICKED { 2 } else { 0 });
                clicked.push(place);
                None
            }
            Mode::Steps => None,
        };
        let begin = |effect| OpenStroke {
            effect,
            last: None,
            trail: Trail::default(),
            begun_by_walk: false,
        };
        self.input.stroke = effect.map(begin);
        self.extend_trail(position);
        self.drag(place);
        Ok(())
    }

    fn press_to_edit(&mut self, place: Place) -> Result<Option<Effect>, Refusal> {
        let board = self.document.board();
        let pressed = match self.modes.giving(&self.document) {
            Some(it) => {
                it.toggle(board, place, self.input.color).map_or(Pressed::Nothing, Pressed::Edit)
            }
            None if self.modes.edits() => board.press(&mut self.input.hand, place)?,
            None => Pressed::Nothing,
        };
        Ok(match pressed {
            Pressed::Trail(stroke) => Some(Effect::Trail(stroke)),
            Pressed::Shape(stroke) => Some(Effect::Shape(stroke)),
            Pressed::Line(stroke) => Some(Effect::Line(stroke)),
            Pressed::Edit(edit) => {
                self.document.edit(&*edit);
                None
            }
            Pressed::Nothing => None,
        })
    }

    fn press_to_mark(&mut self, place: Place) -> Option<Effect> {
        self.refresh();
        self.modes.shown().grade?;
        let color = self.input.color;
        if self.modes.settings.pencil {
            self.document.toggle_pencil(place, color);
            return None;
        }
        Some(Effect::Mark(Some(color).filter(|_| self.document.color_on(place) != Some(color))))
    }

    /// Where on the board the stroke in progress has last been.
    pub(super) fn end_of_trail(&self) -> Option<Point> {
        self.input.stroke.as_ref()?.trail.positions.last().copied()
    }

    /// Notes that the stroke, if there is one, has come to `position` on the board.
    pub(super) fn extend_trail(&mut self, position: Point) {
        if let Some(OpenStroke { trail, .. }) = &mut self.input.stroke {
            trail.positions.push(position);
            trail.scale = self.camera.view().scale();
        }
    }

    pub(super) fn drag(&mut self, to: Place) {
        let Self { input, document, .. } = self;
        let Some(open) = input.stroke.as_mut().filter(|it| it.last != Some(to)) else { return };
        let path =
            open.last.replace(to).map_or_else(|| vec![to], |from| document.board().path(from, to));
        input.cursor = document.board().cursor_for(to).unwrap_or(input.cursor);
        open.trail.places.extend(&path);
        let edit = match &open.effect {
            Effect::Trail(stroke) => stroke.drag(document.board(), &path),
            // On a large board the shape's frame must do until the release.
            Effect::Shape(stroke) if self.puzzle.is_quick(document.board()) => {
                document.abort();
                stroke.drag(document.board(), &open.trail.places)
            }
            Effect::Shape(_) | Effect::Line(_) => None,
            Effect::Mark(color) => {
                for place in path {
                    if document.mark(place, *color) {
                        self.modes.replace_help(Help::None);
                    }
                }
                None
            }
        };
        if let Some(edit) = edit {
            document.edit(&*edit);
        }
    }

    /// Ends the stroke and its step. The refusal tells why a stroke has come to nothing.
    pub(in crate::session) fn finish_stroke(&mut self) -> Result<(), Refusal> {
        let (board, is_drawn) = (self.document.board(), self.document.history().is_mid_step());
        let edit = match self.input.stroke.take().map(|it| (it.effect, it.trail)) {
            Some((Effect::Shape(it), trail)) if !is_drawn => Ok(it.drag(board, &trail.places)),
            Some((Effect::Trail(it) | Effect::Line(it), trail)) => it.finish(board, &trail),
            _ => Ok(None),
        };
        if let Ok(Some(edit)) = &edit {
            self.document.edit(&**edit);
        }
        self.document.commit();
        Ok(edit.map(drop)?)
    }

    /// Ends a stroke because something else has come up, and so tells nothing of how it went.
    pub(in crate::session) fn interrupt_stroke(&mut self) {
        _ = self.finish_stroke();
    }

    pub(in crate::session) fn cancel_stroke(&mut self) {
        self.document.abort();
        self.input.stroke = None;
    }
}

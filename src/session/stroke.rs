//! What a press, a drag and a release do in each mode.

use super::{Mode, Session, Tool};
use crate::Square;
use crate::board::{Board, SEA};
use crate::editor::{Span, flood, line, rectangle};
use crate::format::is_valid_label;
use crate::play::Mark;
use crate::scene::{Ink, Note, Point};

/// Why mode looks at the last two clicks, and at whether their number is odd.
const MOST_CHOSEN: usize = 64;

#[derive(Clone, Copy)]
pub struct Stroke {
    action: Action,
    /// Where it last was; `None` while the pointer is off the board.
    last: Option<Square>,
    /// Whether it lasts only while Shift is held.
    pub begun_by_walk: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Write(u32),
    Rectangle {
        from: Square,
    },
    /// Sets the learner's color, or takes it away.
    Mark(Option<u32>),
}

impl Stroke {
    pub fn outline(&self) -> Option<Note> {
        let Action::Rectangle { from } = self.action else { return None };
        Some(Note::Frame(from, self.last?, Ink::Accent))
    }
}

impl Session {
    pub(super) fn press_at(&mut self, point: Point) -> Result<(), String> {
        self.view.square_at(point).map_or(Ok(()), |square| self.press(square))
    }

    pub(super) fn drag_at(&mut self, point: Point) {
        let Some(stroke) = self.stroke else { return };
        self.hover = self.view.square_at(point);
        let off_board = self.hover.is_none() && stroke.outline().is_none();
        // A stroke runs on to the edge, but doesn't creep along it.
        if !off_board || stroke.last.is_some() {
            self.drag(self.view.nearest_square(point));
        }
        if off_board {
            self.stroke = Some(Stroke { last: None, ..stroke });
        }
    }

    pub(super) fn press(&mut self, square: Square) -> Result<(), String> {
        self.release();
        self.cursor = square;
        let action = match self.setting.mode {
            Mode::Edit if !self.readonly && self.lacks_country() => {
                return Err("Type a name in the Country field, or press New country.".to_owned());
            }
            Mode::Edit if !self.readonly => self.edit_action(square),
            Mode::Try => self.mark_action(square),
            Mode::Why => {
                let chosen = &mut self.setting.chosen;
                chosen.drain(..if chosen.len() >= MOST_CHOSEN { 2 } else { 0 });
                chosen.push(square);
                self.shown = None;
                None
            }
            Mode::Edit | Mode::Steps => None,
        };
        self.stroke = action.map(|action| Stroke { action, last: None, begun_by_walk: false });
        self.drag(square);
        Ok(())
    }

    pub(super) fn drag(&mut self, to: Square) {
        let Some(stroke @ Stroke { action, last, .. }) =
            self.stroke.filter(|stroke| stroke.last != Some(to))
        else {
            return;
        };
        (self.stroke, self.cursor) = (Some(Stroke { last: Some(to), ..stroke }), to);
        let along_edges = matches!(self.board(), Board::Map(_));
        let path = last.map_or_else(|| vec![to], |from| line(from, to, along_edges));
        match action {
            Action::Write(value) => {
                self.paint(&path.into_iter().map(Span::at).collect::<Vec<_>>(), value)
            }
            Action::Mark(color) => path.into_iter().for_each(|square| self.mark(square, color)),
            // On a large map the outline must do until the release.
            Action::Rectangle { from } if self.solves_inline() => self.paint_rectangle(from, to),
            Action::Rectangle { .. } => {}
        }
    }

    pub(super) fn release(&mut self) {
        if let Some(Stroke { action: Action::Rectangle { from }, last: Some(to), .. }) =
            self.stroke.take()
            && !self.editor.is_mid_step()
        {
            self.paint_rectangle(from, to);
        }
        self.editor.commit();
    }

    pub(super) fn cancel(&mut self) {
        self.editor.abort();
        (self.stroke, self.shown) = (None, None);
    }

    fn edit_action(&mut self, square: Square) -> Option<Action> {
        let Board::Map(map) = self.board() else {
            return Some(Action::Write(1 - self.board().get(square)));
        };
        match self.tool {
            Tool::Brush => return Some(Action::Write(self.country())),
            Tool::Erase => return Some(Action::Write(SEA)),
            Tool::Rectangle => return Some(Action::Rectangle { from: square }),
            Tool::Pick => match map.label_at(square) {
                Some(label) => (self.label, self.tool) = (label.to_owned(), Tool::Brush),
                None => self.tool = Tool::Erase,
            },
            Tool::Bucket => {
                let (piece, country) = (flood(map, square), self.country());
                self.paint(&piece, country);
            }
        }
        None
    }

    fn mark_action(&mut self, square: Square) -> Option<Action> {
        self.refresh();
        self.shown().grade?;
        let marks = &self.editor.attached.marks;
        let again = self.mark_on(square).is_some_and(|index| marks[index].color == self.color);
        Some(Action::Mark((!again).then_some(self.color)))
    }

    fn lacks_country(&self) -> bool {
        self.label.is_empty() && !matches!(self.tool, Tool::Pick | Tool::Erase)
    }

    fn country(&mut self) -> u32 {
        self.editor.country_named(&self.label).unwrap_or(SEA)
    }

    fn paint(&mut self, spans: &[Span], value: u32) {
        if self.editor.paint(spans, value) {
            self.editor.attached.marks.clear();
            self.editor.attached.origin.notices.clear();
            (self.setting.chosen, self.setting.step) = Default::default();
        }
    }

    fn paint_rectangle(&mut self, from: Square, to: Square) {
        self.editor.abort();
        let country = self.country();
        self.paint(&rectangle(from, to), country);
    }

    fn mark_on(&self, square: Square) -> Option<usize> {
        let target = |square| (self.game.markable)(self.board(), square);
        let wanted = target(square)?;
        self.editor.attached.marks.iter().position(|mark| target(mark.square) == Some(wanted))
    }

    pub(super) fn mark(&mut self, square: Square, color: Option<u32>) {
        let old = self.mark_on(square);
        let unchanged = old.map(|index| self.editor.attached.marks[index].color) == color;
        if unchanged || (self.game.markable)(self.board(), square).is_none() {
            return;
        }
        let marks = &mut self.editor.amend().marks;
        if let Some(index) = old {
            marks.remove(index);
        }
        marks.extend(color.map(|color| Mark { square, color }));
        (self.shown, self.hint) = (None, None);
    }

    pub(super) fn choose_label(&mut self, typed: &str) -> Result<(), String> {
        let Board::Map(map) = self.board() else { return Ok(()) };
        if typed.is_empty() {
            self.release();
            self.label.clear();
            return Ok(());
        }
        if !is_valid_label(typed) {
            return Err(format!("“{typed}” can't be a country's label. Try a letter or a name."));
        }
        let label = match map.labels().find(typed) {
            Some(country) => map.label(country).to_owned(),
            None if typed.len() == 1 => typed.to_ascii_uppercase(),
            None => typed.to_owned(),
        };
        self.paint_with(label);
        Ok(())
    }

    /// Takes the number on the screen. One that the palette doesn't offer is ignored.
    pub(super) fn choose_color(&mut self, number: u32) {
        self.refresh();
        let mut offered = self.shown().colors.clone();
        self.color = offered.find(|&it| self.game.number_of(it) == number).unwrap_or(self.color);
    }

    pub(super) fn new_country(&mut self) {
        if let Board::Map(map) = self.board() {
            self.paint_with(map.unused_label());
        }
    }

    fn paint_with(&mut self, label: String) {
        self.label = label;
        self.put_down_eraser();
    }

    /// Back to the brush from a tool that paints no country.
    pub(super) fn put_down_eraser(&mut self) {
        if matches!(self.tool, Tool::Pick | Tool::Erase) {
            self.tool = Tool::Brush;
        }
    }
}

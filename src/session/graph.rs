//! The board as its graph: where the vertices are, and what the pointer and the keys do there.
//!
//! A click on the graph is a press on the place that it stands for, so every mode works as on the board.

use super::{Command, Refusal, Session};
use crate::grid::{Place, Square};
use crate::message::Message;
use crate::scene::graph::{Drawing, Part, Sketch};
use crate::scene::{DrawOptions, Point, Rect, Scene, Shape, Theme};

/// A press that moves fewer pixels than this is a click.
const SLOP: f64 = 5.0;
/// How far Shift with an arrow moves a vertex, in pixels.
const NUDGE: f64 = 12.0;

#[derive(Default)]
pub struct GraphView {
    /// The numbers of vertices and rows, and the links, that `positions` were laid out for.
    shape: (usize, Option<usize>, Vec<[usize; 2]>),
    positions: Vec<Point>,
    /// The vertex under the keyboard's cursor.
    cursor: usize,
    hover: Option<Part>,
    /// A row or a column that waits for a click on the other side.
    picked: Option<usize>,
    /// What is pressed, and where, until the pointer has moved so far that this is no click.
    pressed: Option<(Part, Option<Point>)>,
    /// How far the motion from the board has come, from 0 to 1, while it lasts.
    pub morph: Option<f64>,
}

impl GraphView {
    /// Lays the graph out anew if it has changed. Otherwise dragged vertices stay where they are.
    fn follow(&mut self, sketch: &Sketch) {
        let shape = (sketch.vertices.len(), sketch.rows, sketch.links());
        if shape != self.shape {
            *self =
                Self { shape, positions: sketch.positions(), morph: self.morph, ..Self::default() };
        }
        self.hover.take_if(|it| matches!(*it, Part::Edge(edge) if edge >= sketch.edges.len()));
    }

    pub fn positions(&self) -> &[Point] {
        &self.positions
    }
}

impl Session {
    /// The graph of the board as the mode shows it, if that is on the screen or on its way.
    pub(super) fn sketch(&mut self, theme: &Theme, options: DrawOptions) -> Option<Sketch> {
        (self.modes.settings.graph || self.graph.morph.is_some()).then_some(())?;
        self.refresh();
        let sketch = self.board().sketch(self.modes.figure(), theme, options).ok()?;
        self.graph.follow(&sketch);
        Some(sketch)
    }

    /// Like [`Self::sketch`], where the colors don't matter.
    pub(super) fn shown_sketch(&mut self) -> Option<Sketch> {
        self.modes.settings.graph.then(|| self.sketch(&Theme::PAPER, DrawOptions::default()))?
    }

    /// What the graph stands for, or why it is not drawn; nothing unless the user has asked for it.
    pub(super) fn graph_status(&self) -> Option<Result<Message, Message>> {
        let sketch =
            || self.board().sketch(self.modes.figure(), &Theme::PAPER, DrawOptions::default());
        self.modes.settings.graph.then(|| sketch().map(|it| it.meaning))
    }

    fn drawing<'a>(&'a self, sketch: &'a Sketch) -> Drawing<'a> {
        let (right, bottom) = self.camera.view().canvas();
        let frame = Rect { left: 0.0, top: 0.0, right, bottom }.grown(-3.0);
        Drawing { sketch, positions: &self.graph.positions, frame }
    }

    /// `board` has the board's own shapes, which show through during the motion.
    pub(super) fn graph_scene(
        &self,
        sketch: &Sketch,
        mut board: Vec<Shape>,
        theme: &Theme,
    ) -> Scene {
        let (graph, drawing, view) = (&self.graph, self.drawing(sketch), self.camera.view());
        let has_cursor = self.input.is_cursor_visible && !sketch.vertices.is_empty();
        let halos = [
            (graph.hover, theme.ink.faded(0.15)),
            (has_cursor.then_some(Part::Vertex(graph.cursor)), theme.accent.faded(0.45)),
            (graph.picked.map(Part::Vertex), theme.accent),
        ];
        let halos: Vec<_> =
            halos.into_iter().filter_map(|(part, color)| Some((part?, color))).collect();
        drawing.draw(&mut board, theme, &halos, graph.morph.map(|done| (view, done)));
        Scene::framed(board, drawing.frame, view.canvas(), theme)
    }

    pub(super) fn hover_on_graph(&mut self, sketch: &Sketch, point: Option<Point>) {
        self.graph.hover = point.and_then(|it| self.drawing(sketch).part_at(it));
    }

    /// The name of what is under the pointer or the cursor.
    pub(super) fn graph_caption(&self, sketch: &Sketch) -> Option<Message> {
        let cursor = self.input.is_cursor_visible.then_some(Part::Vertex(self.graph.cursor));
        match self.graph.hover.or(cursor)? {
            Part::Vertex(vertex) => Some(sketch.vertices.get(vertex)?.caption.clone()),
            Part::Edge(edge) => self.board().caption(sketch.edges[edge].rook.as_ref()?.place),
        }
    }

    pub(super) fn describe_vertex(&self, sketch: &Sketch) -> Option<Message> {
        Some(sketch.vertices.get(self.graph.cursor)?.description.clone())
    }

    /// Moves the graph's cursor to the country that the board's cursor is on.
    pub(super) fn follow_board_cursor(&mut self, place: Place) {
        let Some(sketch) = self.shown_sketch() else { return };
        let name = self.board().names().and_then(|names| names.name_of(place));
        let found = sketch.vertices.iter().position(|it| Some(it.label.as_str()) == name);
        self.graph.cursor = found.unwrap_or(self.graph.cursor);
    }

    /// Carries out a command of the pointer or the keys on the graph. Returns whether it was one.
    pub(super) fn run_on_graph(&mut self, command: &Command) -> Result<bool, Refusal> {
        use Command::*;
        let points = matches!(
            command,
            Press(_) | Drag(_) | Release | Cancel | Activate | Walk(..) | Jump(_)
        );
        // A stroke that has made the board small enough to draw still ends on the board.
        let is_for_graph = points && !self.input.is_mid_stroke();
        let Some(sketch) = is_for_graph.then(|| self.shown_sketch()).flatten() else {
            return Ok(false);
        };
        let (count, cursor) = (sketch.vertices.len(), self.graph.cursor);
        match (command, self.graph.pressed) {
            _ if count == 0 => {}
            (&Press(point), _) => {
                self.graph.pressed =
                    self.drawing(&sketch).part_at(point).map(|it| (it, Some(point)));
                self.graph.picked.take_if(|_| self.graph.pressed.is_none());
            }
            (&Drag(point), Some((part, start)))
                if start.is_none_or(|it| it.distance(point) > SLOP) =>
            {
                self.graph.pressed = Some((part, None));
                if let Part::Vertex(vertex) = part {
                    self.graph.positions[vertex] = self.drawing(&sketch).position_at(point);
                }
            }
            (Release, Some((part, Some(_)))) => {
                self.graph.pressed = None;
                self.click_on_graph(&sketch, part)?;
            }
            (Release | Cancel, _) => self.graph.pressed = None,
            (Activate, _) => self.click_on_graph(&sketch, Part::Vertex(cursor))?,
            (&Walk(columns, rows, drags), _) => self.walk_on_graph(&sketch, [columns, rows], drags),
            (&Jump(forward), _) => {
                self.graph.cursor = (cursor + if forward { 1 } else { count - 1 }) % count
            }
            _ => {}
        }
        self.input.is_cursor_visible |= matches!(command, Activate | Walk(..) | Jump(_));
        Ok(true)
    }

    fn click_on_graph(&mut self, sketch: &Sketch, part: Part) -> Result<(), Refusal> {
        let picked = self.graph.picked.take();
        let place = match (part, sketch.rows) {
            (Part::Edge(edge), _) => {
                sketch.edges.get(edge).and_then(|it| Some(it.rook.as_ref()?.place))
            }
            (Part::Vertex(vertex), None) => sketch.vertices[vertex].place,
            (Part::Vertex(vertex), Some(rows)) => {
                let other = picked.filter(|&it| (it < rows) != (vertex < rows));
                self.graph.picked =
                    Some(vertex).filter(|_| other.is_none() && picked != Some(vertex));
                let square = |other: usize| {
                    Square::new((vertex.max(other) - rows) as u32 + 1, vertex.min(other) as u32 + 1)
                };
                other.map(|other| Place::Square(square(other)))
            }
        };
        if let Part::Vertex(vertex) = part {
            self.graph.cursor = vertex;
        }
        place.map_or(Ok(()), |place| self.press_and_release(place))
    }

    /// Moves the cursor to the nearest vertex in a direction, or if it `drags`, the vertex under it.
    fn walk_on_graph(&mut self, sketch: &Sketch, direction: [i32; 2], drags: bool) {
        let [right, down] = direction.map(|it| f64::from(it.signum()));
        let (drawing, cursor) = (self.drawing(sketch), self.graph.cursor);
        let here = drawing.on_screen(cursor);
        if drags {
            let moved = Point { x: here.x + right * NUDGE, y: here.y + down * NUDGE };
            self.graph.positions[cursor] = drawing.position_at(moved);
            return;
        }
        let cost = |vertex: usize| {
            let there = drawing.on_screen(vertex);
            let (x, y) = (there.x - here.x, there.y - here.y);
            let (ahead, aside) = (x * right + y * down, (x * down - y * right).abs());
            (ahead > 1.0).then_some(((ahead + 2.0 * aside) as u32, vertex))
        };
        self.graph.cursor =
            (0..sketch.vertices.len()).filter_map(cost).min().map_or(cursor, |it| it.1);
    }
}

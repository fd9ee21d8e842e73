//! A board of rooks as a graph: its rows on one side, its columns on the other, and an edge for each rook.

use super::{Figure, Link, Rooks};
use crate::grid::{Place, Size, Square};
use crate::message::{Argument, Message, message};
use crate::scene::graph::{Edge, Rook, Sketch, Vertex};
use crate::scene::{Color, Frame, Ink, PLAIN, Point, Rect, Theme};

/// With more lines or rooks than these, the graph would be a blur.
const LONGEST_SIDE: u32 = 30;
const MOST_ROOKS: u32 = 200;

pub fn sketch(rooks: &Rooks, figure: &Figure, theme: &Theme) -> Result<Sketch, Message> {
    let Size { width, height } = rooks.size();
    if width.max(height) > LONGEST_SIDE || rooks.count() > MOST_ROOKS {
        return Err(message!("graph-too-large-rooks", side = LONGEST_SIDE, rooks = MOST_ROOKS));
    }
    let sketcher = Sketcher { rooks, figure, theme };
    let rows = (1..=height).map(|y| sketcher.line(true, y));
    let extras =
        figure.extras.iter().flat_map(|run| run.squares()).chain(figure.placed.iter().copied());
    Ok(Sketch {
        vertices: rows.chain((1..=width).map(|x| sketcher.line(false, x))).collect(),
        edges: rooks.squares().iter().copied().chain(extras).map(|it| sketcher.edge(it)).collect(),
        rows: Some(height as usize),
        meaning: message!("graph-of-rooks"),
    })
}

struct Sketcher<'a> {
    rooks: &'a Rooks,
    figure: &'a Figure,
    theme: &'a Theme,
}

impl Sketcher<'_> {
    /// The vertex of a row, or else of a column. It has the color of its rooks if they all agree.
    fn line(&self, is_row: bool, number: u32) -> Vertex {
        let Self { rooks, figure, theme } = *self;
        let (size, square) =
            (
                rooks.size(),
                |at| if is_row { Square::new(at, number) } else { Square::new(number, at) },
            );
        let ends = [square(1), square(if is_row { size.width } else { size.height })];
        let crossed: Vec<u32> =
            (1..=LONGEST_SIDE).filter(|&it| rooks.index_of(square(it)).is_some()).collect();
        let mut fills = crossed.iter().map(|&it| self.fill_of(square(it)));
        let shared = fills.next().flatten().filter(|&first| fills.all(|it| it == Some(first)));
        let is_empty = figure
            .safety
            .as_ref()
            .is_some_and(|it| if is_row { &it.rows } else { &it.columns }.is_empty(number));
        let (line, name) = (if is_row { "row" } else { "column" }, || Argument::digits(number));
        let others = Argument::whole_list(crossed.iter().map(|&it| Argument::digits(it)));
        let [from, mut to] = ends.map(|it| Rect::of_square(it).center());
        // A line of one square still has a direction.
        to = if is_row { Point { x: to.x + 0.01, ..to } } else { Point { y: to.y + 0.01, ..to } };
        Vertex {
            place: None,
            label: number.to_string(),
            note: String::new(),
            origin: [from, to],
            breadth: 1.0,
            fill: shared.unwrap_or(if is_empty {
                theme.safe.mix(theme.light_square, 0.4)
            } else {
                theme.dark_square
            }),
            ring: figure
                .frames
                .iter()
                .find(|it| it.0 != it.1 && [it.0, it.1] == ends)
                .map(|it| it.2.color(theme)),
            is_locked: false,
            caption: message!("graph-line", line = line, number = name()),
            description: if crossed.is_empty() {
                message!("graph-line-empty", line = line, number = name())
            } else {
                message!("graph-line-joined", line = line, number = name(), others = others)
            },
        }
    }

    /// The color of the rook on `square`, if it has one.
    fn fill_of(&self, square: Square) -> Option<Color> {
        let rook = self.rooks.index_of(square)?;
        let color = Some(self.figure.color(rook)).filter(|&it| it != PLAIN)?;
        let fill = self.theme.color(self.figure.fill(color) - 1);
        Some(if self.figure.is_dimmed(rook) {
            fill.mix(self.theme.light_square, 0.8)
        } else {
            fill
        })
    }

    /// The edge of a rook, or of an extra rook if `square` has none.
    fn edge(&self, square: Square) -> Edge {
        let Self { rooks, figure, theme } = *self;
        let stands_out = |ink: &Ink| matches!(ink, Ink::Accent | Ink::Alert);
        let linked = figure
            .links
            .iter()
            .filter(|Link(from, to, _)| [*from, *to].contains(&square))
            .map(|it| it.2);
        let framed = figure
            .frames
            .iter()
            .filter(|Frame(from, to, _)| [*from, *to] == [square; 2])
            .map(|it| it.2);
        let ring = framed.chain(linked.filter(stands_out)).next().map(|it| it.color(theme));
        let (rook, fill) = (rooks.index_of(square), self.fill_of(square));
        let (fill, outline, color, width) = match (rook, fill) {
            (None, _) => (theme.light_square, theme.extra, theme.extra, 1.5),
            (_, Some(fill)) => (fill, theme.frame, fill.mix(theme.frame, 0.25), 3.0),
            _ if figure.colors.is_empty() => (theme.ink, theme.ink, theme.ink, 2.5),
            _ => (theme.blank(), theme.frame, theme.muted, 2.0),
        };
        let note = match rook.map(|it| figure.color(it)) {
            None => "+".to_owned(),
            Some(PLAIN) => String::new(),
            Some(color) => color.to_string(),
        };
        let (place, origin) = (Place::Square(square), Rect::of_square(square).center());
        Edge {
            ends: [square.y - 1, rooks.size().height + square.x - 1].map(|it| it as usize),
            color: ring.unwrap_or(color),
            width: if ring.is_some() { 4.5 } else { width },
            rook: Some(Rook { place, origin, note, fill, outline, ring }),
        }
    }
}

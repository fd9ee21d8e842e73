//! How a board of rooks is navigated, drawn, and described to a screen reader.

use super::draw::{self, SMALLEST_EXTRA, SMALLEST_ROOK, SMALLEST_SQUARE};
use super::sketch::sketch;
use super::{Figure, Link, Rooks, Run};
use crate::boards::{
    AnyFigure, Emphasis, Navigable, Sign, Viewable, describe_square, neighboring_stop,
};
use crate::format::ReaderNotes;
use crate::grid::{Place, Square, line};
use crate::message::{Argument, Message, message};
use crate::scene::graph::Sketch;
use crate::scene::{
    DrawOptions, Frame, Ink, PLAIN, Plane, Point, Rect, SMALLEST_TARGET, Shape, Style, Theme,
    Viewport,
};

impl Navigable for Rooks {
    fn plane(&self) -> Plane {
        Plane { has_rulers: true, ..Plane::of_squares(self.size(), SMALLEST_TARGET) }
    }

    fn next_stop(&self, from: Place, forward: bool) -> Option<Place> {
        neighboring_stop(self.squares(), from.square()?, forward)
    }

    fn path(&self, from: Place, to: Place) -> Vec<Place> {
        line(from, to, false)
    }
}

impl Viewable for Rooks {
    fn draw(&self, shapes: &mut Vec<Shape>, figure: &AnyFigure, style: Style) {
        draw::draw(shapes, self, &figure.get(), style);
    }

    fn draw_ghost(&self, shapes: &mut Vec<Shape>, figure: &AnyFigure, place: Place, style: Style) {
        if let Some(square) = place.square() {
            draw::draw_ghost(shapes, self, &figure.get(), square, style);
        }
    }

    fn sketch(&self, figure: &AnyFigure, theme: &Theme, _: DrawOptions) -> Result<Sketch, Message> {
        sketch(self, &figure.get(), theme)
    }

    fn legend(&self, figure: &AnyFigure, view: &Viewport) -> Vec<(Sign, Message)> {
        let figure = figure.get::<Figure>();
        let (scale, mut entries) = (view.scale(), Vec::new());
        if scale < SMALLEST_ROOK {
            entries.push((Sign::Dot, message!("legend-rook")));
        }
        if let Some(safety) = &figure.safety {
            entries.push(match scale {
                SMALLEST_ROOK.. => (Sign::Plus, message!("legend-extra-rook")),
                ..SMALLEST_EXTRA if !figure.extras.is_empty() => {
                    (Sign::Line, message!("legend-extra-rooks"))
                }
                _ => (Sign::Ring, message!("legend-extra-rook")),
            });
            if let Some(Link(from, to, _)) = figure.links.first() {
                let line = if from.y == to.y { "row" } else { "column" };
                entries.push((Sign::Beam, message!("legend-empty-line", line = line)));
            }
            entries.push((Sign::Safe, message!("legend-safe")));
            if safety.bands && scale >= SMALLEST_SQUARE {
                entries.push((Sign::Stripe, message!("legend-one-line-empty")));
            }
        }
        entries
    }

    fn emphasize(&self, figure: AnyFigure, Emphasis { pointed_out, .. }: Emphasis) -> AnyFigure {
        let (mut figure, squares) =
            (figure.into_owned::<Figure>(), Place::squares_among(pointed_out));
        figure.frames.extend(squares.into_iter().map(|it| Frame::around(it, Ink::Accent)));
        AnyFigure::new(figure)
    }

    fn introduce(&self) -> Message {
        let size = self.size();
        message!("rooks-introduction", columns = size.width, rows = size.height)
    }

    fn describe(&self, figure: &AnyFigure, place: Place) -> Option<Message> {
        let square = place.square()?;
        let own = usize::from(self.index_of(square).is_some());
        let content = message!(
            "rooks-square",
            content = self.content(&figure.get(), square),
            row = self.in_row(square.y).len() - own,
            column = self.in_column(square.x).count() - own,
        );
        Some(describe_square(square, content))
    }

    fn caption(&self, place: Place) -> Option<Message> {
        Some(message!("verbatim", text = place.square()?))
    }

    fn landmarks(&self, figure: &AnyFigure, position: Point) -> Vec<Point> {
        let (figure, square) = (figure.get::<Figure>(), self.plane().square_near(position));
        let nearest = [nearest_extra(&figure.extras, square), nearest_rook(self.squares(), square)];
        nearest.into_iter().flatten().map(|it| Rect::of_square(it).center()).collect()
    }

    fn facts(&self, notes: &ReaderNotes) -> Vec<(Message, u64)> {
        let mut facts = vec![(message!("fact-rooks"), self.count().into())];
        let is_from_a_list = notes.repeats > 0 || self.size().width > 1000;
        facts.extend(is_from_a_list.then(|| (message!("fact-repeats"), notes.repeats.into())));
        facts
    }
}

impl Rooks {
    fn content(&self, figure: &Figure, square: Square) -> Message {
        let on_run = |run: &Run| {
            square
                .x
                .checked_sub(run.x)
                .is_some_and(|step| step < run.length && run.y + step == square.y)
        };
        let run =
            figure.extras.get(figure.extras.partition_point(|it| it.x + it.length <= square.x));
        match (self.index_of(square).map(|rook| figure.colors.get(rook)), &figure.safety) {
            (Some(None), _) => message!("square-rook"),
            (Some(Some(&PLAIN)), _) => message!("square-plain-rook"),
            (Some(Some(&color)), _) => {
                message!("square-colored-rook", color = Argument::digits(color))
            }
            _ if figure.placed.contains(&square) || run.is_some_and(on_run) => {
                message!("square-extra-rook")
            }
            (_, Some(safety))
                if safety.columns.is_empty(square.x) && safety.rows.is_empty(square.y) =>
            {
                message!("square-safe")
            }
            (_, Some(_)) => message!("square-attacked"),
            (_, None) => message!("square-empty"),
        }
    }
}

/// An extra rook near `to`. They run from top left to bottom right, so the nearest has about the
/// same x + y.
fn nearest_extra(runs: &[Run], to: Square) -> Option<Square> {
    let sum = to.x + to.y;
    let run = runs.get(runs.partition_point(|run| run.x + run.y <= sum).saturating_sub(1))?;
    let step = (sum.saturating_sub(run.x + run.y) / 2).min(run.length.saturating_sub(1));
    Some(Square::new(run.x + step, run.y + step))
}

/// The rook nearest to `to`. The search goes up and down, until the rows alone are too far away.
fn nearest_rook(rooks: &[Square], to: Square) -> Option<Square> {
    let squared = |a: u32, b: u32| u64::from(a.abs_diff(b)).pow(2);
    let (above, below) = rooks.split_at(rooks.partition_point(|&rook| rook < to));
    let (mut nearest, mut least) = (None, u64::MAX);
    for side in [&mut above.iter().rev() as &mut dyn Iterator<Item = &Square>, &mut below.iter()] {
        for &rook in side {
            let (across, down) = (squared(rook.x, to.x), squared(rook.y, to.y));
            if down >= least {
                break;
            }
            if across + down < least {
                (nearest, least) = (Some(rook), across + down);
            }
        }
    }
    nearest
}

//! How a grid map is drawn, and described to a screen reader.

use super::{GridMap, SEA, draw};
use crate::boards::countries::{Figure, describe, emphasize, sketch};
use crate::boards::{AnyFigure, Emphasis, Sign, Viewable, describe_square};
use crate::grid::Place;
use crate::message::{Message, message};
use crate::scene::graph::Sketch;
use crate::scene::{DrawOptions, Shape, Style, Theme, Viewport};

impl Viewable for GridMap {
    fn draw(&self, shapes: &mut Vec<Shape>, figure: &AnyFigure, style: Style) {
        draw::draw(shapes, self, &figure.get(), style);
    }

    fn draw_ghost(&self, shapes: &mut Vec<Shape>, figure: &AnyFigure, place: Place, style: Style) {
        let Some(square) = place.square() else { return };
        let fill = figure.get::<Figure>().fill(self.country_at(square).unwrap_or(SEA), style.theme);
        let rects = vec![style.view.rect_of(square, square)];
        shapes.push(Shape::Rects { rects, color: fill.faded(0.7) });
    }

    fn sketch(
        &self,
        figure: &AnyFigure,
        theme: &Theme,
        options: DrawOptions,
    ) -> Result<Sketch, Message> {
        sketch(self, &figure.get(), theme, options)
    }

    fn legend(&self, figure: &AnyFigure, _: &Viewport) -> Vec<(Sign, Message)> {
        figure.get::<Figure>().legend()
    }

    fn emphasize(&self, figure: AnyFigure, emphasis: Emphasis) -> AnyFigure {
        emphasize(self, figure, emphasis)
    }

    fn introduce(&self) -> Message {
        let size = self.size();
        message!("map-introduction", columns = size.width, rows = size.height)
    }

    fn describe(&self, figure: &AnyFigure, place: Place) -> Option<Message> {
        let square = place.square()?;
        let content = match self.country_at(square) {
            Some(country) => describe(self, &figure.get(), country, &self.neighbors_of(country)),
            None => message!("cell-sea"),
        };
        Some(describe_square(square, content))
    }

    fn caption(&self, place: Place) -> Option<Message> {
        let square = place.square()?;
        Some(match self.label_at(square) {
            Some(name) => message!("pointed-country", square = square, name = name),
            None => message!("pointed-sea", square = square),
        })
    }
}

//! A map as it is seen and heard.

use super::{GridMap, draw};
use crate::board::{Sign, Traits, Viewable, neighboring_stop};
use crate::grid::Square;
use crate::kinds::countries::{Countries, Figure, describe, find};
use crate::message::{Message, message};
use crate::scene::{Ruling, Shape, Style, Viewport};

impl Viewable for GridMap {
    type Figure = Figure;

    const TRAITS: Traits = Traits {
        kind: "map",
        noun: message!("map-noun"),
        advice: message!("map-advice"),
        jump: None,
        has_patterns: true,
        has_graph: true,
        has_labels: true,
        reads_pictures: true,
    };
    const SMALLEST_EDITABLE: f64 = 2.0;
    const SMALLEST_WALKABLE: f64 = 2.5;

    fn ruling(&self) -> Ruling {
        Ruling::Squares
    }

    fn draw(&self, shapes: &mut Vec<Shape>, figure: &Figure, style: Style) {
        draw::draw(shapes, self, figure, style);
    }

    fn legend(&self, figure: &Figure, _: &Viewport) -> Vec<(Sign, Message)> {
        figure.legend()
    }

    fn point_at(&self, figure: &mut Figure, square: Square) {
        figure.outlined.extend(self.country_at(square));
    }

    fn introduce(&self) -> Message {
        let size = self.size();
        message!("map-introduction", columns = size.width, rows = size.height)
    }

    fn describe(&self, figure: &Figure, square: Square) -> Message {
        let Some(country) = self.country_at(square) else { return message!("cell-sea") };
        describe(self, figure, country, &self.neighbors_of(country))
    }

    fn name_at(&self, square: Square) -> Message {
        match self.label_at(square) {
            Some(name) => message!("pointed-country", square = square, name = name),
            None => message!("pointed-sea", square = square),
        }
    }

    fn next_stop(&self, square: Square, forward: bool) -> Option<Square> {
        let firsts = self.first_squares();
        let here = firsts.iter().find(|&&first| self.country_at(first) == self.country_at(square));
        neighboring_stop(&firsts, here.copied().unwrap_or(square), forward)
    }

    fn find(&self, name: &str) -> Option<[Square; 2]> {
        let country = find(self, name)?;
        Some([self.square_of(self.cells().iter().position(|&cell| cell == country)?); 2])
    }
}

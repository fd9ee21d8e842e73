//! How outlines are drawn, and described to a screen reader.

use super::{Outlines, draw};
use crate::boards::countries::{Countries, Figure, describe, emphasize, sketch};
use crate::boards::{AnyFigure, Emphasis, Sign, Viewable};
use crate::grid::Place;
use crate::message::{Message, message};
use crate::scene::graph::Sketch;
use crate::scene::{DrawOptions, Shape, Style, Theme, Viewport};

impl Viewable for Outlines {
    fn draw(&self, shapes: &mut Vec<Shape>, figure: &AnyFigure, style: Style) {
        draw::draw(shapes, self, &figure.get(), style);
    }

    fn sketch(
        &self,
        figure: &AnyFigure,
        theme: &Theme,
        options: DrawOptions,
    ) -> Result<Sketch, Message> {
        sketch(self, &figure.get(), theme, options)
    }

    fn legend(&self, figure: &AnyFigure, view: &Viewport) -> Vec<(Sign, Message)> {
        let dots = (!draw::dots(self, view).is_empty())
            .then_some((Sign::Speck, message!("legend-tiny-country")));
        let added = draw::added_borders(self).next();
        let dashes = added.map(|_| (Sign::Dashes, message!("legend-added-border")));
        figure.get::<Figure>().legend().into_iter().chain(dots).chain(dashes).collect()
    }

    fn emphasize(&self, figure: AnyFigure, emphasis: Emphasis) -> AnyFigure {
        emphasize(self, figure, emphasis)
    }

    fn introduce(&self) -> Message {
        message!("outlines-introduction", countries = self.countries().len())
    }

    fn describe(&self, figure: &AnyFigure, place: Place) -> Option<Message> {
        let country = self.country_of(place)?;
        let mut neighbors = self.graph().neighbors(country).to_vec();
        neighbors.sort_unstable();
        Some(describe(self, &figure.get(), country, &neighbors))
    }

    fn caption(&self, place: Place) -> Option<Message> {
        Some(match self.country_of(place) {
            Some(country) => message!("verbatim", text = self.label(country)),
            None => message!("pointed-open-sea"),
        })
    }
}

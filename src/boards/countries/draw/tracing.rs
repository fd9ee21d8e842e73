//! The part of a map that is in view, as smooth areas and borders.

use super::hatch;
use crate::boards::countries::{Country, Figure, SEA};
use crate::scene::{Color, PLAIN, Point, Rect, Shape, Style};

const FAINTEST_LINE: f64 = 0.35;
/// A photocopier loses lines that are thinner.
const FAINTEST_ON_PAPER: f64 = 0.8;

/// The filled areas and the borders of the countries in view, in screen coordinates.
#[derive(Default)]
pub struct Tracing {
    pub areas: Vec<Area>,
    pub borders: Vec<Border>,
    /// A point in each country that is in view, for one too small to have a cell in a raster.
    pub spots: Vec<(Country, Point)>,
}

pub struct Area {
    pub country: Country,
    pub rings: Vec<Vec<Point>>,
}

pub struct Border {
    /// The countries on the two sides. The second may be the sea.
    pub sides: [Country; 2],
    pub points: Vec<Point>,
}

impl Tracing {
    pub fn draw(&self, shapes: &mut Vec<Shape>, figure: &Figure, style: Style) {
        let Style { view, theme, .. } = style;
        shapes.push(Shape::Rects { rects: vec![view.board_rect()], color: theme.sea });
        for Area { country, rings } in &self.areas {
            shapes.push(Shape::Area { rings: rings.clone(), color: figure.fill(*country, theme) });
        }
        let areas = self.areas.iter().map(|area| (area.country, area.rings.clone()));
        hatch(shapes, &mut { areas }, figure, style);

        let least = if style.options.is_on_paper { FAINTEST_ON_PAPER } else { 0.0 };
        let weight = self.line_weight().max(least);
        shapes.push(self.lines(&|_, b| b == SEA, weight * 0.6, theme.frame));
        // Between tiny countries that both have full colors, a line is not worth its drawing time.
        let is_vivid =
            |it: Country| figure.color(it as usize) != PLAIN && !figure.is_dimmed(it as usize);
        let is_needed = |a, b| weight > FAINTEST_LINE || !is_vivid(a) || !is_vivid(b);
        shapes.push(self.lines(&|a, b| b != SEA && is_needed(a, b), weight, theme.frame));
        self.highlight(shapes, &|a, b| figure.is_outlined(a, b), theme.accent, style);
        self.highlight(shapes, &|a, b| figure.is_clash(a, b), theme.alert, style);
    }

    /// The width of border lines. It shrinks with the length of a typical border, since heavy lines
    /// would cover the color of small countries.
    fn line_weight(&self) -> f64 {
        let inland = self.borders.iter().filter(|border| border.sides[1] != SEA);
        let (count, sum) = inland.fold((1.0, 60.0), |(count, sum), border| {
            (count + 1.0, sum + Rect::around(&border.points).longer_side().min(60.0))
        });
        (sum / count / 20.0).clamp(FAINTEST_LINE, 1.2)
    }

    /// Draws the `wanted` borders heavily. A pale edge keeps them visible on any fill.
    fn highlight(
        &self,
        shapes: &mut Vec<Shape>,
        wanted: &dyn Fn(Country, Country) -> bool,
        color: Color,
        style: Style,
    ) {
        shapes.push(self.lines(wanted, 5.0, style.theme.light_square));
        shapes.push(self.lines(wanted, 3.0, color));
    }

    pub fn lines(
        &self,
        wanted: &dyn Fn(Country, Country) -> bool,
        width: f64,
        color: Color,
    ) -> Shape {
        let borders = self.borders.iter().filter(|border| wanted(border.sides[0], border.sides[1]));
        Shape::Polylines { lines: borders.map(|it| it.points.clone()).collect(), width, color }
    }
}

/// Keeps the ends of a line, and between them only points that are `apart` from the last one kept.
pub fn thinned(points: &[Point], apart: f64) -> Vec<Point> {
    let [first, inner @ .., last] = points else { return points.to_vec() };
    let mut kept = Vec::with_capacity(points.len().min(16));
    kept.push(*first);
    for &point in inner {
        let before = kept[kept.len() - 1];
        if (point.x - before.x).abs() + (point.y - before.y).abs() >= apart {
            kept.push(point);
        }
    }
    kept.push(*last);
    kept
}

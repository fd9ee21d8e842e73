//! The small signs under a country's name: a padlock for a given color, and pencil marks.

use crate::boards::countries::{Country, Figure};
use crate::scene::{Color, PLAIN, Point, Rect, Shape, Theme};

/// The sign that a country shows.
#[derive(Clone, Copy)]
pub(super) enum Badge {
    Lock,
    /// The colors that the user has noted as possible, one bit for each.
    Pencil(u8),
}

impl Badge {
    pub fn of(country: Country, figure: &Figure) -> Option<Self> {
        let noted = figure
            .pencil
            .get(country as usize)
            .filter(|&&it| it != 0 && figure.color(country as usize) == PLAIN);
        let is_locked = figure.locked.get(country as usize) == Some(&true);
        is_locked.then_some(Self::Lock).or(noted.map(|&colors| Self::Pencil(colors)))
    }

    /// Draws the badge centered on `at`, `size` pixels high, over a fill of the color `behind`.
    pub fn draw(self, shapes: &mut Vec<Shape>, at: Point, size: f64, behind: Color, theme: &Theme) {
        match self {
            Self::Lock => {
                let (ink, center) = (behind.contrasting(), Point { y: at.y - size * 0.14, ..at });
                shapes.push(Shape::Disc {
                    center,
                    radius: size * 0.22,
                    fill: behind,
                    outline: ink,
                });
                let body =
                    Rect::centered(Point { y: at.y + size * 0.16, ..at }, size * 0.7, size * 0.5);
                shapes.push(Shape::Rects { rects: vec![body], color: ink });
            }
            Self::Pencil(colors) => {
                let first = at.x - size * f64::from(colors.count_ones() - 1) / 2.0;
                for (place, color) in (0u32..).zip((0..8).filter(|color| colors >> color & 1 == 1))
                {
                    let (center, fill) =
                        (Point { x: first + size * f64::from(place), ..at }, theme.color(color));
                    shapes.push(Shape::Disc { center, radius: size * 0.48, fill, outline: fill });
                    shapes.push(Shape::label(
                        center,
                        (color + 1).to_string(),
                        size * 0.8,
                        fill.contrasting(),
                    ));
                }
            }
        }
    }
}

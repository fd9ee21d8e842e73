//! What to draw for a viewport, as shapes in screen pixels, and the painters that put them on a
//! canvas or into an SVG file.

mod blocks;
#[cfg(feature = "web")]
mod canvas;
mod caption;
#[cfg(any(test, feature = "web"))]
mod damage;
mod frames;
pub mod graph;
mod key;
mod palette;
mod plane;
mod rulers;
mod scan;
mod shape;
mod squares;
mod svg;
mod theme;
mod viewport;

pub use blocks::Blocks;
#[cfg(feature = "web")]
pub use canvas::CanvasPainter;
pub use caption::Caption;
pub use frames::{Frame, Ink, draw_frame, draw_frames};
pub use key::Key;
pub use palette::Palette;
pub use plane::Plane;
pub use scan::{encloses, slices};
pub use shape::{Align, CHARACTER_WIDTH, Point, Rect, Shape, width_of};
pub use squares::SMALLEST_TARGET;
pub use theme::{Color, Theme};
pub use viewport::Viewport;

use serde::Deserialize;

use crate::grid::Place;

/// The color number of a rook or a country that is not colored.
pub const PLAIN: u32 = u32::MAX;

/// The viewport, the theme and the options with which a board is drawn.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub view: &'a Viewport,
    pub theme: &'a Theme,
    pub options: DrawOptions,
    /// On paper, the key that takes the names which the board doesn't show itself.
    pub key: Option<&'a Key>,
}

/// What is written on the countries of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Labels {
    #[default]
    Names,
    /// A number on each country, which a key explains.
    Numbers,
    None,
}

#[derive(Clone, Copy)]
pub struct DrawOptions {
    /// Whether each color comes with a pattern.
    pub patterns: bool,
    /// Whether the picture is for a file or for print, where the reader can't point at things.
    pub is_on_paper: bool,
    pub labels: Labels,
    /// Whether each color is labeled with its number, as it always is in Try it.
    pub numbers: bool,
    /// What is under the pointer or the cursor, and the position on the board where a tag for it goes.
    pub pointed: Option<(Place, Point)>,
    /// The separator between thousands in a ruler's numbers.
    pub digit_separator: char,
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self {
            patterns: false,
            is_on_paper: false,
            labels: Labels::Names,
            numbers: false,
            pointed: None,
            digit_separator: ',',
        }
    }
}

pub struct Scene {
    pub width: f64,
    pub height: f64,
    /// The visible part of the board, to which `inside` is clipped.
    pub clip: Rect,
    /// Where the whole board is, which changes with every pan and zoom.
    #[cfg(any(test, feature = "web"))]
    whole_board: Rect,
    pub inside: Vec<Shape>,
    pub around: Vec<Shape>,
}

impl Scene {
    /// A scene without rulers, of shapes that fill `clip` on a canvas of this width and height.
    pub fn framed(
        inside: Vec<Shape>,
        clip: Rect,
        (width, height): (f64, f64),
        theme: &Theme,
    ) -> Self {
        Self {
            width,
            height,
            clip,
            #[cfg(any(test, feature = "web"))]
            whole_board: clip,
            inside,
            around: vec![Shape::outline(clip.grown(1.5), 1.5, theme.muted)],
        }
    }

    /// Makes a scene of a board's shapes, adding the board's outline and its rulers.
    pub fn new(mut inside: Vec<Shape>, style: Style) -> Self {
        inside.retain(|shape| !shape.is_empty());
        let clip = style.view.drawn_rect();
        let mut around = vec![Shape::outline(clip.grown(1.5), 1.5, style.theme.frame)];
        if style.view.plane().has_rulers {
            rulers::draw(&mut around, style);
        }
        let (width, height) = style.view.canvas();
        Self {
            width,
            height,
            clip,
            #[cfg(any(test, feature = "web"))]
            whole_board: style.view.rect_on_screen(style.view.plane().rect()),
            inside,
            around,
        }
    }
}

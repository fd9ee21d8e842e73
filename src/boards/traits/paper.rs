//! Draws a board for printing, or for saving as a picture.

use super::{AnyFigure, Board};
use crate::scene::graph::{Drawing, Sketch};
use crate::scene::{
    Caption, DrawOptions, Key, Labels, Palette, Point, Rect, Scene, Style, Theme, Viewport,
};

const FULL_PAGE: f64 = 800.0;
/// If more countries than this have no room even for a mark, a full page is drawn twice as large.
const MOST_UNMARKED: usize = 20;

/// How a board is put on paper.
pub struct Paper<'a> {
    /// The board's longer side in pixels.
    pub side: f64,
    pub pixel_ratio: f64,
    /// The text above the board, which may be empty.
    pub caption: &'a str,
    pub palette: Option<Palette>,
    /// Whether a name that finds no room goes into a key, as opposed to being left out.
    pub names_all: bool,
    /// The part of the board to show, if not all of it.
    pub part: Option<Rect>,
    pub options: DrawOptions,
}

impl Default for Paper<'_> {
    fn default() -> Self {
        Self {
            side: FULL_PAGE,
            pixel_ratio: 1.0,
            caption: "",
            palette: None,
            names_all: false,
            part: None,
            options: DrawOptions::default(),
        }
    }
}

impl Paper<'_> {
    pub fn theme(&self) -> Theme {
        Theme { palette: self.palette.map_or(Theme::PAPER.palette, |it| it.colors), ..Theme::PAPER }
    }

    /// Like [`Self::draw`], for a board's graph with its vertices at `positions`.
    pub fn draw_graph(&self, mut sketch: Sketch, positions: &[Point]) -> Scene {
        let (caption, theme) = (Caption::new(self.caption, self.side), &self.theme());
        let canvas = (caption.width, caption.height() + (self.side * 0.75).ceil());
        let frame = Rect { left: 0.0, top: caption.height(), right: canvas.0, bottom: canvas.1 }
            .grown(-3.0);
        let keyed = match self.options.labels {
            _ if sketch.rows.is_some() => Vec::new(),
            Labels::Numbers => Vec::from_iter(0..positions.len()),
            Labels::Names if self.names_all => {
                Drawing { sketch: &sketch, positions, frame }.unlabeled()
            }
            _ => Vec::new(),
        };
        let (key, mut shapes) = (Key::default(), Vec::new());
        let stay = (0..positions.len()).filter(|it| !keyed.contains(it));
        let names = Vec::from_iter(stay.map(|it| sketch.vertices[it].label.clone()));
        let numbers = (1..).map(|it: u32| it.to_string()).filter(|it| !names.contains(it));
        for (vertex, number) in keyed.into_iter().zip(numbers) {
            key.add(&number, &sketch.vertices[vertex].label);
            sketch.vertices[vertex].label = number;
        }
        Drawing { sketch: &sketch, positions, frame }.draw(&mut shapes, theme, &[], None);
        let mut scene = Scene::framed(shapes, frame, canvas, theme);
        caption.write_on(&mut scene, theme);
        key.write_on(&mut scene, theme);
        scene
    }

    /// The scene of a file or a printout.
    pub fn draw(&self, board: &dyn Board, figure: &AnyFigure) -> Scene {
        let mut view = Viewport::snug(board.plane(), self.side, self.pixel_ratio);
        let caption = Caption::new(self.caption, view.canvas().0);
        view.add_headroom(caption.width, caption.height());
        if let Some(part) = self.part {
            view.show(part);
        }
        let (theme, key) = (&self.theme(), Key::default());
        let has_key = match self.options.labels {
            Labels::Names => self.names_all,
            Labels::Numbers => true,
            Labels::None => false,
        };
        let options = DrawOptions { is_on_paper: true, ..self.options };
        let style = Style { view: &view, theme, options, key: has_key.then_some(&key) };
        let mut shapes = Vec::new();
        board.draw(&mut shapes, figure, style);
        if self.side == FULL_PAGE && key.count_unmarked() > MOST_UNMARKED {
            return Self { side: 2.0 * FULL_PAGE, ..*self }.draw(board, figure);
        }
        let mut scene = Scene::new(shapes, style);
        caption.write_on(&mut scene, theme);
        key.write_on(&mut scene, theme);
        scene
    }
}

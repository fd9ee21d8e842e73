//! A board on paper.

use super::Board;
use crate::grid::Square;
use crate::scene::{Caption, DrawOptions, Scene, Style, Theme, Viewport};

/// The scene of a file or a printout: the part of the board between `corners`, or all of it, under
/// a `caption` that may be empty.
pub fn on_paper<B: Board>(
    board: &B,
    figure: &B::Figure,
    caption: &str,
    options: DrawOptions,
    pixel_ratio: f64,
    corners: Option<[Square; 2]>,
) -> Scene {
    let mut view = Viewport::snug(board.size(), board.ruling(), options.paper_side, pixel_ratio);
    let caption = Caption::new(caption, view.canvas().0);
    view.add_headroom(caption.width, caption.height());
    if let Some(corners) = corners {
        view.show(corners);
    }
    let options = DrawOptions { is_on_paper: true, ..options };
    let (style, mut shapes) = (Style { view: &view, theme: &Theme::PAPER, options }, Vec::new());
    board.draw(&mut shapes, figure, style);
    let mut scene = Scene::new(shapes, style);
    caption.write_on(&mut scene, style.theme);
    scene
}

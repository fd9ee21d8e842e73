//! Draws a board for printing, or for saving as a picture.

use super::{AnyFigure, Board};
use crate::scene::{Caption, DrawOptions, Rect, Scene, Style, Theme, Viewport};

/// The scene of a file or a printout: a `part` of the board, or all of it, under a `caption` that
/// may be empty.
pub fn on_paper(
    board: &dyn Board,
    figure: &AnyFigure,
    caption: &str,
    options: DrawOptions,
    pixel_ratio: f64,
    part: Option<Rect>,
) -> Scene {
    let mut view = Viewport::snug(board.plane(), options.paper_side, pixel_ratio);
    let caption = Caption::new(caption, view.canvas().0);
    view.add_headroom(caption.width, caption.height());
    if let Some(part) = part {
        view.show(part);
    }
    let options = DrawOptions { is_on_paper: true, ..options };
    let theme = &Theme { palette: options.paper_palette, ..Theme::PAPER };
    let (style, mut shapes) = (Style { view: &view, theme, options }, Vec::new());
    board.draw(&mut shapes, figure, style);
    let mut scene = Scene::new(shapes, style);
    caption.write_on(&mut scene, style.theme);
    scene
}

//! What each puzzle shows and says in each mode. A puzzle is one module here and one line in [`GAMES`].

mod friendly;
mod game;
mod map;
mod pack;
mod raging;
#[cfg(test)]
mod tests;

pub use game::{
    Answer, Exhibit, Film, Frame, Game, Grade, Headline, Hint, Kind, Mark, Measure, Verdict, json,
};
pub use pack::{Packer, Unpacker};

use crate::board::Board;
use crate::puzzle::map::Effort;
use crate::scene::{Caption, Figure, Scene, Style, Theme, Viewport};

const GAMES: &[&Game] = &[&friendly::GAME, &raging::GAME, &map::GAME];

pub fn game_named(name: &str) -> Result<&'static Game, String> {
    GAMES.iter().copied().find(|game| game.name.eq_ignore_ascii_case(name.trim())).ok_or_else(
        || {
            let names = crate::prose::list(GAMES.iter().map(|game| game.name));
            format!("There is no puzzle named “{name}”. The puzzles are {names}.")
        },
    )
}

/// The solved board as an SVG file.
pub fn picture(puzzle: &str, board: Board) -> String {
    let game = game_named(puzzle).expect("the command line knows only these puzzles");
    let answer = (game.solve)(&board, &[], Effort::Full);
    let scene = on_paper(&board, &answer.figure(&board), "", false, 1.0, None);
    scene.to_svg(&answer.headline(&board).to_string())
}

/// The scene of a file or a printout: the part of the board between `corners`, or all of it, under
/// a `caption` that may be empty.
pub fn on_paper(
    board: &Board,
    figure: &Figure,
    caption: &str,
    patterns: bool,
    pixel_ratio: f64,
    corners: Option<[crate::Square; 2]>,
) -> Scene {
    let has_rulers = matches!(board, Board::Rooks(_));
    let mut view = Viewport::snug(board.size(), has_rulers, 800.0, pixel_ratio);
    let caption = Caption::new(caption, view.canvas().0);
    view.add_headroom(caption.width, caption.height());
    if let Some(corners) = corners {
        view.show(corners);
    }
    let theme = &Theme::PAPER;
    let mut scene = Scene::of(board, figure, &[], Style { view: &view, theme, patterns });
    caption.write_on(&mut scene, theme);
    scene
}

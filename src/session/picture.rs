//! What a session draws and writes: its scene on the screen, its picture on paper, and its downloads.

use serde::Deserialize;

use super::Session;
use super::modes::Mode;
use crate::boards::Paper;
use crate::format::Export;
use crate::message::Message;
use crate::puzzles::Solved;
use crate::scene::{DrawOptions, Labels, Rect, Scene, Style, Theme, Viewport};

/// What a file or a printout is to show.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Picture {
    /// Without the solution, the picture is a worksheet.
    pub solved: bool,
    /// Whether the picture also has what Why? shows, while that is the mode.
    pub explained: bool,
    pub labels: Labels,
    /// Whether each color has its number, for printing in black and white.
    pub numbered: bool,
    /// The text above the board.
    pub caption: String,
    /// The colors on the screen. By default they are the user's own, if there are any.
    pub palette: String,
    /// The board's longer side in pixels.
    pub side: Option<f64>,
    pub digit_separator: Option<char>,
}

impl Session {
    /// `canvas` is the width, the height and the pixel ratio.
    pub fn scene(&mut self, canvas: [f64; 3], theme: &Theme, options: DrawOptions) -> Scene {
        self.refresh();
        self.camera.set_canvas(canvas);
        self.foresee();
        let options = self.with_settings(options);
        let sketch = self.sketch(theme, options);
        let (board, mut shapes) = (self.board(), Vec::new());
        let pointed =
            self.input.pointed(board).filter(|_| !self.input.is_mid_stroke() && sketch.is_none());
        let style = Style {
            view: self.camera.view(),
            theme,
            options: DrawOptions { pointed, ..options },
            key: None,
        };
        if sketch.is_none() || self.graph.morph.is_some() {
            board.draw(&mut shapes, self.modes.figure(), style);
        }
        if let Some(sketch) = &sketch {
            return self.graph_scene(sketch, shapes, theme);
        }
        if let Some(after) = self.foresight() {
            after.board.draw_ghost(&mut shapes, &after.figure, after.place, style);
        }
        self.input.draw(&mut shapes, board, style);
        Scene::new(shapes, style)
    }

    /// The whole board as the mode shows it, without names, and the rectangle of that scene that a
    /// torus is covered with.
    pub fn skin(&mut self, side: f64, theme: &Theme) -> (Scene, Rect) {
        self.refresh();
        let (view, mut shapes) = (&Viewport::snug(self.board().plane(), side, 1.0), Vec::new());
        let options =
            self.with_settings(DrawOptions { labels: Labels::None, ..DrawOptions::default() });
        let style = Style { view, theme, options, key: None };
        self.board().draw(&mut shapes, self.modes.figure(), style);
        (Scene::new(shapes, style), view.board_rect())
    }

    /// The scene of a file or a printout, which has the graph, or else the part of the board that is in view.
    pub fn picture(&mut self, picture: &Picture, pixel_ratio: f64) -> Scene {
        self.refresh();
        let is_graph = self.shown_sketch().is_some();
        let (board, view, settings) = (self.board(), self.camera.view(), &self.modes.settings);
        let solution = self.exported().filter(|_| picture.solved);
        let explains = picture.explained && solution.is_some() && settings.mode == Mode::Why;
        let figure = match solution {
            Some(_) if explains => self.modes.figure().clone(),
            Some(solution) => solution.figure(board),
            None => self.puzzle.worksheet(board),
        };
        let plain = Paper::default();
        let options = DrawOptions {
            labels: picture.labels,
            numbers: picture.numbered && picture.solved,
            digit_separator: picture.digit_separator.unwrap_or(plain.options.digit_separator),
            ..plain.options
        };
        let paper = Paper {
            side: picture.side.unwrap_or(plain.side),
            pixel_ratio,
            caption: &picture.caption,
            palette: picture.palette.parse().ok().or(settings.palette),
            names_all: solution.is_none() || picture.numbered,
            part: view.is_zoomed().then(|| Rect::of_squares(view.corners())),
            options: self.with_settings(options),
        };
        match is_graph.then(|| board.sketch(&figure, &paper.theme(), paper.options)) {
            Some(Ok(sketch)) => paper.draw_graph(sketch, self.graph.positions()),
            _ => paper.draw(board, &figure),
        }
    }

    /// The lines that belong above [`Self::picture`]: the task, and any answer.
    pub fn picture_words(&mut self, solved: bool) -> Vec<Message> {
        self.follow_board();
        let mut lines = self.document.work().challenge.task(self.puzzle);
        match self.exported().filter(|_| solved) {
            Some(solution) => lines.push(solution.headline(self.board()).sentence()),
            None if lines.is_empty() => lines.push(self.puzzle.task(self.board())),
            None => {}
        }
        lines
    }

    /// One of the status's downloads, once the answer is in. Its notices join the board's. `palette`
    /// has the colors on the screen.
    pub fn download(&mut self, file_name: &str, palette: &str) -> Option<Vec<u8>> {
        self.follow_board();
        let Export { text, mut notices } =
            self.exported()?.download(self.board(), file_name, palette.parse().ok().as_ref())?;
        let shown = &mut self.document.work_mut().notes.notices;
        notices.retain(|it| !shown.contains(it));
        shown.extend(notices);
        Some(text.into())
    }

    /// The answer on the board, unless the host withholds it.
    fn exported(&self) -> Option<&dyn Solved> {
        self.modes.displayed(&self.answer).filter(|_| !self.modes.locks.withheld)
    }

    fn with_settings(&self, options: DrawOptions) -> DrawOptions {
        DrawOptions { patterns: options.patterns || self.modes.settings.patterns, ..options }
    }
}

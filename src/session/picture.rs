//! What a session draws and writes: its scene on the screen, its picture on paper, and its downloads.

use super::Session;
use super::modes::Mode;
use crate::boards::on_paper;
use crate::format::Export;
use crate::message::Message;
use crate::puzzles::Solved;
use crate::scene::{DrawOptions, Rect, Scene, Style, Theme};

impl Session {
    /// `canvas` is the width, the height and the pixel ratio.
    pub fn scene(&mut self, canvas: [f64; 3], theme: &Theme, options: DrawOptions) -> Scene {
        self.refresh();
        self.camera.set_canvas(canvas);
        let (board, mut shapes) = (self.board(), Vec::new());
        let pointed = self.input.pointed(board).filter(|_| !self.input.is_mid_stroke());
        let options = DrawOptions { pointed, ..self.with_settings(options, true) };
        let style = Style { view: self.camera.view(), theme, options };
        board.draw(&mut shapes, self.modes.figure(), style);
        self.input.draw(&mut shapes, board, style);
        Scene::new(shapes, style)
    }

    /// The scene of a file or a printout. Unless it is `solved`, it is a worksheet.
    pub fn picture(
        &mut self,
        solved: bool,
        caption: &str,
        pixel_ratio: f64,
        options: DrawOptions,
    ) -> Scene {
        self.refresh();
        let (board, view) = (self.board(), self.camera.view());
        let figure = match self.exported().filter(|_| solved) {
            Some(_) if self.modes.settings.mode == Mode::Why => self.modes.figure().clone(),
            Some(solution) => solution.figure(board),
            None => self.puzzle.worksheet(board),
        };
        let part = view.is_zoomed().then(|| Rect::of_squares(view.corners()));
        on_paper(board, &figure, caption, self.with_settings(options, solved), pixel_ratio, part)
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

    /// One of the status's downloads, once the answer is in. Its notices join the board's.
    pub fn download(&mut self, file_name: &str) -> Option<Vec<u8>> {
        self.follow_board();
        let Export { text, mut notices } = self.exported()?.download(self.board(), file_name)?;
        let shown = &mut self.document.work_mut().notes.notices;
        notices.retain(|it| !shown.contains(it));
        shown.extend(notices);
        Some(text.into())
    }

    /// The answer on the board, unless the host withholds it.
    fn exported(&self) -> Option<&dyn Solved> {
        self.modes.displayed(&self.answer).filter(|_| !self.modes.locks.withheld)
    }

    fn with_settings(&self, options: DrawOptions, may_explain: bool) -> DrawOptions {
        let settings = &self.modes.settings;
        let explains =
            may_explain && settings.mode == Mode::Why && self.answer.solution().is_some();
        DrawOptions {
            patterns: options.patterns || settings.patterns,
            graph: explains && settings.graph,
            ..options
        }
    }
}

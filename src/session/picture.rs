//! The scenes: on the screen, and on paper.

use super::{Mode, Session};
use crate::board::{Viewable, on_paper};
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::scene::{DrawOptions, Scene, Style, Theme, draw_frames};

impl<P: Puzzle> Session<P> {
    /// `canvas` is the width, the height and the pixel ratio.
    pub fn scene(&mut self, canvas: [f64; 3], theme: &Theme, options: DrawOptions) -> Scene {
        self.refresh();
        self.view.set_canvas(canvas[0], canvas[1], canvas[2]);
        let pointed = self.input.pointed().filter(|_| self.input.stroke.is_none());
        let options = DrawOptions { pointed, ..self.with_setting(options, true) };
        let style = Style { view: &self.view, theme, options };
        let mut shapes = Vec::new();
        self.board().draw(&mut shapes, self.figure(), style);
        draw_frames(&mut shapes, &self.input.frames(&self.view), style);
        self.draw_line(&mut shapes, style);
        Scene::new(shapes, style)
    }

    /// The scene of a file or a printout. Without the solution it is a worksheet.
    pub fn picture(
        &mut self,
        solved: bool,
        caption: &str,
        pixel_ratio: f64,
        options: DrawOptions,
    ) -> Scene {
        self.refresh();
        let figure = match self.displayed().filter(|_| solved && !self.withheld) {
            Some(_) if self.setting.mode == Mode::Why => self.figure().clone(),
            Some(solution) => P::figure(self.board(), solution),
            None => P::worksheet(self.board()),
        };
        let corners = self.view.is_zoomed().then(|| self.view.corners());
        on_paper(
            self.board(),
            &figure,
            caption,
            self.with_setting(options, solved),
            pixel_ratio,
            corners,
        )
    }

    /// The lines that belong above [`Self::picture`]: the task, and any answer.
    pub fn picture_words(&mut self, solved: bool) -> Vec<Message> {
        self.sync();
        let mut lines = self.work().challenge.task::<P>();
        match self.displayed().filter(|_| solved && !self.withheld) {
            Some(solution) => lines.push(P::headline(self.board(), solution).sentence()),
            None if lines.is_empty() => lines.push(P::task(self.board())),
            None => {}
        }
        lines
    }

    fn with_setting(&self, options: DrawOptions, may_explain: bool) -> DrawOptions {
        let explains =
            may_explain && self.setting.mode == Mode::Why && self.answer.solution.is_some();
        DrawOptions {
            patterns: options.patterns || self.setting.patterns,
            graph: explains && self.setting.graph,
            ..options
        }
    }
}

//! What each mode shows of the answer, and the scenes made of it.

use super::stroke::Stroke;
use super::{Mode, Session};
use crate::Square;
use crate::play::{Exhibit, Film, Grade, on_paper};
use crate::scene::{Figure, Ink, Note, Scene, Style, Theme};

#[derive(Default)]
pub(super) struct Shown {
    pub exhibit: Exhibit,
    pub grade: Option<Grade>,
    pub colors: std::ops::Range<u32>,
}

impl Session {
    pub fn scene(
        &mut self,
        width: f64,
        height: f64,
        pixel_ratio: f64,
        theme: &Theme,
        force_patterns: bool,
    ) -> Scene {
        self.refresh();
        self.view.set_canvas(width, height, pixel_ratio);
        let mut pointers: Vec<Note> = self.stroke.iter().filter_map(Stroke::outline).collect();
        pointers.extend(
            self.hover.filter(|_| self.view.can_aim()).map(|at| Note::around(at, Ink::Faint)),
        );
        pointers.extend(self.cursor_visible.then(|| Note::around(self.cursor, Ink::Accent)));
        let style =
            Style { view: &self.view, theme, patterns: self.setting.patterns || force_patterns };
        Scene::of(self.board(), &self.shown().exhibit.figure, &pointers, style)
    }

    /// The scene and the title of a file or a printout. Without the solution it is a worksheet.
    /// If it is `captioned`, the task and any answer stand above the board.
    pub fn picture(&mut self, solved: bool, captioned: bool, pixel_ratio: f64) -> (Scene, String) {
        self.refresh();
        let (board, task) = (self.board(), self.editor.attached.challenge.task());
        let (figure, title) = match self.answer.as_ref().filter(|_| solved) {
            Some(answer) => {
                let figure = match self.setting.mode {
                    Mode::Why => self.shown().exhibit.figure.clone(),
                    _ => answer.figure(board),
                };
                (figure, format!("{task}\n{}", answer.headline(board)))
            }
            None if task.is_empty() => ((self.game.worksheet)(board), self.game.task.to_owned()),
            None => ((self.game.worksheet)(board), task),
        };
        let caption = if captioned { title.trim() } else { "" };
        let corners = self.view.is_zoomed().then(|| self.view.corners());
        let scene = on_paper(board, &figure, caption, self.setting.patterns, pixel_ratio, corners);
        (scene, title.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub(super) fn refresh(&mut self) {
        self.sync();
        if self.shown.is_none() {
            let shown = self.compose();
            // The palette can shrink, and the color in hand must be on it.
            if !shown.colors.is_empty() && !shown.colors.contains(&self.color) {
                self.color = shown.colors.start;
            }
            self.shown = Some(shown);
        }
    }

    pub(super) fn shown(&self) -> &Shown {
        self.shown.as_ref().expect("refreshed before use")
    }

    fn compose(&mut self) -> Shown {
        let (board, work, setting) =
            (self.editor.board(), &self.editor.attached, &mut self.setting);
        let saying =
            |figure, says: &str| Exhibit { figure, text: vec![says.to_owned()], subject: None };
        let mut shown = Shown::default();
        let Some(answer) = &self.answer else {
            // While the worker solves a large map, its countries keep their colors.
            shown.exhibit.figure.colors =
                if setting.mode == Mode::Try { Vec::new() } else { work.colors.clone() };
            return shown;
        };
        match setting.mode {
            Mode::Try if !setting.revealed => match answer.judge(board, &work.marks) {
                Ok(verdict) => {
                    shown.exhibit = saying(verdict.figure, &verdict.says);
                    (shown.grade, shown.colors) = (Some(verdict.grade), verdict.colors);
                    for &square in self.hint.iter().flat_map(|hint| &hint.squares) {
                        shown.exhibit.figure.point_at(board, square);
                    }
                }
                Err(reason) => shown.exhibit = saying(Figure::default(), &reason),
            },
            Mode::Edit | Mode::Try => shown.exhibit.figure = answer.figure(board),
            Mode::Why => {
                shown.exhibit = answer.why(board, &setting.chosen);
                shown.exhibit.figure.graph = setting.graph;
            }
            Mode::Steps => {
                let algorithm = self.game.algorithms[setting.algorithm];
                shown.exhibit =
                    match self.film.get_or_insert_with(|| answer.steps(board, algorithm)) {
                        Ok(Film { frames, .. }) => {
                            setting.step = setting.step.min(frames.len() - 1);
                            saying(frames[setting.step].figure.clone(), &frames[setting.step].says)
                        }
                        Err(reason) => saying(answer.figure(board), reason),
                    };
            }
        }
        shown
    }

    /// Zooms in on a proof that would be too small to see.
    pub(super) fn find_subject(&mut self) {
        self.refresh();
        if let Some([first, last]) =
            self.shown().exhibit.subject.filter(|_| self.view.scale() < 2.5)
        {
            let margin = 2 + (last.x - first.x).max(last.y - first.y) / 2;
            let first = Square::new(
                first.x.saturating_sub(margin).max(1),
                first.y.saturating_sub(margin).max(1),
            );
            self.view.show([first, Square::new(last.x + margin, last.y + margin)]);
        }
    }
}

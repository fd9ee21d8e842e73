//! Wraps and draws the caption above an exported picture.

use std::ops::RangeInclusive;

use super::shape::{Align, Point, Shape, width_of};
use super::{Scene, Theme};

const TEXT_SIZE: f64 = 18.0;
const LINE_HEIGHT: f64 = 25.0;
const MARGIN: f64 = 4.0;
/// A narrow board gets a wider picture, or its caption would be a column of single words.
const NARROWEST: f64 = 480.0;
const HEBREW_AND_ARABIC: RangeInclusive<char> = '\u{590}'..='\u{6ff}';

pub struct Caption {
    pub width: f64,
    lines: Vec<String>,
}

impl Caption {
    /// Breaks `text` into lines for a picture that is `width` pixels wide.
    pub fn new(text: &str, width: f64) -> Self {
        let width = if text.is_empty() { width } else { width.max(NARROWEST) };
        let fits = |line: &str| width_of(&[line]) * TEXT_SIZE <= width - 2.0 * MARGIN;
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for character in paragraph.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
                line.push(character);
                if !fits(&line) {
                    // Not every language has spaces to break at.
                    let end = line.rfind(' ').unwrap_or(line.len() - character.len_utf8());
                    let rest = line.split_off(end).trim_start().to_owned();
                    lines.push(std::mem::replace(&mut line, rest));
                }
            }
            lines.push(line);
        }
        lines.retain(|line| !line.is_empty());
        Self { width, lines }
    }

    pub fn height(&self) -> f64 {
        if self.lines.is_empty() { 0.0 } else { (self.lines.len() as f64 + 0.5) * LINE_HEIGHT }
            .ceil()
    }

    /// Adds the caption at the top of a scene, whose viewport must have left room there.
    pub fn write_on(self, scene: &mut Scene, theme: &Theme) {
        let first_letter =
            self.lines.iter().flat_map(|it| it.chars()).find(|it| it.is_alphabetic());
        let is_right_to_left = first_letter.is_some_and(|it| HEBREW_AND_ARABIC.contains(&it));
        let (x, align) = if is_right_to_left {
            (self.width - MARGIN, Align::Right)
        } else {
            (MARGIN, Align::Left)
        };
        for (index, line) in self.lines.into_iter().enumerate() {
            // These Unicode marks embed right-to-left text, so that its final period stands on the
            // left.
            let text = if is_right_to_left { format!("\u{202b}{line}\u{202c}") } else { line };
            let at = Point { x, y: (index as f64 + 0.6) * LINE_HEIGHT };
            let color = theme.ink;
            scene.around.push(Shape::Text { at, text, size: TEXT_SIZE, color, align, bold: false });
        }
    }
}

//! Finds the table around a photographed sheet of paper, whose grain and edge are no borders.

use super::colors::{Color, Colors, brightness, difference};
use super::plane::Plane;

/// How far a hue may be from the paper's, when both are made equally bright.
const OTHER_HUE: u8 = 36;
/// The most that paper in warm or cold light differs from gray.
const PAPER_TINT: u8 = 45;
/// The sheet's edge, with its shadow, is narrower than the picture's longer side divided by this.
const EDGE_SHARE: usize = 160;
/// A table takes up at least the length of the picture's edge divided by this.
const RIM_SHARE: usize = 10;

/// Returns which pixels show the table; `None` unless most of the picture is white paper.
pub fn find(colors: &Colors) -> Option<Plane<bool>> {
    let paper = colors.0.each_ref().map(Plane::median);
    let is_paper = |color: Color| {
        2 * brightness(color) > brightness(paper) && difference(hue(color), hue(paper)) < OTHER_HUE
    };
    let sheet = colors.0[0].with(|index| u8::from(is_paper(colors.at(index))));
    if difference(hue(paper), hue([128; 3])) > PAPER_TINT || sheet.median() == 0 {
        return None;
    }
    // Closing takes the lines off the sheet, so that none of them joins the table.
    let margin = sheet.longer_side() / EDGE_SHARE;
    let sheet = sheet.closed(margin);
    let (mut table, rim) = (sheet.with(|_| 0), sheet.rim().len());
    sheet.with(|index| sheet.values[index] > 0).only(false).for_each_part(false, &mut |part| {
        let on_rim = part.iter().filter(|&&index| sheet.beside(index).contains(&index));
        if on_rim.count() * RIM_SHARE > rim {
            part.iter().for_each(|&index| table.values[index] = 1);
        }
    });
    let table = table.dilated(margin);
    Some(table.with(|index| table.values[index] > 0))
}

/// `color` scaled to a fixed brightness, so that only its hue matters.
fn hue(color: Color) -> Color {
    let level = brightness(color).max(1);
    color.map(|value| (u32::from(value) * 160 / level).min(255) as u8)
}

//! Finds the walls, the pixels that part one area from another: lines, and edges between colors.

use super::colors::{Colors, brightness, difference};
use super::plane::Plane;

/// A line is narrower than twice this share of the picture's longer side.
const LINE_RADIUS_SHARE: usize = 60;
/// In pixels. Among flat colors, a wider stripe may be a small country.
const THIN_LINE_RADIUS: usize = 2;
const THIN_LINE_RADIUS_IN_PHOTO: usize = 5;
/// Of 255, as all contrasts here. No line that is meant to be seen is fainter.
const FAINTEST_LINE: u8 = 8;
/// The automatic threshold stays under this, so that black lettering doesn't hide gray lines.
const HIGHEST_AUTOMATIC: u8 = 38;
/// Added to the paper's brightness, so that the noise in a deep shadow doesn't count as a line.
const DARKNESS_ALLOWANCE: u32 = 32;
/// The least step between two flat colors, at the automatic threshold.
const FAINTEST_EDGE: u32 = 7;
const FAINTEST_EDGE_IN_PHOTO: u32 = 14;

pub struct Walls {
    pub mask: Plane<bool>,
    /// The contrast from which a line counted, in percent.
    pub threshold: u8,
    /// Whether the areas differ in color, as opposed to being all of the same paper.
    pub is_colored: bool,
    /// Whether it has grain and uneven light, as opposed to being made by a computer.
    pub is_photo: bool,
}

impl Walls {
    pub fn find(colors: &Colors, threshold: Option<u8>) -> Self {
        let levels = colors.brightness();
        let (is_photo, radius) = (is_grainy(&levels), levels.longer_side() / LINE_RADIUS_SHARE);
        let mut colors = if is_photo { colors.filtered(&Plane::blurred) } else { colors.clone() };
        if has_light_lines(levels, radius) {
            colors.0.iter_mut().for_each(Plane::invert);
        }
        let mut paper = colors.filtered(&|plane| plane.closed(radius));
        let contrast = line_contrast(&colors, &paper);
        let automatic = automatic_threshold(&contrast);
        let least =
            threshold.map_or(automatic, |percent| (u32::from(percent.min(100)) * 255 / 100) as u8);
        let faintest_edge = if is_photo { FAINTEST_EDGE_IN_PHOTO } else { FAINTEST_EDGE };

        let mut mask = crests(&contrast, least);
        let edges = crests(&edge_contrast(&paper, is_photo), 2 * faintest_edge as u8);
        let is_colored = edges.outline() * 8 > mask.outline();
        if is_colored {
            let radius = if is_photo { THIN_LINE_RADIUS_IN_PHOTO } else { THIN_LINE_RADIUS };
            paper = colors.filtered(&|plane| plane.closed(radius));
            let lines = crests(&line_contrast(&colors, &paper), least);
            let least_edge = (faintest_edge * u32::from(least) / u32::from(automatic)).min(255);
            let edges = crests(&edge_contrast(&paper, is_photo), least_edge as u8);
            mask = mask.with(|index| lines.values[index] || edges.values[index]);
        }
        let threshold = (u32::from(least) * 100).div_ceil(255) as u8;
        Self { mask, threshold, is_colored, is_photo }
    }

    /// The mean width of the walls, in pixels.
    pub fn thickness(&self) -> f32 {
        // An outline that is counted in sides of pixels is 4/π times too long, on average.
        let length = self.mask.outline().max(1) as f32 * std::f32::consts::FRAC_PI_8;
        (self.mask.count() as f32 / length).clamp(1.0, self.mask.longer_side() as f32 / 30.0)
    }
}

/// In a picture that a computer made, most pixels are exactly like those near them.
fn is_grainy(levels: &Plane<u8>) -> bool {
    let nearby = levels.values.iter().skip(4 * levels.width + 4);
    let unlike = levels.values.iter().zip(nearby).filter(|(one, other)| one != other);
    unlike.count() * 2 > levels.values.len()
}

/// Lines are whichever is longer and thinner: the dark stripes, or the light ones between them.
fn has_light_lines(mut levels: Plane<u8>, radius: usize) -> bool {
    let [dark, light] = [(); 2].map(|()| {
        let paper = levels.closed(radius);
        let stripes = paper.with(|at| paper.values[at] - levels.values[at] > HIGHEST_AUTOMATIC);
        levels.invert();
        (stripes.outline() as f32).powi(2) / stripes.count().max(1) as f32
    });
    light > dark
}

/// How much of the paper's light each pixel swallows, which a shadow doesn't change.
fn line_contrast(colors: &Colors, paper: &Colors) -> Plane<u8> {
    colors.0[0].with(|index| {
        let (color, paper) = (colors.at(index), paper.at(index));
        let light = u32::from(paper[0].max(paper[1]).max(paper[2])) + DARKNESS_ALLOWANCE;
        // Brightness counts most, because JPEG smears hues.
        let lost = brightness(paper) - brightness(color);
        let lost = lost.max(u32::from(difference(color, paper)) / 2);
        (lost * (255 + DARKNESS_ALLOWANCE) / light.max(128)).min(255) as u8
    })
}

/// Well above the paper's grain, and well below the usual line.
fn automatic_threshold(contrast: &Plane<u8>) -> u8 {
    let above_grain = contrast.median_from(0).saturating_mul(2).saturating_add(FAINTEST_LINE);
    let usual_line = contrast.dilated(2).median_from(above_grain);
    (usual_line / 3).min(HIGHEST_AUTOMATIC).max(above_grain)
}

/// How much the color changes across each pixel.
fn edge_contrast(paper: &Colors, is_photo: bool) -> Plane<u8> {
    let paper = paper.filtered(&Plane::blurred);
    let step = |from: usize, to: usize| {
        let (from, to) = (paper.at(from), paper.at(to));
        if !is_photo {
            return difference(from, to);
        }
        // A shadow changes all channels alike, so most of what they have in common is left out.
        let shade = (brightness(to) as i32 - brightness(from) as i32) * 2 / 3;
        let change = |channel: usize| (to[channel] as i32 - from[channel] as i32 - shade).abs();
        change(0).max(change(1)).max(change(2)).min(255) as u8
    };
    paper.0[0].with(|index| {
        let [west, east, north, south] = paper.0[0].beside(index);
        step(west, east).max(step(north, south))
    })
}

/// The pixels with more than the `least` contrast, without the blur and the ringing that lie
/// beside a much stronger line.
fn crests(contrast: &Plane<u8>, least: u8) -> Plane<bool> {
    let strongest = contrast.dilated(2);
    contrast.with(|index| contrast.values[index] > least.max(strongest.values[index] / 3))
}

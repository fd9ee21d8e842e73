//! Finds the walls, the pixels that separate one area from another: lines, and edges between
//! colors.

use super::colors::Colors;
use super::contrast::{self, crests};
use super::plane::Plane;
use super::quality::Quality;
use super::table;

/// Half a line's width is less than the picture's longer side divided by this.
const LINE_RADIUS_SHARE: usize = 60;
/// Half the width of a thin line, in pixels. Among flat colors, a wider stripe may be a country.
const THIN_LINE_RADIUS: usize = 2;
const THIN_LINE_RADIUS_IN_PHOTO: usize = 5;
const THICK_LINE_RADIUS: usize = 6;
/// The contrast of the faintest line that is meant to be seen. All contrasts here are out of 255.
const FAINTEST_LINE: u8 = 8;
/// The automatic threshold stays under this, so that black lettering doesn't hide gray lines.
const PLAIN_LINE: u8 = 38;
/// The least step between two flat colors, at the automatic threshold.
const FAINTEST_EDGE: u8 = 6;
const FAINTEST_EDGE_IN_PHOTO: u8 = 14;
/// A picture is colored if the length of its color edges exceeds that of its lines divided by this.
const COLORED_SHARE: usize = 8;
/// Ink is darker than this. A photo whose median is darker doesn't show a sheet of paper.
const DARK: u8 = 90;
/// A pixel is black if all its channels are under this. Even a choropleth's darkest fills are brighter.
const BLACK: u8 = 64;

pub struct Walls {
    pub mask: Plane<bool>,
    /// The least contrast that counted as a line, in percent.
    pub threshold: u8,
    /// Whether the areas differ in color, as opposed to being all of the same paper.
    pub is_colored: bool,
    pub is_photo: bool,
}

impl Walls {
    pub fn find(original: &Colors, threshold: Option<u8>) -> Self {
        let levels = original.brightness();
        let (quality, radius) = (Quality::of(&levels), levels.longer_side() / LINE_RADIUS_SHARE);
        let is_photo = quality == Quality::Photo;
        let mut colors =
            if is_photo { original.filtered(&Plane::blurred) } else { original.clone() };
        let is_on_paper = is_photo && levels.median() > DARK;
        let is_inverted = !is_on_paper && has_light_lines(colors.brightness(), radius);
        if is_inverted {
            colors.0.iter_mut().for_each(Plane::invert);
        }
        // From here on, `paper` is the picture with its lines erased.
        let paper = colors.filtered(&|plane| plane.closed(radius));
        let lines = contrast::of_lines(&colors, &paper);
        let mut automatic = automatic_threshold(&lines);
        let chosen = threshold.map(|percent| (u32::from(percent.min(100)) * 255 / 100) as u8);
        let faintest_edge = if is_photo { FAINTEST_EDGE_IN_PHOTO } else { FAINTEST_EDGE };
        // The tabletop around a photographed sheet has no borders.
        let table = is_on_paper.then(|| table::find(&colors)).flatten();
        let on_sheet = |mask: Plane<bool>| match &table {
            Some(table) => mask.with(|index| mask.values[index] && !table.values[index]),
            None => mask,
        };
        let edges = on_sheet(crests(&contrast::of_edges(&paper, quality), 2 * faintest_edge));
        let [edge_length, line_length] =
            [edges, on_sheet(crests(&lines, automatic))].map(|mask| mask.outline());
        let is_colored = edge_length * COLORED_SHARE > line_length;

        // Where colors separate most areas, faint lines are rivers, roads or a coordinate grid.
        if is_colored && !is_photo && edge_length > line_length {
            automatic = PLAIN_LINE;
        }
        let least = chosen.unwrap_or(automatic);
        let mask = if is_colored {
            // In a JPEG, erasing the letters would leave stains.
            if is_inverted && quality == Quality::Clean {
                erase_black_lettering(&mut colors, &levels);
            }
            let least_edge = u32::from(faintest_edge) * u32::from(least) / u32::from(automatic);
            let mask = between_colors(&colors, quality, least, least_edge.min(255) as u8);
            let has_black_lines = line_length > edge_length && !is_inverted && !is_photo;
            if has_black_lines { with_thick_lines(&mask, &colors) } else { mask }
        } else {
            crests(&lines, least)
        };
        let threshold = (u32::from(least) * 100).div_ceil(255) as u8;
        Self { mask: on_sheet(mask), threshold, is_colored, is_photo }
    }

    /// The mean width of the walls, in pixels.
    pub fn thickness(&self) -> f32 {
        // An outline that is counted in sides of pixels is 4/π times too long, on average.
        let length = self.mask.outline().max(1) as f32 * std::f32::consts::FRAC_PI_8;
        (self.mask.count() as f32 / length).clamp(1.0, self.mask.longer_side() as f32 / 30.0)
    }
}

/// The walls of a colored picture: thin lines, and edges between colors.
fn between_colors(
    colors: &Colors,
    quality: Quality,
    least_line: u8,
    least_edge: u8,
) -> Plane<bool> {
    let radius =
        if quality == Quality::Photo { THIN_LINE_RADIUS_IN_PHOTO } else { THIN_LINE_RADIUS };
    let paper = colors.filtered(&|plane| plane.closed(radius));
    let (lines, mut edges) =
        (contrast::of_lines(colors, &paper), contrast::of_edges(&paper, quality));
    if quality != Quality::Clean {
        contrast::drop_ripples(&mut edges, &lines);
    }
    let (lines, mut edges) = (crests(&lines, least_line), crests(&edges, least_edge));
    if quality != Quality::Clean {
        // JPEG repeats an edge a few pixels away, and the strip between the two is no country.
        let filled = edges.with(|index| u8::from(edges.values[index])).closed(THIN_LINE_RADIUS);
        edges = filled.with(|index| filled.values[index] > 0);
    }
    lines.with(|index| lines.values[index] || edges.values[index])
}

/// Adds the black stripes that are too wide for thin lines, which would otherwise be countries.
fn with_thick_lines(mask: &Plane<bool>, colors: &Colors) -> Plane<bool> {
    let brightest = mask.with(|at| colors.at(at).into_iter().max().unwrap_or(0));
    let paper = brightest.closed(THICK_LINE_RADIUS);
    mask.with(|at| mask.values[at] || brightest.values[at] < BLACK && paper.values[at] > DARK)
}

/// Whether the lines are lighter than the background. The lines are whichever stripes are longer
/// and thinner: the dark ones, or the light ones.
fn has_light_lines(mut levels: Plane<u8>, radius: usize) -> bool {
    let [dark, light] = [(); 2].map(|()| {
        let paper = levels.closed(radius);
        let stripes = paper.with(|at| paper.values[at] - levels.values[at] > PLAIN_LINE / 2);
        levels.invert();
        (stripes.outline() as f32).powi(2) / stripes.count().max(1) as f32
    });
    light > dark
}

/// Erases black letters from a picture with white lines. The spaces in a word would otherwise pass
/// for lines, and turn the word into a bar.
fn erase_black_lettering(inverted: &mut Colors, levels: &Plane<u8>) {
    let paper = levels.closed(THIN_LINE_RADIUS);
    let is_ink = |at: usize| levels.values[at] < DARK.min(paper.values[at] / 2);
    let near_ink = levels.with(|index| u8::from(is_ink(index))).dilated(THIN_LINE_RADIUS);
    for plane in &mut inverted.0 {
        plane.invert();
        let paper = plane.closed(THIN_LINE_RADIUS);
        *plane = plane.with(|at| if near_ink.values[at] > 0 { &paper } else { &*plane }.values[at]);
        plane.invert();
    }
}

/// A contrast threshold well above the paper's grain, and well below a typical line.
fn automatic_threshold(lines: &Plane<u8>) -> u8 {
    let above_grain = lines.median().saturating_mul(2).saturating_add(FAINTEST_LINE);
    // Strong pixels weigh more, or the many faint ripples of a JPEG would pass for the typical
    // line.
    let weight = |value: u8| if value > above_grain { u64::from(value).pow(2) } else { 0 };
    (lines.weighted_median(&weight) / 3).min(PLAIN_LINE).max(above_grain)
}

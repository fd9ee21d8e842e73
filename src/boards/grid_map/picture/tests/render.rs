//! Pictures of figures, as a computer or a pencil and a phone would make them.

use fastrand::Rng;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::figures::{HEIGHT, Point, WIDTH, distance};
use super::truth::Truth;

#[derive(Clone, Copy, Default)]
pub struct Look {
    /// In pixels. Flat colors need no lines.
    pub line: f32,
    pub is_colored: bool,
    pub is_inverted: bool,
    pub has_letters: bool,
    /// Gray strokes with gaps, on grainy paper, in uneven light and with a shadow.
    pub is_pencil: bool,
    pub is_jpeg: bool,
}

const SEA_BLUE: [f32; 3] = [150.0, 200.0, 240.0];
const LETTER_RADIUS: f32 = 5.5;

/// A PNG's pixels, or those that are left of a JPEG's.
pub fn render(truth: &Truth, look: Look, random: &mut Rng) -> RgbImage {
    let letters = if look.has_letters { letters(truth, look.line) } else { Vec::new() };
    let gaps = if look.is_pencil { gaps(truth, random) } else { Vec::new() };
    let shadow = random.f32() * WIDTH as f32;
    let image = RgbImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
        let (point, index) = ([x as f32, y as f32], y as usize * WIDTH + x as usize);
        let cover =
            |width: f32, distance: f32| (width / 2.0 + 0.5 - distance).clamp(0.0, width.min(1.0));
        let mut ink = cover(look.line, truth.clearance[index]);
        if ink > 0.0 && gaps.iter().any(|&gap| distance(point, gap) < 2.5) {
            ink = 0.0;
        }
        for &letter in letters.iter().filter(|it| (it[1] - point[1]).abs() < 2.0 * LETTER_RADIUS) {
            ink = ink.max(cover(1.6, (distance(point, letter) - LETTER_RADIUS).abs()));
        }
        let mut light = 1.0;
        if look.is_pencil {
            ink *= 0.35 + 0.25 * random.f32();
            let shade = ((point[0] + point[1] / 2.0 - shadow) / 30.0).clamp(0.0, 1.0);
            light = (0.92 - point[1] / 1500.0) * (1.0 - 0.35 * shade) + 0.05 * random.f32();
        }
        let fill = if look.is_colored { fill(truth, index) } else { [255.0; 3] };
        let color = fill.map(|value| (value * (1.0 - ink) * light) as u8);
        Rgb(color.map(|value| if look.is_inverted { !value } else { value }))
    });
    if !look.is_jpeg {
        return image;
    }
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 75).encode_image(&image).unwrap();
    image::load_from_memory(&file).unwrap().into_rgb8()
}

/// Equally bright hues, antialiased.
fn fill(truth: &Truth, index: usize) -> [f32; 3] {
    let color = |index: usize| {
        truth.regions.values[index].map_or(SEA_BLUE, |region| {
            let (hue, strength) = (region as f32 * 0.9, if region < 7 { 35.0 } else { 75.0 });
            let (red, blue) = (strength * hue.cos(), strength * hue.sin());
            [170.0 + red, 170.0 - (red + blue) / 2.0, 170.0 + blue]
        })
    };
    let around = truth.regions.beside(index).map(color);
    [0, 1, 2].map(|it| color(index)[it] / 2.0 + around.iter().map(|c| c[it] / 8.0).sum::<f32>())
}

/// The centers of rings: "OO" in each roomy country, and an "O" that touches the nearest line.
fn letters(truth: &Truth, line: f32) -> Vec<Point> {
    let point = |index: usize| truth.regions.position(index).map(|it| it as f32);
    let is_at_line = |&index: &usize| truth.clearance[index] < LETTER_RADIUS + line / 2.0;
    let at_lines: Vec<Point> = (0..WIDTH * HEIGHT).filter(is_at_line).map(point).collect();
    let mut letters = Vec::new();
    for &center in truth.centers.iter().filter(|&&center| truth.clearance[center] > 30.0) {
        let [x, y] = point(center);
        let nearest = at_lines.iter().min_by_key(|&&it| (10.0 * distance(it, [x, y])) as u32);
        letters.extend([[x - 8.0, y], [x + 8.0, y], *nearest.unwrap()]);
    }
    letters
}

fn gaps(truth: &Truth, random: &mut Rng) -> Vec<Point> {
    let on_line = std::iter::repeat_with(|| random.usize(..WIDTH * HEIGHT));
    let on_line = on_line.filter(|&index| truth.clearance[index] < 0.5).take(5);
    on_line.map(|index| truth.regions.position(index).map(|it| it as f32)).collect()
}

//! The picture's colors, made opaque and scaled to the size at which it is analyzed.

use super::plane::Plane;

/// A picture with a longer side than this is shrunk by a whole factor.
const LONGEST_SIDE: usize = 1600;
/// A picture whose longer side is below this is enlarged by a whole factor, so that a country of
/// one pixel has an inside.
const SHORTEST_SIDE: usize = 200;
/// A block of pixels whose brightness varies by more than this holds a line, and not just noise.
const LINE_CONTRAST: u32 = 48;
/// A drawing with a higher mean brightness would not show on white, and gets a black backdrop.
const NEARLY_WHITE: u32 = 225;
/// The backdrops to try if the drawing itself uses the black or white one.
const TINTED_BACKDROPS: [Color; 4] =
    [[150, 210, 255], [255, 150, 255], [150, 255, 190], [255, 210, 130]];
/// A color that differs from the backdrop by less than this could be taken for sea.
const LIKE_BACKDROP: u8 = 24;
/// The step between sampled pixels. It is a prime, so that the samples don't line up in columns.
const SAMPLE_EVERY: usize = 61;

pub type Color = [u8; 3];

/// A plane for each of red, green and blue.
#[derive(Clone)]
pub struct Colors(pub [Plane<u8>; 3]);

impl Colors {
    /// Takes RGBA `pixels` in rows of `width`. There must be at least one row.
    pub fn new(pixels: &[[u8; 4]], width: usize) -> Self {
        let height = pixels.len() / width;
        let block = width.max(height).div_ceil(LONGEST_SIDE);
        let zoom = SHORTEST_SIDE.div_ceil(width.max(height));
        let plane = Plane::filled(width.div_ceil(block) * zoom, height.div_ceil(block) * zoom, 0);
        let mut planes = [plane.clone(), plane.clone(), plane];
        let backdrop = backdrop(pixels);
        let usual = mean_brightness(pixels, &|pixel| Some(opaque(pixel, backdrop)));
        for index in 0..planes[0].values.len() {
            let [left, top] = planes[0].position(index).map(|at| at / zoom * block);
            let mut blend = Blend::EMPTY;
            for y in top..height.min(top + block) {
                for &pixel in &pixels[y * width + left..y * width + width.min(left + block)] {
                    blend.add(opaque(pixel, backdrop));
                }
            }
            for (plane, value) in planes.iter_mut().zip(blend.color(usual)) {
                plane.values[index] = value;
            }
        }
        Self(planes)
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> Color {
        let [red, green, blue] = &self.0;
        [red.values[index], green.values[index], blue.values[index]]
    }

    pub fn filtered(&self, filter: &dyn Fn(&Plane<u8>) -> Plane<u8>) -> Self {
        Self(self.0.each_ref().map(filter))
    }

    pub fn brightness(&self) -> Plane<u8> {
        self.0[0].with(|index| brightness(self.at(index)) as u8)
    }
}

#[inline(always)]
pub fn brightness([red, green, blue]: Color) -> u32 {
    (u32::from(red) + 2 * u32::from(green) + u32::from(blue)) / 4
}

/// The greatest difference in any channel.
#[inline(always)]
pub fn difference(one: Color, other: Color) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

/// What to put behind transparent pixels: a color that the drawing lacks, and on which its lines
/// show.
fn backdrop(pixels: &[[u8; 4]]) -> Color {
    let drawn = |[red, green, blue, alpha]: [u8; 4]| (alpha > 64).then_some([red, green, blue]);
    let plain = if mean_brightness(pixels, &drawn) > NEARLY_WHITE { [0; 3] } else { [u8::MAX; 3] };
    let uses = |color: &Color| {
        let samples = pixels.iter().step_by(SAMPLE_EVERY).filter(|pixel| pixel[3] > 192);
        samples
            .filter(|&&[red, green, blue, _]| {
                difference([red, green, blue], *color) < LIKE_BACKDROP
            })
            .count()
    };
    [plain].into_iter().chain(TINTED_BACKDROPS).min_by_key(uses).unwrap_or(plain)
}

fn mean_brightness(pixels: &[[u8; 4]], color: &dyn Fn([u8; 4]) -> Option<Color>) -> u32 {
    let samples = pixels.iter().step_by(SAMPLE_EVERY).filter_map(|&pixel| color(pixel));
    let (sum, count) = samples.fold((0, 0), |(sum, count), it| (sum + brightness(it), count + 1));
    sum / count.max(1)
}

#[inline(always)]
fn opaque([red, green, blue, alpha]: [u8; 4], backdrop: Color) -> Color {
    if alpha == u8::MAX {
        return [red, green, blue];
    }
    let (color, [shown, hidden]) = ([red, green, blue], [alpha, !alpha].map(u32::from));
    [0, 1, 2]
        .map(|it| ((u32::from(color[it]) * shown + u32::from(backdrop[it]) * hidden) / 255) as u8)
}

/// Accumulates the pixels of a block that is being shrunk to one pixel.
struct Blend {
    sum: [u32; 3],
    count: u32,
    darkest: (u32, Color),
    lightest: (u32, Color),
}

impl Blend {
    const EMPTY: Self =
        Self { sum: [0; 3], count: 0, darkest: (255, [255; 3]), lightest: (0, [0; 3]) };

    #[inline(always)]
    fn add(&mut self, color: Color) {
        let ([red, green, blue], level) = (self.sum, brightness(color));
        self.sum = [red + color[0] as u32, green + color[1] as u32, blue + color[2] as u32];
        self.count += 1;
        if level < self.darkest.0 {
            self.darkest = (level, color);
        }
        if level > self.lightest.0 {
            self.lightest = (level, color);
        }
    }

    /// The block's color. The mean alone would fade a thin line, so it is shifted toward the pixel
    /// whose brightness is farthest from the `usual` one.
    fn color(&self, usual: u32) -> Color {
        let ((low, darkest), (high, lightest)) = (self.darkest, self.lightest);
        let unusual = if low.abs_diff(usual) > high.abs_diff(usual) { darkest } else { lightest };
        let weight = if high > low + LINE_CONTRAST { self.count / 2 } else { 0 };
        let mix = |channel: usize| self.sum[channel] + weight * u32::from(unusual[channel]);
        [0, 1, 2].map(|channel| (mix(channel) / (self.count + weight)) as u8)
    }
}

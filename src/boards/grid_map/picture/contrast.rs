//! How strongly each pixel looks like a line, or like an edge between two colors, from 0 to 255.

use super::colors::{Colors, brightness, difference};
use super::plane::Plane;
use super::quality::Quality;

/// Added to the paper's brightness, so that the noise in a deep shadow doesn't count as a line.
const DARKNESS_ALLOWANCE: u32 = 32;
/// In pixels, how far JPEG's ripples spread from a line.
const RIPPLE_REACH: usize = 5;

/// For each pixel, how much darker it is than the `paper`, the picture without its lines. The
/// result is relative to the paper's brightness, so a shadow doesn't change it.
pub fn of_lines(colors: &Colors, paper: &Colors) -> Plane<u8> {
    colors.0[0].with(|index| {
        let (color, paper) = (colors.at(index), paper.at(index));
        let light = u32::from(paper[0].max(paper[1]).max(paper[2])) + DARKNESS_ALLOWANCE;
        // Brightness counts most, because JPEG smears hues.
        let lost = brightness(paper) - brightness(color);
        let lost = lost.max(u32::from(difference(color, paper)) / 2);
        (lost * (255 + DARKNESS_ALLOWANCE) / light.max(128)).min(255) as u8
    })
}

/// How much the color changes across each pixel of `paper`.
pub fn of_edges(paper: &Colors, quality: Quality) -> Plane<u8> {
    let paper = paper.filtered(&Plane::blurred);
    let step = |from: usize, to: usize| {
        let (from, to) = (paper.at(from), paper.at(to));
        if quality != Quality::Photo {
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

/// The pixels whose contrast exceeds `least`, except the blur beside a much stronger pixel.
pub fn crests(contrast: &Plane<u8>, least: u8) -> Plane<bool> {
    let strongest = contrast.dilated(2);
    contrast.with(|index| contrast.values[index] > least.max(strongest.values[index] / 3))
}

/// Clears the `edges` that are too weak to be told from the ripples of a line or an edge nearby.
pub fn drop_ripples(edges: &mut Plane<u8>, lines: &Plane<u8>) {
    let strongest = edges.with(|index| edges.values[index].max(lines.values[index] / 2));
    for (edge, &strongest) in edges.values.iter_mut().zip(&strongest.dilated(RIPPLE_REACH).values) {
        if *edge < strongest / 3 {
            *edge = 0;
        }
    }
}

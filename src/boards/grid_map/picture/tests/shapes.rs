//! Small countries, white ones and white borders, drawn pixel by pixel.

use image::{Rgba, RgbaImage};

use super::super::trace;
use super::traced;
use crate::boards::countries::Countries;
use crate::format::picture::Picture;
use crate::grid::Size;

type Color = [u8; 4];

const WHITE: Color = [255; 4];
const BLACK: Color = [0, 0, 0, 255];
const CLEAR: Color = [0; 4];
const BLUE: Color = [170, 200, 255, 255];
const FILLS: [Color; 4] =
    [[220, 70, 70, 255], [70, 170, 70, 255], [70, 90, 220, 255], [230, 200, 50, 255]];

fn drawn(color: impl Fn(i32, i32) -> Color) -> RgbaImage {
    RgbaImage::from_fn(600, 400, |x, y| Rgba(color(x as i32, y as i32)))
}

/// The numbers of countries and of borders.
fn found(image: RgbaImage, toggled: &[[f32; 2]]) -> (usize, u32) {
    let map = traced(image.into(), None, toggled).unwrap();
    (map.countries().len(), map.graph().borders())
}

/// Black on white, inside a frame.
fn framed(is_ink: impl Fn(i32, i32) -> bool) -> RgbaImage {
    let is_frame =
        |x: i32, y: i32| (0..3).contains(&((x - 300).abs() - 280).max((y - 200).abs() - 180));
    drawn(|x, y| if is_frame(x, y) || is_ink(x, y) { BLACK } else { WHITE })
}

fn is_on_circle([x, y]: [i32; 2], radius: i32) -> bool {
    (radius..radius + 3).contains(&(x * x + y * y).isqrt())
}

#[test]
fn small_closed_shapes_are_countries() {
    for line in 1..=4 {
        let is_on = |distance: i32| [9, 22].iter().any(|it| (*it..it + line).contains(&distance));
        let image = framed(|x, y| {
            is_on((x - 150).abs().max((y - 200).abs()))
                || is_on(((x - 300).pow(2) + (y - 200).pow(2)).isqrt())
                || is_on(((x - 450).abs() + (y - 200).abs()) * 2 / 3)
        });
        assert_eq!(found(image, &[]), (7, 6), "lines of {line}");
    }
}

#[test]
fn an_o_among_letters_is_lettering_until_it_is_clicked() {
    let image = framed(|x, y| {
        let is_l = (100..103).contains(&x) && (88..112).contains(&y)
            || (100..116).contains(&x) && (109..112).contains(&y);
        let is_box = (9..12).contains(&(x - 450).abs().max((y - 300).abs()));
        is_l || is_box || is_on_circle([x - 300, y - 200], 9)
    });
    let preview = trace(&Picture::new(Size::new(600, 400), &image), &|_| {}).unwrap();
    assert_eq!(preview.areas.iter().filter(|area| area.is_mark).count(), 2);
    assert!((0..).zip(&preview.areas).all(|(label, area)| preview.labels[area.center] == label));
    assert_eq!(found(image.clone(), &[]), (2, 1));
    assert_eq!(found(image.clone(), &[[0.5, 0.5]]), (3, 2));
    assert_eq!(found(image, &[[0.5, 0.5]; 2]), (2, 1));
}

#[test]
fn an_opaque_country_on_a_transparent_ground_may_have_any_color() {
    for fills in [[WHITE, FILLS[0], FILLS[1]], [WHITE, FILLS[0], WHITE], [WHITE, BLACK, BLUE]] {
        let is_land = |x, y| (60..540).contains(&x) && (60..340).contains(&y);
        let image =
            drawn(|x, y| if is_land(x, y) { fills[(x as usize - 60) / 160] } else { CLEAR });
        assert_eq!(found(image, &[]), (3, 2), "{fills:?}");
    }
}

/// Two rows of two bricks, with white between them.
fn bricks(width: i32, sea: Color) -> RgbaImage {
    drawn(|x, y| {
        let joint = if y < 200 { 220 } else { 380 };
        let is_in = |offset: i32| (0..width).contains(&(offset + width / 2));
        match (x, y) {
            (40..560, 40..360) if is_in(y - 200) || is_in(x - joint) => WHITE,
            (40..560, 40..360) => FILLS[usize::from(x < joint) + 2 * usize::from(y < 200)],
            _ => sea,
        }
    })
}

#[test]
fn wide_white_borders_are_borders() {
    for width in [3, 5, 8, 14, 22] {
        for sea in [WHITE, BLUE, CLEAR] {
            assert_eq!(found(bricks(width, sea), &[]), (4, 5), "{width} on {sea:?}");
        }
    }
    assert_eq!(found(bricks(40, WHITE), &[]), (4, 0));
}

#[test]
fn a_white_channel_is_sea_where_the_borders_are_not_white() {
    let image = drawn(|x, y| match (x, y) {
        (40..290 | 302..552, 40..360) => FILLS[(y as usize - 40) / 80],
        _ => WHITE,
    });
    assert_eq!(found(image, &[]), (8, 6));
}

#[test]
fn too_many_areas_get_a_message_with_the_limit() {
    let color = |x, y| Rgba(if x % 9 == 0 || y % 9 == 0 { BLACK } else { WHITE });
    let error = traced(RgbaImage::from_fn(950, 950, color).into(), None, &[]).unwrap_err();
    assert!(error.to_string().contains("more than 10,000 areas"), "{error}");
}

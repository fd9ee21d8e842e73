mod families;
mod figures;
mod render;
mod shapes;
mod truth;

use fastrand::Rng;
use image::{DynamicImage, Rgb, RgbImage, Rgba, RgbaImage};

use super::{GridMap, trace};
use crate::format::ReadError;
use crate::format::picture::Picture;
use crate::grid::{Size, Square};

fn traced(
    image: DynamicImage,
    threshold: Option<u8>,
    toggled: &[[f32; 2]],
) -> Result<GridMap, ReadError> {
    let rgba = image.into_rgba8();
    let size = Size::new(rgba.width(), rgba.height());
    Ok(trace(&Picture { size, rgba: &rgba, threshold, toggled }, &|_| {})?.board)
}

/// Whether a pixel is on a frame with one upright line across it, all one pixel thick.
fn is_on_window(x: u32, y: u32, [left, top, right, bottom]: [u32; 4]) -> bool {
    let is_within = (left..=right).contains(&x) && (top..=bottom).contains(&y);
    is_within && ([left, (left + right) / 2, right].contains(&x) || [top, bottom].contains(&y))
}

fn window(width: u32, height: u32, frame: [u32; 4], gray: u8) -> DynamicImage {
    let level = |x, y| if is_on_window(x, y, frame) { gray } else { 255 };
    RgbImage::from_fn(width, height, |x, y| Rgb([level(x, y); 3])).into()
}

/// The labels along the middle row, without repeats.
fn across(map: &GridMap) -> String {
    let Size { width, height } = map.size();
    let label = |x| map.label_at(Square::new(x, height / 2 + 1)).unwrap_or(".");
    let mut labels: Vec<&str> = (1..=width).map(label).collect();
    labels.dedup();
    labels.concat()
}

#[test]
fn the_outside_is_sea_if_there_is_one() {
    let found = |frame| across(&traced(window(400, 300, frame, 0), None, &[]).unwrap());
    assert_eq!(found([40, 40, 360, 260]), ".AB.");
    assert_eq!(found([0, 0, 399, 299]), "AB");
}

#[test]
fn any_area_turns_into_sea_or_a_country() {
    let map = traced(window(400, 300, [40, 40, 360, 260], 0), None, &[[0.0, 1.0], [0.3, 0.5]]);
    assert_eq!(across(&map.unwrap()), "A.BA");
}

#[test]
fn the_threshold_decides_what_is_a_line() {
    let found = |threshold| traced(window(400, 300, [40, 40, 360, 260], 200), threshold, &[]);
    assert_eq!(across(&found(None).unwrap()), ".AB.");
    assert!(found(Some(40)).unwrap_err().to_string().starts_with("No countries"));
}

#[test]
fn a_large_picture_keeps_its_thin_lines_and_its_shape() {
    let map = traced(window(6600, 550, [100, 100, 6400, 450], 90), None, &[]).unwrap();
    assert_eq!((across(&map).as_str(), map.size()), (".AB.", Size::new(240, 20)));
}

#[test]
fn lines_of_either_shade_show_on_a_transparent_background() {
    for level in [0, 255] {
        let alpha = |x, y| if is_on_window(x, y, [40, 40, 360, 260]) { 255 } else { 0 };
        let image = RgbaImage::from_fn(400, 300, |x, y| Rgba([level, level, level, alpha(x, y)]));
        assert_eq!(across(&traced(image.into(), None, &[]).unwrap()), ".AB.");
    }
}

#[test]
fn areas_of_one_color_are_two_countries_and_a_small_island_is_one() {
    let color = |x: u32, y: u32| match (x, y) {
        (40..120 | 200..280, 50..250) => [220, 90, 90],
        (120..200, 50..250) => [90, 170, 90],
        (330..340, 145..155) => [230, 210, 90],
        _ => [150, 200, 240],
    };
    let map = traced(RgbImage::from_fn(400, 300, |x, y| Rgb(color(x, y))).into(), None, &[]);
    assert_eq!(across(&map.unwrap()), ".ABC.D.");
}

#[test]
fn what_is_no_map_gets_a_message() {
    let problem = |size, rgba: &[u8]| {
        trace(&Picture::new(size, rgba), &|_| {}).err().map(|it| it.to_string()).unwrap()
    };
    assert!(problem(Size::new(30, 20), &[255; 2400]).starts_with("No countries"));
    assert!(problem(Size::new(30, 20), &[255; 2399]).contains("four bytes"));
    assert!(problem(Size::new(0, 0), &[]).contains("at least one pixel"));
    assert!(problem(Size::new(9000, 9000), &[]).contains("50 megapixels"));
}

#[test]
fn any_pixels_give_whole_countries_or_a_message() {
    let cases = std::env::var("PICTURE_CASES").map_or(40, |text| text.parse().unwrap());
    for seed in 0..cases {
        let mut random = Rng::with_seed(seed);
        let [width, height] = [(); 2].map(|()| random.u32(1..[3, 40, 300][seed as usize % 3]));
        let mut image = RgbaImage::from_pixel(width, height, Rgba([random.u8(..); 4]));
        for _ in 0..random.u32(..200) {
            let color = Rgba([(); 4].map(|()| random.u8(..)));
            let (left, top, noise) = (random.u32(..width), random.u32(..height), random.u8(1..4));
            let (right, bottom) = (random.u32(left..width), random.u32(top..height.min(top + 30)));
            for (x, y) in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
                if noise < 3 || random.bool() {
                    image.put_pixel(x, y, color);
                }
            }
        }
        let threshold = random.bool().then(|| random.u8(..));
        let toggled = [[random.f32() * 3.0 - 1.0, f32::NAN], [random.f32(), random.f32()]];
        if let Ok(map) = traced(image.into(), threshold, &toggled) {
            assert!(map.split_countries().is_empty(), "seed {seed}");
        }
    }
}

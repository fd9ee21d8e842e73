//! Families of pictures, each held to the countries and the borders that it was made from.
//! `PICTURE_CASES=200 cargo test picture::tests::families -- --nocapture` measures more of each.

use fastrand::Rng;

use super::figures::Figure;
use super::render::{Look, render};
use super::traced;
use super::truth::Truth;

/// Each case has the next of these widths of line, as a multiple of the look's.
const WIDTHS: [f32; 4] = [1.0, 1.5, 2.0, 3.0];
/// In percent. It allows none among the few cases of an ordinary run.
const MOST_WRONG: usize = 5;

fn check(name: &str, figure: fn(&mut Rng) -> Figure, look: Look) {
    let cases = std::env::var("PICTURE_CASES").map_or(4, |text| text.parse().unwrap());
    let mut failures = Vec::new();
    for seed in 0..cases {
        let mut random = Rng::with_seed(seed as u64);
        let look = Look { line: look.line * WIDTHS[seed % WIDTHS.len()], ..look };
        // A photo's blur widens a line, and an edge between colors is as wide as a thick one.
        let wall = look.line + if look.is_pencil { 2.0 } else { 0.0 };
        let wall = if look.is_colored { (wall + 2.0).max(3.5) } else { wall };
        let mut truths = std::iter::repeat_with(|| Truth::of(&figure(&mut random), wall));
        let truth = truths.find_map(|truth| truth).unwrap();
        let image = render(&truth, look, &mut random);
        let map = traced(image.clone().into(), None, &[]).map_err(|error| error.to_string());
        if let Err(fault) = map.and_then(|map| truth.compare(&map)) {
            let file = std::env::temp_dir().join(format!("gridproof-{name}-{seed}.png"));
            image.save(&file).unwrap();
            failures.push(format!("{}: {fault}", file.display()));
        }
    }
    println!("{name}: {} of {cases} exactly right", cases - failures.len());
    assert!(100 * failures.len() <= MOST_WRONG * cases, "{failures:#?}");
}

fn outline() -> Look {
    Look { line: 1.5, ..Look::default() }
}

#[test]
fn crossing_lines_make_no_borders() {
    check("lines", Figure::lines, outline());
}

#[test]
fn nor_do_they_at_a_shallow_angle() {
    check("shallow", Figure::shallow, outline());
}

#[test]
fn nor_where_several_go_through_one_point() {
    check("star", Figure::star, outline());
}

#[test]
fn nor_do_overlapping_circles() {
    check("circles", Figure::circles, Look { is_jpeg: true, ..outline() });
}

#[test]
fn letters_belong_to_the_country_around_them() {
    check("lettered", Figure::voronoi, Look { has_letters: true, is_jpeg: true, ..outline() });
}

#[test]
fn lines_may_be_light_on_dark() {
    check("inverted", Figure::voronoi, Look { is_inverted: true, ..outline() });
}

#[test]
fn flat_colors_may_differ_in_hue_alone() {
    check("flat", Figure::voronoi, Look { is_colored: true, is_jpeg: true, ..Look::default() });
}

#[test]
fn flat_colors_may_have_lines_and_letters() {
    check("atlas", Figure::voronoi, Look { is_colored: true, has_letters: true, ..outline() });
}

#[test]
fn a_photo_of_a_pencil_drawing_has_gaps_grain_and_shadows() {
    let look = Look { is_pencil: true, has_letters: true, is_jpeg: true, ..outline() };
    check("pencil", Figure::voronoi, look);
}

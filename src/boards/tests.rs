//! What the shapes of a scene make visible.

use super::countries::{Countries, Figure};
use super::grid_map::GridMap;
use super::grid_map::generate::{family, voronoi};
use super::rooks::{self, random_rooks};
use crate::boards::{AnyFigure, Board, Paper};
use crate::scene::{
    Color, DrawOptions, PLAIN, Plane, Point, Scene, Shape, Style, Theme, Viewport, width_of,
};
use crate::{Rooks, Size};

const THEME: &Theme = &Theme::PAPER;

fn view_of(size: Size) -> Viewport {
    Viewport::new(Plane::of_squares(size, 1.0))
}

fn shapes(
    board: &dyn Board,
    figure: &(impl Clone + Into<AnyFigure>),
    view: &Viewport,
) -> Vec<Shape> {
    let (style, mut shapes) =
        (Style { view, theme: THEME, options: DrawOptions::default(), key: None }, Vec::new());
    board.draw(&mut shapes, &figure.clone().into(), style);
    Scene::new(shapes, style).inside
}

fn pixels(board: &dyn Board, figure: &(impl Clone + Into<AnyFigure>)) -> Vec<Color> {
    match shapes(board, figure, &view_of(board.plane().size)).swap_remove(0) {
        Shape::Image { pixels, .. } => pixels,
        other => panic!("the squares come first, not {other:?}"),
    }
}

fn is_dark(color: &&Color) -> bool {
    color.0[..3].iter().all(|&channel| channel < 128)
}

#[test]
fn a_link_joins_two_dots_and_touches_no_third_country() {
    for (name, seed) in
        ["kittell", "errera", "spirals", "rings", "comb", "grown", "lakes"].into_iter().zip(0..)
    {
        let map = family(name).unwrap()(Size::new(13, 13), seed);
        let (graph, view) = (map.graph(), view_of(map.size()));
        let board = map.clone();
        for (a, &b) in
            graph.countries().flat_map(|a| graph.neighbors(a).iter().map(move |b| (a, b)))
        {
            let mut figure = Figure { borders: vec![(a, b)], ..Figure::default() };
            figure.focus_on(&[a, b], map.labels().count() as usize);
            let (mut link, mut dots) = (Vec::new(), Vec::new());
            for shape in shapes(&board, &figure, &view) {
                match shape {
                    Shape::Lines { segments, color, .. } if color == THEME.accent => {
                        link = segments
                    }
                    Shape::Disc { center, .. } => dots.push(center),
                    _ => {}
                }
            }
            assert_eq!(dots.iter().filter(|dot| link.as_flattened().contains(dot)).count(), 2);
            for ([from, to], step) in
                link.iter().flat_map(|ends| (0..=200).map(move |step| (ends, step)))
            {
                let between = |from: f64, to: f64| from + (to - from) * f64::from(step) / 200.0;
                let at = Point { x: between(from.x, to.x), y: between(from.y, to.y) };
                let country = map.country_at(view.plane().square_near(view.to_board(at)));
                assert!([Some(a), Some(b)].contains(&country), "{name}: {a} to {b}");
            }
        }
    }
}

#[test]
fn a_country_that_is_set_aside_differs_in_fill_and_in_pattern() {
    let board = family("cells").unwrap()(Size::new(2, 1), 0);
    let figure = |aside: [bool; 2]| Figure { aside: aside.to_vec(), ..Figure::default() };
    let fills = pixels(&board, &figure([true, false]));
    assert!(fills[0].0[0].abs_diff(fills[1].0[0]) > 50);
    let view = view_of(board.size());
    let is_hatched = |aside| {
        let is_hatching = |shape: &Shape| matches!(shape, Shape::Lines { width: 1.0, .. });
        shapes(&board, &figure(aside), &view).iter().any(is_hatching)
    };
    assert_eq!([[true, false], [false, false]].map(is_hatched), [true, false]);
}

#[test]
fn uncolored_rooks_and_borders_show_from_afar() {
    let size = Size::new(1_000_000, 1_000_000);
    let rooks = Rooks::new(size, random_rooks(size, 10_000, 1)).unwrap();
    let plain = rooks::Figure::colored(vec![PLAIN; 10_000]);
    assert!(pixels(&rooks, &plain).iter().filter(is_dark).count() > 9_000);

    let map = voronoi(Size::new(600, 600), 5000, 1);
    let dark = pixels(&map, &Figure::default()).iter().filter(is_dark).count();
    assert!((30_000..150_000).contains(&dark), "{dark}");
    let clash = Figure { working: true, ..Figure::colored(vec![0; 5000]) };
    assert!(pixels(&map, &clash).contains(&THEME.alert));
}

#[test]
fn borders_between_small_cells_are_smooth_and_stay_where_they_are() {
    let size = Size::new(300, 300);
    let rows =
        (0..300).map(|y| (0..300).map(move |x| Some(if 2 * x + y < 450 { "A" } else { "B" })));
    let (map, view) = (GridMap::from_rows(rows).unwrap(), view_of(size));
    let lines =
        shapes(&map, &Figure::default(), &view).into_iter().filter_map(|shape| match shape {
            Shape::Polylines { lines, .. } => Some(lines),
            _ => None,
        });
    let [line] = &lines.flatten().collect::<Vec<_>>()[..] else { panic!("there is one border") };
    let inner = line[5..line.len() - 5].iter().map(|&point| view.to_board(point));
    // The corners of the stairs themselves are up to 1.5 off.
    assert!(inner.map(|at| (2.0 * at.x + at.y - 451.0).abs()).all(|off| off < 0.5));
}

#[test]
fn a_caption_keeps_every_letter_within_the_picture_and_above_the_board() {
    let board = family("cells").unwrap()(Size::new(1, 3), 0);
    for text in ["Color <this> map. ".repeat(20), "北".repeat(90), "One\n\ntwo".to_owned()] {
        let scene =
            Paper { caption: &text, ..Paper::default() }.draw(&board, &AnyFigure::default());
        let mut written = String::new();
        for shape in &scene.around {
            let Shape::Text { at, text, size, .. } = shape else { continue };
            assert!(at.x + width_of(&[text]) * size <= scene.width);
            assert!(at.y - size / 2.0 >= 0.0 && at.y + size / 2.0 <= scene.clip.top);
            written += text;
        }
        assert_eq!(written.replace(' ', ""), text.replace([' ', '\n'], ""));
    }
}

//! What can be seen of outlines.

use super::*;
use crate::boards::countries::Figure;
use crate::boards::{Paper, Viewable};
use crate::scene::{
    DrawOptions, Key, Labels, Point, Scene, Shape, Style, Theme, Viewport, width_of,
};

fn view_of(map: &Outlines, side: f64) -> Viewport {
    Viewport::snug(map.plane(), side, 1.0)
}

/// As on paper, or at a smaller `side` as on a phone.
pub fn shapes(map: &Outlines, figure: &Figure, side: f64) -> Vec<Shape> {
    let (view, mut shapes) = (&view_of(map, side), Vec::new());
    let options = DrawOptions { is_on_paper: side >= 800.0, ..DrawOptions::default() };
    map.draw(
        &mut shapes,
        &figure.clone().into(),
        Style { view, theme: &Theme::PAPER, options, key: None },
    );
    shapes
}

/// The ids of the maps in the atlas.
fn atlas_ids() -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/atlas")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter_map(|name| Some(name.strip_suffix(".json")?.to_owned())).collect()
}

fn worksheet(map: &Outlines, labels: Labels) -> Scene {
    let options = DrawOptions { labels, ..DrawOptions::default() };
    Paper { names_all: true, options, ..Paper::default() }.draw(map, &Figure::default().into())
}

fn texts_of(shapes: &[Shape]) -> Vec<(Point, &str)> {
    let texts = shapes.iter().filter_map(|shape| match shape {
        Shape::Text { at, text, .. } => Some((*at, text.as_str())),
        _ => None,
    });
    texts.collect()
}

fn pointer_lines(scene: &Scene) -> Vec<[Point; 2]> {
    let lines = scene.inside.iter().flat_map(|shape| match shape {
        Shape::Lines { segments, width: 0.8, .. } => segments.as_slice(),
        _ => &[],
    });
    lines.copied().collect()
}

/// Whether `words` are written inside the country, or at the end of a line from inside it.
fn is_written_at(map: &Outlines, scene: &Scene, country: u32, words: &str) -> bool {
    let view = view_of(map, if scene.width > 1500.0 { 1600.0 } else { 800.0 });
    // The line from a speck of an island starts at its dot, which a neighbor's dot may overlap.
    let dot = view.to_screen(map.bounds(Place::Country(country)).center());
    let is_inside = |at: Point| {
        let position = view.to_board(at);
        map.country_at(position) == Some(country)
            || map.place_at(position, &view) == Place::Country(country)
            || at.distance(dot) < 3.0
    };
    let texts = texts_of(&scene.inside);
    let inside: String = texts.iter().filter(|it| is_inside(it.0)).map(|it| it.1).collect();
    let is_pointed_to = |&(at, text): &(Point, &str)| {
        let reach = (width_of(&[text]) / 2.0 + 1.0) * 12.0;
        let leads_here = |&[from, to]: &[Point; 2]| to.distance(at) < reach && is_inside(from);
        text == words && pointer_lines(scene).iter().any(leads_here)
    };
    inside.replace(' ', "").contains(&words.replace(' ', "")) || texts.iter().any(is_pointed_to)
}

#[test]
fn a_worksheet_names_every_country_on_the_map_or_in_a_key() {
    for id in atlas_ids() {
        let map = atlas(&id);
        for labels in [Labels::Names, Labels::Numbers] {
            let scene = worksheet(&map, labels);
            let key = texts_of(&scene.around);
            let entry =
                |name: &str| key.chunks(2).find(|it| it[1].1.split(" ≈ ").next() == Some(name));
            let (mut unnamed, mut nearby) = (Vec::new(), 0);
            for country in map.countries() {
                let name = map.label(country);
                match entry(name).map_or(name, |it| it[0].1) {
                    Key::NO_MARK => nearby += 1,
                    words if !is_written_at(&map, &scene, country, words) => unnamed.push(name),
                    _ => {}
                }
            }
            assert_eq!(unnamed, [""; 0], "{id}");
            let is_crowded = ["world", "north-america", "japan"].contains(&id.as_str());
            assert!(nearby <= if is_crowded { map.countries().len() / 3 } else { 0 }, "{id}");
        }
        assert!(texts_of(&worksheet(&map, Labels::None).inside).is_empty(), "{id}");
    }
}

#[test]
fn pointer_lines_never_cross() {
    let side = |p: Point, q: Point, r: Point| (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    // Lines in one direction may start in a row, where rounding would decide.
    let parts = |[a, b]: [Point; 2], [c, d]: [Point; 2]| side(a, b, c) * side(a, b, d) < -1e-6;
    let mut seen = 0;
    for id in atlas_ids() {
        let lines = pointer_lines(&worksheet(&atlas(&id), Labels::Names));
        for (at, &line) in lines.iter().enumerate() {
            let crosses = |&other: &[Point; 2]| parts(line, other) && parts(other, line);
            assert!(!lines[..at].iter().any(crosses), "{id}");
        }
        seen += lines.len();
    }
    assert!(seen > 100, "{seen}");
}

#[test]
fn on_a_phone_whatever_a_sentence_names_is_labeled() {
    let map = atlas("europe");
    for named in map.countries().chunks(7) {
        let shapes = shapes(&map, &Figure { named: named.to_vec(), ..Figure::default() }, 340.0);
        let texts: String = shapes
            .iter()
            .filter_map(|it| {
                if let Shape::Text { text, .. } = it { Some(text.replace(' ', "")) } else { None }
            })
            .collect();
        for &country in named {
            assert!(texts.contains(&map.label(country).replace(' ', "")), "{}", map.label(country));
        }
    }
}

#[test]
fn north_is_up_and_every_country_can_be_reached() {
    let map = atlas("world");
    let place = |name: &str| place_named(&map, name);
    let home = |name: &str| map.bounds(place(name)).center();
    assert!(home("Norway").y < home("Chad").y && home("Peru").x < home("Chad").x);
    assert_eq!(map.step(place("Spain"), -1, 0), place("Portugal"));
    let mut visited: Vec<_> =
        std::iter::successors(Some(map.first_stop()), |&at| map.next_stop(at, true))
            .take(241)
            .map(|at| map.country_of(at).unwrap())
            .collect();
    visited.sort_unstable();
    assert_eq!(visited, map.countries());

    let (view, near) = (view_of(&map, 800.0), |at: Point| Point { x: at.x + 2.0, ..at });
    assert_eq!(
        map.place_at(view.to_board(near(view.to_screen(home("Malta")))), &view),
        place("Malta")
    );
}

#[test]
fn degrees_are_projected_and_meters_are_not() {
    let shape = |bounds| {
        let layout = reading(&boxes(&[("A", &[bounds])])).board.layout().bounds[0];
        (layout.width() / layout.height() * 100.0).round()
    };
    assert_eq!(
        [[10.0, 59.9, 10.2, 60.1], [10.0, -0.1, 10.2, 0.1], [5e5, 6e6, 6e5, 6.1e6]].map(shape),
        [50.0, 100.0, 100.0]
    );
}

#[test]
fn an_added_border_is_drawn_and_explained() {
    let apart = boxes(&[("A", &[[0.0, 0.0, 1.0, 1.0]]), ("B", &[[2.0, 0.0, 3.0, 1.0]])]);
    let (mut map, figure) = (reading(&apart).board, Figure::default());
    let crosses_the_sea = |map: &Outlines| {
        let view = view_of(map, 800.0);
        let is_sea = |at: Point| {
            view.board_rect().contains(at) && map.country_at(view.to_board(at)).is_none()
        };
        let dashes = shapes(map, &figure, 800.0).into_iter().flat_map(|shape| match shape {
            Shape::Lines { segments, .. } => segments,
            _ => Vec::new(),
        });
        (
            dashes.filter(|ends| ends.iter().all(|&it| is_sea(it))).count() > 5,
            map.legend(&figure.clone().into(), &view).len(),
        )
    };
    assert_eq!(crosses_the_sea(&map), (false, 0));
    changes::act(&mut map, &["A", "B"], "add-border", "").unwrap();
    assert_eq!(crosses_the_sea(&map), (true, 1));
}

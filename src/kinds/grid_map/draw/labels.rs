//! Where each visible piece of a country has its label.

use super::links::Links;
use super::window::{Window, fill_of};
use crate::kinds::countries::Figure;
use crate::kinds::grid_map::{GridMap, Pieces, SEA};
use crate::scene::{PLAIN, Point, Shape, Style, width_of};

/// Between a label and a border, in pixels.
const MARGIN: f64 = 2.0;
const SMALLEST_TEXT: f64 = 8.0;
/// With more pieces than this in view, labels and lines would hide the map.
const MOST_PLACES: usize = 2000;
/// On small cells, more labels than this are clutter, and take a third of a frame to draw.
const MOST_SMALL_LABELS: usize = 300;

pub(super) struct Places<'a> {
    window: &'a Window,
    style: Style<'a>,
    pieces: Pieces,
    places: Vec<Place>,
    labeled: bool,
}

#[derive(Clone, Copy)]
struct Place {
    /// In cells from the window's corner.
    at: Point,
    /// The room around it, in pixels.
    left: f64,
    right: f64,
    height: f64,
}

impl<'a> Places<'a> {
    /// Each place is as far inland as its piece allows, and there as near its middle as can be.
    /// There are none if nothing would be drawn at them.
    pub fn new(window: &'a Window, figure: &Figure, style: Style<'a>) -> Option<Self> {
        let pieces = Pieces::of(&window.cells, window.width);
        let labeled = pieces.owners.len()
            <= if style.view.scale() < 12.0 { MOST_SMALL_LABELS } else { MOST_PLACES };
        if !labeled && !style.options.graph && figure.borders.is_empty() {
            return None;
        }
        let (of_cell, width, depths) = (&pieces.of_cell, window.width, depths(window));
        let center = |cell| window.center(cell);

        let mut inland = vec![Vec::<usize>::new(); pieces.owners.len()];
        for (cell, &piece) in of_cell.iter().enumerate().filter(|&(_, &piece)| piece != SEA) {
            let deepest = &mut inland[piece as usize];
            match deepest.first() {
                Some(&other) if depths[other] > depths[cell] => continue,
                Some(&other) if depths[other] < depths[cell] => deepest.clear(),
                _ => {}
            }
            deepest.push(cell);
        }

        let place = |deepest: &Vec<usize>| {
            let mean = |axis: fn(Point) -> f64| {
                deepest.iter().map(|&cell| axis(center(cell))).sum::<f64>() / deepest.len() as f64
            };
            let middle = Point { x: mean(|at| at.x), y: mean(|at| at.y) };
            let off_middle = |&cell: &usize| (center(cell).distance(middle) * 64.0) as u32;
            let nearest = deepest.iter().copied().min_by_key(off_middle).unwrap_or_default();
            let is_inland = |(dx, dy): (f64, f64)| {
                let cell = (middle.y + dy) as usize * width + (middle.x + dx) as usize;
                deepest.binary_search(&cell).is_ok()
            };
            let corners = [(-0.45, -0.45), (0.45, -0.45), (-0.45, 0.45), (0.45, 0.45)];
            let at = if corners.into_iter().all(is_inland) { middle } else { center(nearest) };

            let (row, x) = (&of_cell[nearest - nearest % width..][..width], nearest % width);
            let left = x - row[..x].iter().rev().take_while(|&&piece| piece == row[x]).count();
            let right = x + row[x..].iter().take_while(|&&piece| piece == row[x]).count();
            let scale = style.view.scale();
            let (left, right) = ((at.x - left as f64) * scale, (right as f64 - at.x) * scale);
            Place { at, left, right, height: f64::from(2 * depths[nearest] - 1) * scale }
        };
        let places = inland.iter().map(place).collect();
        Some(Self { window, style, pieces, places, labeled })
    }

    pub fn draw_links(&self, shapes: &mut Vec<Shape>, figure: &Figure) {
        let graph = self.style.options.graph && self.places.len() <= MOST_PLACES;
        if graph || !figure.borders.is_empty() {
            let dots = self.places.iter().map(|place| place.at).collect();
            Links::new(self.window, &self.pieces, dots).draw(shapes, figure, graph, self.style);
        }
    }

    pub fn draw_labels(&self, shapes: &mut Vec<Shape>, map: &GridMap, figure: &Figure) {
        if !self.labeled {
            return;
        }
        let Style { view, theme, options } = self.style;
        let largest = (view.scale() * 0.42).clamp(11.0, 24.0);
        // A canvas changes fonts slowly, so the labels of each size go together.
        let mut by_size = vec![Vec::new(); largest as usize + 1];
        for (place, &country) in self.places.iter().zip(&self.pieces.owners) {
            let center = self.window.on_screen(place.at, view);
            let aside = figure.is_aside(country as usize);
            let dimmed = aside || figure.is_dimmed(country as usize);
            let mut behind = fill_of(country, figure, theme);
            let mut text = map.label(country).to_owned();
            let color = figure.color(country as usize);
            if figure.working && color != PLAIN {
                text = format!("{text}·{}", color + 1);
            }
            if !figure.working && fit(&text, place, largest).1 < SMALLEST_TEXT {
                text = abbreviation(&text, place);
            }
            let (lines, size) = fit(&text, place, largest);

            let is_node = options.graph || (!dimmed && !figure.borders.is_empty());
            if is_node {
                let holds_text = size >= SMALLEST_TEXT && text.chars().count() <= 2;
                let radius = if holds_text { size * 0.85 } else { 3.5 };
                let outline = if dimmed { theme.muted } else { theme.accent };
                shapes.push(Shape::Disc { center, radius, fill: theme.light_square, outline });
                behind = if holds_text { theme.light_square } else { behind };
            }
            if size < SMALLEST_TEXT {
                continue;
            }
            let ink = behind.contrasting().mix(behind, if dimmed { 0.25 } else { 0.0 });
            // A long name moves over to where there is room.
            let half = width_of(&lines) * size / 2.0 + MARGIN;
            let shift = (half - place.left).max(0.0) - (half - place.right).max(0.0);
            for (index, line) in lines.iter().enumerate() {
                let down = (index as f64 - (lines.len() - 1) as f64 / 2.0) * size * 1.1;
                let at = Point { x: center.x + shift, y: center.y + down };
                if options.patterns || aside || (is_node && text.chars().count() > 2) {
                    let reach = (width_of(&[line]) - 0.6).max(0.0) * size / 2.0;
                    let segments = vec![[-reach, reach].map(|by| Point { x: at.x + by, ..at })];
                    shapes.push(Shape::Lines { segments, width: size * 1.1, color: behind });
                }
                by_size[size as usize].push(Shape::label(at, (*line).to_owned(), size, ink));
            }
        }
        by_size.iter_mut().for_each(|labels| shapes.append(labels));
    }
}

/// "RI" for Rhode Island and "Conn." for Connecticut. Codes such as "AAB" stay whole.
fn abbreviation(name: &str, place: &Place) -> String {
    if name.contains(' ') {
        return name.split(' ').filter_map(|word| word.chars().next()).collect();
    }
    let fits = |short: &String| fit(short, place, SMALLEST_TEXT).1 >= SMALLEST_TEXT;
    let cuts = [4, 3, 2].into_iter().filter_map(|cut| name.split_at_checked(cut));
    let words = cuts.filter(|(_, rest)| rest.starts_with(|next: char| next.is_ascii_lowercase()));
    words.map(|(start, _)| format!("{start}.")).find(fits).unwrap_or_else(|| name.to_owned())
}

/// Sets `text` on one line or two, whichever allows the larger size.
fn fit<'t>(text: &'t str, place: &Place, largest: f64) -> (Vec<&'t str>, f64) {
    let size_of = |lines: &[&str]| {
        let across = (place.left + place.right - 2.0 * MARGIN) / width_of(lines);
        across.min(place.height * 0.8 / lines.len() as f64).min(largest).floor()
    };
    let (whole, size) = (vec![text], size_of(&[text]));
    match text.rsplit_once(' ').map(<[&str; 2]>::from) {
        Some(halves) if size_of(&halves) > size * 1.1 => (halves.to_vec(), size_of(&halves)),
        _ => (whole, size),
    }
}

/// For each cell, the radius of the largest square around it that stays within its country.
fn depths(window: &Window) -> Vec<u32> {
    let (cells, width) = (&window.cells, window.width);
    let mut depths = vec![1; cells.len()];
    let inner = (1..window.height().saturating_sub(1))
        .flat_map(|y| (1..width.saturating_sub(1)).map(move |x| y * width + x));
    let steps = [1, width - 1, width, width + 1];
    let deep: Vec<usize> = inner
        .filter(|&at| {
            steps.iter().all(|step| cells[at - step] == cells[at] && cells[at + step] == cells[at])
        })
        .collect();
    for &at in &deep {
        depths[at] = steps.iter().fold(u32::MAX, |least, step| least.min(depths[at - step] + 1));
    }
    for &at in deep.iter().rev() {
        depths[at] = steps.iter().fold(depths[at], |least, step| least.min(depths[at + step] + 1));
    }
    depths
}

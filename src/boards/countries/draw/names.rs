//! The countries' names: inside them where they fit, and else at the end of a pointer line.

use super::badges::Badge;
use super::places::{Place, Places};
use super::pointers::Pointers;
use crate::boards::countries::{Country, Figure};
use crate::scene::{Align, Color, PLAIN, Point, Rect, Shape, Style, width_of};

const SMALLEST_TEXT: usize = 8;
const SMALLEST_BADGE: f64 = 10.0;
const LINE_HEIGHT: f64 = 1.15;
/// With more places than this in view, names are clutter, and take much of a frame to draw.
const MOST_ON_LARGE_CELLS: usize = 2000;
const MOST_ELSEWHERE: usize = 600;
/// Unless each name that needs a pointer line has this many square pixels, none gets one unasked.
const ROOM_PER_POINTER: f64 = 4000.0;
/// A sentence lists no more countries than this.
const MOST_NAMED: usize = 8;

pub(super) struct Names<'a> {
    pub places: &'a Places<'a>,
    pub label: &'a dyn Fn(Country) -> &'a str,
    pub figure: &'a Figure,
    pub style: Style<'a>,
}

/// A text that is set inside a piece.
struct Setting<'t> {
    lines: Vec<&'t str>,
    size: usize,
    rect: Rect,
}

impl Names<'_> {
    /// Gives the countries whose names it has written.
    pub fn draw(&self, shapes: &mut Vec<Shape>) -> Vec<Country> {
        let Self { places, figure, style, .. } = *self;
        let named: Vec<Country> = figure
            .outlined
            .iter()
            .take(MOST_NAMED)
            .chain(figure.named.iter().take(MOST_NAMED))
            .copied()
            .collect();
        let has_large_cells = places.has_cells && places.raster.side >= 12.0;
        let most = if has_large_cells { MOST_ON_LARGE_CELLS } else { MOST_ELSEWHERE };
        let is_crowded = places.main.len() > most;

        let mut pointers = Pointers::new(places.raster, style);
        let (mut written, mut outside) = (Vec::new(), Vec::new());
        // A canvas changes fonts slowly, so the names of each size go together.
        let mut by_size = vec![Vec::new(); self.largest() + 1];
        for (index, place) in places.all.iter().enumerate() {
            let is_main = places.main.get(&place.country) == Some(&index);
            // An island needs no name of its own, but an exclave does.
            let deserves_name = (is_main || places.has_cells || place.has_neighbor)
                && (!is_crowded || named.contains(&place.country));
            let (text, number) = self.text(place.country);
            let whole = deserves_name.then(|| self.fit(&text, index)).flatten();
            if whole.is_some() {
                written.push(place.country);
            } else if deserves_name && is_main {
                outside.push(*place);
            }
            let mut setting =
                whole.or_else(|| self.fit(number.as_deref().filter(|_| deserves_name)?, index));
            let behind = self.draw_node(shapes, place, is_main, setting.as_ref());
            // A badge that spills over would seem to be a neighbor's.
            let has_room = places.has_cells
                || f64::from(place.depth) * places.raster.side >= SMALLEST_BADGE * 0.7;
            if let Some(badge) = Badge::of(place.country, figure).filter(|_| is_main && has_room) {
                let (at, size) = make_room_for_badge(place, setting.as_mut());
                badge.draw(shapes, at, size, behind, style.theme);
            }
            if let Some(setting) = setting {
                pointers.avoid(setting.rect);
                self.write(shapes, &mut by_size[setting.size], place, &setting, behind);
            }
        }
        by_size.iter_mut().for_each(|texts| shapes.append(texts));

        outside.retain(|place| !written.contains(&place.country));
        written.extend(self.point_to(outside, &named, &mut pointers));
        pointers.draw(shapes);
        written
    }

    /// Finds room for the names that stand `outside`, first for those `named`. Gives the ones that got some.
    fn point_to(
        &self,
        mut outside: Vec<Place>,
        named: &[Country],
        pointers: &mut Pointers,
    ) -> Vec<Country> {
        let (figure, style, mut written) = (self.figure, self.style, Vec::new());
        let board = style.view.board_rect();
        if outside.len() as f64 * ROOM_PER_POINTER > board.width() * board.height() {
            outside.retain(|place| named.contains(&place.country));
        }
        outside.iter().for_each(|place| pointers.avoid(Rect::at(place.at).grown(2.0)));
        for must in [true, false] {
            for place in outside.iter().filter(|place| named.contains(&place.country) == must) {
                let is_faint = figure.is_dimmed(place.country as usize);
                if (must || !is_faint) && pointers.add(self.text(place.country).0, place.at, must) {
                    written.push(place.country);
                }
            }
        }
        written
    }

    /// The name, with the number of the color if that is shown; and that number alone.
    fn text(&self, country: Country) -> (String, Option<String>) {
        let (name, color) = ((self.label)(country), self.figure.color(country as usize));
        let is_numbered = self.figure.working || self.style.options.numbers;
        let number = (is_numbered && color != PLAIN).then(|| (color + 1).to_string());
        (number.as_ref().map_or_else(|| name.to_owned(), |it| format!("{name}·{it}")), number)
    }

    fn largest(&self) -> usize {
        let side = self.places.raster.side;
        if self.places.has_cells { (side * 0.42).clamp(11.0, 24.0) as usize } else { 14 }
    }

    /// Sets `text` as large as fits inside a piece, on one line or two.
    fn fit<'t>(&self, text: &'t str, piece: usize) -> Option<Setting<'t>> {
        let breaks = text.match_indices([' ', '-']).map(|(at, _)| at + 1);
        let middle = breaks.min_by_key(|&at| (2 * at).abs_diff(text.len()));
        let halves = middle.map(|at| vec![text[..at].trim_end(), &text[at..]]);
        let ways: Vec<_> = [vec![text]].into_iter().chain(halves).collect();
        let set = |lines: &Vec<&'t str>, size: usize| {
            // Off the cells the type is not bold, and so narrower.
            let (stretch, margins) = if self.places.has_cells { (1.0, 4.0) } else { (0.93, 2.0) };
            let width = width_of(lines) * size as f64 * stretch + margins;
            let height =
                (lines.len() * size) as f64 * if self.places.has_cells { LINE_HEIGHT } else { 0.9 };
            let center = self.places.room_for(piece, width, height)?;
            Some(Setting {
                lines: lines.clone(),
                size,
                rect: Rect::centered(center, width, height),
            })
        };
        let in_size = |size| ways.iter().find_map(|lines| set(lines, size));
        in_size(SMALLEST_TEXT)?;
        (SMALLEST_TEXT..=self.largest()).rev().find_map(in_size)
    }

    /// Draws the dot at which links end, if there is one. Gives the color behind the name.
    fn draw_node(
        &self,
        shapes: &mut Vec<Shape>,
        place: &Place,
        is_main: bool,
        setting: Option<&Setting>,
    ) -> Color {
        let Style { theme, options, .. } = self.style;
        let fill = self.figure.fill(place.country, theme);
        if !(place.is_linked || options.graph && is_main) {
            return fill;
        }
        let short = setting
            .filter(|it| it.lines.concat().chars().count() <= 2 && it.rect.center() == place.at);
        let radius = short.map_or(3.5, |setting| setting.size as f64 * 0.85);
        let outline = if self.is_dimmed(place.country) { theme.muted } else { theme.accent };
        shapes.push(Shape::Disc { center: place.at, radius, fill: theme.light_square, outline });
        if short.is_some() { theme.light_square } else { fill }
    }

    fn write(
        &self,
        shapes: &mut Vec<Shape>,
        texts: &mut Vec<Shape>,
        place: &Place,
        Setting { lines, size, rect }: &Setting,
        behind: Color,
    ) {
        let (size, center) = (*size as f64, rect.center());
        let color = behind
            .contrasting()
            .mix(behind, if self.is_dimmed(place.country) { 0.25 } else { 0.0 });
        let lies_on_lines = self.style.options.patterns
            || self.figure.is_aside(place.country as usize)
            || place.is_linked && behind != self.style.theme.light_square;
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f64 - (lines.len() - 1) as f64 / 2.0) * size * 1.1;
            let at = Point { y: center.y + down, ..center };
            if lies_on_lines {
                let reach = (width_of(&[line]) - 0.8).max(0.0) * size / 2.0;
                let segments = vec![[-reach, reach].map(|by| Point { x: at.x + by, ..at })];
                shapes.push(Shape::Lines { segments, width: size * 1.1, color: behind });
            }
            let (text, bold) = ((*line).to_owned(), self.places.has_cells);
            texts.push(Shape::Text { at, text, size, color, align: Align::Center, bold });
        }
    }

    fn is_dimmed(&self, country: Country) -> bool {
        self.figure.is_aside(country as usize) || self.figure.is_dimmed(country as usize)
    }
}

/// Moves a name up, and gives the middle and the height of the badge under it.
fn make_room_for_badge(place: &Place, name: Option<&mut Setting>) -> (Point, f64) {
    let Some(Setting { rect, size, .. }) = name else { return (place.at, SMALLEST_BADGE) };
    let size = (*size as f64 * 0.9).clamp(SMALLEST_BADGE, 16.0);
    (rect.top, rect.bottom) = (rect.top - size / 2.0, rect.bottom - size / 2.0);
    (Point { y: rect.bottom + size * 0.55, ..rect.center() }, size)
}

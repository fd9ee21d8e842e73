//! The countries' names: inside them where they fit, and else at the end of a pointer line.

use super::Raster;
use super::anchors::{Anchor, Anchors};
use super::badges::Badge;
use super::pointers::{Need, Pointers};
use crate::boards::countries::{Country, Figure};
use crate::scene::{Align, Color, PLAIN, Point, Rect, Shape, Style, width_of};

const SMALLEST_TEXT: usize = 8;
/// On a screen's canvas that is narrower than `PHONE_WIDTH`, smaller names could not be read.
const SMALLEST_ON_PHONE: usize = 12;
const PHONE_WIDTH: f64 = 420.0;
const SMALLEST_BADGE: f64 = 10.0;
const LINE_HEIGHT: f64 = 1.15;
/// With more countries than this in view, only those that the figure names or outlines get a name.
/// More would be clutter, and take much of a frame to draw.
const MOST_ON_LARGE_CELLS: usize = 2000;
const MOST_ELSEWHERE: usize = 600;
/// Names outside their countries are drawn only if the board has this many square pixels for each.
/// Countries that the figure names or outlines are exempt.
const ROOM_PER_POINTER: f64 = 4000.0;
/// The most countries that a sentence lists, and so the most whose names must be shown.
const MOST_NAMED: usize = 8;

/// The most countries in view that all get a name. `has_cells` is as in [`Anchors`].
pub(super) fn most_names(raster: &Raster, has_cells: bool) -> usize {
    if has_cells && raster.side >= 12.0 { MOST_ON_LARGE_CELLS } else { MOST_ELSEWHERE }
}

pub(super) struct Names<'a> {
    pub anchors: &'a Anchors<'a>,
    pub label: &'a dyn Fn(Country) -> &'a str,
    pub figure: &'a Figure,
    pub style: Style<'a>,
}

/// A text with the line breaks, size and position at which it fits inside a piece.
struct FittedText<'t> {
    lines: Vec<&'t str>,
    size: usize,
    rect: Rect,
}

impl Names<'_> {
    /// Draws the names, dots and badges. Returns the countries whose full names were drawn.
    pub fn draw(&self, shapes: &mut Vec<Shape>) -> Vec<Country> {
        let Self { anchors, figure, style, .. } = *self;
        let named: Vec<Country> = figure
            .outlined
            .iter()
            .take(MOST_NAMED)
            .chain(figure.named.iter().take(MOST_NAMED))
            .copied()
            .collect();
        let is_crowded = self.is_crowded();

        let mut pointers = Pointers::new(anchors.raster, self.smallest() as f64, style);
        let (mut written, mut outside) = (Vec::new(), Vec::new());
        // A canvas changes fonts slowly, so the names of each size go together.
        let mut by_size = vec![Vec::new(); self.largest() + 1];
        for (index, anchor) in anchors.all.iter().enumerate() {
            let is_main = anchors.main.get(&anchor.country) == Some(&index);
            // An island needs no name of its own, but an exclave does.
            let deserves_name = (is_main || anchors.has_cells || anchor.has_neighbor)
                && (!is_crowded || named.contains(&anchor.country));
            let (text, number) =
                if deserves_name { self.text(anchor.country) } else { Default::default() };
            let deserves_name = deserves_name && !text.is_empty();
            let whole = deserves_name.then(|| self.fit(&text, index, self.smallest())).flatten();
            if whole.is_some() {
                written.push(anchor.country);
            } else if deserves_name && is_main {
                outside.push(*anchor);
            }
            let mut fitted = whole.or_else(|| self.fit(number.as_deref()?, index, SMALLEST_TEXT));
            let behind = self.draw_node(shapes, anchor, fitted.as_ref());
            let has_room = is_main && self.has_room_for_badge(anchor);
            if let Some(badge) = Badge::of(anchor.country, figure).filter(|_| has_room) {
                let (at, size) = make_room_for_badge(anchor, fitted.as_mut());
                badge.draw(shapes, at, size, behind, style.theme);
                pointers.avoid(Rect::centered(at, size, size));
            }
            if let Some(fitted) = fitted {
                pointers.avoid(fitted.rect);
                self.write(shapes, &mut by_size[fitted.size], anchor, &fitted, behind);
            }
        }
        by_size.iter_mut().for_each(|texts| shapes.append(texts));

        outside.retain(|anchor| !written.contains(&anchor.country));
        written.extend(self.point_to(outside, &named, &mut pointers));
        pointers.draw(shapes);
        written
    }

    /// Whether there are too many countries in view for each to get its name.
    pub fn is_crowded(&self) -> bool {
        self.anchors.main.len() > most_names(self.anchors.raster, self.anchors.has_cells)
    }

    /// Whether countries show the numbers of their colors.
    pub fn shows_colors(&self) -> bool {
        self.figure.working || self.style.options.numbers
    }

    /// A badge that spills over would seem to be a neighbor's.
    fn has_room_for_badge(&self, anchor: &Anchor) -> bool {
        let room = f64::from(anchor.depth) * self.anchors.raster.side;
        self.anchors.has_cells || room >= SMALLEST_BADGE * 0.7
    }

    /// Adds pointer lines for the countries whose names must stand `outside`, first for the `named`
    /// ones. Returns the countries for which there was room.
    fn point_to(
        &self,
        mut outside: Vec<Anchor>,
        named: &[Country],
        pointers: &mut Pointers,
    ) -> Vec<Country> {
        let (figure, style, mut written) = (self.figure, self.style, Vec::new());
        let need_of = |anchor: &Anchor| match style.key {
            _ if named.contains(&anchor.country) => Need::Named,
            Some(_) => Need::Required,
            None => Need::Optional,
        };
        let board = style.view.board_rect();
        let is_dense = outside.len() as f64 * ROOM_PER_POINTER > board.width() * board.height();
        outside.retain(|anchor| {
            need_of(anchor) != Need::Optional
                || !is_dense && !figure.is_dimmed(anchor.country as usize)
        });
        outside.iter().for_each(|anchor| pointers.keep_lines_off(anchor.at));
        for need in [Need::Named, Need::Required, Need::Optional] {
            for anchor in outside.iter().filter(|anchor| need_of(anchor) == need) {
                let is_locked = matches!(Badge::of(anchor.country, figure), Some(Badge::Lock));
                let has_lock = is_locked && !self.has_room_for_badge(anchor);
                if pointers.add(self.text(anchor.country).0, has_lock, anchor.at, need) {
                    written.push(anchor.country);
                }
            }
        }
        written
    }

    /// Returns the country's name, with its color's number if numbers are shown; and that number
    /// alone, for where the name doesn't fit.
    fn text(&self, country: Country) -> (String, Option<String>) {
        let (name, color) = ((self.label)(country), self.figure.color(country as usize));
        match (self.shows_colors() && color != PLAIN).then(|| (color + 1).to_string()) {
            Some(number) if name.is_empty() => (number.clone(), Some(number)),
            Some(number) => (format!("{name}·{number}"), Some(number)),
            None => (name.to_owned(), None),
        }
    }

    fn smallest(&self) -> usize {
        let Style { view, options, .. } = self.style;
        let is_on_phone = !options.is_on_paper && view.canvas().0 < PHONE_WIDTH;
        if is_on_phone { SMALLEST_ON_PHONE } else { SMALLEST_TEXT }
    }

    fn largest(&self) -> usize {
        let side = self.anchors.raster.side;
        if self.anchors.has_cells { (side * 0.42).clamp(12.0, 24.0) as usize } else { 14 }
    }

    /// Fits `text` inside a piece at the largest size possible, on one line or two.
    fn fit<'t>(&self, text: &'t str, piece: usize, smallest: usize) -> Option<FittedText<'t>> {
        let breaks = text.match_indices([' ', '-']).map(|(at, _)| at + 1);
        let middle = breaks.min_by_key(|&at| (2 * at).abs_diff(text.len()));
        let halves = middle.map(|at| vec![text[..at].trim_end(), &text[at..]]);
        let ways: Vec<_> = [vec![text]].into_iter().chain(halves).collect();
        let set = |lines: &Vec<&'t str>, size: usize| {
            // Names are bold only on visible cells, and regular type is narrower.
            let (stretch, margins) = if self.anchors.has_cells { (1.0, 4.0) } else { (0.93, 2.0) };
            let width = width_of(lines) * size as f64 * stretch + margins;
            let height = (lines.len() * size) as f64
                * if self.anchors.has_cells { LINE_HEIGHT } else { 0.9 };
            let center = self.anchors.room_for(piece, width, height)?;
            Some(FittedText {
                lines: lines.clone(),
                size,
                rect: Rect::centered(center, width, height),
            })
        };
        let in_size = |size| ways.iter().find_map(|lines| set(lines, size));
        in_size(smallest)?;
        (smallest..=self.largest()).rev().find_map(in_size)
    }

    /// Draws the dot at which links end, if the anchor needs one. Returns the color behind the
    /// name.
    fn draw_node(
        &self,
        shapes: &mut Vec<Shape>,
        anchor: &Anchor,
        fitted: Option<&FittedText>,
    ) -> Color {
        let theme = self.style.theme;
        let fill = self.figure.fill(anchor.country, theme);
        if !anchor.is_linked {
            return fill;
        }
        let short = fitted
            .filter(|it| it.lines.concat().chars().count() <= 2 && it.rect.center() == anchor.at);
        let radius = short.map_or(3.5, |fitted| fitted.size as f64 * 0.85);
        let outline = if self.is_dimmed(anchor.country) { theme.muted } else { theme.accent };
        shapes.push(Shape::Disc { center: anchor.at, radius, fill: theme.light_square, outline });
        if short.is_some() { theme.light_square } else { fill }
    }

    fn write(
        &self,
        shapes: &mut Vec<Shape>,
        texts: &mut Vec<Shape>,
        anchor: &Anchor,
        FittedText { lines, size, rect }: &FittedText,
        behind: Color,
    ) {
        let (size, center) = (*size as f64, rect.center());
        let color = behind
            .contrasting()
            .mix(behind, if self.is_dimmed(anchor.country) { 0.25 } else { 0.0 });
        let lies_on_lines = self.style.options.patterns
            || self.figure.is_aside(anchor.country as usize)
            || anchor.is_linked && behind != self.style.theme.light_square;
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f64 - (lines.len() - 1) as f64 / 2.0) * size * 1.1;
            let at = Point { y: center.y + down, ..center };
            if lies_on_lines {
                let reach = (width_of(&[line]) - 0.8).max(0.0) * size / 2.0;
                let segments = vec![[-reach, reach].map(|by| Point { x: at.x + by, ..at })];
                shapes.push(Shape::Lines { segments, width: size * 1.1, color: behind });
            }
            let (text, bold) = ((*line).to_owned(), self.anchors.has_cells);
            texts.push(Shape::Text { at, text, size, color, align: Align::Center, bold });
        }
    }

    fn is_dimmed(&self, country: Country) -> bool {
        self.figure.is_aside(country as usize) || self.figure.is_dimmed(country as usize)
    }
}

/// Moves a name up, and returns the center and the height of the badge under it.
fn make_room_for_badge(anchor: &Anchor, name: Option<&mut FittedText>) -> (Point, f64) {
    let Some(FittedText { rect, size, .. }) = name else { return (anchor.at, SMALLEST_BADGE) };
    let size = (*size as f64 * 0.9).clamp(SMALLEST_BADGE, 16.0);
    (rect.top, rect.bottom) = (rect.top - size / 2.0, rect.bottom - size / 2.0);
    (Point { y: rect.bottom + size * 0.55, ..rect.center() }, size)
}

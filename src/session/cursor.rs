//! The keyboard's cursor, and what a screen reader says about it.

use super::{Mode, Session, Tool};
use crate::board::{Board, SEA};
use crate::play::Game;
use crate::prose::{count, list};
use crate::raging::Run;
use crate::scene::{Figure, Note, PLAIN};
use crate::{Map, Rooks, Square};

impl Session {
    pub(super) fn activate(&mut self) -> Result<(), String> {
        // A rectangle takes two presses: one for each corner.
        if self.stroke.is_some_and(|stroke| stroke.outline().is_some()) {
            self.release();
            return Ok(());
        }
        self.move_cursor(self.cursor);
        self.press(self.cursor)?;
        if self.setting.mode != Mode::Edit || self.tool != Tool::Rectangle {
            self.release();
        }
        Ok(())
    }

    pub(super) fn walk(&mut self, columns: i32, rows: i32, drag: bool) -> Result<(), String> {
        let size = self.board().size();
        let x = self.cursor.x.saturating_add_signed(columns).clamp(1, size.width);
        let y = self.cursor.y.saturating_add_signed(rows).clamp(1, size.height);
        if !drag {
            self.end_drag();
        } else if self.stroke.is_none() && self.setting.mode != Mode::Why {
            self.press(self.cursor)?;
            if let Some(stroke) = &mut self.stroke {
                stroke.begun_by_walk = true;
            }
        }
        self.drag(Square::new(x, y));
        self.move_cursor(Square::new(x, y));
        Ok(())
    }

    pub(super) fn end_drag(&mut self) {
        if self.stroke.is_some_and(|stroke| stroke.begun_by_walk) {
            self.release();
        }
    }

    pub(super) fn jump(&mut self, forward: bool) {
        self.release();
        let firsts: Vec<Square>;
        let mut here = self.cursor;
        let stops = match self.board() {
            Board::Rooks(rooks) => rooks.squares(),
            Board::Map(map) => {
                firsts = map.first_cells();
                let current =
                    |&&first: &&Square| map.country_at(first) == map.country_at(self.cursor);
                here = firsts.iter().find(current).copied().unwrap_or(here);
                &firsts
            }
        };
        let after = stops.partition_point(|&stop| if forward { stop <= here } else { stop < here });
        let index = if forward { after } else { after + stops.len().saturating_sub(1) };
        if let Some(stop) = index.checked_rem(stops.len()).map(|index| stops[index]) {
            self.cursor_visible = true;
            self.move_cursor(stop);
        }
    }

    pub(super) fn go_to(&mut self, square: Square) -> Result<(), String> {
        let size = self.board().size();
        if !size.contains(square) {
            return Err(format!("{square} is not on this {size} board. Positions count from 1."));
        }
        self.release();
        (self.cursor, self.cursor_visible, self.hover) = (square, true, None);
        self.view.go_to(square);
        Ok(())
    }

    pub(super) fn move_cursor(&mut self, square: Square) {
        (self.cursor, self.hover) = (square, None);
        let can_see = self.view.can_aim()
            || (self.view.scale() >= 2.5 && matches!(self.board(), Board::Map(_)));
        if can_see { self.view.reveal(square) } else { self.view.go_to(square) }
    }

    /// The cursor's square with its content, color and neighbors, as far as the mode shows them.
    pub fn describe_cursor(&mut self) -> String {
        self.refresh();
        let (square, figure) = (self.cursor, &self.shown().exhibit.figure);
        let content = match self.board() {
            Board::Rooks(rooks) => describe_square(self.game, rooks, figure, square),
            Board::Map(map) => describe_cell(self.game, map, figure, square),
        };
        format!("Column {}, row {}: {content}", square.x, square.y)
    }
}

fn color_of(game: &Game, figure: &Figure, index: usize) -> String {
    match figure.colors.get(index) {
        None => String::new(),
        Some(_) if figure.is_aside(index) => ", set aside".to_owned(),
        Some(&PLAIN) => ", no color".to_owned(),
        Some(&color) => format!(", color {}", game.number_of(color)),
    }
}

fn describe_square(game: &Game, rooks: &Rooks, figure: &Figure, square: Square) -> String {
    let on_run = |run: &Run| {
        square
            .x
            .checked_sub(run.x)
            .is_some_and(|step| step < run.length && run.y + step == square.y)
    };
    let content = match (rooks.index_of(square), &figure.safety) {
        (Some(rook), _) => format!("rook{}", color_of(game, figure, rook)),
        _ if figure.notes.contains(&Note::Extra(square)) || figure.extras.iter().any(on_run) => {
            "extra rook".to_owned()
        }
        (_, Some(safety))
            if safety.columns.is_empty(square.x) && safety.rows.is_empty(square.y) =>
        {
            "empty, safe".to_owned()
        }
        (_, Some(_)) => "empty, attacked".to_owned(),
        (_, None) => "empty".to_owned(),
    };
    let others = || rooks.squares().iter().filter(|&&rook| rook != square);
    let in_row = count(others().filter(|rook| rook.y == square.y).count() as u64, "rook");
    format!(
        "{content}. It sees {in_row} in its row and {} in its column.",
        others().filter(|rook| rook.x == square.x).count()
    )
}

fn describe_cell(game: &Game, map: &Map, figure: &Figure, square: Square) -> String {
    let Some(country) = map.country_at(square) else { return "sea.".to_owned() };
    let mut is_neighbor = vec![false; map.labels().count() as usize];
    for (index, _) in map.cells().iter().enumerate().filter(|&(_, &cell)| cell == country) {
        let Square { x, y } = map.square_of(index);
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            let other = map.country_at(Square::new(x, y)).unwrap_or(SEA);
            if other != SEA && other != country {
                is_neighbor[other as usize] = true;
            }
        }
    }
    let name = |country: usize| {
        format!("{}{}", map.label(country as u32), color_of(game, figure, country))
    };
    let in_list = |other: usize| {
        let joint = if figure.is_aside(other) { " " } else { " with " };
        format!("{}{}", map.label(other as u32), color_of(game, figure, other).replace(", ", joint))
    };
    let neighbors: Vec<usize> =
        (0..is_neighbor.len()).filter(|&other| is_neighbor[other]).collect();
    let neighbors = match list(neighbors.into_iter().map(in_list)) {
        none if none.is_empty() => "No neighbors".to_owned(),
        some => format!("Neighbors: {some}"),
    };
    format!("{}. {neighbors}.", name(country as usize))
}

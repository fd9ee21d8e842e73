//! Grades a learner's coloring of the rooks, and gives hints.

use super::{ends, link, shared_line};
use crate::boards::rooks::Figure;
use crate::grid::{Mark, Place};
use crate::message::{Argument, Message, message};
use crate::puzzles::friendly::{Solution, Tie, solve_watched};
use crate::puzzles::{Grade, Hint, Judgment, Verdict};
use crate::scene::{Frame, Ink, PLAIN};
use crate::{Rooks, Square};

pub const MOST_ROOKS: u32 = 20_000;

fn colors_of(rooks: &Rooks, marks: &[Mark]) -> Vec<u32> {
    let mut colors = vec![PLAIN; rooks.squares().len()];
    for mark in marks {
        if let Some(rook) = rooks.rook_at(mark.place) {
            colors[rook] = mark.color;
        }
    }
    colors
}

/// The pairs that see each other and whose colors satisfy `wanted`.
fn ties_where(rooks: &Rooks, colors: &[u32], wanted: fn(u32, u32) -> bool) -> Vec<Tie> {
    let mut ties = Vec::new();
    solve_watched(rooks, |tie| {
        if ties.len() < 2 * MOST_ROOKS as usize
            && wanted(colors[tie.earlier as usize], colors[tie.later as usize])
        {
            ties.push(tie);
        }
    });
    ties
}

/// For each color, the first rook that has it.
fn first_users(colors: &[u32]) -> Vec<Option<usize>> {
    let mut users = vec![None; colors.len().max(MOST_ROOKS as usize) + 2];
    for (rook, &color) in colors.iter().enumerate().filter(|&(_, &color)| color != PLAIN) {
        users[color as usize].get_or_insert(rook);
    }
    users
}

pub fn judge(rooks: &Rooks, solution: &Solution, marks: &[Mark]) -> Result<Judgment, Message> {
    if rooks.count() > MOST_ROOKS {
        return Err(message!("friendly-too-large-to-try", rooks = MOST_ROOKS));
    }
    let (Verdict { grade, reason }, figure, _) =
        judge_colors(rooks, solution, colors_of(rooks, marks));
    // One spare color is always on offer, so that the palette doesn't give the answer away.
    let highest = marks.iter().map(|mark| mark.color).max().unwrap_or(0);
    Ok(Judgment {
        grade,
        says: vec![reason],
        figure: figure.into(),
        colors: 1..(highest + 1).clamp(4, MOST_ROOKS) + 1,
    })
}

/// Grades `colors`, which has an entry for each rook. Also returns the figure to draw, and the
/// squares at fault: two rooks that attack each other, or else one without a color.
pub fn judge_colors(
    rooks: &Rooks,
    solution: &Solution,
    colors: Vec<u32>,
) -> (Verdict, Figure, Vec<Square>) {
    let fights = ties_where(rooks, &colors, |a, b| a != b && a != PLAIN && b != PLAIN);
    let blank = colors.iter().filter(|&&color| color == PLAIN).count() as u64;
    let used = first_users(&colors).iter().flatten().count() as u32;

    let (grade, reason) = if let Some(&fight) = fights.first() {
        let [a, b] = ends(rooks, fight);
        (
            Grade::Mistake,
            message!("friendly-mistake", first = a, second = b, line = shared_line([a, b])),
        )
    } else if blank > 0 {
        (Grade::Unfinished, message!("friendly-unfinished", rooks = blank))
    } else if used < solution.colors {
        (Grade::Valid, message!("friendly-valid", colors = used))
    } else {
        (Grade::Best, message!("friendly-best", colors = used))
    };

    let first_blank =
        colors.iter().position(|&color| color == PLAIN).map(|rook| rooks.squares()[rook]);
    let faults = fights
        .first()
        .map_or(first_blank.into_iter().collect(), |&fight| ends(rooks, fight).to_vec());
    let mut figure = Figure::colored(colors);
    for fight in fights {
        figure.links.push(link(rooks, fight, Ink::Alert));
        figure.frames.extend(ends(rooks, fight).map(|end| Frame::around(end, Ink::Alert)));
    }
    (Verdict { grade, reason }, figure, faults)
}

pub fn hint(rooks: &Rooks, solution: &Solution, marks: &[Mark]) -> Hint {
    let (squares, colors) = (rooks.squares(), colors_of(rooks, marks));
    let users = first_users(&colors);
    let colored = || (0..colors.len()).filter(|&rook| colors[rook] != PLAIN);

    let mut first_in_group = vec![None; solution.colors as usize + 1];
    for rook in colored() {
        let first = *first_in_group[solution.coloring[rook] as usize].get_or_insert(rook);
        if colors[first] != colors[rook] {
            let [a, b] = [first, rook].map(|it| squares[it]);
            return Hint::words(
                message!("friendly-hint-tied", first = a, second = b),
                Place::of_squares(&[a, b]),
            );
        }
    }
    for rook in colored() {
        let first = users[colors[rook] as usize].unwrap_or(rook);
        if solution.coloring[first] != solution.coloring[rook] {
            let [a, b] = [first, rook].map(|it| squares[it]);
            return Hint::words(
                message!("friendly-hint-free", first = a, second = b),
                Place::of_squares(&[a, b]),
            );
        }
    }

    if let Some(&tie) = ties_where(rooks, &colors, |a, b| (a == PLAIN) != (b == PLAIN)).first() {
        let [a, b] = [tie.earlier as usize, tie.later as usize];
        let (blank, seen) = if colors[a] == PLAIN { (a, b) } else { (b, a) };
        let (square, color) = (squares[blank], colors[seen]);
        let says = message!(
            "friendly-hint-sees",
            square = square,
            seen = squares[seen],
            color = Argument::digits(color)
        );
        return Hint::suggest(Place::Square(square), color, says);
    }
    let Some(blank) = colors.iter().position(|&color| color == PLAIN) else {
        return Hint::nothing_left();
    };
    let (square, color) =
        (squares[blank], 1 + users[1..].iter().take_while(|user| user.is_some()).count() as u32);
    Hint::suggest(
        Place::Square(square),
        color,
        message!("friendly-hint-new", square = square, color = Argument::digits(color)),
    )
}

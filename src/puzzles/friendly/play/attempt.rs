//! Judging a learner's coloring of the rooks.

use super::{ends, link, shared_line};
use crate::Rooks;
use crate::play::{Grade, Hint, Mark, Verdict};
use crate::prose::{count, number};
use crate::puzzle::friendly::{Solution, Tie, solve_watched};
use crate::scene::{Figure, Ink, Note, PLAIN};

pub const MOST_ROOKS: u32 = 20_000;

fn colors_of(rooks: &Rooks, marks: &[Mark]) -> Vec<u32> {
    let mut colors = vec![PLAIN; rooks.squares().len()];
    for mark in marks {
        if let Some(rook) = rooks.index_of(mark.square) {
            colors[rook] = mark.color;
        }
    }
    colors
}

/// The pairs that see each other and whose colors satisfy `wanted`.
fn ties_where(rooks: &Rooks, colors: &[u32], wanted: fn(u32, u32) -> bool) -> Vec<Tie> {
    let mut ties = Vec::new();
    solve_watched(rooks, |tie| ties.push(tie));
    ties.retain(|tie| wanted(colors[tie.earlier as usize], colors[tie.later as usize]));
    ties
}

/// For each color, the first rook that has it.
fn first_users(colors: &[u32]) -> Vec<Option<usize>> {
    let mut users = vec![None; MOST_ROOKS as usize + 2];
    for (rook, &color) in colors.iter().enumerate().filter(|&(_, &color)| color != PLAIN) {
        users[color as usize].get_or_insert(rook);
    }
    users
}

pub fn judge(rooks: &Rooks, solution: &Solution, marks: &[Mark]) -> Result<Verdict, String> {
    if rooks.count() > MOST_ROOKS {
        return Err(format!(
            "This board is too large to color by hand: the limit is {} rooks.",
            number(MOST_ROOKS)
        ));
    }
    let colors = colors_of(rooks, marks);
    let fights = ties_where(rooks, &colors, |a, b| a != b && a != PLAIN && b != PLAIN);
    let blank = colors.iter().filter(|&&color| color == PLAIN).count() as u64;
    let used = first_users(&colors).iter().flatten().count() as u32;

    let (grade, says) = if let Some(&fight) = fights.first() {
        let [a, b] = ends(rooks, fight);
        (
            Grade::Mistake,
            format!("The rooks at {a} and {b} attack each other in {}.", shared_line([a, b])),
        )
    } else if blank > 0 {
        (Grade::Unfinished, format!("{} still to color.", count(blank, "rook")))
    } else if used < solution.colors {
        (
            Grade::Valid,
            format!(
                "Valid: no rook is attacked. But you can use more than {}.",
                count(used, "color")
            ),
        )
    } else {
        (
            Grade::Best,
            format!("The best possible: {}, and no rook is attacked.", count(used, "color")),
        )
    };

    let mut figure = Figure::colored(colors);
    for fight in fights {
        figure.notes.push(link(rooks, fight, Ink::Alert));
        figure.notes.extend(ends(rooks, fight).map(|end| Note::around(end, Ink::Alert)));
    }
    // One spare color is always on offer, so that the palette doesn't give the answer away.
    let highest = marks.iter().map(|mark| mark.color).max().unwrap_or(0);
    Ok(Verdict { grade, says, figure, colors: 1..(highest + 1).clamp(4, MOST_ROOKS) + 1 })
}

pub fn hint(rooks: &Rooks, solution: &Solution, marks: &[Mark]) -> Hint {
    let (squares, colors) = (rooks.squares(), colors_of(rooks, marks));
    let users = first_users(&colors);
    let colored = || (0..colors.len()).filter(|&rook| colors[rook] != PLAIN);
    let about = |a: usize, b: usize, says: &str| {
        let (a, b) = (squares[a], squares[b]);
        Hint::words(says.replace("{pair}", &format!("{a} and {b}")), vec![a, b])
    };

    let mut first_in_group = vec![None; solution.colors as usize + 1];
    for rook in colored() {
        let first = *first_in_group[solution.coloring[rook] as usize].get_or_insert(rook);
        if colors[first] != colors[rook] {
            return about(
                first,
                rook,
                "This can't be completed: a chain of rooks ties {pair}, so they must match.",
            );
        }
    }
    for rook in colored() {
        let first = users[colors[rook] as usize].unwrap_or(rook);
        if solution.coloring[first] != solution.coloring[rook] {
            return about(
                first,
                rook,
                "This can't reach the most colors: nothing ties {pair}, so give them different ones.",
            );
        }
    }

    if let Some(&tie) = ties_where(rooks, &colors, |a, b| (a == PLAIN) != (b == PLAIN)).first() {
        let [a, b] = [tie.earlier as usize, tie.later as usize];
        let (blank, seen) = if colors[a] == PLAIN { (a, b) } else { (b, a) };
        let (square, color) = (squares[blank], colors[seen]);
        return Hint::suggest(
            square,
            color,
            format!("{square} sees {}, so it must have color {color} too.", squares[seen]),
        );
    }
    let Some(blank) = colors.iter().position(|&color| color == PLAIN) else {
        return Hint::words("There is nothing left to improve.".to_owned(), Vec::new());
    };
    let (square, color) =
        (squares[blank], 1 + users[1..].iter().take_while(|user| user.is_some()).count() as u32);
    Hint::suggest(
        square,
        color,
        format!("Nothing ties {square} to a colored rook, so it can have a new color: {color}."),
    )
}

//! The lines that tie each group together, and the chain between two rooks.

use super::link;
use crate::play::Exhibit;
use crate::prose::count;
use crate::puzzle::friendly::{Solution, chain, solve_watched};
use crate::scene::{Figure, Ink, Note};
use crate::{Rooks, Square};

/// Beyond this, finding the lines again would hold up the page.
const MOST_ROOKS_WITH_LINES: u32 = 200_000;

pub fn explain(rooks: &Rooks, solution: &Solution, chosen: &[Square]) -> Exhibit {
    let mut figure = Figure::colored(solution.coloring.clone());
    // A click on an empty square starts afresh, and so does the click after a pair.
    let clicked: Vec<usize> =
        chosen.iter().rev().map_while(|&square| rooks.index_of(square)).collect();
    let pair = &clicked[..clicked.len().min(2 - clicked.len() % 2)];
    let has_lines = rooks.count() <= MOST_ROOKS_WITH_LINES;
    if has_lines {
        solve_watched(rooks, |tie| {
            let group = Ink::Group(solution.coloring[tie.later as usize]);
            figure.notes.push(link(rooks, tie, if pair.len() == 2 { Ink::Faint } else { group }));
        });
    }
    let square = |rook: usize| rooks.squares()[rook];
    figure.notes.extend(pair.iter().map(|&rook| Note::around(square(rook), Ink::Accent)));

    let text = match *pair {
        [second, first] if first != second => {
            compare(rooks, solution, [first, second], &mut figure)
        }
        _ if rooks.count() == 0 => {
            vec!["There are no rooks, so there is nothing to color.".to_owned()]
        }
        _ if rooks.count() == 1 => {
            vec!["One rook has one color, and nothing to attack.".to_owned()]
        }
        _ => {
            let next = match *pair {
                [first] => format!("Now choose a second rook to compare with {}.", square(first)),
                _ if has_lines => "Choose two rooks to see what ties them.".to_owned(),
                _ => "There are too many lines to draw. Choose two rooks to see what ties them."
                    .to_owned(),
            };
            vec![overview(rooks, solution), next]
        }
    };
    Exhibit { figure, text, subject: None }
}

fn overview(rooks: &Rooks, solution: &Solution) -> String {
    let these = count(rooks.count(), "rook");
    let rule = "Rooks that see each other along a row or a column must match.";
    match solution.colors {
        1 => format!(
            "{rule} Those lines tie all {these} into one group, so a second color would start a fight."
        ),
        colors if colors == rooks.count() => {
            format!("{rule} None of these {these} sees another, so each has its own color.")
        }
        colors => format!(
            "{rule} Those lines tie these {these} into {}, and a group can have only one color. \
             No line joins two groups, so each gets its own.",
            count(colors, "group")
        ),
    }
}

fn compare(
    rooks: &Rooks,
    solution: &Solution,
    pair: [usize; 2],
    figure: &mut Figure,
) -> Vec<String> {
    let [from, to] = pair.map(|rook| rooks.squares()[rook]);
    let Some(links) = chain(rooks, pair[0] as u32, pair[1] as u32) else {
        let [a, b] = pair.map(|rook| solution.coloring[rook]);
        figure.focus = solution.coloring.iter().map(|&color| color == a || color == b).collect();
        return vec![format!(
            "No chain leads from {from} to {to}. One is in group {a} and the other in group {b}, \
             and those groups share no row or column. So the two rooks can differ."
        )];
    };
    figure.focus_on(&links, rooks.squares().len());
    let squares: Vec<Square> = links.iter().map(|&rook| rooks.squares()[rook as usize]).collect();
    // First, so that they are drawn even when the faint lines are too many.
    figure
        .notes
        .splice(..0, squares.windows(2).map(|ends| Note::Link(ends[0], ends[1], Ink::Accent)));
    vec![match links.len() - 1 {
        1 => format!("The rooks at {from} and {to} see each other, so they must match."),
        length => format!(
            "A chain of {} leads from {from} to {to}. Each rook on it sees the next, and so must match it. \
             That forces the two ends to match.",
            count(length as u64, "link")
        ),
    }]
}

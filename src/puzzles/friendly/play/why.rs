//! Explains the answer by drawing the lines that tie each group together, and the chain between two
//! rooks that the reader has clicked.

use super::{figure_of, linked_figure};
use crate::boards::rooks::{Figure, Link};
use crate::message::{Argument, Message, message};
use crate::puzzles::Explanation;
use crate::puzzles::friendly::{Solution, chain};
use crate::scene::{Frame, Ink};
use crate::{Rooks, Square};

/// With more rooks than this, finding the lines again would block the page.
const MOST_ROOKS_WITH_LINES: u32 = 200_000;

pub fn explain(rooks: &Rooks, solution: &Solution, chosen: &[Square]) -> Explanation {
    // A click on an empty square clears the selection, and the click after a pair starts a new one.
    let clicked: Vec<usize> =
        chosen.iter().rev().map_while(|&square| rooks.index_of(square)).collect();
    let pair = &clicked[..clicked.len().min(2 - clicked.len() % 2)];
    let has_lines = rooks.count() <= MOST_ROOKS_WITH_LINES;
    let mut figure = if has_lines { linked_figure(rooks, solution) } else { figure_of(solution) };
    if pair.len() == 2 {
        figure.links.iter_mut().for_each(|link| link.2 = Ink::Faint);
    }
    let square = |rook: usize| rooks.squares()[rook];
    figure.frames.extend(pair.iter().map(|&rook| Frame::around(square(rook), Ink::Accent)));

    let text = match *pair {
        [second, first] if first != second => {
            vec![compare(rooks, solution, [first, second], &mut figure)]
        }
        _ if rooks.count() == 0 => vec![message!("friendly-why-empty")],
        _ if rooks.count() == 1 => vec![message!("friendly-why-alone")],
        [first] => vec![
            overview(rooks, solution),
            message!("friendly-why-choose-second", first = square(first)),
        ],
        _ => vec![overview(rooks, solution), message!("friendly-why-choose", drawn = has_lines)],
    };
    Explanation::new(figure, text)
}

fn overview(rooks: &Rooks, solution: &Solution) -> Message {
    let rooks = rooks.count();
    match solution.colors {
        1 => message!("friendly-why-one-group", rooks = rooks),
        colors if colors == rooks => message!("friendly-why-all-apart", rooks = rooks),
        colors => message!("friendly-why-groups", rooks = rooks, groups = colors),
    }
}

fn compare(rooks: &Rooks, solution: &Solution, pair: [usize; 2], figure: &mut Figure) -> Message {
    let [from, to] = pair.map(|rook| rooks.squares()[rook]);
    let Some(chained) = chain(rooks, pair[0] as u32, pair[1] as u32) else {
        let groups = pair.map(|rook| solution.coloring[rook]);
        figure.focus = solution.coloring.iter().map(|color| groups.contains(color)).collect();
        let [one, other] = groups.map(Argument::digits);
        return message!(
            "friendly-why-no-chain",
            first = from,
            second = to,
            one = one,
            other = other
        );
    };
    figure.focus = vec![false; rooks.squares().len()];
    chained.iter().for_each(|&rook| figure.focus[rook as usize] = true);
    let squares: Vec<Square> = chained.iter().map(|&rook| rooks.squares()[rook as usize]).collect();
    // The chain's lines go first, so that they are drawn even when there are too many lines to draw
    // all.
    figure.links.splice(..0, squares.windows(2).map(|ends| Link(ends[0], ends[1], Ink::Accent)));
    message!("friendly-why-chain", first = from, second = to, links = chained.len() - 1)
}

//! Records the solver's run for the Steps mode, one pair of rooks at a time.

use super::{ends, figure_of, link, shared_line};
use crate::Rooks;
use crate::boards::rooks::Figure;
use crate::message::{Message, message};
use crate::puzzles::friendly::{Solution, solve_watched};
use crate::puzzles::{Playback, Step};
use crate::scene::{Frame, Ink};

const MOST_ROOKS: u32 = 200;

pub fn play(rooks: &Rooks, solution: &Solution) -> Result<Playback, Message> {
    if rooks.count() > MOST_ROOKS {
        return Err(message!("friendly-too-large-to-step", rooks = MOST_ROOKS));
    }
    let mut groups: Vec<u32> = (1..=rooks.count()).collect();
    let mut left = rooks.count();
    let mut kept = Vec::new();
    let says = message!("friendly-step-start", groups = left);
    let mut steps = vec![Step::new(0, says, Figure::colored(groups.clone()))];

    solve_watched(rooks, |tie| {
        let [from, to] = ends(rooks, tie);
        let [a, b] = [tie.earlier, tie.later].map(|rook| groups[rook as usize]);
        let shared = shared_line([from, to]);
        let (line, says) = if tie.merged {
            let (stays, goes) = (a.min(b), a.max(b));
            groups.iter_mut().filter(|group| **group == goes).for_each(|group| *group = stays);
            left -= 1;
            (
                2,
                message!(
                    "friendly-step-merge",
                    first = from,
                    second = to,
                    line = shared,
                    goes = goes,
                    stays = stays,
                    groups = left
                ),
            )
        } else {
            (3, message!("friendly-step-same", first = from, second = to, line = shared, group = a))
        };
        let links = [&[link(rooks, tie, Ink::Accent)], kept.as_slice()].concat();
        let frames = [from, to].map(|end| Frame::around(end, Ink::Accent)).into();
        steps.push(Step::new(
            line,
            says,
            Figure { links, frames, ..Figure::colored(groups.clone()) },
        ));
        kept.push(link(rooks, tie, Ink::Faint));
    });

    let says = message!("friendly-step-end", colors = solution.colors);
    steps.push(Step::new(4, says, Figure { links: kept, ..figure_of(solution) }));
    Ok(Playback { pseudocode: message!("friendly-pseudocode"), steps, tally: None })
}

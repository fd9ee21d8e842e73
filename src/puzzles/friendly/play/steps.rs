//! The solver's run, one pair of rooks at a time.

use super::{ends, link, shared_line};
use crate::Rooks;
use crate::play::{Film, Frame};
use crate::prose::count;
use crate::puzzle::friendly::solve_watched;
use crate::scene::{Figure, Ink, Note};

const MOST_ROOKS: u32 = 200;

const PSEUDOCODE: &[&str] = &[
    "put each rook in its own group",
    "for each two rooks that see each other:",
    "  if their groups differ, merge them",
    "  otherwise do nothing",
    "give each group its own color",
];

pub fn film(rooks: &Rooks) -> Result<Film, String> {
    if rooks.count() > MOST_ROOKS {
        return Err(format!(
            "This board is too large to step through: the limit is {MOST_ROOKS} rooks."
        ));
    }
    let mut groups: Vec<u32> = (1..=rooks.count()).collect();
    let mut left = rooks.count();
    let mut kept = Vec::new();
    let says = format!("At first each rook is on its own: {}.", count(left, "group"));
    let mut frames = vec![Frame { line: 0, says, figure: Figure::colored(groups.clone()) }];

    let solution = solve_watched(rooks, |tie| {
        let [from, to] = ends(rooks, tie);
        let [a, b] = [tie.earlier, tie.later].map(|rook| groups[rook as usize]);
        let seen = format!("{from} and {to} see each other in {}", shared_line([from, to]));
        let (line, says) = if tie.merged {
            let (stays, goes) = (a.min(b), a.max(b));
            groups.iter_mut().filter(|group| **group == goes).for_each(|group| *group = stays);
            left -= 1;
            (
                2,
                format!(
                    "{seen}, so group {goes} joins group {stays}. That leaves {}.",
                    count(left, "group")
                ),
            )
        } else {
            (3, format!("{seen}, but both are in group {a} already."))
        };
        let mut notes = vec![link(rooks, tie, Ink::Accent)];
        notes.extend(&kept);
        notes.extend([from, to].map(|end| Note::around(end, Ink::Accent)));
        frames.push(Frame {
            line,
            says,
            figure: Figure { notes, ..Figure::colored(groups.clone()) },
        });
        kept.push(link(rooks, tie, Ink::Faint));
    });

    let says = format!(
        "No pair is left. Each group gets its own color: {}.",
        count(solution.colors, "color")
    );
    frames.push(Frame {
        line: 4,
        says,
        figure: Figure { notes: kept, ..Figure::colored(solution.coloring) },
    });
    Ok(Film { pseudocode: PSEUDOCODE, frames, tally: None })
}

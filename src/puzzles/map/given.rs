//! Solving a map with given colors, and telling how many colorings they leave.

use super::budget::Budget;
use super::coloring::{count_used, keeps_given, lowest_free, span};
use super::deduction::Deducer;
use super::exact::complete_like;
use super::{Completion, Effort, Graph, Level, NO_COLOR, Solution, Status};
use crate::boards::countries::{Country, GIVEN_COLORS};

/// How many colorings keep a map's given colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColoringsLeft {
    NoneGiven,
    NoColoring,
    One,
    Many,
    /// The search ran out of steps.
    Unknown,
}

/// Turns `bare`, the solution without given colors, into one that keeps them. The proof is
/// unchanged. `kept` has the earlier colors that don't clash, which stay if they are still an answer.
pub(super) fn solve_from(
    graph: &Graph,
    given: &[u32],
    bare: Solution,
    kept: Option<Vec<u32>>,
    effort: Effort,
) -> Solution {
    let budget = &mut effort.to_decide().plus(40 * graph.size());
    let kept = kept.filter(|it| keeps_given(graph, it, given, GIVEN_COLORS));
    let completion = match (kept, bare.status) {
        (Some(kept), _) => Completion::Found(kept),
        (_, Status::Impossible) => Completion::Impossible,
        _ => {
            let preferred = renamed_to_fit(&bare.coloring, given);
            complete_like(graph, given, GIVEN_COLORS, &preferred, budget)
        }
    };
    let (status, colorings_left, coloring) = match completion {
        Completion::Found(coloring) => {
            (Status::Colored, colorings_left(graph, given, &coloring, budget), coloring)
        }
        Completion::Impossible => (
            Status::Impossible,
            ColoringsLeft::NoColoring,
            with_more_colors(graph, given, &bare, effort),
        ),
        Completion::Unknown => (
            Status::Undecided,
            ColoringsLeft::Unknown,
            with_more_colors(graph, given, &bare, effort),
        ),
    };
    let colors = count_used(&coloring);
    let cut_short =
        effort == Effort::Quick && (colorings_left == ColoringsLeft::Unknown || bare.cut_short);
    Solution { colors, coloring, status, colorings_left, cut_short, ..bare }
}

/// The coloring with its colors renamed so that it matches the most `given` ones.
fn renamed_to_fit(coloring: &[u32], given: &[u32]) -> Vec<u32> {
    let mut votes = [[0u32; 4]; 4];
    for (&own, &wanted) in
        coloring.iter().zip(given).filter(|(own, wanted)| **own < 4 && **wanted < 4)
    {
        votes[own as usize][wanted as usize] += 1;
    }
    let ways = (0..256usize).map(|code| [code % 4, code / 4 % 4, code / 16 % 4, code / 64]);
    let is_renaming = |names: &[usize; 4]| (0..4).all(|name| names.contains(&name));
    let merit = |names: &[usize; 4]| {
        (0..4).map(|own| 8 * votes[own][names[own]] + u32::from(names[own] == own)).sum::<u32>()
    };
    let names = ways.filter(is_renaming).max_by_key(merit).unwrap_or([0, 1, 2, 3]);
    coloring
        .iter()
        .map(|&color| names.get(color as usize).map_or(NO_COLOR, |&name| name as u32))
        .collect()
}

/// A coloring that keeps the given colors when four have failed, with as few more as can be found.
fn with_more_colors(graph: &Graph, given: &[u32], bare: &Solution, effort: Effort) -> Vec<u32> {
    let mut best = repaired(graph, given, &bare.coloring);
    let (least, budget) =
        (bare.proof.colors_needed().max(GIVEN_COLORS + 1), &mut effort.to_assist());
    while span(&best) > least && budget.remains() {
        let colors = span(&best) - 1;
        budget.spend((colors as usize).saturating_mul(graph.size()));
        let Completion::Found(fewer) = complete_like(graph, given, colors, &best, budget) else {
            break;
        };
        best = fewer;
    }
    best
}

/// The `bare` coloring with the `given` colors, renamed to fit them and changed where it doesn't.
fn repaired(graph: &Graph, given: &[u32], bare: &[u32]) -> Vec<u32> {
    let mut names: Vec<u32> = (0..span(bare).max(GIVEN_COLORS)).collect();
    let mut is_pinned = vec![false; names.len()];
    for (&own, &wanted) in
        bare.iter().zip(given).filter(|(own, wanted)| ![**own, **wanted].contains(&NO_COLOR))
    {
        let (own, holder) = (own as usize, names.iter().position(|&name| name == wanted));
        if let Some(holder) = holder.filter(|&holder| !is_pinned[own] && !is_pinned[holder]) {
            names.swap(own, holder);
            is_pinned[own] = true;
        }
    }
    let mut coloring = given.to_vec();
    let open = || graph.countries().filter(|&it| given[it as usize] == NO_COLOR);
    for country in open() {
        let color = names[bare[country as usize] as usize];
        if graph.neighbors(country).iter().all(|&it| given[it as usize] != color) {
            coloring[country as usize] = color;
        }
    }
    for country in open() {
        if coloring[country as usize] == NO_COLOR {
            coloring[country as usize] = lowest_free(graph, &coloring, country);
        }
    }
    coloring
}

/// Looks for a second coloring besides `found`.
fn colorings_left(
    graph: &Graph,
    given: &[u32],
    found: &[u32],
    budget: &mut Budget,
) -> ColoringsLeft {
    let can_change = |country: Country| {
        let seen =
            graph.neighbors(country).iter().fold(0u32, |seen, &it| seen | 1 << found[it as usize]);
        given[country as usize] == NO_COLOR && seen.count_ones() < GIVEN_COLORS - 1
    };
    if graph.countries().any(can_change) {
        return ColoringsLeft::Many;
    }
    let mut deducer = Deducer::new(graph, given);
    deducer.solve(Level::Hard, None);
    let mut settled = deducer.colors();
    for country in graph.countries().map(|it| it as usize) {
        for other in
            (0..GIVEN_COLORS).filter(|&it| it != found[country] && deducer.allows(country, it))
        {
            settled[country] = other;
            budget.spend(4 * graph.size());
            match complete_like(graph, &settled, GIVEN_COLORS, found, budget) {
                Completion::Found(_) => return ColoringsLeft::Many,
                Completion::Impossible if budget.remains() => {}
                _ => return ColoringsLeft::Unknown,
            }
        }
        settled[country] = found[country];
    }
    ColoringsLeft::One
}

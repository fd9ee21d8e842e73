//! Checks a solution against the map, sharing no code with the solver.

use std::collections::{BTreeMap, BTreeSet};

use super::{NO_COLOR, Proof, ProofKind, Solution, Status};
use crate::Map;
use crate::boards::countries::{Countries, Country, given_colors};
use crate::message::message;
use crate::puzzles::Flaw;

/// Verifies that neighbors differ, that the counts and the status are right, and that the proof
/// shows what it claims. A proof by search is searched again, which can take long.
///
/// # Errors
/// The first flaw found.
pub fn check(map: &Map, solution: &Solution) -> Result<(), Flaw> {
    check_countries(map.countries(), solution)
}

pub(super) fn check_countries(map: &dyn Countries, solution: &Solution) -> Result<(), Flaw> {
    let Solution { coloring, colors, proof, .. } = solution;
    let mut has_land = vec![false; map.ids()];
    for country in map.countries() {
        has_land[country as usize] = true;
    }
    let is_colored = coloring.iter().map(|&color| color != NO_COLOR);
    Flaw::unless(is_colored.eq(has_land.iter().copied()), || message!("flaw-wrong-countries"))?;
    let used: BTreeSet<u32> = coloring.iter().copied().filter(|&color| color != NO_COLOR).collect();
    let given = given_colors(map);
    let are_kept =
        given.iter().zip(coloring).all(|(given, color)| [NO_COLOR, *color].contains(given));
    Flaw::unless(are_kept, || message!("flaw-given-changed"))?;
    // Given colors may leave a lower one unused, and may be impossible to keep apart.
    let is_given_up = !given.is_empty() && solution.status != Status::Colored;
    let is_dense = !given.is_empty() || used.iter().copied().eq(0..*colors);
    Flaw::unless(is_dense && used.len() as u32 == *colors, || {
        message!("flaw-color-count", colors = *colors)
    })?;

    let mut borders = map.contacts();
    borders.sort_unstable();
    borders.dedup();
    for &[a, b] in &borders {
        Flaw::unless(is_given_up || coloring[a as usize] != coloring[b as usize], || {
            message!("flaw-neighbors", first = map.label(a), second = map.label(b))
        })?;
    }
    let counts = (map.countries().len() as u32, borders.len() as u32);
    Flaw::unless(counts == (solution.countries, solution.borders), || {
        message!("flaw-wrong-count")
    })?;

    let members: BTreeSet<Country> = proof.countries.iter().copied().collect();
    let exist = members.iter().all(|&country| has_land.get(country as usize) == Some(&true));
    Flaw::unless(exist && members.len() == proof.countries.len(), || {
        message!("flaw-proof-countries")
    })?;
    Flaw::unless(is_sound(proof, &borders), || message!("flaw-proof-unsound"))?;

    let enough = if map.wraps() && given.is_empty() { 7 } else { 4 };
    let status_fits = match solution.status {
        Status::Colored => used.iter().all(|&color| color < enough),
        Status::Impossible if is_given_up => !can_keep(&given, &borders),
        Status::Undecided if is_given_up => true,
        Status::Impossible => proof.colors_needed() > enough,
        Status::Undecided => *colors > enough && proof.colors_needed() <= enough,
    };
    Flaw::unless(status_fits, || message!("flaw-wrong-status"))
}

fn is_sound(proof: &Proof, borders: &[[Country; 2]]) -> bool {
    let touch = |a: Country, b: Country| borders.binary_search(&[a.min(b), a.max(b)]).is_ok();
    let touches_all = |a, others: &[Country]| others.iter().all(|&b| touch(a, b));
    let is_odd_ring = |ring: &[Country]| {
        let next = ring.iter().cycle().skip(1);
        ring.len() % 2 == 1 && ring.iter().zip(next).all(|(&a, &b)| touch(a, b))
    };
    match (proof.kind, &proof.countries[..]) {
        (ProofKind::Empty, []) | (ProofKind::OneCountry, [_]) => true,
        (ProofKind::Border, &[a, b]) => touch(a, b),
        (ProofKind::OddRing, ring) => is_odd_ring(ring),
        (ProofKind::OddWheel, [hub, ring @ ..]) => touches_all(*hub, ring) && is_odd_ring(ring),
        (ProofKind::MutualNeighbors, all @ [_, _, _, _, ..]) => {
            (0..all.len()).all(|index| touches_all(all[index], &all[..index]))
        }
        (ProofKind::Search(needs @ 1..), members) => {
            !is_colorable(&neighbors_among(members, borders), needs as usize - 1)
        }
        _ => false,
    }
}

/// Whether a four-coloring keeps the `given` colors. It adds four mutual neighbors that stand for
/// the colors, and makes each country with a given color touch the other three.
fn can_keep(given: &[u32], borders: &[[Country; 2]]) -> bool {
    let first = given.len() as u32;
    let colors =
        (0..).zip(given.iter().copied().chain(0..4)).filter(|&(_, color)| color != NO_COLOR);
    let others = |(country, color)| {
        (0..4).filter(move |&it| it != color).map(move |it| [country, first + it])
    };
    let borders: Vec<_> = borders.iter().copied().chain(colors.flat_map(others)).collect();
    is_colorable(&neighbors_among(&(0..first + 4).collect::<Vec<_>>(), &borders), 4)
}

fn neighbors_among(members: &[Country], borders: &[[Country; 2]]) -> Vec<Vec<usize>> {
    let places: BTreeMap<Country, usize> = members.iter().copied().zip(0..).collect();
    let mut neighbors = vec![Vec::new(); members.len()];
    for [a, b] in borders {
        if let (Some(&a), Some(&b)) = (places.get(a), places.get(b)) {
            neighbors[a].push(b);
            neighbors[b].push(a);
        }
    }
    neighbors
}

/// Whether `colors` colors are enough. It backtracks, always taking next the country with the
/// fewest colors left.
fn is_colorable(neighbors: &[Vec<usize>], colors: usize) -> bool {
    let mut coloring: Vec<Option<usize>> = vec![None; neighbors.len()];
    // The countries in the order they were taken up, each with the colors yet to try.
    let mut choices: Vec<(usize, Vec<usize>)> = Vec::new();
    // Countries that often ran out of colors go first, so that dead ends are found early.
    let mut dead_ends = vec![0u64; neighbors.len()];
    loop {
        // All colors that nobody has yet are alike, so one of them stands for all.
        let in_play = coloring.iter().flatten().max().map_or(1, |highest| highest + 2).min(colors);
        let free_for = |country: usize| {
            let (neighbors, coloring) = (&neighbors[country], &coloring);
            (0..in_play).filter(move |&color| neighbors.iter().all(|&n| coloring[n] != Some(color)))
        };
        let blank = (0..neighbors.len()).filter(|&country| coloring[country].is_none());
        let urgency = |&country: &usize| {
            (colors - free_for(country).count(), dead_ends[country], neighbors[country].len())
        };
        let Some(next) = blank.max_by_key(urgency) else { return true };
        let free: Vec<usize> = free_for(next).collect();
        dead_ends[next] += u64::from(free.is_empty());
        choices.push((next, free));
        loop {
            let Some((country, untried)) = choices.last_mut() else { return false };
            coloring[*country] = untried.pop();
            if coloring[*country].is_some() {
                break;
            }
            choices.pop();
        }
    }
}

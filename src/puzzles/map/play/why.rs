//! Explains the answer by showing the countries that force its number of colors.

use super::given_colors::{outlook, with_locks};
use super::{listed, names};
use crate::boards::countries::{Countries, Country, Figure, given_colors};
use crate::message::{Message, message};
use crate::puzzles::Explanation;
use crate::puzzles::map::coloring::clash;
use crate::puzzles::map::{ColoringsLeft, Proof, ProofKind, Solution, Status};

pub fn explain(map: &dyn Countries, solution: &Solution) -> Explanation {
    let proof = &solution.proof;
    let mut figure = with_locks(map, Figure::colored(solution.coloring.clone()));
    if solution.colorings_left == ColoringsLeft::NoColoring && proof.colors_needed() <= 4 {
        return why_none(map);
    }
    if proof.countries.len() < 2 {
        return Explanation::new(figure, vec![lower_bound(map, proof)]);
    }
    figure.focus_on(&proof.countries, map.ids());
    figure.named = proof.countries[..proof.countries.len().min(8)].to_vec();
    figure.borders = borders_used(map, proof, &figure.focus);
    let mut text = vec![lower_bound(map, proof), upper_bound(solution)];
    let split: Vec<Country> =
        solution.split.iter().copied().filter(|&it| figure.focus[it as usize]).collect();
    if solution.status == Status::Impossible && !split.is_empty() && !map.wraps() {
        text.push(message!("map-why-pieces", count = split.len(), countries = names(map, &split)));
        figure.outlined = listed(&split);
    }
    Explanation { subject: map.extent_of(&figure.focus), figure: figure.into(), text }
}

/// Explains why no coloring keeps the given colors.
fn why_none(map: &dyn Countries) -> Explanation {
    let given = given_colors(map);
    let pair = clash(&map.graph(), &given);
    let says = pair.map_or(message!("given-why-search"), |pair| {
        message!("given-why-clash", countries = names(map, &pair))
    });
    let named = pair.map(Vec::from).unwrap_or_default();
    Explanation::new(
        with_locks(map, Figure { working: true, named, ..Figure::colored(given) }),
        vec![says],
    )
}

/// The borders that the proof relies on. For a ring, these are only the borders along the ring.
fn borders_used(
    map: &dyn Countries,
    proof: &Proof,
    is_involved: &[bool],
) -> Vec<(Country, Country)> {
    let around = |ring: &[Country]| {
        ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)).collect::<Vec<_>>()
    };
    let all = proof.countries.as_slice();
    match (proof.kind, all) {
        (ProofKind::OddRing, ring) => around(ring),
        (ProofKind::OddWheel, [hub, ring @ ..]) => {
            [around(ring), ring.iter().map(|&it| (*hub, it)).collect()].concat()
        }
        (ProofKind::Search(_), _) => {
            let graph = map.graph();
            let borders = all.iter().flat_map(|&a| graph.neighbors(a).iter().map(move |&b| (a, b)));
            borders.filter(|&(a, b)| a < b && is_involved[b as usize]).collect()
        }
        _ => all
            .iter()
            .flat_map(|&a| all.iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
            .collect(),
    }
}

/// Why fewer colors can't do.
pub fn lower_bound(map: &dyn Countries, Proof { kind, countries }: &Proof) -> Message {
    let (all, count) = (names(map, countries), countries.len());
    match *kind {
        ProofKind::Empty => message!("map-why-empty"),
        ProofKind::OneCountry => message!("map-why-apart"),
        ProofKind::Border => message!("map-why-border", countries = all),
        ProofKind::OddRing if count == 3 => message!("map-why-triangle", countries = all),
        ProofKind::OddRing => message!("map-why-ring", countries = all, count = count),
        ProofKind::MutualNeighbors => message!("map-why-mutual", countries = all, count = count),
        ProofKind::OddWheel => message!(
            "map-why-wheel",
            ring = names(map, &countries[1..]),
            count = count - 1,
            hub = map.label(countries[0])
        ),
        ProofKind::Search(needs) => message!(
            "map-why-search",
            countries = all,
            count = count,
            fewer = needs - 1,
            needs = needs
        ),
    }
}

fn upper_bound(solution: &Solution) -> Message {
    if let Some(outlook) = outlook(solution) {
        return message!("given-why-four").followed_by(outlook);
    }
    let (colors, needed) = (solution.colors, solution.proof.colors_needed());
    let found = if solution.cut_short {
        message!("map-why-so-far", colors = colors, needed = needed)
    } else {
        message!("map-why-found", colors = colors, proven = solution.minimal(), needed = needed)
    };
    match solution.status {
        Status::Colored => found,
        _ if solution.split.is_empty() || solution.enough > 4 => found,
        Status::Impossible | Status::Undecided => message!("map-why-theorem", found = found),
    }
}

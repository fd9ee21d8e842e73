//! A solution as words for the way back from the worker, and its colors as a state holds them.

use crate::kinds::countries::Countries;
use crate::pack::{Packer, Unpacker};
use crate::puzzles::map::ProofKind::{
    self, Border, Empty, MutualNeighbors, OddRing, OddWheel, OneCountry, Search,
};
use crate::puzzles::map::{Leeway, Proof, Solution, Status};
use crate::scene::PLAIN;

const STATUSES: [Status; 3] = [Status::Colored, Status::Impossible, Status::Undecided];
const LEEWAYS: [Leeway; 5] =
    [Leeway::NoneGiven, Leeway::NoColoring, Leeway::One, Leeway::Many, Leeway::Unknown];

fn kinds(needs: u32) -> [ProofKind; 7] {
    [Empty, OneCountry, Border, OddRing, MutualNeighbors, OddWheel, Search(needs)]
}

pub fn pack(solution: &Solution, packer: &mut Packer) {
    let Solution { colors, countries, borders, status, ref proof, .. } = *solution;
    let needs = proof.colors_needed();
    let kind = kinds(needs).into_iter().take_while(|&kind| kind != proof.kind).count();
    packer.words(&[
        colors,
        countries,
        borders,
        status as u32,
        kind as u32,
        needs,
        solution.leeway as u32,
    ]);
    for countries in [&proof.countries, &solution.coloring, &solution.split] {
        packer.slice(countries);
    }
}

pub fn unpack(packed: &mut Unpacker) -> Option<Solution> {
    let [colors, countries, borders, status, kind, needs, leeway] = packed.words()?;
    let leeway = *LEEWAYS.get(leeway as usize)?;
    let status = *STATUSES.get(status as usize)?;
    let proof = Proof { kind: *kinds(needs).get(kind as usize)?, countries: packed.vec()? };
    let (coloring, split) = (packed.vec()?, packed.vec()?);
    Some(Solution {
        coloring,
        colors,
        countries,
        borders,
        split,
        status,
        proof,
        leeway,
        cut_short: false,
    })
}

/// A character for each of [`Countries::countries`], from `0`.
pub fn write_colors(map: &impl Countries, kept: &[u32]) -> String {
    let digit = |country: u32| char::from_u32(kept.get(country as usize)?.checked_add('0'.into())?);
    map.countries().into_iter().map(|country| digit(country).unwrap_or('.')).collect()
}

pub fn read_colors(map: &impl Countries, digits: &str) -> Vec<u32> {
    let mut kept = vec![PLAIN; map.ids()];
    for (country, digit) in map.countries().into_iter().zip(digits.chars()) {
        kept[country as usize] = u32::from(digit).checked_sub('0'.into()).unwrap_or(PLAIN);
    }
    kept
}

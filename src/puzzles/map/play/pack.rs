//! Writes a map's solution as words for the worker to send, and its colors as text for a stored
//! state.

use super::MapColoring;
use crate::boards::countries::Figure;
use crate::boards::map::as_map;
use crate::boards::{AnyFigure, Board};
use crate::pack::{Packer, Unpacker};
use crate::puzzles::KeptColors;
use crate::puzzles::map::ProofKind::{
    self, Border, Empty, MutualNeighbors, OddRing, OddWheel, OneCountry, Search,
};
use crate::puzzles::map::{ColoringsLeft, Proof, Solution, Status};
use crate::scene::PLAIN;

const STATUSES: [Status; 3] = [Status::Colored, Status::Impossible, Status::Undecided];
const COLORINGS_LEFT: [ColoringsLeft; 5] = [
    ColoringsLeft::NoneGiven,
    ColoringsLeft::NoColoring,
    ColoringsLeft::One,
    ColoringsLeft::Many,
    ColoringsLeft::Unknown,
];

fn kinds(needs: u32) -> [ProofKind; 7] {
    [Empty, OneCountry, Border, OddRing, MutualNeighbors, OddWheel, Search(needs)]
}

pub fn pack(solution: &Solution, packer: &mut Packer) {
    let Solution { colors, countries, borders, enough, status, ref proof, .. } = *solution;
    let needs = proof.colors_needed();
    let kind = kinds(needs).into_iter().take_while(|&kind| kind != proof.kind).count();
    packer.words(&[
        colors,
        countries,
        borders,
        enough,
        status as u32,
        kind as u32,
        needs,
        solution.colorings_left as u32,
    ]);
    for countries in [&proof.countries, &solution.coloring, &solution.split] {
        packer.slice(countries);
    }
}

pub fn unpack(packed: &mut Unpacker) -> Option<Solution> {
    let [colors, countries, borders, enough, status, kind, needs, colorings_left] =
        packed.words()?;
    let colorings_left = *COLORINGS_LEFT.get(colorings_left as usize)?;
    let status = *STATUSES.get(status as usize)?;
    let proof = Proof { kind: *kinds(needs).get(kind as usize)?, countries: packed.vec()? };
    let (coloring, split) = (packed.vec()?, packed.vec()?);
    Some(Solution {
        coloring,
        colors,
        countries,
        borders,
        split,
        enough,
        status,
        proof,
        colorings_left,
        cut_short: false,
    })
}

impl KeptColors for MapColoring {
    fn figure(&self, kept: &[u32]) -> AnyFigure {
        Figure::colored(kept.to_vec()).into()
    }

    /// Writes a character for each country that has land, counting from `0`.
    fn write(&self, board: &dyn Board, kept: &[u32]) -> String {
        let digit = |it: u32| char::from_u32(kept.get(it as usize)?.checked_add('0'.into())?);
        as_map(board).countries().into_iter().map(|it| digit(it).unwrap_or('.')).collect()
    }

    fn read(&self, board: &dyn Board, digits: &str) -> Vec<u32> {
        let map = as_map(board);
        let mut kept = vec![PLAIN; map.ids()];
        for (country, digit) in map.countries().into_iter().zip(digits.chars()) {
            kept[country as usize] = u32::from(digit).checked_sub('0'.into()).unwrap_or(PLAIN);
        }
        kept
    }
}

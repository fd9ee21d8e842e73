//! The result, as `--json` and the JavaScript functions give it.

use serde::{Serialize, Serializer};

use super::{NO_COLOR, ProofKind, Solution, Status};
use crate::boards::countries::Countries;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct MapReport<'a> {
    countries: u32,
    colors: u32,
    /// True if it is proven that fewer colors won't do.
    minimal: bool,
    /// Whether four colors are enough. Only split countries or given colors can make it other than
    /// `colored`.
    #[cfg_attr(feature = "web", tsify(type = "MapStatus"))]
    status: Status,
    /// Each label's color, from 0.
    #[cfg_attr(feature = "web", tsify(type = "Record<string, number>"))]
    coloring: CountryColors<'a>,
    /// The countries that force this many colors, or as many as are proven to be needed.
    proof: ProofReport<'a>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct ProofReport<'a> {
    kind: ProofKind,
    countries: Vec<&'a str>,
}

/// Serializes as an object from label to color, without copying what may be a million labels.
struct CountryColors<'a> {
    map: &'a dyn Countries,
    coloring: &'a [u32],
}

impl Serialize for CountryColors<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let colored = (0..).zip(self.coloring).filter(|&(_, &color)| color != NO_COLOR);
        serializer.collect_map(colored.map(|(country, color)| (self.map.label(country), color)))
    }
}

impl<'a> MapReport<'a> {
    pub fn new(map: &'a dyn Countries, solution: &'a Solution) -> Self {
        let Solution { countries, colors, status, ref coloring, ref proof, .. } = *solution;

        Self {
            countries,
            colors,
            minimal: solution.minimal(),
            status,
            coloring: CountryColors { map, coloring },
            proof: ProofReport {
                kind: proof.kind,
                countries: proof.countries.iter().map(|&country| map.label(country)).collect(),
            },
        }
    }
}

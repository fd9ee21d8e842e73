//! The events that a coloring algorithm reports as it runs, which the Steps mode narrates.

use crate::boards::countries::Country;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The country is removed for now, because it has the fewest remaining neighbors.
    SetAside {
        country: Country,
        neighbors: u32,
    },
    Color {
        country: Country,
        color: u32,
    },
    /// The country's neighbors have all four colors.
    Stuck {
        country: Country,
    },
    Uncolor {
        country: Country,
    },
    /// The countries of the chain trade the two colors.
    Swap {
        chain: Vec<Country>,
        colors: [u32; 2],
    },
}

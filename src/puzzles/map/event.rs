//! What a way of coloring reports as it goes, for Steps to narrate.

use crate::boards::countries::Country;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Of the countries left, this one has the fewest neighbors left.
    SetAside {
        country: Country,
        neighbors: u32,
    },
    Color {
        country: Country,
        color: u32,
    },
    /// Its neighbors have all four colors.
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

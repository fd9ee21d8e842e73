//! The queue from which the search takes the next country to color. Countries that were part of a
//! recent dead end come first.

use crate::boards::countries::Country;

pub(super) struct Queue {
    /// The countries, with the most urgent last. A country that moves up leaves a stale entry
    /// behind.
    entries: Vec<Country>,
    place: Vec<u32>,
    /// From this index on, all entries are colored or stale.
    done_from: usize,
}

impl Queue {
    /// A queue of the countries `0..countries`, with 0 the most urgent.
    pub fn new(countries: u32) -> Self {
        let reversed: Vec<u32> = (0..countries).rev().collect();
        Self { entries: reversed.clone(), place: reversed, done_from: countries as usize }
    }

    /// The most urgent country that has not been returned since it was last put back.
    pub fn next(&mut self) -> Option<Country> {
        loop {
            self.done_from = self.done_from.checked_sub(1)?;
            let country = self.entries[self.done_from];
            if self.place[country as usize] as usize == self.done_from {
                return Some(country);
            }
        }
    }

    pub fn put_back(&mut self, country: Country) {
        self.done_from = self.done_from.max(self.place[country as usize] as usize + 1);
    }

    /// Makes `countries` the most urgent, keeping their order among themselves.
    pub fn promote(&mut self, countries: impl Iterator<Item = Country>) {
        let mut places: Vec<u32> = countries.map(|country| self.place[country as usize]).collect();
        places.sort_unstable();
        places.dedup();
        for place in places {
            self.push(self.entries[place as usize]);
        }
        if self.entries.len() > 2 * self.place.len() {
            for (place, country) in (0..).zip(std::mem::take(&mut self.entries)) {
                if self.place[country as usize] == place {
                    self.push(country);
                }
            }
        }
        self.done_from = self.entries.len();
    }

    fn push(&mut self, country: Country) {
        self.place[country as usize] = self.entries.len() as u32;
        self.entries.push(country);
    }
}

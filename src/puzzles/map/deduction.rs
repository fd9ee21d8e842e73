//! Solving from given colors as a person does, by rules that never guess.

use super::{Graph, Level, NO_COLOR};
use crate::boards::countries::Country;

/// The most countries that the search for a chain visits from one start. A person couldn't follow a
/// longer chain.
const LONGEST_SEARCH: usize = 24;

/// A set of colors, with a bit for each of the four.
pub(crate) type Colors = u8;

/// The deduction that `country` can't have `colors`, for a reason other than a neighbor's color.
#[derive(Clone, Debug)]
pub(crate) struct Exclusion {
    pub country: Country,
    pub colors: Colors,
    /// The countries that rule the colors out: two neighbors in a medium deduction, and a chain of
    /// three or more, in order, in a hard one.
    pub because: Vec<Country>,
    /// The colors that each country had left before this deduction. Filled in only for a hint.
    pub before: Vec<Colors>,
}

pub(crate) struct Deducer<'a> {
    graph: &'a Graph,
    pub left: Vec<Colors>,
    /// Countries with one color left, which has yet to be ruled out for their neighbors.
    pending: Vec<Country>,
}

impl<'a> Deducer<'a> {
    pub fn new(graph: &'a Graph, known: &[u32]) -> Self {
        let left = known
            .iter()
            .map(|&color| if color == NO_COLOR { 0b1111 } else { 1 << color })
            .collect();
        let mut deducer = Self { graph, left, pending: Vec::new() };
        for country in graph.countries().filter(|&it| known[it as usize] != NO_COLOR) {
            deducer.pass_on(country);
        }
        deducer
    }

    /// Deduces until nothing more follows, or until the `goal` has one color left.
    pub fn solve(&mut self, level: Level, goal: Option<Country>) {
        while goal.is_none_or(|it| !self.is_settled(it)) {
            if let Some(country) = self.pending.pop() {
                self.pass_on(country);
            } else if let Some(exclusion) = self.find(level) {
                self.exclude(exclusion.country, exclusion.colors);
            } else {
                return;
            }
        }
    }

    /// The next country that is left with one color, and the exclusions that lead there, in order.
    pub fn next_move(&mut self) -> Option<(Country, Vec<Exclusion>)> {
        let mut all = Vec::new();
        while self.pending.is_empty() {
            let exclusion = Exclusion { before: self.left.clone(), ..self.find(Level::Hard)? };
            self.exclude(exclusion.country, exclusion.colors);
            all.push(exclusion);
        }
        let (country, mut needed) = (self.pending[0], Vec::<Exclusion>::new());
        for exclusion in all.into_iter().rev() {
            if exclusion.country == country
                || needed.iter().any(|it| it.because.contains(&exclusion.country))
            {
                needed.insert(0, exclusion);
            }
        }
        Some((country, needed))
    }

    pub fn is_settled(&self, country: Country) -> bool {
        self.left[country as usize].count_ones() == 1
    }

    pub fn allows(&self, country: usize, color: u32) -> bool {
        self.left[country] >> color & 1 == 1
    }

    /// The color of each country that has one left.
    pub fn colors(&self) -> Vec<u32> {
        self.left
            .iter()
            .map(|it| if it.count_ones() == 1 { it.trailing_zeros() } else { NO_COLOR })
            .collect()
    }

    fn pass_on(&mut self, country: Country) {
        for &neighbor in self.graph.neighbors(country) {
            self.exclude(neighbor, self.left[country as usize]);
        }
    }

    fn exclude(&mut self, country: Country, colors: Colors) {
        let old = self.left[country as usize];
        self.left[country as usize] &= !colors;
        if old & colors != 0 && self.is_settled(country) {
            self.pending.push(country);
        }
    }

    /// The easiest exclusion that there is, up to `level`.
    fn find(&self, level: Level) -> Option<Exclusion> {
        let undecided =
            || self.graph.countries().filter(|&it| self.left[it as usize].count_ones() == 2);
        let pair = || undecided().find_map(|first| self.pair_from(first));
        let chain = || undecided().find_map(|first| self.chain_from(first));
        (level >= Level::Medium).then(pair)?.or_else(|| (level == Level::Hard).then(chain)?)
    }

    /// Looks for a neighbor of `first` with the same two colors left. The two use up both colors,
    /// so a country that touches both can have neither.
    fn pair_from(&self, first: Country) -> Option<Exclusion> {
        let colors = self.left[first as usize];
        let twins =
            self.graph.neighbors(first).iter().filter(|&&it| self.left[it as usize] == colors);
        twins.copied().find_map(|second| {
            let country = self.touching_both([first, second], colors, &[])?;
            let colors = colors & self.left[country as usize];
            Some(Exclusion { country, colors, because: vec![first, second], before: Vec::new() })
        })
    }

    /// Looks for a chain of forced colors. If `first` doesn't have one of its two colors, it has
    /// the other, which forces a neighbor, and so on. If that forces some country to the original
    /// color, one end of the chain has that color, and a country that touches both ends can't.
    fn chain_from(&self, first: Country) -> Option<Exclusion> {
        let own = self.left[first as usize];
        [own & own.wrapping_neg(), own & (own - 1)].into_iter().find_map(|color| {
            // Each link is a country, the color that it is forced to, and the link before it.
            let (mut links, mut at) = (vec![(first, own & !color, 0)], 0);
            while let Some(&(last, forced, _)) = links.get(at) {
                if forced == color && self.touching_both([first, last], color, &[]).is_some() {
                    let way = std::iter::successors(Some(at), |&it| (it > 0).then(|| links[it].2));
                    let mut because: Vec<Country> = way.map(|it| links[it].0).collect();
                    because.reverse();
                    if let Some(country) = self.touching_both([first, last], color, &because) {
                        return Some(Exclusion {
                            country,
                            colors: color,
                            because,
                            before: Vec::new(),
                        });
                    }
                }
                for &next in self.graph.neighbors(last) {
                    let left = self.left[next as usize];
                    if left.count_ones() == 2
                        && left & forced != 0
                        && links.len() < LONGEST_SEARCH
                        && links.iter().all(|it| it.0 != next)
                    {
                        links.push((next, left & !forced, at));
                    }
                }
                at += 1;
            }
            None
        })
    }

    /// A neighbor of `a` and `b`, not in `except`, that still has one of the `colors` left.
    fn touching_both(
        &self,
        [a, b]: [Country; 2],
        colors: Colors,
        except: &[Country],
    ) -> Option<Country> {
        let is_affected =
            |it: &&Country| self.left[**it as usize] & colors != 0 && !except.contains(it);
        self.graph
            .neighbors(a)
            .iter()
            .filter(is_affected)
            .find(|it| self.graph.neighbors(b).contains(it))
            .copied()
    }
}

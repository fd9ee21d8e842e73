//! An exhaustive search for a coloring, by conflict-driven clause learning. The rules of coloring
//! are read straight from the graph.
//!
//! Plain backtracking meets the same obstacle again under every unrelated choice made before it.
//! This search makes claims such as "country 3 has color 1". From each dead end it learns a clause,
//! a list of claims of which one must hold, which keeps that dead end from recurring.

mod clauses;
mod deduce;
mod learn;
mod queue;
mod trail;

use clauses::Clauses;
use queue::Queue;
use trail::{Claim, DeadEnd, Reason, Trail};

use super::Graph;
use super::budget::Budget;
use crate::boards::countries::Country;

const FIRST_RESTART: u64 = 100;
/// How many clauses are kept at first. The limit rises by [`MORE_CLAUSES`] whenever some are
/// forgotten.
const FIRST_CLAUSES: usize = 2_000;
const MORE_CLAUSES: usize = 300;

pub(super) enum Outcome {
    Colorable(Vec<u32>),
    /// These countries alone cannot be colored.
    Impossible(Vec<Country>),
    Unknown,
}

pub(super) struct Search<'a> {
    graph: &'a Graph,
    colors: u32,
    /// For each country, the color to try first: the caller's choice, and later the one it last
    /// had.
    preferred: Vec<u32>,
    trail: Trail,
    /// How many claims of the trail have had their consequences drawn.
    deduced: usize,
    /// The most that `deduced` has ever been.
    farthest: usize,
    queue: Queue,
    clauses: Clauses,
    dead_ends: u64,
    /// The number of dead ends at which to start over.
    next_restart: u64,
    most_clauses: usize,
    /// For each pair of a country and a color, whether any clause was derived from it.
    involved: Vec<bool>,
    /// For each pair of a country and a color, whether the current dead end has been traced to it.
    traced: Vec<bool>,
}

impl<'a> Search<'a> {
    /// A search that colors the lowest ids first. The graph must have no unused country ids.
    pub fn new(graph: &'a Graph, colors: u32, preferred: Vec<u32>) -> Self {
        let pairs = graph.ids() * colors as usize;
        Self {
            graph,
            colors,
            preferred,
            trail: Trail::new(pairs),
            deduced: 0,
            farthest: 0,
            queue: Queue::new(graph.ids() as u32),
            clauses: Clauses::default(),
            dead_ends: 0,
            next_restart: FIRST_RESTART,
            most_clauses: FIRST_CLAUSES,
            involved: vec![false; pairs],
            traced: vec![false; pairs],
        }
    }

    /// Fixes a country's color, or returns false if there is no such color.
    pub fn require(&mut self, country: Country, color: u32) -> bool {
        if color < self.colors {
            self.trail.push(self.has(country, color), Reason::Assumed);
        }
        color < self.colors
    }

    /// Keeps the search from trying every renaming of one coloring. The `clique` of mutual
    /// neighbors gets fixed colors, the preferred ones where possible, and each of the `others` may
    /// use only one more color than the countries before it.
    pub fn anchor(&mut self, clique: &[Country], others: &[Country]) {
        let mut unused: Vec<u32> = (0..self.colors).collect();
        let mut undecided = clique.to_vec();
        undecided.retain(|&country| {
            let color = self.preferred[country as usize];
            let place = unused.iter().position(|&unused| unused == color);
            !place.is_some_and(|place| self.require(country, unused.remove(place)))
        });
        let mut unused = unused.into_iter();
        for (country, color) in undecided.into_iter().zip(&mut unused) {
            self.require(country, color);
        }
        for &country in others.iter().filter(|it| !clique.contains(it)) {
            if unused.next().is_none() {
                break;
            }
            for color in unused.clone() {
                self.trail.push(!self.has(country, color), Reason::Assumed);
            }
        }
    }

    /// Searches until the budget runs out. After [`Outcome::Unknown`], another call resumes the
    /// search.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        if self.colors == 0 && self.graph.ids() > 0 {
            return Outcome::Impossible(vec![0]);
        }
        while budget.remains() {
            match self.deduce(budget) {
                Err(dead_end) if self.trail.depth() == 0 => {
                    return Outcome::Impossible(self.uncolorable(dead_end));
                }
                Err(dead_end) => self.learn(dead_end, budget),
                Ok(()) if self.dead_ends >= self.next_restart => self.restart(),
                Ok(()) => match self.next_guess(budget) {
                    Some(claim) => self.trail.guess(claim),
                    None => {
                        let colors = self.graph.countries().filter_map(|c| self.color_of(c));
                        return Outcome::Colorable(colors.collect());
                    }
                },
            }
        }
        Outcome::Unknown
    }

    /// Takes back all guesses, since the early ones were made before the hard countries were known.
    fn restart(&mut self) {
        self.next_restart += FIRST_RESTART + self.next_restart / 8;
        self.back_up_to(0);
        if self.clauses.count() > self.most_clauses {
            self.clauses.forget_half();
            self.most_clauses += MORE_CLAUSES;
        }
    }

    fn next_guess(&mut self, budget: &mut Budget) -> Option<Claim> {
        loop {
            let country = self.queue.next()?;
            budget.spend(usize::from(self.dead_ends > 0));
            if self.color_of(country).is_none() {
                let choices = [self.preferred[country as usize]].into_iter().chain(0..self.colors);
                let claims = choices.filter(|&c| c < self.colors).map(|c| self.has(country, c));
                return claims.into_iter().find(|&claim| !self.trail.fails(claim));
            }
        }
    }

    fn back_up_to(&mut self, depth: u32) {
        while let Some(claim) = self.trail.pop_beyond(depth) {
            if !claim.is_denial() {
                let (country, color) = self.subject_of(claim);
                self.preferred[country as usize] = color;
                self.queue.put_back(country);
            }
        }
        self.deduced = self.deduced.min(self.trail.claims.len());
    }

    fn has(&self, country: Country, color: u32) -> Claim {
        Claim::affirm(country * self.colors + color)
    }

    fn subject_of(&self, claim: Claim) -> (Country, u32) {
        let pair = claim.pair() as u32;
        (pair / self.colors, pair % self.colors)
    }

    fn color_of(&self, country: Country) -> Option<u32> {
        (0..self.colors).find(|&color| self.trail.holds(self.has(country, color)))
    }
}

//! The claims that the search currently holds true, in the order they were made, with their
//! reasons.

use std::ops::Not;

/// "This country has this color", or its denial. The lowest bit is set in a denial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim(u32);

impl Claim {
    /// The claim that a country has a color. `pair` is `country * colors + color`.
    pub fn affirm(pair: u32) -> Self {
        Self(pair * 2)
    }

    pub fn pair(self) -> usize {
        self.index() / 2
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_denial(self) -> bool {
        self.0 % 2 == 1
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// A guess, or a condition of the search.
    Assumed,
    /// A neighbor has this color, or this country has another.
    RuledOutBy(Claim),
    /// All of the country's other colors are ruled out.
    LastColor,
    /// All other claims of the clause with this number are false.
    Clause(u32),
}

/// A claim that fails, and the reason why it would have to hold.
pub(super) type DeadEnd = (Claim, Reason);

pub(super) struct Trail {
    pub claims: Vec<Claim>,
    /// Where in `claims` each guess stands.
    guesses: Vec<usize>,
    holds: Vec<bool>,
    /// For each pair of a country and a color, how many guesses had been made when it was settled,
    /// and the reason.
    origins: Vec<(u32, Reason)>,
}

impl Trail {
    pub fn new(pairs: usize) -> Self {
        Self {
            claims: Vec::new(),
            guesses: Vec::new(),
            holds: vec![false; 2 * pairs],
            origins: vec![(0, Reason::Assumed); pairs],
        }
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub fn fails(&self, claim: Claim) -> bool {
        self.holds(!claim)
    }

    pub fn depth(&self) -> u32 {
        self.guesses.len() as u32
    }

    pub fn depth_of(&self, claim: Claim) -> u32 {
        self.origins[claim.pair()].0
    }

    pub fn reason_for(&self, claim: Claim) -> Reason {
        self.origins[claim.pair()].1
    }

    pub fn guess(&mut self, claim: Claim) {
        self.guesses.push(self.claims.len());
        self.push(claim, Reason::Assumed);
    }

    /// Asserts a claim, which must neither hold nor fail yet.
    pub fn push(&mut self, claim: Claim, reason: Reason) {
        self.holds[claim.index()] = true;
        self.origins[claim.pair()] = (self.depth(), reason);
        self.claims.push(claim);
    }

    pub fn conclude(&mut self, claim: Claim, reason: Reason) -> Result<(), DeadEnd> {
        if self.fails(claim) {
            return Err((claim, reason));
        }
        if !self.holds(claim) {
            self.push(claim, reason);
        }
        Ok(())
    }

    /// Takes back the last claim, unless it follows from the first `depth` guesses.
    pub fn pop_beyond(&mut self, depth: u32) -> Option<Claim> {
        let claim = self.claims.pop_if(|_| self.guesses.len() > depth as usize)?;
        self.holds[claim.index()] = false;
        self.guesses.pop_if(|guess| *guess == self.claims.len());
        Some(claim)
    }
}

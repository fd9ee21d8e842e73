//! Limits on work. They count steps and not seconds, so every machine gives the same answer.

use crate::puzzles::Effort;

impl Effort {
    /// For each attempt to settle the number of colors.
    pub(super) fn to_decide(self) -> Budget {
        self.budget(50_000, 400_000_000)
    }

    /// For work that only helps: shrinking a proof, or Kempe's method where it may be hopeless.
    pub(super) fn to_assist(self) -> Budget {
        self.budget(50_000, 20_000_000)
    }

    /// For each attempt to find a small proof, or colors closer to the hint.
    pub(super) fn to_polish(self) -> Budget {
        self.budget(40_000, 1_000_000)
    }

    fn budget(self, quick: u64, full: u64) -> Budget {
        Budget(match self {
            Self::Quick => quick,
            Self::Times(times) => full.saturating_mul(times.into()),
        })
    }
}

/// The steps left. A step is about one look at a neighbor.
#[derive(Debug)]
pub(super) struct Budget(u64);

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);

    pub const fn of(steps: u64) -> Self {
        Self(steps)
    }

    pub fn plus(self, steps: usize) -> Self {
        Self(self.0.saturating_add(steps as u64))
    }

    pub fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps as u64);
    }

    /// Lets `work` spend no more than `steps`.
    pub fn lend<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let lent = steps.min(self.0);
        let mut part = Self(lent);
        let outcome = work(&mut part);
        self.0 -= lent - part.0;
        outcome
    }

    pub fn remains(&self) -> bool {
        self.0 > 0
    }
}

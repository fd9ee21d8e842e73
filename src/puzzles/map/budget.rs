//! Limits on work. They count steps and not seconds, so every machine gives the same answer.

use crate::puzzles::Effort;

impl Effort {
    /// The budget for one attempt to settle the number of colors.
    pub(super) fn to_decide(self) -> Budget {
        self.budget(50_000, 400_000_000)
    }

    /// The budget for optional work: shrinking a proof, or Kempe's method on a map where it may
    /// fail.
    pub(super) fn to_assist(self) -> Budget {
        self.budget(50_000, 20_000_000)
    }

    /// The budget for one attempt to find a small proof, or colors closer to the previous ones.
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

    /// Runs `work` with at most `steps` of this budget, and deducts what it spends.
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

//! Limits on work. They count steps and not seconds, so every machine gives the same answer.

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Fits within a frame, between two dabs of a brush.
    Quick,
    /// Takes up to about a second, beyond the time that a large map needs to be colored at all.
    Full,
}

impl Effort {
    /// For each attempt to settle the number of colors.
    pub(super) fn to_decide(self) -> Budget {
        Budget(match self {
            Self::Quick => 50_000,
            Self::Full => 20_000_000,
        })
    }

    /// For each attempt to find a small proof, or colors closer to the hint.
    pub(super) fn to_polish(self) -> Budget {
        Budget(match self {
            Self::Quick => 40_000,
            Self::Full => 1_000_000,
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

    pub fn remains(&self) -> bool {
        self.0 > 0
    }
}

//! The clauses that the search has learned. A clause is a list of claims, of which one must hold.

use super::Budget;
use super::trail::{Claim, DeadEnd, Reason, Trail};

/// A clause that depends on no more guesses than this is never forgotten.
const FEW_GUESSES: u32 = 2;

struct Clause {
    /// Only the first two claims are watched: while neither fails, the clause forces nothing.
    claims: Box<[Claim]>,
    /// How many guesses the claims depended on. The fewer, the more often the clause applies.
    guesses: u32,
}

#[derive(Clone, Copy)]
struct Watcher {
    clause: u32,
    /// One of the clause's claims. If it holds, the clause is satisfied and need not be fetched.
    sample: Claim,
}

#[derive(Default)]
pub(super) struct Clauses {
    all: Vec<Clause>,
    /// For each claim, the clauses that have it in one of their first two places.
    watchers: Vec<Vec<Watcher>>,
}

impl Clauses {
    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn claims(&self, clause: u32) -> &[Claim] {
        &self.all[clause as usize].claims
    }

    /// Stores a clause, and returns its number. The first two `claims` must be the last to fail.
    pub fn add(&mut self, claims: Box<[Claim]>, guesses: u32) -> u32 {
        let clause = self.all.len() as u32;
        if let [first, second, ..] = *claims {
            self.watch(first, Watcher { clause, sample: second });
            self.watch(second, Watcher { clause, sample: first });
        }
        self.all.push(Clause { claims, guesses });
        clause
    }

    /// Forgets the half of the clauses that depend on the most guesses, except for the newest.
    /// Watching them costs more than it saves. The remaining clauses get new numbers.
    pub fn forget_half(&mut self) {
        let mut all = std::mem::take(&mut self.all);
        let mut guesses: Vec<u32> = all.iter().map(|clause| clause.guesses).collect();
        guesses.sort_unstable();
        let loose = guesses[guesses.len() / 2].max(FEW_GUESSES + 1);
        let recent = all.split_off(all.len() - all.len() / 8);
        all.retain(|clause| clause.guesses < loose);
        self.watchers.iter_mut().for_each(Vec::clear);
        for Clause { claims, guesses } in all.into_iter().chain(recent) {
            self.add(claims, guesses);
        }
    }

    /// Visits each clause that watches the `failed` claim. The clause then watches another claim,
    /// or, if only one is left that doesn't fail, forces that one.
    pub fn apply(
        &mut self,
        failed: Claim,
        trail: &mut Trail,
        budget: &mut Budget,
    ) -> Result<(), DeadEnd> {
        let Some(watchers) = self.watchers.get_mut(failed.index()) else { return Ok(()) };
        let (mut watchers, mut outcome) = (std::mem::take(watchers), Ok(()));
        budget.spend(watchers.len());
        watchers.retain_mut(|watcher| {
            if trail.holds(watcher.sample) || outcome.is_err() {
                return true;
            }
            let claims = &mut self.all[watcher.clause as usize].claims;
            budget.spend(4 + claims.len() / 8);
            if claims[0] == failed {
                claims.swap(0, 1);
            }
            watcher.sample = claims[0];
            if trail.holds(claims[0]) {
                return true;
            }
            let Some(open) = (2..claims.len()).find(|&i| !trail.fails(claims[i])) else {
                outcome = trail.conclude(claims[0], Reason::Clause(watcher.clause));
                return true;
            };
            claims.swap(1, open);
            let replacement = claims[1];
            self.watch(replacement, *watcher);
            false
        });
        self.watchers[failed.index()] = watchers;
        outcome
    }

    fn watch(&mut self, claim: Claim, watcher: Watcher) {
        // Growing on demand keeps a huge map that meets no dead end from paying for this table.
        if self.watchers.len() <= claim.index() {
            self.watchers.resize(claim.index() + 1, Vec::new());
        }
        self.watchers[claim.index()].push(watcher);
    }
}

//! Traces a dead end of the search back to its causes, and learns a clause that prevents it.

use super::{Budget, Claim, Country, DeadEnd, Reason, Search};

impl Search<'_> {
    /// Learns from a dead end. It finds the latest single claim that leads there together with what
    /// held before the last guess. It then takes back every guess that the new clause doesn't
    /// depend on, and denies that claim.
    pub(super) fn learn(&mut self, (failed, reason): DeadEnd, budget: &mut Budget) {
        self.dead_ends += 1;
        let mut causes = vec![!failed];
        self.add_causes(failed, reason, &mut causes);
        let (mut traced, mut clause) = (Vec::new(), Vec::new());
        let mut unresolved = 0;
        let mut latest = self.trail.claims.iter().rev();
        let single_cause = loop {
            budget.spend(4 * causes.len());
            for cause in causes.drain(..) {
                if !std::mem::replace(&mut self.traced[cause.pair()], true) {
                    traced.push(cause);
                    match self.trail.depth_of(cause) {
                        0 => {}
                        depth if depth == self.trail.depth() => unresolved += 1,
                        _ => clause.push(!cause),
                    }
                }
            }
            let &claim = latest.find(|claim| self.traced[claim.pair()]).expect("one is unresolved");
            unresolved -= 1;
            if unresolved == 0 {
                break claim;
            }
            self.add_causes(claim, self.trail.reason_for(claim), &mut causes);
        };

        // A claim is redundant in the clause if all of its own causes have been traced already.
        clause.retain(|&claim| {
            causes.clear();
            self.add_causes(!claim, self.trail.reason_for(claim), &mut causes);
            causes.is_empty() || !causes.iter().all(|cause| self.traced[cause.pair()])
        });
        for claim in &traced {
            self.traced[claim.pair()] = false;
            self.involved[claim.pair()] = true;
        }
        self.queue.promote(traced.iter().map(|claim| claim.pair() as u32 / self.colors));
        self.add_clause(!single_cause, clause);
    }

    /// Stores the clause that `conclusion` or one of the `alternatives` must hold. The alternatives
    /// all fail, so it backs up to the deepest of them and asserts `conclusion`.
    fn add_clause(&mut self, conclusion: Claim, mut alternatives: Vec<Claim>) {
        let mut depths: Vec<u32> = alternatives.iter().map(|&it| self.trail.depth_of(it)).collect();
        depths.sort_unstable();
        depths.dedup();
        let depth = depths.last().copied().unwrap_or(0);
        if let Some(deepest) = alternatives.iter().position(|&it| self.trail.depth_of(it) == depth)
        {
            alternatives.swap(0, deepest);
        }
        alternatives.insert(0, conclusion);
        let clause = self.clauses.add(alternatives.into(), depths.len() as u32 + 1);
        self.back_up_to(depth);
        self.trail.push(conclusion, Reason::Clause(clause));
    }

    /// The countries involved in a dead end that depends on no guess. They can't be colored.
    pub(super) fn uncolorable(&mut self, (failed, reason): DeadEnd) -> Vec<Country> {
        let mut causes = vec![!failed];
        self.add_causes(failed, reason, &mut causes);
        for &claim in self.trail.claims.iter().rev() {
            for cause in causes.drain(..) {
                self.involved[cause.pair()] = true;
            }
            // A clause may have been forgotten, but its claims were marked as involved when it was
            // learned.
            let reason = self.trail.reason_for(claim);
            if self.involved[claim.pair()] && !matches!(reason, Reason::Clause(_)) {
                self.add_causes(claim, reason, &mut causes);
            }
        }
        let by_country = (0..).zip(self.involved.chunks(self.colors as usize));
        by_country.filter(|(_, pairs)| pairs.contains(&true)).map(|(country, _)| country).collect()
    }

    /// Adds to `causes` the claims that together force `claim`.
    fn add_causes(&self, claim: Claim, reason: Reason, causes: &mut Vec<Claim>) {
        let mut add_denial = |other: Claim| causes.extend((other != claim).then_some(!other));
        match reason {
            Reason::Assumed => {}
            Reason::RuledOutBy(cause) => add_denial(!cause),
            Reason::LastColor => {
                let (country, _) = self.subject_of(claim);
                (0..self.colors).for_each(|color| add_denial(self.has(country, color)));
            }
            Reason::Clause(clause) => {
                self.clauses.claims(clause).iter().copied().for_each(add_denial);
            }
        }
    }
}

//! Draws every consequence of the claims made so far.

use super::{Budget, Claim, Country, DeadEnd, Reason, Search};

impl Search<'_> {
    pub(super) fn deduce(&mut self, budget: &mut Budget) -> Result<(), DeadEnd> {
        while let Some(&claim) = self.trail.claims.get(self.deduced) {
            self.deduced += 1;
            let (country, color) = self.subject_of(claim);
            // Breaking new ground is free, so a map of any size is colored if it needs no search.
            let price = usize::from(self.deduced <= self.farthest);
            self.farthest = self.farthest.max(self.deduced);
            budget.spend(price * self.colors as usize);
            if claim.is_denial() {
                self.take_last_color(country)?;
            } else {
                budget.spend(price * self.graph.neighbors(country).len());
                for other in (0..self.colors).filter(|&other| other != color) {
                    self.conclude(!self.has(country, other), Reason::RuledOutBy(claim))?;
                }
                for &neighbor in self.graph.neighbors(country) {
                    self.conclude(!self.has(neighbor, color), Reason::RuledOutBy(claim))?;
                }
            }
            self.apply_lessons(!claim, budget)?;
        }
        Ok(())
    }

    fn conclude(&mut self, claim: Claim, reason: Reason) -> Result<(), DeadEnd> {
        if self.trail.fails(claim) {
            return Err((claim, reason));
        }
        if !self.trail.holds(claim) {
            self.trail.push(claim, reason);
        }
        Ok(())
    }

    fn take_last_color(&mut self, country: Country) -> Result<(), DeadEnd> {
        let claims = (0..self.colors).map(|color| self.has(country, color));
        let mut open = claims.filter(|&claim| !self.trail.fails(claim));
        match (open.next(), open.next()) {
            (Some(_), Some(_)) => Ok(()),
            (last, _) => self.conclude(last.unwrap_or(self.has(country, 0)), Reason::LastColor),
        }
    }

    /// Has each lesson that watched a `failed` claim watch another, or insist on its last one.
    fn apply_lessons(&mut self, failed: Claim, budget: &mut Budget) -> Result<(), DeadEnd> {
        let mut place = 0;
        while let Some(&lesson) = self.watchers.get(failed.index()).and_then(|all| all.get(place)) {
            let claims = &mut self.lessons[lesson as usize];
            budget.spend(2);
            if claims[0] == failed {
                claims.swap(0, 1);
            }
            let last = claims[0];
            if !self.trail.holds(last) {
                budget.spend(claims.len() / 4);
                if let Some(open) = (2..claims.len()).find(|&i| !self.trail.fails(claims[i])) {
                    claims.swap(1, open);
                    let replacement = claims[1];
                    self.watchers[failed.index()].swap_remove(place);
                    self.watch(replacement, lesson);
                    continue;
                }
                self.conclude(last, Reason::Lesson(lesson))?;
            }
            place += 1;
        }
        Ok(())
    }

    pub(super) fn watch(&mut self, claim: Claim, lesson: u32) {
        // Growing on demand keeps a huge map that meets no dead end from paying for this table.
        if self.watchers.len() <= claim.index() {
            self.watchers.resize(claim.index() + 1, Vec::new());
        }
        self.watchers[claim.index()].push(lesson);
    }
}

//! The step of the search that draws every consequence of the claims made so far.

use super::{Budget, Country, DeadEnd, Reason, Search};

impl Search<'_> {
    pub(super) fn deduce(&mut self, budget: &mut Budget) -> Result<(), DeadEnd> {
        while let Some(&claim) = self.trail.claims.get(self.deduced) {
            self.deduced += 1;
            let (country, color) = self.subject_of(claim);
            // Steps beyond the longest trail so far cost nothing, so that a map of any size is
            // colored if it needs no backtracking.
            let price = usize::from(self.deduced <= self.farthest);
            self.farthest = self.farthest.max(self.deduced);
            budget.spend(price * self.colors as usize);
            if claim.is_denial() {
                self.take_last_color(country)?;
            } else {
                budget.spend(price * self.graph.neighbors(country).len());
                for other in (0..self.colors).filter(|&other| other != color) {
                    self.trail.conclude(!self.has(country, other), Reason::RuledOutBy(claim))?;
                }
                for &neighbor in self.graph.neighbors(country) {
                    self.trail.conclude(!self.has(neighbor, color), Reason::RuledOutBy(claim))?;
                }
            }
            self.clauses.apply(!claim, &mut self.trail, budget)?;
        }
        Ok(())
    }

    fn take_last_color(&mut self, country: Country) -> Result<(), DeadEnd> {
        let claims = (0..self.colors).map(|color| self.has(country, color));
        let mut open = claims.filter(|&claim| !self.trail.fails(claim));
        match (open.next(), open.next()) {
            (Some(_), Some(_)) => Ok(()),
            (last, _) => {
                self.trail.conclude(last.unwrap_or(self.has(country, 0)), Reason::LastColor)
            }
        }
    }
}

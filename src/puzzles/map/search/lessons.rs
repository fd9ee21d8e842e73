//! What the search has learned: lists of claims, of which one must hold.

use super::Budget;
use super::trail::{Claim, DeadEnd, Reason, Trail};

/// A lesson that ties together no more guesses than this is never forgotten.
const TIGHT: u32 = 2;

struct Lesson {
    /// While neither of the first two fails, the lesson has nothing to say.
    claims: Box<[Claim]>,
    /// How many guesses its claims went back to. The fewer, the more often it applies.
    guesses: u32,
}

#[derive(Clone, Copy)]
struct Watcher {
    lesson: u32,
    /// One of its claims. If that holds, there is no need to fetch the others.
    sample: Claim,
}

#[derive(Default)]
pub(super) struct Lessons {
    all: Vec<Lesson>,
    /// By claim, the lessons that have it in one of their first two places.
    watchers: Vec<Vec<Watcher>>,
}

impl Lessons {
    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn claims(&self, lesson: u32) -> &[Claim] {
        &self.all[lesson as usize].claims
    }

    /// Keeps a lesson whose first two `claims` are the last to fail, and gives its number.
    pub fn add(&mut self, claims: Box<[Claim]>, guesses: u32) -> u32 {
        let lesson = self.all.len() as u32;
        if let [first, second, ..] = *claims {
            self.watch(first, Watcher { lesson, sample: second });
            self.watch(second, Watcher { lesson, sample: first });
        }
        self.all.push(Lesson { claims, guesses });
        lesson
    }

    /// Forgets the looser half, which costs more to watch than it saves, but for the latest ones.
    /// Those that stay get new numbers.
    pub fn forget_half(&mut self) {
        let mut all = std::mem::take(&mut self.all);
        let mut guesses: Vec<u32> = all.iter().map(|lesson| lesson.guesses).collect();
        guesses.sort_unstable();
        let loose = guesses[guesses.len() / 2].max(TIGHT + 1);
        let recent = all.split_off(all.len() - all.len() / 8);
        all.retain(|lesson| lesson.guesses < loose);
        self.watchers.iter_mut().for_each(Vec::clear);
        for Lesson { claims, guesses } in all.into_iter().chain(recent) {
            self.add(claims, guesses);
        }
    }

    /// Has each lesson that watched a `failed` claim watch another, or insist on its last one.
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
            let claims = &mut self.all[watcher.lesson as usize].claims;
            budget.spend(4 + claims.len() / 8);
            if claims[0] == failed {
                claims.swap(0, 1);
            }
            watcher.sample = claims[0];
            if trail.holds(claims[0]) {
                return true;
            }
            let Some(open) = (2..claims.len()).find(|&i| !trail.fails(claims[i])) else {
                outcome = trail.conclude(claims[0], Reason::Lesson(watcher.lesson));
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

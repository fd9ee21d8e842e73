//! One test: the search for a failing board, its shrinking, and the checks on the final one.

use std::hash::BuildHasher;

use fastrand::Rng;
use foldhash::quality::FixedState;
use hashbrown::HashSet;

use super::finding::{Finding, Report, Verdict};
use super::program::{Program, Progress, Reply};
use super::settings::Settings;
use super::subject::Subject;
use crate::message::{Message, message};

/// How many boards the program is handed at a time.
const BATCH: usize = 32;
/// Shrinking stops after this many runs. It never looks at a clock, so a seed gives the same board everywhere.
const EFFORT: u32 = 1000;
/// How many runs a timeout counts for.
const EFFORT_OF_TIMEOUT: u32 = 100;
/// While a timeout is shrunk, this many bytes of input count for another run, since large boards are then slow.
const BYTES_PER_EFFORT: usize = 2000;
/// How often the final board is run again, to see whether the program is random.
const REPEATS: usize = 5;
/// A slip is named only if it also explains this many further boards.
const BOARDS_FOR_SLIP: usize = 24;

pub async fn test<S: Subject, P: Program>(
    subject: &S,
    settings: &Settings,
    first: Vec<S::Case>,
    program: &mut P,
) -> Result<Report, P::Error> {
    let seed = settings.seed();
    let most = settings.boards.unwrap_or(S::BOARDS).max(first.len() as u32);
    let progress = Progress { is_shrinking: false, done: 0, most };
    let (tried, slips, is_timeout) = (HashSet::default(), None, false);
    let mut run = Run { subject, program, progress, runs: 0, tried, slips, is_timeout };
    // A tiny size has fewer boards than were asked for, so the list must end somewhere.
    let own = subject.boards(Rng::with_seed(seed)).take(4 * most as usize + 200);
    let found = run.first_failure(first.into_iter().chain(own).enumerate()).await?;
    let boards = run.progress.done;
    let failure = match found {
        Some(found) => Some(run.explain(found, seed).await?),
        None => None,
    };
    Ok(Report { boards, seed, runs: run.runs, failure })
}

struct Run<'a, S, P> {
    subject: &'a S,
    program: &'a mut P,
    progress: Progress,
    runs: u32,
    /// The hashes of the inputs so far.
    tried: HashSet<u64, FixedState>,
    /// The slips that explain every reply so far; `None` before the first.
    slips: Option<Vec<Message>>,
    /// Whether the failure that is being shrunk is a timeout.
    is_timeout: bool,
}

struct Failure<C> {
    /// The board's place in the list that it came from.
    index: usize,
    case: C,
    finding: Finding,
}

impl<S: Subject, P: Program> Run<'_, S, P> {
    /// Shrinks a failure, runs the result again, and adds what the whole test has shown.
    async fn explain(&mut self, found: Failure<S::Case>, seed: u64) -> Result<Finding, P::Error> {
        self.progress = Progress { is_shrinking: true, done: 0, most: EFFORT };
        self.is_timeout = found.finding.verdict == Verdict::Timeout;
        let shrunk = self.shrink(&found.case).await?;
        let is_unfinished = self.progress.done >= EFFORT;
        let mut is_random = false;
        let mut finding = match shrunk {
            None if self.is_timeout => found.finding,
            // A busy machine may have caused this timeout, and the first one is confirmed.
            Some(shrunk) if shrunk.finding.verdict == Verdict::Timeout => {
                Some(self.alone(&shrunk.case).await?)
                    .filter(|it| !it.has_passed())
                    .unwrap_or(found.finding)
            }
            _ => {
                let Failure { case, finding, .. } = shrunk.unwrap_or(found);
                let differs =
                    |it: &Finding| (it.verdict, &it.output) != (finding.verdict, &finding.output);
                is_random = self.until(&[&case; REPEATS], differs).await?.iter().any(differs);
                finding
            }
        };
        finding.notes.extend(self.confirmed_slip(seed).await?);
        finding.notes.extend(is_random.then_some(message!("tester-random")));
        finding
            .notes
            .extend(is_unfinished.then(|| {
                message!("tester-unfinished", runs = EFFORT, timeout = EFFORT_OF_TIMEOUT)
            }));
        Ok(finding)
    }

    /// The simplest failure that the effort reaches; `None` if none is simpler than `start`.
    async fn shrink(&mut self, start: &S::Case) -> Result<Option<Failure<S::Case>>, P::Error> {
        // Each step down from a timeout costs another one, but the way up from small boards costs only one.
        let mut best = if self.is_timeout { self.among_small_boards(start).await? } else { None };
        loop {
            let mut has_shrunk = false;
            for way in S::WAYS {
                // After a success the way goes on from the same place, since what came before has just failed.
                let mut from = 0;
                loop {
                    let case = best.as_ref().map_or(start, |it| &it.case);
                    let Some(next) =
                        self.simpler_than(case, way(case).enumerate().skip(from)).await?
                    else {
                        break;
                    };
                    (from, best, has_shrunk) = (next.index, Some(next), true);
                }
            }
            if !has_shrunk {
                let case = best.as_ref().map_or(start, |it| &it.case);
                let Some(next) = self.among_small_boards(case).await? else { return Ok(best) };
                best = Some(next);
            }
        }
    }

    async fn among_small_boards(
        &mut self,
        case: &S::Case,
    ) -> Result<Option<Failure<S::Case>>, P::Error> {
        let mut boards = self.subject.small_boards(case);
        boards.sort_by_cached_key(|it| self.subject.complexity(it));
        self.simpler_than(case, boards.into_iter().enumerate()).await
    }

    async fn simpler_than(
        &mut self,
        case: &S::Case,
        others: impl Iterator<Item = (usize, S::Case)>,
    ) -> Result<Option<Failure<S::Case>>, P::Error> {
        let (subject, bound) = (self.subject, self.subject.complexity(case));
        let is_simpler =
            |other: &S::Case| subject.complexity(other).is_some_and(|it| Some(it) < bound);
        self.first_failure(others.filter(|(_, other)| is_simpler(other))).await
    }

    /// Tries the boards that are new, in order, as far as `progress` allows.
    async fn first_failure(
        &mut self,
        mut cases: impl Iterator<Item = (usize, S::Case)>,
    ) -> Result<Option<Failure<S::Case>>, P::Error> {
        let mut batch: Vec<(usize, S::Case, u64)> = Vec::new();
        loop {
            let room = BATCH.min(self.progress.most.saturating_sub(self.progress.done) as usize);
            batch.truncate(room);
            while batch.len() < room
                && let Some((index, case)) = cases.next()
            {
                let hash = FixedState::default().hash_one(self.subject.write(&case));
                if !self.tried.contains(&hash) && batch.iter().all(|it| it.2 != hash) {
                    batch.push((index, case, hash));
                }
            }
            if batch.is_empty() {
                return Ok(None);
            }
            let boards: Vec<_> = batch.iter().map(|it| &it.1).collect();
            let findings = self.until(&boards, |it| !it.has_passed()).await?;
            for ((index, case, hash), finding) in batch.drain(..findings.len()).zip(findings) {
                self.tried.insert(hash);
                if let Some(finding) = self.as_failure(&case, finding).await? {
                    return Ok(Some(Failure { index, case, finding }));
                }
            }
        }
    }

    /// Counts a board as tried, and returns its finding if that is a failure to pursue.
    async fn as_failure(
        &mut self,
        case: &S::Case,
        mut finding: Finding,
    ) -> Result<Option<Finding>, P::Error> {
        self.progress.done += 1;
        if self.is_timeout {
            self.progress.done += (finding.board.len() / BYTES_PER_EFFORT) as u32;
        }
        if finding.verdict == Verdict::Timeout && self.progress.is_shrinking {
            self.progress.done += EFFORT_OF_TIMEOUT;
            return Ok(Some(finding).filter(|_| self.is_timeout));
        }
        if finding.verdict == Verdict::Timeout {
            // A cold start, or the runs beside this one, may have taken the time.
            finding = self.alone(case).await?;
        }
        Ok(Some(finding).filter(|it| !it.has_passed()))
    }

    /// The slip that explains every reply, also those to boards of other kinds than the search has reached.
    async fn confirmed_slip(&mut self, seed: u64) -> Result<Option<Message>, P::Error> {
        let Some(slips) = self.slips.clone().filter(|it| !it.is_empty()) else { return Ok(None) };
        let others = self.subject.boards(Rng::with_seed(seed)).step_by(6).take(BOARDS_FOR_SLIP);
        let others: Vec<_> = others.collect();
        let disagrees = |it: &Finding| !it.slips.iter().any(|slip| slips.contains(slip));
        self.until(&Vec::from_iter(&others), disagrees).await?;
        Ok(self.slips.take().and_then(|it| it.into_iter().next()))
    }

    async fn alone(&mut self, case: &S::Case) -> Result<Finding, P::Error> {
        Ok(self.until(&[case], |_| true).await?.remove(0))
    }

    /// Runs the program on `cases`, up to and including the first whose finding `is_last`.
    async fn until(
        &mut self,
        cases: &[&S::Case],
        is_last: impl Fn(&Finding) -> bool + Sync,
    ) -> Result<Vec<Finding>, P::Error> {
        let subject = self.subject;
        let inputs: Vec<String> = cases.iter().map(|case| subject.write(case)).collect();
        let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
        let finding = |index: usize, reply: &Reply| Finding::of(subject, cases[index], reply);
        let is_last = |index: usize, reply: &Reply| is_last(&finding(index, reply));
        let replies = self.program.run(&inputs, &is_last, self.progress).await?;
        let findings: Vec<_> = replies.iter().enumerate().map(|(at, it)| finding(at, it)).collect();
        self.runs += findings.len() as u32;
        for Finding { slips, .. } in &findings {
            self.slips.get_or_insert_with(|| slips.clone()).retain(|slip| slips.contains(slip));
        }
        Ok(findings)
    }
}

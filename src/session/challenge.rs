//! A challenge turns a puzzle round: make a board whose answer meets a goal.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::boards::Board;
use crate::message::{Argument, Message, message};
use crate::puzzles::{Measure, Puzzle, Solved, UNBOUNDED, Wanted};

#[derive(Clone, Default, PartialEq)]
pub struct Challenge {
    pub goal: Vec<Condition>,
    pub prompt: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Condition {
    /// The name of one of the puzzle's measures.
    pub measure: String,
    pub relation: Relation,
    pub value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    Most,
    Least,
    Exactly,
}

const SIGNS: [(Relation, &str); 3] =
    [(Relation::Most, "<="), (Relation::Least, ">="), (Relation::Exactly, "=")];

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChallengeStatus {
    pub prompt: String,
    /// One for each condition of the goal.
    pub checks: Vec<Check>,
    /// Whether there is a goal, and all of it holds.
    pub is_met: bool,
    /// Whether counting alone shows that no board of this size meets the goal.
    pub is_hopeless: bool,
}

/// How one condition stands.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Check {
    pub condition: Condition,
    pub wanted: Message,
    /// The board's own count, unless it is being solved or Try it hides it.
    pub now: Option<Message>,
    pub met: bool,
}

/// Reads conditions such as `rooks=8 colors>=3`.
pub fn parse_goal(puzzle: &dyn Puzzle, goal: &str) -> Result<Vec<Condition>, Refusal> {
    let names: Vec<_> = puzzle.about().measures.iter().map(|measure| measure.name).collect();
    let (mut conditions, mut rest) = (Vec::new(), goal.trim());
    while !rest.is_empty() {
        let condition = take_condition(&mut rest, &names);
        conditions.push(
            condition.ok_or_else(|| Refusal::UnreadableGoal(goal.to_owned(), names.clone()))?,
        );
    }
    Ok(conditions)
}

/// The inverse of [`parse_goal`].
pub fn goal_text(goal: &[Condition]) -> String {
    let text =
        |it: &Condition| format!("{}{}{}", it.measure, SIGNS[it.relation as usize].1, it.value);
    goal.iter().map(text).collect::<Vec<_>>().join(" ")
}

fn take_condition(rest: &mut &str, names: &[&str]) -> Option<Condition> {
    let (name, after) = rest.split_at(rest.find(['<', '>', '='])?);
    let measure = names.iter().find(|known| known.eq_ignore_ascii_case(name.trim()))?.to_string();
    let (relation, after) =
        SIGNS.iter().find_map(|&(it, sign)| Some((it, after.strip_prefix(sign)?.trim_start())))?;
    let (digits, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after.trim_start_matches([' ', ',', ';', '\n', '\t']);
    Some(Condition { measure, relation, value: digits.parse().ok()? })
}

impl Challenge {
    /// The prompt and the goal in words, a line for each that there is.
    pub fn task(&self, puzzle: &dyn Puzzle) -> Vec<Message> {
        let prompt =
            (!self.prompt.is_empty()).then(|| message!("verbatim", text = self.prompt.as_str()));
        let wanted =
            self.measured(puzzle).map(|(condition, measure)| condition.wanted(measure.noun, false));
        let goal = (!self.goal.is_empty())
            .then(|| message!("goal-sentence", conditions = Argument::whole_list(wanted)));
        prompt.into_iter().chain(goal).collect()
    }

    /// A condition is met only if that is proven. `counted` is the number of best answers, if known.
    pub fn status(
        &self,
        puzzle: &dyn Puzzle,
        board: &dyn Board,
        solution: Option<&dyn Solved>,
        counted: Option<RangeInclusive<u64>>,
    ) -> ChallengeStatus {
        let check = |(condition, measure): (&Condition, &Measure)| {
            let range = match measure.name == Measure::SOLUTIONS.name {
                true => counted.clone().or(solution.and(Some(0..=UNBOUNDED))),
                false => solution.map(|it| it.measure(board, measure.name)),
            };
            let range = range.map(RangeInclusive::into_inner);
            let Condition { relation, value, .. } = *condition;
            let holds = |(least, most)| {
                (relation == Relation::Most || least >= value)
                    && (relation == Relation::Least || most <= value && most != UNBOUNDED)
            };
            Check {
                condition: condition.clone(),
                wanted: condition.wanted(measure.noun, true),
                now: range.and_then(standing),
                met: range.is_some_and(holds),
            }
        };
        let checks: Vec<_> = self.measured(puzzle).map(check).collect();
        ChallengeStatus {
            prompt: self.prompt.clone(),
            is_met: !checks.is_empty() && checks.iter().all(|check| check.met),
            is_hopeless: self.is_hopeless(puzzle, board),
            checks,
        }
    }

    /// Whether the conditions contradict each other, or ask for what no board of this size has.
    pub fn is_hopeless(&self, puzzle: &dyn Puzzle, board: &dyn Board) -> bool {
        let wanted = |measure: &str| {
            let on_it = self.goal.iter().filter(|it| it.measure == measure);
            let bounds =
                |but| on_it.clone().filter(move |it| it.relation != but).map(|it| it.value);
            let least = bounds(Relation::Most).max().unwrap_or(0);
            Wanted { least, most: bounds(Relation::Least).min().unwrap_or(UNBOUNDED) }
        };
        let is_contradictory = |it: Wanted| it.least > it.most;
        self.goal.iter().map(|it| wanted(&it.measure)).any(is_contradictory)
            // The puzzle's bounds hold only in the plane.
            || !board.is_torus() && puzzle.rules_out(board.plane().size, &wanted)
    }

    fn measured(
        &self,
        puzzle: &dyn Puzzle,
    ) -> impl Iterator<Item = (&Condition, &'static Measure)> {
        self.goal.iter().filter_map(|it| {
            Some((it, puzzle.about().measures.iter().find(|measure| measure.name == it.measure)?))
        })
    }
}

/// What a measure is now, if anything is known of it.
fn standing((least, most): (u64, u64)) -> Option<Message> {
    /// JavaScript would round a number much larger than this.
    const LARGEST: u64 = 10u64.pow(15);
    if least > LARGEST {
        return Some(message!("count-now-over", count = LARGEST));
    }
    (most != UNBOUNDED)
        .then(|| message!("goal-now", known = least == most, least = least, most = most))
}

impl Condition {
    /// The condition in words. With `capital`, they stand alone as opposed to inside a sentence.
    fn wanted(&self, noun: fn(u64) -> Message, capital: bool) -> Message {
        let (count, noun) = (self.value, noun(self.value));
        match self.relation {
            Relation::Exactly | Relation::Most if count == 0 => {
                message!("goal-none", capital = capital, noun = noun)
            }
            Relation::Exactly => {
                message!("goal-exactly", capital = capital, count = count, noun = noun)
            }
            Relation::Most => message!("goal-most", capital = capital, count = count, noun = noun),
            Relation::Least => {
                message!("goal-least", capital = capital, count = count, noun = noun)
            }
        }
    }
}

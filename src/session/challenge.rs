//! A challenge turns a puzzle round: make a board whose answer meets a goal.

use serde::Serialize;

use crate::board::Board;
use crate::play::{Answer, Game, Measure};
use crate::prose::{count, list, number, plural, whole_list};

#[derive(Clone, Default)]
pub struct Challenge {
    pub goal: Vec<Condition>,
    pub prompt: String,
}

#[derive(Clone, Copy)]
pub struct Condition {
    measure: Measure,
    relation: Relation,
    value: u64,
}

#[derive(Clone, Copy)]
struct Relation {
    sign: &'static str,
    words: &'static str,
}

const RELATIONS: [Relation; 3] = [
    Relation { sign: "<=", words: "At most" },
    Relation { sign: ">=", words: "At least" },
    Relation { sign: "=", words: "Exactly" },
];

/// How one condition stands.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Check {
    pub wanted: String,
    /// The board's own count, or nothing while it is being solved or Try mode hides it.
    pub now: String,
    pub met: bool,
}

impl Challenge {
    /// Reads conditions such as `rooks=8 colors>=3`.
    pub fn parse(goal: &str, game: &Game) -> Result<Vec<Condition>, String> {
        let mut conditions = Vec::new();
        let mut rest = goal.trim();
        while !rest.is_empty() {
            let condition = take_condition(&mut rest, game).ok_or_else(|| {
                let names = list(game.measures.iter().map(|measure| measure.name));
                format!("The goal “{goal}” can't be read. Write conditions such as {}>=3, with =, <= or >=, on {names}.", game.measures[0].name)
            })?;
            conditions.push(condition);
        }
        Ok(conditions)
    }

    /// The inverse of [`Self::parse`].
    pub fn goal_text(&self) -> String {
        let text = |it: &Condition| format!("{}{}{}", it.measure.name, it.relation.sign, it.value);
        self.goal.iter().map(text).collect::<Vec<_>>().join(" ")
    }

    /// The prompt and the goal in words, a line for each; empty if there is neither.
    pub fn task(&self) -> String {
        let wanted: Vec<String> =
            self.goal.iter().map(|it| it.wanted().to_ascii_lowercase()).collect();
        let goal = if wanted.is_empty() {
            String::new()
        } else {
            format!("Goal: {}.", whole_list(&wanted))
        };
        format!("{}\n{goal}", self.prompt).trim().to_owned()
    }

    /// A condition is met only if that is proven.
    pub fn check(&self, board: &Board, answer: Option<&dyn Answer>) -> Vec<Check> {
        let check = |condition: &Condition| {
            let (wanted, Condition { measure, relation, value }) = (condition.wanted(), *condition);
            let Some(answer) = answer else {
                return Check { wanted, now: String::new(), met: false };
            };
            let (least, most) = answer.measure(board, measure.name).into_inner();
            let now = if least == most {
                number(least)
            } else {
                format!("{} to {}", number(least), number(most))
            };
            let met = (relation.sign == "<=" || least >= value)
                && (relation.sign == ">=" || most <= value);
            Check { wanted, now, met }
        };
        self.goal.iter().map(check).collect()
    }
}

impl Condition {
    fn wanted(&self) -> String {
        match (self.value, self.relation.sign) {
            (0, "=" | "<=") => format!("No {}", plural(0, self.measure.noun)),
            _ => format!("{} {}", self.relation.words, count(self.value, self.measure.noun)),
        }
    }
}

fn take_condition(rest: &mut &str, game: &Game) -> Option<Condition> {
    let (name, after) = rest.split_at(rest.find(['<', '>', '='])?);
    let measure =
        *game.measures.iter().find(|measure| measure.name.eq_ignore_ascii_case(name.trim()))?;
    let relation = *RELATIONS.iter().find(|relation| after.starts_with(relation.sign))?;
    let after = after[relation.sign.len()..].trim_start();
    let (digits, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after.trim_start_matches([' ', ',', ';', '\n', '\t']);
    Some(Condition { measure, relation, value: digits.parse().ok()? })
}

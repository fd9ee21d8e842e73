//! The outcome of a test, and of one board.

use serde::Serialize;

use super::program::{End, Reply};
use super::subject::Subject;
use crate::grid::Square;
use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web-tester", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Wrong,
    Crashed,
    Timeout,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web-tester", derive(tsify::Tsify))]
pub struct Report {
    /// How many boards were tried, up to and including the first that failed.
    pub boards: u32,
    pub seed: u64,
    /// How often the program ran, shrinking included.
    pub runs: u32,
    pub failure: Option<Finding>,
}

/// A board, a program's reply to it, and what there is to say about that.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web-tester", derive(tsify::Tsify))]
pub struct Finding {
    pub verdict: Verdict,
    /// The program's input.
    pub board: String,
    pub output: String,
    pub log: String,
    /// A right output.
    pub expected: String,
    /// What the program did.
    pub headline: Message,
    /// Why the right answer is right, and any remarks on the whole test.
    pub notes: Vec<Message>,
    /// The output, if it is a number.
    pub number: Option<u64>,
    /// The output, if it is a color for each cell.
    pub colors: Vec<u32>,
    /// The squares that show the mistake.
    pub marked: Vec<Square>,
    /// The classic slips that would lead to just this output.
    #[serde(skip)]
    pub(super) slips: Vec<Message>,
}

impl Finding {
    pub(super) fn of<S: Subject>(subject: &S, case: &S::Case, reply: &Reply) -> Self {
        let output = reply.output.trim_start_matches('\u{feff}').trim_end();
        let judgment = subject.judge(case, output);
        let (verdict, headline) = match (&reply.end, judgment.fault) {
            (End::TimedOut, _) => (Verdict::Timeout, message!("tester-timeout")),
            (End::Flooded, _) => (Verdict::Wrong, message!("tester-flooded")),
            (_, None) => (Verdict::Passed, message!("tester-right")),
            (End::Failed(cause), _) => {
                (Verdict::Crashed, message!("tester-crashed", cause = cause.as_str()))
            }
            (End::Finished, _) if output.is_empty() => (Verdict::Wrong, message!("tester-silent")),
            (End::Finished, Some(fault)) => (Verdict::Wrong, fault),
        };
        let has_answered = reply.end == End::Finished || verdict == Verdict::Passed;
        Self {
            verdict,
            board: subject.write(case),
            output: output.to_owned(),
            log: reply.log.trim_end().to_owned(),
            expected: judgment.expected,
            headline,
            notes: judgment.why.filter(|_| has_answered).into_iter().collect(),
            number: judgment.number.filter(|_| has_answered),
            colors: judgment.colors,
            marked: if verdict == Verdict::Wrong { judgment.marked } else { Vec::new() },
            slips: judgment.slips,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }
}

//! Judges an output that is to be one number.

use super::subject::Judgment;
use crate::format::answer::stated_number;
use crate::message::{Argument, message};

/// The output may name the number by one of the `units`, as an answer for `--check` may.
pub fn judge_number(output: &str, units: &str, answer: u32) -> Judgment {
    let (number, expected) = (stated_number(output, units), Argument::digits(answer));
    let fault = match number {
        Some(number) if number == u64::from(answer) => None,
        Some(number) => {
            Some(message!("tester-wrong-number", number = number.to_string(), answer = expected))
        }
        None => Some(message!("tester-no-number", answer = expected)),
    };
    Judgment { fault, number, expected: answer.to_string(), ..Judgment::default() }
}

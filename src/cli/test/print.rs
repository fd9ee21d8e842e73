//! Prints the report of a test.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use crate::cli::Output;
use crate::message::{Message, message};
use crate::tester::{Finding, Report, Verdict};

/// The most that is shown of a program's output or standard error.
const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 200;
/// In lines.
const LONGEST_BOARD: usize = 100;

pub fn json(out: &mut Output, Report { boards, seed, runs, failure }: &Report) -> io::Result<()> {
    let report = match failure {
        None => json!({ "verdict": "passed", "boards": boards, "seed": seed }),
        Some(it @ Finding { verdict, board, output, expected, log, .. }) => {
            let sentences = [headline(it)].into_iter().chain(it.notes.iter().cloned());
            let reason = Vec::from_iter(sentences.map(|it| it.to_string())).join(" ");
            json!({
                "verdict": verdict, "boards": boards, "seed": seed, "board": board, "output": output,
                "expected": expected, "reason": reason, "log": log, "runs": runs,
            })
        }
    };
    writeln!(out, "{report}")
}

pub fn text(out: &mut Output, report: &Report, timeout: Duration) -> io::Result<()> {
    let Some(finding) = &report.failure else {
        let passed = message!("tester-passed", boards = report.boards);
        return write_verdict(out, &json!("passed"), &passed);
    };
    write_verdict(out, &json!(finding.verdict), &headline(finding))?;
    write_board(out, &finding.board)?;
    if finding.verdict == Verdict::Timeout {
        let seconds = timeout.as_secs_f64().to_string();
        writeln!(out, "\n{}", message!("cli-test-limit", seconds = seconds))?;
    }
    if finding.number.is_none() && !finding.output.is_empty() {
        let is_unreadable = finding.verdict == Verdict::Wrong && finding.colors.is_empty();
        let title = if is_unreadable {
            message!("cli-test-unreadable")
        } else {
            message!("cli-test-output")
        };
        let shown = finding.expected.lines().count() + MOST_LINES;
        write_quoted(out, title, finding.output.lines().take(shown))?;
    }
    if !finding.colors.is_empty() {
        write_quoted(out, message!("cli-test-expected"), finding.expected.lines())?;
    }
    if !finding.log.is_empty() {
        let earlier = finding.log.lines().count().saturating_sub(MOST_LINES);
        write_quoted(out, message!("cli-test-log"), finding.log.lines().skip(earlier))?;
    }
    finding.notes.iter().try_for_each(|note| writeln!(out, "\n{note}"))
}

/// Only a list of rooks can be so long that it would push the verdict off the screen.
fn write_board(out: &mut Output, board: &str) -> io::Result<()> {
    let lines: Vec<_> = board.lines().collect();
    if lines.len() <= LONGEST_BOARD {
        return write!(out, "\n{board}");
    }
    let [start, end] = [&lines[..5], &lines[lines.len() - 5..]].map(|it| it.join("\n"));
    writeln!(out, "\n{start}\n…\n{end}\n\n{}", message!("cli-test-long-board", lines = lines.len()))
}

/// The finding's headline, for a program that prints its number.
fn headline(finding: &Finding) -> Message {
    finding.number.map_or(finding.headline.clone(), |number| {
        message!(
            "cli-test-printed",
            number = number.to_string(),
            answer = finding.expected.as_str()
        )
    })
}

fn write_verdict(out: &mut Output, verdict: &Value, sentence: &Message) -> io::Result<()> {
    let mut sentence = sentence.to_string();
    sentence[..1].make_ascii_lowercase();
    writeln!(out, "{}: {sentence}", verdict.as_str().unwrap_or_default())
}

/// Control characters are replaced, so that the program's text can't steer the terminal.
fn write_quoted<'a>(
    out: &mut Output,
    title: Message,
    mut lines: impl Iterator<Item = &'a str>,
) -> io::Result<()> {
    writeln!(out, "\n{title}\n")?;
    let harmless =
        |it: char| if it.is_control() && it != '\t' { char::REPLACEMENT_CHARACTER } else { it };
    lines.try_for_each(|line| {
        writeln!(out, "    {}", String::from_iter(line.chars().take(LONGEST_LINE).map(harmless)))
    })
}

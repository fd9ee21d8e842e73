//! The command line: read, solve, print. Each puzzle brings its own flags.

mod common;

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches};

pub use common::{Common, Solved, print_json};

use crate::format::{Options, ReadError};
use crate::message::{Message, message};
use crate::puzzle::Puzzle;

pub type Output = BufWriter<StdoutLock<'static>>;

/// A puzzle as a subcommand of its name.
pub trait Subcommand: Puzzle {
    /// Its doc comments are the text of `--help`.
    type Arguments: Args;

    /// How to read the board.
    fn options(arguments: &Self::Arguments) -> Options;
    /// How many colors to count with, if the puzzle lets that be chosen.
    fn colors(_: &Self::Arguments) -> Option<u32> {
        None
    }
    fn run(arguments: Self::Arguments, common: &Common, out: &mut Output) -> Result<(), Failure>;
}

/// A [`Subcommand`] of whichever puzzle.
pub trait AnySubcommand {
    fn name(&self) -> &'static str;
    fn command(&self) -> Command;
    fn run(&self, matches: &ArgMatches, out: &mut Output) -> Result<(), Failure>;
}

impl<P: Subcommand> AnySubcommand for P {
    fn name(&self) -> &'static str {
        P::ABOUT.name
    }

    fn command(&self) -> Command {
        Common::augment_args(P::Arguments::augment_args(Command::new(self.name())))
    }

    fn run(&self, matches: &ArgMatches, out: &mut Output) -> Result<(), Failure> {
        let arguments =
            P::Arguments::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
        let common = Common::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
        match &common.check {
            Some(answer) => common.check::<P>(answer, P::options(&arguments), out),
            None if common.count => {
                common.count::<P>(P::options(&arguments), P::colors(&arguments), out)
            }
            None => P::run(arguments, &common, out),
        }
    }
}

/// Why a run ends without an answer.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The input is fine, and has no answer of the kind that was asked for.
    #[error("{0}")]
    Unsolved(Message),
    /// The verdict that has been printed says why.
    #[error("")]
    Rejected,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}", message!("cli-cannot-open", path = .0.display().to_string(), cause = .1.to_string()))]
    Open(PathBuf, io::Error),
    #[error("{}", message!("cli-cannot-write", cause = .0.to_string()))]
    Write(#[from] io::Error),
}

/// Runs the program with the arguments of this process.
pub fn main(subcommands: &[&dyn AnySubcommand]) -> ExitCode {
    let matches = Command::new("gridproof")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Solves grid puzzles exactly")
        .after_help(
            "Exit status: 0 answered; 1 no such answer, or the checked one is wrong; 2 bad input.",
        )
        .subcommands(subcommands.iter().map(|subcommand| subcommand.command()))
        .subcommand_value_name("PUZZLE")
        .subcommand_help_heading("Puzzles")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .get_matches();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = subcommands.iter().try_for_each(|subcommand| {
        matches
            .subcommand_matches(subcommand.name())
            .map_or(Ok(()), |own| subcommand.run(own, &mut out))
    });
    match outcome.and(out.flush().map_err(Failure::Write)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of a pipe, such as `head`, has all that it wants.
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Rejected) => ExitCode::FAILURE,
        Err(failure) => {
            tell([&failure]);
            ExitCode::from(if matches!(failure, Failure::Unsolved(_)) { 1 } else { 2 })
        }
    }
}

/// Prints to standard error, which may be closed too.
pub fn tell(sentences: impl IntoIterator<Item = impl Display>) {
    for sentence in sentences {
        _ = writeln!(io::stderr(), "gridproof: {sentence}");
    }
}

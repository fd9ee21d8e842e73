//! The command line: read, solve, print. Each puzzle has a file with its own flags, and `test/` tests
//! other programs.

mod common;
mod friendly;
mod map;
mod raging;
mod size;
mod test;

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use self::common::Common;
use crate::format::{Options, ReadError};
use crate::message::{Message, message};
use crate::puzzles::Puzzle;

type Output = BufWriter<StdoutLock<'static>>;

/// A puzzle's own flags. The doc comments of the type and its fields are the text of `--help`.
trait Flags: Args {
    const PUZZLE: &dyn Puzzle;

    /// How to read the board.
    fn options(&self) -> Options;
    /// How many colors to count with, if the puzzle lets that be chosen.
    fn colors(&self) -> Option<u32> {
        None
    }
    /// Prints the answer, unless a flag that all puzzles have asks for something else.
    fn print(&self, common: &Common, out: &mut Output) -> Result<(), Failure>;
}

type Run = fn(&ArgMatches, &mut Output) -> Result<(), Failure>;

fn subcommand<F: Flags>() -> (Command, Run) {
    let run: Run = |matches, out| {
        let flags = F::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
        let common = Common::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
        match &common.check {
            Some(answer) => common.check(F::PUZZLE, answer, flags.options(), out),
            None if common.count => common.count(F::PUZZLE, flags.options(), flags.colors(), out),
            None => flags.print(&common, out),
        }
    };
    (Common::augment_args(F::augment_args(Command::new(F::PUZZLE.about().name))), run)
}

/// Why a run ends without an answer.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The input is fine, and has no answer of the kind that was asked for.
    #[error("{0}")]
    Unsolved(Message),
    /// The checked answer is wrong or unfinished, and the verdict has already been printed.
    #[error("")]
    Rejected,
    /// The user has pressed Ctrl+C, or the process was asked to end.
    #[error("")]
    Interrupted,
    #[error("{}", message!("cli-cannot-start", path = .0.display().to_string(), cause = .1.to_string()))]
    Start(PathBuf, io::Error),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}", message!("cli-cannot-open", path = .0.display().to_string(), cause = .1.to_string()))]
    Open(PathBuf, io::Error),
    #[error("{}", message!("cli-cannot-write", cause = .0.to_string()))]
    Write(#[from] io::Error),
}

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    let subcommands = [
        subcommand::<friendly::Arguments>(),
        subcommand::<raging::Arguments>(),
        subcommand::<map::Arguments>(),
        (test::Arguments::augment_args(Command::new("test")), |matches, out| {
            let arguments = test::Arguments::from_arg_matches(matches);
            test::run(arguments.unwrap_or_else(|error| error.exit()), out)
        }),
    ];
    let matches = Command::new("gridproof")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Solves grid puzzles exactly")
        .after_help(
            "Exit status: 0 answered; 1 no such answer, or the checked one is wrong; 2 bad input.",
        )
        .subcommands(subcommands.iter().map(|(command, _)| command))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .get_matches();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = subcommands.iter().try_for_each(|(command, run)| {
        matches.subcommand_matches(command.get_name()).map_or(Ok(()), |own| run(own, &mut out))
    });
    match outcome.and(out.flush().map_err(Failure::Write)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of a pipe, such as `head`, has all that it wants.
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Rejected) => ExitCode::FAILURE,
        Err(Failure::Interrupted) => ExitCode::from(130),
        Err(failure) => {
            tell([&failure]);
            ExitCode::from(if matches!(failure, Failure::Unsolved(_)) { 1 } else { 2 })
        }
    }
}

/// Prints each sentence to standard error, and ignores a failure to write.
fn tell(sentences: impl IntoIterator<Item = impl Display>) {
    for sentence in sentences {
        _ = writeln!(io::stderr(), "gridproof: {sentence}");
    }
}

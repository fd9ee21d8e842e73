//! The command line: read, solve, print.

mod arguments;
mod print;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::Puzzle;
use crate::board::Board;
use crate::format::check_length;
use crate::map::Status;
use crate::{Map, MapOptions, ReadError, friendly, map, prose, read_map, read_rooks, report};

/// Why a run ends without an answer.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    NotColored(String),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("Cannot open {}: {}.", .0.display(), .1)]
    Open(PathBuf, io::Error),
    #[error("Cannot write the answer: {0}.")]
    Write(#[from] io::Error),
}

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    let puzzle = Puzzle::parse();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = match &puzzle {
        Puzzle::Friendly(arguments) => run_friendly(arguments, &mut out),
        Puzzle::Raging(arguments) => run_raging(arguments, &mut out),
        Puzzle::Map(arguments) => run_map(arguments, &mut out),
    };
    match outcome.and(out.flush().map_err(Failure::Write)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of a pipe, such as `head`, has all that it wants.
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell([&failure]);
            ExitCode::from(if matches!(failure, Failure::NotColored(_)) { 1 } else { 2 })
        }
    }
}

fn run_friendly(arguments: &arguments::Friendly, out: &mut impl Write) -> Result<(), Failure> {
    let read = read_rooks(open(arguments.common.file.as_deref())?, arguments.board.options())?;
    tell(&read.notices);
    if arguments.common.svg {
        return Ok(print::svg(out, "friendly", Board::Rooks(read.board))?);
    }
    let solution = friendly::solve(&read.board);
    if arguments.common.json {
        print::json(out, &report::Friendly::new(&read.board, &solution, &read.notices))?;
    } else if arguments.show {
        print::rook_colors(out, &read.board, &solution)?;
    } else {
        writeln!(out, "{}", solution.colors())?;
    }
    Ok(())
}

fn run_raging(arguments: &arguments::Raging, out: &mut impl Write) -> Result<(), Failure> {
    let mut input = open(arguments.common.file.as_deref())?;
    if arguments.common.svg {
        // Only the picture needs the rooks themselves.
        let read = read_rooks(input, arguments.board.options())?;
        tell(&read.notices);
        return Ok(print::svg(out, "raging", Board::Rooks(read.board))?);
    }
    let (solution, notices) = report::solve_raging_text(&mut input, arguments.board.options())?;
    tell(&notices);
    if arguments.common.json {
        print::json(out, &report::Raging::new(&solution, &notices))?;
    } else if arguments.show {
        print::extra_rooks(out, &solution)?;
    } else if arguments.last_three {
        writeln!(out, "{}", solution.extra() % 1000)?;
    } else {
        writeln!(out, "{}", solution.extra())?;
    }
    Ok(())
}

fn run_map(arguments: &arguments::Map, out: &mut impl Write) -> Result<(), Failure> {
    let options =
        MapOptions { pieces: arguments.pieces, match_case: arguments.match_case, keep_all: false };
    let read = read_map(open(arguments.common.file.as_deref())?, options)?;
    let solution = map::solve(&read.board);
    tell(read.notices.iter().chain(&report::split_notice(&read.board, &solution)));
    if arguments.common.json {
        print::json(out, &report::Map::new(&read.board, &solution, &read.notices))?;
    } else if arguments.common.svg {
        print::svg(out, "map", Board::Map(read.board.clone()))?;
    } else if solution.status() == Status::Colored {
        print::map_colors(out, &read.board, &solution)?;
    }
    require_colored(&read.board, &solution)
}

fn require_colored(map: &Map, solution: &map::Solution) -> Result<(), Failure> {
    let verdict = match solution.status() {
        Status::Colored => return Ok(()),
        Status::Impossible => {
            let names = solution.proof.countries.iter().map(|&country| map.label(country));
            format!("Four colors are impossible: {} need five or more.", prose::list(names))
        }
        Status::Undecided => {
            "Four colors are undecided: the search ended with no such coloring and no proof against one.".to_owned()
        }
    };
    Err(Failure::NotColored(format!(
        "{verdict} The best coloring found has {} colors.",
        solution.colors()
    )))
}

fn open(path: Option<&Path>) -> Result<Box<dyn Read>, Failure> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        return Ok(Box::new(io::stdin().lock()));
    };
    let file = File::open(path).map_err(|error| Failure::Open(path.to_owned(), error))?;
    check_length(file.metadata().map_or(0, |metadata| metadata.len()))?;
    Ok(Box::new(file))
}

/// Prints to standard error, which may be closed too.
fn tell(sentences: impl IntoIterator<Item = impl Display>) {
    for sentence in sentences {
        _ = writeln!(io::stderr(), "gridproof: {sentence}");
    }
}

//! Tests someone's solver: tries it on boards that catch bugs, and shrinks one on which it fails.
//!
//! The engine does no input or output. The command line and the browser each bring a [`Program`],
//! and each puzzle a [`Subject`]. `docs/testing.md` has the rules.

mod finding;
mod friendly;
mod map;
mod number;
mod program;
mod raging;
mod run;
mod settings;
mod subject;

#[cfg(feature = "cli")]
pub use finding::Verdict;
pub use finding::{Finding, Report};
#[cfg(feature = "cli")]
pub use program::End;
pub use program::{Program, Progress, Reply};
pub use settings::Settings;

use self::friendly::FriendlyBoards;
use self::map::MapBoards;
use self::raging::RagingBoards;
use self::subject::Subject;
use crate::format::ReadError;
use crate::message::message;

/// One puzzle, under the user's settings.
pub struct Tester {
    subject: AnySubject,
    settings: Settings,
}

enum AnySubject {
    Friendly(FriendlyBoards),
    Raging(RagingBoards),
    Map(MapBoards),
}

/// Evaluates `$body` with the tester's subject as its own type.
macro_rules! with_subject {
    ($tester:ident, $subject:ident => $body:expr) => {
        match &$tester.subject {
            AnySubject::Friendly($subject) => $body,
            AnySubject::Raging($subject) => $body,
            AnySubject::Map($subject) => $body,
        }
    };
}

impl Tester {
    pub fn new(puzzle: &str, settings: Settings) -> Result<Self, ReadError> {
        let subject = match puzzle {
            "friendly" => AnySubject::Friendly(FriendlyBoards::new(&settings)?),
            "raging" => AnySubject::Raging(RagingBoards::new(&settings)?),
            "map" => AnySubject::Map(MapBoards::new(&settings)?),
            _ => return Err(ReadError::saying(message!("tester-no-puzzle", name = puzzle))),
        };
        settings.check_for(puzzle).map_err(ReadError::saying)?;
        Ok(Self { subject, settings })
    }

    /// Turns a board in any text format into a program's input, if it keeps to the puzzle's statement.
    pub fn input_for(&self, board: &[u8]) -> Result<String, ReadError> {
        with_subject!(self, it => Ok(it.write(&it.read(board)?)))
    }

    /// Judges a program's reply to one `input`.
    #[cfg(feature = "web-tester")]
    pub fn judge(&self, input: &str, reply: &Reply) -> Result<Finding, ReadError> {
        with_subject!(self, it => Ok(Finding::of(it, &it.read(input.as_bytes())?, reply)))
    }

    /// Tries the program on the boards `first`, and then on the puzzle's own.
    pub async fn test<P: Program>(
        &self,
        first: &[String],
        program: &mut P,
    ) -> Result<Report, P::Error> {
        with_subject!(self, it => {
            let first = first.iter().map(|board| it.read(board.as_bytes()));
            run::test(it, &self.settings, first.collect::<Result<_, _>>()?, program).await
        })
    }
}

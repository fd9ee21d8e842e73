//! The result, as `--json` and the JavaScript functions give it.

use std::io::Read;

use serde::Serialize;

use super::{Coverage, Run, Solution};
use crate::boards::rooks::format::{Streamed, stream_rooks};
use crate::format::{Options, ReadError};
use crate::message::Message;
use crate::{Rooks, Size};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RagingReport {
    /// The fewest extra rooks after which every square is attacked.
    extra: u32,
    empty_rows: u32,
    empty_columns: u32,
    /// The safe squares, before the extra rooks.
    unattacked: u64,
    /// Diagonal runs: rooks on (x, y), (x + 1, y + 1) and so on.
    placements: Vec<Run>,
}

impl RagingReport {
    pub fn new(solution: &Solution) -> Self {
        Self {
            extra: solution.extra(),
            empty_rows: solution.empty_rows(),
            empty_columns: solution.empty_columns(),
            unattacked: solution.unattacked(),
            placements: solution.placements().to_vec(),
        }
    }
}

/// Solves a board while reading its text, without storing or sorting the rooks.
pub fn solve_streaming(
    input: &mut dyn Read,
    options: Options,
) -> Result<(Solution, Vec<Message>), ReadError> {
    options.refuse_wrap()?;
    // The size is known only at the end. Room for the largest board is cheap, because memory that
    // is never written costs nothing.
    let mut coverage = Coverage::new(Size::new(Rooks::MAX_SIDE, Rooks::MAX_SIDE));
    let Streamed { size, notices, .. } =
        stream_rooks(input, options, &mut |rooks| coverage.add(rooks))?;
    Ok((coverage.solve(size), notices))
}

//! The work that is too slow for the main thread. A session lists the jobs that it wants done, and
//! the shell has a worker do each for as long as it is listed.

use serde::{Deserialize, Serialize};

use crate::format::Options;
use crate::grid::{Place, Size};
use crate::puzzles::Level;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Job {
    pub id: u32,
    pub task: BoardTask,
}

/// What a worker can do.
#[derive(Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Task {
    /// Reads a file.
    Read(Options),
    /// Makes a random board of so many rooks or countries, from a seed.
    Generate(Size, u32, u32),
    /// Finds a board in a picture of this size. The other fields are those of [`crate::format::picture::Picture`].
    Trace(Size, Option<u8>, Vec<[f32; 2]>),
    OnBoard(BoardTask),
}

/// What a worker can do with a session's board.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum BoardTask {
    /// Solves the board with this multiple of the default effort.
    Solve(u32),
    /// Counts the best answers with this multiple of the default effort.
    Count(u32),
    /// Carries out one of the board's actions, with the text of its field and what is selected.
    Act(String, String, Vec<Place>),
    /// Makes a random board of the same size, from a seed, and perhaps with a number of rooks or countries.
    Random(u32, Option<u32>),
    /// Generates given colors, from a seed.
    MakePuzzle(Level, u32),
}

/// A job takes the place of any other in its lane.
#[derive(Clone, Copy)]
pub enum Lane {
    Change,
    Solve,
    Count,
}

#[derive(Default)]
pub struct Jobs {
    lanes: [Option<Job>; 3],
    /// The highest [`Job::id`] that has been given out.
    pub last_id: u32,
    /// Whether this board has had a job to solve it, even one that was stopped.
    has_tried_solving: bool,
}

impl Jobs {
    pub fn list(&self) -> Vec<Job> {
        self.lanes.iter().flatten().cloned().collect()
    }

    pub fn start(&mut self, task: BoardTask) {
        let lane = match task {
            BoardTask::Solve(_) => Lane::Solve,
            BoardTask::Count(_) => Lane::Count,
            _ => Lane::Change,
        };
        self.last_id += 1;
        self.has_tried_solving |= matches!(lane, Lane::Solve);
        self.lanes[lane as usize] = Some(Job { id: self.last_id, task });
    }

    /// Starts solving, unless the board has had that job. After a stop, only the user starts another.
    pub fn solve_once(&mut self) {
        if !self.has_tried_solving {
            self.start(BoardTask::Solve(1));
        }
    }

    pub fn is_busy(&self, lane: Lane) -> bool {
        self.lanes[lane as usize].is_some()
    }

    pub fn stop(&mut self, lane: Lane) {
        self.lanes[lane as usize] = None;
    }

    /// Takes a job off the list. Gives nothing if it is no longer wanted.
    pub fn take(&mut self, id: u32) -> Option<BoardTask> {
        self.lanes.iter_mut().find_map(|lane| lane.take_if(|job| job.id == id)).map(|job| job.task)
    }

    /// Drops all jobs, since they were about the board as it was.
    pub fn follow_board(&mut self) {
        *self = Self { last_id: self.last_id, ..Self::default() };
    }
}

//! The worker's side of a job: from a [`Task`] and its input to an [`Outcome`] in words.

use std::io::Read;

use serde::Serialize;

use super::document::replay;
use super::jobs::{BoardTask, Task};
use super::refusal::Refusal;
use crate::boards::{Acted, Board};
use crate::format::Reading;
use crate::format::picture::{Picture, Traced, check_size};
use crate::grid::Size;
use crate::message::Message;
use crate::pack::{Packer, Unpacker};
use crate::puzzles::{Count, CountError, Counted, Effort, Puzzle, Solved};

/// What a worker tells before it is done.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum News {
    /// How far the work has come, from 0 to 1.
    Progress(f32),
    /// The answer of a file, long before its board is ready.
    Answer(Message),
}

/// What a task has led to.
pub enum Outcome {
    Changed(Acted),
    Solved(Box<dyn Solved>),
    Counted(Counted),
}

/// The last word of a packed outcome tells its variant, so that a packed board starts as a snapshot does.
const NOTHING: u32 = 0;
const EDIT: u32 = 1;
const BOARD: u32 = 2;
const SOLUTION: u32 = 3;
const COUNT: u32 = 4;

/// Does a task, and packs its outcome.
///
/// `input` is the file to read, or the pixels to trace. For a task on a board it is three arrays of
/// words, each after its length: a snapshot, the edits since, and the kept colors.
pub fn work(
    puzzle: &dyn Puzzle,
    task: Task,
    input: &mut dyn Read,
    tell: &dyn Fn(News),
) -> Result<Vec<u32>, Refusal> {
    let (kind, mut packer) = (puzzle.about().boards, Packer::default());
    let reading = match task {
        Task::Read(options) => match puzzle.streaming() {
            Some(it) => it.read_telling(input, options, &|answer| tell(News::Answer(answer)))?,
            None => kind.read(input, options)?,
        },
        Task::Generate(size, count, seed) => kind.random(size, count, seed.into())?.into(),
        Task::Trace(size, threshold, toggled) => {
            check_size(size)?;
            let pixels = read_words(input, size.area() as usize)?;
            let picture =
                Picture { size, rgba: bytemuck::cast_slice(&pixels), threshold, toggled: &toggled };
            let traced = kind.trace(&picture, &|share| tell(News::Progress(share)))?;
            pack_preview(&traced, &mut packer);
            traced.board.into()
        }
        Task::OnBoard(task) => {
            let mut array =
                || read_words(input, 1).and_then(|it| read_words(input, it[0] as usize));
            let board = replay(kind, &array()?, &array()?).ok_or(Refusal::Damaged)?;
            task.perform(puzzle, &*board, &array()?)?.pack(&*board, &mut packer);
            return Ok(packer.0);
        }
    };
    pack_reading(&reading, &mut packer);
    Ok(packer.0)
}

fn read_words(input: &mut dyn Read, count: usize) -> Result<Vec<u32>, Refusal> {
    let mut words = vec![0; count];
    input.read_exact(bytemuck::cast_slice_mut(&mut words)).map_err(|_| Refusal::Damaged)?;
    Ok(words)
}

/// Writes what `www/engine/tracing.ts` reads: the threshold, the size of the labels and the number of
/// areas; for each area its center, whether it is a country and whether a mark; and the labels.
fn pack_preview<B>(traced: &Traced<B>, packer: &mut Packer) {
    let Size { width, height } = traced.size;
    packer.words(&[traced.threshold.into(), width, height, traced.areas.len() as u32]);
    for area in &traced.areas {
        packer.words(&[area.center as u32, area.is_country.into(), area.is_mark.into()]);
    }
    packer.words(&traced.labels);
}

fn pack_reading(Reading { board, notes }: &Reading<Box<dyn Board>>, packer: &mut Packer) {
    board.pack(packer);
    packer.slice(&serde_json::to_vec(notes).expect("notes are plain data"));
    packer.words(&[BOARD]);
}

impl BoardTask {
    /// Does the task, in the worker or on the main thread.
    pub(super) fn perform(
        &self,
        puzzle: &dyn Puzzle,
        board: &dyn Board,
        kept: &[u32],
    ) -> Result<Outcome, Refusal> {
        let kind = puzzle.about().boards;
        Ok(Outcome::Changed(match *self {
            Self::Solve(effort) => {
                return Ok(Outcome::Solved(puzzle.solve(board, kept, Effort::Times(effort))));
            }
            Self::Count(effort) => {
                let solution = puzzle.solve(board, &[], Effort::Times(effort));
                return Ok(Outcome::Counted(solution.count(board, None, effort)));
            }
            Self::Act(ref action, ref text, ref selected) => match board.actions() {
                Some(actions) => actions.act(action, text, selected)?,
                None => Acted::Nothing,
            },
            Self::Random(seed, count) => {
                Acted::Board(kind.random_after(board, count, seed.into())?.into())
            }
            Self::MakePuzzle(level, seed) => match puzzle.given_colors() {
                Some(given) => Acted::Edit(given.generate(board, level, seed.into())?),
                None => Acted::Nothing,
            },
        }))
    }
}

impl Outcome {
    fn pack(&self, board: &dyn Board, packer: &mut Packer) {
        let variant = match self {
            Self::Changed(Acted::Board(reading)) => return pack_reading(reading, packer),
            Self::Changed(Acted::Nothing | Acted::Select(..)) => NOTHING,
            Self::Changed(Acted::Edit(edit)) => {
                edit.pack(packer);
                edit.pack_derived(board, packer);
                EDIT
            }
            Self::Solved(solution) => {
                solution.pack(packer);
                SOLUTION
            }
            Self::Counted(counted) => {
                if let Ok(Count::Digits(digits)) = counted {
                    packer.slice(digits.as_bytes());
                }
                COUNT
            }
        };
        packer.words(&[variant]);
    }

    /// Takes the `board` that the task was about. Gives nothing if the words are damaged.
    pub fn unpack(puzzle: &dyn Puzzle, board: &dyn Board, words: &[u32]) -> Option<Self> {
        let (&variant, words) = words.split_last()?;
        let packed = &mut Unpacker(words);
        Some(match variant {
            EDIT => {
                let mut edit = board.unpack_edit(packed)?;
                edit.unpack_derived(board, packed)?;
                Self::Changed(Acted::Edit(edit))
            }
            BOARD => {
                let board = puzzle.about().boards.unpack(packed)?;
                let notes = serde_json::from_str(&packed.text()?).ok()?;
                Self::Changed(Acted::Board(Reading { board, notes }))
            }
            SOLUTION => Self::Solved(puzzle.unpack(board, packed)?),
            COUNT => Self::Counted(packed.text().map(Count::Digits).ok_or(CountError::OutOfReach)),
            _ => Self::Changed(Acted::Nothing),
        })
    }
}

//! Runs the program under test as processes, one per core.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::capture::Capture;
use super::descendants;
use crate::cli::Failure;
use crate::message::message;
use crate::tester::{End, Program, Progress, Reply};

/// In bytes. The largest answer, a map with separators, takes about half of this.
const MOST_OUTPUT: usize = 1 << 16;
const MOST_LOG: usize = 1 << 12;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) struct Process {
    command: Vec<OsString>,
    timeout: Duration,
    /// It shows only on a terminal.
    bar: ProgressBar,
}

impl Process {
    /// From now on, Ctrl+C stops the running programs, and ends the test with an error.
    pub fn new(command: Vec<OsString>, timeout: Duration) -> Self {
        _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, SeqCst));
        let style =
            ProgressStyle::with_template("{wide_bar} {msg}").expect("the template is valid");
        let bar = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
        Self { command, timeout, bar }
    }

    fn show(&self, Progress { is_shrinking, done, most }: Progress) {
        self.bar.set_length(most.into());
        self.bar.set_position(done.into());
        let says = if is_shrinking {
            message!("tester-shrinking")
        } else {
            message!("tester-trying", done = done, most = most)
        };
        self.bar.set_message(says.to_string());
    }

    /// Runs the program once. It is stopped as if its time were up as soon as it `is_unwanted`.
    fn run_once(&self, input: &str, is_unwanted: impl Fn() -> bool) -> io::Result<Reply> {
        let (output, log) = (Capture::new(MOST_OUTPUT)?, Capture::new(MOST_LOG)?);
        let mut child = self.start(input, &output, &log)?;
        let started = Instant::now();
        let end = loop {
            match child.try_wait() {
                Ok(Some(status)) if status.success() => break End::Finished,
                Ok(Some(status)) => break End::Failed(status.to_string()),
                Err(error) => break End::Failed(error.to_string()),
                _ if output.has_overflowed() => break End::Flooded,
                _ if is_unwanted() || started.elapsed() > self.timeout => break End::TimedOut,
                // The pauses grow with the time so far, so they add little to it.
                _ => thread::sleep(
                    Duration::from_micros(200) + started.elapsed().min(Duration::from_secs(1)) / 32,
                ),
            }
        };
        descendants::kill(&mut child);
        let (log, _) = log.finish();
        Ok(match output.finish() {
            (_, true) => Reply { output: String::new(), log, end: End::Flooded },
            (output, false) => Reply { output, log, end },
        })
    }

    fn start(&self, input: &str, output: &Capture, log: &Capture) -> io::Result<Child> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(output.inlet()?)
            .stderr(log.inlet()?);
        descendants::contain(&mut command);
        let mut child = command.spawn()?;
        let (pipe, input) = (child.stdin.take(), input.to_owned());
        // Nobody waits for this thread, since the program need not read its input.
        thread::spawn(move || pipe.map(|mut pipe| pipe.write_all(input.as_bytes())));
        Ok(child)
    }
}

impl Program for Process {
    type Error = Failure;

    async fn run(
        &mut self,
        inputs: &[&str],
        is_last: &(dyn Fn(usize, &Reply) -> bool + Sync),
        progress: Progress,
    ) -> Result<Vec<Reply>, Failure> {
        let (next, wanted) = (AtomicUsize::new(0), AtomicUsize::new(inputs.len()));
        let is_unwanted = |index| index >= wanted.load(SeqCst) || IS_INTERRUPTED.load(SeqCst);
        let run_next = || {
            let index = Some(next.fetch_add(1, SeqCst)).filter(|&it| !is_unwanted(it))?;
            self.show(progress.after(index));
            let reply = self.run_once(inputs[index], || is_unwanted(index));
            if !reply.as_ref().is_ok_and(|it| !is_last(index, it)) {
                wanted.fetch_min(index + 1, SeqCst);
            }
            Some((index, reply))
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut replies: Vec<_> = thread::scope(|scope| {
            let start = |_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(run_next)));
            let workers: Vec<_> = (0..cores.min(inputs.len())).map(start).collect();
            workers.into_iter().flat_map(|it| it.join().expect("a worker doesn't panic")).collect()
        });
        descendants::kill_adopted();
        if IS_INTERRUPTED.load(SeqCst) {
            return Err(Failure::Interrupted);
        }
        replies.sort_by_key(|(index, _)| *index);
        replies.truncate(wanted.into_inner());
        let replies: io::Result<_> = replies.into_iter().map(|(_, reply)| reply).collect();
        replies.map_err(|error| Failure::Start(self.command[0].clone().into(), error))
    }
}

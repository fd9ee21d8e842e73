//! Collects the end of what a program writes to a pipe, in bounded memory.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

/// Written to the pipe once the program has ended. The pipe's own end would never come while a child
/// that the program has left behind holds it open.
const END_MARK: &[u8] = b"\0\xff<gridproof: end of output>\xfe\0";

pub struct Capture {
    writer: PipeWriter,
    has_overflowed: Arc<AtomicBool>,
    reading: JoinHandle<Vec<u8>>,
}

impl Capture {
    /// Keeps the last `limit` bytes.
    pub fn new(limit: usize) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let has_overflowed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_overflowed);
        let reading = thread::Builder::new().spawn(move || read_tail(reader, limit, &flag))?;
        Ok(Self { writer, has_overflowed, reading })
    }

    /// The end of the pipe that the program is to get.
    pub fn inlet(&self) -> io::Result<PipeWriter> {
        self.writer.try_clone()
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed.load(Relaxed)
    }

    /// The text so far, and whether there was more than the limit.
    pub fn finish(self) -> (String, bool) {
        let Self { mut writer, has_overflowed, reading } = self;
        // The program may have made the pipe nonblocking.
        while writer.write_all(END_MARK).is_err_and(|it| it.kind() == ErrorKind::WouldBlock) {
            thread::yield_now();
        }
        drop(writer);
        let bytes = reading.join().unwrap_or_default();
        (String::from_utf8_lossy(&bytes).into_owned(), has_overflowed.load(Relaxed))
    }
}

fn read_tail(mut reader: PipeReader, limit: usize, has_overflowed: &AtomicBool) -> Vec<u8> {
    let (mut tail, mut block) = (Vec::new(), [0; 1 << 14]);
    loop {
        let count = match reader.read(&mut block) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result.unwrap_or(0),
        };
        let searched = tail.len().saturating_sub(END_MARK.len());
        tail.extend_from_slice(&block[..count]);
        let end = memchr::memmem::find(&tail[searched..], END_MARK).map(|at| searched + at);
        tail.truncate(end.unwrap_or(usize::MAX));
        if tail.len() > limit {
            has_overflowed.store(true, Relaxed);
            tail.drain(..tail.len() - limit);
        }
        if count == 0 || end.is_some() {
            return tail;
        }
    }
}

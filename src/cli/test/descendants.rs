//! Makes sure that no process of the program under test outlives its run.
//!
//! On Unix, the program gets a process group of its own, which is killed as a whole. On Linux, this
//! process also adopts what has left that group. Elsewhere, only the program itself is stopped.

use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self as system, Pid, Signal};

pub fn contain(#[cfg_attr(not(unix), expect(unused_variables))] command: &mut Command) {
    #[cfg(unix)]
    use std::os::unix::process::CommandExt;
    #[cfg(unix)]
    command.process_group(0);
    #[cfg(target_os = "linux")]
    {
        _ = system::set_child_subreaper(Some(system::getpid()));
        // An autograder may kill this process outright, which leaves it no time to clean up.
        let die_with_parent = || Ok(system::set_parent_process_death_signal(Some(Signal::KILL))?);
        // SAFETY: The closure makes one system call, and neither allocates nor takes a lock.
        unsafe { command.pre_exec(die_with_parent) };
    }
}

/// Kills a program that was started with [`contain`], and the children in its group.
pub fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = system::kill_process_group(Pid::from_child(child), Signal::KILL);
    _ = child.kill();
    _ = child.wait();
}

/// Kills every remaining child of this process, so no program may be running.
pub fn kill_adopted() {
    // Waiting fails once no child is left. A killed child's own children are adopted in turn.
    #[cfg(target_os = "linux")]
    while let Ok(ended) = system::wait(system::WaitOptions::NOHANG) {
        let was_killed = |pid| system::kill_process(pid, Signal::KILL).is_ok();
        if ended.is_none() && children().filter(|&pid| was_killed(pid)).count() == 0 {
            break;
        }
    }
}

#[cfg(target_os = "linux")]
fn children() -> impl Iterator<Item = Pid> {
    let parent_line = format!("\nPPid:\t{}\n", std::process::id());
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = std::fs::read(entry.path().join("status")).ok()?;
        memchr::memmem::find(&status, parent_line.as_bytes()).map(|_| pid)
    })
}

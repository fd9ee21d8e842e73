//! Runs `gridproof test` on real processes. `tests/package/test-solver.test.js` covers the choice of boards.

#![cfg(all(feature = "cli", unix))]

use std::process::{Command, Output};

use serde_json::{Value, json};

fn command(options: &str, script: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridproof"));
    command.arg("test").args(options.split(' ')).args(["--", "sh", "-c", script]);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/programs"));
    command
}

/// The exit status, the output and the errors.
fn run(options: &str, script: &str) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command(options, script).output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

fn report(options: &str, script: &str) -> Value {
    let (status, out, err) = run(&format!("{options} --json"), script);
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, err.as_str()), (i32::from(report["verdict"] != "passed"), ""));
    report
}

#[test]
fn right_programs_pass_whatever_their_exit_status() {
    for (puzzle, boards) in [("friendly", 500), ("raging", 200), ("map", 400)] {
        let script = format!("awk -f {puzzle}.awk; echo noise >&2; exit 3");
        let passed = json!({ "verdict": "passed", "boards": boards, "seed": 7 });
        assert_eq!(report(&format!("{puzzle} --seed 7 --timeout 60"), &script), passed);
    }
    let passed = "passed: every answer was right, on 3 boards. Other boards may still fail.\n";
    assert_eq!(run("friendly --boards 3", "awk -f friendly.awk").1, passed);
}

#[test]
fn a_wrong_program_gets_the_smallest_board_and_the_reason() {
    let expected = "wrong: on this board your program printed 2, and the answer is 1.

R.R

The rooks on (1, 1) and (3, 1) share a row, so they must share a color.
";
    for options in
        ["friendly", "friendly --board ../friendly/empty.txt --board ../friendly/chain.txt"]
    {
        assert_eq!(
            run(options, "awk -v gaps=0 -f friendly.awk"),
            (1, expected.into(), String::new())
        );
    }
}

#[test]
fn the_first_failure_in_order_counts_and_not_the_first_to_end() {
    let found = report("friendly --timeout 60", "[ \"$(cat)\" = . ] && sleep 0.2; echo 9");
    assert_eq!(
        [&found["boards"], &found["board"], &found["output"], &found["expected"]],
        [&json!(1), &json!(".\n"), &json!("9"), &json!("0")]
    );
}

#[test]
fn a_crash_shows_the_end_of_standard_error_as_plain_text() {
    let (status, out, _) =
        run("map --size 2", r"seq 100000 >&2; printf '\033[2Jlast' >&2; kill -SEGV $$");
    assert!(status == 1 && out.starts_with("crashed: ") && out.contains("SIGSEGV"), "{out}");
    assert!(out.ends_with("    100000\n    \u{fffd}[2Jlast\n") && out.len() < 1000, "{out}");
}

#[test]
fn a_stray_line_is_wrong_for_every_puzzle() {
    for puzzle in ["friendly", "raging", "map"] {
        let (status, out, _) = run(puzzle, &format!("echo debug: start; awk -f {puzzle}.awk"));
        assert!(status == 1 && out.contains("debugging on standard error"), "{out}");
    }
    assert!(
        run("friendly", "true").1.starts_with("wrong: on this board your program gave no answer.")
    );
}

#[test]
fn floods_and_unread_input_do_no_harm() {
    let flood = report("raging --timeout 60", "yes");
    assert_eq!([&flood["verdict"], &flood["output"]], ["wrong", ""]);
    assert_eq!(report("raging --timeout 0.2", "yes >&2")["verdict"], "timeout");
    let unread = report("raging --timeout 60 --board ../../../examples/rooks-10000.txt", "echo 5");
    assert_eq!(unread["board"], "1 1\n");
}

#[test]
fn a_program_or_a_board_that_cannot_be_used_is_no_verdict() {
    let missing = Command::new(env!("CARGO_BIN_EXE_gridproof"))
        .args(["test", "map", "--", "./no such program"])
        .output()
        .unwrap();
    assert_eq!((missing.status.code(), missing.stdout.len()), (Some(2), 0));
    for (options, cause) in [
        ("map --board ../map/odd-wheel.txt", "odd-wheel.txt: This map is"),
        ("map --board none.txt", "Cannot open none.txt"),
        ("map --last-three", "only for raging rooks"),
        ("map --timeout 0", "seconds above 0"),
    ] {
        let (status, out, err) = run(options, "true");
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{options}: {err}");
    }
}

#[cfg(target_os = "linux")]
mod leftovers {
    use std::process::Stdio;
    use std::time::Duration;

    use super::*;

    /// Starts a child in the program's group, and one that leaves it. The `mark` tells them from other tests'.
    fn with_children(mark: u32, rest: &str) -> String {
        format!("sleep 9{mark} & setsid sleep 9{mark} & {rest}")
    }

    fn count_sleepers(mark: u32) -> usize {
        let wanted = format!("sleep\x009{mark}\0").into_bytes();
        let command_lines = std::fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .filter_map(|it| std::fs::read(it.path().join("cmdline")).ok());
        command_lines.filter(|it| *it == wanted).count()
    }

    #[test]
    fn no_child_outlives_an_answer_or_a_timeout() {
        let passed =
            report("friendly --boards 40 --timeout 60", &with_children(101, "awk -f friendly.awk"));
        let hung = report("friendly --timeout 0.2", &with_children(101, "wait"));
        assert_eq!([&passed["verdict"], &hung["verdict"]], ["passed", "timeout"]);
        assert_eq!(count_sleepers(101), 0);
    }

    #[test]
    fn no_child_outlives_an_interrupt() {
        let running = command("friendly --timeout 60", &with_children(102, "wait"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        assert!((0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            count_sleepers(102) >= 2
        }));
        Command::new("sh").args(["-c", &format!("kill -INT {}", running.id())]).status().unwrap();
        let Output { status, stdout, .. } = running.wait_with_output().unwrap();
        assert_eq!((status.code(), stdout.len(), count_sleepers(102)), (Some(130), 0, 0));
    }
}

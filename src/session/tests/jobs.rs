//! Commands whose slow part the worker does.

use super::*;
use crate::puzzles::Level;
use crate::session::jobs::Lane;

impl Session {
    /// All that a user could tell two sessions apart by.
    fn looks(&mut self) -> [String; 3] {
        let status = Status { jobs: Vec::new(), ..self.status() };
        [serde_json::to_string(&status).unwrap(), self.text(), self.svg()]
    }
}

fn assert_same_in_the_worker(text: &str, selected: usize, command: Command) {
    let [mut inline, mut helped] = [(); 2].map(|()| {
        let mut session = session(MAP, text);
        session.settle();
        for _ in 0..selected {
            session.run_all([Command::Jump(true), Command::Activate]);
        }
        session
    });
    let before = inline.text();
    helped.run(command.clone()).unwrap();
    assert!(helped.jobs.is_busy(Lane::Change) && helped.text() == before, "{command:?}");
    let Job { id, task } = helped.jobs.list().remove(0);
    helped.finish_job(id, &helped.ask_worker(task.clone())).unwrap();

    inline.change(task, false).unwrap();
    assert!(inline.text() != before, "{command:?}");
    assert!(inline.looks() == helped.looks(), "{command:?}");
    helped.run_all([Command::Undo]);
    assert!(helped.text() == before, "{command:?}");
}

/// Country `A` is in two pieces.
fn large_grid() -> String {
    format!("ABA{}\n", ".".repeat(200)).repeat(200)
}

#[test]
fn a_grid_comes_from_the_worker_as_it_would_inline() {
    assert_same_in_the_worker(&large_grid(), 0, Command::TakeOffer(0));
    assert_same_in_the_worker(&large_grid(), 0, Command::Random(3, None));
    assert_same_in_the_worker("AABB\nCDDB\nCEFF", 0, Command::MakePuzzle(Level::Easy, 1));
}

#[test]
fn outlines_come_from_the_worker_as_they_would_inline() {
    let triangle = |n: u32| {
        let (x, y) = (1000 + n % 80, n / 80);
        let ring = [[x, y], [x + 1, y], [x, y + 1]];
        format!(r#"{{"type":"Polygon","coordinates":[{ring:?}]}}"#)
    };
    let text = format!("[{}]", Vec::from_iter((0..5100).map(triangle)).join(","));
    for (selected, action) in [(1, "rename"), (2, "join"), (3, "keep"), (1, "leave-out")] {
        assert_same_in_the_worker(&text, selected, Command::Act(action.into(), "Zed".into()));
    }
}

#[test]
fn a_job_is_dropped_if_the_board_has_changed_meanwhile() {
    let mut session = session(MAP, &large_grid());
    session.run_all([Command::Random(1, None)]);
    let Job { id, task } = session.jobs.list().remove(0);
    let outcome = session.ask_worker(task);
    session.run_all([Command::GoTo(Square::new(9, 9)), Command::Activate]);
    let edited = session.text();
    assert!(session.status().jobs.iter().all(|job| job.id != id));
    session.finish_job(id, &outcome).unwrap();
    assert!(session.text() == edited);
}

#[test]
fn a_stopped_search_waits_for_the_user_and_a_longer_one_takes_four_times_the_effort() {
    let efforts = |session: &mut Session| {
        let effort =
            |job: Job| if let BoardTask::Solve(effort) = job.task { Some(effort) } else { None };
        Vec::from_iter(session.status().jobs.into_iter().filter_map(effort))
    };
    let mut session = session(MAP, &large_grid());
    let id = session.status().jobs[0].id;
    session.run_all([Command::StopJob(id)]);
    assert_eq!(efforts(&mut session), [0u32; 0]);
    for (command, effort) in
        [(Command::Solve, 1), (Command::SearchLonger, 4), (Command::SearchLonger, 16)]
    {
        session.run_all([command]);
        assert_eq!(efforts(&mut session), [effort]);
        assert!(session.settle());
    }
}

#[test]
fn the_worker_counts_a_large_map_and_a_stopped_count_is_out_of_reach() {
    let counted = |stops: bool| {
        let mut session = session(MAP, &large_grid());
        session.settle();
        assert!(session.status().jobs.is_empty(), "nothing is counted unasked");
        session.run_all([Command::Counts(true)]);
        let id = session.status().jobs[0].id;
        match stops {
            true => session.run_all([Command::StopJob(id)]),
            false => assert!(session.do_job(|task| matches!(task, BoardTask::Count(1)))),
        }
        let status = session.status();
        assert!(status.jobs.is_empty());
        status.answer.count.map(|it| (it.count, it.error)).unwrap()
    };
    assert_eq!(counted(false), (Some(2.into()), None));
    assert_eq!(counted(true), (None, Some(crate::CountError::OutOfReach)));
}

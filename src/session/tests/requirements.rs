//! When a task of an activity is done.

use super::*;

fn with_goal(puzzle: &'static dyn Puzzle, text: &str, goal: &str) -> Session {
    let mut session = session(puzzle, text);
    session.run_all([Command::Goal(goal.to_owned())]);
    session.settle();
    session
}

#[test]
fn a_goal_counts_only_on_a_board_of_the_size_of_the_task() {
    let mut task = with_goal(FRIENDLY, "..\n..\n", "colors=2");
    let requirement = task.requirement();
    assert!(!task.fulfills(&requirement));
    assert!(with_goal(FRIENDLY, "R.\n.R\n", "colors=2").fulfills(&requirement));
    assert!(!with_goal(FRIENDLY, "R..\n.R.\n", "colors=2").fulfills(&requirement));
}

#[test]
fn a_goal_counts_on_a_real_map_that_has_lost_a_country() {
    let text = include_str!("../../../atlas/south-america.json");
    let mut task = with_goal(MAP, text, "colors<=3");
    let (requirement, size) = (task.requirement(), task.board().plane().size);
    assert!(!task.fulfills(&requirement));

    let mut topology: serde_json::Value = serde_json::from_str(text).unwrap();
    let countries = topology["objects"]["countries"]["geometries"].as_array_mut().unwrap();
    countries.retain(|it| it["properties"]["name"] != "Argentina");
    let mut work = with_goal(MAP, &topology.to_string(), "colors<=3");
    assert_ne!(work.board().plane().size, size);
    assert!(work.fulfills(&requirement));
    assert!(!with_goal(MAP, "AB\n", "colors<=3").fulfills(&requirement));
}

#[test]
fn an_attempt_counts_only_if_it_is_the_best_on_the_board_of_the_task() {
    let tried = |text: &str, hints: usize| {
        let mut session = session(MAP, text);
        session.run_all([Command::Mode(Mode::Try)]);
        session.run_all((0..hints).map(|_| Command::Hint));
        session
    };
    let requirement = tried("AAB\nCDB\n", 0).requirement();
    assert!(!tried("AAB\nCDB\n", 0).fulfills(&requirement));
    assert!(tried("AAB\nCDB\n", 20).fulfills(&requirement));
    let mut easier = tried("AAB\nAAB\n", 20);
    assert_eq!(easier.status().attempt.grade, Some(Grade::Best));
    assert!(!easier.fulfills(&requirement));
}

#[test]
fn a_state_cannot_allow_more_colors_than_a_task_does() {
    let state = r#"{"mode":"try","crayons":8,"marks":[[1,1,0],[2,1,1],[3,1,2]]}"#;
    let mut session = super::sharing::opened(MAP, "ABC\n", state);
    let requirement = session.requirement();
    assert_eq!(session.attempt().grade, Some(crate::Grade::Best));
    assert!(!session.fulfills(&requirement));
}

//! Hints, verdicts, steps and goals.

use fastrand::Rng;

use super::*;
use crate::session::modes::Help;
use crate::testing::case;

/// Takes hints until one has no move, and gives the last grade.
fn follow_hints(session: &mut Session) -> Option<Grade> {
    loop {
        session.run_all([Command::Hint]);
        if !matches!(session.modes.help(), Help::Hint(hint) if hint.mark.is_some()) {
            return session.status().attempt.grade;
        }
    }
}

/// Whether any way to go on from the learner's marks earns the best grade.
fn can_become_best(session: &Session, marks: &mut Vec<Mark>, open: &[Place]) -> bool {
    let verdict = session.answer.solution().unwrap().judge(session.board(), marks, 0).unwrap();
    let Some((&place, rest)) = open.split_first().filter(|_| verdict.grade == Grade::Unfinished)
    else {
        return verdict.grade == Grade::Best;
    };
    let optional = verdict.colors.is_empty();
    (if optional { 1..2 } else { verdict.colors }).any(|color| {
        marks.push(Mark { place, color });
        let found = can_become_best(session, marks, rest);
        marks.pop();
        found
    }) || (optional && can_become_best(session, marks, rest))
}

#[test]
fn hints_finish_a_learners_work_exactly_when_that_is_possible() {
    for &puzzle in PUZZLES {
        let mut outcomes = [0, 0];
        for seed in 0..150 {
            let mut rng = Rng::with_seed(seed);
            let mut session = session(puzzle, &random_text(puzzle, &mut rng));
            if session.board().plane().size.area() > 12 {
                continue;
            }
            session.run_all([Command::Mode(Mode::Try)]);
            for _ in 0..rng.u32(..6) {
                session.run_all([Command::Color(rng.u32(1..=4))]);
                session.click(session.random_square(&mut rng));
            }
            let own = session.document.work().marks.clone();
            let Size { width, height } = session.board().plane().size;
            let squares = (1..=height).flat_map(|y| (1..=width).map(move |x| Square::new(x, y)));
            let mut open = Vec::new();
            for target in
                squares.filter_map(|it| puzzle.mark_target(session.board(), Place::Square(it)))
            {
                if !open.contains(&target) && own.iter().all(|mark| mark.place != target) {
                    open.push(target);
                }
            }
            let possible = can_become_best(&session, &mut own.clone(), &open);

            assert_eq!(
                follow_hints(&mut session) == Some(Grade::Best),
                possible,
                "{} {seed}",
                puzzle.about().name
            );
            assert_eq!(
                session.status().attempt.hint.unwrap().to_string().starts_with("This can't"),
                !possible
            );
            let pointed = &session.modes.hint().unwrap().places;
            assert_eq!(pointed.is_empty(), possible, "{} {seed}", puzzle.about().name);
            assert!(pointed.iter().all(|&place| own.iter().any(|mark| mark.place == place)));
            assert!(session.document.work().marks.starts_with(&own));
            outcomes[usize::from(possible)] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 3), "{} {outcomes:?}", puzzle.about().name);
    }
}

#[test]
fn try_mode_gives_nothing_away() {
    let mut session = session(MAP, &case("map/island"));
    session.run_all([Command::Mode(Mode::Try)]);
    assert!(session.status().answer.headline.is_none());
    assert!(
        session
            .describe_cursor()
            .unwrap()
            .to_string()
            .starts_with("Column 1, row 1: A, no color. Neighbors: J with no color")
    );
    session.run_all([Command::Goal("colors=3".to_owned())]);
    assert_eq!(session.status().challenge.checks[0].now, None);
    session.run_all([Command::Reveal(true)]);
    assert_eq!(session.status().challenge.checks[0].now.as_ref().unwrap().to_string(), "now 4");
}

#[test]
fn the_last_step_shows_the_answer() {
    for seed in 0..50 {
        let mut session = session(FRIENDLY, &random_text(FRIENDLY, &mut Rng::with_seed(seed)));
        session.run_all([Command::Mode(Mode::Steps), Command::Step(u32::MAX)]);
        assert_eq!(
            session.rook_figure().colors,
            crate::friendly::solve(session.rooks()).coloring()
        );
    }
}

#[test]
fn taking_any_extra_rook_away_frees_exactly_the_right_squares() {
    for seed in 0..100 {
        let mut session = session(RAGING, &random_text(RAGING, &mut Rng::with_seed(seed)));
        let rooks = session.rooks().clone();
        let extras: Vec<Square> = crate::raging::solve(&rooks)
            .placements()
            .iter()
            .flat_map(|run| run.squares())
            .collect();
        session.run_all([Command::Mode(Mode::Why)]);
        for &taken in &extras {
            session.click(taken);
            let left = rooks.squares().iter().chain(&extras).copied().filter(|&rook| rook != taken);
            let expected = crate::raging::solve(&Rooks::new(rooks.size(), left.collect()).unwrap());
            let shown = session.rook_figure().safety.clone().unwrap();
            assert_eq!((shown.columns, shown.rows), (expected.columns, expected.rows));
        }
    }
}

#[test]
fn goals_read_as_people_write_them() {
    let mut session = session(MAP, &case("map/odd-wheel"));
    session.run_all([Command::Goal(" Colors = 4, mutual<=3 countries >= 7".to_owned())]);
    let status = session.status();
    assert_eq!(
        goal_text(&session.document.work().challenge.goal),
        "colors=4 mutual<=3 countries>=7"
    );
    let checks: Vec<_> = status
        .challenge
        .checks
        .iter()
        .map(|check| (format!("{}, {}", check.wanted, check.now.as_ref().unwrap()), check.met))
        .collect();
    assert_eq!(
        checks,
        [
            ("Exactly 4 colors, now 4".to_owned(), true),
            ("At most 3 mutual neighbors, now 3".to_owned(), true),
            ("At least 7 countries, now 6".to_owned(), false)
        ]
    );
    for goal in ["rooks=3", "colors", "colors<3", "colors=", "colors=2.5"] {
        assert!(
            session.refusal(Command::Goal(goal.to_owned())).contains("can't be read"),
            "{goal}"
        );
    }
}

#[test]
fn a_challenge_cannot_be_met_on_a_board_of_another_size() {
    let mut session = session(RAGING, "..\n..\n");
    session.run_all([Command::Goal("extra=1".to_owned())]);
    assert!(session.run(Command::Resize("1".to_owned())).is_err());
    session.open_text("R.\n..\n");
    assert!(session.status().challenge.checks[0].met);
    session.open_text(".\n");
    assert!(session.status().challenge.checks.is_empty());
}

#[test]
fn every_undo_shows() {
    let mut session = session(FRIENDLY, "R.\n..\n");
    session.click(Square::new(2, 2));
    session.run_all([challenge(FRIENDLY, "rooks=3", ""), Command::Mode(Mode::Try)]);
    session.click(Square::new(1, 1));
    session.run_all([Command::Mode(Mode::Why)]);
    let mut undo = || {
        session.run_all([Command::Undo]);
        (
            session.status().mode,
            goal_text(&session.document.work().challenge.goal),
            session.rooks().count(),
        )
    };
    assert_eq!(undo(), (Mode::Try, "rooks=3".to_owned(), 2));
    assert_eq!(undo(), (Mode::Try, String::new(), 2));
    assert_eq!(undo(), (Mode::Edit, String::new(), 1));
}

#[test]
fn steps_count_the_algorithms_own_colors() {
    let mut session = session(MAP, &case("map/greedy-trap"));
    for (step, colors) in [(0, 0), (99, 3)] {
        session.run_all([Command::Mode(Mode::Steps), Command::Step(step)]);
        assert_eq!(session.status().answer.headline.unwrap().number, colors);
    }
}

#[test]
fn a_hint_points_at_the_first_misstep_when_no_one_move_is_to_blame() {
    let mut session = session(MAP, "ABC.DEF\n");
    session.run_all([Command::Mode(Mode::Try)]);
    for (x, color) in [(1, 1), (3, 2), (5, 1), (7, 2)] {
        session.run_all([Command::Color(color)]);
        session.click(Square::new(x, 1));
    }
    session.run_all([Command::Hint]);
    assert!(
        session.status().attempt.hint.unwrap().to_string().ends_with("First take back that of C.")
    );
    assert_eq!(session.map_figure().outlined, [2]);
}

#[test]
fn colors_count_from_1_on_the_screen_and_a_maps_from_0_in_its_state() {
    test(MAP, "AB\n", "[[1,1,3]]", ">A·4<");
    test(FRIENDLY, "RR\n", "[[1,1,4]]", ">4<");
    fn test(puzzle: &'static dyn Puzzle, text: &str, stored: &str, drawn: &str) {
        let mut session = session(puzzle, text);
        session.run_all([Command::Mode(Mode::Try)]);
        assert_eq!((session.status().palette.0, session.status().palette.1), (1, 4));
        session.run_all([4, 0, 9].map(Command::Color));
        session.click(Square::new(1, 1));
        assert_eq!(session.status().palette.0, 4);
        assert!(session.describe_cursor().unwrap().to_string().contains(", color 4."));
        assert!(session.state().json().contains(stored));
        assert!(session.svg().contains(drawn));
        session.run_all([Command::Hint]);
        let color = session.document.work().marks[1].color + 1 - puzzle.about().mark_colors.start;
        assert!(
            session.status().attempt.hint.unwrap().to_string().contains(&format!("color {color}"))
        );
    }
}

#[test]
fn the_color_in_hand_is_on_the_palette_and_another_board_starts_with_the_first() {
    let mut session = session(FRIENDLY, "R.\n.R\n");
    session.run_all([Command::Mode(Mode::Try), Command::Color(4)]);
    session.click(Square::new(1, 1));
    session.run_all([Command::Color(5)]);
    assert_eq!(session.status().palette.0, 5);
    session.run_all([Command::StartOver]);
    assert_eq!(session.status().palette.0, 1);
    session.run_all([Command::Color(3)]);
    session.open_text("RR\n");
    assert_eq!(session.status().palette.0, 1);
}

#[test]
fn as_many_extra_rooks_are_marked_as_are_wasted() {
    use crate::scene::{Frame, Ink};
    let mut total = 0;
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut session = session(RAGING, &random_text(RAGING, &mut rng));
        session.run_all([Command::Mode(Mode::Try)]);
        for _ in 0..3 {
            session.click(session.random_square(&mut rng));
        }
        let says = session.status().text.iter().map(Message::to_string).collect::<String>();
        let notes = session.rook_figure().frames;
        let (rooks, marks) = (session.rooks(), &session.document.work().marks);
        let all = rooks
            .squares()
            .iter()
            .copied()
            .chain(marks.iter().map(|mark| mark.place.square().unwrap()));
        let needed = |rooks: &Rooks| crate::raging::solve(rooks).extra() as usize;
        let left = needed(&Rooks::new(rooks.size(), all.collect()).unwrap());
        let marked = marks
            .iter()
            .filter(|it| notes.contains(&Frame::around(it.place.square().unwrap(), Ink::Alert)));
        let wasted = marks.len() + left - needed(rooks);
        assert_eq!((marked.count(), says.contains("wasted")), (wasted, wasted > 0), "{seed}");
        total += wasted;
    }
    assert!(total > 20);
}

#[test]
fn why_zooms_in_on_small_countries_for_as_long_as_it_lasts() {
    let mut session = session(MAP, include_str!("../../../atlas/africa.json"));
    let is_zoomed_in = |session: &mut Session, mode| {
        session.run_all([Command::Mode(mode)]);
        session.view_status().zoomed
    };
    assert!(is_zoomed_in(&mut session, Mode::Why));
    let svg = session.svg();
    assert!(["Burundi", "Rwanda", "Tanzania", "Congo"].iter().all(|name| svg.contains(name)));
    assert!(!is_zoomed_in(&mut session, Mode::Try));
}

#[test]
fn why_names_the_exclaves_that_force_a_fifth_color() {
    let mut session = session(MAP, &crate::testing::case("map/split-needs-five"));
    session.run_all([Command::Mode(Mode::Why)]);
    assert!(english(&session.status().text).ends_with("in several pieces, which are outlined."));
    assert!(!session.map_figure().outlined.is_empty());
}

fn is_hopeless(puzzle: &'static dyn Puzzle, board: &str, goal: &str) -> bool {
    let mut session = session(puzzle, board);
    session.run_all([Command::Goal(goal.to_owned())]);
    session.status().challenge.is_hopeless
}

#[test]
fn a_goal_that_plainly_cannot_be_met_is_told() {
    let board = "....\n".repeat(4);
    for goal in [
        "rooks>=3 rooks<=2",
        "rooks=17",
        "colors=5",
        "rooks=2 colors=3",
        "rooks=11 colors=2",
        "solutions=0",
        "solutions=2",
    ] {
        assert!(is_hopeless(FRIENDLY, &board, goal), "{goal}");
    }
    for goal in [
        "extra=5",
        "rooks=1 extra<=2",
        "safe=17",
        "rooks=5 empty-rows=3",
        "safe=0 extra=1",
        "solutions=0",
    ] {
        assert!(is_hopeless(RAGING, &board, goal), "{goal}");
    }
    for goal in [
        "colors>=5 split=0",
        "countries=3 colors=4",
        "countries=6 borders=13 split=0",
        "countries=17",
    ] {
        assert!(is_hopeless(MAP, &board, goal), "{goal}");
    }
}

#[test]
fn no_goal_that_some_board_meets_is_called_hopeless() {
    fn assert_hope(puzzle: &'static dyn Puzzle, text: &str) {
        let board = session(puzzle, text).board().boxed_clone();
        let solution = puzzle.solve(&*board, &[], Effort::FULL);
        let measures = puzzle.about().measures.iter().filter(|it| it.name != "solutions");
        let exact = measures.map(|it| (it.name, solution.measure(&*board, it.name)));
        let exact = exact.filter(|(_, range)| range.start() == range.end());
        let goal: String =
            exact.map(|(name, range)| format!("{name}={} ", range.start())).collect();
        assert!(!is_hopeless(puzzle, text, &goal), "{text}{goal}");
    }
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..400 {
        let (width, height, filled) = (rng.usize(2..5), rng.usize(2..5), rng.f32());
        let mut grid = |pieces: &[char]| -> String {
            let mut cell =
                || if rng.f32() < filled { pieces[rng.usize(..pieces.len())] } else { '.' };
            (0..height).map(|_| String::from_iter((0..width).map(|_| cell())) + "\n").collect()
        };
        assert_hope(FRIENDLY, &grid(&['R']));
        assert_hope(RAGING, &grid(&['R']));
        assert_hope(MAP, &grid(&['A', 'B', 'C', 'D', 'E', 'F']));
    }
}

#[test]
fn given_colors_do_not_make_a_map_need_them() {
    let mut session = session(MAP, "# given: A = 0\n# given: B = 1\n# given: C = 2\nABC\n");
    session.run_all([Command::Goal("colors=3".to_owned())]);
    assert!(!session.status().challenge.is_met);
}

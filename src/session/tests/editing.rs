//! Long runs of commands, against a model that copies the whole board at every step.

use fastrand::Rng;

use super::*;
use crate::scene::Point;

type Grid = Vec<Vec<String>>;

fn cells_of(board: &dyn Board) -> Grid {
    let Size { width, height } = board.plane().size;
    let cell = |square| match board.as_type::<Rooks>() {
        Some(rooks) => rooks.squares().contains(&square).then_some("R"),
        None => board.downcast::<GridMap>().label_at(square),
    };
    let row = |y| (1..=width).map(|x| cell(Square::new(x, y)).unwrap_or(".").to_owned()).collect();
    (1..=height).map(row).collect()
}

struct Model {
    history: Vec<Grid>,
    now: usize,
}

impl Model {
    fn cells(&self) -> Grid {
        self.history[self.now].clone()
    }

    fn step(&mut self, cells: Grid) {
        self.now += 1;
        self.history.truncate(self.now);
        self.history.push(cells);
    }
}

fn spill(cells: &mut Grid, x: usize, y: usize, old: &str, new: &str) {
    if old != new && cells.get(y).and_then(|row| row.get(x)).is_some_and(|cell| cell == old) {
        cells[y][x] = new.to_owned();
        for (x, y) in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            spill(cells, x, y, old, new);
        }
    }
}

/// A drag with a random tool; all but the rectangle's stay in one row.
fn stroke(session: &mut Session, model: &mut Model, rng: &mut Rng) {
    let is_map = session.puzzle.about().name == "map";
    let tool = *rng
        .choice(&["brush", "bucket", "rectangle", "erase"])
        .filter(|_| is_map)
        .unwrap_or(&"brush");
    let label = rng.char('A'..='H').to_string();
    let (from, mut to) = (session.random_square(rng), session.random_square(rng));
    if tool != "rectangle" {
        to.y = from.y;
    }
    session.run_all([Command::Mode(Mode::Edit), super::label(&label), super::tool(tool)]);
    session.run_all([
        Command::Press(session.camera.view().center_of(from)),
        Command::Drag(session.camera.view().center_of(to)),
    ]);
    session.status();
    if rng.u32(..8) == 0 {
        return session.run_all([Command::Cancel]);
    }
    session.run_all([Command::Release]);

    let mut cells = model.cells();
    let pressed = cells[from.y as usize - 1][from.x as usize - 1].clone();
    let new = match (is_map, tool, pressed.as_str()) {
        (false, _, ".") => "R",
        (false, ..) | (_, "erase", _) => ".",
        _ => &label,
    };
    if tool == "bucket" {
        spill(&mut cells, from.x as usize - 1, from.y as usize - 1, &pressed, new);
    } else {
        for row in &mut cells[from.y.min(to.y) as usize - 1..from.y.max(to.y) as usize] {
            row[from.x.min(to.x) as usize - 1..from.x.max(to.x) as usize].fill(new.to_owned());
        }
    }
    if cells != model.cells() {
        model.step(cells);
    }
}

/// The model's strokes don't cross edges.
fn flat_text(puzzle: &'static dyn Puzzle, rng: &mut Rng) -> String {
    random_text(puzzle, rng).replace("# wrap\n", "")
}

fn runs() -> u64 {
    std::env::var("FUZZ_CASES").map_or(20, |cases| cases.parse::<u64>().unwrap() / 1500)
}

#[test]
fn edits_undo_and_redo_match_a_simple_model() {
    for &puzzle in PUZZLES {
        for seed in 0..runs() {
            let mut rng = Rng::with_seed(seed);
            let mut session = session(puzzle, &flat_text(puzzle, &mut rng));
            let mut model = Model { history: vec![cells_of(session.board())], now: 0 };
            for _ in 0..200 {
                match rng.u32(..12) {
                    0..5 => stroke(&mut session, &mut model, &mut rng),
                    5..7 => {
                        session.run_all([Command::UndoFurther]);
                        model.now = model.now.saturating_sub(1);
                    }
                    7..9 => {
                        session.run_all([Command::Redo]);
                        model.now = (model.now + 1).min(model.history.len() - 1);
                    }
                    9 => {
                        let (width, height, mut cells) =
                            (rng.usize(1..7), rng.usize(1..7), model.cells());
                        session.run_all([Command::Resize(format!("{width}x{height}"))]);
                        cells.resize(height, Vec::new());
                        cells.iter_mut().for_each(|row| row.resize(width, ".".to_owned()));
                        if cells != model.cells() {
                            model.step(cells);
                        }
                    }
                    10 => {
                        let text = flat_text(puzzle, &mut rng);
                        model.step(cells_of(super::session(puzzle, &text).board()));
                        session.open_text(&text);
                    }
                    _ => session.run_all([Command::Mode(
                        rng.choice([Mode::Why, Mode::Steps, Mode::Try]).unwrap(),
                    )]),
                }
                let status = session.status();
                assert_eq!(
                    cells_of(session.board()),
                    model.cells(),
                    "{} {seed}",
                    puzzle.about().name
                );
                assert_eq!(
                    (status.history.can_undo || status.history.undo_waits, status.history.can_redo),
                    (model.now > 0, model.now + 1 < model.history.len())
                );

                // The answer on the screen is never a stale one.
                let fresh =
                    puzzle.solve(session.board(), &[], Effort::FULL).headline(session.board());
                assert!(
                    status.mode == Mode::Steps
                        || status.answer.headline.is_none_or(|shown| shown.number == fresh.number),
                    "{} {seed}",
                    puzzle.about().name
                );
            }
        }
    }
}

pub fn any_command(puzzle: &'static dyn Puzzle, rng: &mut Rng) -> Command {
    let point = Point { x: rng.f64() * 700.0 - 30.0, y: rng.f64() * 700.0 - 30.0 };
    let commands = [
        Command::Press(point),
        Command::Press(point),
        Command::Drag(point),
        Command::Drag(point),
        Command::Release,
        Command::Cancel,
        Command::Activate,
        Command::Walk(rng.i32(-3..4), rng.i32(-3..4), rng.bool()),
        Command::EndDrag,
        Command::Jump(rng.bool()),
        Command::GoTo(Square::new(rng.u32(..9), rng.u32(..9))),
        Command::Undo,
        Command::UndoFurther,
        Command::Redo,
        Command::Clear,
        Command::Resize(format!("{}x{}", rng.u32(..9), rng.u32(..9))),
        Command::TakeOffer(0),
        Command::Random(rng.u32(..), None),
        Command::TakeOffer(1),
        tool(
            rng.choice(["draw", "knife", "brush", "bucket", "rectangle", "pick", "erase"]).unwrap(),
        ),
        label(rng.char(' '..='z').to_string()),
        NEW_COUNTRY,
        Command::Color(rng.u32(..7)),
        Command::Mode(rng.choice([Mode::Edit, Mode::Why, Mode::Steps, Mode::Try]).unwrap()),
        Command::Algorithm(rng.choice(puzzle.about().algorithms).unwrap().0.to_owned()),
        Command::Step(rng.u32(..40)),
        Command::Graph(rng.bool()),
        Command::Swapping(rng.bool()),
        Command::Swap,
        Command::Wrap(rng.bool()),
        Command::Random(rng.u32(..), Some(rng.u32(..12))),
        Command::Patterns(rng.bool()),
        Command::Hint,
        Command::Reveal(rng.bool()),
        Command::StartOver,
        Command::Goal(format!("{}>=2", rng.choice(puzzle.about().measures).unwrap().name)),
    ];
    rng.choice(commands).unwrap()
}

#[test]
fn any_commands_in_any_order_can_be_shown_and_undone() {
    for &puzzle in PUZZLES {
        for seed in 0..runs() {
            let mut rng = Rng::with_seed(seed);
            let mut session = session(puzzle, &random_text(puzzle, &mut rng));
            let first = session.text();
            for _ in 0..300 {
                let before = session.text();
                let was_mid_stroke = session.input.is_mid_stroke();
                if session.run(any_command(puzzle, &mut rng)).is_err() && !was_mid_stroke {
                    assert_eq!(session.text(), before);
                }
                session.look(Move::Zoom(None, 0.5 + rng.f64()));
                session.status();
                session.describe_cursor().unwrap().to_string();
                session.scene(
                    [rng.f64() * 900.0, 640.0, 1.5],
                    &Theme::PAPER,
                    DrawOptions::default(),
                );
            }
            while session.document.history().can_undo() {
                session.run_all([Command::UndoFurther]);
            }
            assert_eq!(session.text(), first, "{} {seed}", puzzle.about().name);
        }
    }
}

#[test]
fn a_read_only_board_refuses_every_edit() {
    for &puzzle in PUZZLES {
        let mut rng = Rng::with_seed(1);
        let mut session = session(puzzle, &random_text(puzzle, &mut rng));
        let first = session.text();
        session.run_all([Command::Readonly(true)]);
        for _ in 0..1000 {
            _ = session.run(any_command(puzzle, &mut rng));
            assert_eq!(session.text(), first);
        }
    }
}

#[test]
fn a_command_that_changes_nothing_leaves_the_history_alone() {
    for &puzzle in PUZZLES {
        let mut session = session(puzzle, "...\n...\n");
        session.click(Square::new(1, 1));
        session.run_all([Command::Undo]);
        let history = |it: &Session| {
            let history = it.document.history();
            (history.can_undo(), history.can_redo(), history.checkpoint(), history.revision())
        };
        let before = history(&session);
        for command in [
            Command::Clear,
            Command::Resize("3x2".to_owned()),
            Command::TakeOffer(0),
            Command::TakeOffer(1),
            Command::StartOver,
            Command::Challenge(Vec::new(), String::new()),
        ] {
            session.run_all([command.clone()]);
            assert_eq!(history(&session), before, "{} {command:?}", puzzle.about().name);
        }
    }
}

#[test]
fn another_board_has_another_board_id_and_undo_brings_the_old_one_back() {
    let mut session = session(MAP, "AB\n..\n");
    let mut board_ids = vec![session.status().board.id];
    session.click(Square::new(1, 2));
    session.run_all([Command::Resize("3".to_owned())]);
    assert_eq!(session.status().board.id, board_ids[0]);
    for command in [Some(Command::Clear), Some(Command::Random(1, None)), None] {
        match command {
            Some(command) => session.run_all([command]),
            None => session.open_text("AB\n"),
        }
        assert!(!board_ids.contains(&session.status().board.id));
        board_ids.push(session.status().board.id);
    }
    for &board_id in board_ids.iter().rev() {
        assert_eq!(session.status().board.id, board_id);
        session.run_all([Command::Undo]);
    }
    session.run_all([Command::Clear]);
    assert!(!board_ids.contains(&session.status().board.id));
}

#[test]
fn another_board_starts_with_a_tool_that_draws() {
    let mut session = session(MAP, "AB\n");
    // The second Clear finds nothing to clear.
    for command in [Command::Clear, Command::Clear, Command::Random(1, None)] {
        session.run_all([tool("erase"), command]);
        assert_eq!(
            session.status().edit.toolbox.unwrap().tools.iter().find(|it| it.chosen).unwrap().name,
            "draw"
        );
    }
}

#[test]
fn nothing_is_painted_without_a_country() {
    let mut session = session(MAP, "AS.\n");
    session.run_all([label(" ".to_owned()), Command::Walk(2, 0, false)]);
    for tool in ["brush", "bucket", "rectangle"] {
        session.run_all([super::tool(tool)]);
        for command in [Command::Activate, Command::Walk(-1, 0, true)] {
            assert!(session.refusal(command).contains("Country field"));
        }
    }
    session.run_all([tool("erase")]);
    session.click(Square::new(1, 1));
    assert_eq!(session.text(), ".S.\n");
}

#[test]
fn shift_ends_only_the_rectangle_that_it_began() {
    let [right, drag] = [false, true].map(|shift| Command::Walk(1, 0, shift));
    for (commands, painted, goes_on) in [
        (vec![drag.clone(), Command::EndDrag, right.clone()], "AA..\n", false),
        (vec![drag.clone(), right.clone()], "AA..\n", false),
        (vec![Command::Activate, drag, Command::EndDrag, right], "AAA.\n", true),
    ] {
        let mut session = session(MAP, "....\n");
        session.run_all([tool("rectangle")]);
        session.run_all(commands);
        assert_eq!(session.text(), painted);
        assert_eq!(session.status().mid_stroke, goes_on);
    }
}

#[test]
fn fit_is_offered_only_for_rooks_in_a_small_corner() {
    let fit = |text| session(RAGING, text).status().remarks.remove(0).1.map(|it| it.to_string());
    assert_eq!(fit("1 2\n4 3\n"), Some("Fit to rooks (4×3)".to_owned()));
    assert_eq!(fit("1 2\n4 900000\n"), None);
    assert_eq!(fit(include_str!("../../../examples/rooks-10000.txt")), None);
}

#[test]
fn undo_turns_the_view_to_what_it_takes_back() {
    let mut session = session(RAGING, "# size: 1000\n");
    let square = Square::new(900, 20);
    session.run_all([
        Command::GoTo(square),
        Command::Activate,
        Command::GoTo(Square::new(5, 700)),
        Command::Undo,
    ]);
    assert!(session.camera.view().board_rect().contains(session.camera.view().center_of(square)));
}

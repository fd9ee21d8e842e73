//! Commands whose slow part the worker does.

use super::*;
use crate::puzzle::Level;
use crate::session::chore::do_chore;

impl<P: Puzzle> Session<P> {
    fn ask_worker(&mut self, command: &Command) -> (Chore, Vec<u32>) {
        let chore = self.chore_for(command).unwrap();
        let packed = do_chore::<P>(&self.snapshot(), &[], &chore).unwrap();
        (chore, packed)
    }

    /// All that a user could tell two sessions apart by.
    fn looks(&mut self) -> [String; 3] {
        [serde_json::to_string(&self.status()).unwrap(), self.board().to_string(), self.svg()]
    }
}

fn assert_same_in_the_worker(text: &str, selected: usize, command: Command) {
    let [mut inline, mut helped] = [(); 2].map(|()| {
        let mut session = session::<Coloring>(text);
        session.settle();
        for _ in 0..selected {
            session.run_all([Command::Jump(true), Command::Activate]);
        }
        session
    });
    let before = inline.board().to_string();
    inline.run_all([command.clone()]);
    assert!(inline.board().to_string() != before, "{command:?}");

    let (chore, packed) = helped.ask_worker(&command);
    helped.accept_chore(helped.history.revision(), &chore, &packed).unwrap();
    assert!(inline.looks() == helped.looks(), "{command:?}");
    helped.run_all([Command::Undo]);
    assert!(helped.board().to_string() == before, "{command:?}");
}

/// Country `A` is in two pieces.
fn large_grid() -> String {
    format!("ABA{}\n", ".".repeat(200)).repeat(200)
}

#[test]
fn a_grid_comes_from_the_worker_as_it_would_inline() {
    assert_same_in_the_worker(&large_grid(), 0, Command::TakeOffer(0));
    assert_same_in_the_worker(&large_grid(), 0, Command::Random(3));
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
fn a_chore_is_dropped_if_the_board_has_changed_meanwhile() {
    let mut session = session::<Coloring>(&large_grid());
    let (revision, (chore, packed)) =
        (session.status().revision, session.ask_worker(&Command::Random(1)));
    session.run_all([Command::GoTo(Square::new(9, 9)), Command::Activate]);
    let edited = session.board().clone();
    session.accept_chore(revision, &chore, &packed).unwrap();
    assert!(*session.board() == edited);
}

//! The view and what is drawn in it.

use super::*;
use crate::boards::Sign;
use crate::boards::rooks::random_rooks;
use crate::scene::Point;

const MANY_ROOKS: &str = include_str!("../../../examples/rooks-10000.txt");

#[test]
fn every_square_of_the_largest_board_can_be_hit() {
    let mut session = session(RAGING, "# size: 10000000x10000000\n");
    for square in [Square::new(1, 1), Square::new(9_999_999, 10_000_000), Square::new(7_654_321, 2)]
    {
        session.run_all([Command::GoTo(square)]);
        session.click(square);
        assert!(session.rooks().squares().contains(&square));
    }
}

#[test]
fn exactly_the_visible_rooks_are_drawn() {
    let size = Size::new(300, 200);
    for seed in 0..20 {
        let rooks = Rooks::new(size, random_rooks(size, 1 << (seed % 16), seed)).unwrap();
        let extras: Vec<Square> = crate::raging::solve(&rooks)
            .placements()
            .iter()
            .flat_map(|run| run.squares())
            .collect();
        let mut session = session(RAGING, &rooks.to_string());
        session.run_all([Command::GoTo(Square::new(seed as u32 * 10 + 3, seed as u32 * 10 + 1))]);
        let drawn = session.svg().matches("<use ").count();
        let [first, last] = session.camera.view().corners();
        let visible =
            |at: &&Square| (first.x..=last.x).contains(&at.x) && (first.y..=last.y).contains(&at.y);
        assert_eq!(drawn, rooks.squares().iter().chain(&extras).filter(visible).count(), "{seed}");
    }
}

#[test]
fn each_piece_has_one_label_and_labels_stay_text() {
    let svg = session(MAP, "[[\"A\", \"<b>&\", \"A\"], [\"A\", \"C\", \"C\"]]").svg();
    let labels = [">A<", ">C<", ">&lt;b&gt;&amp;<"].map(|label| svg.matches(label).count());
    assert_eq!(labels, [2, 1, 1]);
}

#[test]
fn a_worksheet_shows_no_answer() {
    fn test(puzzle: &'static dyn Puzzle, text: &str, answer_color: impl ToString) {
        let shows =
            |solved| session(puzzle, text).printout(solved).contains(&answer_color.to_string());
        assert_eq!([true, false].map(shows), [true, false], "{}", puzzle.about().name);
    }
    test(FRIENDLY, "R.\n.R\n", Theme::PAPER.color(1));
    test(RAGING, "R.\n..\n", Theme::PAPER.extra);
    test(MAP, "AB\nAB\n", Theme::PAPER.color(1));
}

#[test]
fn a_worksheet_carries_its_task() {
    let mut session = session(FRIENDLY, "R.\n..\n");
    assert!(session.printout(false).contains(">Color every rook,"));
    session.run_all([challenge(FRIENDLY, "rooks=2 colors<=1", "Be <b>.")]);
    let svg = session.printout(false);
    assert!(svg.contains(">Be &lt;b&gt;.<") && !svg.contains("Color every"));
    assert!(svg.contains(">Goal: exactly 2 rooks and at most 1 color.<"));
}

/// Zooms as the page does: in small steps, with a paint after each.
fn glide(session: &mut Session, anchor: Option<Point>, factor: f64) {
    for _ in 0..8 {
        session.look(Move::Zoom(anchor, factor.powf(1.0 / 8.0)));
        session.svg();
    }
}

#[test]
fn clicks_on_the_line_of_extra_rooks_zoom_in_on_it() {
    for along in [100_000, 300_000, 500_000, 850_000] {
        let mut session = session(RAGING, MANY_ROOKS);
        session.svg();
        let click = session.camera.view().center_of(Square::new(along + 8_000, along - 8_000));
        while !session.camera.view().can_aim() {
            let target = session.zoom_target(click);
            glide(&mut session, Some(target), 8.0);
        }
        let figure = session.rook_figure();
        let mut extras = figure.extras.iter().flat_map(|run| run.squares());
        assert!(
            extras.any(|at| session.camera.view().center_of(at).distance(click) < 12.0),
            "{along}"
        );
    }
}

#[test]
fn zooming_in_from_afar_ends_at_rooks() {
    test(RAGING);
    test(FRIENDLY);
    fn test(puzzle: &'static dyn Puzzle) {
        let mut session = session(puzzle, MANY_ROOKS);
        for press in 1..=10 {
            glide(&mut session, None, 4.0);
            let svg = session.svg();
            assert!(
                puzzle.about().name != "raging" || svg.contains(&Theme::PAPER.extra.to_string()),
                "{press}"
            );
            assert!(press < 8 || svg.contains("<use "), "{} {press}", puzzle.about().name);
        }
    }
}

#[test]
fn the_legend_has_what_can_be_seen() {
    fn signs(it: &mut Session) -> Vec<Sign> {
        it.view_status().legend.iter().map(|entry| entry.0).collect::<Vec<_>>()
    }
    let mut rooks = session(RAGING, MANY_ROOKS);
    rooks.run_all([Command::Mode(Mode::Why)]);
    assert_eq!(signs(&mut rooks), [Sign::Dot, Sign::Line, Sign::Safe]);
    assert!(
        !rooks.status().text.iter().map(Message::to_string).collect::<String>().contains("stripes")
    );
    rooks.run_all([Command::GoTo(Square::new(5, 5))]);
    assert_eq!(signs(&mut rooks), [Sign::Plus, Sign::Safe, Sign::Stripe]);

    let mut map = session(MAP, "AB\n");
    map.run_all([Command::Mode(Mode::Steps), Command::Algorithm("kempe".to_owned())]);
    assert_eq!(signs(&mut map), [Sign::Aside]);
}

#[test]
fn a_dab_damages_only_its_surroundings_and_their_shapes_are_few() {
    let mut session =
        session(MAP, &MAP.about().boards.random(Size::new(60, 60), 900, 1).unwrap().to_string());
    let scene =
        |it: &mut Session| it.scene([800.0, 800.0, 1.0], &Theme::PAPER, DrawOptions::default());
    let (before, square) = (scene(&mut session), Square::new(30, 30));
    assert_eq!(scene(&mut session).damage_since(&before), None);

    session.run_all([tool("erase")]);
    session.click(square);
    let after = scene(&mut session);
    let (damage, cell) =
        (after.damage_since(&before).unwrap(), session.camera.view().rect_of(square, square));
    assert!(damage.within(cell) == cell && damage.longer_side() < 200.0, "{damage:?}");
    assert!(after.part_in(damage).to_svg("").len() < after.to_svg("").len() / 2);
}

//! Swapping Kempe chains by hand.

use super::sharing::opened;
use super::*;
use crate::boards::countries::Countries;

#[test]
fn a_swap_changes_exactly_the_chain_and_keeps_neighbors_apart() {
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut session = session(MAP, &random_text(MAP, &mut rng));
        let (square, before) = (session.random_square(&mut rng), session.map_figure().colors);
        let Some(start) = session.grid_map().country_at(square) else { continue };
        session.run_all([Command::Swapping(true)]);
        let (own, other) = (before[start as usize], rng.u32(..session.status().palette.1));
        session.run_all([Command::Color(other + 1)]);
        session.click(square);
        session.run_all([Command::Swap]);

        let (graph, mut expected, mut open) =
            (session.grid_map().graph(), before.clone(), vec![start]);
        while let Some(country) = open.pop() {
            let (color, was) = (&mut expected[country as usize], before[country as usize]);
            if own != other && *color == was && [own, other].contains(&was) {
                *color = own + other - was;
                open.extend(graph.neighbors(country));
            }
        }
        assert_eq!(session.map_figure().colors, expected, "{seed}");
        if own != other {
            for (command, colors) in [(Command::Undo, before), (Command::Redo, expected)] {
                session.run_all([command]);
                assert_eq!(session.map_figure().colors, colors, "{seed}");
            }
        }
    }
}

#[test]
fn a_learners_swap_is_one_undo() {
    let state = r#"{"mode":"try","swapping":true,"marks":[[1,1,0],[2,1,1],[3,1,0]]}"#;
    let mut session = opened(MAP, "ABCD\n", state);
    session.run_all([Command::Color(2)]);
    session.click(Square::new(1, 1));
    assert_eq!(
        session.status().swap.unwrap().says.unwrap().to_string(),
        "The chain of colors 1 and 2: A, B and C."
    );
    session.click(Square::new(3, 1));
    assert_eq!(session.map_figure().colors[..3], [1, 0, 1]);
    assert!(session.status().swap.unwrap().says.unwrap().to_string().starts_with("Swapped."));
    session.run_all([Command::Undo]);
    assert_eq!(session.map_figure().colors[..3], [0, 1, 0]);
}

#[test]
fn erreras_map_tangles_kempes_chains_and_kittells_has_long_ones() {
    let says = |text, step: u32| {
        let state = format!(r#"{{"mode":"steps","algorithm":"kempe","step":{step}}}"#);
        english(&opened(MAP, text, &state).status().text)
    };
    let errera = include_str!("../../../examples/errera.txt");
    assert!(says(errera, 37).starts_with("A is stuck"));
    assert!(says(errera, 40).contains("the neighbors L and D match"), "{}", says(errera, 40));
    let state = r#"{"mode":"steps","algorithm":"kempe","step":46}"#;
    let swapped = opened(MAP, include_str!("../../../examples/kittell.txt"), state).map_figure();
    assert_eq!(swapped.outlined.len(), 8);
}

#[test]
fn undo_takes_back_a_swap_beside_given_colors() {
    let mut session = opened(MAP, "# given: D = 3\nABCD\n", r#"{"swapping":true}"#);
    let before = session.map_figure().colors;
    session.run_all([Command::Color((before[0] + 1) % 3 + 1)]);
    session.click(Square::new(1, 1));
    session.run_all([Command::Swap]);
    let after = session.map_figure().colors;
    assert_ne!(after, before);
    for (command, colors) in [(Command::Undo, before), (Command::Redo, after)] {
        session.run_all([command]);
        assert_eq!(session.map_figure().colors, colors);
    }
}

#[test]
fn colors_that_are_no_answer_are_not_swapped() {
    let mut session = opened(MAP, "# given: A = 0\n# given: B = 0\nABC\n", r#"{"swapping":true}"#);
    session.run_all([Command::Color(4)]);
    session.click(Square::new(3, 1));
    session.run_all([Command::Swap]);
    assert!(session.status().swap.unwrap().says.unwrap().to_string().starts_with("Nothing was"));
}

//! Groups of friendly rooks keep their colors on the screen through edits.

use super::*;

/// The fill of each rook, in reading order.
fn fills(session: &mut Session) -> Vec<u32> {
    let figure = session.rook_figure();
    figure.colors.iter().map(|&color| figure.fill(color)).collect()
}

#[test]
fn a_new_first_rook_renumbers_the_groups_and_recolors_none() {
    let mut session = session(FRIENDLY, "....\n.R..\n..RR\n");
    session.click(Square::new(1, 1));
    assert_eq!(session.rook_figure().colors, [1, 2, 3, 3]);
    assert_eq!(fills(&mut session), [3, 1, 2, 2]);
}

#[test]
fn the_larger_group_wins_a_merge_and_undo_brings_the_other_back() {
    let mut session = session(FRIENDLY, "R...\n.RR.\n...R\n");
    session.click(Square::new(1, 2));
    assert_eq!(fills(&mut session), [2, 2, 2, 2, 3]);
    session.run_all([Command::Undo]);
    assert_eq!(fills(&mut session), [1, 2, 2, 3]);
}

#[test]
fn fills_come_back_from_a_state() {
    let mut session = session(FRIENDLY, "...\n.R.\n..R\n");
    assert_eq!(session.state().json(), "{}");
    session.click(Square::new(1, 1));
    let (text, state) = (session.text(), session.state().json());
    assert_eq!(state, r#"{"colors":"312"}"#);
    let mut other = Session::new(FRIENDLY);
    let opening = Opening { state: Some(state), ..Opening::default() };
    other.open(Source::Text(&mut text.as_bytes(), Options::default()), opening).unwrap();
    assert_eq!(fills(&mut other), [3, 1, 2]);
}

#[test]
fn groups_differ_in_fill_and_a_click_recolors_only_the_groups_in_its_lines() {
    let mut rng = fastrand::Rng::with_seed(20);
    let mut session = session(FRIENDLY, &"............\n".repeat(12));
    let by_square = |session: &mut Session| {
        let (groups, fills) = (session.rook_figure().colors, fills(session));
        session.rooks().squares().iter().copied().zip(groups.into_iter().zip(fills)).collect()
    };
    for _ in 0..500 {
        let before: Vec<(Square, (u32, u32))> = by_square(&mut session);
        let square = match rng.choice(&before).filter(|_| before.len() > 9) {
            Some(rook) => rook.0,
            None => Square::new(rng.u32(1..=12), rng.u32(1..=12)),
        };
        session.click(square);
        let after: Vec<_> = by_square(&mut session);
        let in_line = before.iter().filter(|(it, _)| it.x == square.x || it.y == square.y);
        let touched: Vec<u32> = in_line.map(|rook| rook.1.0).collect();
        for &(square, (_, fill)) in
            before.iter().filter(|it| it.1.1 <= 8 && !touched.contains(&it.1.0))
        {
            assert!(after.iter().any(|rook| (rook.0, rook.1.1) == (square, fill)));
        }
        for (_, (group, fill)) in &after {
            assert!(after.iter().all(|(_, other)| (other.0 == *group) == (other.1 == *fill)));
        }
    }
}

use proptest::prelude::*;

use super::*;
use crate::testing::{rook_boards, seeded};
use crate::{Size, Square};

fn see_each_other(squares: &[Square], a: Square, b: Square) -> bool {
    let between = |c: &Square| {
        let inside = |a: u32, b: u32, c: u32| (a.min(b)..=a.max(b)).contains(&c);
        *c != a && *c != b && inside(a.x, b.x, c.x) && inside(a.y, b.y, c.y)
    };
    (a.x == b.x || a.y == b.y) && !squares.iter().any(between)
}

/// Tries every way to split the rooks into colors.
fn brute_force(squares: &[Square], coloring: &mut Vec<u32>) -> Option<u32> {
    let used = coloring.iter().copied().max().unwrap_or(0);
    let Some(&next) = squares.get(coloring.len()) else { return Some(used) };
    (1..=used + 1)
        .filter_map(|color| {
            let attacked = (squares.iter().zip(coloring.iter()))
                .any(|(&other, &its)| its != color && see_each_other(squares, next, other));
            coloring.push(color);
            let best = if attacked { None } else { brute_force(squares, coloring) };
            coloring.pop();
            best
        })
        .max()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn matches_brute_force(rooks in rook_boards(9, 8)) {
        let solution = solve(&rooks);
        prop_assert_eq!(Some(solution.colors), brute_force(rooks.squares(), &mut Vec::new()));
        prop_assert_eq!(check(&rooks, &solution), Ok(()));
    }

    #[test]
    fn passes_the_checker_on_wide_boards(rooks in rook_boards(3000, 300)) {
        prop_assert_eq!(check(&rooks, &solve(&rooks)), Ok(()));
    }

    #[test]
    fn a_chain_links_exactly_the_rooks_that_match(rooks in rook_boards(8, 10)) {
        let (squares, solution) = (rooks.squares(), solve(&rooks));
        for to in 0..rooks.count() {
            let found = chain(&rooks, 0, to);
            prop_assert_eq!(found.is_some(), solution.coloring[0] == solution.coloring[to as usize]);
            if let Some(links) = found {
                prop_assert_eq!((links[0], links[links.len() - 1]), (0, to));
                for pair in links.windows(2) {
                    let (a, b) = (squares[pair[0] as usize], squares[pair[1] as usize]);
                    prop_assert!(see_each_other(squares, a, b));
                }
            }
        }
    }
}

#[test]
fn the_checker_rejects_wrong_colorings() {
    let squares = vec![Square::new(1, 1), Square::new(3, 1), Square::new(2, 2)];
    let rooks = Rooks::new(Size::new(3, 2), squares).unwrap();
    let flaw = |colors, coloring: &[u32]| {
        check(&rooks, &Solution { colors, coloring: coloring.to_vec(), fills: Fills::default() })
            .unwrap_err()
            .to_string()
    };
    assert_eq!(flaw(3, &[1, 2, 3]), "(3, 1) is attacked");
    assert_eq!(flaw(1, &[1, 1, 1]), "color 1 could be split");
    assert_eq!(flaw(3, &[1, 1, 2]), "a color is not used");
    assert_eq!(flaw(2, &[1, 1]), "not every rook has one color");
}

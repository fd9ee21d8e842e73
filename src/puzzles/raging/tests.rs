use proptest::prelude::*;

use super::*;
use crate::puzzles::Counting;
use crate::testing::{rook_boards, seeded};

fn all_squares(size: Size) -> Vec<Square> {
    (1..=size.height).flat_map(|y| (1..=size.width).map(move |x| Square::new(x, y))).collect()
}

fn safe_squares(board: &[Square], rooks: &[Square]) -> usize {
    board.iter().filter(|at| rooks.iter().all(|rook| rook.x != at.x && rook.y != at.y)).count()
}

/// Tries every choice of `extra` rooks among `choices`.
fn can_cover(board: &[Square], choices: &[Square], rooks: &[Square], extra: u32) -> bool {
    if extra == 0 {
        return safe_squares(board, rooks) == 0;
    }
    (0..choices.len()).any(|index| {
        can_cover(board, &choices[index + 1..], &[rooks, &[choices[index]]].concat(), extra - 1)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn matches_brute_force(rooks in rook_boards(5, 5)) {
        let (board, solution) = (all_squares(rooks.size()), solve(&rooks));
        let fewest = (0..).find(|&extra| can_cover(&board, &board, rooks.squares(), extra));
        prop_assert_eq!(Some(solution.extra()), fewest);
        prop_assert_eq!(solution.unattacked(), safe_squares(&board, rooks.squares()) as u64);

        let mut all = rooks.squares().to_vec();
        all.extend(solution.placements.iter().flat_map(|run| run.squares()));
        prop_assert_eq!(safe_squares(&board, &all), 0);
    }

    #[test]
    fn pairs_the_empty_lines_in_order(rooks in rook_boards(300, 200)) {
        let (size, solution) = (rooks.size(), solve(&rooks));
        prop_assert_eq!(check(&rooks, &solution), Ok(()));
        let columns = (1..=size.width).filter(|&x| rooks.squares().iter().all(|rook| rook.x != x));
        let rows = (1..=size.height).filter(|&y| rooks.squares().iter().all(|rook| rook.y != y));
        let expected = columns.zip(rows).map(|(x, y)| Square::new(x, y));
        prop_assert!(solution.placements.iter().flat_map(|run| run.squares()).eq(expected));
    }

    #[test]
    fn counts_empty_lines_in_any_range(rooks in rook_boards(300, 200), a in 0..300u32, b in 0..300u32) {
        let (width, columns) = (rooks.size().width, solve(&rooks).columns);
        let range = a % width + 1..b % width + 2;
        let expected = range.clone().filter(|&x| rooks.squares().iter().all(|rook| rook.x != x));
        prop_assert_eq!(columns.empty_among(range) as usize, expected.count());
    }
}

#[test]
fn the_largest_empty_board_is_one_run() {
    let side = Rooks::MAX_SIDE;
    let solution = solve(&Rooks::new(Size::new(side, side), Vec::new()).unwrap());
    assert_eq!(solution.placements, [Run { x: 1, y: 1, length: side }]);
}

#[test]
fn the_checker_rejects_wrong_placements() {
    let rooks = Rooks::new(Size::new(3, 3), vec![Square::new(1, 1)]).unwrap();
    let flaw = |x, y, length| {
        let solution = Solution { placements: vec![Run { x, y, length }], ..solve(&rooks) };
        check(&rooks, &solution).unwrap_err().to_string()
    };
    assert_eq!(flaw(1, 1, 2), "a square is still safe");
    assert_eq!(flaw(1, 1, 3), "fewer rooks would do");
    assert_eq!(flaw(3, 2, 2), "(4, 3) is off the board");
}

/// Every set of `extra` squares among `choices` that leaves none safe.
fn covers(board: &[Square], choices: &[Square], rooks: &[Square], extra: u32) -> Vec<Vec<Square>> {
    if extra == 0 {
        return if safe_squares(board, rooks) == 0 { vec![Vec::new()] } else { Vec::new() };
    }
    let starting = |index: usize| {
        let rest =
            covers(board, &choices[index + 1..], &[rooks, &[choices[index]]].concat(), extra - 1);
        rest.into_iter().map(move |rest| [vec![choices[index]], rest].concat())
    };
    (0..choices.len()).flat_map(starting).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_and_lists_as_brute_force_does(rooks in rook_boards(4, 4)) {
        let (board, first) = (all_squares(rooks.size()), solve(&rooks));
        let mut expected = covers(&board, &board, rooks.squares(), first.extra());
        prop_assert_eq!(count(&rooks).to_string(), expected.len().to_string());

        let mut others = first.others(&rooks);
        for solution in [first.clone()].into_iter().chain((1..).map_while(|place| Some(others(&first, place)?.downcast::<Solution>().clone()))) {
            let mut squares: Vec<_> = solution.placements.iter().flat_map(|run| run.squares()).collect();
            squares.sort_by_key(|it| (it.y, it.x));
            expected.remove(expected.iter().position(|it| *it == squares).expect("it is new and best"));
        }
        prop_assert!(expected.is_empty());
    }
}

#[test]
fn a_count_past_ten_thousand_digits_is_a_formula() {
    let empty = |width, height| count(&Rooks::new(Size::new(width, height), Vec::new()).unwrap());
    assert_eq!(empty(10_000, 2_499), Count::Digits(format!("1{}", "0".repeat(9_996))));
    assert_eq!(empty(2_500, 10_000), Count::Formula("10000^2500".into()));
    assert_eq!(empty(5_000, 5_000), Count::Formula("5000^5000 + 5000^5000 - 5000!".into()));
}

#[test]
fn other_answers_on_a_large_board_pass_the_checker() {
    let rooks =
        Rooks::new(Size::new(900, 1000), vec![Square::new(3, 9), Square::new(40, 2)]).unwrap();
    let first = solve(&rooks);
    for place in [1, 999, 1000] {
        assert_eq!(check(&rooks, first.others(&rooks)(&first, place).unwrap().downcast()), Ok(()));
    }
}

//! Colors stay put while someone paints, and a learner's colors are built upon.

use fastrand::Rng;

use super::*;
use crate::testing::seeded;

fn changes(before: &[u32], after: &[u32]) -> usize {
    before.iter().zip(after).filter(|&(a, b)| a != b && *a.max(b) != NO_COLOR).count()
}

fn garbage() -> impl Strategy<Value = Vec<u32>> {
    let color = prop_oneof![6 => 0..6u32, 1 => Just(NO_COLOR), 1 => any::<u32>()];
    prop::collection::vec(color, 0..14)
}

#[test]
fn of_two_that_clash_the_one_with_a_free_color_gives_way() {
    // D now borders A and has its color. Only D can change without disturbing the others.
    let map = map("BBCC EAAF EEDF");
    let hint = [0, 1, 2, 0, 3, 1];
    assert_eq!(checked(&map, Some(&hint), Effort::Quick).coloring[..6], [0, 1, 2, 2, 3, 1]);
}

#[test]
fn when_a_color_can_go_each_island_keeps_what_it_can() {
    let solution = checked(&map("ABCD.EFG"), Some(&[1, 0, 1, 2, 0, 3, 0]), Effort::Quick);
    assert_eq!(solution.coloring[..7], [1, 0, 1, 0, 0, 1, 0]);
}

#[test]
fn a_stroke_changes_few_colors_and_never_needs_a_fifth() {
    let mut rng = Rng::with_seed(1);
    for name in ["voronoi", "grown", "five-neighbors", "surrounded-bricks"] {
        let mut map = drawn(name, 60, 1);
        let mut last = solve(&map);
        let country = map.add_country("new");
        let (mut x, mut y, mut changed) = (5, 5, 0);
        for _ in 0..50 {
            *(if rng.bool() { &mut x } else { &mut y }) += 1;
            map.set(map.index_of(Square::new(x, y)), country);
            let next = checked(&map, Some(&last.coloring), Effort::Quick);
            assert!(next.colors == 4 || !next.split.is_empty(), "{name}");
            changed += changes(&last.coloring, &next.coloring);
            last = next;
        }
        assert!(changed < 5 * 50, "{name}: {changed} changes");
    }
}

#[test]
fn a_dab_on_a_wall_with_holes_changes_only_its_surroundings() {
    let changed = dabs::recolored_by_dabs(drawn("flooded-bricks", 100, 2), 60, 2);
    assert!(changed.iter().any(|&count| count > 1) && changed.iter().all(|&count| count < 100));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_hint_changes_the_answer(map in noise(6, 10), hint in garbage()) {
        let solution = checked(&map, Some(&hint), Effort::FULL);
        prop_assert_eq!(solution.colors, solve(&map).colors);
        prop_assert!(solution.minimal());
    }

    #[test]
    fn a_best_coloring_comes_back_unchanged(map in noise(7, 14), shift in 0..9u32) {
        let Solution { mut coloring, colors, .. } = solve(&map);
        for color in coloring.iter_mut().filter(|color| **color != NO_COLOR) {
            *color = (*color + shift) % colors;
        }
        for effort in [Effort::Quick, Effort::FULL] {
            prop_assert_eq!(&checked(&map, Some(&coloring), effort).coloring, &coloring);
        }
    }

    #[test]
    fn completion_matches_brute_force(
        map in noise(4, 10),
        colors in 0..5u32,
        mut partial in prop::collection::vec(0..12u32, 10),
    ) {
        partial.iter_mut().filter(|color| **color >= colors).for_each(|color| *color = NO_COLOR);
        let (all, borders) = (countries(&map), borders(&map));
        let mut blank = all.clone();
        blank.retain(|&country| partial[country as usize] == NO_COLOR);
        match complete(&map.graph(), &partial, colors) {
            Completion::Found(mut found) => {
                prop_assert!(all.iter().all(|&country| found[country as usize] < colors));
                prop_assert!(can_finish(&borders, &mut found, &[], colors));
                prop_assert_eq!(changes(&partial, &found), 0);
            }
            Completion::Impossible => {
                prop_assert!(!can_finish(&borders, &mut partial, &blank, colors));
            }
            Completion::Unknown => prop_assert!(false, "the budget is ample"),
        }
    }
}

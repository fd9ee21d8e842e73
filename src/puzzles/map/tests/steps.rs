//! The traces tell the truth at every step.

use super::*;
use crate::testing::seeded;

/// Plays the events, checking each, and returns the coloring that they leave.
fn replay(map: &GridMap, events: &[Event]) -> Vec<u32> {
    let borders = borders(map);
    let neighbors =
        |country| borders.iter().filter(move |pair| pair.0 == country).map(|pair| pair.1);
    let mut coloring = vec![NO_COLOR; map.labels().count() as usize];
    let mut left = countries(map);
    for event in events {
        match *event {
            Event::SetAside { country, neighbors: count } => {
                let among_left = |country| neighbors(country).filter(|n| left.contains(n)).count();
                assert_eq!(among_left(country), count as usize);
                assert!(left.iter().all(|&other| among_left(other) >= count as usize));
                left.retain(|&other| other != country);
            }
            Event::Color { country, color } => {
                assert_eq!(std::mem::replace(&mut coloring[country as usize], color), NO_COLOR);
            }
            Event::Stuck { country } => {
                assert!(
                    (0..4).all(|color| neighbors(country).any(|n| coloring[n as usize] == color))
                );
            }
            Event::Uncolor { country } => {
                assert_ne!(std::mem::replace(&mut coloring[country as usize], NO_COLOR), NO_COLOR);
            }
            Event::Swap { ref chain, colors: [a, b] } => {
                for &country in chain {
                    let color = &mut coloring[country as usize];
                    assert!([a, b].contains(color));
                    *color = a + b - *color;
                }
            }
        }
        assert!(can_finish(&borders, &mut coloring, &[], 0), "neighbors clash after {event:?}");
    }
    coloring
}

fn colors_used(map: &GridMap, method: Method) -> (u32, End) {
    let Trace { events, end } = trace(map, method, 1_000_000);
    let coloring = replay(map, &events);
    let highest = countries(map).into_iter().map(|country| coloring[country as usize]).max();
    assert_eq!(end == End::Colored, highest.is_none_or(|highest| highest < 4));
    (highest.map_or(0, |highest| highest.wrapping_add(1)), end)
}

#[test]
fn greedy_fails_where_the_others_succeed() {
    assert_eq!(colors_used(&case("greedy-trap"), Method::Greedy), (3, End::Colored));
    for map in [case("island"), case("provinces")] {
        assert_eq!(colors_used(&map, Method::Greedy), (5, End::Failed));
        assert_eq!(colors_used(&map, Method::Backtracking), (4, End::Colored));
        assert_eq!(colors_used(&map, Method::Kempe), (4, End::Colored));
    }
}

#[test]
fn aa_follows_z_in_either_case() {
    let labels = ["AA", "Z", "b", "A"].into_iter().collect();
    let map = GridMap::new(Size::new(4, 1), vec![0, 1, 2, 3], labels).unwrap();
    let expected = [(3, 0), (2, 1), (1, 0), (0, 1)];
    let events = trace(&map, Method::Greedy, 9).events;
    assert_eq!(events, expected.map(|(country, color)| Event::Color { country, color }));
}

#[test]
fn kempes_steps_lead_to_four_colors() {
    for seed in 0..8 {
        assert_eq!(colors_used(&drawn("tangles", 22, seed), Method::Kempe), (4, End::Colored));
    }
}

#[test]
fn a_trace_stops_at_its_limit() {
    for method in [Method::Greedy, Method::Backtracking, Method::Kempe] {
        let Trace { events, end } = trace(&drawn("mcgregor", 22, 0), method, 50);
        assert_eq!((events.len(), end), (50, End::TooLong));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn only_backtracking_is_sure_to_find_four_colors(map in noise(6, 8)) {
        let is_possible = fewest_colors(&map, &countries(&map)) <= 4;
        prop_assert_eq!(colors_used(&map, Method::Backtracking).1 == End::Colored, is_possible);
        for method in [Method::Greedy, Method::Kempe] {
            prop_assert!(colors_used(&map, method).1 == End::Failed || is_possible);
        }
    }
}

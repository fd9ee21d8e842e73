//! What a user does to outlines, and how it is kept.

use fastrand::Rng;

use super::*;
use crate::boards::{Acted, Actions};
use crate::pack::{Packer, Unpacker};

/// Selects the countries with these names, and acts.
pub fn act(map: &mut Outlines, selected: &[&str], action: &str, text: &str) -> Result<(), String> {
    let selected: Vec<_> = selected.iter().map(|name| place_named(map, name)).collect();
    match map.act(action, text, &selected).map_err(|error| error.to_string())? {
        Acted::Edit(edit) => _ = map.apply(&*edit),
        Acted::Board(reading) => *map = reading.board.downcast::<Outlines>().clone(),
        Acted::Nothing | Acted::Select(..) => {}
    }
    Ok(())
}

/// The text, the packed form and the recipe must each give the same map again.
pub fn assert_survives(map: &Outlines) {
    let (text, mut packer) = (map.to_string(), Packer::default());
    let reread = reading(&text).board;
    assert_eq!((names(&reread), borders(&reread)), (names(map), borders(map)), "{text}");
    map.pack(&mut packer);
    assert_eq!(Outlines::unpack(&mut Unpacker(&packer.0)).unwrap().to_string(), text);
    if let Some(recipe) = map.recipe() {
        let options = Options { changes: recipe.changes, ..Options::default() };
        assert_eq!(read(&recipe.text, &options).unwrap().board, *map);
    }
}

#[test]
fn countries_can_be_renamed_joined_left_out_and_taken_apart() {
    let [a, b, c, d] = [0.0, 1.0, 2.0, 3.0].map(|left| [left, 0.0, left + 1.0, 1.0]);
    let map = &mut reading(&boxes(&[
        ("A", &[a, [4.0, 0.0, 6.0, 1.0]]),
        ("B", &[b]),
        ("C", &[c]),
        ("D", &[d]),
    ]))
    .board;
    act(map, &["B"], "rename", " <b>\"Bee\" ").unwrap();
    assert!(
        act(map, &["C"], "rename", "D").unwrap_err().starts_with("Another country is named “D”")
    );
    assert_eq!(act(map, &["C"], "rename", " ").unwrap_err(), "A country needs a name.");
    act(map, &["D", "C"], "join", "").unwrap();
    assert_eq!(borders(map), "A-<b>\"Bee\" A-D + C <b>\"Bee\"-D + C");
    act(map, &[], "pieces", "").unwrap();
    assert_eq!(borders(map), "A-D + C <b>\"Bee\"-D + C <b>\"Bee\"-A 2");
    act(map, &["A"], "leave-out", "").unwrap();
    act(map, &["A 2", "D + C"], "keep", "").unwrap();
    assert_eq!((names(map), borders(map)), (vec!["D + C", "A 2"], String::new()));
    act(map, &["A 2", "D + C"], "leave-out", "").unwrap();
    assert_eq!(names(map).len(), 2);
    assert_survives(map);
}

#[test]
fn borders_can_be_added_and_removed_by_hand() {
    let [a, b, c, d] = [0.0, 1.0, 2.0, 3.0].map(|left| [[left, 0.0, left + 1.0, 1.0]]);
    let map = &mut reading(&boxes(&[("A", &a), ("B", &b), ("C", &c), ("D", &d)])).board;
    let before = map.clone();
    for (selected, action, expected) in [
        (["D", "A"], "add-border", "A-B A-D B-C C-D"),
        (["B", "C"], "remove-border", "A-B A-D C-D"),
        (["A", "D"], "remove-border", "A-B C-D"),
        (["C", "B"], "add-border", "A-B B-C C-D"),
    ] {
        act(map, &selected, action, "").unwrap();
        assert_eq!(borders(map), expected);
        assert_survives(map);
    }
    assert_eq!(*map, before);

    // A removed border doesn't take along the one that a join brings.
    act(map, &["B", "C"], "remove-border", "").unwrap();
    act(map, &["A", "C"], "join", "").unwrap();
    assert_eq!(borders(map), "A + C-B A + C-D");
    assert_survives(map);
}

#[test]
fn a_gap_and_the_borders_that_the_whole_file_gave_survive() {
    let [a, b, c] = [1000.0, 1105.0, 1210.0].map(|left| [[left, 0.0, left + 100.0, 100.0]]);
    let map = &mut reading(&boxes(&[("A", &a), ("B", &b), ("C", &c)])).board;
    act(map, &["A"], "rename", "Z").unwrap();
    act(map, &[], "gap", "").unwrap();
    assert_eq!(borders(map), "Z-B B-C");
    assert_survives(map);

    // Next to four exact borders a gap of 1% is water. Alone it would be a sliver.
    let [a, b, c, d, e] =
        [1000.0, 1101.0, 1201.0, 1301.0, 1401.0].map(|left| [[left, 0.0, left + 100.0, 100.0]]);
    let f = [[1501.0, 0.0, 1601.0, 100.0]];
    let map =
        &mut reading(&boxes(&[("A", &a), ("B", &b), ("C", &c), ("D", &d), ("E", &e), ("F", &f)]))
            .board;
    act(map, &["A", "B"], "keep", "").unwrap();
    assert_eq!(borders(map), "");
    assert_survives(map);
}

#[test]
fn any_run_of_changes_survives() {
    for seed in 0..12 {
        let (mut rng, map) =
            (Rng::with_seed(seed), &mut atlas(["austria", "poland"][seed as usize % 2]));
        for _ in 0..6 {
            let mut chosen: Vec<String> = names(map).into_iter().map(String::from).collect();
            rng.shuffle(&mut chosen);
            let (action, count, text) = rng
                .choice([
                    ("join", 2, ""),
                    ("add-border", 2, ""),
                    ("remove-border", 2, ""),
                    ("leave-out", 1, ""),
                    ("rename", 1, "=X"),
                    ("pieces", 0, ""),
                    ("names", 0, "name_zh"),
                ])
                .unwrap();
            _ = act(
                map,
                &chosen.iter().map(String::as_str).take(count).collect::<Vec<_>>(),
                action,
                text,
            );
            assert_survives(map);
        }
    }
}

#[test]
fn a_file_stays_as_it_came_until_it_is_changed() {
    let map = &mut reading(TOPOLOGY).board;
    assert_eq!(map.to_string(), TOPOLOGY);
    act(map, &[], "layer", "land").unwrap();
    assert_eq!(names(&reading(&map.to_string()).board), ["1"]);
}

fn words_in(hex: &str) -> Vec<u32> {
    hex.split_whitespace().map(|word| u32::from_str_radix(word, 16).unwrap()).collect()
}

#[test]
fn a_board_that_was_stored_with_too_few_borders_gets_the_right_ones() {
    let words = words_in(include_str!("../../../../tests/cases/outlines/packed-1-sliver.hex"));
    let map = Outlines::unpack(&mut Unpacker(&words)).unwrap();
    assert_eq!(borders(&map), "A-B");
    assert_eq!((map.inexact_borders(), map.givens().color(1)), (vec![[0, 1]], Some(1)));
    assert_survives(&map);
}

#[test]
fn version_2_of_each_stored_form_still_reads() {
    let text = include_str!("../../../../tests/cases/outlines/changed-2.geojson");
    let map = reading(text).board;
    assert_eq!(borders(&map), "A-C B-C");
    let words = words_in(include_str!("../../../../tests/cases/outlines/packed-2.hex"));
    assert_eq!(Outlines::unpack(&mut Unpacker(&words)).unwrap(), map);

    let changes = words_in("fffffffd 8 0 1 0 4 656d616e 8 3 1 0 0");
    assert_eq!(
        borders(&read(text, &Options { changes, ..Options::default() }).unwrap().board),
        "A-B B-C"
    );
}

/// Users keep these, so they must go on reading so.
#[test]
fn version_1_of_each_stored_form_still_reads() {
    let text = r#"{"type":"FeatureCollection","gridproof":{"version":1,"nameProperty":"nom"},"features":[
{"type":"Feature","properties":{"name":"A","nom":"Ain"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[0,1]]]}}
]}"#;
    assert_eq!(names(&reading(text).board), ["Ain"]);

    let words = words_in(include_str!("../../../../tests/cases/outlines/packed-1.hex"));
    let map = Outlines::unpack(&mut Unpacker(&words)).unwrap();
    assert_eq!(borders(&map), "Ouest-Orient");
    assert_survives(&map);
    for damaged in
        (0..words.len()).map(|at| [&words[..at], &[u32::MAX - 1], &words[at + 1..]].concat())
    {
        if let Some(map) = Outlines::unpack(&mut Unpacker(&damaged)) {
            assert!(map.graph().countries().count() > 0);
        }
    }
}

/// Atlas links store these words. `docs/stored-formats.md` explains the same sample.
#[test]
fn the_words_of_a_recipe_never_change() {
    let [a, b, c] = [0.0, 1.0, 2.0].map(|left| [left, 0.0, left + 1.0, 1.0]);
    let text = boxes(&[("A", &[a]), ("B", &[b]), ("C", &[c])]);
    let changes =
        words_in("fffffffd 8 0 2 0 4 656d616e 18 1 1 1 ffffffff 1 3 4 2 5 6ca9c343 61 8 0 3");
    let map =
        read(&text, &Options { changes: changes.clone(), ..Options::default() }).unwrap().board;
    assert_eq!(borders(&map), "A-Céla");
    assert_eq!(map.givens().pairs(), [[0, 3]]);
    assert_eq!(map.recipe().unwrap().changes, changes);
    for end in 0..changes.len() {
        assert_eq!(recipe::read(&mut &changes[..end], map.file()), None);
    }
}

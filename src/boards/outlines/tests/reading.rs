//! Files as people have them, and files that are broken.

use fastrand::Rng;

use super::*;
use crate::{MapOptions, read_map};

fn pair(properties: [&str; 2]) -> String {
    let of = |(left, members): (f64, &str)| {
        let rings = rectangle([left, 0.0, left + 1.0, 1.0]);
        format!(
            r#"{{"type":"Feature",{members},"geometry":{{"type":"Polygon","coordinates":[{rings}]}}}}"#
        )
    };
    collection(&[(0.0, properties[0]), (1.0, properties[1])].map(of))
}

fn refusal(text: &str) -> String {
    read_map(text.as_bytes(), MapOptions::default()).expect_err(text).to_string()
}

#[test]
fn a_country_is_named_by_the_best_that_there_is() {
    let named = |a: &str, b: &str| names(&reading(&pair([a, b])).board).join("|");
    let by = |a: &str, b: &str| {
        named(&format!(r#""properties":{{{a}}}"#), &format!(r#""properties":{{{b}}}"#))
    };
    assert_eq!(by(r#""id":1,"NAME":"Peru""#, r#""id":2,"Name":"Per\u00fa""#), "Peru|Perú");
    assert_eq!(by(r#""name":"Lee""#, r#""name":"Lee""#), "Lee 1|Lee 2");
    assert_eq!(by(r#""name":" a\tb\n""#, r#""name":null"#), "a b|2");
    assert_eq!(
        by(
            r#""land":"X","area":1.5,"code":"D.1","nom":"Ain""#,
            r#""land":"X","area":2.5,"code":"D.2","nom":"Var""#
        ),
        "Ain|Var"
    );
    assert_eq!(by(r#""kind":"state","fips":"01""#, r#""kind":"state","fips":"02""#), "01|02");
    assert_eq!(
        named(r#""id":"CH","properties":{"kind":"x"}"#, r#""id":7,"properties":{"kind":"x"}"#),
        "CH|7"
    );
    assert_eq!(named(r#""properties":null"#, r#""bbox":[]"#), "1|2");
    assert_eq!(
        names::numbered(&["A", "A 1", "A"].into_iter().collect()).iter().collect::<Vec<_>>(),
        ["A 2", "A 1", "A 3"]
    );
}

#[test]
fn a_repeated_name_does_not_turn_all_names_into_codes() {
    let named = |row: &dyn Fn(usize, &str) -> String| {
        let of = |(index, name): (usize, &&str)| {
            let square = rectangle([index as f64, 0.0, index as f64 + 1.0, 1.0]);
            feature("", &[square]).replace(r#""name":"""#, &row(index, name))
        };
        let features: Vec<_> =
            ["North", "Central", "Lakes", "Central"].iter().enumerate().map(of).collect();
        names(&reading(&collection(&features)).board).join("|")
    };
    let expected = "North|Central 1|Lakes|Central 2";
    assert_eq!(
        named(&|at, name| format!(r#""shapeID":"6891234B1000{at}","shapeName":"{name}""#)),
        expected
    );
    let gadm = |at: usize, name: &str| {
        let names =
            format!(r#""NAME_1":"Upper {}","NAME_2":"{name}","VARNAME_2":"Old {at}x""#, at / 2);
        format!(
            r#""GID_2":"ABC.1.{at}_1",{},"HASC_2":"AB.CD.E{at}""#,
            names.replace("Old 3", "Old 1")
        )
    };
    assert_eq!(named(&gadm), expected);
    let capitals = |at: usize, name: &str| {
        format!(r#""id":"a{at}f03-77e1","DISTRICT":"{}""#, name.to_uppercase())
    };
    assert_eq!(named(&capitals), expected.to_uppercase());
}

#[test]
fn geographic_systems_are_degrees() {
    let is_geographic = |name: &str| {
        let crs = format!(r#"{{"crs":{{"type":"name","properties":{{"name":"{name}"}}}},"#);
        reading(&boxes(&[("A", &[[130.0, 30.0, 131.0, 31.0]])]).replacen('{', &crs, 1))
            .board
            .file()
            .is_geographic
    };
    for name in [
        "urn:ogc:def:crs:OGC:1.3:CRS84",
        "EPSG:4326",
        "urn:ogc:def:crs:EPSG::6668",
        "EPSG:7844",
        "epsg:6318",
    ] {
        assert!(is_geographic(name), "{name}");
    }
    for name in ["urn:ogc:def:crs:EPSG::3857", "EPSG:27700", "pixels"] {
        assert!(!is_geographic(name), "{name}");
    }
}

#[test]
fn a_server_that_sent_only_some_features_gets_a_notice() {
    let clean = boxes(&[("A", &[[0.0, 0.0, 1.0, 1.0]])]);
    for member in
        [r#"{"exceededTransferLimit":true,"#, r#"{"properties":{"exceededTransferLimit":true},"#]
    {
        assert!(notices(&clean.replacen('{', member, 1)).starts_with("This map is incomplete"));
        assert_eq!(notices(&clean.replacen('{', &member.replace("true", "false"), 1)), "");
    }
}

#[test]
fn the_layer_and_the_names_can_be_chosen() {
    let with = |layer: Option<&str>, name: Option<&str>| {
        let options = Options {
            layer: layer.map(String::from),
            name_property: name.map(String::from),
            ..Options::default()
        };
        read(TOPOLOGY, &options)
            .map(|it| names(&it.board).join("|"))
            .unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(
        [with(None, None), with(None, Some("NOM")), with(None, Some("id"))],
        ["West|East", "Ouest|Est", "w|e"]
    );
    assert_eq!(with(Some("Land"), None), "1");
    assert_eq!(
        with(Some("sea"), None),
        "There is no layer named “sea”. This file has land and parts."
    );
    assert_eq!(
        with(None, Some("x")),
        "No feature has a property named “x”. They have name, nom and id."
    );
    assert!(notices(TOPOLOGY).contains("One feature was skipped"));
}

#[test]
fn the_ways_to_wrap_features_make_no_difference() {
    let [a, b] = [("A", 0.0), ("B", 1.0)]
        .map(|(name, x)| feature(name, &[rectangle([x, 0.0, x + 1.0, 1.0])]));
    let clean = collection(&[a.clone(), b.clone()]);
    for text in [
        format!("\u{feff}\r\n{}", clean.replace('\n', "\r\n")),
        format!("var states = {clean};\n"),
        format!("# My map\n```json\n{clean}\n```"),
        format!("{a}\n\n{b}\n"),
        format!("\x1e{a}\n\x1e{b}\n"),
        clean.replace(r#"{"name""#, r#"{"rate":NaN,"most":-Infinity,"given":"Ann","name""#),
        format!("[{a},{b}]"),
        clean
            .replace("FeatureCollection", "featurecollection")
            .replace("MultiPolygon", "MULTIPOLYGON"),
        clean.replace(".0]", ".0,120.5]"),
        clean.replace(",[0.0,0.0]]", "]"),
        clean
            .replace(
                r#""geometry":{"#,
                r#""geometry":{"type":"GeometryCollection","geometries":[{"#,
            )
            .replace("]}}", "]}]}}"),
    ] {
        let read = read_map(text.as_bytes(), MapOptions::default())
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((read.board.neighbors(), read.notices.len()), (vec![["A", "B"]], 0), "{text}");
    }
}

#[test]
fn no_grid_passes_for_outlines() {
    for text in ["{}{\nAAB", "# from {\"a\": 1}\nAB", "[[\"{\", \":\"], [\"{\\\"a\\\":\", \"B\"]]"]
    {
        assert!(!is_outlines(text), "{text}");
    }
}

#[test]
fn a_broken_file_gets_its_cause() {
    let clean = boxes(&[("A", &[[0.0, 0.0, 1.0, 1.0]])]);
    let nested = |start: &str, end: &str| format!("{}{}", start.repeat(5000), end.repeat(5000));
    for (text, cause) in [
        (clean[..80].to_owned(), "Line 2: found the end of the text, expected more JSON"),
        (clean.replace("\"A\"", "'A'"), "Line 2: found \"'A'"),
        (clean.replace("[1.0,1.0]", "[1.0]"), "each a pair of numbers"),
        (clean.replace("[1.0,1.0]", "[\"1\",null]"), "each a pair of numbers"),
        (clean.replace("[1.0,1.0]", "[1e300,1]"), "each a pair of numbers"),
        (clean.replace("MultiPolygon", "Circle"), "expected a geometry"),
        (clean.replace("MultiPolygon", "MultiLineString"), "one feature, but no polygon"),
        (collection(&[]), "has no features"),
        (r#"{"title": "Not a map"}"#.to_owned(), "expected GeoJSON or TopoJSON"),
        (r#"{"features":[{"attributes":{},"geometry":{"rings":[]}}]}"#.to_owned(), "Esri JSON"),
        (clean.replacen('{', r#"{"gridproof":{"version":3},"#, 1), "newer version"),
        (
            TOPOLOGY.replace("[[0,1]]", "[[0,7]]"),
            "Line 3: found \"7\", expected lists of arc numbers below 3",
        ),
        (nested(r#"{"type":"GeometryCollection","geometries":["#, "]}"), "nested at most 16 deep"),
        (
            format!(r#"{{"type":"Polygon","coordinates":{}}}"#, nested("[1,[", "]]")),
            "each a pair of numbers",
        ),
        (collection(&vec!["null".to_owned(); 250_001]), "at most 250,000 features"),
        ("<?xml version=\"1.0\"?>\n<kml>".to_owned(), "Convert it to GeoJSON"),
        ("\0\0\x27\x0a\0\0\0\0".to_owned(), "Convert it to GeoJSON"),
        ("PK\x03\x04\x14\0 states.shp".to_owned(), "Convert it to GeoJSON"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
}

#[test]
fn a_small_topology_cannot_unfold_past_the_limit() {
    let arc = "[1,0],[0,1],".repeat(5000);
    let rings = format!("[{}0]", "0,".repeat(1001));
    let text = format!(
        r#"{{"type":"Topology","objects":{{"a":{{"type":"Polygon","arcs":[{rings}]}}}},"arcs":[[{arc}[0,0]]]}}"#
    );
    assert!(refusal(&text).contains("at most 10,000,000 vertices"));
}

/// Whatever still reads must solve, draw, and come back from its text and from storage.
#[test]
fn no_damage_makes_it_panic() {
    const SCRAPS: [&str; 14] =
        ["", "[", "]", "[]", "{}", "null", ",", "-", "0", "1e9", "180", "-180", "90", "\"é\""];
    let cases = std::env::var("FUZZ_CASES").map_or(3000, |cases| cases.parse().unwrap());
    let samples = [
        TOPOLOGY.to_owned(),
        boxes(&[
            ("A", &[[0.0, 0.0, 1.0, 2.0], [3.0, 0.0, 4.0, 1.0]]),
            ("B", &[[1.0, 0.0, 3.0, 1.0]]),
        ]),
    ];
    let (mut rng, mut survivors) = (Rng::with_seed(7946), 0);
    for case in 0..cases {
        let mut tokens: Vec<&str> = samples[case % 2]
            .split_inclusive(['[', ',', ':', '{'])
            .flat_map(|it| {
                let (value, rest) = it.split_at(it.find([']', '}', ',']).unwrap_or(it.len()));
                [value, rest]
            })
            .collect();
        for _ in 0..rng.u32(1..4) {
            let at = rng.usize(..tokens.len());
            tokens[at] = if rng.u8(..4) == 0 {
                tokens[rng.usize(..tokens.len())]
            } else {
                SCRAPS[rng.usize(..SCRAPS.len())]
            };
        }
        if let Ok(Reading { board, .. }) = read(&tokens.concat(), &Options::default()) {
            survivors += 1;
            let apart = board.with_pieces_apart();
            changes::assert_survives(&apart);
            let map = crate::Map::outlines(apart);
            let solution = crate::map::solve(&map);
            assert_eq!(crate::map::check(&map, &solution), Ok(()));
            assert!(
                serde_json::from_str::<serde_json::Value>(&solution.geojson(&map).unwrap()).is_ok()
            );
            drawing::shapes(&board, &Default::default(), 60.0);
        }
    }
    assert!(survivors > cases / 50, "{survivors}");
}

#[test]
fn people_name_no_places_and_years_give_no_colors() {
    let map = reading(&pair([
        r#""properties":{"ward":"W1","officer_name":"First Officer","given":1990}"#,
        r#""properties":{"ward":"W2","officer_name":"Second Officer","given":2}"#,
    ]))
    .board;
    assert_eq!(names(&map), ["W1", "W2"]);
    assert!(map.givens().is_empty());
}

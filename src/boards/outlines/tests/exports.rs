//! The files that leave gridproof.

use serde_json::{Value, json};

use super::changes::{act, assert_survives};
use super::*;

#[test]
fn geojson_has_the_features_as_they_came_with_their_colors() {
    let written = |text: &str| {
        serde_json::from_str::<Value>(
            &reading(text).board.geojson(&[1, u32::MAX, 0], None).unwrap().text,
        )
        .unwrap()
    };
    let features = &written(TOPOLOGY)["features"];
    let rings = json!([[[11.0, 40.0], [11.0, 41.0], [10.0, 41.0], [10.0, 40.0], [11.0, 40.0]]]);
    let properties = json!({ "name": "West", "nom": "Ouest", "color": 1 });
    assert_eq!(
        features[0],
        json!({ "type": "Feature", "id": "w", "properties": properties, "geometry": { "type": "Polygon", "coordinates": rings } })
    );
    assert_eq!(features[1]["geometry"], json!({ "type": "Point", "coordinates": [10.5, 40.5] }));
    assert_eq!(
        [&features[1]["properties"]["color"], &features[2]["properties"]["color"]],
        [&json!(null), &json!(0)]
    );
    assert_eq!(written(&written(TOPOLOGY).to_string()), written(TOPOLOGY));
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn rings_from_topojson_run_counterclockwise_and_holes_clockwise() {
    let topology = r#"{"type":"Topology","objects":{"a":{"type":"Polygon","arcs":[[0],[1]]}},
"arcs":[[[0,0],[0,9],[9,0],[0,0]],[[1,1],[2,1],[1,2],[1,1]]]}"#;
    let file = parsed(&reading(topology).board.geojson(&[0], None).unwrap().text);
    assert_eq!(
        file["features"][0]["geometry"]["coordinates"].to_string(),
        "[[[0.0,0.0],[9.0,0.0],[0.0,9.0],[0.0,0.0]],[[1.0,1.0],[1.0,2.0],[2.0,1.0],[1.0,1.0]]]"
    );
}

const RICH: &str = r#"{"type":"FeatureCollection","license":"CC0","bbox":[0,0,2,1],"features":[
{"type":"Feature","style":{"w":2},"properties":{"name":"A","Color":"red","original_color":1,"rate":NaN,"given":"Ann"},
"geometry":{"type":"Polygon","coordinates":[[[0,0],[1,0],[1,1]]]}},
{"type":"Feature","properties":{"name":"NaN","color":"blue","rate":-Infinity,"given":"2"},
"geometry":{"type":"Polygon","coordinates":[[[1,0],[2,0],[1,1]]]}}]}"#;

#[test]
fn an_export_loses_nothing() {
    let export = reading(RICH).board.geojson(&[0, 1], None).unwrap();
    assert!(export.text.contains(r#""rate":-1e999"#));
    let file = parsed(&export.text.replace("1e999", "1"));
    assert_eq!([&file["license"], &file["bbox"]], [&json!("CC0"), &json!([0, 0, 2, 1])]);
    assert_eq!(file["features"][0]["style"], json!({ "w": 2 }));
    assert_eq!(
        file["features"][0]["properties"],
        json!({ "name": "A", "original_Color_2": "red", "original_color": 1, "rate": null, "given": "Ann", "color": 0 })
    );
    assert_eq!(file["features"][1]["properties"]["original_color_3"], "blue");
    assert_eq!(file["features"][1]["properties"]["name"], "NaN");
    assert!(export.notices[0].to_string().contains("“Color” is named “original_Color_2”"));
}

#[test]
fn given_colors_move_a_foreign_given_aside() {
    let mut map = reading(RICH).board;
    map.apply(&*map.giving(crate::boards::countries::Givens::of(&[3])));
    let text = format!("{map:#}");
    assert!(text.contains(r#""original_given":"Ann""#) && text.contains(r#""license":"CC0""#));
    assert_eq!(reading(&text).board.givens(), map.givens());
}

#[test]
fn a_saved_topology_keeps_its_other_layers() {
    let map = &mut reading(TOPOLOGY).board;
    act(map, &[], "layer", "land").unwrap();
    let text = format!("{map:#}");
    assert_eq!(parsed(&text)["objects"]["parts"], parsed(TOPOLOGY)["objects"]["parts"]);
    assert_eq!(names(&reading(&text).board), ["1"]);
}

/// Hand-ins are filed under a hash of this text.
#[test]
fn the_text_of_a_changed_board_stays_as_it_was() {
    let map = &mut reading(&TOPOLOGY.replace(r#""transform""#, r#""bbox":[],"transform""#)).board;
    act(map, &["West"], "leave-out", "").unwrap();
    let expected = r#"{"type":"Topology","gridproof":{"version":1,"nameProperty":"name"},"transform":{"scale":[0.5,0.5],"translate":[10,40]},"arcs":[[[2,0],[0,2]],[[2,2],[-2,0],[0,-2],[2,0]],[[2,0],[2,0],[0,2],[-2,0]]],"objects":{"parts":{"type":"GeometryCollection","geometries":[
{"type":"Point","coordinates":[1,1],"properties":{"name":"Town"}},
{"type":"MultiPolygon","arcs":[[[2,-1]]],"id":"e","properties":{"name":"East","nom":"Est"}}
]}}}
"#;
    assert_eq!(map.to_string(), expected);
    assert_survives(map);
}

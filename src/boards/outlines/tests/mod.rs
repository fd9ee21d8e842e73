//! What the tests of outlines share: small files, written out.

mod borders;
mod changes;
mod damage;
mod drawing;
mod exports;
mod reading;

use super::*;
use crate::boards::countries::{Countries, Features, named_borders};
use crate::boards::{Board, Editable, Navigable};
use crate::format::{Options, Reading, json};
use crate::grid::Place;

fn ring(points: &[[f64; 2]]) -> String {
    serde_json::to_string(&[points, &points[..1]].concat()).unwrap()
}

fn rectangle([left, bottom, right, top]: [f64; 4]) -> String {
    ring(&[[left, bottom], [right, bottom], [right, top], [left, top]])
}

/// Takes the text of each polygon's rings.
fn feature(name: &str, polygons: &[String]) -> String {
    let (name, polygons) = (json::quoted(name), polygons.join("],["));
    let geometry = format!(r#"{{"type":"MultiPolygon","coordinates":[[{polygons}]]}}"#);
    format!(r#"{{"type":"Feature","properties":{{"name":{name}}},"geometry":{geometry}}}"#)
}

fn collection(features: &[String]) -> String {
    format!("{{\"type\":\"FeatureCollection\",\"features\":[\n{}\n]}}", features.join(",\n"))
}

/// A feature for each name, made of rectangles.
fn boxes(countries: &[(&str, &[[f64; 4]])]) -> String {
    let of = |&(name, boxes): &(&str, &[[f64; 4]])| {
        feature(name, &boxes.iter().copied().map(rectangle).collect::<Vec<_>>())
    };
    collection(&countries.iter().map(of).collect::<Vec<_>>())
}

fn reading(text: &str) -> Reading<Outlines> {
    read(text, &Options::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn notices(text: &str) -> String {
    reading(text).notes.notices.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn names(map: &Outlines) -> Vec<&str> {
    map.countries().into_iter().map(|country| map.label(country)).collect()
}

fn place_named(map: &Outlines, name: &str) -> Place {
    Place::Country(map.countries().into_iter().find(|&it| map.label(it) == name).unwrap())
}

fn borders(map: &Outlines) -> String {
    named_borders(map).iter().map(|pair| pair.join("-")).collect::<Vec<_>>().join(" ")
}

fn atlas(id: &str) -> Outlines {
    let path = format!("{}/atlas/{id}.json", env!("CARGO_MANIFEST_DIR"));
    reading(&std::fs::read_to_string(path).unwrap()).board
}

/// Two squares side by side, a point, and a second layer of one polygon.
const TOPOLOGY: &str = r#"{"type":"Topology","transform":{"scale":[0.5,0.5],"translate":[10,40]},
"objects":{"land":{"type":"Polygon","arcs":[[1,2]]},"parts":{"type":"GeometryCollection","geometries":[
{"type":"Polygon","id":"w","properties":{"name":"West","nom":"Ouest"},"arcs":[[0,1]]},
{"type":"Point","properties":{"name":"Town"},"coordinates":[1,1]},
{"type":"MultiPolygon","id":"e","properties":{"name":"East","nom":"Est"},"arcs":[[[2,-1]]]}]}},
"arcs":[[[2,0],[0,2]],[[2,2],[-2,0],[0,-2],[2,0]],[[2,0],[2,0],[0,2],[-2,0]]]}"#;

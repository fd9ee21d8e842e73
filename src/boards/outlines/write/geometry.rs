//! Converts TopoJSON geometries to GeoJSON.

use super::object;
use crate::boards::outlines::polygons::signed_area;
use crate::boards::outlines::projection::unwrapped;
use crate::boards::outlines::read::Arcs;
use crate::format::json::{Json, Members};
use crate::scene::Point;

pub struct Converter {
    pub arcs: Arcs,
    pub is_geographic: bool,
}

impl Converter {
    /// The GeoJSON text of `geometry`; `null` if its coordinates are missing or broken.
    pub fn geometry(&self, geometry: Json) -> String {
        let members = geometry.members().unwrap_or_default();
        let (kind, arcs) = (members.get("type"), members.get("arcs"));
        let point = |it: Json| Some(position(&self.arcs.position(it)?));
        let line = |it: Json| {
            Some(positions(&self.arcs.rings(Json(&format!("[{}]", it.0)), "").ok()?.pop()?))
        };
        let (key, body) = match kind.text().unwrap_or_default().to_ascii_lowercase().as_str() {
            "geometrycollection" => {
                ("geometries", array(members.get("geometries"), &|it| Some(self.geometry(it))))
            }
            "point" => ("coordinates", point(members.get("coordinates"))),
            "multipoint" => ("coordinates", array(members.get("coordinates"), &point)),
            "linestring" => ("coordinates", line(arcs)),
            "multilinestring" => ("coordinates", array(arcs, &line)),
            "polygon" => ("coordinates", self.polygon(arcs)),
            _ => ("coordinates", array(arcs, &|it| self.polygon(it))),
        };
        body.map_or(Json::NULL.0.to_owned(), |body| {
            object(&Members::default(), &[("type", kind.0), (key, &body)])
        })
    }

    /// RFC 7946 wants the outside counterclockwise and holes clockwise. TopoJSON usually has the
    /// reverse.
    fn polygon(&self, polygon: Json) -> Option<String> {
        let mut rings = self.arcs.rings(polygon, "").ok()?;
        for (index, ring) in rings.iter_mut().enumerate() {
            let area =
                if self.is_geographic { signed_area(&unwrapped(ring)) } else { signed_area(ring) };
            if (area > 0.0) != (index == 0) {
                ring.reverse();
            }
        }
        Some(format!(
            "[{}]",
            rings.iter().map(|ring| positions(ring)).collect::<Vec<_>>().join(",")
        ))
    }
}

fn array(list: Json, item: &dyn Fn(Json) -> Option<String>) -> Option<String> {
    let items: Option<Vec<_>> = list.items()?.into_iter().map(item).collect();
    Some(format!("[{}]", items?.join(",")))
}

fn positions(line: &[Point]) -> String {
    format!("[{}]", line.iter().map(position).collect::<Vec<_>>().join(","))
}

fn position(Point { x, y }: &Point) -> String {
    serde_json::to_string(&[x, y]).expect("numbers are plain data")
}

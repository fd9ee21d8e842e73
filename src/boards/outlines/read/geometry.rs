//! Parses the text of a geometry into rings of points.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Visitor};

use crate::boards::outlines::polygons::{Polygons, part};
use crate::format::ReadError;
use crate::format::error::quote;
use crate::format::filler::count_breaks;
use crate::format::json::{Json, Members};
use crate::message::{Message, message};
use crate::scene::Point;

const MOST_POINTS: usize = 10_000_000;
/// The deepest nesting of geometry collections.
const DEEPEST: usize = 16;
/// The limit on coordinates. It is far beyond any map, yet squares of lengths don't overflow.
const FARTHEST: f64 = 1e15;

const WITHOUT_AREA: [&str; 4] = ["Point", "MultiPoint", "LineString", "MultiLineString"];

/// The error for a part of `text` that is not what it should be.
pub fn unexpected(found: Json, text: &str, expected: Message) -> ReadError {
    let before = &text.as_bytes()[..found.span_in(text)[0] as usize];
    ReadError::at(1 + count_breaks(before), quote(found.0), expected)
}

/// The text of each polygon in a geometry: an array of rings.
pub fn polygons_of<'a>(geometry: Json<'a>, text: &str) -> Result<Vec<Json<'a>>, ReadError> {
    let (mut polygons, mut pending) = (Vec::new(), vec![(geometry, 0)]);
    while let Some((geometry, depth)) = pending.pop() {
        let bad = || unexpected(geometry, text, message!("expected-geometry"));
        let Some(members) = geometry.members() else {
            if geometry.is_null() { continue } else { return Err(bad()) }
        };
        let kind = members.get("type");
        let body = ["coordinates", "arcs", "geometries"].map(|name| members.get(name));
        let body = body.into_iter().find(|it| !it.is_null()).unwrap_or(Json("[]"));
        let is_empty = kind.is_null() && body.0 == "[]" && members.get("rings").is_null();
        if kind.is("Polygon") {
            polygons.push(body);
        } else if kind.is("MultiPolygon") {
            polygons.extend(body.items().ok_or_else(bad)?);
        } else if kind.is("GeometryCollection") && depth < DEEPEST {
            pending
                .extend(body.items().ok_or_else(bad)?.into_iter().rev().map(|it| (it, depth + 1)));
        } else if kind.is("GeometryCollection") {
            return Err(ReadError::saying(message!("outlines-too-deep", most = DEEPEST)));
        } else if !is_empty && !WITHOUT_AREA.iter().any(|name| kind.is(name)) {
            return Err(bad());
        }
    }
    polygons.retain(|it| !it.is_null() && !it.0.bytes().all(|byte| b"[], \t\r\n".contains(&byte)));
    Ok(polygons)
}

/// Parses one result of [`polygons_of`] and adds it to `all`, without repeated points.
pub fn add_polygon(
    all: &mut Polygons,
    polygon: Json,
    arcs: Option<&Arcs>,
    text: &str,
) -> Result<(), ReadError> {
    let rings = match arcs {
        Some(arcs) => arcs.rings(polygon, text)?,
        None => positions(polygon, text)?,
    };
    for mut ring in rings.into_iter().filter(|ring| !ring.is_empty()) {
        ring.push(ring[0]);
        ring.dedup();
        if ring.iter().any(|it| !(it.x.abs() < FARTHEST && it.y.abs() < FARTHEST)) {
            return Err(unexpected(polygon, text, message!("expected-positions")));
        }
        check_count(all.points.len() + ring.len())?;
        // Adding zero turns -0 into 0, so that equal points have equal bits.
        all.points.extend(ring.iter().map(|it| Point { x: it.x + 0.0, y: it.y + 0.0 }));
        all.ring_ends.push(all.points.len() as u32);
    }
    all.ends.push(all.ring_ends.len() as u32);
    Ok(())
}

fn check_count(points: usize) -> Result<(), ReadError> {
    if points > MOST_POINTS {
        return Err(ReadError::saying(message!("outlines-too-many-points", most = MOST_POINTS)));
    }
    Ok(())
}

/// The lines that the polygons of a TopoJSON file are made of.
pub struct Arcs {
    points: Vec<Point>,
    ends: Vec<u32>,
    transform: Option<[Point; 2]>,
}

impl Arcs {
    pub fn read(topology: &Members, text: &str) -> Result<Self, ReadError> {
        let vector = |it: Json| {
            position(it).ok_or_else(|| unexpected(it, text, message!("expected-positions")))
        };
        let transform = match topology.get("transform").members() {
            Some(it) => Some([vector(it.get("scale"))?, vector(it.get("translate"))?]),
            None => None,
        };
        let mut arcs = Self { points: Vec::new(), ends: Vec::new(), transform };
        for arc in positions(topology.get("arcs"), text)? {
            check_count(arcs.points.len() + arc.len())?;
            let mut sum = Point { x: 0.0, y: 0.0 };
            for step in arc {
                // With a transform, each position is a step from the last.
                sum = Point { x: sum.x + step.x, y: sum.y + step.y };
                arcs.points.push(arcs.placed(if transform.is_some() { sum } else { step }));
            }
            arcs.ends.push(arcs.points.len() as u32);
        }
        Ok(arcs)
    }

    /// Converts a position that is no part of an arc, such as a point's, to the map's coordinates.
    pub fn position(&self, position_text: Json) -> Option<Point> {
        Some(self.placed(position(position_text)?))
    }

    fn placed(&self, at: Point) -> Point {
        self.transform.map_or(at, |[scale, shift]| Point {
            x: at.x * scale.x + shift.x,
            y: at.y * scale.y + shift.y,
        })
    }

    /// The rings of `polygon`, which is an array of arrays of arc numbers.
    pub fn rings(&self, polygon: Json, text: &str) -> Result<Vec<Vec<Point>>, ReadError> {
        let bad =
            |found| unexpected(found, text, message!("expected-arcs", count = self.ends.len()));
        let (mut rings, mut count) = (Vec::new(), 0);
        for list in polygon.items().ok_or_else(|| bad(polygon))? {
            let mut ring = Vec::new();
            for number in list.items().ok_or_else(|| bad(polygon))? {
                let signed: i32 =
                    number.0.trim_end_matches(".0").parse().map_err(|_| bad(number))?;
                // A negative number is the complement of an arc that runs backward.
                let index = Some(signed.max(!signed) as usize).filter(|&it| it < self.ends.len());
                let arc = &self.points[part(&self.ends, index.ok_or_else(|| bad(number))?)];
                count += arc.len();
                check_count(count)?;
                // Each arc starts where the last one ended.
                ring.truncate(ring.len().saturating_sub(usize::from(!arc.is_empty())));
                if signed < 0 { ring.extend(arc.iter().rev()) } else { ring.extend(arc) }
            }
            rings.push(ring);
        }
        Ok(rings)
    }
}

fn position(text: Json) -> Option<Point> {
    serde_json::from_str(text.0).ok().map(|Position(point)| point)
}

/// Reads an array of arrays of positions.
fn positions(lines: Json, text: &str) -> Result<Vec<Vec<Point>>, ReadError> {
    let bad = || unexpected(lines, text, message!("expected-positions"));
    let line = |it: Json| serde_json::from_str::<Vec<Position>>(it.0).map_err(|_| bad());
    let points = |line: Vec<Position>| line.into_iter().map(|Position(point)| point).collect();
    lines.items().ok_or_else(bad)?.into_iter().map(|it| line(it).map(points)).collect()
}

/// Two numbers, and perhaps an elevation and more, which are dropped.
struct Position(Point);

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Point { x: 0.0, y: 0.0 }))
    }
}

impl<'de> Visitor<'de> for Position {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a position")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<Self, A::Error> {
        let mut next = || numbers.next_element()?.ok_or_else(|| Error::missing_field("x or y"));
        let point = Point { x: next()?, y: next()? };
        while numbers.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Self(point))
    }
}

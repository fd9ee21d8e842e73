//! Projects a file's coordinates onto a flat picture, with north up and `y` running down.

use crate::scene::{Point, Rect};

/// In degrees. An edge that spans more longitude than this goes the short way, over the 180th
/// meridian.
pub const LONGEST_EDGE: f64 = 270.0;
/// A map that spans more degrees of longitude than this gets the projection for the whole world.
const WIDEST_REGION: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum Projection {
    /// The coordinates as they are.
    Flat,
    /// Lambert's azimuthal equal-area projection, about a center.
    Region(Point),
    /// The Natural Earth projection (Šavrič, Jenny, Patterson, Petrovič and Hurni, 2011), about a
    /// meridian.
    World(f64),
}

impl Projection {
    /// The projection that suits these rings of longitudes and latitudes.
    pub fn suiting(rings: &[&[Point]]) -> Self {
        let (mut is_covered, mut bounds) = ([false; 360], Rect::NOTHING);
        let degree = |longitude: f64| (longitude + 540.0) as usize;
        let extents: Vec<Rect> = rings.iter().map(|ring| Rect::around(&unwrapped(ring))).collect();
        for extent in &extents {
            bounds = extent.corners().into_iter().fold(bounds, Rect::with);
            let covered = degree(extent.left)..=degree(extent.right);
            covered.take(360).for_each(|it| is_covered[it % 360] = true);
        }
        // The map's center lies opposite the widest range of longitudes that has no land.
        let free_from =
            |start: usize| (start..start + 360).take_while(|it| !is_covered[it % 360]).count();
        let (free, start) =
            (0..360).map(|start| (free_from(start), start)).max().unwrap_or_default();
        let opposite = start as f64 + free as f64 / 2.0;
        let is_in_one_run = bounds.width() < (361 - free) as f64;
        let center = Point {
            x: if is_in_one_run { bounds.center().x } else { opposite },
            ..bounds.center()
        };
        match 360 - free {
            ..=WIDEST_REGION if bounds.height() < 150.0 => {
                Self::Region(center_of_mass(&extents, center))
            }
            _ if bounds.top > 30.0 || bounds.bottom < -30.0 => {
                Self::Region(Point { x: 0.0, y: 90f64.copysign(center.y) })
            }
            330.. => Self::World(if bounds.right > 300.0 { 180.0 } else { 0.0 }),
            _ => Self::World(center.x),
        }
    }

    /// Appends the projected `ring` to `out`. A polygon's first ring sets `home` to its longitude,
    /// which keeps the polygon's holes on the same side of the map.
    pub fn ring(self, ring: &[Point], home: &mut Option<f64>, out: &mut Vec<Point>) {
        match self {
            Self::Flat => out.extend(ring.iter().map(|it| Point { y: -it.y, ..*it })),
            Self::Region(center) => {
                let (sin_center, cos_center) = center.y.to_radians().sin_cos();
                out.extend(ring.iter().map(|it| {
                    let ((sin_x, cos_x), (sin_y, cos_y)) =
                        ((it.x - center.x).to_radians().sin_cos(), it.y.to_radians().sin_cos());
                    let stretch = (2.0
                        / (1.0 + sin_center * sin_y + cos_center * cos_y * cos_x).max(0.01))
                    .sqrt();
                    Point {
                        x: stretch * cos_y * sin_x,
                        y: stretch * (sin_center * cos_y * cos_x - cos_center * sin_y),
                    }
                }));
            }
            Self::World(meridian) => {
                let points = unwrapped(ring);
                let middle = Rect::around(&points).center().x;
                let shift =
                    near(middle, *home.get_or_insert(near(middle, meridian))) - middle - meridian;
                out.extend(
                    points
                        .iter()
                        .map(|it| natural_earth((it.x + shift).to_radians(), it.y.to_radians())),
                );
            }
        }
    }
}

/// `longitude`, shifted by a multiple of 360° to within 180° of `other`.
pub fn near(longitude: f64, other: f64) -> f64 {
    longitude - ((longitude - other) / 360.0).round() * 360.0
}

/// The center of `extents`, weighted by area. North is straight up only at the projection's center,
/// so remote islands must not pull it off the mainland.
fn center_of_mass(extents: &[Rect], middle: Point) -> Point {
    let (mut center, mut mass) = (middle, f64::MIN_POSITIVE);
    for extent in extents {
        let (at, area) = (extent.center(), extent.width() * extent.height());
        mass += area;
        center = center.toward(Point { x: near(at.x, middle.x), ..at }, area / mass);
    }
    center
}

fn natural_earth(longitude: f64, latitude: f64) -> Point {
    let polynomial = |factors: &[f64]| {
        factors.iter().rev().fold(0.0, |sum, factor| sum * latitude * latitude + factor)
    };
    Point {
        x: longitude
            * polynomial(&[0.870_7, -0.131_979, -0.013_791, 0.0, 0.0, 0.003_971, -0.001_529]),
        y: -latitude * polynomial(&[1.007_226, 0.015_085, 0.0, -0.044_475, 0.028_874, -0.005_916]),
    }
}

/// The ring with longitudes that run on past ±180 where it crosses that meridian.
pub fn unwrapped(ring: &[Point]) -> Vec<Point> {
    let (mut points, mut shift) = (ring.to_vec(), 0.0);
    for at in 1..ring.len() {
        let jump = ring[at].x - ring[at - 1].x;
        // The edge of a box around the whole world is a real jump of 360°. It is recognized by the
        // edges before and after it, which run along the meridian.
        let (before, after) =
            (ring[(at + ring.len() - 3) % (ring.len() - 1)], ring[at % (ring.len() - 1) + 1]);
        let is_box_edge =
            jump.abs() > 359.99 && before.x == ring[at - 1].x && after.x == ring[at].x;
        if jump.abs() > LONGEST_EDGE && !is_box_edge {
            shift -= 360f64.copysign(jump);
        }
        points[at].x += shift;
    }
    points
}

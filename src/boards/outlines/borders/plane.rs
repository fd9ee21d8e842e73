//! The polygons on a plane where distances can be measured, and the pairs of them that come close.

use petgraph::unionfind::UnionFind;

use super::boxes::{BoxTree, TiltedBox};
use super::exact::Shared;
use super::ring::{Probe, Ring};
use crate::boards::outlines::polygons::{NO_POLYGON, Polygons, signed_area};
use crate::boards::outlines::projection::unwrapped;
use crate::format::ReadError;
use crate::message::message;
use crate::scene::{Point, Rect};

/// How many pairs of rings may overlap or come close. Each pair is measured.
const MOST_PAIRS: usize = 4_000_000;
const METERS_PER_DEGREE: f64 = 111_195.0;

/// A copy of the polygons in coordinates that have about the same scale along both axes.
pub struct Flattened {
    polygons: Polygons,
    /// The width of a degree of longitude on the plane; `None` if the coordinates are not degrees.
    longitude_scale: Option<f64>,
}

impl Flattened {
    /// Lets longitudes continue past 180°, and scales them to their width at the map's middle
    /// latitude. A real projection would not do, since points on a straight border must stay on it.
    pub fn new(source: &Polygons, is_geographic: bool) -> Self {
        if !is_geographic {
            return Self { polygons: source.clone(), longitude_scale: None };
        }
        let longitude_scale = Rect::around(&source.points).center().y.to_radians().cos().max(0.25);
        let mut polygons = Polygons { ends: source.ends.clone(), ..Polygons::default() };
        for polygon in 0..source.count() {
            let mut outside = None;
            for ring in source.rings(polygon) {
                let mut ring = unwrapped(ring);
                let (first, last) = (ring[0], ring[ring.len() - 1]);
                if (first.x - last.x).abs() > 180.0 {
                    let pole = 90f64.copysign(first.y);
                    ring.extend([Point { y: pole, ..last }, Point { y: pole, ..first }, first]);
                }
                // A hole is shifted by multiples of 360° to lie with its outer ring.
                let middle = Rect::around(&ring).center().x;
                let shift = ((*outside.get_or_insert(middle) - middle) / 360.0).round() * 360.0;
                polygons.points.extend(
                    ring.iter().map(|&it| Point { x: (it.x + shift) * longitude_scale, ..it }),
                );
                polygons.ring_ends.push(polygons.points.len() as u32);
            }
        }
        Self { polygons, longitude_scale: Some(longitude_scale) }
    }
}

/// The measures of a polygon, or of a feature.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    pub area: f64,
    pub perimeter: f64,
}

impl Measures {
    pub fn size(self) -> f64 {
        self.area.sqrt()
    }
}

/// Two rings that come close. The ring of the polygon with the lower index is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RingPair {
    pub polygons: [u32; 2],
    /// The multiple of 360° by which the first ring must be shifted to lie beside the second.
    pub turns: i32,
    pub rings: [u32; 2],
}

/// The rings of all polygons, indexed to find those that come close.
pub struct Plane<'a> {
    pub rings: Vec<Ring<'a>>,
    pub measures: Vec<Measures>,
    /// The distance that floating-point rounding can account for at these coordinates.
    pub rounding: f64,
    shared: &'a Shared,
    /// For each polygon, the id of its group: all polygons that are connected by shared segments.
    groups: Vec<u32>,
    tree: BoxTree,
    longitude_scale: Option<f64>,
    extent: Rect,
}

impl<'a> Plane<'a> {
    pub fn new(source: &Polygons, flat: &'a Flattened, shared: &'a Shared) -> Self {
        let (mut rings, mut measures) = (Vec::new(), vec![Measures::default(); source.count()]);
        for (polygon, sums) in measures.iter_mut().enumerate() {
            for (index, (range, points)) in
                source.ranges(polygon).zip(flat.polygons.rings(polygon)).enumerate()
            {
                let area = signed_area(points).abs();
                sums.area = if index == 0 { area } else { (sums.area - area).abs() };
                sums.perimeter += points.windows(2).map(|it| it[0].distance(it[1])).sum::<f64>();
                rings.push(Ring::new(polygon as u32, range, points));
            }
        }
        let mut groups = UnionFind::new(source.count());
        for &[a, b] in &shared.pairs {
            groups.union(a, b);
        }
        let tree = BoxTree::of(&rings.iter().map(|ring| ring.bounds).collect::<Vec<_>>());
        let extent = Rect::around(&flat.polygons.points);
        let rounding =
            1e-14 * extent.corners().iter().map(|it| it.x.abs() + it.y.abs()).sum::<f64>();
        let groups = groups.into_labeling();
        Self {
            rings,
            measures,
            rounding,
            shared,
            groups,
            tree,
            longitude_scale: flat.longitude_scale,
            extent,
        }
    }

    /// The length on the plane of `turns` times 360° of longitude.
    pub fn shift(&self, turns: i32) -> f64 {
        f64::from(turns) * 360.0 * self.longitude_scale.unwrap_or(0.0)
    }

    /// The distance between two points on the plane: in meters for degrees, and else in the file's
    /// units.
    pub fn true_distance(&self, [a, b]: [Point; 2]) -> f64 {
        let Some(longitude_scale) = self.longitude_scale else { return a.distance(b) };
        let x = b.x + (a.x - b.x) / longitude_scale * a.y.to_radians().cos();
        b.distance(Point { x, ..a }) * METERS_PER_DEGREE
    }

    /// The greatest length on the plane that a [`Self::true_distance`] can correspond to.
    pub fn longest_of(&self, true_distance: f64) -> f64 {
        let latitude = self.extent.top.abs().max(self.extent.bottom.abs()).min(85.0);
        self.longitude_scale.map_or(true_distance, |longitude_scale| {
            true_distance / METERS_PER_DEGREE
                * (longitude_scale / latitude.to_radians().cos()).max(1.0)
        })
    }

    /// Whether a segment of a ring is in no other ring.
    pub fn is_unshared(&self, ring: &Ring, segment: usize) -> bool {
        segment < ring.own_segments && self.shared.across[ring.start + segment] == NO_POLYGON
    }

    /// Whether only the unshared segments of two polygons need measuring. That is so if they are
    /// known neighbors, or belong to one group and overlap nothing in it: such polygons can meet
    /// only in shared segments or at the group's edge.
    pub fn needs_only_unshared(&self, pair: [u32; 2]) -> bool {
        let [a, b] = pair.map(|it| it as usize);
        let is_covered = self.shared.is_covered[a] || self.shared.is_covered[b];
        self.groups[a] == self.groups[b] && !is_covered || self.shared.has(pair)
    }

    /// The polygons that contain `point`.
    pub fn holders(&self, point: Point) -> Vec<u32> {
        let mut holders = Vec::new();
        self.tree.meeting(&TiltedBox::around(&[point]), &mut |ring| {
            let ring = &self.rings[ring];
            if Probe::new(point, [ring].into_iter(), 0.0).is_inside {
                // A point in a hole is inside two rings of that polygon.
                match holders.iter().position(|&it| it == ring.polygon) {
                    Some(at) => _ = holders.swap_remove(at),
                    None => holders.push(ring.polygon),
                }
            }
        });
        holders
    }

    /// The sorted pairs of rings that may overlap, or come within the smaller `reach` of their
    /// polygons.
    pub fn close_pairs(&self, reach: &[f64]) -> Result<Vec<RingPair>, ReadError> {
        let mut sizes = vec![0; self.groups.len()];
        self.groups.iter().for_each(|&group| sizes[group as usize] += 1);
        let largest_group = (0..).zip(sizes).max_by_key(|it| it.1).map(|it| it.0);
        let wraps = self.longitude_scale.is_some() && self.extent.width() > self.shift(1) / 2.0;

        let (mut pairs, mut distinct) = (Vec::new(), 0);
        for (index, ring) in (0..).zip(&self.rings) {
            let polygon = ring.polygon as usize;
            let is_in_largest_group =
                Some(self.groups[polygon]) == largest_group && !self.shared.is_covered[polygon];
            let Some(bounds) = self.bounds_to_search(ring, is_in_largest_group) else { continue };
            for turns in if wraps { -1..=1 } else { 0..=0 } {
                let bounds = bounds.shifted(self.shift(turns));
                self.tree.meeting(&bounds.grown(reach[polygon]), &mut |found| {
                    let other = &self.rings[found];
                    let smaller_reach = reach[polygon].min(reach[other.polygon as usize]);
                    if other.polygon != ring.polygon
                        && other.bounds.meets(&bounds.grown(smaller_reach))
                    {
                        let (polygons, rings) =
                            ([ring.polygon, other.polygon], [index, found as u32]);
                        pairs.push(RingPair { polygons, turns, rings }.ordered());
                    }
                });
            }
            // Most pairs are found twice, so repeats are dropped before the limit is applied.
            if pairs.len() > distinct + MOST_PAIRS {
                distinct = sort_and_count(&mut pairs)?;
            }
        }
        sort_and_count(&mut pairs)?;
        Ok(pairs)
    }

    /// The box in which to look for rings close to `ring`. A ring of the largest group looks only
    /// around its unshared segments, since polygons outside that group will find it in their own
    /// search.
    fn bounds_to_search(&self, ring: &Ring, is_in_largest_group: bool) -> Option<TiltedBox> {
        if !is_in_largest_group {
            return Some(ring.bounds);
        }
        let unshared = ring.segments().filter(|&it| self.is_unshared(ring, it));
        let ends: Vec<Point> =
            unshared.flat_map(|it| [ring.points[it], ring.points[it + 1]]).collect();
        (!ends.is_empty()).then(|| TiltedBox::around(&ends))
    }
}

impl RingPair {
    fn ordered(self) -> Self {
        let Self { polygons: [a, b], turns, rings: [first, second] } = self;
        if a < b { self } else { Self { polygons: [b, a], turns: -turns, rings: [second, first] } }
    }
}

fn sort_and_count(pairs: &mut Vec<RingPair>) -> Result<usize, ReadError> {
    pairs.sort_unstable();
    pairs.dedup();
    if pairs.len() > MOST_PAIRS {
        return Err(ReadError::saying(message!("outlines-too-many-overlaps", most = MOST_PAIRS)));
    }
    Ok(pairs.len())
}

//! Projects outlines onto the board's plane, and finds the country at a position.

use bytemuck::{Pod, Zeroable};

use super::geo_file::GeoFile;
use super::polygons::{Polygons, RectIndex};
use super::projection::Projection;
use crate::boards::countries::{Country, SEA};
use crate::grid::Size;
use crate::pack::{Packer, Unpacker};
use crate::scene::{Point, Rect, slices};

/// The longer side of the board's plane, in its units. Stored views are in these units too.
const SIDE: f64 = 4_000_000.0;
/// The sea around the map, as a fraction of its longer side. Names that don't fit their countries
/// go there.
const MARGIN: f64 = 0.035;
/// A narrow map is widened with sea to this fraction of its length.
const LEAST_BREADTH: f64 = 0.5;

#[derive(Debug)]
pub struct Layout {
    pub size: Size,
    /// The file's polygons, on the board's plane.
    pub polygons: Polygons,
    pub bounds: Vec<Rect>,
    /// The anchor of each country.
    pub anchors: Vec<Anchor>,
    owners: Vec<Country>,
    index: RectIndex,
}

/// The point inside a country's largest polygon where its cursor, its dot and its links' ends go.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Anchor {
    pub position: Point,
    /// The longer side of that polygon; negative for a country without land.
    pub breadth: f64,
}

impl Layout {
    /// Projects the file's polygons, scaled so that those with `owners` fill the board. `ids` is
    /// the number of country ids.
    pub fn new(file: &GeoFile, owners: &[Country], ids: usize) -> Self {
        let kept = || (0..owners.len()).filter(|&polygon| owners[polygon] != SEA);
        let rings: Vec<&[Point]> =
            kept().filter_map(|polygon| file.polygons.rings(polygon).next()).collect();
        let projection =
            if file.is_geographic { Projection::suiting(&rings) } else { Projection::Flat };
        let mut polygons =
            file.polygons.with_points(Vec::with_capacity(file.polygons.points.len()));
        for polygon in 0..owners.len() {
            let mut home = None;
            file.polygons
                .rings(polygon)
                .for_each(|ring| projection.ring(ring, &mut home, &mut polygons.points));
        }
        let extent = kept()
            .flat_map(|it| polygons.rings(it))
            .flatten()
            .copied()
            .fold(Rect::NOTHING, Rect::with);
        let size = fit(&mut polygons.points, extent);

        let nowhere = Anchor { position: Point { x: 0.0, y: 0.0 }, breadth: -1.0 };
        let mut layout = Self::indexed(size, polygons, vec![nowhere; ids], owners);
        let mut largest = vec![None; ids];
        for polygon in kept() {
            let best = &mut largest[owners[polygon] as usize];
            *best =
                best.filter(|&best| layout.area(best) >= layout.area(polygon)).or(Some(polygon));
        }
        for (country, polygon) in largest.into_iter().enumerate() {
            layout.anchors[country] = polygon.map_or(nowhere, |it| layout.anchor_in(it));
        }
        layout
    }

    fn indexed(size: Size, polygons: Polygons, anchors: Vec<Anchor>, owners: &[Country]) -> Self {
        let bounds = polygons.bounds();
        let index = RectIndex::of(&bounds);
        Self { size, polygons, bounds, anchors, owners: owners.to_vec(), index }
    }

    /// Packs the layout, so that the main thread need not compute again what the worker has.
    pub fn pack(&self, packer: &mut Packer) {
        packer.words(&[self.size.width, self.size.height]);
        packer.slice(&self.polygons.points);
        packer.slice(&self.anchors);
    }

    pub fn unpack(packed: &mut Unpacker, file: &GeoFile, owners: &[Country]) -> Option<Self> {
        let [width, height] = packed.words()?;
        let polygons = file.polygons.with_points(packed.vec()?);
        Some(Self::indexed(Size::new(width, height), polygons, packed.vec()?, owners))
    }

    pub fn bytes(&self) -> usize {
        self.polygons.bytes()
            + self.index.bytes()
            + size_of_val(self.bounds.as_slice())
            + size_of_val(self.anchors.as_slice())
            + size_of_val(self.owners.as_slice())
    }

    /// The owner of the smallest polygon at `position`, which is the one that is drawn on top.
    pub fn country_at(&self, position: Point) -> Option<Country> {
        let holding =
            self.within(Rect::at(position)).filter(|&it| self.polygons.contains(it, position));
        holding.min_by_key(|&it| self.area(it) as u64).map(|polygon| self.owners[polygon])
    }

    /// The polygons whose bounds meet `rect`, and that are not left out.
    pub fn within(&self, rect: Rect) -> impl Iterator<Item = usize> {
        self.index.meeting(rect).into_iter().filter(|&polygon| self.owners[polygon] != SEA)
    }

    /// The area of a polygon's bounds.
    pub fn area(&self, polygon: usize) -> f64 {
        self.bounds[polygon].width() * self.bounds[polygon].height()
    }

    /// An anchor in the middle of the widest of a few horizontal cuts through `polygon`.
    fn anchor_in(&self, polygon: usize) -> Anchor {
        let (bounds, rings): (_, Vec<_>) =
            (self.bounds[polygon], self.polygons.rings(polygon).map(<[Point]>::to_vec).collect());
        let cuts = slices(
            &rings,
            &|it| (it.y - bounds.center().y) / bounds.height().max(1.0) * 8.0,
            -2..3,
        );
        let widest = cuts
            .into_iter()
            .max_by_key(|(line, [a, b])| ((b.x - a.x) * f64::from(6 - line.abs())) as u64);
        let position = widest.map_or(rings[0][0], |(_, [a, b])| a.toward(b, 0.5));
        Anchor { position, breadth: bounds.longer_side() }
    }
}

/// Moves and scales `points` so that `extent` fills a board, and returns the board's size.
fn fit(points: &mut [Point], extent: Rect) -> Size {
    let longer = extent.longer_side().max(1e-100);
    let scale = SIDE / (longer * (1.0 + 2.0 * MARGIN));
    let side = |length: f64| (length.max(longer * LEAST_BREADTH) + 2.0 * MARGIN * longer) * scale;
    let (width, height, center) = (side(extent.width()), side(extent.height()), extent.center());
    for point in points {
        *point = Point {
            x: (point.x - center.x) * scale + width / 2.0,
            y: (point.y - center.y) * scale + height / 2.0,
        };
    }
    Size::new(width.round() as u32, height.round() as u32)
}

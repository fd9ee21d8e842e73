//! Maps whose countries and borders follow from their geometry.

use std::f32::consts::PI;

use fastrand::Rng;

pub type Point = [f32; 2];

pub const WIDTH: usize = 480;
pub const HEIGHT: usize = 360;
/// Between the picture's edge and a frame.
const MARGIN: f32 = 20.0;

pub enum Figure {
    /// Across a frame, each through a point and at an angle.
    Lines(Vec<(Point, f32)>),
    /// With their radii.
    Circles(Vec<(Point, f32)>),
    /// Within a frame, each country is what lies nearest to one point.
    Voronoi(Vec<Point>),
}

pub fn distance(one: Point, other: Point) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

fn point(random: &mut Rng, margin: f32) -> Point {
    [WIDTH, HEIGHT].map(|side| margin + random.f32() * (side as f32 - 2.0 * margin))
}

impl Figure {
    pub fn lines(random: &mut Rng) -> Self {
        Self::Lines(
            (0..random.u8(2..6)).map(|_| (point(random, 50.0), random.f32() * PI)).collect(),
        )
    }

    /// Two lines that cross at 5° to 20°.
    pub fn shallow(random: &mut Rng) -> Self {
        let (center, angle) = (point(random, 150.0), random.f32() * PI);
        Self::Lines(vec![
            (center, angle),
            (center, angle + (5.0 + 15.0 * random.f32()).to_radians()),
        ])
    }

    /// Three or four lines through one point.
    pub fn star(random: &mut Rng) -> Self {
        let (center, count) = (point(random, 120.0), random.u8(3..5));
        let angle = |line: u8| (f32::from(line) + 0.6 * random.f32()) * PI / f32::from(count);
        Self::Lines((0..count).map(angle).map(|angle| (center, angle)).collect())
    }

    pub fn circles(random: &mut Rng) -> Self {
        let count = random.u8(2..5);
        Self::Circles(
            (0..count).map(|_| (point(random, 125.0), 50.0 + 60.0 * random.f32())).collect(),
        )
    }

    pub fn voronoi(random: &mut Rng) -> Self {
        let mut sites: Vec<Point> = Vec::new();
        while sites.len() < 14 {
            let site = point(random, 40.0);
            if sites.iter().all(|&other| distance(site, other) > 55.0) {
                sites.push(site);
            }
        }
        Self::Voronoi(sites)
    }

    /// Whether two circles come within `width` of touching, which leaves a sliver between them.
    pub fn has_grazing_circles(&self, width: f32) -> bool {
        let Self::Circles(circles) = self else { return false };
        let graze = |(one, first): (Point, f32), (other, second): (Point, f32)| {
            let touching = [first + second, (first - second).abs()];
            touching.iter().any(|apart| (distance(one, other) - apart).abs() < width)
        };
        (0..circles.len()).any(|last| circles[..last].iter().any(|&it| graze(it, circles[last])))
    }

    /// The region of a point, which is `None` outside, and its distance from the nearest line.
    /// Among lines and circles, a region has a bit for its side of each.
    pub fn at(&self, point: Point) -> (Option<u32>, f32) {
        let [x, y] = point;
        let inset = x.min(y).min(WIDTH as f32 - x).min(HEIGHT as f32 - y) - MARGIN;
        let sides = |offsets: &mut dyn Iterator<Item = f32>| {
            offsets.fold((0, f32::MAX), |(bits, nearest), offset| {
                (2 * bits + u32::from(offset < 0.0), offset.abs().min(nearest))
            })
        };
        let (region, clearance) = match self {
            Self::Circles(circles) => {
                let (bits, clearance) =
                    sides(&mut circles.iter().map(|&(center, it)| distance(point, center) - it));
                return ((bits > 0).then_some(bits), clearance);
            }
            _ if inset < 0.0 => return (None, -inset),
            Self::Lines(lines) => sides(&mut lines.iter().map(|&(through, angle)| {
                (x - through[0]) * angle.sin() - (y - through[1]) * angle.cos()
            })),
            Self::Voronoi(sites) => {
                let square =
                    |site: usize| (x - sites[site][0]).powi(2) + (y - sites[site][1]).powi(2);
                let own =
                    (0..sites.len()).min_by(|&a, &b| square(a).total_cmp(&square(b))).unwrap();
                let to_border = (0..sites.len()).filter(|&other| other != own).map(|other| {
                    (square(other) - square(own)) / (2.0 * distance(sites[own], sites[other]))
                });
                (own as u32, to_border.fold(f32::MAX, f32::min))
            }
        };
        (Some(region), clearance.min(inset))
    }
}

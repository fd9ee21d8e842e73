//! Decides which areas are neighbors, by telling borders from the points where lines cross.
//!
//! Where two lines cross, the ink hides the point, and two opposite areas seem to share a short
//! border. At a shallow angle that stretch is long, so only its shape can tell. From a crossing,
//! the edges of the two areas diverge steadily: twice the distance takes in twice as much edge.
//! Along a border they are parallel, and twice the distance adds only a little at the ends. The
//! ratio of those two lengths is called growth here.
//!
//! An area's inner edge runs along the side of the ink, and its outline along the middle of the
//! ink.

use super::areas::{Areas, Contact};
use super::plane::{NONE, Plane};

/// The greatest growth that counts as a border. Growth is 2 at a crossing, and 1 along an endless
/// border.
const MOST_GROWTH: f32 = 1.6;
/// The limit for edges that diverge sharply. Curves that barely cross have a growth as low as √2.
const MOST_GROWTH_IF_SHARP: f32 = 1.35;
/// One edge with less growth than this is enough to rule out a crossing.
const MOST_GROWTH_OF_ONE: f32 = 1.3;
/// Edges diverge sharply if each gains this many times the added distance, as at an angle of 30°.
const SHARP: f32 = 6.0;
/// Distances are measured in units of one line width, but never in units under this many pixels,
/// where rounding would dominate.
const SMALLEST_UNIT: f32 = 2.5;
/// The greatest growth of a border's outlines when the distance grows by three units.
const MOST_GROWTH_OF_OUTLINE: f32 = 1.6;
/// A contact of up to this many units lies wholly within the ink of one junction, and is no border.
const SHORTEST_BORDER: f32 = 1.5;
/// A contact of more line widths than this is a border: lines would have to cross at under 2°.
const LONGEST_CROSSING: f32 = 80.0;
/// A line counts as even where it exceeds its narrowest width by less than this fraction of a
/// width.
const EVEN_WIDTH: f32 = 0.4;
/// A contact is a border if its line is even for this fraction of its length, and it is at least
/// [`SHORTEST_EVEN`] units long.
const LEAST_EVEN: f32 = 0.7;
const SHORTEST_EVEN: f32 = 6.0;

/// For each area, the positions of the pixels along its edge.
type Edges = Vec<Vec<[usize; 2]>>;

/// Returns each area's neighbors. `thickness` is the width of the lines, in pixels.
pub fn find(
    areas: &Areas,
    walls: &Plane<bool>,
    thickness: f32,
    has_letters: bool,
) -> Vec<Vec<u32>> {
    let inside = walls.with(|at| if walls.values[at] { NONE } else { areas.labels.values[at] });
    let [inner_edges, outlines] = [&inside, &areas.labels].map(|it| edges_of(it, areas.list.len()));
    let unit = thickness.max(SMALLEST_UNIT);
    let perimeters = areas.perimeters();
    let is_border = |contact: &&Contact| {
        let length = contact.length as f32;
        if length <= SHORTEST_BORDER * unit {
            return false;
        }
        // An enclave has no crossing, however near another outline runs.
        contact.areas.iter().any(|&area| 2 * contact.length > perimeters[area])
            || length > LONGEST_CROSSING * thickness
            || is_long_for_its_corners(&EdgeDistances::new(contact, &outlines, unit), unit)
            || {
                let inner_edges = EdgeDistances::new(contact, &inner_edges, unit);
                runs_side_by_side(&inner_edges, thickness, has_letters)
                    || keeps_its_width(&inner_edges, length, thickness)
            }
    };
    let mut neighbors = vec![Vec::new(); areas.list.len()];
    for contact in areas.contacts.iter().filter(is_border) {
        let [one, other] = contact.areas;
        neighbors[one].push(other as u32);
        neighbors[other].push(one as u32);
    }
    neighbors
}

/// Whether a contact is a border, judged by the outlines. Letters and blots on a line make the
/// inner edges ragged, but not the outlines.
fn is_long_for_its_corners(outlines: &EdgeDistances, unit: f32) -> bool {
    let (touching, near) = (outlines.within(1.0), outlines.within(1.0 + 3.0 * unit));
    near[0] + near[1] < MOST_GROWTH_OF_OUTLINE * (touching[0] + touching[1])
}

/// Whether the line keeps its width between its ends, as a border's does; a crossing's doubles.
/// Beside a narrow country, growth alone can't tell the two apart.
fn keeps_its_width(inner_edges: &EdgeDistances, length: f32, thickness: f32) -> bool {
    let even = inner_edges
        .within(inner_edges.nearest().max(thickness) + (EVEN_WIDTH * thickness).max(1.0));
    length > SHORTEST_EVEN * thickness.max(SMALLEST_UNIT)
        && even[0].min(even[1]) > LEAST_EVEN * length
}

fn runs_side_by_side(inner_edges: &EdgeDistances, thickness: f32, has_letters: bool) -> bool {
    let unit = thickness.max(SMALLEST_UNIT);
    // The edges touch at a gap in the line, so the distance is taken as at least a line width.
    let nearest = inner_edges.nearest().max(thickness);
    let (near, far) =
        (inner_edges.within(nearest + unit), inner_edges.within(nearest + 2.0 * unit));
    let is_sharp = (far[0] - near[0]).min(far[1] - near[1]) > SHARP * unit;
    let most_growth = if is_sharp { MOST_GROWTH_IF_SHARP } else { MOST_GROWTH };
    // A letter on the line lengthens only one edge, so the other may decide alone, unless its area
    // is so small that it has no more edge to add.
    let is_level = |side: usize| {
        far[side] < MOST_GROWTH_OF_ONE * near[side]
            && 2.0 * far[side] < inner_edges.0[side].len() as f32
    };
    (0..2).all(|side| far[side] < most_growth * near[side]) || has_letters && (0..2).any(is_level)
}

fn edges_of(labels: &Plane<u32>, count: usize) -> Edges {
    let mut edges = vec![Vec::new(); count];
    labels.for_each_change(|here, there| {
        for index in [here, there] {
            if let Some(edge) = edges.get_mut(labels.values[index] as usize) {
                edge.push(labels.position(index));
            }
        }
    });
    edges
}

/// For each of two areas, the squared distance from each edge pixel near their contact to the other
/// area's edge.
struct EdgeDistances([Vec<i32>; 2]);

impl EdgeDistances {
    fn new(contact: &Contact, edges: &Edges, unit: f32) -> Self {
        let margin = 2 * contact.length + (8.0 * unit) as usize;
        let [one, other] = contact.areas.map(|area| {
            let near = edges[area].iter().filter(|&&at| contact.bounds.is_within(margin, at));
            near.map(|&[x, y]| [x as i32, y as i32]).collect::<Vec<_>>()
        });
        let (mut of_one, mut of_other) = (vec![i32::MAX; one.len()], vec![i32::MAX; other.len()]);
        for (here, own) in one.iter().zip(&mut of_one) {
            for (there, theirs) in other.iter().zip(&mut of_other) {
                let (across, down) = (here[0] - there[0], here[1] - there[1]);
                let square = across * across + down * down;
                (*own, *theirs) = (square.min(*own), square.min(*theirs));
            }
        }
        Self([of_one, of_other])
    }

    fn nearest(&self) -> f32 {
        self.0[0].iter().min().map_or(0.0, |&square| (square as f32).sqrt())
    }

    /// For each of the two edges, the number of pixels within `distance` of the other.
    fn within(&self, distance: f32) -> [f32; 2] {
        let most = (distance * distance) as i32;
        self.0.each_ref().map(|edge| edge.iter().filter(|&&square| square <= most).count() as f32)
    }
}

//! Tells borders from crossings.
//!
//! Where two lines cross, the ink hides the point, and two opposite areas seem to share a short
//! border. At a shallow angle that stretch is long, so its length can't tell. Its shape can: from a
//! crossing the two shores part at a steady rate, so that twice the distance takes in twice as much
//! shore. Along a border they run side by side, and twice the distance adds only a little at its ends.

use super::areas::{Areas, Contact};
use super::plane::{NONE, Plane};

/// How much more shore twice the distance may take in. It is 2 at a crossing, and 1 along a border
/// that has no ends.
const MOST_GROWTH: f32 = 1.6;
/// Curves that barely cross part ever faster, which gives as little as √2.
const MOST_GROWTH_IF_SHARP: f32 = 1.35;
/// At a crossing, neither shore grows as little as this.
const MOST_GROWTH_OF_ONE: f32 = 1.3;
/// The shores part sharply if each grows by this many times the added distance, as it does at 30°.
const SHARP: f32 = 6.0;
/// The step of distance is a reach: one line's width, or this many pixels. Over a shorter one,
/// the steps of the pixels would decide.
const LEAST_REACH: f32 = 2.5;
/// A border's outline grows by less than this when it is followed three reaches into its corners.
const MOST_GROWTH_OF_OUTLINE: f32 = 1.6;
/// In reaches. A contact that is no longer lies wholly within the ink of one junction.
const SHORTEST_BORDER: f32 = 1.5;
/// A contact of more line widths than this is a border: lines would have to cross at under 2°.
const LONGEST_CROSSING: f32 = 80.0;
/// A line keeps its width where it is wider than at its narrowest by less than this share.
const EVEN_WIDTH: f32 = 0.4;
/// A contact is a border if its line does so for this share of its length, and is so many reaches long.
const LEAST_EVEN: f32 = 0.7;
const SHORTEST_EVEN: f32 = 6.0;

/// For each area, the positions of the pixels along its edge.
type Edges = Vec<Vec<[usize; 2]>>;

/// For each area, its neighbors.
pub fn find(
    areas: &Areas,
    walls: &Plane<bool>,
    thickness: f32,
    has_letters: bool,
) -> Vec<Vec<u32>> {
    let inside = walls.with(|at| if walls.values[at] { NONE } else { areas.labels.values[at] });
    let [shores, outlines] = [&inside, &areas.labels].map(|it| edges_of(it, areas.list.len()));
    let reach = thickness.max(LEAST_REACH);
    let perimeters = areas.perimeters();
    let is_border = |contact: &&Contact| {
        let length = contact.length as f32;
        if length <= SHORTEST_BORDER * reach {
            return false;
        }
        // An enclave has no crossing, however near another outline runs.
        contact.areas.iter().any(|&area| 2 * contact.length > perimeters[area])
            || length > LONGEST_CROSSING * thickness
            || is_long_for_its_corners(&Facing::new(contact, &outlines, reach), reach)
            || {
                let shores = Facing::new(contact, &shores, reach);
                runs_side_by_side(&shores, thickness, has_letters)
                    || keeps_its_width(&shores, length, thickness)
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

/// Letters and blots on a line make its shores ragged, but not the outlines in its middle.
fn is_long_for_its_corners(outlines: &Facing, reach: f32) -> bool {
    let (touching, near) = (outlines.within(1.0), outlines.within(1.0 + 3.0 * reach));
    near[0] + near[1] < MOST_GROWTH_OF_OUTLINE * (touching[0] + touching[1])
}

/// Beside a narrow country, a border's shores part as slowly as a crossing's. But between its ends the
/// line keeps its width, while that of a crossing doubles.
fn keeps_its_width(shores: &Facing, length: f32, thickness: f32) -> bool {
    let even = shores.within(shores.nearest().max(thickness) + (EVEN_WIDTH * thickness).max(1.0));
    length > SHORTEST_EVEN * thickness.max(LEAST_REACH)
        && even[0].min(even[1]) > LEAST_EVEN * length
}

fn runs_side_by_side(shores: &Facing, thickness: f32, has_letters: bool) -> bool {
    let reach = thickness.max(LEAST_REACH);
    // At a gap in the line the shores touch, which says nothing about the rest of it.
    let nearest = shores.nearest().max(thickness);
    let (near, far) = (shores.within(nearest + reach), shores.within(nearest + 2.0 * reach));
    let is_sharp = (far[0] - near[0]).min(far[1] - near[1]) > SHARP * reach;
    let most_growth = if is_sharp { MOST_GROWTH_IF_SHARP } else { MOST_GROWTH };
    // A letter on the line lengthens only one shore. The other counts alone, unless it belongs to
    // an area so small that it has no more shore to add.
    let is_level = |side: usize| {
        far[side] < MOST_GROWTH_OF_ONE * near[side] && 2.0 * far[side] < shores.0[side].len() as f32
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

/// The edges of two areas around their contact: each pixel's squared distance from the other edge.
struct Facing([Vec<i32>; 2]);

impl Facing {
    fn new(contact: &Contact, edges: &Edges, reach: f32) -> Self {
        let margin = 2 * contact.length + (8.0 * reach) as usize;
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

    /// How much of each edge is within `distance` of the other.
    fn within(&self, distance: f32) -> [f32; 2] {
        let most = (distance * distance) as i32;
        self.0.each_ref().map(|edge| edge.iter().filter(|&&square| square <= most).count() as f32)
    }
}

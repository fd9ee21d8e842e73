//! The areas of a picture, each of which becomes a country or sea.

use super::basins::root;
use super::colors::{Color, Colors, difference};
use super::filters::distances;
use super::lettering::Lettering;
use super::mark::SMALLEST_HOLE;
use super::plane::{Bounds, NONE, Plane};
use super::walls::Walls;

/// Areas whose mean colors differ by no more than this have the same color.
pub const SAME_COLOR: u8 = 10;
/// The most rounds of joining. Joining two areas can show that a third belongs with them, but such
/// chains are short.
const JOINING_ROUNDS: usize = 4;
/// The outline of the hole in a letter is shorter than the picture's longer side divided by this.
const HOLE_OUTLINE_SHARE: usize = 10;

pub struct Areas {
    /// Each pixel's area. The pixels of a wall are divided between the areas on its sides.
    pub labels: Plane<u32>,
    pub list: Vec<Area>,
    pub contacts: Vec<Contact>,
}

pub struct Area {
    /// The index of a pixel that is far from all walls.
    pub center: usize,
    /// The number of the area's pixels. Neither this nor the mean `color` includes walls.
    pub pixels: usize,
    pub color: Color,
}

/// All the places where two areas meet.
#[derive(Clone)]
pub struct Contact {
    /// The indices of the two areas, the lower first.
    pub areas: [usize; 2],
    /// The length of the contact, in sides of pixels.
    pub length: usize,
    /// The part of the length that has no wall.
    pub open: usize,
    pub bounds: Bounds,
}

impl Areas {
    /// Makes the areas by growing the `basins` until they meet in the middle of the walls.
    pub fn new(basins: Plane<u32>, centers: &[usize], walls: &Walls, colors: &Colors) -> Self {
        let mut labels = basins;
        let is_open = walls.mask.with(|index| !walls.mask.values[index]);
        distances(&is_open, &mut |to, from| labels.values[to] = labels.values[from]);
        Self::measure(labels, centers, walls, colors)
    }

    /// Joins the areas that no real line separates. Areas inside letters are added to `lettering`.
    pub fn joined(
        mut self,
        walls: &Walls,
        colors: &Colors,
        thickness: f32,
        lettering: &mut Lettering,
    ) -> Self {
        for _ in 0..JOINING_ROUNDS {
            let (mut hosts, is_lettering) = self.hosts(walls, thickness, lettering);
            let (mut numbers, mut centers) = (vec![NONE; hosts.len()], Vec::new());
            for (area, number) in numbers.iter_mut().enumerate() {
                if hosts[area] as usize == area {
                    *number = centers.len() as u32;
                    centers.push(self.list[area].center);
                }
            }
            if centers.len() == hosts.len() {
                break;
            }
            let mut marks: Vec<_> = self.list.iter().map(|area| vec![area.center]).collect();
            for (index, label) in
                self.labels.values.iter_mut().enumerate().filter(|it| *it.1 != NONE)
            {
                if is_lettering[*label as usize] {
                    marks[*label as usize].push(index);
                }
                *label = numbers[root(&mut hosts, *label as usize)];
            }
            lettering.marks.extend(marks.into_iter().filter(|pixels| pixels.len() > 1));
            self = Self::measure(self.labels, &centers, walls, colors);
        }
        self
    }

    /// Returns for each area its host: the larger area that it should join, or else itself. An area
    /// has only one host, so that a pocket in the gap of a line doesn't join the countries on both
    /// sides.
    ///
    /// Also returns which areas were taken for the inside of a letter, yet are large enough for a
    /// country.
    fn hosts(&self, walls: &Walls, thickness: f32, lettering: &Lettering) -> (Vec<u32>, Vec<bool>) {
        let (mut is_enclave, mut is_lettering) =
            (vec![false; self.list.len()], vec![false; self.list.len()]);
        for area in lettering.enclaves.iter().filter(|&&at| !walls.mask.values[at]) {
            is_enclave[self.labels.values[*area] as usize] = true;
        }
        let outlines = self.perimeters();
        let longest_hole = self.labels.longer_side() / HOLE_OUTLINE_SHARE;
        let mut hosts: Vec<u32> = (0..self.list.len() as u32).collect();
        let mut longest = vec![0; self.list.len()];
        for &Contact { areas: [one, other], length, open, .. } in &self.contacts {
            let is_smaller = self.list[one].pixels < self.list[other].pixels;
            let (small, large) = if is_smaller { (one, other) } else { (other, one) };
            let step = difference(self.list[small].color, self.list[large].color);
            if walls.is_colored && step > 2 * SAME_COLOR {
                continue;
            }
            // An opening in a long wall is a gap in a line. With little wall beside it, it is a
            // narrow part of one country.
            let is_neck = open > 0 && length < 2 * open + (3.0 * thickness) as usize;
            // A letter that touches a line still lies mostly in one country.
            let fits_letter = 2 * self.list[small].pixels < lettering.height.pow(2);
            let is_in_letter = fits_letter && 5 * length > 2 * outlines[small];
            // The hole in a bold letter is not attached to the letter's outline.
            let is_hole = walls.is_colored && length == outlines[small] && length < longest_hole;
            if (is_neck || (is_in_letter || is_hole) && !is_enclave[small])
                && length > longest[small]
            {
                is_lettering[small] = !is_neck && self.list[small].pixels >= SMALLEST_HOLE;
                (hosts[small], longest[small]) = (large as u32, length);
            }
        }
        (hosts, is_lettering)
    }

    /// For each area, the length of all its contacts.
    pub fn perimeters(&self) -> Vec<usize> {
        let mut lengths = vec![0; self.list.len()];
        for contact in &self.contacts {
            contact.areas.iter().for_each(|&area| lengths[area] += contact.length);
        }
        lengths
    }

    fn measure(labels: Plane<u32>, centers: &[usize], walls: &Walls, colors: &Colors) -> Self {
        let is_wall = &walls.mask.values;
        let mut sums = vec![[0usize; 4]; centers.len()];
        for (index, &label) in labels.values.iter().enumerate().filter(|it| !is_wall[it.0]) {
            let ([red, green, blue], sum) = (colors.at(index), &mut sums[label as usize]);
            *sum = [
                sum[0] + red as usize,
                sum[1] + green as usize,
                sum[2] + blue as usize,
                sum[3] + 1,
            ];
        }
        let area = |(&center, [red, green, blue, pixels]): (&usize, [usize; 4])| Area {
            center,
            pixels,
            color: [red, green, blue].map(|sum| (sum / pixels) as u8),
        };
        let list = centers.iter().zip(sums).map(area).collect();

        let mut by_higher_area: Vec<Vec<Contact>> = vec![Vec::new(); centers.len()];
        labels.for_each_change(|here, there| {
            let (one, other) = (labels.values[here] as usize, labels.values[there] as usize);
            let areas = [one.min(other), one.max(other)];
            let Some(known) = by_higher_area.get_mut(areas[1]) else { return };
            let place = known.iter().rposition(|it| it.areas == areas).unwrap_or_else(|| {
                known.push(Contact { areas, length: 0, open: 0, bounds: Bounds::EMPTY });
                known.len() - 1
            });
            known[place].length += 1;
            known[place].open += usize::from(!is_wall[here] && !is_wall[there]);
            known[place].bounds.include(labels.position(here));
        });
        Self { labels, list, contacts: by_higher_area.concat() }
    }
}

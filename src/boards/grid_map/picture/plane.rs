//! A value for each pixel, and the connected parts of such a plane.

/// The label of a pixel that belongs to no part or area. On the finished grid it is the sea.
pub const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    /// The values, in reading order.
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    /// A plane of the same size, whose values are made from their indexes.
    pub fn with<U>(&self, value: impl FnMut(usize) -> U) -> Plane<U> {
        let values = (0..self.values.len()).map(value).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn longer_side(&self) -> usize {
        self.width.max(self.height)
    }

    pub fn position(&self, index: usize) -> [usize; 2] {
        [index % self.width, index / self.width]
    }

    /// The index of the pixel that lies `right` and `down` of another, if the plane has one there.
    pub fn step(&self, index: usize, [right, down]: [isize; 2]) -> Option<usize> {
        let [x, y] = self.position(index);
        let (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The four pixels that share a side with `index`: left, right, above and below. At the plane's
    /// edge, `index` itself takes the place of a missing one.
    #[inline(always)]
    pub fn beside(&self, index: usize) -> [usize; 4] {
        let x = index % self.width;
        [
            index - usize::from(x > 0),
            index + usize::from(x + 1 < self.width),
            if index >= self.width { index - self.width } else { index },
            if index + self.width < self.values.len() { index + self.width } else { index },
        ]
    }

    /// The indices of the pixels along the plane's four edges.
    pub fn rim(&self) -> Vec<usize> {
        let (width, height) = (self.width, self.height);
        let mut rim = Vec::new();
        (0..width).for_each(|x| rim.extend([x, (height - 1) * width + x]));
        (0..height).for_each(|y| rim.extend([y * width, y * width + width - 1]));
        rim
    }

    /// Calls `visit` with each pair of adjacent pixels whose values differ.
    pub fn for_each_change(&self, mut visit: impl FnMut(usize, usize))
    where
        T: PartialEq,
    {
        for start in (0..self.values.len()).step_by(self.width) {
            for index in start..start + self.width {
                if index > start && self.values[index - 1] != self.values[index] {
                    visit(index - 1, index);
                }
                if start > 0 && self.values[index - self.width] != self.values[index] {
                    visit(index - self.width, index);
                }
            }
        }
    }
}

impl Plane<u32> {
    /// Calls `visit` with the pixels of each connected part that has one label other than [`NONE`].
    /// Pixels connect by their sides and, if `by_corners`, by their corners too.
    pub fn for_each_part(&self, by_corners: bool, visit: &mut dyn FnMut(&[usize])) {
        let (mut left, mut part) = (self.values.clone(), Vec::new());
        for first in 0..left.len() {
            let label = std::mem::replace(&mut left[first], NONE);
            if label == NONE {
                continue;
            }
            part.clear();
            part.push(first);
            let mut done = 0;
            while let Some(&index) = part.get(done) {
                let [west, east, north, south] = self.beside(index);
                let mut around = [west, east, north, south, index, index, index, index];
                if by_corners {
                    let corners = [north + west, north + east, south + west, south + east];
                    around[4..].copy_from_slice(&corners.map(|sum| sum - index));
                }
                for &next in &around[..if by_corners { 8 } else { 4 }] {
                    if left[next] == label {
                        left[next] = NONE;
                        part.push(next);
                    }
                }
                done += 1;
            }
            visit(&part);
        }
    }
}

impl Plane<bool> {
    /// A plane with the label 0 where the value is `wanted`, and [`NONE`] elsewhere.
    pub fn only(&self, wanted: bool) -> Plane<u32> {
        self.with(|index| if self.values[index] == wanted { 0 } else { NONE })
    }

    pub fn count(&self) -> usize {
        self.values.iter().filter(|&&is_set| is_set).count()
    }

    /// The length of the outline of what is set, in sides of pixels.
    pub fn outline(&self) -> usize {
        let mut length = 0;
        self.for_each_change(|_, _| length += 1);
        length
    }
}

/// The smallest upright rectangle around some pixels.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub first: [usize; 2],
    pub last: [usize; 2],
}

impl Bounds {
    pub const EMPTY: Self = Self { first: [usize::MAX; 2], last: [0; 2] };

    pub fn include(&mut self, [x, y]: [usize; 2]) {
        self.first = [self.first[0].min(x), self.first[1].min(y)];
        self.last = [self.last[0].max(x), self.last[1].max(y)];
    }

    pub fn sides(&self) -> [usize; 2] {
        [self.last[0] + 1 - self.first[0], self.last[1] + 1 - self.first[1]]
    }

    pub fn is_within(&self, margin: usize, position: [usize; 2]) -> bool {
        (0..2).all(|axis| {
            position[axis] + margin >= self.first[axis]
                && position[axis] <= self.last[axis] + margin
        })
    }
}

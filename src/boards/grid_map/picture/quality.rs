//! Classifies a picture as clean, compressed or photographed, which decides how much of its fine
//! detail is noise.

use super::plane::Plane;

/// A step in brightness up to this is too small to have been drawn.
const RIPPLE: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quality {
    /// The picture is exactly as a computer drew it.
    Clean,
    /// A computer drew the picture, but JPEG has added ripples along every line.
    Compressed,
    /// The picture has grain and uneven light.
    Photo,
}

impl Quality {
    pub fn of(levels: &Plane<u8>) -> Self {
        let values = &levels.values;
        let (mut unlike, mut ripples, mut steps) = (0, 0, 0);
        for (index, &farther) in values.iter().skip(4 * levels.width + 4).enumerate() {
            let step = values[index].abs_diff(values[index + 1]);
            unlike += usize::from(values[index] != farther);
            ripples += usize::from((1..=RIPPLE).contains(&step));
            steps += usize::from(step > RIPPLE);
        }
        // In a computer's picture, most pixels are exactly like those a little farther on.
        if 2 * unlike > values.len() {
            Self::Photo
        } else if 2 * ripples > steps {
            Self::Compressed
        } else {
            Self::Clean
        }
    }
}

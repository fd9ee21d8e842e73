//! The colors of rooks and countries that a user has chosen.

use std::fmt;
use std::str::FromStr;

use super::{Color, Theme};
use crate::message::{Message, message};

const SIZE: usize = Theme::PAPER.palette.len();

/// A palette. It reads and displays as CSS hex colors parted by commas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// The chosen colors, and after them default ones that differ from those.
    pub colors: [Color; SIZE],
    /// How many of `colors` were chosen.
    pub chosen: usize,
}

impl FromStr for Palette {
    type Err = Message;

    /// Colors past the eighth are checked, but not kept.
    fn from_str(text: &str) -> Result<Self, Message> {
        let mut colors = Vec::new();
        for word in text.split([',', ';', ' ']).filter(|word| !word.is_empty()) {
            let color =
                hex_color(word).ok_or_else(|| message!("palette-bad-color", text = word))?;
            if colors.contains(&color) {
                return Err(message!("palette-repeats", text = word));
            }
            colors.push(color);
        }
        if colors.is_empty() {
            return Err(message!("palette-bad-color", text = text));
        }
        let spare = Theme::PAPER.palette.into_iter().filter(|it| !colors.contains(it));
        let all: Vec<_> = colors.iter().copied().chain(spare).collect();
        Ok(Self { colors: std::array::from_fn(|index| all[index]), chosen: colors.len().min(SIZE) })
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut chosen = self.colors[..self.chosen].iter().enumerate();
        chosen.try_for_each(|(index, it)| write!(f, "{}{it}", if index > 0 { "," } else { "" }))
    }
}

/// Reads 3, 4, 6 or 8 hex digits. The `#` may be missing, since a shell takes it for a comment.
fn hex_color(word: &str) -> Option<Color> {
    let digits = word.strip_prefix('#').unwrap_or(word).chars().map(|it| it.to_digit(16));
    let digits: Vec<u32> = digits.collect::<Option<_>>()?;
    let width = match digits.len() {
        3 | 4 => 1,
        6 | 8 => 2,
        _ => return None,
    };
    let mut channels = [u8::MAX; 4];
    for (channel, digits) in channels.iter_mut().zip(digits.chunks(width)) {
        *channel = (digits[0] * 16 + digits[width - 1]) as u8;
    }
    Some(Color(channels))
}

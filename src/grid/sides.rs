//! Parses a board's size, and checks its sides against a limit.

use std::str::FromStr;

use super::{BoardError, Size, plain_digits};

impl Size {
    /// Returns the size if both sides are from 1 to `longest`.
    pub(crate) fn limited_to(self, longest: u32) -> Result<Self, BoardError> {
        if self.area() == 0 {
            Err(BoardError::Empty)
        } else if self.width.max(self.height) > longest {
            Err(BoardError::SideTooLong(longest))
        } else {
            Ok(self)
        }
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = &*plain_digits(text);
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::new(parse_side(width)?, parse_side(height)?))
    }
}

/// Parses a number, with or without thousands separators. It rejects "8,8", which would otherwise
/// be read as 88.
fn parse_side(text: &str) -> Result<u32, BoardError> {
    let mut side = 0u32;
    for (index, group) in text.trim().split([',', '\'']).enumerate() {
        let well_grouped = if index == 0 { !group.is_empty() } else { group.len() == 3 };
        if !well_grouped {
            return Err(BoardError::MalformedSize);
        }
        for character in group.chars() {
            let digit = character.to_digit(10).ok_or(BoardError::MalformedSize)?;
            // A number too large saturates, so that the board rejects it with an error that names
            // its limit.
            side = side.saturating_mul(10).saturating_add(digit);
        }
    }
    Ok(side)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_parse_as_people_type_them() {
        assert_eq!("8".parse(), Ok(Size::new(8, 8)));
        assert_eq!("١٬٠٠٠ｘ６".parse(), Ok(Size::new(1000, 6)));
        assert_eq!(" 8 X 6".parse(), Ok(Size::new(8, 6)));
        assert_eq!("1,000,000×20".parse(), Ok(Size::new(1_000_000, 20)));
        for malformed in ["", "8,8", "8x", "-3", "2.5", "8x8x8"] {
            assert_eq!(malformed.parse::<Size>(), Err(BoardError::MalformedSize), "{malformed}");
        }
    }
}

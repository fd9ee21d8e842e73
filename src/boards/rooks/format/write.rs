//! Writes a board of rooks as text.

use std::fmt::{self, Write};

use crate::{Rooks, Size, Square};

/// The longest side that is still pleasant to edit as a grid.
pub const LONGEST_GRID: u32 = 64;

/// A grid if the board is small, and otherwise a list with its size.
impl fmt::Display for Rooks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        if size.width.max(size.height) > LONGEST_GRID {
            let mut list = Vec::new();
            write_rook_list(&mut list, size, &mut self.squares().iter().copied());
            return f.write_str(str::from_utf8(&list).map_err(|_| fmt::Error)?);
        }
        for y in 1..=size.height {
            for x in 1..=size.width {
                f.write_char(if self.index_of(Square::new(x, y)).is_some() { 'R' } else { '.' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// Appends the line that states the size, and then the pairs.
pub fn write_rook_list(out: &mut Vec<u8>, size: Size, squares: &mut dyn Iterator<Item = Square>) {
    out.extend_from_slice(format!("# size: {}x{}\n", size.width, size.height).as_bytes());
    write_pairs(out, squares);
}

/// Appends an `x y` line for each square.
pub fn write_pairs(out: &mut Vec<u8>, squares: &mut dyn Iterator<Item = Square>) {
    let mut digits = itoa::Buffer::new();
    for square in squares {
        out.extend_from_slice(digits.format(square.x).as_bytes());
        out.push(b' ');
        out.extend_from_slice(digits.format(square.y).as_bytes());
        out.push(b'\n');
    }
}

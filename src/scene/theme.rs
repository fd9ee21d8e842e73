//! Colors, and the set of them with which boards are drawn.

use bytemuck::{Pod, Zeroable};

/// Red, green, blue and alpha, laid out as a canvas stores a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Color(pub [u8; 4]);

impl Color {
    const WHITE: Self = Self::hex(0xff_ffff);

    const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// A blend with `other`, from this color at a `part` of 0 to `other` at 1.
    pub fn mix(self, other: Color, part: f32) -> Self {
        // Two channels at a time, each with a spare byte to overflow into.
        const PAIR: u32 = 0x00ff_00ff;
        let (a, b, part) =
            (u32::from_le_bytes(self.0), u32::from_le_bytes(other.0), (part * 256.0) as u32);
        let even = (a & PAIR) * (256 - part) + (b & PAIR) * part;
        let odd = (a >> 8 & PAIR) * (256 - part) + (b >> 8 & PAIR) * part;
        Self((even >> 8 & PAIR | odd & !PAIR).to_le_bytes())
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// Black or white, whichever reads better on this color.
    pub fn contrasting(self) -> Self {
        // Squaring is close enough to the sRGB curve for a choice between two.
        let [red, green, blue, _] = self.0.map(|channel| (f32::from(channel) / 255.0).powi(2));
        let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        if luminance > 0.23 { Self::hex(0x10_1318) } else { Self::WHITE }
    }
}

impl std::fmt::Display for Color {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:06x}", u32::from_be_bytes(self.0) >> 8)?;
        if self.0[3] < 0xff { write!(f, "{:02x}", self.0[3]) } else { Ok(()) }
    }
}

/// The colors of a board. The custom element fills this from its CSS properties, in the order of
/// `www/element/canvas/theme.ts`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Theme {
    pub ink: Color,
    pub muted: Color,
    pub accent: Color,
    pub alert: Color,
    pub light_square: Color,
    pub dark_square: Color,
    pub safe: Color,
    pub extra: Color,
    pub sea: Color,
    /// Borders between countries, and the board's edge.
    pub frame: Color,
    pub palette: [Color; 8],
}

impl Theme {
    /// The light theme for files and print, whatever the screen's theme is.
    pub const PAPER: Self = Self {
        ink: Color::hex(0x1d_2430),
        muted: Color::hex(0x5b_6472),
        accent: Color::hex(0x1d_5bbf),
        alert: Color::hex(0xc4_1230),
        light_square: Color::hex(0xff_ffff),
        dark_square: Color::hex(0xef_ece4),
        safe: Color::hex(0xf4_c247),
        extra: Color::hex(0x1d_5bbf),
        sea: Color::hex(0xe4_ebef),
        frame: Color::hex(0x1d_2430),
        palette: [
            Color::hex(0xd0_b4f5),
            Color::hex(0xe6_7e38),
            Color::hex(0xfc_f2a0),
            Color::hex(0x2a_7550),
            Color::hex(0xb0_509c),
            Color::hex(0x4b_2f90),
            Color::hex(0xa3_9e90),
            Color::hex(0x5a_2412),
        ],
    };

    /// The fill of an uncolored country. A dark theme lightens it, so that its borders still show.
    pub fn blank(&self) -> Color {
        let is_dark = self.light_square.contrasting() == Color::WHITE;
        self.light_square.mix(Color::WHITE, if is_dark { 0.22 } else { 0.0 })
    }

    /// The palette's color at `index`. Colors repeat after eight; numbers and patterns tell them
    /// apart.
    pub fn color(&self, index: u32) -> Color {
        self.palette[index as usize % self.palette.len()]
    }
}

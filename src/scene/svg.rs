//! Writes a scene as an SVG file.

use std::fmt::{self, Display, Write};

use super::Scene;
use super::shape::{
    Align, BASELINE, FONT_FAMILY, Point, ROOK_PATH, ROOK_STROKE, Rect, Shape, disc_stroke,
};
use super::theme::Color;

impl Scene {
    /// The scene as a standalone SVG file with a white background, described by `title`.
    pub fn to_svg(&self, title: &str) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg, title).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, out: &mut String, title: &str) -> fmt::Result {
        let (width, height, clip) = (Number(self.width), Number(self.height), Outline(self.clip));
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONT_FAMILY}" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<defs><path id="rook" d="{ROOK_PATH}" stroke-width="{}"/><clipPath id="board"><path d="{clip}"/></clipPath></defs>
<rect width="100%" height="100%" fill="white"/>
<g clip-path="url(#board)">"#,
            Escaped(title),
            Number(ROOK_STROKE),
        )?;
        self.inside.iter().try_for_each(|shape| write_shape(out, shape))?;
        writeln!(out, "</g>")?;
        self.around.iter().try_for_each(|shape| write_shape(out, shape))?;
        writeln!(out, "</svg>")
    }
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    match *shape {
        Shape::Image { rect, columns, ref pixels } => write_image(out, rect, columns, pixels),
        Shape::Rects { ref rects, color } => {
            write!(out, r#"<path {} d=""#, Paint("fill", color))?;
            rects.iter().try_for_each(|&rect| write!(out, "{}", Outline(rect)))?;
            writeln!(out, r#""/>"#)
        }
        Shape::Lines { ref segments, width, color } => {
            write!(
                out,
                r#"<path fill="none" {} stroke-width="{}" d=""#,
                Paint("stroke", color),
                Number(width)
            )?;
            for [from, to] in segments {
                let [a, b, c, d] = [from.x, from.y, to.x, to.y].map(Number);
                write!(out, "M{a} {b}L{c} {d}")?;
            }
            writeln!(out, r#""/>"#)
        }
        Shape::Polylines { ref lines, width, color } => {
            let (stroke, width, path) = (Paint("stroke", color), Number(width), Path(lines));
            writeln!(out, r#"<path fill="none" {stroke} stroke-width="{width}" d="{path}"/>"#)
        }
        Shape::Area { ref rings, color } => {
            writeln!(out, r#"<path fill="{color}" fill-rule="evenodd" d="{}"/>"#, Path(rings))
        }
        Shape::Disc { center, radius, fill, outline } => {
            let [x, y, r, width] = [center.x, center.y, radius, disc_stroke(radius)].map(Number);
            writeln!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="{r}" fill="{fill}" stroke="{outline}" stroke-width="{width}"/>"#
            )
        }
        Shape::Rook { center, size, fill, outline } => {
            let [x, y, scale] =
                [center.x - size / 2.0, center.y - size / 2.0, size / 100.0].map(Number);
            writeln!(
                out,
                r##"<use href="#rook" transform="translate({x} {y}) scale({scale})" fill="{fill}" stroke="{outline}"/>"##
            )
        }
        Shape::Text { at, ref text, size, color, align, bold } => {
            let [x, y, size] = [at.x, at.y + size * BASELINE, size].map(Number);
            let anchor = match align {
                Align::Left => "start",
                Align::Center => "middle",
                Align::Right => "end",
            };
            let (weight, text) = (if bold { 600 } else { 400 }, Escaped(text));
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{color}">{text}</text>"#
            )
        }
    }
}

/// Writes an image as one path per color, so that it stays sharp at any size and can be edited.
fn write_image(out: &mut String, rect: Rect, columns: usize, pixels: &[Color]) -> fmt::Result {
    let mut paths: Vec<(Color, String)> = Vec::new();
    for (y, row) in pixels.chunks(columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let known = paths.iter().position(|(color, _)| *color == run[0]);
            let slot = known.unwrap_or_else(|| {
                paths.push((run[0], String::new()));
                paths.len() - 1
            });
            write!(paths[slot].1, "M{x} {y}h{}v1H{x}z", run.len())?;
            x += run.len();
        }
    }
    let [x, y, width, height] = [rect.left, rect.top, rect.width(), rect.height()].map(Number);
    let rows = pixels.len() / columns;
    writeln!(
        out,
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" shape-rendering="crispEdges">"#
    )?;
    for (color, path) in paths {
        writeln!(out, r#"<path fill="{color}" d="{path}"/>"#)?;
    }
    writeln!(out, "</svg>")
}

/// Displays a number to three decimals, without trailing zeros.
struct Number(f64);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Whole numbers spare the WebAssembly module the code that prints floats.
        let thousandths = (self.0 * 1000.0).round() as i64;
        let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.unsigned_abs());
        let text = format!("{sign}{}.{:03}", size / 1000, size % 1000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// Displays a fill or a stroke. Opacity is an attribute of its own, because some drawing programs
/// don't read colors with an alpha channel.
struct Paint(&'static str, Color);

impl Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(property, color) = *self;
        write!(f, r#"{property}="{}""#, color.faded(1.0))?;
        match color.0[3] {
            u8::MAX => Ok(()),
            alpha => write!(f, r#" {property}-opacity="{}""#, Number(f64::from(alpha) / 255.0)),
        }
    }
}

struct Path<'a>(&'a [Vec<Point>]);

impl Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounded = |length: f64| Number((length * 100.0).round() / 100.0);
        for (index, point) in self.0.iter().flat_map(|line| line.iter().enumerate()) {
            let command = if index == 0 { 'M' } else { ' ' };
            write!(f, "{command}{} {}", rounded(point.x), rounded(point.y))?;
        }
        Ok(())
    }
}

struct Outline(Rect);

impl Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, top, right, bottom] =
            [self.0.left, self.0.top, self.0.right, self.0.bottom].map(Number);
        write!(f, "M{left} {top}H{right}V{bottom}H{left}z")
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // Neither a title nor a text element can hold a line break.
            '\t'..='\r' => f.write_char(' '),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}

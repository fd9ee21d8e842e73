//! Paints a scene on a canvas.

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, CanvasWindingRule, ImageData, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d, Path2d,
};

use super::Scene;
use super::shape::{
    Align, BASELINE, FONT_FAMILY, Point, ROOK_PATH, ROOK_STROKE, Rect, Shape, disc_stroke,
};
use super::theme::Color;

pub struct CanvasPainter {
    /// An offscreen canvas that holds an image's pixels, from which they are drawn stretched.
    scratch: OffscreenCanvasRenderingContext2d,
    rook: Path2d,
    /// The scene that [`Self::update`] last painted, and its pixel ratio.
    shown: Option<(Scene, f64)>,
}

impl CanvasPainter {
    pub fn new() -> Result<Self, JsValue> {
        let scratch = OffscreenCanvas::new(1, 1)?.get_context("2d")?.ok_or("no 2D canvas")?;
        Ok(Self {
            scratch: scratch.unchecked_into(),
            rook: Path2d::new_with_path_string(ROOK_PATH)?,
            shown: None,
        })
    }

    /// Paints only what has changed since the last time, unless the canvas `is_blank`.
    pub fn update(
        &mut self,
        context: &CanvasRenderingContext2d,
        scene: Scene,
        pixel_ratio: f64,
        is_blank: bool,
    ) -> Result<(), JsValue> {
        match self.shown.take() {
            Some((before, ratio))
                if !is_blank && ratio == pixel_ratio && scene.has_view_of(&before) =>
            {
                if let Some(damage) = scene.damage_since(&before) {
                    self.paint_part(context, &scene, damage, pixel_ratio)?;
                }
            }
            _ => self.paint(context, &scene, pixel_ratio)?,
        }
        self.shown = Some((scene, pixel_ratio));
        Ok(())
    }

    fn paint_part(
        &self,
        context: &CanvasRenderingContext2d,
        scene: &Scene,
        area: Rect,
        pixel_ratio: f64,
    ) -> Result<(), JsValue> {
        // An edge through the middle of a device pixel would leave a seam.
        let [left, top] = [area.left, area.top].map(|it| (it * pixel_ratio).floor());
        let [right, bottom] = [area.right, area.bottom].map(|it| (it * pixel_ratio).ceil());
        context.save();
        context.reset_transform()?;
        context.begin_path();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        let painted =
            self.paint(context, &scene.part_in(area.grown(1.0 / pixel_ratio)), pixel_ratio);
        context.restore();
        painted
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        scene: &Scene,
        pixel_ratio: f64,
    ) -> Result<(), JsValue> {
        context.set_transform(pixel_ratio, 0.0, 0.0, pixel_ratio, 0.0, 0.0)?;
        context.clear_rect(0.0, 0.0, scene.width, scene.height);
        context.set_image_smoothing_enabled(false);
        context.set_line_cap("round");
        context.set_line_join("round");

        context.save();
        context.begin_path();
        context.rect(scene.clip.left, scene.clip.top, scene.clip.width(), scene.clip.height());
        context.clip();
        let inside = self.shapes(context, &scene.inside);
        context.restore();
        inside.and_then(|()| self.shapes(context, &scene.around))
    }

    fn shapes(&self, context: &CanvasRenderingContext2d, shapes: &[Shape]) -> Result<(), JsValue> {
        let mut fill = None;
        let mut fill_with = |color: &Color| {
            if fill.replace(*color) != Some(*color) {
                context.set_fill_style_str(&color.to_string());
            }
        };
        let stroke_with = |color: &Color, width: f64| {
            context.set_stroke_style_str(&color.to_string());
            context.set_line_width(width);
        };
        // Setting a font or a fill is slow, even to the one in use.
        let mut font = None;
        for shape in shapes {
            match shape {
                Shape::Image { rect, columns, pixels } => {
                    self.image(context, *rect, *columns, pixels)?
                }
                Shape::Rects { rects, color } => {
                    fill_with(color);
                    for rect in rects {
                        context.fill_rect(rect.left, rect.top, rect.width(), rect.height());
                    }
                }
                Shape::Lines { segments, width, color } => {
                    stroke_with(color, *width);
                    context.begin_path();
                    for [from, to] in segments {
                        context.move_to(from.x, from.y);
                        // Browsers disagree on whether a segment of no length is a dot.
                        context.line_to(to.x + 0.01, to.y);
                    }
                    context.stroke();
                }
                Shape::Polylines { lines, width, color } => {
                    stroke_with(color, *width);
                    // One path of thousands of lines is far slower to rasterize than many small ones.
                    for few in lines.chunks(16) {
                        trace(context, few);
                        context.stroke();
                    }
                }
                Shape::Area { rings, color } => {
                    fill_with(color);
                    trace(context, rings);
                    context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
                }
                Shape::Disc { center, radius, fill, outline } => {
                    fill_with(fill);
                    stroke_with(outline, disc_stroke(*radius));
                    context.begin_path();
                    context.arc(center.x, center.y, *radius, 0.0, std::f64::consts::TAU)?;
                    context.fill();
                    context.stroke();
                }
                Shape::Rook { center, size, fill, outline } => {
                    fill_with(fill);
                    stroke_with(outline, ROOK_STROKE);
                    context.save();
                    let (left, top) = (center.x - size / 2.0, center.y - size / 2.0);
                    context.transform(size / 100.0, 0.0, 0.0, size / 100.0, left, top)?;
                    context.fill_with_path_2d(&self.rook);
                    context.stroke_with_path(&self.rook);
                    context.restore();
                }
                Shape::Text { at, text, size, color, align, bold } => {
                    let wanted = (if *bold { 600 } else { 400 }, size.round() as u32, *align);
                    if font.replace(wanted) != Some(wanted) {
                        context.set_font(&format!("{} {}px {FONT_FAMILY}", wanted.0, wanted.1));
                        context.set_text_align(match align {
                            Align::Left => "left",
                            Align::Center => "center",
                            Align::Right => "right",
                        });
                    }
                    fill_with(color);
                    context.fill_text(text, at.x, at.y + size * BASELINE)?;
                }
            }
        }
        Ok(())
    }

    fn image(
        &self,
        context: &CanvasRenderingContext2d,
        to: Rect,
        columns: usize,
        pixels: &[Color],
    ) -> Result<(), JsValue> {
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(bytemuck::cast_slice(pixels)),
            columns as u32,
        )?;
        let scratch = self.scratch.canvas();
        if (scratch.width(), scratch.height()) != (image.width(), image.height()) {
            scratch.set_width(image.width());
            scratch.set_height(image.height());
        }
        self.scratch.put_image_data(&image, 0.0, 0.0)?;
        context.draw_image_with_offscreen_canvas_and_dw_and_dh(
            &scratch,
            to.left,
            to.top,
            to.width(),
            to.height(),
        )
    }
}

fn trace(context: &CanvasRenderingContext2d, lines: &[Vec<Point>]) {
    context.begin_path();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        context.move_to(first.x, first.y);
        rest.iter().for_each(|point| context.line_to(point.x, point.y));
    }
}

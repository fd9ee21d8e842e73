//! A [`Session`] as the element sees it. The methods that only pass a call on are described there.

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::input::Input;
use super::{from_js, puzzle_named, to_js};
use crate::boards::Recipe;
use crate::format::Options;
use crate::message::Message;
use crate::puzzles::Report;
use crate::scene::{CanvasPainter, DrawOptions, Point, Theme};
use crate::session::{
    Command, Condition, Move, Opening, Picture, Progress, Requirement, Session, Shared, Source,
    Status, Update, ViewStatus,
};

const PICTURE_RATIO: f64 = 2.0;

#[wasm_bindgen]
pub struct Playground {
    session: Session,
    /// Made for the first paint, since it needs a canvas and thumbnails are built without one.
    painter: Option<CanvasPainter>,
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> Result<Playground, JsValue> {
        Ok(Self { session: Session::new(puzzle_named(puzzle)?), painter: None })
    }

    pub fn run(&mut self, command: Ts<Command>) -> Result<(), JsValue> {
        Ok(self.session.run(from_js(&command)?)?)
    }

    pub fn update(&mut self) -> Ts<Update> {
        to_js(&self.session.update())
    }

    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&mut self, id: u32, outcome: &[u32]) -> Result<(), JsValue> {
        Ok(self.session.finish_job(id, outcome)?)
    }

    pub fn look(&mut self, movement: Ts<Move>) -> Result<(), JsValue> {
        self.session.look(from_js(&movement)?);
        Ok(())
    }

    pub fn review(&mut self, answer: Uint8Array) -> Result<(), JsValue> {
        Ok(self.session.review(&mut Input::new(answer))?)
    }

    pub fn attempt(&mut self) -> Ts<Progress> {
        to_js(&self.session.attempt())
    }

    pub fn requirement(&self) -> Ts<Requirement> {
        to_js(&self.session.requirement())
    }

    pub fn fulfills(&mut self, requirement: Ts<Requirement>) -> Result<bool, JsValue> {
        Ok(self.session.fulfills(&from_js(&requirement)?))
    }

    pub fn status(&mut self) -> Ts<Status> {
        to_js(&self.session.status())
    }

    #[wasm_bindgen(js_name = viewStatus)]
    pub fn view_status(&mut self) -> Ts<ViewStatus> {
        to_js(&self.session.view_status())
    }

    #[wasm_bindgen(js_name = describeCursor)]
    pub fn describe_cursor(&mut self) -> Option<Ts<Message>> {
        self.session.describe_cursor().as_ref().map(to_js)
    }

    #[wasm_bindgen(js_name = zoomTarget)]
    pub fn zoom_target(&mut self, x: f64, y: f64) -> Vec<f64> {
        let target = self.session.zoom_target(Point { x, y });
        vec![target.x, target.y]
    }

    #[wasm_bindgen(js_name = colorsFromAfar)]
    pub fn colors_from_afar(&mut self, x: f64, y: f64) -> bool {
        self.session.colors_from_afar(Point { x, y })
    }

    #[wasm_bindgen(js_name = pointOf)]
    pub fn point_of(&self, x: f64, y: f64) -> Vec<f64> {
        let point = self.session.point_of(Point { x, y });
        vec![point.x, point.y]
    }

    #[wasm_bindgen(js_name = openText)]
    pub fn open_text(
        &mut self,
        bytes: Uint8Array,
        options: Ts<Options>,
        opening: Ts<Opening>,
    ) -> Result<(), JsValue> {
        let mut input = Input::new(bytes);
        Ok(self.session.open(Source::Text(&mut input, from_js(&options)?), from_js(&opening)?)?)
    }

    #[wasm_bindgen(js_name = openBlank)]
    pub fn open_blank(
        &mut self,
        options: Ts<Options>,
        opening: Ts<Opening>,
    ) -> Result<(), JsValue> {
        Ok(self.session.open(Source::Blank(from_js(&options)?), from_js(&opening)?)?)
    }

    #[wasm_bindgen(js_name = openPacked)]
    pub fn open_packed(&mut self, packed: &[u32], opening: Ts<Opening>) -> Result<(), JsValue> {
        Ok(self.session.open(Source::Worker(packed), from_js(&opening)?)?)
    }

    #[wasm_bindgen(js_name = openBackup)]
    pub fn open_backup(
        &mut self,
        snapshot: &[u32],
        edits: &[u32],
        opening: Ts<Opening>,
    ) -> Result<(), JsValue> {
        Ok(self.session.open(Source::Backup(snapshot, edits), from_js(&opening)?)?)
    }

    pub fn resume(&mut self, resumption: &str, solution: &[u32]) -> Result<(), JsValue> {
        Ok(self.session.resume(resumption, solution)?)
    }

    #[wasm_bindgen(js_name = takeSnapshot)]
    pub fn take_snapshot(&mut self) -> Option<Vec<u32>> {
        self.session.take_snapshot()
    }

    /// All edits since the last snapshot. Call `takeSnapshot` first.
    pub fn edits(&self) -> Vec<u32> {
        self.session.edits().to_vec()
    }

    #[wasm_bindgen(js_name = keptColors)]
    pub fn kept_colors(&self) -> Vec<u32> {
        self.session.kept_colors().to_vec()
    }

    pub fn state(&mut self) -> String {
        self.session.state().json()
    }

    pub fn shared(&mut self) -> Ts<Shared> {
        to_js(&self.session.state().shared())
    }

    #[wasm_bindgen(js_name = sharedAsPuzzle)]
    pub fn shared_as_puzzle(&mut self) -> Ts<Shared> {
        to_js(&self.session.quick_state().into_puzzle().shared())
    }

    #[wasm_bindgen(js_name = rulesOut)]
    pub fn rules_out(&self, goal: Vec<Ts<Condition>>) -> Result<bool, JsValue> {
        Ok(self.session.rules_out(goal.iter().map(from_js).collect::<Result<_, _>>()?))
    }

    pub fn text(&self) -> String {
        self.session.board().to_string()
    }

    /// The text for a file: it also keeps what the user's file had and the board doesn't need.
    #[wasm_bindgen(js_name = wholeText)]
    pub fn whole_text(&self) -> String {
        format!("{:#}", self.session.board())
    }

    pub fn report(&mut self) -> Option<Ts<Report>> {
        self.session.report().as_ref().map(to_js)
    }

    pub fn recipe(&self) -> Option<Ts<Recipe>> {
        self.session.board().recipe().as_ref().map(to_js)
    }

    /// One of `Status.downloads`, once the answer is in.
    pub fn download(&mut self, file_name: &str, palette: &str) -> Option<Vec<u8>> {
        self.session.download(file_name, palette)
    }

    /// `canvas` is the width and the height in CSS pixels, and the pixel ratio. Unless it `is_blank`, it
    /// still holds what was last painted.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        canvas: &[f64],
        is_blank: bool,
        theme: &[u8],
        patterns: bool,
        digit_separator: char,
    ) -> Result<(), JsValue> {
        let canvas: [f64; 3] = canvas.try_into().map_err(|_| "three numbers")?;
        let options = DrawOptions { patterns, digit_separator, ..DrawOptions::default() };
        let scene = self.session.scene(canvas, bytemuck::from_bytes::<Theme>(theme), options);
        self.painter()?.update(context, scene, canvas[2], is_blank)
    }

    /// The lines of a picture's title and caption: its task, and its answer if it is `solved`.
    #[wasm_bindgen(js_name = pictureWords)]
    pub fn picture_words(&mut self, solved: bool) -> Vec<Ts<Message>> {
        self.session.picture_words(solved).iter().map(to_js).collect()
    }

    /// Paints the picture of [`Self::svg`], and gives the canvas its size.
    #[wasm_bindgen(js_name = paintPicture)]
    pub fn paint_picture(
        &mut self,
        context: &CanvasRenderingContext2d,
        picture: Ts<Picture>,
    ) -> Result<(), JsValue> {
        let scene = self.session.picture(&from_js(&picture)?, PICTURE_RATIO);
        let canvas = context.canvas().ok_or("no canvas")?;
        canvas.set_width((scene.width * PICTURE_RATIO) as u32);
        canvas.set_height((scene.height * PICTURE_RATIO) as u32);
        self.painter()?.paint(context, &scene, PICTURE_RATIO)
    }

    /// Paints [`Session::skin`], gives the canvas its size, and returns the left, top, width and height of the board there.
    #[wasm_bindgen(js_name = paintSkin)]
    pub fn paint_skin(
        &mut self,
        context: &CanvasRenderingContext2d,
        side: f64,
        theme: &[u8],
    ) -> Result<Vec<f64>, JsValue> {
        let (scene, board) = self.session.skin(side, bytemuck::from_bytes::<Theme>(theme));
        let canvas = context.canvas().ok_or("no canvas")?;
        canvas.set_width(scene.width as u32);
        canvas.set_height(scene.height as u32);
        self.painter()?.paint(context, &scene, 1.0)?;
        Ok(vec![board.left, board.top, board.width(), board.height()])
    }

    pub fn svg(&mut self, picture: Ts<Picture>, title: &str) -> Result<String, JsValue> {
        Ok(self.session.picture(&from_js(&picture)?, PICTURE_RATIO).to_svg(title))
    }
}

impl Playground {
    fn painter(&mut self) -> Result<&mut CanvasPainter, JsValue> {
        let painter = self.painter.take().map_or_else(CanvasPainter::new, Ok)?;
        Ok(self.painter.insert(painter))
    }
}

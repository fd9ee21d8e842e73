//! A session, as the element sees it.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::decode::decode;
use super::input::read;
use super::{from_js, refuse};
use crate::board::Board;
use crate::format::write_rook_list;
use crate::play::{Game, game_named, json};
use crate::raging;
use crate::scene::{CanvasPainter, Point, Theme};
use crate::session::{Command, Move, Opened, Options, Session, Sight, State, Status};

const PICTURE_RATIO: f64 = 2.0;

#[wasm_bindgen]
pub struct Playground {
    game: &'static Game,
    session: Session,
    painter: CanvasPainter,
}

pub fn damaged() -> JsValue {
    refuse("The saved board or its state is damaged.".to_owned())
}

fn parse_state(json: Option<String>) -> Result<Option<State>, JsValue> {
    let parse = |json: String| {
        js_sys::JSON::parse(&json)
            .ok()
            .filter(JsValue::is_object)
            .and_then(decode)
            .ok_or_else(damaged)
    };
    json.map(parse).transpose()
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> Result<Playground, JsValue> {
        let game = game_named(puzzle).map_err(refuse)?;
        Ok(Self { game, session: Session::new(game), painter: CanvasPainter::new()? })
    }

    pub fn run(&mut self, command: Ts<Command>) -> Result<(), JsValue> {
        self.session.run(from_js(&command)?).map_err(refuse)
    }

    pub fn look(&mut self, movement: Ts<Move>) -> Result<(), JsValue> {
        self.session.look(from_js(&movement)?);
        Ok(())
    }

    pub fn status(&mut self) -> Result<Ts<Status>, JsError> {
        Ok(Ts::from_rust(&self.session.status())?)
    }

    pub fn sight(&mut self) -> Result<Ts<Sight>, JsError> {
        Ok(Ts::from_rust(&self.session.sight())?)
    }

    #[wasm_bindgen(js_name = describeCursor)]
    pub fn describe_cursor(&mut self) -> String {
        self.session.describe_cursor()
    }

    #[wasm_bindgen(js_name = zoomTarget)]
    pub fn zoom_target(&mut self, x: f64, y: f64) -> Vec<f64> {
        let target = self.session.zoom_target(Point { x, y });
        vec![target.x, target.y]
    }

    #[wasm_bindgen(js_name = openText)]
    pub fn open_text(
        &mut self,
        bytes: js_sys::Uint8Array,
        options: Ts<Options>,
        state: Option<String>,
    ) -> Result<(), JsValue> {
        let opened = read(self.game, bytes, &from_js(&options)?, None)?;
        self.session.open(opened, parse_state(state)?).map_err(refuse)
    }

    #[wasm_bindgen(js_name = openPacked)]
    pub fn open_packed(&mut self, packed: &[u32], state: Option<String>) -> Result<(), JsValue> {
        self.session
            .open(Opened::unpack(packed).ok_or_else(damaged)?, parse_state(state)?)
            .map_err(refuse)
    }

    #[wasm_bindgen(js_name = openSnapshot)]
    pub fn open_snapshot(&mut self, snapshot: &[u32], state: String) -> Result<(), JsValue> {
        self.session
            .open(Opened::from_snapshot(snapshot).ok_or_else(damaged)?, parse_state(Some(state))?)
            .map_err(refuse)
    }

    pub fn snapshot(&self) -> Vec<u32> {
        self.session.snapshot()
    }

    pub fn state(&mut self) -> String {
        json(&self.session.state())
    }

    pub fn accept(&mut self, revision: u32, packed: &[u32]) {
        self.session.accept(revision, packed);
    }

    pub fn text(&self) -> String {
        self.session.board().to_string()
    }

    pub fn report(&mut self) -> Option<String> {
        self.session.report()
    }

    /// The extra rooks of the raging puzzle, as a list.
    #[wasm_bindgen(js_name = extraRooks)]
    pub fn extra_rooks(&self) -> Vec<u8> {
        let mut list = Vec::new();
        if let Board::Rooks(rooks) = self.session.board() {
            let solution = raging::solve(rooks);
            write_rook_list(
                &mut list,
                rooks.size(),
                &mut solution.placements().iter().flat_map(|run| run.squares()),
            );
        }
        list
    }

    /// Paints the board on a canvas that is `width` by `height` CSS pixels.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        pixel_ratio: f64,
        theme: &[u8],
        force_patterns: bool,
    ) -> Result<(), JsValue> {
        let scene = self.session.scene(
            width,
            height,
            pixel_ratio,
            bytemuck::from_bytes::<Theme>(theme),
            force_patterns,
        );
        self.painter.paint(context, &scene, pixel_ratio)
    }

    /// Paints the picture of [`Self::svg`], and gives the canvas its size.
    #[wasm_bindgen(js_name = paintPicture)]
    pub fn paint_picture(
        &mut self,
        context: &CanvasRenderingContext2d,
        solved: bool,
    ) -> Result<(), JsValue> {
        let (scene, _) = self.session.picture(solved, !solved, PICTURE_RATIO);
        let canvas = context.canvas().ok_or("no canvas")?;
        canvas.set_width((scene.width * PICTURE_RATIO) as u32);
        canvas.set_height((scene.height * PICTURE_RATIO) as u32);
        self.painter.paint(context, &scene, PICTURE_RATIO)
    }

    /// A worksheet carries its task; a solution is bare, to go into a slide or a text.
    pub fn svg(&mut self, solved: bool) -> String {
        let (scene, title) = self.session.picture(solved, !solved, PICTURE_RATIO);
        scene.to_svg(&title)
    }

    /// Like [`Self::svg`], but a solution too stands under its task and its answer.
    pub fn printout(&mut self, solved: bool) -> String {
        let (scene, title) = self.session.picture(solved, true, PICTURE_RATIO);
        scene.to_svg(&title)
    }
}

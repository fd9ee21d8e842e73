//! The user's current tool, paint and selection, and the choice of tools that some boards offer.

use serde::{Deserialize, Serialize};

use crate::grid::Place;
use crate::message::Message;

/// The tool, country and selection that the user has chosen. Each board interprets them itself.
#[derive(Clone, Default)]
pub struct Hand {
    /// An index into [`Toolbox::tools`].
    pub tool: usize,
    /// The country to paint; empty for none.
    pub label: String,
    /// The places that actions apply to, oldest first.
    pub selected: Vec<Place>,
}

/// The ability of a board to offer more than one tool.
pub trait Tools {
    /// The tools and countries to offer. `colors` has each country's color on the screen, for its
    /// swatch.
    fn toolbox(&self, hand: &Hand, colors: &[u32]) -> Toolbox;
    /// Records `choice` in `hand`.
    ///
    /// # Errors
    ///
    /// A sentence that says why the choice is invalid.
    fn choose(&self, hand: &mut Hand, choice: ToolChoice) -> Result<(), Message>;
    /// The label of the country to paint when the board has just been opened.
    fn first_label(&self) -> &str;
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ToolChoice {
    /// A tool, by its [`Tool::name`].
    Tool(String),
    /// The country to paint, or none if this is empty.
    Label(String),
    NewLabel,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Toolbox {
    pub tools: Vec<Tool>,
    /// The label of the country to paint.
    pub label: String,
    /// Whether the chosen tool paints with that country.
    pub paints: bool,
    /// The countries in alphabetical order, each with its color; empty if they are many.
    pub countries: Vec<(String, Option<u32>)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tool {
    pub name: &'static str,
    pub title: Message,
    /// How to use the tool, for the line under the board.
    pub advice: Message,
    /// Whether the tool works with the country in hand. Such tools stand together, with its field.
    pub uses_label: bool,
    pub chosen: bool,
}

//! What the user has in hand, and the choice of tools that some boards offer.

use serde::{Deserialize, Serialize};

use crate::grid::Place;
use crate::message::Message;

/// What the user has chosen to edit with. Only the board gives it a meaning.
#[derive(Clone, Default)]
pub struct Hand {
    /// An index into [`Toolbox::tools`].
    pub tool: usize,
    /// The country to paint; empty for none.
    pub label: String,
    /// The places that actions apply to, oldest first.
    pub selected: Vec<Place>,
}

/// The ability of a board that has more than one tool.
pub trait Tools {
    /// `colors` has the color of each country on the screen, for the swatches.
    fn toolbox(&self, hand: &Hand, colors: &[u32]) -> Toolbox;
    /// # Errors
    /// Why the choice can't be taken.
    fn choose(&self, hand: &mut Hand, choice: ToolChoice) -> Result<(), Message>;
    /// The label to have in hand when the board has just been opened.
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
    /// The country in hand.
    pub label: String,
    /// Whether the tool in hand paints that country.
    pub paints: bool,
    /// The countries in alphabetical order, each with its color; empty if they are many.
    pub countries: Vec<(String, Option<u32>)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Tool {
    pub name: &'static str,
    pub title: Message,
    /// How to use the tool, for the line under the board.
    pub advice: Message,
    /// Whether the tool chooses the country in hand, and so stands beside the other ways to do that.
    pub picks: bool,
    pub chosen: bool,
}

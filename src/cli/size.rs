//! The command line's option for a board of rooks. The doc comments are the text of `--help`.

use clap::Args;

use crate::Rooks;
use crate::format::Options;
use crate::grid::{BoardError, Size};

#[derive(Args)]
pub struct SizeArgument {
    /// The board's size [default: what the text says, else 1000000 for a list]
    #[arg(long, value_name = "N|WxH", value_parser = parse)]
    size: Option<Size>,
    /// Rooks can't wrap. The flag is accepted so that the error can say so.
    #[arg(long, hide = true)]
    wrap: bool,
}

impl SizeArgument {
    pub fn options(&self) -> Options {
        Options { size: self.size, wrap: self.wrap, ..Options::default() }
    }
}

fn parse(text: &str) -> Result<Size, BoardError> {
    text.parse::<Size>()?.limited_to(Rooks::MAX_SIDE)
}

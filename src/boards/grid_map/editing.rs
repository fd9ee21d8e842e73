//! How a grid map applies edits, presses and actions.

use super::edit::{MapEdit, unpack_givens};
use super::{GridMap, SEA, tools};
use crate::boards::countries::Countries;
use crate::boards::{Acted, Actions, Board, Edit, Editable, Hand, Pressed};
use crate::grid::Place;
use crate::message::Message;
use crate::pack::Unpacker;

impl Editable for GridMap {
    fn apply(&mut self, edit: &dyn Edit) -> Option<Box<dyn Edit>> {
        let edit: &MapEdit = edit.as_type()?;
        if let Some(givens) = &edit.givens {
            let old = std::mem::replace(&mut self.givens, givens.clone());
            return (old != *givens).then(|| self.giving(old));
        }
        for label in edit.new_labels.lines() {
            self.add_country(label);
        }
        let set = |square, country| {
            Some(self.set(self.index_of(square), country)).filter(|&old| old != country)
        };
        Some(Box::new(MapEdit { runs: edit.runs.write(set)?, ..MapEdit::default() }))
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<Box<dyn Edit>> {
        if let Some(givens) = unpack_givens(packed)? {
            return Some(self.giving(givens));
        }
        let (new_labels, runs) = (packed.text()?, packed.runs()?);
        let ids = self.ids() + new_labels.lines().count();
        let fits = runs.fit(self.size(), |country| country == SEA || (country as usize) < ids);
        fits.then(|| Box::new(MapEdit { new_labels, runs, givens: None }) as _)
    }

    fn press(&self, hand: &mut Hand, place: Place) -> Result<Pressed, Message> {
        place.square().map_or(Ok(Pressed::Nothing), |square| tools::press(self, hand, square))
    }
}

/// The only action is the puzzle's offer to make each piece a country.
impl Actions for GridMap {
    fn act(&self, _: &str, _: &str, _: &[Place]) -> Result<Acted, Message> {
        Ok(Acted::Board((Box::new(self.with_pieces_apart()) as Box<dyn Board>).into()))
    }

    fn takes_long(&self, _: &str) -> bool {
        !self.is_quick()
    }
}

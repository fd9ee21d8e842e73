//! Outlines as a value: packed, and as a file with changes.

use super::survey::Survey;
use super::{Changes, Outlines};
use crate::board::Recipe;
use crate::grid::{Size, Square};
use crate::kinds::countries::Countries;
use crate::pack::{Packer, Unpacker};

pub const PACKED_KIND: u32 = 3;

impl Outlines {
    pub fn size(&self) -> Size {
        self.layout().size
    }

    pub fn bytes(&self) -> usize {
        self.survey().bytes()
    }

    pub fn pack(&self, packer: &mut Packer) {
        packer.words(&[PACKED_KIND]);
        self.survey().pack(packer);
        self.changes().pack(packer);
    }

    pub fn unpack(packed: &mut Unpacker) -> Option<Self> {
        let [PACKED_KIND] = packed.words()? else { return None };
        let survey = Survey::unpack(packed)?;
        let changes = Changes::unpack(packed, &survey)?;
        Some(Self::new(survey.into(), changes))
    }

    pub fn recipe(&self) -> Option<Recipe> {
        let (survey, mut packer) = (self.survey(), Packer::default());
        if *self.changes() != Changes::none(survey) || !survey.is_as_written {
            self.changes().pack(&mut packer);
        }
        (survey.layers.count() <= 1)
            .then(|| Recipe { text: survey.text.clone(), changes: packer.0 })
    }

    /// Each country's place among [`Countries::countries`], which no change of the projection moves.
    pub fn lasting_squares(&self, squares: &[Square]) -> Vec<Square> {
        let countries = self.countries();
        let place = |square| countries.binary_search(&self.country_at(square)?).ok();
        squares
            .iter()
            .map(|&it| Square::new(place(it).map_or(0, |place| place as u32 + 1), 1))
            .collect()
    }

    pub fn squares_of_lasting(&self, lasting: &[Square]) -> Vec<Square> {
        let homes = self.first_squares();
        let home =
            |it: &Square| homes.get((it.x as usize).wrapping_sub(1)).filter(|_| it.y == 1).copied();
        lasting.iter().map(|it| home(it).unwrap_or(Square::new(0, 0))).collect()
    }
}

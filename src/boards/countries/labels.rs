//! The names of a map's countries.

use super::Country;
use crate::format::error::is_invisible;
use crate::format::letter_case::{folded, lowercase};
use crate::format::lines::trim;

/// Labels by country, in one buffer: a million small strings would cost more than the map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    text: String,
    ends: Vec<u32>,
}

impl Labels {
    /// `A`, `B`, … for `count` countries.
    pub fn lettered(count: u32) -> Self {
        (0..count).map(nth_label).collect()
    }

    /// The inverse of [`Self::parts`], or `None` if `ends` does not cut `text` into labels.
    pub fn from_parts(text: String, ends: Vec<u32>) -> Option<Self> {
        let sound = ends.is_sorted()
            && (text.is_ascii() || ends.iter().all(|&end| text.is_char_boundary(end as usize)))
            && ends.last().map_or(0, |&end| end as usize) == text.len();
        sound.then_some(Self { text, ends })
    }

    /// All labels as one text, and the offset at which each ends.
    pub fn parts(&self) -> (&str, &[u32]) {
        (&self.text, &self.ends)
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(self.ends.as_slice())
    }

    pub fn count(&self) -> u32 {
        self.ends.len() as u32
    }

    pub fn push(&mut self, label: &str) -> Country {
        self.text.push_str(label);
        self.ends.push(self.text.len() as u32);
        self.count() - 1
    }

    #[inline(always)]
    pub fn get(&self, country: Country) -> &str {
        let start = country.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[country as usize] as usize]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.count()).map(|country| self.get(country))
    }

    pub fn lowercase(&self) -> Self {
        if self.text.is_ascii() {
            Self { text: self.text.to_ascii_lowercase(), ends: self.ends.clone() }
        } else {
            self.iter().map(lowercase).collect()
        }
    }

    /// The country with this label, in this letter case or else in another.
    pub fn find(&self, label: &str) -> Option<Country> {
        let alike = if self.text.is_ascii() && label.is_ascii() {
            self.alike_in_ascii(label.as_bytes())
        } else {
            (0..self.count()).filter(|&it| folded(self.get(it)).eq(folded(label))).collect()
        };
        alike.iter().find(|&&it| self.get(it) == label).or(alike.first()).copied()
    }

    /// The countries whose labels equal `label` but for letter case. It must be fast: every move of
    /// the brush looks up its country, perhaps among millions.
    fn alike_in_ascii(&self, label: &[u8]) -> Vec<Country> {
        let (text, mut start, mut alike) = (self.text.as_bytes(), 0, Vec::new());
        let Some(last) = label.last() else { return alike };
        for (country, &end) in (0..).zip(&self.ends) {
            let known = &text[std::mem::replace(&mut start, end as usize)..end as usize];
            // The last letter rules out most labels. The cases of a letter differ only in bit 0x20.
            let may_be = known.last().is_some_and(|it| it | 0x20 == last | 0x20);
            if may_be && known.eq_ignore_ascii_case(label) {
                alike.push(country);
            }
        }
        alike
    }
}

impl<S: AsRef<str>> FromIterator<S> for Labels {
    fn from_iter<I: IntoIterator<Item = S>>(labels: I) -> Self {
        let mut all = Self::default();
        for label in labels {
            all.push(label.as_ref());
        }
        all
    }
}

/// Whether a country can have this label. Every such label can be written and read back.
pub(crate) fn is_valid_label(label: &str) -> bool {
    let is_plain = label.bytes().all(|byte| byte.is_ascii_graphic());
    !matches!(label, "" | ".")
        && (is_plain || trim(label) == label && !label.contains(is_invisible))
}

/// Counts as spreadsheet columns do: 0 is `A`, 25 is `Z`, 26 is `AA`.
pub(crate) fn nth_label(index: u32) -> String {
    let mut label = if index < 26 { String::new() } else { nth_label(index / 26 - 1) };
    label.push(char::from(b'A' + (index % 26) as u8));
    label
}

/// The inverse of [`nth_label`], in either letter case.
pub(crate) fn label_index(label: &str) -> Option<u32> {
    let ordinal = label.bytes().try_fold(0u32, |sum, letter| {
        let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase() - b'A' + 1)?;
        sum.checked_mul(26)?.checked_add(digit.into())
    })?;
    ordinal.checked_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_z_comes_aa() {
        assert_eq!([0, 25, 26, 701, 702].map(nth_label), ["A", "Z", "AA", "ZZ", "AAA"]);
        assert!((0..1000).all(|index| label_index(&nth_label(index)) == Some(index)));
    }
}

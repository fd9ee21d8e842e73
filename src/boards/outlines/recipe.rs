//! A user's [`Changes`] to outlines as 32-bit words: the `changes` of a
//! [`Recipe`](crate::boards::Recipe).
//!
//! Atlas links store these words, so their layout must not change. `docs/stored-formats.md` defines
//! it. This file uses nothing from `crate::pack`, so that no change there can break a link.

use super::Changes;
use super::corrections::Corrections;
use super::geo_file::GeoFile;
use crate::boards::countries::{Givens, SEA};

/// The first word if borders were added or removed. Otherwise the first word is a short length.
const CORRECTIONS_FOLLOW: u32 = u32::MAX - 2;

pub fn write(changes: &Changes) -> Vec<u32> {
    let Changes { name_property, owners, names, givens, corrections } = changes;
    let mut words = Vec::new();
    if !corrections.is_empty() {
        words.push(CORRECTIONS_FOLLOW);
        write_list(&mut words, corrections.added.as_flattened());
        write_list(&mut words, corrections.removed.as_flattened());
    }
    write_text(&mut words, name_property);
    // An owner is mostly the previous one or one more, so runs of equal steps keep a link short.
    let before = [&SEA].into_iter().chain(owners);
    let steps: Vec<_> =
        owners.iter().zip(before).map(|(it, last)| it.wrapping_sub(*last)).collect();
    let runs: Vec<_> =
        steps.chunk_by(|a, b| a == b).map(|run| [run.len() as u32, run[0]]).collect();
    write_list(&mut words, runs.as_flattened());
    write_list(&mut words, &names.iter().map(|it| it.0).collect::<Vec<_>>());
    names.iter().for_each(|it| write_text(&mut words, &it.1));
    write_list(&mut words, givens.pairs().as_flattened());
    words
}

/// Takes changes off the front of `words`. Returns `None` if they are damaged, don't fit `file`, or
/// leave no country.
pub fn read(words: &mut &[u32], file: &GeoFile) -> Option<Changes> {
    let mut corrections = Corrections::default();
    if let Some(rest) = words.strip_prefix(&[CORRECTIONS_FOLLOW]) {
        *words = rest;
        corrections = Corrections { added: read_pairs(words)?, removed: read_pairs(words)? };
    }
    let (name_property, count) = (read_text(words)?, file.feature_of.len());
    let (mut owners, mut last) = (Vec::with_capacity(count), SEA);
    for [length, step] in read_pairs(words)? {
        for _ in 0..(length as usize).min(count + 1 - owners.len()) {
            last = last.wrapping_add(step);
            owners.push(last);
        }
    }
    let mut names = Vec::new();
    for &country in read_list(words)? {
        names.push((country, read_text(words)?));
    }
    let givens = Givens::from_pairs(read_pairs(words)?)?;
    let mut countries = owners.iter().filter(|&&it| it != SEA).chain(names.iter().map(|it| &it.0));
    let fits = owners.len() == count
        && corrections.fit(count)
        && owners.iter().any(|&it| it != SEA)
        && countries.all(|&it| (it as usize) < file.properties.len() + 2 * count);
    fits.then_some(Changes { name_property, owners, names, givens, corrections })
}

fn write_list(words: &mut Vec<u32>, list: &[u32]) {
    words.push(4 * list.len() as u32);
    words.extend_from_slice(list);
}

fn write_text(words: &mut Vec<u32>, text: &str) {
    words.push(text.len() as u32);
    for bytes in text.as_bytes().chunks(4) {
        words.push(bytes.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte)));
    }
}

fn read_list<'a>(words: &mut &'a [u32]) -> Option<&'a [u32]> {
    let bytes = words.split_off_first().filter(|&bytes| bytes % 4 == 0)?;
    words.split_off(..*bytes as usize / 4)
}

fn read_pairs(words: &mut &[u32]) -> Option<Vec<[u32; 2]>> {
    let (pairs, rest) = read_list(words)?.as_chunks();
    rest.is_empty().then(|| pairs.to_vec())
}

fn read_text(words: &mut &[u32]) -> Option<String> {
    let length = *words.split_off_first()? as usize;
    let bytes = words.split_off(..length.div_ceil(4))?.iter().flat_map(|word| word.to_le_bytes());
    String::from_utf8(bytes.take(length).collect()).ok()
}

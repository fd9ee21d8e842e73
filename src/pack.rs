//! Writes and reads boards, edits and solutions as arrays of 32-bit words, for messages to the web
//! worker and for storage.
//!
//! Packed boards and edits are stored in users' browsers, so their layouts must stay readable.

use bytemuck::Pod;

use crate::grid::Runs;

#[derive(Default)]
pub struct Packer(pub Vec<u32>);

impl Packer {
    pub fn words(&mut self, words: &[u32]) {
        self.0.extend_from_slice(words);
    }

    /// Writes the length in bytes, then the bytes, padded to a whole word.
    pub fn slice<T: Pod>(&mut self, items: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        // The spare capacity keeps a short slice that follows a long one from reallocating it.
        self.0.reserve_exact(bytes.len() / 4 + 64);
        self.0.push(bytes.len() as u32);
        if let Ok(words) = bytemuck::try_cast_slice(bytes) {
            return self.0.extend_from_slice(words);
        }
        let start = self.0.len();
        self.0.resize(start + bytes.len().div_ceil(4), 0);
        bytemuck::cast_slice_mut(&mut self.0[start..])[..bytes.len()].copy_from_slice(bytes);
    }

    pub fn runs(&mut self, runs: &Runs) {
        self.slice(&runs.spans);
        self.slice(&runs.values);
    }
}

/// Reads back what a [`Packer`] wrote. Every method returns `None` if the words don't fit.
pub struct Unpacker<'a>(pub &'a [u32]);

impl Unpacker<'_> {
    pub fn words<const N: usize>(&mut self) -> Option<[u32; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    pub fn vec<T: Pod>(&mut self) -> Option<Vec<T>> {
        let [length] = self.words()?.map(|length| length as usize);
        let bytes: &[u8] = bytemuck::cast_slice(self.0.split_off(..length.div_ceil(4))?);
        let bytes = Some(&bytes[..length]).filter(|_| length.is_multiple_of(size_of::<T>()))?;
        Some(
            bytemuck::try_cast_slice(bytes)
                .map_or_else(|_| bytemuck::pod_collect_to_vec(bytes), <[T]>::to_vec),
        )
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.vec()?).ok()
    }

    pub fn runs(&mut self) -> Option<Runs> {
        Some(Runs { spans: self.vec()?, values: self.vec()? })
    }
}

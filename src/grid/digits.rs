//! Converts numbers typed on Arabic and Chinese keyboards to ASCII.

use std::borrow::Cow;

/// The text with ASCII in place of Arabic and full-width digits, and of the signs that go with them.
pub fn plain_digits(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() }
}

fn plain(character: char) -> char {
    let shifted = |from: char, to: u8| char::from((character as u32 - from as u32) as u8 + to);
    match character {
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '！'..='～' => shifted('！', b'!'),
        '،' | '、' => ',',
        '؛' => ';',
        '٫' => '.',
        // The Arabic thousands separator becomes an apostrophe, since a comma could also separate
        // two numbers.
        '٬' => '\'',
        _ => character,
    }
}

//! Reads numbers as people type them, also on Arabic and Chinese keyboards.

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

/// Parses a number such as `-3.`, `.5` or `3.0e+00`. It goes by way of JSON, whose parser the
/// WebAssembly module has anyway: `str::parse::<f64>` would add 12 kB to the download.
pub fn decimal(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits: i128 = format!("{units}{decimals}").parse().ok()?;
    let exponent = i64::from(exponent.parse::<i32>().ok()?) - decimals.len() as i64;
    let is_signed_once = !decimals.starts_with(['+', '-']);
    serde_json::from_str(&format!("{digits}e{exponent}")).ok().filter(|_| is_signed_once)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_those_of_the_standard_library() {
        let numbers = "3 +3 -1 03.0 3. .5 -.5 3.e+00 30E-1 9.900370000000000000e+05 4294967295.0";
        for text in numbers.split(' ').chain(["", ".", "-", ".-5", "1.2.3", "e5", "3e", "red"]) {
            assert_eq!(decimal(text), text.parse().ok(), "{text}");
        }
    }
}

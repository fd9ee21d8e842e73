//! Whole numbers, as people and spreadsheets write them: `3`, `3.0`, `1,234`, `1e+05`.

use crate::Rooks;
use crate::format::ReadError;
use crate::format::error::quote;
use crate::format::lines::Line;
use crate::message::message;

/// Why a line is not a pair of positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooFew,
    Third,
    /// A row of a table has more cells than its header.
    TooMany,
    /// A row of a table adds up the others.
    Total,
    NotANumber,
    BelowOne,
    TooLarge,
    Fraction,
    /// `1.000` is one or a thousand, depending on the country.
    Ambiguous,
    /// A number such as `1.23E+06`, which a spreadsheet has rounded from 1234567.
    Rounded,
}

impl Fault {
    pub fn in_line(self, line: Line) -> ReadError {
        let (text, pair) = (quote(line.content()), message!("expected-pair"));
        let (found, expected) = match self {
            Self::TooFew => (message!("found-one-number", text = text), pair),
            Self::Third => {
                (message!("found-third-number", text = text), message!("expected-x-and-y"))
            }
            Self::TooMany => {
                (message!("found-extra-cells", text = text), message!("expected-one-per-heading"))
            }
            Self::Total => (message!("found-totals", text = text), message!("expected-only-rooks")),
            Self::NotANumber => (message!("verbatim", text = text), pair),
            Self::BelowOne => (message!("verbatim", text = text), message!("expected-from-one")),
            Self::TooLarge => (
                message!("found-rook-outside", place = text),
                message!("expected-any-side-limit", longest = Rooks::MAX_SIDE),
            ),
            Self::Fraction => (message!("found-fraction", text = text), pair),
            Self::Ambiguous => (
                message!("found-fraction-or-thousands", text = text),
                message!("expected-plain-digits"),
            ),
            Self::Rounded => {
                (message!("found-rounded", text = text), message!("expected-all-digits"))
            }
        };
        let error = ReadError::at(line.number, found, expected);
        let numbers = line.content().split(|c: char| !c.is_ascii_digit());
        let numbers = numbers.filter(|digits| !digits.is_empty()).count();
        match self {
            Self::BelowOne | Self::Third if numbers > 2 => {
                error.advise(message!("advice-more-columns"))
            }
            _ => error,
        }
    }
}

/// Parses a column or a row, from 1 to [`Rooks::MAX_SIDE`].
pub fn position(text: &str, decimal_comma: bool) -> Result<u32, Fault> {
    if let Some(magnitude) = text.strip_prefix(['-', '−']) {
        return whole(magnitude, decimal_comma).and(Err(Fault::BelowOne));
    }
    match whole(text, decimal_comma)? {
        0 => Err(Fault::BelowOne),
        value if value > Rooks::MAX_SIDE => Err(Fault::TooLarge),
        value => Ok(value),
    }
}

/// Parses a whole number. One that is too large becomes `u32::MAX`.
pub fn whole(text: &str, decimal_comma: bool) -> Result<u32, Fault> {
    let text = text.strip_prefix('+').unwrap_or(text);
    if is_digits(text) {
        return Ok(value(text));
    }
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        return scientific(mantissa, exponent.strip_prefix('+').unwrap_or(exponent));
    }
    let Some((integer, decimals)) = text.rsplit_once(['.', ',']) else { return grouped(text) };
    let mark = &text[integer.len()..][..1];
    if integer.contains(mark) {
        return grouped(text);
    }
    if decimals.len() == 3 && is_digits(integer) && grouped(text).is_ok() {
        let parts_thousands = mark == "," && !decimal_comma;
        return if parts_thousands { grouped(text) } else { Err(Fault::Ambiguous) };
    }
    match decimals.trim_start_matches('0') {
        "" => grouped(integer),
        _ if is_digits(decimals) => Err(Fault::Fraction),
        _ => Err(Fault::NotANumber),
    }
}

/// Parses digits, which may be in groups of three.
fn grouped(text: &str) -> Result<u32, Fault> {
    let mut groups = text.split([',', '.', '\'', '’', '\u{a0}', '\u{202f}', '\u{2009}']);
    let leads = |first: &str| {
        is_digits(first) && (first == text || first.len() <= 3 && !first.starts_with('0'))
    };
    let sound = groups.next().is_some_and(leads)
        && groups.all(|group| group.len() == 3 && is_digits(group));
    if sound { Ok(value(text)) } else { Err(Fault::NotANumber) }
}

fn scientific(mantissa: &str, exponent: &str) -> Result<u32, Fault> {
    let (integer, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if !is_digits(integer) || !is_digits(exponent) || !(decimals.is_empty() || is_digits(decimals))
    {
        return Err(Fault::NotANumber);
    }
    let shift = value(exponent);
    match decimals.split_at_checked(shift as usize) {
        Some((_, rest)) if value(rest) > 0 => Err(Fault::Fraction),
        Some((_, rest)) => Ok(value(&mantissa[..mantissa.len() - rest.len()])),
        None if decimals.is_empty() => {
            Ok(value(integer).saturating_mul(10u32.saturating_pow(shift)))
        }
        None => Err(Fault::Rounded),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number that the digits in `text` make.
fn value(text: &str) -> u32 {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    digits.fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(u32::from(digit - b'0')))
}

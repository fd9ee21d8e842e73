//! Numbers and lists as they stand in a sentence.

use std::fmt::Display;

/// `990037` as "990,037".
pub fn number(value: impl Into<u64>) -> String {
    let digits = value.into().to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// The form of `noun` that goes with `count`.
pub fn plural(count: u64, noun: &str) -> String {
    match (count, noun.strip_suffix('y')) {
        (1, _) => noun.to_owned(),
        (_, Some(stem)) => format!("{stem}ies"),
        (_, None) => format!("{noun}s"),
    }
}

/// "1 rook", "10,000 rooks", "3 countries".
pub fn count(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {}", number(count), plural(count, noun))
}

/// "A", "A and B", "A, B and C"; a long list ends in "and 12 more".
pub fn list(items: impl ExactSizeIterator<Item = impl Display>) -> String {
    const MOST: usize = 7;
    let total = items.len();
    let shown = if total > MOST { MOST - 1 } else { total };
    let mut words: Vec<String> = items.take(shown).map(|item| item.to_string()).collect();
    if shown < total {
        words.push(format!("{} more", number((total - shown) as u64)));
    }
    whole_list(&words)
}

/// The same, however long.
pub fn whole_list(words: &[String]) -> String {
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_english() {
        assert_eq!(count(1u32, "rook"), "1 rook");
        assert_eq!(count(0u32, "country"), "0 countries");
        assert_eq!(count(990_037u32, "extra rook"), "990,037 extra rooks");
    }

    #[test]
    fn lists_are_cut_short() {
        assert_eq!(list(1..2), "1");
        assert_eq!(list(1..4), "1, 2 and 3");
        assert_eq!(list(1..21), "1, 2, 3, 4, 5, 6 and 14 more");
    }
}

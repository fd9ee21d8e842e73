//! Formats messages in English, for the library and the command line. In a browser, the page
//! formats them.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Message, grouped, message};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!("../../messages/en.ftl");
    let catalog = FluentResource::try_new(source.to_owned()).expect("the catalog is well formed");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
    bundle.add_resource(catalog).expect("no id stands twice");
    // A terminal would show the marks that isolate text of another direction.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64, ',')),
        _ => None,
    }));
    bundle
});

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = ENGLISH.get_message(&self.id).and_then(|entry| entry.value());
        let pattern = entry.unwrap_or_else(|| panic!("the catalog lacks {}", self.id));
        let args: FluentArgs = self.args.iter().map(|(name, it)| (&**name, value_of(it))).collect();
        let mut errors = Vec::new();
        f.write_str(&ENGLISH.format_pattern(pattern, Some(&args), &mut errors))?;
        debug_assert!(errors.is_empty(), "{self:?}: {errors:?}");
        Ok(())
    }
}

fn value_of(argument: &Argument) -> FluentValue<'_> {
    match argument {
        Argument::Number(number) => number.into(),
        Argument::Text(text) => text.into(),
        Argument::Message(message) => message.to_string().into(),
        Argument::List(items) => {
            let word = |item: &Argument| message!("verbatim", text = item.clone()).to_string();
            let words: Vec<String> = items.iter().map(word).collect();
            match words.split_last() {
                Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")).into(),
                _ => words.concat().into(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_english() {
        let left = |rooks: u32| message!("friendly-unfinished", rooks = rooks).to_string();
        assert_eq!(
            [1, 990_037].map(left),
            ["1 rook still to color.", "990,037 rooks still to color."]
        );
    }

    #[test]
    fn lists_are_cut_short() {
        let list = |end: u32| message!("verbatim", text = Argument::list(1..end)).to_string();
        assert_eq!([2, 4, 21].map(list), ["1", "1, 2 and 3", "1, 2, 3, 4, 5, 6 and 14 more"]);
    }
}

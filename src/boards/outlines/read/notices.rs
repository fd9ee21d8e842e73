//! The notices about a file of outlines: things that its author may not have meant.

use super::Document;
use crate::boards::countries::Countries;
use crate::boards::outlines::Outlines;
use crate::boards::outlines::geo_file::Touch;
use crate::message::{Message, message};

pub fn about(map: &Outlines, document: &Document) -> Vec<Message> {
    let mut notices = Vec::new();
    if document.is_incomplete() {
        notices.push(message!("notice-incomplete"));
    }
    let skipped = document.features.len() - map.file().features().count();
    if skipped > 0 {
        notices.push(message!("notice-no-area", count = skipped));
    }
    notices.extend(map.file().suggestion().map(|it| message!("notice-streets", distance = it)));
    let inexact = map.inexact();
    let count_and_example = |touch: Touch| {
        let pairs = || inexact.iter().filter(move |it| it.1 == touch);
        Some((pairs().count(), pairs().next()?.0.map(|it| map.label(it))))
    };
    if let Some((count, [first, second])) = count_and_example(Touch::Sliver) {
        notices.push(message!("notice-slivers", count = count, first = first, second = second));
    }
    if let Some((count, [first, second])) = count_and_example(Touch::Overlap) {
        notices.push(message!("notice-overlap", count = count, first = first, second = second));
    }
    notices
}

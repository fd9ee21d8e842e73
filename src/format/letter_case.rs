//! Compares words without regard to their letter case.

/// A word in lowercase. Labels that fold to the same letters name one country, read or typed.
pub fn folded(word: &str) -> impl Iterator<Item = char> {
    // Greek has a special sigma for the end of a word, but `Σ` lowercases to the ordinary one.
    let letters = word.chars().flat_map(char::to_lowercase);
    letters.map(|letter| if letter == 'ς' { 'σ' } else { letter })
}

/// [`folded`], as a key to sort or look up by.
pub fn lowercase(word: &str) -> String {
    folded(word).collect()
}

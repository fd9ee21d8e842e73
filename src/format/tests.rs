//! What holds for both readers: foreign files, limits, and any bytes at all.

use std::io::{self, Read};

use super::*;
use crate::boards::rooks::format::stream_rooks;
use crate::{MapOptions, RookOptions, Rooks, Size, read_map, read_rooks};

fn refusals(bytes: &[u8]) -> [String; 2] {
    [read_rooks(bytes, RookOptions::default()).err(), read_map(bytes, MapOptions::default()).err()]
        .map(|error| error.expect("a refusal").to_string())
}

#[test]
fn a_file_that_is_not_text_gets_advice() {
    for (bytes, advice) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "picture"),
        (b"PK\x03\x04\x14\0\x06\0", "Save the board as CSV"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1\\ansi", "plain text"),
        (b"\xff\xfeR\0.\0", "save it as UTF-8"),
        (b"R\0.\0\n\0", "save it as UTF-8"),
        (
            b"1 1\r\n# caf\xe9\r\n",
            "Line 2: found the byte 0xe9, expected UTF-8 text; save it as UTF-8",
        ),
    ] {
        for refusal in refusals(bytes) {
            assert!(refusal.contains(advice), "{refusal}");
        }
    }
}

/// `text` again and again, without the memory that this would take.
fn repeated(text: &str, times: usize) -> impl Read + use<> {
    struct Cycle(io::Cursor<String>);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
            self.0.read(buffer)
        }
    }
    Cycle(io::Cursor::new(text.repeat(1024))).take((text.len() * times) as u64)
}

fn count_rooks(mut input: impl Read) -> Result<usize, ReadError> {
    let mut count = 0;
    stream_rooks(&mut input, Options::default(), &mut |rooks| count += rooks.len())?;
    Ok(count)
}

fn assert_names<T>(outcome: Result<T, ReadError>, limit: &str) {
    let error = outcome.err().expect("a refusal").to_string();
    assert!(error.contains(limit), "{error}");
}

#[test]
fn a_side_of_a_rook_board_is_limited() {
    assert_eq!(count_rooks(&b"# size: 10000000\n10000000 10000000"[..]), Ok(1));
    assert_names(count_rooks(&b"# size: 10000001x1\n1 1"[..]), "at most 10,000,000");
    let options = RookOptions { size: Some(Size::new(1, Rooks::MAX_SIDE + 1)) };
    assert_names(read_rooks(&b"1 1"[..], options), "at most 10,000,000");
}

#[test]
fn the_number_of_rooks_is_limited() {
    assert_eq!(count_rooks(repeated("1 1\n", Rooks::MAX_COUNT)), Ok(Rooks::MAX_COUNT));
    assert_names(count_rooks(repeated("1 1\n", Rooks::MAX_COUNT + 1)), "at most 16,000,000 rooks");
}

#[test]
fn a_side_of_a_map_is_limited() {
    let size = |text: String| {
        read_map(text.as_bytes(), MapOptions::default()).map(|read| read.board.size())
    };
    for cell in ["A", "A ", "A,"] {
        assert_eq!(size(cell.repeat(4096)), Ok(Size::new(4096, 1)));
        assert_names(size(cell.repeat(4097)), "at most 4,096");
    }
    for row in ["AB\n", "AB "] {
        assert_eq!(size(row.repeat(4096)), Ok(Size::new(2, 4096)));
        assert_names(size(row.repeat(4097)), "at most 4,096");
    }
    // A spreadsheet may save all of its empty cells.
    let padded = format!("A,B{}\n{}", ",".repeat(16_382), ",\n".repeat(9000));
    assert_eq!(size(padded), Ok(Size::new(2, 1)));
}

#[test]
fn the_length_of_a_file_is_limited() {
    let comments = || repeated(&format!("# {}\n", "-".repeat(1021)), 256 * 1024);
    let file = |bytes: u64| b"1 1\n".chain(comments().take(bytes - 4));
    assert_eq!(count_rooks(file(256 << 20)), Ok(1));
    assert_names(count_rooks(file((256 << 20) + 1)), "at most 256 MB");
}

/// A text in some form, with a few pieces of syntax thrown in or cut out.
fn mangled(random: &mut fastrand::Rng) -> Vec<u8> {
    const TEXTS: &[&str] = &[
        "",
        ".R.R\nR.R.\n.R.R\n",
        "{\".R.R\",\n \"R.R.\"}",
        "R,,\r\n,R,\r\n,,\r\n",
        "# size: 9x9\n3\ny;x\n1;3\n2,0;2\n(4, 3)\n",
        "[[1,3],[2,2]]",
        "[{\"x\":1,\"y\":3}]",
        "id,x,y\n1,1,3\n2,2,2\n",
        ",V1,V2\n1,A,B\n2,A,B\n",
        "France\nSpain\n",
        "🇫🇷🇩🇪\n.🇩🇪\n",
        "My map\nAABB\nACCé\n",
        "AABB ACCB",
        "\"New York\"\tOhio\t\n\t\"a \"\"b\"\"\"\tOHIO\n",
        "[[\"A\", null], [\"\\u00e9\", 3]]",
    ];
    const PIECES: &[&str] = &[
        "\n",
        "\r",
        "\t",
        " ",
        ",",
        ";",
        "\"",
        "\"\"",
        "'",
        "\\",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        "#",
        "# ",
        ".",
        "R",
        "a",
        "0",
        "7",
        "000",
        "4294967296",
        "e",
        "-",
        "é",
        "İ",
        "“",
        "\u{301}",
        "\u{200d}",
        "\u{a0}",
        "\u{feff}",
        "\u{1}",
        "# size:",
        "x y",
        "Title",
        "🇫",
        ":",
    ];
    let mut text = TEXTS[random.usize(..TEXTS.len())].as_bytes().to_vec();
    for _ in 0..random.usize(1..8) {
        let start = random.usize(..=text.len());
        let end = (start + random.usize(..4) / 2 * random.usize(..5)).min(text.len());
        text.splice(start..end, PIECES[random.usize(..PIECES.len())].bytes());
    }
    text
}

/// Set `FUZZ_CASES` for a longer run.
#[test]
fn any_bytes_give_an_error_or_a_board_that_reads_back() {
    let cases = std::env::var("FUZZ_CASES").map_or(30_000, |cases| cases.parse().unwrap());
    let rooks = |bytes: &[u8]| read_rooks(bytes, RookOptions::default()).map(|read| read.board);
    let map = |bytes: &[u8]| read_map(bytes, MapOptions::default()).map(|read| read.board);
    let mut random = fastrand::Rng::with_seed(2002);
    for _ in 0..cases {
        let bytes = mangled(&mut random);
        let shown = String::from_utf8_lossy(&bytes);
        let lines = filler::count_breaks(&bytes) + 1;
        let is_in_text =
            |error: ReadError| error.line().is_none_or(|line| (1..=lines).contains(&line));
        match rooks(&bytes) {
            Ok(board) => assert_eq!(rooks(board.to_string().as_bytes()), Ok(board), "{shown:?}"),
            Err(error) => assert!(is_in_text(error), "{shown:?}"),
        }
        match map(&bytes) {
            Ok(board) => assert_eq!(map(board.to_string().as_bytes()), Ok(board), "{shown:?}"),
            Err(error) => assert!(is_in_text(error), "{shown:?}"),
        }
    }
}

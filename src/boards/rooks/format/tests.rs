use proptest::prelude::*;

use super::*;
use crate::testing::{rook_boards, seeded};

fn read(text: &str) -> Result<RooksRead, ReadError> {
    read_rooks(text.as_bytes(), RookOptions::default())
}

fn refusal(text: &str) -> String {
    read(text).expect_err(text).to_string()
}

fn assert_clean(text: &str, board: &Rooks) {
    let read = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!((&read.board, read.notices), (board, vec![]), "{text:?}");
}

fn board(width: u32, height: u32, rooks: &[(u32, u32)]) -> Rooks {
    let squares = rooks.iter().map(|&(x, y)| Square::new(x, y)).collect();
    Rooks::new(Size::new(width, height), squares).unwrap()
}

fn listed(rooks: &[(u32, u32)]) -> Rooks {
    board(1_000_000, 1_000_000, rooks)
}

#[test]
fn a_grid_reads_in_every_spelling() {
    for text in [
        ".R.\nR..\n",
        "\u{feff}.r.\r\nr..",
        ".R.\rR..\r",
        "\n\t\t.R.  \n\n# a comment\n\t\tR..\n\t",
        ". R .\nR . .",
        ".R. R..",
        ".,R,.,,\nR,.,.,,\n,,,,\n",
        ",,,\n,.,R,.\n,R,.,.",
        "\"\";\"\";.;R;.\n;;R;.;.",
        "sep=;\n;R;\nR;;",
        "\tR\t\nR\t\t\n",
        "\t.\tR\t.\n\tR\t.\t.\n",
        "\"\",\"R\",\"\"\n\"R\",\"\",\"\"",
        "\".R.\"\n\"R..\"",
        ".R.,,\nR..,,",
        r#"{".R.", "R.."}"#,
        "[\n  '.R.',\n  # a comment\n  'R..',\n];",
        "{“.R.”, “R..”}",
        r#"[[".", "R", null], ["R", "", "."]]"#,
    ] {
        assert_clean(text, &board(3, 2, &[(2, 1), (1, 2)]));
    }
}

#[test]
fn empty_cells_at_the_edges_count_where_there_are_no_dots() {
    assert_clean(",,\n,R,\n,,\n", &board(3, 3, &[(2, 2)]));
    assert_clean("\t\t\n\tR\t\n\t\t\n", &board(3, 3, &[(2, 2)]));
    assert_clean(",,\n,,\n", &board(3, 2, &[]));
}

#[test]
fn a_list_reads_in_every_spelling() {
    for text in [
        "1 3000\n2 2\n",
        "\u{feff}  1   3000  \r\n\r\n# a comment\r\n  2\t2",
        "1,3000\r2,2\r",
        "1;3000;;\n2;2;;\n;;;\n",
        "(1, 3000),\n(2,2)",
        "[1, 3000]\n[2, 2]",
        "\"1\",\"3,000\"\n\"2\",\"2\"",
        "\"1 3000\"\n\"2 2\"",
        "1\t3,000\n2\t2",
        "1.0,3000.0\n2.00,+2",
        "1,0;3000,0\n2;2",
        "1 3e+03\n2.000000000000000000e+00 002",
        "1\u{a0}3000\n2 2 # a remark",
        "2\n1 3000\n2 2",
        "x,y\n1,3000\nx,y\n2,2",
        "Row;Column\n3000;1\n2;2",
        "Zeile;Spalte\n3000;1\n2;2",
        "Spaltennummer;Zeilennummer\n1;3000\n2;2",
        "fila,columna\n3000,1\n2,2",
        "N° de ligne;N° de colonne\n3000;1\n2;2",
        "RANGÉE,COLONNE\n3000,1\n2,2",
        "行号，列号\n３０００，１\n２，２",
        "الصف،العمود\n٣٬٠٠٠،١\n٢،٢",
        "۱ ۳۰۰۰\n2 2",
        "[[١, ٣٠٠٠], [٢, ٢]]",
        "\"x\" \"y\"\n\"1\" 1 3000\n\"2\" 2 2",
        "\"row\",\"col\"\n\"7\",3000,1\n\"4\",2,2",
        "\"x\"\t\"y\"\t\"note\"\n\"1\"\t1\t3000\t\"a\"\n\"2\"\t2\t2\t\"b\"",
        "\"rook_y\",\"rook_x\"\n3000,1\n2,2",
        "[[1,3000],[2,2]]",
        "```json\n[[1,3000],[2,2]]\n```",
        "[\n [\n  1,\n  3000\n ],\n [2.0, \"2\"]\n]",
        "[(1, 3000), (2, 2)]",
        "Row #,Col #\n3000,1\n2,2",
        "Row #\tCol #\n3000\t1\n2\t2",
        "Row # Col #\n3000 1\n2 2",
        "y x # as NumPy has them\n3000 1\n2 2",
        "x,y,note\n1,3000,\"a, b\"\n# a comment\nx,y,note\n2,2",
        "x y note\n1 3000 rook 7 of 9\n2 2",
        "name;Row;Column\nrook 1;3000;1\n;2,0;2",
        "rank,y,x\n7,3000,1\n8,2,2",
        "\"\",\"x\",\"y\"\n\"1\",1,3000\n\"2\",2,2",
        "\ty\tx\n0\t3000\t1\n1\t2\t2",
        "#,x,y\n1,1,3000\n2,2,2",
        ",y,x\n,3000,1\n,2,2",
        r#"[{"x":1,"y":3000},{"y":2,"x":2,"note":"x: 5, }"}]"#,
        "[\n  {\n    \"row\": 3000,\n    \"col\": 1\n  },\n  {'x': 2.0, 'y': '2'}\n]",
        "[{x: 1, y: 3000}, {x: 2, y: 2}]",
    ] {
        assert_clean(text, &listed(&[(1, 3000), (2, 2)]));
    }
}

#[test]
fn titles_are_skipped_with_a_notice() {
    for (text, plain) in [
        ("My rooks\n.R\nR.", ".R\nR."),
        ("A,B\n.,R\nR,.", ".R\nR."),
        ("2\n.R\nR.", ".R\nR."),
        ("8 rooks,\n,\nx,y\n1,2", "1 2"),
        ("Rooks:\n[[1, 2]]", "1 2"),
        ("# row col\n2 1", "1 2"),
        ("One rook per row and column\n1 2", "1 2"),
        ("Rooks, by row, by column\nx,y\n1,2", "1 2"),
    ] {
        let titled = read(text).unwrap();
        assert_eq!(titled.board, read(plain).unwrap().board, "{text:?}");
        assert!(
            matches!(&titled.notices[..], [notice] if notice.starts_with("Line 1 ")),
            "{text:?}"
        );
    }
}

#[test]
fn what_may_have_been_meant_otherwise_gets_a_notice() {
    for (text, words) in [
        ("riga;colonna\n1;2", "The column is read first"),
        ("\"V1\" \"V2\"\n\"1\" 1 2", "The column is read first"),
        ("x y\n1 5 6\n2 7 8", "first column was skipped"),
        ("   x  y\n0  5  6\n1  7  8", "first column was skipped"),
        ("Row no. Col no.\n1 2", "The column is read first"),
        ("R \n R", "A space is not a cell"),
        ("R  R\nR R ", "A space is not a cell"),
    ] {
        assert!(read(text).unwrap().notices.concat().contains(words), "{text:?}");
    }
}

#[test]
fn a_long_table_keeps_to_its_columns() {
    let rows: String = (1..=500).map(|row| format!("{row},7,a\n")).collect();
    let rooks: Vec<(u32, u32)> = (1..=500).map(|row| (7, row)).collect();
    assert_clean(&format!("y,x,note\n{rows}"), &listed(&rooks));
}

#[test]
fn the_size_comes_from_the_option_or_the_text_or_is_assumed() {
    let assumed = read("1 1\n1 1\n2 2").unwrap();
    assert_eq!((assumed.size_assumed, assumed.repeats), (true, 1));
    for text in ["# size: 8x6\n1 1", "\"# size: 8x6\",\n1,1", "#Size = 8 × 6\n[[1,1]]"] {
        assert_clean(text, &board(8, 6, &[(1, 1)]));
        assert!(!read(text).unwrap().size_assumed);
    }
    assert_clean("# size: 8x6\n", &board(8, 6, &[]));
    assert_clean("# size matters\n1 1", &listed(&[(1, 1)]));
    assert_clean("# size 8 is what we used before\n1 1", &listed(&[(1, 1)]));

    let options = RookOptions { size: Some(Size::new(4, 4)) };
    for (text, notices) in [("# size: 8x6\n1 1", 0), ("R.\n..", 1)] {
        let read = read_rooks(text.as_bytes(), options).unwrap();
        assert_eq!((read.board, read.notices.len()), (board(4, 4, &[(1, 1)]), notices));
    }
}

#[test]
fn an_error_names_the_line_what_stood_there_and_what_was_expected() {
    assert_eq!(
        refusal("1 1\n\n0 2"),
        "Line 3: found \"0 2\", expected 1 or more: positions count from 1."
    );
    for (text, line, words) in [
        ("-1 2", 1, "positions count from 1"),
        ("1 1\n1 2 3", 2, "a third number in \"1 2 3\""),
        ("1 2 3\n1 1", 1, "a third number"),
        ("1 1\n2.5 1", 2, "a fraction"),
        ("1 1\n1.000;1", 2, "thousands"),
        ("1 1\n1.23E+05,1", 2, "rounded"),
        ("1 1\n7", 2, "one number alone"),
        ("1 1\nTotal 2", 2, "\"Total 2\""),
        ("x,y\nNaN,3\n1,1", 2, "two whole numbers"),
        ("#N/A,#N/A\n1,1", 1, "\"#N/A,#N/A\", expected two whole numbers"),
        ("#REF!\t#DIV/0!\n1\t1", 1, "two whole numbers"),
        ("1\t#N/A\n1\t1", 1, "two whole numbers"),
        ("x,y\nNA,NA\n1,1", 2, "two whole numbers"),
        ("nan nan\n1 1", 1, "two whole numbers"),
        ("?;?\n1;1", 1, "two whole numbers"),
        ("x,y,note\n#N/A,#N/A,lost\n1,1,a", 2, "two whole numbers"),
        ("id,x,y\n1,1,1\n2,,5", 3, "two whole numbers"),
        ("name,x,y\na,1,1\nb,2,3,4", 3, "too many cells"),
        ("id,x,y\n1,1,1\n2,2,3\nTotal,3,4", 4, "a row of totals"),
        ("x y\n1 2 3\n4 5 6", 3, "too many cells"),
        ("Nr;Zeile;Spalte\n1;1;1\nSumme;1;1", 3, "a row of totals"),
        ("x1,y1,x2,y2\n1,2,3,4", 2, "a third number"),
        ("[{\"x\":1,\"y\":1},\n{\"x\":1}]", 2, "the keys \"x\" and \"y\""),
        ("[{\"x\":0,\"y\":1}]", 1, "positions count from 1"),
        (",3\n1,1", 1, "one number alone"),
        ("1 x\n1 1", 1, "two whole numbers"),
        ("3\n1 1\n2 2", 1, "the count 3, expected 2"),
        ("# size: 4\n1 1\n5 1", 3, "(5, 1), expected a square of the 4×4 board"),
        ("1 1000001", 1, "# size:"),
        ("1 99999999999999999999", 1, "10,000,000"),
        ("1 1\n# size: 4", 2, "above the first rook"),
        ("# size: big\n1 1", 1, "such as 8x6"),
        ("R..\nR.\nR..", 2, "a ragged row of 2 cells (\"R.\"), expected 3"),
        ("R.\nR..\nR..", 1, "a ragged row"),
        ("R..\n..R.", 2, "a ragged row"),
        ("R.X\nR..", 1, "\"X\" in column 3"),
        ("AABB\nACCB", 1, "map puzzle"),
        ("[[1,1],\n[1,2,3]]", 2, "a third number"),
        ("[[1,1],\n[1,2]", 2, "the end of the text"),
        ("{\"R.\",\n\".R\" \"..\"}", 2, "a comma"),
        ("[[1,1]]\n2 2", 2, "expected the end"),
    ] {
        assert_eq!(read(text).expect_err(text).line(), Some(line), "{text:?}");
        assert!(refusal(text).contains(words), "{text:?}: {}", refusal(text));
    }
    for blank in ["", " \n\n", "# a comment"] {
        assert_eq!(refusal(blank), "There is no board in this text.");
    }
}

/// Long runs of lines in one spelling, some of them with a byte changed.
fn long_lists() -> impl Strategy<Value = Vec<u8>> {
    let spellings = vec![
        ["", " ", "\n"],
        ["", ",", "\r\n"],
        ["", "\t", "\r"],
        ["  (", ", ", "),\n"],
        ["\"", "\";\"", "\";;\n"],
        ["", ".0 ", " # ok\n"],
        ["", "\u{a0}", "\n\n"],
    ];
    let position =
        || (1..1_000_000u32, 0..20u32).prop_map(|(value, shift)| (value >> shift).max(1));
    let run =
        (prop::sample::select(spellings), prop::collection::vec((position(), position()), 1..40));
    let top = prop::sample::select(vec![
        "",
        "y x\n",
        "# size: 990000x10000000\ny x\n",
        "# size: 990000x10000000\n",
        "\u{feff}A title\n",
    ]);
    let slip =
        (any::<prop::sample::Index>(), prop::sample::select(&b"0019 ,.-/:#\r\n\0\xb5\xff"[..]));
    (top, prop::collection::vec(run, 1..5), prop::collection::vec(slip, 0..3)).prop_map(
        |(top, runs, slips)| {
            let mut text = Vec::from(top);
            for ([before, between, after], pairs) in runs {
                text.extend(
                    pairs
                        .iter()
                        .flat_map(|(x, y)| format!("{before}{x}{between}{y}{after}").into_bytes()),
                );
            }
            for (place, byte) in slips {
                *place.get_mut(&mut text) = byte;
            }
            text
        },
    )
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_fast_path_agrees_with_the_general_parser_at_any_block_boundary(
        text in long_lists(),
        block in 64..700usize,
    ) {
        let read = |block| Unsorted::collect(&mut &text[..], None, block)?.sorted().map(RooksRead::of);
        // The fast path works on 64 bytes at a time, so it never gets a turn in a small block.
        let plain = read(15);
        prop_assert_eq!(&read(block), &plain);
        prop_assert_eq!(&read(BLOCK), &plain);
    }

    #[test]
    fn a_written_board_reads_back(
        board in prop_oneof![rook_boards(3, 9), rook_boards(80, 30), rook_boards(Rooks::MAX_SIDE, 60)]
    ) {
        assert_clean(&board.to_string(), &board);
    }
}

#[test]
fn a_sheet_may_have_its_letters_and_numbers() {
    for text in [",A,B,C\n1,R,.,.\n2,.,.,R", "\tB\tC\tD\n7\tR\t\t\n8\t\t\tR"] {
        assert_eq!(read(text).unwrap().board, board(3, 2, &[(1, 1), (3, 2)]), "{text}");
    }
}

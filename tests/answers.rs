//! Other people's answers, in the forms that they come in.

use gridproof::{
    Grade, MapOptions, ReadError, RookOptions, Verdict, friendly, map, raging, read_map, read_rooks,
};

fn line(verdict: Result<Verdict, ReadError>) -> String {
    verdict.map_or_else(|error| format!("error: {error}"), |verdict| verdict.to_string())
}

fn assert_starts(check: impl Fn(&[u8]) -> Result<Verdict, ReadError>, cases: &[(&str, &str)]) {
    for (answer, expected) in cases {
        let found = line(check(answer.as_bytes()));
        assert!(found.starts_with(expected), "{answer:?}: {found}");
    }
}

fn on_map(text: &str, cases: &[(&str, &str)]) {
    let board = read_map(text.as_bytes(), MapOptions::default()).unwrap().board;
    assert_starts(|answer| map::check_answer(&board, answer), cases);
}

#[test]
fn a_map_takes_digits_tables_json_and_a_number() {
    on_map(
        "AAB\nC.B\nCDD",
        &[
            ("001\n1.1\n100", "best"),
            ("\u{feff}x;x;y\r\ny;;y\r\n\r\ny;x;x\r\n", "best"),
            ("My answer\ncountry,color\nA,red\nb,Blue\n\nC,blue\nD,RED\n", "best"),
            ("color\tname\n1\tA\n2\tB\n2.0\tC\n1\tD", "best"),
            (
                "A red\nB blue\nC green\nD red",
                "valid: Valid: all neighbors differ. But you can do it with fewer than 3",
            ),
            (r#"{"colors": 9, "coloring": {"A": 0, "B": 1, "C": 1, "D": 0}}"#, "best"),
            ("2\n", "best"),
            ("3", "mistake: 3 is not the answer."),
            ("000\n1.0\n122", "mistake: A and B share a border"),
            ("021\n1.1\n100", "mistake: A has two different colors."),
            ("001\n101\n100", "mistake: (2, 2) is sea"),
            ("001\n1.1", "mistake: The answer's grid doesn't have the board's size"),
            ("A,0\nB,1\nZ,1", "mistake: This map has no country named “Z”."),
            (
                "A,0,ok\nB,1,ok\nC,1,ok\nD,0,ok",
                "error: Line 1: found \"A,0,ok\", expected a country",
            ),
            ("A,0\nB,1\nC,", "unfinished: C and D have no color."),
            ("", "unfinished"),
            ("{\"coloring\": {", "error: This JSON"),
        ],
    );
    on_map("AB", &[("01", "best"), ("10", "best"), ("2", "best"), ("00", "mistake: A and B")]);
    on_map(
        "AB\nBB",
        &[("A,1\nB,2", "best"), ("1,2\n2,2", "best"), ("A 1\nB 1", "mistake: A and B")],
    );
    on_map(
        "New York,Ohio",
        &[("New York 1\nOhio 2", "best"), ("New York = 1\nOhio = 1", "mistake: New York and Ohio")],
    );
}

#[test]
fn given_colors_are_matched_up_to_renaming() {
    on_map(
        "# given: A = 2\n# given: C = 2\n# given: D = 0\nABCDEF",
        &[
            ("212012", "best"),
            ("A,x\nB,y\nC,x\nD,z\nE,w\nF,x", "best"),
            ("B,1\nE,1\nF,0", "best"),
            ("B,2\nE,1\nF,0", "mistake: A and B"),
            ("213012", "mistake: A and C are given the same color, but differ"),
            ("212212", "mistake: A and D are given different colors, but match"),
            ("212034", "mistake: F has a fifth color"),
        ],
    );
    for (text, cause) in [
        ("# given: Z = 1\nAB", "a country of"),
        ("# given: A = 4\nAB", "from 0 to 3"),
        ("# given: A = 1\n#given: a=2\nAB", "only one"),
    ] {
        assert!(
            read_map(text.as_bytes(), MapOptions::default())
                .unwrap_err()
                .to_string()
                .contains(cause),
            "{text}"
        );
    }
}

#[test]
fn an_answer_may_leave_out_the_given_countries_and_call_the_colors_anything() {
    on_map(
        "# given: B = 0\n# given: C = 1\n# given: E = 3\nBBCC\nFAAD\nFEED",
        &[
            ("A,2\nD,0\nF,1", "best"),
            ("A,3\nD,1\nF,2", "best"),
            ("A,red\nD,green\nF,blue", "best"),
            ("A,x\nB,y", "unfinished"),
            ("A,red\nD,red\nF,blue", "mistake"),
        ],
    );
}

#[test]
fn friendly_rooks_take_a_grid_or_a_list() {
    let board = read_rooks(&b"R.R\n.R.\n..."[..], RookOptions::default()).unwrap().board;
    assert_starts(
        |answer| friendly::check_answer(&board, answer),
        &[
            ("1.1\n.2.\n...", "best"),
            ("a,,a\n,b,\n.,.,.", "best"),
            ("1 1 red\n3 1 red\n2 2 blue", "best"),
            ("row;col;color\n1;1;7\n1;3;7\n\n2;2;9", "best"),
            ("2", "best"),
            ("1.1\n.1.\n...", "valid"),
            (
                "1.2\n.3.\n...",
                "mistake: The rooks at (1, 1) and (3, 1) attack each other in row 1.",
            ),
            ("1 1 a\n3 3 b", "mistake: There is no rook on (3, 3)."),
            ("1.1\n.2.", "mistake: The answer's grid"),
            ("1 1 a\n3 1 a", "unfinished: 1 rook still to color. The first is at (2, 2)."),
            ("1 1 a\nthree one a", "error: Line 2"),
        ],
    );
}

#[test]
fn raging_rooks_take_whatever_a_board_may_be() {
    let board = read_rooks(&b"R..\n...\n..."[..], RookOptions::default()).unwrap().board;
    assert_starts(
        |answer| raging::check_answer(&board, answer),
        &[
            ("x,y\n2,3\n\n3,2\n", "best"),
            ("R..\n.R.\n..R", "best"),
            ("1 2\n1 3", "best"),
            (r#"{"placements": [{"x": 2, "y": 2, "length": 2}]}"#, "best"),
            ("2", "best"),
            ("2 2\n2 1\n3 3", "valid"),
            ("2 2", "unfinished: Only (3, 3) is still safe."),
            ("", "unfinished"),
            ("2 2\n4 3", "mistake: (4, 3) is not on this 3×3 board."),
        ],
    );
    let board = read_rooks(&b"R..\n.R.\n..."[..], RookOptions::default()).unwrap().board;
    assert_eq!(raging::check_answer(&board, &b"2 2\n3 3"[..]).unwrap().grade(), Grade::Mistake);
}

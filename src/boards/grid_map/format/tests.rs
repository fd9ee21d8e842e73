use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::boards::grid_map::Labels;
use crate::boards::grid_map::labels::is_valid_label;
use crate::format::source::{BLOCK, Source};
use crate::testing::seeded;
use crate::{Size, Square};

#[derive(Debug)]
struct Read {
    board: GridMap,
    notices: Vec<String>,
}

fn read(text: &str) -> Result<Read, ReadError> {
    let Reading { board, notes } =
        super::read(Source::open(&mut text.as_bytes(), BLOCK)?.text()?, &Options::default())?;
    Ok(Read { board, notices: notes.notices.iter().map(Message::to_string).collect() })
}

/// The labels, with `|` between cells and `/` between rows.
fn spell(map: &GridMap) -> String {
    let row =
        |y| (1..=map.size().width).map(move |x| map.label_at(Square::new(x, y)).unwrap_or("."));
    let rows = (1..=map.size().height).map(|y| row(y).collect::<Vec<_>>().join("|"));
    rows.collect::<Vec<_>>().join("/")
}

fn assert_reads(text: &str, labels: &str, notices: &[&str]) {
    let read = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(spell(&read.board), labels, "{text:?}");
    let as_expected = read.notices.len() == notices.len()
        && read.notices.iter().zip(notices).all(|(notice, words)| notice.contains(words));
    assert!(as_expected, "{text:?}: {:?}", read.notices);
}

#[test]
fn a_map_reads_in_every_spelling() {
    for text in [
        "AAB\nC.B\n",
        "\u{feff}AAB\r\nC.B",
        "AAB\rC.B\u{200b}\r\u{1a}",
        "\n\t\tAAB  \n\n\t\t# a comment\n\t\tC.B\n\t",
        "AAB C.B",
        "```text\nAAB\nC.B\n```",
        "A A B\nC  .  B",
        "A,A,B\nC,,B",
        "A; A; B;;\nC; ; B;;\n;;;;",
        "A,A,B,\nC,,B",
        "\tA\tA\tB\n\tC\t\tB\n",
        "\"# a comment, quoted\",,\n\"A\",\"A\",\"B\"\n\"C\",\"\",\"B\"",
        "\"AAB\"\n\"C.B\"",
        "AAB,,\nC.B,,",
        r#"["AAB", "C.B"]"#,
        r#"{"A A B", "C . B"}"#,
        "[\n [\"A\", \"\\u0041\", \"B\"],\n [\"C\", null, \"B\"]\n]",
    ] {
        assert_reads(text, "A|A|B/C|.|B", &[]);
    }
}

#[test]
fn the_first_rule_that_fits_decides() {
    assert_reads("New York,Ohio\nOhio,Ohio", "New York|Ohio/Ohio|Ohio", &[]);
    assert_reads("Korea, South;Japan\nJapan;Japan", "Korea, South|Japan/Japan|Japan", &[]);
    assert_reads("\"a,b\" \"say \"\"hi\"\"\"\nc 5\"", "a,b|say \"hi\"/c|5\"", &[]);
    assert_reads("A B C", "A|B|C", &[]);
    assert_reads("AA B", "AA|B", &[]);
    assert_reads("AA BB\nCC DD", "AA|BB/CC|DD", &[]);
    assert_reads("Ж中e\u{301}\n1#❤\u{fe0f}", "Ж|中|e\u{301}/1|#|❤\u{fe0f}", &[]);
    assert_reads("[A]\n[B]", "[|A|]/[|B|]", &[]);
    assert_reads("1,2,3.0\n3,3,4", "1|2|3/3|3|4", &[]);
    assert_reads("[[1, 2], [2, 30]]", "1|2/2|30", &[]);
    assert_reads("A\t\n\tB", "A|./.|B", &[]);
    assert_reads("A,A\n,\nB,B", "A|A/.|./B|B", &[]);
}

#[test]
fn a_title_is_skipped_with_a_notice_and_takes_no_part() {
    for title in ["My map", "Island", "A map, by Ann", "MY FIRST MAP", "Exercise 3:", "[Draft map]"]
    {
        for rows in [
            "AABB\nCCBB",
            "A A B B\nC C B B",
            "A,A,B,B\nC,C,B,B",
            "AABB CCBB",
            "[\"AABB\",\"CCBB\"]",
        ] {
            assert_reads(&format!("{title}\n{rows}"), "A|A|B|B/C|C|B|B", &["Line 1 was skipped"]);
        }
    }
    for header in ["GeoFile,,", "Column1,Column2,Column3", "0,1,2", "west,middle,east"] {
        assert_reads(&format!("{header}\nA,A,B\nC,C,B"), "A|A|B/C|C|B", &["Line 1 was skipped"]);
    }
    assert_reads("GeoFile,,\n,,\nSpain,Spain,Italy", "Spain|Spain|Italy", &["Line 1 was skipped"]);
    assert_reads("Mine\nAABB\nCCBB", "A|A|B|B/C|C|B|B", &["Line 1 was skipped"]);
    assert_reads("My map\nsecond draft\n\nAB\nAB", "A|B/A|B", &["Line 1", "Line 2"]);
    assert_reads(
        "Map of Iberia\nSpain Portugal\nSpain Spain",
        "Spain|Portugal/Spain|Spain",
        &["Line 1"],
    );
    assert_reads(
        "Norway,,\nSpain,Spain,Italy",
        "Norway|.|./Spain|Spain|Italy",
        &["If it is a title"],
    );
}

#[test]
fn the_headings_of_a_table_are_skipped() {
    for text in [
        "\"\",\"V1\",\"V2\"\n\"1\",\"A\",\"B\"\n\"2\",\"A\",\"C\"",
        "\"V1\" \"V2\"\n\"1\" \"A\" \"B\"\n\"2\" \"A\" \"C\"",
        ",0,1\n0,A,B\n1,A,C",
        ",A,B\n1,A,B\n2,A,C",
        "\tC\tD\n7\tA\tB\n8\tA\tC",
        "  A B\n1 A B\n2 A C",
        "\"west\" \"east\"\n\"1\" \"A\" \"B\"\n\"2\" \"A\" \"C\"",
        "\"V1\" \"V2\"\n\"n\" \"A\" \"B\"\n\"s\" \"A\" \"C\"",
        "Zeile;West;Ost\n1;A;B\n2;A;C",
        ",V1,V2\n7,A,B\n4,A,C",
        ",V1,V2\nnorth,A,B\nsouth,A,C",
        ",west,east\n1.0,A,B\n2.0,A,C",
        "\twest\teast\n0\tA\tB\n1\tA\tC",
        ";X;Y;;\n1;A;B;;\n2;A;C;;",
        "id,west,east\n1,A,B\n2,A,C",
    ] {
        assert_reads(text, "A|B/A|C", &["Line 1 was skipped", "first column was skipped"]);
    }
    assert_reads(",0,1\n0,1,2\n1,1,", "1|2/1|.", &["Line 1 was skipped", "# keep-all"]);
    assert_reads(",V1,V2\n1,A,NA", "A|NA", &["Line 1", "first column", "\"NA\" was read as"]);
}

#[test]
fn a_first_column_of_numbers_is_no_heading_by_itself() {
    assert_reads("1,A,B\n2,A,B\n3,C,C", "1|A|B/2|A|B/3|C|C", &[]);
    assert_reads(". 1 2\n1 10 10\n2 10 11", ".|1|2/1|10|10/2|10|11", &[]);
    assert_reads(".,A,B\n1,A,B\n2,C,C", ".|A|B/1|A|B/2|C|C", &[]);
    assert_reads(",B,A\n1,A,B\n2,C,C", ".|B|A/1|A|B/2|C|C", &[]);
    assert_reads("V1,V2\n1,A\n2,A", "1|A/2|A", &["Line 1 was skipped"]);
}

#[test]
fn what_was_skipped_on_a_guess_can_be_kept() {
    let reading = |text: &str, keep_all| {
        super::read(text, &Options { keep_all, ..Options::default() }).unwrap()
    };
    for (text, whole) in [
        ("Canada,,\nUS,US,US\nMX,MX,CU", "Canada|.|./US|US|US/MX|MX|CU"),
        (",V1,V2\n1,A,B", ".|V1|V2/1|A|B"),
        ("Mine\nAABB\nCCBB", "M|i|n|e/A|A|B|B/C|C|B|B"),
    ] {
        assert!(read(text).unwrap().notices.concat().contains("\"# keep-all\""), "{text:?}");
        assert!(reading(text, false).notes.skipped, "{text:?}");
        assert_reads(&format!("# keep-all\n{text}"), whole, &[]);
        let kept = reading(text, true);
        assert_eq!((spell(&kept.board).as_str(), kept.notes.skipped), (whole, false));
    }
    // This title is too long for a row, so keeping it would only give an error.
    let titled = "My own map\nAABB\nCCBB";
    assert!(!reading(titled, false).notes.skipped);
    assert!(!read(titled).unwrap().notices.concat().contains("keep-all"));
}

#[test]
fn what_looks_like_one_character_is_one_cell() {
    assert_reads("🇫🇷🇩🇪", "🇫🇷|🇩🇪", &[]);
    assert_reads("🇫🇷🇩🇪\n.🇩🇪", "🇫🇷|🇩🇪/.|🇩🇪", &[]);
    assert_reads("🇫🇷 🇩🇪", "🇫🇷|🇩🇪", &[]);
    assert_reads("🇫🇷🇩🇪 🇫🇷🇫🇷", "🇫🇷|🇩🇪/🇫🇷|🇫🇷", &[]);
    assert_reads("[\"🇫🇷🇩🇪\"]", "🇫🇷|🇩🇪", &[]);
    assert_reads("किख\nกิข", "कि|ख/กิ|ข", &[]);
    let wales = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
    assert_reads(&format!("{wales}A"), &format!("{wales}|A"), &[]);
}

#[test]
fn names_may_stand_one_to_a_line() {
    for text in ["France\nSpain\nItaly", "France,\nSpain,\nItaly,", "\"France\"\n\"Spain\"\nItaly"]
    {
        assert_reads(text, "France/Spain/Italy", &["one name"]);
    }
    assert_reads("Spain,\nItaly,", "Spain/Italy", &["one name"]);
    assert_reads("Peru\nCuba", "P|e|r|u/C|u|b|a", &["end each with a comma"]);
    assert_reads("AABB\nAAB,\nCCBB", "AABB/AAB/CCBB", &["one name"]);
}

#[test]
fn spaces_that_may_be_sea_get_a_notice() {
    for text in [
        "AB\n CC",
        "AB \n CC",
        "  AB\n   CC",
        "\"AB\"\n\" CC\"",
        "[\"AB\", \" CC\"]",
        "A B\n  C C",
        "A  B\nC C",
    ] {
        assert_reads(text, "A|B/C|C", &["A space is not a cell"]);
    }
    assert_reads("AAA BB\nAA BBB", "AAA|BB/AA|BBB", &["If the spaces are sea"]);
    assert_reads(" 1  2\n10 11", "1|2/10|11", &[]);
}

/// Texts that version 0.1.0 wrote into files and links, each close to one of the reader's guesses.
#[test]
fn a_saved_map_stays_that_map() {
    for (text, labels) in [
        ("1A\n2A\n3B\n", "1|A/2|A/3|B"),
        (".12\n1AB\n2AB\n", ".|1|2/1|A|B/2|A|B"),
        (". V1 V2\n1 A B\n2 A B\n", ".|V1|V2/1|A|B/2|A|B"),
        ("id,x,New York\n1,x,Ohio\n2,x,Ohio\n", "id|x|New York/1|x|Ohio/2|x|Ohio"),
        (".AB\n1AB\n2AB\n", ".|A|B/1|A|B/2|A|B"),
        (". A B\n1 A BB\n2 A BB\n", ".|A|B/1|A|BB/2|A|BB"),
        ("fila,A,B\n1,A,B b\n2,A,B b\n", "fila|A|B/1|A|B b/2|A|B b"),
        ("[\n  [\"\\\"A\", \"B\"]\n]\n", "\"A|B"),
        ("١1\n１،\n", "١|1/１|،"),
        ("Peru\nCuba\n", "P|e|r|u/C|u|b|a"),
        ("🇫🇷\nAB\n", "🇫|🇷/A|B"),
        ("A\u{200d}BC\n", "A\u{200d}B|C"),
        ("🇫🇷A BB\n", "🇫🇷A|BB"),
        ("ß SS\n", "ß|SS"),
        ("# match-case\nΟΔΟΣ,οδος\n", "ΟΔΟΣ|οδος"),
    ] {
        assert_eq!(spell(&read(text).unwrap().board), labels);
    }
}

#[test]
fn a_typed_label_finds_the_country_that_a_file_would() {
    for [first, second] in [["ΟΔΟΣ", "οδος"], ["οδος", "οδοσ"], ["É", "é"], ["ß", "SS"], ["İ", "i"]]
    {
        let in_file = read(&format!("{first},{second}")).unwrap().board.labels().count() == 1;
        let typed = Labels::from_iter([first]).find(second).is_some();
        assert_eq!(typed, in_file, "{first} and {second}");
    }
    assert_reads("ΟΔΟΣ,οδος", "ΟΔΟΣ|ΟΔΟΣ", &["match-case"]);
}

#[test]
fn letter_case_is_ignored_unless_asked_for() {
    assert_reads("aA\nÉé", "a|a/É|É", &["match-case"]);
    assert_reads("Luxembourg,LUXEMBOURG", "Luxembourg|Luxembourg", &["match-case"]);
    assert_reads("# match-case\naA", "a|A", &[]);
    let options = Options { match_case: true, pieces: true, ..Options::default() };
    assert_eq!(spell(&super::read("aAa", &options).unwrap().board), "a|A|a2");
}

#[test]
fn what_may_have_been_meant_otherwise_gets_a_notice() {
    assert_reads("Qué,Que\u{301}", "Qué|Que\u{301}", &["accents"]);
    assert_reads("A,#N/A\nA,B", "A|#N/A/A|B", &["\"#N/A\" was read as a country"]);
    assert_reads("A\tB\nA\tC\nB\tC", "A|B/A|C/B|C", &["list of borders"]);
    assert_reads("A,B\nA,C\nB,C\nC,D", "A|B/A|C/B|C/C|D", &["list of borders"]);
    assert_reads("A\tB\nA\tB\nC\tC", "A|B/A|B/C|C", &[]);
    assert_reads(".R\nR.", ".|R/R|.", &["board of rooks"]);
    assert_reads("1 3\n2 2\n2 4", "1|3/2|2/2|4", &["board of rooks"]);
    assert_reads("A # A\n# # A", "A|#|A", &["Line 2 was skipped as a comment"]);
}

#[test]
fn an_error_names_the_line_what_stood_there_and_what_was_expected() {
    for (text, line, words) in [
        ("AABB\nAAB\nAABB", 2, "a ragged row of 3 cells (\"AAB\"), expected 4"),
        ("ABC\nAABB\nAABB", 1, "a ragged row"),
        ("XYZ\nAABB\nAABB", 1, "If it is a title"),
        ("AABB\n\nAABBB", 3, "a ragged row"),
        ("A B\nA B C\nA B C", 1, "a ragged row"),
        ("Ohio,Utah\nIowa,Iowa,Utah\nIowa,Iowa,Utah", 1, "a ragged row"),
        ("A,B,C\nA,\"two\nlines\",C\nA,B,C", 2, "must end on its line"),
        ("\"A,B\nC,D", 1, "a closing quote"),
        ("A,B\nC,\"D", 2, "a closing quote"),
        ("A \"B\nC D", 1, "a closing quote"),
        ("\"New\nYork\",Ohio\nIowa,Ohio", 1, "must end on its line"),
        ("Ohio,\"New\nYork\",Utah", 1, "must end on its line"),
        ("\"AAB\nCCB\"", 1, "a closing quote"),
        ("A,B\nA,B\nA,B,C", 3, "a ragged row"),
        ("AABB\nAABB\nAA BB\nAABB", 3, "a space in \"AA BB\", expected none as in line 1"),
        ("AABB\nAA,B\nCCBB", 2, "a comma in \"AA,B\", expected none as in line 1"),
        ("AA;B\nCCBB", 2, "no semicolon in \"CCBB\""),
        ("ABC\nAB\nABCD", 2, "of 2 cells (\"AB\"), expected 3 as in line 1"),
        ("AAB\n CB", 2, "A space is not a cell"),
        ("AAB\nCB ", 2, "A space is not a cell"),
        ("AAB\nC B\nCCB", 2, "A space is not a cell"),
        ("🇫🇷🇩🇪\n🇫🇷", 2, "a ragged row of 1 cell"),
        ("[{\"x\": 1, \"y\": 3}]", 1, "a string or an array"),
        ("[\"AB\",\n \"A\"]", 2, "a ragged row"),
        ("[\"AB\",\n [\"A\", \"B\"]]", 2, "only strings or only arrays"),
        ("[[\"A\" \"B\"]]", 1, "a whole row"),
        ("A,B\nA,B\u{7}C", 2, "B\\u{7}C"),
        ("# size: 8x8\n1 3\n2 2", 1, "board of rooks"),
        (&"12 345\n".repeat(5000), 4097, "board of rooks"),
    ] {
        let error = read(text).expect_err(text);
        assert_eq!(error.line(), Some(line), "{text:?}: {error}");
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
    for blank in ["", "\n \n", "# a comment", ",,\n,,", "[]"] {
        assert_eq!(read(blank).unwrap_err().to_string(), "There is no board in this text.");
    }
}

#[test]
fn a_map_is_written_in_the_plainest_form() {
    for text in [
        "AB\n.B\n",
        "AA B\n. B\n",
        "AA,BB\n",
        "New York,.\n",
        "# match-case\naA\n",
        "[\n  [\"a,b\", \"<b>&\\\"\"]\n]\n",
    ] {
        assert_eq!(read(text).unwrap().board.to_string(), text);
    }
}

#[test]
fn many_labels_that_resemble_each_other_stay_apart() {
    let mut random = fastrand::Rng::with_seed(2002);
    for (before, after) in [("", ""), ("Land ", " of Oz"), ("Ölland", "")] {
        let numbers: Vec<u32> = (0..200 * 200).map(|_| random.u32(..20_000)).collect();
        let labels: Vec<String> =
            numbers.iter().map(|number| format!("{before}{number}{after}")).collect();
        let rows: Vec<String> = labels.chunks(200).map(|row| row.join(",")).collect();
        let map = read(&rows.join("\n")).unwrap().board;
        assert!(map.cells().iter().map(|&cell| map.label(cell)).eq(&labels));
        assert_eq!(map.labels().count() as usize, BTreeSet::from_iter(numbers).len());
    }
}

/// Small maps whose labels look like syntax.
fn awkward_maps() -> impl Strategy<Value = GridMap> {
    const PARTS: &[&str] = &[
        "A",
        "B",
        "a",
        "R",
        "1",
        "2",
        "0",
        ".",
        ".0",
        "#",
        " ",
        ",",
        ";",
        "\"",
        "'",
        "\\",
        "[",
        "]",
        "{",
        "(",
        ":",
        "É",
        "é",
        "\u{301}",
        "\u{200d}",
        "\u{a0}",
        "<b>&\"",
        "New York",
        "Map",
        "null",
        "sep=",
        "size",
        "match-case",
        "%PDF-",
        "Column",
        "🇫",
        "🇫🇷",
        "क",
        "\u{94d}",
        "\u{1100}",
        "가",
    ];
    let parts = |most| prop::collection::vec(prop::sample::select(PARTS), 1..=most);
    let label = prop_oneof![4 => parts(1), 1 => parts(3)].prop_map(|parts| parts.concat());
    let labels = prop::collection::btree_set(
        label.prop_filter("valid", |label| is_valid_label(label)),
        0..5,
    );
    (1..5u32, 1..5u32, labels, prop::array::uniform16(0..60u32)).prop_map(
        |(width, height, labels, picks)| {
            let labels: Labels = labels.iter().collect();
            let cells = picks.map(|pick| (pick % (labels.count() + 1)).wrapping_sub(1));
            GridMap::new(
                Size::new(width, height),
                cells[..(width * height) as usize].to_vec(),
                labels,
            )
            .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn a_written_map_reads_back(map in awkward_maps()) {
        let text = map.to_string();
        prop_assert_eq!(read(&text).map(|read| spell(&read.board)), Ok(spell(&map)), "{}", text);
    }
}

#[test]
fn chinese_and_arabic_commas_part_cells() {
    for text in ["A，A，B\nC，C，B", "A، A، B\nC، C، B"] {
        assert_eq!(spell(&read(text).unwrap().board), "A|A|B/C|C|B", "{text}");
    }
}

#[test]
fn what_a_sheet_puts_around_a_map_is_left_out() {
    for text in [
        ",AAB\n,CCB",
        ";;AAB;\n;;CCB;",
        ",,,,\n,,A,B,C\n,1,A,A,B\n,2,C,C,B",
        ",A,B,C\n1,A,A,B\n4,C,C,B",
        "A;A;B,,\nC;C;B,,",
        "\"A,A,B\"\n\"C,C,B\"",
        "Unnamed: 0,0,1,2\n0,A,A,B\n1,C,C,B",
    ] {
        assert_eq!(spell(&read(text).unwrap().board), "A|A|B/C|C|B", "{text}");
    }
}

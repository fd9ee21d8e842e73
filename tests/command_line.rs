//! Runs the program as a user would.

#![cfg(feature = "cli")]

use std::collections::HashMap;
use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::process::{Child, Command, Stdio};

use gridproof::{MapOptions, RookOptions, read_map, read_rooks};
use serde_json::{Value, json};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// Starts `gridproof` in `tests/cases`, with `input` on standard input.
fn start(arguments: &str, input: &str) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridproof"))
        .args(arguments.split_whitespace())
        .current_dir(CASES)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let written = child.stdin.take().unwrap().write_all(input.as_bytes());
    // After a usage error, the program may be gone before its input is written.
    assert!(written.err().is_none_or(|error| error.kind() == ErrorKind::BrokenPipe));
    child
}

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

fn run(arguments: &str, input: &str) -> Ran {
    finish(start(arguments, input))
}

/// The output of a run that succeeds and has nothing to remark.
fn answer(arguments: &str, input: &str) -> String {
    let ran = run(arguments, input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{arguments}");
    ran.out
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn friendly_answers_its_cases() {
    for (name, colors) in
        [("two-groups", 2), ("one-row", 1), ("empty", 0), ("chain", 1), ("cross", 6)]
    {
        assert_eq!(answer(&format!("friendly friendly/{name}.txt"), ""), format!("{colors}\n"));
    }
}

#[test]
fn friendly_shows_a_grid_where_that_fits() {
    assert_eq!(answer("friendly --show friendly/two-groups.txt", ""), ".1.1\n2.2.\n.1.1\n");
    assert_eq!(answer("friendly --show -", "5 7\n2 1"), "2 1 1\n5 7 2\n");
    let diagonal: String = (1..=10).map(|line| format!("{line} {line}\n")).collect();
    assert!(answer("friendly --show --size 10", &diagonal).ends_with("\n10 10 10\n"));
    assert_eq!(
        parse(&answer("friendly --json", ".R\nR.")),
        json!({"colors": 2, "rooks": 2, "coloring": {"x": [2, 1], "y": [1, 2], "color": [1, 2]}, "notices": []})
    );
}

#[test]
fn raging_answers_its_case() {
    let sample = |flags: &str| answer(&format!("raging raging/sample-4x4.txt {flags}"), "");
    assert_eq!(sample("--size 4"), "1\n");
    assert_eq!(sample("--size 4x4 --show"), "3 1\n");
    assert_eq!(sample(""), "999997\n");
    assert_eq!(sample("--size 990040 --last-three"), "37\n");
    assert_eq!(sample("--size 10000 --show").lines().count(), 9997);
    assert_eq!(
        parse(&sample("--size 5x4 --json")),
        json!({
            "extra": 1, "emptyRows": 1, "emptyColumns": 2, "unattacked": 2,
            "placements": [{"x": 3, "y": 1, "length": 1}], "notices": []
        })
    );
}

#[test]
fn map_keeps_the_golf_contract_on_its_cases() {
    for (name, countries, colors) in [
        ("nine-countries", 9, 4),
        ("island", 12, 4),
        ("island-with-caps", 14, 4),
        ("provinces", 26, 4),
        ("odd-wheel", 6, 4),
        ("greedy-trap", 4, 2),
    ] {
        let text = fs::read_to_string(format!("{CASES}/map/{name}.txt")).unwrap();
        let out = answer("map", &text);
        assert_eq!(out.len(), text.len(), "{name}");
        let (labels, digits, stride) =
            (text.as_bytes(), out.as_bytes(), text.find('\n').unwrap() + 1);
        let mut color_of = HashMap::from([(b'\n', b'\n')]);
        for (cell, (&label, &digit)) in labels.iter().zip(digits).enumerate() {
            assert_eq!(*color_of.entry(label).or_insert(digit), digit, "{name}");
            assert!(label == b'\n' || (b'0'..b'0' + colors).contains(&digit), "{name}");
            for next in [cell + 1, cell + stride].into_iter().filter(|&next| next < labels.len()) {
                assert_eq!(labels[next] == label, digits[next] == digit, "{name}");
            }
        }

        let result = parse(&answer("map --json", &text));
        let numbers =
            json!([result["countries"], result["colors"], result["minimal"], result["status"]]);
        assert_eq!(numbers, json!([countries, colors, true, "colored"]), "{name}");
        assert_eq!(result["coloring"]["A"], color_of[&b'A'] - b'0');
    }
}

#[test]
fn the_result_names_the_countries_that_force_its_colors() {
    for (text, kind, countries) in [
        ("..\n..", "empty", ""),
        ("AA", "one-country", "A"),
        ("AB", "border", "AB"),
        ("AAB\nCCB\nDDD\nEEE", "odd-ring", "ABC"),
        ("BBBB\nCADD\nCCDD", "mutual-neighbors", "ABCD"),
        ("BBCC\nFAAD\nFEED", "odd-wheel", "ABCDEF"),
    ] {
        let proof = &parse(&answer("map --json", text))["proof"];
        let mut named: Vec<String> = serde_json::from_value(proof["countries"].clone()).unwrap();
        named.sort();
        assert_eq!((&proof["kind"], named.concat().as_str()), (&json!(kind), countries));
    }
}

#[test]
fn an_impossible_map_prints_no_grid() {
    let ran = run("map map/split-needs-five.txt", "");
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains("are split") && ran.err.contains("impossible"), "{}", ran.err);

    let ran = run("map --json map/split-needs-five.txt", "");
    assert_eq!((ran.status, &parse(&ran.out)["status"]), (1, &json!("impossible")));
    assert_eq!(parse(&answer("map --pieces --json map/split-needs-five.txt", ""))["countries"], 10);
}

#[test]
fn notices_go_to_standard_error_and_into_the_result() {
    let ran = run("map", "aA.");
    assert_eq!((ran.status, ran.out.as_str()), (0, "00.\n"));
    assert!(ran.err.contains("match-case"), "{}", ran.err);
    assert_eq!(parse(&answer("map --match-case --json", "aA."))["colors"], 2);

    let ran = run("raging --json", "My rooks\n1 1");
    assert_eq!(
        ran.err,
        format!("gridproof: {}\n", parse(&ran.out)["notices"][0].as_str().unwrap())
    );
}

#[test]
fn each_puzzle_prints_its_picture() {
    for (puzzle, input) in [("friendly", ".R\nR."), ("raging", "1 3\n2 2"), ("map", "AB\nCB")] {
        let svg = answer(&format!("{puzzle} --svg"), input);
        assert!(svg.starts_with("<svg") && svg.ends_with("</svg>\n"), "{puzzle}: {svg}");
    }
    let svg = answer("map --svg", "<b>&\",Ohio");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"), "{svg}");

    let ran = run("map --svg map/split-needs-five.txt", "");
    assert_eq!((ran.status, ran.out.starts_with("<svg")), (1, true));
}

#[test]
fn bad_input_exits_with_two() {
    for (arguments, input, words) in [
        ("raging", "1 1\n0 2", "Line 2"),
        ("friendly map/island.txt", "", "map puzzle"),
        ("map", "", "no board"),
        ("map missing.txt", "", "missing.txt"),
        ("raging --size 10000001", "", "10,000,000"),
        ("raging --show --json", "", "cannot be used with"),
        ("", "", "Usage"),
    ] {
        let ran = run(arguments, input);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert!(ran.err.contains(words), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start("raging --show", "1 1");
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let ran = finish(child);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

/// LibreOffice Calc 7.4 saved the files in `libreoffice/`, with various settings.
#[test]
fn a_spreadsheet_gives_the_board_that_its_cells_show() {
    let plain_map = r#"[
        ["Korea, South", "Côte d’Ivoire", null],
        ["Korea, South", "The \"Free\" State", "日本"],
        [null, "The \"Free\" State", "日本"]
    ]"#;
    let saved = |name: &str| fs::read(format!("{CASES}/libreoffice/{name}")).unwrap();
    let map = |bytes: &[u8]| read_map(bytes, MapOptions::default()).unwrap().board;
    for name in ["map.csv", "map-quoted.csv", "map.tsv"] {
        assert_eq!(map(&saved(name)), map(plain_map.as_bytes()), "{name}");
    }
    assert_eq!(map(&saved("map-with-headings.csv")).to_string(), "AB\nA.\n");

    let rooks = |name| read_rooks(&saved(name)[..], RookOptions::default()).unwrap().board;
    for name in ["rooks.csv", "rooks-german.csv"] {
        assert_eq!(rooks(name).to_string(), "# size: 20000x20000\n12345 3\n2 1500\n", "{name}");
    }
    assert_eq!(rooks("rook-grid.csv").to_string(), ".R.\nR..\n..R\n");
}

#[test]
fn a_spreadsheet_that_lost_something_is_refused() {
    for (arguments, words) in [
        ("map libreoffice/map-windows-1252.csv", "Line 3: found the byte 0xf4, expected UTF-8"),
        ("raging libreoffice/rooks-with-errors.csv", "Line 1: found \"#N/A,#DIV/0!\""),
    ] {
        let ran = run(arguments, "");
        assert!(ran.status == 2 && ran.err.contains(words), "{}", ran.err);
    }
}

/// Five countries in a row, with exclaves that make each a neighbor of all the others.
fn five_with_exclaves() -> Value {
    let square =
        |x: usize, y: usize| json!([[[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1], [x, y]]]);
    let feature = |a: usize| {
        let meeting = |b: usize| square(3 * a.min(b) + usize::from(a > b), 2 * a.max(b));
        let polygons: Vec<_> = (0..5).filter(|&b| b != a).map(meeting).collect();
        let properties = json!({ "name": format!("Land {a}"), "code": a });
        json!({ "type": "Feature", "properties": properties, "geometry": { "type": "MultiPolygon", "coordinates": polygons } })
    };
    json!({ "type": "FeatureCollection", "features": (0..5).map(feature).collect::<Vec<_>>() })
}

#[test]
fn outlines_print_a_line_per_country_also_past_four_colors() {
    let text = five_with_exclaves().to_string();
    let Ran { status, out, err } = run("map", &text);
    let (names, mut colors): (Vec<_>, Vec<_>) =
        out.lines().map(|line| line.split_once('\t').unwrap()).unzip();
    colors.sort_unstable();
    assert_eq!((status, names[4], colors), (1, "Land 4", vec!["0", "1", "2", "3", "4"]));
    assert!(err.contains("are split") && err.contains("Four colors are impossible"), "{err}");
    assert_eq!(answer("map --pieces", &text).lines().count(), 20);
    assert!(answer("map --neighbors --name code", &text).starts_with("0\t1\n0\t2\n"));

    let mut colored: Value = serde_json::from_str(&run("map --geojson", &text).out).unwrap();
    for (feature, line) in colored["features"].as_array_mut().unwrap().iter_mut().zip(out.lines()) {
        let color = feature["properties"].as_object_mut().unwrap().remove("color").unwrap();
        assert!(line.ends_with(&format!("\t{color}")));
    }
    assert_eq!(colored, five_with_exclaves());
}

#[test]
fn a_palette_paints_pictures_and_fills_features() {
    for typed in ["#112233,#ffeedd", "123,FED", "112233;#FFEEDD,"] {
        let svg = answer(&format!("map --svg --palette {typed}"), "AB");
        assert!(svg.contains("#112233") && svg.contains("#ffeedd"), "{typed}");
    }
    for (arguments, cause) in [
        ("--svg --palette red,blue", "red"),
        ("--svg --palette 123,112233", "112233"),
        ("--svg --palette 123", "needs 2"),
        ("--palette 123,456", "--svg"),
    ] {
        let Ran { status, out, err } = run(&format!("map {arguments}"), "AB");
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{arguments}: {err}");
    }

    let mut features = five_with_exclaves();
    features["features"][0]["properties"]["Fill"] = json!("mine");
    let Ran { out, err, .. } =
        run("map --geojson --palette 000,111,222,333,444", &features.to_string());
    let colored: Value = serde_json::from_str(&out).unwrap();
    for feature in colored["features"].as_array().unwrap() {
        let Value::Object(properties) = &feature["properties"] else { panic!("{feature}") };
        assert_eq!(properties["fill"], format!("#{}", properties["color"].to_string().repeat(6)));
    }
    assert!(out.contains("mine") && err.contains("Fill"), "{err}");
}

#[test]
fn a_gap_is_in_meters_on_a_map_in_degrees() {
    // At 60° north, these blocks are 56 m apart.
    let block = |name: &str, x: f64| {
        let ring = [[x, 60.0], [x + 0.02, 60.0], [x + 0.02, 60.01], [x, 60.01]];
        json!({ "type": "Feature", "properties": { "name": name }, "geometry": { "type": "Polygon", "coordinates": [ring] } })
    };
    let text = json!([block("A", 10.0), block("B", 10.021)]).to_string();
    let Ran { out, err, .. } = run("map --neighbors", &text);
    assert!(out.is_empty() && err.contains("A gap of 62 m would"), "{err}");
    assert_eq!(run("map --neighbors --gap 50", &text).out, "");
    assert_eq!(run("map --neighbors --gap 60", &text).out, "A\tB\n");
    assert_eq!(run("map --gap -1", &text).status, 2);
}

#[test]
fn a_grid_has_neighbors_but_no_features() {
    assert_eq!(answer("map --neighbors", "AB\nCA"), "A\tB\nA\tC\n");
    let Ran { status, err, .. } = run("map --geojson", "AB");
    assert_eq!((status, err.contains("read from GeoJSON")), (2, true));
}

#[test]
fn whatever_is_printed_is_graded_best() {
    let mut boards: Vec<(&str, String)> = Vec::new();
    for puzzle in ["friendly", "raging", "map"] {
        let cases = fs::read_dir(format!("{CASES}/{puzzle}")).unwrap();
        boards.extend(
            cases.map(|it| (puzzle, format!("{puzzle}/{}", it.unwrap().file_name().display()))),
        );
    }
    let others = [
        ("map", "../../atlas/switzerland.json"),
        ("raging", "../../examples/rooks-10000.txt"),
        ("friendly", "../../examples/rooks-10000.txt"),
    ];
    boards.extend(others.map(|(puzzle, path)| (puzzle, path.to_owned())));
    for (puzzle, board) in boards {
        for form in ["", "--json", if puzzle == "map" { "--geojson" } else { "--show" }] {
            let printed = run(&format!("{puzzle} {board} {form}"), "");
            if printed.status == 0 {
                let Ran { status, out, .. } =
                    run(&format!("{puzzle} {board} --check -"), &printed.out);
                assert!(status == 0 && out.starts_with("best: "), "{puzzle} {board} {form}: {out}");
            }
        }
    }
}

#[test]
fn a_wrong_answer_exits_with_1_and_an_unreadable_one_with_2() {
    let check = |answer| run("raging --size 4 raging/sample-4x4.txt --check -", answer);
    assert_eq!([check("7").status, check("").status, check("3 x").status], [1, 1, 2]);
    assert_eq!(
        (check("7").out.as_str(), check("7").err.as_str()),
        ("mistake: 7 is not the answer.\n", "")
    );
}

#[test]
fn a_verdict_can_be_json() {
    let check = |answer| run("map map/greedy-trap.txt --check - --json", answer);
    let Ran { status, out, .. } = check("3 colors");
    assert_eq!(
        (status, &*out),
        (1, "{\"grade\":\"mistake\",\"reason\":\"3 is not the answer.\"}\n")
    );
    assert_eq!((check("2").status, check("no idea").status, &*check("no idea").out), (0, 2, ""));
    assert_eq!(run("map map/greedy-trap.txt --check - --svg", "2").status, 2);
}

#[test]
fn clues_follow_the_seed_and_are_honored() {
    let clues =
        |seed: u32| answer(&format!("map map/provinces.txt --clues medium --seed {seed}"), "");
    assert!(clues(1) == clues(1) && clues(1) != clues(2));
    let result: Value = serde_json::from_str(&answer("map --json", &clues(1))).unwrap();
    let given: Vec<_> =
        clues(1).lines().filter_map(|it| it.strip_prefix("# given: ")).map(str::to_owned).collect();
    assert!(
        !given.is_empty()
            && given
                .iter()
                .all(|it| *it == format!("{} = {}", &it[..1], result["coloring"][&it[..1]]))
    );

    let Ran { status, err, .. } = run("map --clues hard", "AB");
    assert_eq!((status, err.starts_with("gridproof: No hard puzzle")), (1, true));
    let Ran { status, out, .. } = run("map", "# given: A = 1\n# given: B = 1\nAB");
    assert_eq!((status, out.as_str()), (1, ""));
}

#[test]
fn counts_the_best_answers() {
    assert_eq!(answer("friendly --count friendly/cross.txt", ""), "1\n");
    assert_eq!(answer("raging --count --size 4 raging/sample-4x4.txt", ""), "7\n");
    assert_eq!(answer("raging --count ../../examples/rooks-10000.txt", ""), "1000000^990036\n");
    assert_eq!(answer("map --count ../../atlas/united-states.json", ""), "12811591729152\n");
    assert_eq!(answer("map --count", "ABC"), "2\n");
    assert_eq!(answer("map --count --colors 4", "ABC"), "36\n");
    assert_eq!(answer("map --count --colors 1", "ABC"), "0\n");
    assert_eq!(answer("map --count", "# given: A = 3\nABC"), "9\n");
    for arguments in ["map --colors 4", "map --colors 4 --json", "map --count --json"] {
        assert_eq!(run(&format!("{arguments} map/island.txt"), "").status, 2, "{arguments}");
    }
}

#[test]
fn a_count_that_is_out_of_reach_is_said_to_be() {
    let squares: Vec<Vec<_>> =
        (0..40).map(|y| (0..40).map(|x| format!("{x}-{y}")).collect()).collect();
    let ran = run("map --count --colors 4", &json!(squares).to_string());
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains("out of reach"), "{}", ran.err);
}

#[test]
fn effort_is_a_whole_number_from_one() {
    assert_eq!(answer("map --count --effort 4294967295", "AB\nCC"), "6\n");
    for effort in ["0", "1.5", "much"] {
        let ran = run(&format!("map --effort {effort} map/island.txt"), "");
        assert!(ran.status == 2 && ran.err.contains("--effort"), "{effort}");
    }
}

#[test]
fn a_flag_wraps_a_map() {
    for (flag, colors) in [("", 2), (" --wrap", 3), (" --torus", 3)] {
        assert_eq!(parse(&answer(&format!("map --json{flag}"), "ABC\n"))["colors"], colors);
    }
}

//! The checker rejects whatever is wrong.

use super::*;
use ProofKind::*;

fn flaw(map: &GridMap, spoil: impl FnOnce(&mut Solution)) -> String {
    let mut solution = checked(map, None, Effort::FULL);
    spoil(&mut solution);
    check(map, &solution).expect_err("it is spoiled").to_string()
}

fn accepts(map: &GridMap, kind: ProofKind, letters: &str) -> bool {
    let countries = letters.bytes().map(|letter| Country::from(letter - b'A')).collect();
    check(map, &Solution { proof: Proof { kind, countries }, ..solve(map) }).is_ok()
}

#[test]
fn wrong_colorings_are_rejected() {
    for text in ["ABC", "A B C"] {
        let said = flaw(&map(text), |solution| solution.coloring[..3].copy_from_slice(&[0, 1, 1]));
        assert_eq!(said, "B and C are neighbors of one color");
    }
    let map = &case("odd-wheel");
    assert!(flaw(map, |solution| solution.coloring[0] = NO_COLOR).contains("have colors"));
    assert!(flaw(map, |solution| solution.coloring[25] = 0).contains("have colors"));
    assert!(flaw(map, |solution| solution.coloring.truncate(3)).contains("have colors"));
    assert!(flaw(map, |solution| solution.coloring[0] = 9).contains("not 4 colors"));
    assert!(flaw(map, |solution| solution.colors = 3).contains("not 3 colors"));
    assert!(flaw(map, |solution| solution.borders += 1).contains("count"));
    assert!(flaw(map, |solution| solution.countries -= 1).contains("count"));
}

#[test]
fn a_wrong_status_is_rejected() {
    let (four, five) = (&case("odd-wheel"), &case("split-needs-five"));
    for (map, status) in [
        (four, Status::Impossible),
        (four, Status::Undecided),
        (five, Status::Colored),
        (five, Status::Undecided),
    ] {
        assert!(flaw(map, |solution| solution.status = status).contains("status"));
    }
    assert!(flaw(five, |solution| solution.proof.countries.truncate(4)).contains("status"));
}

#[test]
fn only_sound_proofs_are_accepted() {
    // B, C, D, E and F ring A.
    let map = &case("odd-wheel");
    for (kind, sound, unsound) in [
        (Empty, "", &["A"][..]),
        (OneCountry, "A", &["", "Z", "AB"]),
        (Border, "BC", &["BD", "BB", "B"]),
        (OddRing, "BCDEF", &["B", "BCD", "ABCD", "BDCEF", "ABCBC"]),
        (OddWheel, "ABCDEF", &["", "A", "ABCD", "ABCDE", "BACDEF", "ABDCEF"]),
        (Search(4), "FEDCBA", &["", "BCDEF", "ABCDE"]),
    ] {
        assert!(accepts(map, kind, sound), "{kind:?} {sound}");
        for letters in unsound {
            assert!(!accepts(map, kind, letters), "{kind:?} {letters}");
        }
    }
    assert!(!accepts(map, MutualNeighbors, "ABCD"));
    assert!(!accepts(map, Search(5), "ABCDEF"));
}

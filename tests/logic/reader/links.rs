//! Pasted links.

use super::{each_reads_as, each_says, read_all, read_with};

#[test]
fn a_link_brings_its_settings_however_it_is_escaped_and_ordered() {
    for text in [
        "https://example.org/#/play?rule=kishi&goal=off&wrap=1&board=110-01_",
        "https://example.org/#/play?board=110-01_&wrap&goal=off&rule=kishi",
        "<a href=\"/#/play?rule=kishi&amp;board=110-01_&amp;goal=off&amp;wrap=1\">Play</a>",
        "https://example.org/%23/play%3Frule%3Dkishi%26board%3D110%2D01%5F%26goal=off%26wrap=1",
        "Try [this one](https://example.org/#/solve?wrap=1&board=110-01_&rule=kishi&goal=off)!",
        "rule=kishi&goal=off&wrap=1&board=110-01_",
    ] {
        let read = read_all(text, None, None).unwrap();
        let expected = "rule=kishi&goal=off&wrap=1&board=110-01_".parse().unwrap();
        assert_eq!(*read[0].puzzle(), expected, "{text}");
    }
}

#[test]
fn what_stands_beside_a_board_in_its_link_is_noted() {
    let reading = read_with("Look: #/solve?board=1011&from=chat", None, None).unwrap();
    assert_eq!(reading.puzzle().board().to_string(), "1011");
    let notes = reading.notes().join(" ");
    assert!(
        notes.contains("“Look:”") && notes.contains("“from=chat”"),
        "{notes}"
    );
}

#[test]
fn each_link_is_a_board() {
    each_reads_as(&[
        ("#/play?board=10-01\n#/play?board=111", "10-01 111"),
        ("110\n011\n#/play?board=110-011", "110-011"),
    ]);
}

#[test]
fn a_broken_link_is_refused_with_its_cause() {
    each_says(&[
        (
            "#/play?rule=king&board=10-01",
            "The rule “king” is not valid",
        ),
        ("#/play?board=10-01&size=3x3", "the size says 3x3"),
        ("#/play?board=10-01&board=11", "given twice"),
        (
            "#/play?board=10-01\n-11",
            "“-11” could be a part of the link",
        ),
        ("111\n000\n#/play?board=110-011", "or another board"),
        (
            "https://example.org/#/play?level=12",
            "does not spell out a board",
        ),
    ]);
}

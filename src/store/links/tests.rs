use super::{GuidePart, PuzzleId, PuzzleLink, SetupChange, date_in};
use crate::logic::{Date, Goal, Rule, Size, States, picker};

fn refusal(query: &str) -> String {
    PuzzleLink::parse(query).unwrap_err().to_string()
}

#[test]
fn each_rule_has_its_own_usual_size_and_goal() {
    for (query, side, goal) in [
        ("", 5, Goal::OFF),
        ("rule=tacoyaki", 4, Goal::ON),
        ("rule=KISHI", 4, Goal::ON),
    ] {
        let setup = PuzzleLink::parse(query).unwrap().puzzle.setup;
        assert_eq!(
            (setup.grid.size(), setup.goal.clone(), setup.wrap),
            (Size::square(side), goal, false)
        );
    }
}

#[test]
fn a_bad_link_names_what_is_wrong() {
    for (query, cause) in [
        (
            "rule=bishop",
            "rule “bishop” is not valid: choose cross, tacoyaki, kishi, lines, block or hex",
        ),
        ("size=33x4", "from 1 to 32 columns"),
        ("size=five", "as in 5x5"),
        ("goal=dim", "choose off, on, same or a digit"),
        ("wrap=maybe", "choose 1 or 0"),
        (
            "level=0",
            "level “0” is not valid: give a whole number from 1",
        ),
        ("par=-1", "par “-1”"),
        ("board=", "it has no tiles"),
        ("board=__-__", "it has no tiles"),
        ("board=01-0", "row 2 has 1 tile where row 1 has 2"),
        ("board=01-%E2%98%850", "row 2 holds “★”"),
        (
            "board=01-10&size=3x3",
            "The board is 2x2 but the size says 3x3",
        ),
        ("par=3&level=2", "The par and the level"),
        ("board=1&level=2", "The board and the level"),
        ("rule=cross&rule=kishi", "given twice"),
        ("wiring=10-01", "The wiring needs a board too"),
        ("target=01&level=3", "The target needs a board too"),
        ("states=3&board=03", "with 3 states the highest digit is 2"),
        ("rule=%ff%", "“%ff%”"),
    ] {
        assert!(
            refusal(query).contains(cause),
            "{query}: {}",
            refusal(query)
        );
    }
    assert!(refusal(&format!("board={}", "1".repeat(5000))).len() < 200);
}

#[test]
fn an_id_has_one_spelling_that_reads_back() {
    for id in [
        "rule=kishi&board=0110-1001-0000-1111",
        "rule=cross&board=1_0-011&goal=on&wrap=1",
        "rule=cross&size=5x5&par=15",
        "rule=tacoyaki&size=6x4&difficulty=hard",
        "rule=cross&size=5x5&level=12",
        "states=3&rule=hex&size=5x5&level=2",
        "states=4&pattern=121&board=1203&goal=same",
        "switches=110-011&board=000&target=101",
        "daily=2026-12-25",
    ] {
        assert_eq!(PuzzleId::parse(id).unwrap().to_string(), id);
    }
    assert_eq!(
        PuzzleId::parse("wrap&level=3&x=y").unwrap().to_string(),
        "rule=cross&size=5x5&wrap=1&level=3"
    );
    assert_eq!(
        PuzzleId::daily(Date::new(2026, 12, 25).unwrap()).fragment(),
        "#/daily?date=2026-12-25"
    );
}

#[test]
fn no_query_panics() {
    let pieces = [
        "#",
        "/",
        "play",
        "solve",
        "?",
        "&",
        "=",
        "board",
        "size",
        "par",
        "level",
        "1",
        "0",
        "_",
        "-",
        "x",
        "%",
        "%2",
        "é",
        "99999999999",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut opened = 0;
    for _ in 0..20_000 {
        let tail: String = (0..random.usize(..9))
            .map(|_| random.choice(pieces).unwrap())
            .collect();
        if let Ok(link) = PuzzleLink::parse(&tail) {
            let puzzle = link.puzzle;
            assert_eq!(PuzzleId::parse(&puzzle.to_string()), Some(puzzle));
            opened += 1;
        }
    }
    assert!(opened > 1000);
}

#[test]
fn every_change_in_the_picker_lands_on_a_real_game() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut setup = PuzzleLink::parse("").unwrap().puzzle.setup.as_offered();
    for _ in 0..4000 {
        let (columns, rows) = (
            random.choice(setup.offered_sizes()).unwrap().columns(),
            setup.grid.size().rows(),
        );
        let change = match random.u8(..4) {
            0 => SetupChange::Rule(*random.choice(Rule::ALL).unwrap()),
            1 => SetupChange::Wrap(random.bool() && setup.can_wrap()),
            2 => SetupChange::States(random.choice([States::TWO, States::THREE]).unwrap()),
            _ => SetupChange::Size(Size::new(columns, rows).unwrap()),
        };
        setup = setup.picked(change.clone());
        assert!(picker::offers(
            setup.mechanism.rule().unwrap(),
            setup.states,
            setup.grid.size(),
            setup.wrap
        ));
        match change {
            SetupChange::Rule(rule) => assert_eq!(setup.mechanism, rule.into()),
            SetupChange::Wrap(wrap) => assert_eq!(setup.wrap, wrap),
            SetupChange::States(states) => assert_eq!(setup.states, states),
            SetupChange::Size(_) => assert_eq!(setup.grid.size().columns(), columns),
        }
    }
}

#[test]
fn a_link_that_has_been_through_html_opens_the_same_puzzle() {
    let meant = PuzzleLink::parse("size=4x4&rule=kishi&wrap&level=3");
    for and in ["&amp;", "&amp;amp;", "&AMP;", "&#38;", "&#x26;", "&amp%3B"] {
        assert_eq!(
            PuzzleLink::parse(&["size=4x4", "rule=kishi", "wrap", "level=3"].join(and)),
            meant,
            "{and}"
        );
    }
}

#[test]
fn no_link_ends_in_an_underscore_and_its_id_keeps_its_spelling() {
    let puzzle = PuzzleId::parse("board=11-1_").unwrap();
    assert_eq!(puzzle.to_string(), "rule=cross&board=11-1_");
    assert_eq!(puzzle.fragment(), "#/play?board=11-1_&rule=cross");
}

#[test]
fn a_daily_link_names_one_real_date_or_none() {
    let date = Date::new(2026, 12, 24);
    assert_eq!(date_in("utm=x&date=2026-12-24"), Ok(date));
    assert_eq!(date_in("date=&rule=chess"), Ok(None));
    for (query, cause) in [
        ("date=2026-02-30", "“2026-02-30” is not valid"),
        ("date=yesterday", "year-month-day"),
        ("date=2026-12-24&date=2026-12-23", "twice"),
    ] {
        let refusal = date_in(query).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn each_part_of_the_guide_is_opened_by_its_own_address() {
    for part in GuidePart::ALL {
        let fragment = part.fragment();
        let query = fragment.strip_prefix("#/guide?").unwrap();
        assert_eq!(GuidePart::in_query(query), Ok(Some(part)));
    }
    assert_eq!(GuidePart::in_query(""), Ok(None));
    assert!(GuidePart::in_query("part=chess").is_err());
}

#[test]
fn a_title_is_one_short_line_and_needs_a_board() {
    let name = |query: &str| {
        PuzzleLink::parse(query)
            .unwrap()
            .name
            .map(|name| name.as_str().to_owned())
    };
    assert_eq!(
        name(&format!("board=1&name={}", "é".repeat(99))),
        Some("é".repeat(40))
    );
    assert_eq!(name("board=1&name=+a%0Ab%E2%80%AEc+"), Some("abc".into()));
    assert_eq!(
        (name("board=1&name=+%00+"), name("level=1&name=a")),
        (None, None)
    );
}

use std::collections::BTreeMap;

use super::{Mode, PuzzleLink, Route};

fn cause(route: Route) -> String {
    match route {
        Route::Broken(cause) => cause.to_string(),
        route => panic!("{route:?} is not broken"),
    }
}

#[test]
fn each_spelling_of_a_fragment_opens_what_was_meant() {
    let spellings: BTreeMap<&str, Vec<&str>> =
        serde_json::from_str(include_str!("../../../tests/fixtures/fragments.json")).unwrap();
    for (screen, fragments) in spellings {
        for fragment in fragments {
            assert_eq!(Route::of_fragment(fragment).names().0, screen, "{fragment}");
        }
    }
}

#[test]
fn a_loose_spelling_keeps_its_parameters_and_its_section() {
    let link = PuzzleLink::parse("board=11-10").unwrap();
    for (fragment, route) in [
        ("#!/Play?board=11-10", Route::Play(link.clone())),
        ("#/solver?board=11-10", Route::Solver(link)),
        ("#/How-To-Play/", Route::Section("how-to-play")),
        ("#/journey?level=37", Route::Journey(Some(37))),
        ("#/journey", Route::JourneyMap),
    ] {
        assert_eq!(Route::of_fragment(fragment), route);
    }
}

#[test]
fn a_broken_link_names_its_fault() {
    for (fragment, fault) in [
        ("#/Nowhere?level=1", "“/Nowhere”"),
        ("#/journey?level=111", "from 1 to 110"),
        ("#/daily?date=yesterday", "date “yesterday”"),
        ("#/guide?part=last", "part “last”"),
        ("#/levels?size=33x2", "size “33x2”"),
    ] {
        let said = cause(Route::of_fragment(fragment));
        assert!(said.contains(fault), "{said}");
    }
}

#[test]
fn the_name_of_each_link_in_the_navigation_is_also_its_address() {
    use crate::messages::{Message, site};
    for (name, address) in [
        (Message::from(site::Challenge), "#/"),
        (site::Daily.into(), "#/daily"),
        (site::Journey.into(), "#/journey"),
        (site::Play.into(), "#/play"),
        (site::Solver.into(), "#/solve"),
        (site::Guide.into(), "#/guide"),
    ] {
        assert_eq!(
            Route::of_fragment(&format!("#/{name}")),
            Route::of_fragment(address)
        );
    }
}

#[test]
fn a_bad_puzzle_attribute_is_refused_in_every_mode() {
    use Mode::{Challenge, Daily, Journey, Play, Solver};
    for mode in [Challenge, Play, Daily, Journey, Solver] {
        for (query, fault) in [
            ("rule=%3Cb%3E%26x%3D1", "rule “<b>&x=1”"),
            ("size=33x2", "size “33x2”"),
            ("par=3&level=2", "par and the level"),
        ] {
            let said = Route::of_attributes(mode, query).unwrap_err().to_string();
            assert!(said.contains(fault), "{said}");
        }
        assert!(Route::of_attributes(mode, "rule=kishi").is_ok());
    }
}

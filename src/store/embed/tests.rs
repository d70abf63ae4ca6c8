use super::{Embedding, Mode, Options, Route};
use crate::store::shell::Boss;

fn parse(query: &str) -> Options {
    Options::parse(query, |address| {
        address.starts_with("https:").then(|| address.to_owned())
    })
}

/// Returns the error that the host hears.
fn configure(embedding: &mut Embedding, query: &str) -> Option<String> {
    let options = parse(query);
    let error = embedding.configure(&options, Route::of_attributes(options.mode, query));
    error.map(|cause| cause.to_string())
}

fn keeps_its_game(queries: &[&str]) -> bool {
    let mut embedding = Embedding::default();
    for query in queries {
        configure(&mut embedding, query);
    }
    embedding.visit.number == 1
}

#[test]
fn empty_and_unknown_attributes_give_the_challenge() {
    assert_eq!(
        parse("mode=&theme=auto&class=wide&rule=kishi"),
        Options::default()
    );
}

#[test]
fn attributes_are_decoded() {
    let options =
        parse("mode=Play&wrap=&boss=off&storage-key=a+%26+b&share-url=https%3A%2F%2Fexample.org");
    assert!(options.mode == Mode::Play && options.boss == Boss::Host);
    assert_eq!(options.storage_key.as_deref(), Some("a & b"));
    assert_eq!(options.share_url.as_deref(), Some("https://example.org"));
}

#[test]
fn the_next_address_keeps_its_fragment_and_the_sites_does_not() {
    let options =
        parse("next-url=https://example.org/%23daily&share-url=https://example.org/%23/play");
    assert_eq!(
        options.next_url.as_deref(),
        Some("https://example.org/#daily")
    );
    assert_eq!(options.share_url.as_deref(), Some("https://example.org/"));
}

#[test]
fn a_bad_attribute_is_named_to_the_host_once() {
    let mut embedding = Embedding::default();
    for (name, value) in [
        ("mode", "zen"),
        ("loading", "soon"),
        ("next-url", "javascript:0"),
        ("theme", "pink"),
        ("boss", "maybe"),
        ("fit", "cover"),
        ("share-url", "mailto:a"),
        ("rule", "rook"),
    ] {
        let query = format!("{name}={value}");
        let error = configure(&mut embedding, &query).unwrap();
        assert!(error.contains(&format!("{name} “{value}”")), "{error}");
        assert_eq!(configure(&mut embedding, &(query + "&language=es")), None);
    }
}

#[test]
fn only_a_new_mode_puzzle_date_or_storage_key_begins_a_new_game() {
    for (first, second, is_kept) in [
        (
            "mode=play",
            "mode=play&theme=dark&boss=off&fit=contain",
            true,
        ),
        (
            "mode=play",
            "mode=play&share-url=https://example.org/",
            true,
        ),
        ("mode=daily", "mode=daily&size=3x3", true),
        ("rule=cross", "rule=kishi", true),
        ("mode=play", "mode=solver", false),
        ("mode=play&rule=kishi", "mode=play", false),
        ("mode=daily", "mode=daily&date=2026-12-24", false),
        ("mode=journey", "mode=journey&level=2", false),
        ("", "storage-key=mine", false),
    ] {
        assert_eq!(keeps_its_game(&[first, second]), is_kept, "{second}");
    }
}

#[test]
fn a_game_outlasts_a_bad_attribute() {
    for game in ["mode=challenge", "mode=play&level=3", "mode=solver"] {
        for bad in ["theme=sepia", "size=0x0", "mode=arcade"] {
            assert!(keeps_its_game(&[game, &format!("{game}&{bad}"), game]));
        }
    }
}

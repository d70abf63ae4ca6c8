use std::rc::Rc;

use super::{Joined, Language, Message, Translation, challenge, game, link, reader};

fn said(message: impl Into<Message>) -> String {
    message.into().to_string()
}

#[test]
fn a_plural_takes_the_form_that_suits_its_number() {
    let lit = [0, 1, 2, 1024].map(|count| said(game::Lit { count }));
    assert_eq!(
        lit,
        [
            "0 lights on.",
            "1 light on.",
            "2 lights on.",
            "1,024 lights on."
        ]
    );
}

#[test]
fn a_plural_form_can_hold_other_blanks() {
    let skipped = |lines| said(reader::SkippedText { lines, first: "Hi" });
    assert_eq!(skipped(1), "Skipped the text “Hi”.");
    assert_eq!(skipped(3), "Skipped 3 lines of text, starting with “Hi”.");
}

#[test]
fn only_a_number_blank_groups_its_digits() {
    let counts = [0, 999, 1000, 1_234_567].map(|count| said(game::Count { count }));
    assert_eq!(counts, ["0", "999", "1,000", "1,234,567"]);
    assert_eq!(said(super::levels::Level { level: 1000 }), "Level 1000");
}

#[test]
fn a_players_text_is_never_read_as_a_pattern() {
    let first = "{lines} # {";
    assert_eq!(
        said(reader::SkippedText { lines: 1, first }),
        "Skipped the text “{lines} # {”."
    );
    assert!(
        said(link::NoSuchPage {
            address: "{address}"
        })
        .contains("“{address}”")
    );
}

#[test]
fn a_list_has_its_conjunction_before_the_last_item() {
    let lists = [0, 1, 2, 3].map(|length| said(Message::list(Joined::And, 1..=length)));
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
    assert_eq!(said(Message::list(Joined::Or, ["a", "b"])), "a or b");
}

#[test]
fn sentences_follow_one_another_with_a_space() {
    let first = Message::from(game::Restarted);
    assert_eq!(said(first.clone().then_any(None)), "Restarted.");
    assert_eq!(
        said(first.then(challenge::CheckNext)),
        "Restarted. Check the board to finish."
    );
}

/// It has these patterns, and a plural form for two.
struct Dual(&'static [(&'static str, &'static str)]);

impl Translation for Dual {
    fn tag(&self) -> String {
        "xx".into()
    }
    fn is_right_to_left(&self) -> bool {
        true
    }
    fn pattern(&self, key: &str) -> Option<String> {
        self.0
            .iter()
            .find(|(known, _)| *known == key)
            .map(|(_, pattern)| (*pattern).into())
    }
    fn plural_form(&self, count: usize) -> String {
        if count == 2 { "two" } else { "other" }.into()
    }
    fn number(&self, number: usize, _: bool) -> String {
        format!("<{number}>")
    }
    fn date(&self, style: &str, day: usize) -> String {
        format!("{style} {day}")
    }
}

#[test]
fn a_translation_gives_its_patterns_plurals_numbers_and_dates_while_it_is_kept() {
    let translation: Rc<dyn Translation> = Rc::new(Dual(&[(
        "game.lit",
        "{count, plural, two {both} other {# lit}}",
    )]));
    let language = Language::of(&translation);
    let say = |count| language.say(&game::Lit { count }.into());
    assert_eq!([say(1), say(2)], ["<1> lit", "both"]);
    assert_eq!(
        language.say(&Message::date("long", 7, "a week".into())),
        "long 7"
    );
    drop(translation);
    assert_eq!(say(2), "2 lights on.");
}

#[test]
fn a_malformed_pattern_gives_way_to_english_with_its_own_plurals() {
    for patterns in [
        &[][..],
        &[("game.lit", "{count")],
        &[("game.lit", "count}")],
        &[("game.lit", "{other}")],
        &[("game.lit", "{count, date}")],
        &[("game.lit", "{count, plural, two {both}}")],
    ] {
        let translation: Rc<dyn Translation> = Rc::new(Dual(patterns));
        assert_eq!(
            Language::of(&translation).say(&game::Lit { count: 1 }.into()),
            "<1> light on."
        );
    }
}

#[test]
fn a_form_for_the_very_number_comes_first_wherever_it_stands() {
    let translation: Rc<dyn Translation> = Rc::new(Dual(&[(
        "game.lit",
        "{count, plural, two {both} =0 {none} =1 {one} =2 {a pair} other {# lit}}",
    )]));
    let say = |count| Language::of(&translation).say(&game::Lit { count }.into());
    assert_eq!(
        [0, 1, 2, 10].map(say),
        ["none", "one", "a pair", "<10> lit"]
    );
}

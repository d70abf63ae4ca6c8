use super::{Joined, Message, challenge, game, link, reader};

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

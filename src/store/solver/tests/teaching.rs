//! Saying what a press does.

use super::*;

fn levers() -> Tab {
    let mut tab = open("");
    edit(&mut tab, Edit::Kind(Kind::Levers));
    edit(&mut tab, Edit::Levers(2));
    tab
}

fn summary(tab: &Tab) -> String {
    tab.scene().summary.to_string()
}

#[test]
fn levers_that_were_never_taught_are_not_called_unsolvable() {
    for mut tab in [levers(), open("switches=00-00&board=00&goal=on")] {
        go(&mut tab, Step::Answer);
        assert_eq!(
            [verdict(&tab), summary(&tab)],
            ["No answer yet.", "2 switches are not taught yet."]
        );
    }
}

#[test]
fn a_switch_that_is_shown_to_change_nothing_changes_nothing() {
    let mut tab = open("states=3&size=3x1");
    tab.act(SolverAction::Teach(Way::Taught));
    tap(&mut tab, &[0, 2, 2]);
    for button in ["Next switch", "Next switch", "Finish teaching"] {
        choose(&mut tab, button);
    }
    assert_eq!(link(&tab), "states=3&wiring=102-000-000&board=000");
    assert!(summary(&tab).starts_with("Every switch is taught"));
    let listed = tab.state.screen.switch_lines().0.into_iter();
    let lines: Vec<_> = listed.map(|line| line.words.to_string()).collect();
    assert_eq!(
        lines[..2],
        ["Dial 1 changes lights 1, 3 (−1)", "Dial 2 changes nothing"]
    );
}

#[test]
fn going_back_to_teach_withholds_the_answer_until_the_lights_are_copied_again() {
    let mut tab = open("switches=10-01&board=11");
    go(&mut tab, Step::Presses);
    go(&mut tab, Step::Answer);
    assert!(verdict(&tab).starts_with("Solvable"));
    enter(&mut tab, Mode::Teach(1));
    go(&mut tab, Step::Answer);
    assert_eq!(
        (verdict(&tab), tab.scene().presses.total()),
        ("No answer yet.".into(), 0)
    );
    choose(&mut tab, "Copy the lights");
    tab.press(1);
    choose(&mut tab, "Next");
    assert_eq!(verdict(&tab), "Solvable in 1 press, proven shortest.");
}

#[test]
fn dials_may_turn_backwards() {
    let mut tab = open("states=4&board=1100");
    edit(&mut tab, Edit::Backwards(true));
    assert_eq!(verdict(&tab), "Solvable in 1 press, proven shortest.");
    assert!(
        tab.state
            .screen
            .caption()
            .to_string()
            .ends_with("They turn backwards.")
    );
}

#[test]
fn the_wiring_text_takes_lists_and_follows_what_is_taught() {
    let mut tab = levers();
    go(&mut tab, Step::Presses);
    tab.act(SolverAction::WriteWiring(
        "1:1,2,5;2:2,3,6;3:1,4;4:3,4,5;5:2,7".into(),
    ));
    go(&mut tab, Step::Answer);
    assert!(summary(&tab).contains("wiring text"));
    edit(&mut tab, size(7, 1));
    assert!(link(&tab).starts_with("switches=1100100-"));
    edit(&mut tab, size(6, 1));
    tab.act(SolverAction::WriteWiring(
        "1:1,2,5;2:2,3,6;3:1,4;4:3,4,5;5:2,4".into(),
    ));
    assert_eq!(
        tab.state.screen.spoken_verdict().to_string(),
        "Solvable in 3 presses, proven shortest."
    );
    enter(&mut tab, Mode::Teach(0));
    tab.press(0);
    let (work, setup) = (&tab.state.screen.work, &tab.state.screen.solving.setup);
    assert!(
        work.wiring
            .text(setup, &work.draft)
            .starts_with("1: 2, 5\n2: 2, 3, 6\n")
    );
}

#[test]
fn a_pattern_is_drawn_from_the_rule_and_trimmed() {
    let mut tab = open("size=2x2");
    tab.act(SolverAction::Teach(Way::Pattern));
    tab.press(12);
    assert_eq!(link(&tab), "pattern=010-101-010&board=00-00");
}

#[test]
fn a_list_that_is_half_typed_brings_no_board() {
    let mut tab = open("size=2x1");
    go(&mut tab, Step::Presses);
    for typed in ["1", "1:", "1:2"] {
        tab.act(SolverAction::WriteWiring(typed.into()));
        assert_eq!(tab.state.screen.work.mode, Mode::Presses);
    }
    assert_eq!(link(&tab), "wiring=01-00&board=00");
}

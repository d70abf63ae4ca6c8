//! Entering a puzzle as text.

use super::*;
use crate::logic::States;

fn report(tab: &Tab) -> String {
    let (screen, work) = (&tab.state.screen, &tab.state.screen.work);
    let (Ok(report) | Err(report)) = work
        .text
        .report(&work.draft, &screen.named_setup())
        .unwrap();
    report.to_string()
}

#[test]
fn tiles_and_text_stay_in_step() {
    let mut tab = open("size=3x2");
    tab.press(1);
    assert_eq!(&*tab.state.screen.work.text.text, "010\n000");
    paste(&mut tab, "#.\n.#\n##");
    assert_eq!(
        (tab.board(), &*tab.state.screen.work.text.text),
        ("10-01-11".into(), "#.\n.#\n##")
    );
    enter(&mut tab, Mode::Copy);
    tab.press(0);
    assert_eq!(&*tab.state.screen.work.text.text, "00\n01\n11");
}

#[test]
fn an_ambiguous_paste_waits_for_its_answer() {
    let mut tab = open("size=2x2");
    paste(&mut tab, "X O O\nO X O");
    assert_eq!(tab.board(), "00-00");
    tab.act(SolverAction::ChooseLit("O".into()));
    assert_eq!(tab.board(), "011-101");
    paste(&mut tab, "110000");
    assert_eq!(tab.board(), "011-101");
    edit(&mut tab, size(2, 3));
    assert_eq!(tab.board(), "11-00-00");
}

#[test]
fn a_choice_of_symbol_outlasts_typing_but_never_decides_another_paste() {
    let mut tab = open("");
    paste(&mut tab, "10\n00");
    tab.act(SolverAction::ChooseLit("0".into()));
    assert_eq!(tab.board(), "01-11");
    for typed in ["10\n0", "10\n01"] {
        write(&mut tab, typed);
    }
    assert_eq!(tab.board(), "01-10");
    paste(&mut tab, "100\n000");
    assert_eq!(tab.board(), "100-000");
}

#[test]
fn the_board_on_show_outlasts_typing_but_not_another_paste() {
    let mut tab = open("");
    paste(&mut tab, "110/011/100\n000/010/001");
    tab.act(SolverAction::ShowBoard(2));
    for typed in ["110/011/100\n000/010/00", "110/011/100\n000/010/000"] {
        write(&mut tab, typed);
    }
    assert_eq!(tab.board(), "000-010-000");
    paste(&mut tab, "111/111/111\n101/101/101");
    assert_eq!(tab.state.screen.work.text.place(), Some((1, 2)));
}

#[test]
fn a_size_answers_whether_a_text_is_one_board_or_two() {
    let mut tab = open("");
    paste(&mut tab, "110 000\n011 010\n100 001");
    assert_eq!(tab.state.screen.work.text.size_choices().len(), 2);
    edit(&mut tab, size(3, 3));
    assert_eq!(
        (tab.board(), tab.state.screen.work.text.place()),
        ("110-011-100".into(), Some((1, 2)))
    );
}

#[test]
fn a_link_brings_its_settings_and_the_report_always_says_them() {
    let mut tab = open("rule=tacoyaki&goal=off");
    paste(&mut tab, "10\n01");
    assert_eq!(
        report(&tab),
        "Read as 2×2 with 2 lights on. The rule is Tacoyaki. The goal is all off."
    );
    paste(
        &mut tab,
        "#/play?board=10-00&rule=kishi&wrap=1 #/play?board=11",
    );
    assert!(report(&tab).contains("The rule is Kishi. Opposite edges join. The goal is all on."));
    tab.act(SolverAction::ShowBoard(2));
    assert!(report(&tab).contains("The rule is Cross. The goal is all off."));
}

#[test]
fn a_bad_paste_withdraws_the_answer_and_loses_neither_the_board_nor_the_text() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    paste(&mut tab, "111\n11\n111");
    tab.act(SolverAction::CopySolution);
    assert_eq!(
        (tab.board().as_str(), tab.scene().presses.total()),
        (THREE_PRESSES, 0)
    );
    assert!(tab.outside.texts.is_empty() && verdict(&tab).starts_with("No answer"));
    edit(&mut tab, rule("kishi"));
    edit(&mut tab, size(6, 5));
    assert!(&*tab.state.screen.work.text.text == "111\n11\n111" && report(&tab).contains("row 2"));
}

#[test]
fn the_boards_of_a_text_are_stepped_through_and_each_is_solved() {
    let mut tab = open("");
    paste(&mut tab, "010\n111\n010\n\n110\n100\n000\n\n000\n000\n000");
    tab.act(SolverAction::ShowBoard(2));
    assert_eq!(link(&tab), "rule=cross&board=110-100-000");
    assert_eq!(
        tab.said(),
        "Board 2 of 3. Solvable in 1 press, proven shortest."
    );
    for missing in [0, 4] {
        assert_eq!(tab.act(SolverAction::ShowBoard(missing)), vec![]);
    }
    assert_eq!(tab.state.screen.work.text.place(), Some((2, 3)));
}

#[test]
fn typing_is_one_edit_and_is_spoken_only_after_its_last_key() {
    let mut tab = open("board=10-00");
    for typed in ["10\n0", "10\n01"] {
        write(&mut tab, typed);
    }
    tab.act(SolverAction::Pause(1));
    assert_eq!(tab.said(), "");
    tab.act(SolverAction::Pause(2));
    assert_eq!(tab.said(), "Solvable in 2 presses, proven shortest.");
    tab.act(SolverAction::Undo);
    assert_eq!(tab.board(), "10-00");
}

#[test]
fn three_digits_ask_for_the_states() {
    let mut tab = open("");
    paste(&mut tab, "012\n210");
    assert_eq!(
        tab.state.screen.work.text.states_choices()[0],
        States::THREE
    );
    edit(&mut tab, Edit::Setup(SetupChange::States(States::MOST)));
    assert_eq!(link(&tab), "states=9&rule=cross&board=012-210");
}

#[test]
fn a_flip_id_and_a_line_of_buttons_bring_their_wiring() {
    for text in [
        "3x3:d0740b1265d164680f098,8d0",
        "[#.##.] (0,1) (2,4) (1,2,3) (0,4) (3,4) (1)",
    ] {
        let mut tab = open("states=5&rule=hex");
        paste(&mut tab, text);
        assert_eq!(verdict(&tab), "Solvable in 2 presses, proven shortest.");
    }
}

#[test]
fn a_paste_goes_to_the_answer_and_typing_does_not() {
    let mut tab = open("");
    for typed in ["1", "11", "11\n", "11\n1", "11\n10"] {
        write(&mut tab, typed);
        tab.act(SolverAction::Pause(tab.state.screen.keystrokes));
        assert_eq!(step(&tab), Step::Shape);
    }
    paste(&mut tab, "XO\nOO");
    assert_eq!(step(&tab), Step::Shape);
    tab.act(SolverAction::ChooseLit("O".into()));
    assert_eq!((step(&tab), tab.board()), (Step::Answer, "01-11".into()));
}

#[test]
fn a_text_that_is_reported_again_is_still_one_edit() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    for _ in 0..3 {
        write(&mut tab, "10\n01");
    }
    assert_eq!(tab.state.screen.work.mode, Mode::Follow);
    tab.act(SolverAction::Undo);
    assert_eq!(tab.board(), THREE_PRESSES);
}

use super::{Edit, SolverAction, SolverScreen};
use crate::logic::{Goal, Rule, Size};
use crate::store::game::Game;
use crate::store::links::{Params, SetupChange};
use crate::store::testing::Driver;
use crate::store::{History, Reducer};

const THREE_PRESSES: &str = "11100-01100-01110-00110-00111";

type Tab = Driver<Game<SolverScreen>>;

fn open(query: &str) -> Tab {
    let mut tab = Driver::showing(SolverScreen::new(&Params::parse(query).unwrap()));
    tab.act(SolverAction::Visit);
    tab
}

fn edit(tab: &mut Tab, edit: Edit) {
    tab.act(SolverAction::Edit(edit));
}

fn paste(tab: &mut Tab, text: &str) {
    edit(tab, Edit::Text(text.into()));
}

fn size(columns: usize, rows: usize) -> Edit {
    Edit::Setup(SetupChange::Size(Size::new(columns, rows).unwrap()))
}

#[test]
fn tiles_and_text_stay_in_step() {
    let mut tab = open("size=3x2");
    tab.press(1);
    assert_eq!(&*tab.state.screen.text, "010\n000");
    paste(&mut tab, "#.\n.#\n##");
    assert_eq!(
        (tab.board(), &*tab.state.screen.text),
        ("10-01-11".into(), "#.\n.#\n##")
    );
    tab.press(0);
    assert_eq!(&*tab.state.screen.text, "00\n01\n11");
}

#[test]
fn a_bad_paste_loses_neither_the_board_nor_the_text() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    paste(&mut tab, "111\n11\n111");
    assert_eq!(tab.board(), THREE_PRESSES);
    assert_eq!(tab.state.screen.rings().len(), 3);
    edit(&mut tab, Edit::Setup(SetupChange::Rule(Rule::Kishi)));
    edit(&mut tab, size(6, 5));
    let model = &tab.state.screen;
    assert!(&*model.text == "111\n11\n111" && matches!(model.text_report(), Some(Err(_))));
}

#[test]
fn an_ambiguous_paste_waits_for_its_answer() {
    let mut tab = open("size=2x2");
    paste(&mut tab, "X O O\nO X O");
    assert_eq!(tab.board(), "00-00");
    edit(&mut tab, Edit::LitSymbol("O".into()));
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
    edit(&mut tab, Edit::LitSymbol("0".into()));
    assert_eq!(tab.board(), "01-11");
    for typed in ["10\n0", "10\n01"] {
        paste(&mut tab, typed);
    }
    assert_eq!(tab.board(), "01-10");
    paste(&mut tab, "100\n000");
    assert_eq!(tab.board(), "100-000");
}

#[test]
fn a_new_size_keeps_the_top_left() {
    let mut tab = open("board=1_1-011-110");
    edit(&mut tab, size(2, 4));
    assert_eq!(tab.board(), "1_-01-11-00");
}

#[test]
fn tiles_can_be_removed_and_restored_but_one_always_stays() {
    let mut tab = open("board=11");
    for _ in 0..2 {
        edit(&mut tab, Edit::RemoveTile);
        assert_eq!(tab.board(), "_1");
    }
    assert_eq!(tab.scene().cursor.index(), 1);
    edit(&mut tab, Edit::RestoreTiles);
    assert_eq!(tab.board(), "01");
}

#[test]
fn the_goal_follows_the_rule_until_it_is_chosen() {
    let mut tab = open("");
    edit(&mut tab, Edit::Setup(SetupChange::Rule(Rule::Kishi)));
    assert_eq!(tab.state.screen.setup.goal, Goal::On);
    edit(&mut tab, Edit::Goal(Goal::Off));
    edit(&mut tab, Edit::Setup(SetupChange::Rule(Rule::Tacoyaki)));
    assert_eq!(tab.state.screen.setup.goal, Goal::Off);
}

#[test]
fn the_steps_play_the_solution_and_leave_the_entered_board_alone() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    let entered = tab.state.screen.lit;
    for left in (0..3).rev() {
        tab.act(SolverAction::NextStep);
        assert_eq!(tab.scene().presses.len(), left);
    }
    assert!(tab.scene().lit.is_empty());
    assert_eq!(
        (tab.act(SolverAction::NextStep), tab.state.screen.lit),
        (vec![], entered)
    );
    for _ in 0..4 {
        tab.act(SolverAction::PreviousStep);
    }
    assert_eq!(tab.board(), THREE_PRESSES);
}

#[test]
fn the_suggested_change_makes_an_unsolvable_board_solvable() {
    let mut tab = open("board=10000-00000-00000-00000-00000");
    let before = tab.state.screen.lit;
    assert!(!tab.scene().proof.is_empty());
    edit(&mut tab, Edit::Repair);
    assert!(tab.scene().proof.is_empty());
    assert_eq!((tab.state.screen.lit ^ before).len(), 1);
}

#[test]
fn an_edit_cancels_a_long_search() {
    let params = Params::parse("rule=cross&size=31x31&wrap=1&goal=on").unwrap();
    let mut game = Game::new(SolverScreen::new(&params));
    assert!(game.view.scene.search_percent.is_some());
    game.reduce(SolverAction::Edit(Edit::Text("010\n111\n010".into())).into());
    assert_eq!(game.view.scene.search_percent, None);
    assert_eq!(game.view.scene.grid.size(), Size::square(3));
}

#[test]
fn the_address_follows_the_entered_board_and_adds_no_history() {
    let mut tab = open("size=2x1");
    tab.press(0);
    tab.press(1);
    tab.act(SolverAction::NextStep);
    let expected = ["00", "10", "11"].map(|board| {
        (
            format!("#/solve?rule=cross&board={board}"),
            History::Replace,
        )
    });
    assert_eq!(tab.outside.addresses, expected);
}

#[test]
fn clearing_a_clear_board_is_no_change() {
    let mut tab = open("board=11");
    assert_eq!(tab.act(SolverAction::ClearBoard).len(), 1);
    assert_eq!(
        (tab.act(SolverAction::ClearBoard), tab.board()),
        (vec![], "00".into())
    );
}

#[test]
fn a_press_during_the_steps_never_edits_the_entered_board() {
    let mut tab = open(&format!("board={THREE_PRESSES}"));
    tab.act(SolverAction::NextStep);
    tab.press(23);
    assert_eq!(tab.board(), "00000-00100-01110-00100-00000");
    tab.press(0);
    assert_eq!(tab.board(), THREE_PRESSES);
}

fn report(tab: &Tab) -> String {
    tab.state.screen.text_report().unwrap().unwrap().to_string()
}

#[test]
fn the_boards_of_a_text_are_stepped_through_and_each_is_solved() {
    let mut tab = open("");
    paste(&mut tab, "010\n111\n010\n\n110\n100\n000\n\n000\n000\n000");
    assert_eq!(tab.act(SolverAction::PreviousBoard), vec![]);
    tab.act(SolverAction::NextBoard);
    assert_eq!(tab.board(), "110-100-000");
    assert_eq!(
        tab.said(),
        "Board 2 of 3. Solvable in 1 press, proven shortest."
    );
    assert!(
        tab.outside
            .addresses
            .last()
            .unwrap()
            .0
            .ends_with("110-100-000")
    );
    tab.act(SolverAction::NextBoard);
    assert_eq!(tab.act(SolverAction::NextBoard), vec![]);
    assert_eq!(tab.state.screen.place_in_text(), Some((3, 3)));
}

#[test]
fn the_board_on_show_outlasts_typing_but_not_another_paste() {
    let mut tab = open("");
    paste(&mut tab, "110/011/100\n000/010/001");
    tab.act(SolverAction::NextBoard);
    for typed in ["110/011/100\n000/010/00", "110/011/100\n000/010/000"] {
        paste(&mut tab, typed);
    }
    assert_eq!(tab.board(), "000-010-000");
    paste(&mut tab, "111/111/111\n101/101/101");
    assert_eq!(tab.state.screen.place_in_text(), Some((1, 2)));
}

#[test]
fn a_size_answers_whether_a_text_is_one_board_or_two() {
    let mut tab = open("");
    paste(&mut tab, "110 000\n011 010\n100 001");
    assert_eq!(tab.state.screen.size_choices().len(), 2);
    edit(&mut tab, size(3, 3));
    assert_eq!(
        (tab.board(), tab.state.screen.place_in_text()),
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
    tab.act(SolverAction::NextBoard);
    assert!(report(&tab).contains("The rule is Cross. The goal is all off."));
}

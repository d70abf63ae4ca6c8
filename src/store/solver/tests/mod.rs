mod editing;
mod following;
mod making;
mod text;

use super::{Edit, Mode, SolverAction, SolverScreen};
use crate::logic::Size;
use crate::store::game::Game;
use crate::store::links::{PuzzleLink, SetupChange};
use crate::store::testing::Driver;

const THREE_PRESSES: &str = "11100-01100-01110-00110-00111";

type Tab = Driver<Game<SolverScreen>>;

fn open(query: &str) -> Tab {
    let mut tab = Driver::showing(SolverScreen::new(&PuzzleLink::parse(query).unwrap()));
    tab.act(SolverAction::Show(None));
    tab
}

fn edit(tab: &mut Tab, edit: Edit) {
    tab.act(SolverAction::Edit(edit));
}

fn enter(tab: &mut Tab, mode: Mode) {
    tab.act(SolverAction::SetMode(mode));
}

fn tap(tab: &mut Tab, tiles: &[usize]) {
    tiles.iter().for_each(|&tile| _ = tab.press(tile));
}

fn paste(tab: &mut Tab, text: &str) {
    tab.act(SolverAction::Write(text.into()));
}

fn size(columns: usize, rows: usize) -> Edit {
    Edit::Setup(SetupChange::Size(Size::new(columns, rows).unwrap()))
}

fn rule(name: &str) -> Edit {
    Edit::Setup(SetupChange::Rule(name.parse().unwrap()))
}

/// The puzzle as it was entered.
fn link(tab: &Tab) -> String {
    tab.state.screen.query.clone().unwrap()
}

fn verdict(tab: &Tab) -> String {
    tab.state.screen.verdict().to_string()
}

mod editing;
mod following;
mod keeping;
mod teaching;
mod text;

use super::{Mode, SolverAction, SolverScreen, Step};
use crate::logic::Size;
use crate::store::draft::{Edit, Kind, Way};
use crate::store::game::{Action, Game};
use crate::store::links::{PuzzleLink, SetupChange};
use crate::store::play::Arrival;
use crate::store::testing::{Driver, Memory};

const THREE_PRESSES: &str = "11100-01100-01110-00110-00111";

type Tab = Driver<Game<SolverScreen>>;

fn open(query: &str) -> Tab {
    open_with(query, Arrival::PageLoad, &Memory::default())
}

fn open_with(query: &str, arrival: Arrival, memory: &Memory) -> Tab {
    let (link, keeper) = (PuzzleLink::parse(query).unwrap(), memory.keeper());
    let screen = SolverScreen::new(&link, arrival, &|label| keeper.solver_work(label));
    let mut tab = Driver::new(Game::new(screen), memory);
    tab.apply(Action::OnScreen(true));
    tab.act(SolverAction::Show(None));
    tab
}

fn go(tab: &mut Tab, step: Step) {
    tab.act(SolverAction::Go(step));
}

fn step(tab: &Tab) -> Step {
    tab.state.screen.work.mode.step()
}

/// Uses the control that has this label.
#[track_caller]
fn choose(tab: &mut Tab, label: &str) {
    let mut controls = tab.state.controls.iter();
    let control = controls.find(|control| control.label.to_string() == label);
    tab.apply(control.unwrap().action.clone());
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
    tab.act(SolverAction::Replace(text.into()));
}

fn write(tab: &mut Tab, text: &str) {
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
    tab.state.screen.solving.query.to_string()
}

fn verdict(tab: &Tab) -> String {
    tab.state.screen.verdict().to_string()
}

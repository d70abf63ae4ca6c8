//! The screen for each route. Its store is made here, and its view starts it.

use std::cell::OnceCell;
use std::rc::Rc;

use yew::prelude::*;

use super::runner::Runner;
use crate::browser::clock;
use crate::components::{Problem, Tools};
use crate::logic::Challenge;
use crate::store::game::{Game, GameStore};
use crate::store::journey::JourneyMap;
use crate::store::links::PuzzleLink;
use crate::store::maker::Maker;
use crate::store::play::{Entry, Link, Play};
use crate::store::progress_page::ProgressPage;
use crate::store::route::{Route, Visit};
use crate::store::saves::SavesRequest;
use crate::store::solver::SolverScreen;
use crate::store::{Source, Store};
use crate::views::{
    ChallengeView, DailyView, FreePlayView, GuideView, JourneyView, MakerView, MapView,
    ProgressView, SolverView,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub runner: Runner,
    pub visit: Visit,
}

#[component]
pub fn Screens(Props { runner, visit }: &Props) -> Html {
    let (challenge, solver) = (use_kept(0), use_kept(visit.solver_links));
    let (game, map, page, maker) = (
        use_kept(visit.number),
        use_kept(visit.number),
        use_kept(visit.number),
        use_kept(visit.number),
    );
    let read_saves = || runner.ask_saves(SavesRequest::Read);
    let play = |link| -> &GameStore<Play> {
        game.get_or_init(|| {
            let entry = Entry {
                link,
                arrival: visit.arrival,
            };
            let play = Play::new(entry, clock::today(), read_saves(), clock::seed());
            runner.store(Game::new(play))
        })
    };
    let progress = |link: Option<&PuzzleLink>| -> &Store<ProgressPage> {
        page.get_or_init(|| runner.store(ProgressPage::new(link, read_saves(), clock::today())))
    };
    let key = visit.number;

    match &visit.route {
        Route::Challenge | Route::Section(_) => {
            html! { <ChallengeView store={challenge.get_or_init(|| new_challenge(runner))} /> }
        }
        Route::Play(params) => {
            html! { <FreePlayView {key} store={play(Link::Play(params.clone()))} /> }
        }
        Route::Daily(date) => html! { <DailyView {key} store={play(Link::Daily(*date))} /> },
        Route::Journey(level) => {
            html! { <JourneyView {key} store={play(Link::journey(*level))} /> }
        }
        Route::JourneyMap => {
            let store = map.get_or_init(|| runner.store(JourneyMap::new(read_saves())));
            html! { <MapView {key} {store} /> }
        }
        Route::Progress => {
            html! { <ProgressView {key} store={progress(None)} /> }
        }
        Route::Levels(params) => html! { <ProgressView {key} store={progress(Some(params))} /> },
        Route::Solver(params) => {
            let store = solver.get_or_init(|| {
                let mut screen =
                    SolverScreen::new(params, visit.arrival, &|label| runner.solver_work(label));
                screen.share_url = runner.shell.state().surroundings.share_url.clone();
                runner.store(Game::new(screen))
            });
            html! { <SolverView {key} {store} /> }
        }
        Route::Make(params) => {
            let store = maker.get_or_init(|| runner.store(Game::new(Maker::new(params))));
            html! { <MakerView {key} {store} /> }
        }
        Route::Guide(part) => html! { <GuideView seed={clock::seed()} part={*part} /> },
        // The statement is static markup, so that it can be read with no script.
        Route::Accessibility => html! { <div class="page"><Tools /></div> },
        Route::Broken(cause) => html! { <Problem cause={cause.clone()} /> },
    }
}

/// [`Screens`] for an embed that has only the challenge, which keeps the other screens out of its download.
#[component]
pub fn ChallengeOnly(Props { runner, visit }: &Props) -> Html {
    let store = use_memo((), |()| new_challenge(runner));
    match &visit.route {
        Route::Broken(cause) => html! { <Problem cause={cause.clone()} /> },
        _ => html! { <ChallengeView store={&*store} /> },
    }
}

/// A place for a store, which is emptied when the number changes.
#[hook]
fn use_kept<T: 'static>(number: u32) -> Rc<OnceCell<T>> {
    use_memo(number, |_| OnceCell::new())
}

fn new_challenge(runner: &Runner) -> GameStore<Challenge> {
    let runner = runner.clone();
    Store::new(Game::new(Challenge::new()), move |_, event| {
        runner.notify(event)
    })
}

//! The standalone site: its root component, and the router's effects on the page.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Function;
use web_sys::Element;
use yew::prelude::*;

use super::focus::Focus;
use super::runner::Runner;
use super::screens::Screens;
use crate::browser::page::{self, PageScript};
use crate::browser::translation::ScriptTranslation;
use crate::browser::{dom, history, share};
use crate::components::Frame;
use crate::messages::boss;
use crate::store::route::Route;
use crate::store::router::{Placement, Router, RouterAction, RouterEffect};
use crate::store::shell::{Flag, Setting, Shell, ShellAction, Surroundings, Topic};
use crate::store::{GameEvent, Source, Store, halt, use_selector};

const STORAGE_KEY: &str = "lights-out";

/// The site, once it has started. It runs for as long as the page is open.
pub struct Site(Runner);

impl Site {
    /// Draws the screen that the address names in `root`, and follows the address from then on.
    pub fn start(root: Element, script: PageScript) -> Self {
        let surroundings = Surroundings {
            is_site: true,
            share_url: share::web_address(""),
            languages: script.languages(),
            ..Surroundings::default()
        };
        let page_script = script.clone();
        let on_event = Callback::from(move |event| match event {
            GameEvent::Ready(_) | GameEvent::Error { .. } => page_script.started(),
            // The page must be uncovered before the render that gives focus back to one of its links.
            GameEvent::Boss { shown } => page_script.disguise(shown),
            _ => {}
        });
        let mut runner = Runner::new(root.clone(), surroundings, on_event);
        runner.set_storage_key(Some(STORAGE_KEY.to_owned()));

        let (shell, is_hidden) = (runner.shell.clone(), page::is_disguised());
        shell.dispatch(ShellAction::Hide(is_hidden));
        let router = Store::new(
            Router::new(&history::file_name(), is_hidden),
            move |router, effect| run(router, &shell, effect),
        );
        runner.on_address =
            router.callback(|(fragment, history)| RouterAction::SetAddress(fragment, history));
        router.dispatch(RouterAction::Loaded(history::current_entry()));
        // Unlike `hashchange`, `popstate` comes before the browser restores the scroll position.
        let moved = router.callback(|()| RouterAction::Moved(history::current_entry()));
        if let Some(window) = web_sys::window() {
            EventListener::new(&window, "popstate", move |_| moved.emit(())).forget();
        }

        let site = Self(runner.clone());
        yew::Renderer::<App>::with_root_and_props(
            root,
            Props {
                runner,
                router,
                script,
            },
        )
        .render();
        site
    }

    /// Says everything in this translation from now on, or else in English.
    pub fn translate(&self, translation: Option<ScriptTranslation>) {
        self.0.translate(translation);
    }

    /// Says whether the chosen language is the one spoken. `retry` comes with a failure to load it.
    pub fn report_language(&self, is_spoken: bool, retry: Option<Function>) {
        self.0.report_language(is_spoken, retry);
    }

    /// Stops the game after a crash, so that it saves nothing more.
    pub fn halt() {
        halt();
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    runner: Runner,
    router: Store<Router>,
    script: PageScript,
}

#[component]
fn App(props: &Props) -> Html {
    let visit = use_selector(&props.router, |router| router.visit.clone());
    use_settings_on_page(&props.runner.shell, &props.script);
    use_one_switch_offer(&props.runner.shell);
    use_title_and_boss_entry(&props.runner.shell, &props.router);
    use_placement(props, visit.number);
    html! {
        <Frame shell={&props.runner.shell}>
            <Screens runner={props.runner.clone()} {visit} />
        </Frame>
    }
}

/// The theme and the language apply to the static page too.
#[hook]
fn use_settings_on_page(shell: &Store<Shell>, script: &PageScript) {
    let theme = use_selector(shell, |shell| shell.settings.theme);
    let language = use_selector(shell, |shell| shell.settings.language.clone());
    use_effect_with((script.clone(), theme), |(script, theme)| {
        script.set_theme(theme.name())
    });
    use_effect_with((script.clone(), language), |(script, tag)| {
        script.set_language(tag)
    });
}

/// The page's button beside the skip link works the setting One switch.
#[hook]
fn use_one_switch_offer(shell: &Store<Shell>) {
    let is_on = use_selector(shell, |shell| shell.settings.has(Flag::OneSwitch));
    let toggle =
        shell.callback(move |()| ShellAction::Change(Setting::Flag(Flag::OneSwitch, !is_on)));
    use_effect_with(is_on, move |is_on| {
        let listener = page::find("#one-switch").map(|button| {
            _ = button.set_attribute("aria-pressed", &is_on.to_string());
            EventListener::new(&button, "click", move |_| toggle.emit(()))
        });
        move || drop(listener)
    });
}

/// The title names the screen, or else the spreadsheet, which also has an entry in the history.
#[hook]
fn use_title_and_boss_entry(shell: &Store<Shell>, router: &Store<Router>) {
    let (is_covered, language) = use_selector(shell, |shell| (shell.is_covered, shell.language));
    let title = match is_covered {
        true => boss::FileName.into(),
        false => router.state().title(),
    };
    use_effect_with((router.clone(), is_covered), |&(ref router, is_covered)| {
        router.dispatch(RouterAction::Hidden(is_covered));
    });
    // This comes second, so that the game's own entry keeps its title.
    use_effect_with(language.say(&title), |title| page::set_title(title));
}

/// Once a visit's screen is drawn, puts the player on it.
#[hook]
fn use_placement(props: &Props, visit_number: u32) {
    let (runner, router, script) = (
        props.runner.clone(),
        props.router.clone(),
        props.script.clone(),
    );
    use_effect_with(visit_number, move |_| {
        let (route, placement) = (router.state().visit.route.clone(), router.state().placement);
        let is_covered = runner.shell.state().is_covered;
        script.drawn();
        // A screen with a board starts once that is ready, which may be later.
        if !route.has_board() {
            script.started();
        }
        if route.uses_saves() {
            let shell = runner.shell.clone();
            script.keep_storage(move || shell.dispatch(ShellAction::StorageIsKept));
        }
        runner.focus.is_owed.set(false);
        match is_covered {
            true => runner.focus.move_to_spreadsheet(),
            false => place(&route, placement, &runner.focus),
        }
    });
}

fn place(route: &Route, placement: Placement, focus: &Focus) {
    let part = match route {
        Route::Section(id) => page::find(&format!("#{id}")),
        Route::Guide(Some(_)) | Route::Levels(_) => {
            page::find("#game [data-target]").inspect(dom::focus)
        }
        _ if placement.is_first && !focus.is_idle() => None,
        _ if focus.move_to_board(placement.keeps_scroll) => None,
        _ => {
            // A puzzle that is still being made takes focus when it is ready.
            focus.is_owed.set(true);
            // On loading, a board is about to take focus, and the statement may be half read.
            let stays = route.has_board() || *route == Route::Accessibility;
            if !(placement.is_first && stays) {
                focus.move_to_heading();
            }
            None
        }
    };
    if let Some(part) = part.filter(|_| placement.scrolls_to_part) {
        part.scroll_into_view();
    }
}

fn run(router: &Store<Router>, shell: &Store<Shell>, effect: RouterEffect) {
    match effect {
        RouterEffect::Arrive { scrolls_to_top } => {
            let route = router.state().visit.route.clone();
            page::show_screen(route.names().0);
            history::restore_scroll(route.restores_scroll());
            if scrolls_to_top {
                page::scroll_to_top();
            }
            shell.dispatch(ShellAction::Close(Topic::Settings));
        }
        RouterEffect::Write(write) => {
            if !history::write(&write) {
                router.dispatch(RouterAction::Refused(write, history::current_entry()));
            }
        }
        RouterEffect::Back => history::back(),
        RouterEffect::Hide(is_hidden) => shell.dispatch(ShellAction::Hide(is_hidden)),
        RouterEffect::Wait { milliseconds } => {
            let router = router.clone();
            Timeout::new(milliseconds, move || router.dispatch(RouterAction::Waited)).forget();
        }
    }
}

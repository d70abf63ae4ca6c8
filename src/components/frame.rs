//! The outermost element of the site's game or of an embed. It provides the shell's store, and covers its contents with the boss screen.

use yew::prelude::*;

use super::boss_focus::use_boss_focus;
use super::boss_screen::BossScreen;
use super::language_failure::LanguageFailure;
use super::scanning::{ScanCaption, use_scanning};
use super::shell_input::use_shell_input;
use crate::store::shell::{Shell, Topic};
use crate::store::{Store, use_selector};

#[derive(Properties, PartialEq)]
pub struct FrameProps {
    pub shell: Store<Shell>,
    pub children: Html,
}

#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let store = &props.shell;
    let (covered, theme, language) = use_selector(store, |shell| {
        (shell.is_covered, shell.theme(), shell.language)
    });
    // While the settings are open it is among them, as they would cover it here.
    let language_failed = use_selector(store, |shell| {
        shell.shows_language_failure && !shell.shows(Topic::Settings)
    });
    let has_panel = use_selector(store, |shell| shell.panel.is_some());
    let (lang, dir) = language.tag_and_direction();
    let root = use_node_ref();
    use_scanning(store, &root);
    use_shell_input(store, &root);
    use_boss_focus(store, &root, covered);

    html! {
        <div ref={root} class="lights-out" {lang} {dir} data-theme={theme.name()}>
            <ContextProvider<Store<Shell>> context={store.clone()}>
                <ScanCaption />
                <div class="stage" inert={covered} data-panel={has_panel.then_some("")}>
                    { props.children.clone() }
                    if language_failed {
                        <LanguageFailure />
                    }
                </div>
                if covered {
                    <BossScreen />
                }
            </ContextProvider<Store<Shell>>>
        </div>
    }
}

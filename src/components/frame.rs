//! The outermost element of a page or an embed. It provides the shell's store,
//! hears the boss key and double taps, and swaps its contents for the spreadsheet.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::{Element, EventTarget};
use yew::prelude::*;

use super::SELECTED_TILE;
use super::boss_screen::BossScreen;
use super::double_tap::ignore_slips;
use super::listener::{bind, use_bound};
use crate::browser::dom;
use crate::browser::keys::{Key, Keystroke};
use crate::store::shell::{Shell, ShellAction};
use crate::store::{Source, Store, use_selector, use_subscription};

#[derive(Properties, PartialEq)]
pub struct FrameProps {
    pub shell: Store<Shell>,
    pub children: Html,
    /// Each new one is called once the children are drawn and take input.
    #[prop_or_default]
    pub on_drawn: Callback<()>,
}

#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let store = &props.shell;
    let (covered, theme, language) = use_selector(store, |shell| {
        (shell.is_covered, shell.theme(), shell.language)
    });
    let (lang, dir) = language.tag_and_direction();
    let root = use_node_ref();
    use_shell_input(store, &root);
    use_boss_focus(store, &root, covered);
    use_effect_with(props.on_drawn.clone(), |on_drawn| on_drawn.emit(()));

    html! {
        <div ref={root} class="lights-out" {lang} {dir} data-theme={theme.name()}>
            <ContextProvider<Store<Shell>> context={store.clone()}>
                <div class="stage" inert={covered}>{ props.children.clone() }</div>
                if covered {
                    <BossScreen />
                }
            </ContextProvider<Store<Shell>>>
        </div>
    }
}

/// The site hears input anywhere on its page, and an embed only inside itself.
#[hook]
fn use_shell_input(shell: &Store<Shell>, root: &NodeRef) {
    let (shell, root) = (shell.clone(), root.clone());
    use_bound(Box::new(move || {
        let scope: Option<EventTarget> = if shell.state().surroundings.is_site {
            dom::document().map(Into::into)
        } else {
            root.get().map(Into::into)
        };
        let Some(scope) = scope else {
            return Vec::new();
        };
        let hear = |name, handle: fn(&Store<Shell>, &Event)| {
            let shell = shell.clone();
            bind(&scope, name, Box::new(move |event| handle(&shell, event)))
        };
        let [down, press, click] = ignore_slips(&scope, &shell);
        vec![
            down,
            press,
            click,
            hear("keydown", on_key),
            hear("click", leave_settings),
            hear("focusin", leave_settings),
        ]
    }));
}

/// The settings lie over the game, so they close when a click or focus goes elsewhere.
fn leave_settings(shell: &Store<Shell>, event: &Event) {
    if shell.state().shows_settings && dom::target(event, ".settings").is_none() {
        shell.dispatch(ShellAction::ShowSettings(false));
    }
}

fn on_key(shell: &Store<Shell>, event: &Event) {
    let Some(stroke) = Keystroke::of(event) else {
        return;
    };
    match stroke.key {
        // A held key would click a button again and again.
        Key::Enter | Key::Space
            if stroke.repeat && dom::target(event, "button, summary, a").is_some() =>
        {
            event.prevent_default();
        }
        _ if stroke.repeat => {}
        Key::Escape if !stroke.modified => {
            // The settings are about to close.
            let settings = dom::target(event, ".settings");
            settings
                .and_then(|settings| dom::find(&settings, "button"))
                .inspect(dom::focus);
            shell.dispatch(ShellAction::Escape(event.time_stamp() as u32))
        }
        key => {
            shell.dispatch(ShellAction::OtherKey);
            // A player with only Tab and Space has no Enter for a link, nor arrows for a list.
            if key == Key::Space
                && shell.state().settings.tab_tiles
                && let Some(control) = dom::target(event, "a, select")
            {
                event.prevent_default();
                dom::operate(&control);
            }
        }
    }
}

/// Moves focus to the spreadsheet when it appears, and back to where it was when it goes.
#[hook]
fn use_boss_focus(shell: &Store<Shell>, root: &NodeRef, covered: bool) {
    // Focus is noted before the render that makes the game inert, and moved after it.
    let before: Rc<RefCell<Option<Element>>> = use_mut_ref(|| None);
    let (watched, node, noted) = (shell.clone(), root.clone(), before.clone());
    let note_focus = move || {
        if !covered && watched.state().is_covered {
            noted.replace(node.cast().and_then(|root| dom::focused(&root)));
        }
    };
    use_subscription(shell.subscribers(), Rc::new(note_focus));

    let (root, was_covered) = (root.clone(), use_memo((), |()| Cell::new(covered)));
    use_effect_with(covered, move |&covered| {
        let Some(root) = root
            .cast::<Element>()
            .filter(|_| was_covered.replace(covered) != covered)
        else {
            return;
        };
        let target = if covered {
            dom::find(&root, ".sheet")
        } else {
            let usable = |before: &Element| before.is_connected() && !before.contains(Some(&root));
            before
                .take()
                .filter(usable)
                .or_else(|| dom::find(&root, SELECTED_TILE))
        };
        target.inspect(dom::focus);
    });
}

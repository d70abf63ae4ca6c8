//! The input that belongs to no one screen: the boss key, double taps, and closing the panels.

use web_sys::EventTarget;
use yew::prelude::*;

use super::double_tap::ignore_slips;
use super::listener::{bind, use_bound};
use super::own_keys::keep_own_keys;
use crate::browser::dom;
use crate::browser::keys::{Key, Keystroke};
use crate::store::shell::{Flag, Shell, ShellAction, Topic};
use crate::store::{Source, Store};

/// The site hears input anywhere on its page, and an embed only inside itself.
pub(super) fn input_scope(shell: &Store<Shell>, root: &NodeRef) -> Option<EventTarget> {
    match shell.state().surroundings.is_site {
        true => dom::document().map(Into::into),
        false => root.get().map(Into::into),
    }
}

#[hook]
pub(super) fn use_shell_input(shell: &Store<Shell>, root: &NodeRef) {
    let (shell, root) = (shell.clone(), root.clone());
    use_bound(Box::new(move || {
        let Some(scope) = input_scope(&shell, &root) else {
            return Vec::new();
        };
        let hear = |name, handle: fn(&Store<Shell>, &Event)| {
            let shell = shell.clone();
            bind(&scope, name, Box::new(move |event| handle(&shell, event)))
        };
        let mut listeners = Vec::from(ignore_slips(&scope, &shell));
        listeners.extend([
            hear("keydown", on_key),
            hear("click", leave_settings),
            hear("focusin", leave_settings),
        ]);
        if !shell.state().surroundings.is_site {
            listeners.extend(keep_own_keys(&scope));
        }
        listeners
    }));
}

/// The settings lie over the game, so they close when a click or focus goes elsewhere.
fn leave_settings(shell: &Store<Shell>, event: &Event) {
    if shell.state().shows(Topic::Settings) && dom::target(event, ".settings").is_none() {
        shell.dispatch(ShellAction::Close(Topic::Settings));
    }
}

/// An Escape that closes something of ours is cancelled, so that a host's dialog stays open.
fn on_escape(shell: &Store<Shell>, event: &Event) {
    let (had_panel, was_covered) = (shell.state().panel.is_some(), shell.state().is_covered);
    dom::target(event, ".disclosure")
        .and_then(|panel| dom::find(&panel, "[aria-expanded=true]"))
        .inspect(dom::focus);
    shell.dispatch(ShellAction::Escape(event.time_stamp() as u32));
    let shell = shell.state();
    if (had_panel && shell.panel.is_none()) || (was_covered && !shell.is_covered) {
        event.prevent_default();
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
        Key::Escape if !stroke.modified => on_escape(shell, event),
        key => {
            shell.dispatch(ShellAction::OtherKey);
            // A player with only Tab and Space has no Enter for a link, nor arrows for a list.
            if key == Key::Space
                && shell.state().settings.has(Flag::TabTiles)
                && let Some(control) = dom::target(event, "a, select")
            {
                event.prevent_default();
                dom::operate(&control);
            }
        }
    }
}

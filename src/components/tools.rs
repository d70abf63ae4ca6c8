//! The aids that go with every screen: the board as text, the boss screen, and tab order.

use yew::prelude::*;

use super::{Button, Checkbox, use_words};
use crate::messages::{game, shell};
use crate::store::shell::{Settings, ShellAction, use_shell};
use crate::store::use_selector;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Reads the board out, on a screen that has one.
    #[prop_or_default]
    pub on_read: Option<Callback<()>>,
}

#[component]
pub fn Tools(props: &Props) -> Html {
    let (store, words) = (use_shell(), use_words());
    let (settings, can_hide) = use_selector(&store, |shell| {
        (shell.settings, !shell.surroundings.host_has_boss)
    });
    let unsaved_changes = use_selector(&store, |shell| shell.unsaved_changes);
    html! {
        <div class="tools">
            if let Some(on_click) = props.on_read.clone() {
                <Button label={words.say(game::ReadBoard)} {on_click} />
            }
            if can_hide {
                <Button label={words.say(shell::HideGame)} on_click={store.callback(|()| ShellAction::Hide(true))} />
            }
            <Checkbox
                label={words.say(shell::TabTiles)}
                checked={settings.tab_tiles}
                on_change={store.callback(|tab_tiles| ShellAction::ChangeSettings(Settings { tab_tiles }))}
            />
            // Each failure has a key of its own, so that it is spoken again.
            if unsaved_changes > 0 {
                <p key={unsaved_changes} class="alert" role="alert">{ words.say(shell::SettingUnsaved) }</p>
            }
        </div>
    }
}

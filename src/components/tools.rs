//! The two buttons that go with every screen: Hide game, and Settings.

use yew::prelude::*;

use super::settings_panel::SettingsPanel;
use super::{Button, Disclosure, use_words};
use crate::messages::shell;
use crate::store::game::Look;
use crate::store::shell::{Shell, ShellAction, Topic, use_shell};
use crate::store::{Icon, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Whether there is a board to read out.
    #[prop_or_default]
    pub has_board: bool,
}

#[component]
pub fn Tools(&Props { has_board }: &Props) -> Html {
    let (store, words) = (use_shell(), use_words());
    let can_hide = use_selector(&store, Shell::can_hide);
    html! {
        <div class="tools">
            if can_hide {
                <Button
                    label={words.say(shell::HideGame)}
                    icon={Icon::SPREADSHEET}
                    look={Look::IconOnly}
                    on_click={store.callback(|()| ShellAction::Hide(true))}
                />
            }
            <Disclosure topic={Topic::Settings}>
                <SettingsPanel {has_board} />
            </Disclosure>
        </div>
    }
}

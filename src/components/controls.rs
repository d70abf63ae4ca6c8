//! The buttons under the board.

use yew::prelude::*;

use super::{Button, use_words};
use crate::store::game::{Control, GameStore, Screen};
use crate::store::use_selector;

#[derive(Properties)]
pub struct Props<S: Screen> {
    pub store: GameStore<S>,
}

impl<S: Screen> PartialEq for Props<S> {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

#[component]
pub fn Controls<S: Screen>(Props { store }: &Props<S>) -> Html {
    let words = use_words();
    let controls = use_selector(store, |game| game.controls.clone());
    html! {
        <div class="controls">
            for (key, Control { label, action, enabled, primary, pressed, .. }) in controls.into_iter().enumerate() {
                <Button
                    {key}
                    label={words.say(label)}
                    on_click={store.callback(move |()| action.clone())}
                    {enabled}
                    {primary}
                    {pressed}
                />
            }
        </div>
    }
}

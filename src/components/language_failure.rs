//! Says that the chosen language could not be loaded, and offers another try.

use yew::prelude::*;

use super::{Alert, Button, use_words};
use crate::messages::{Message, loader, shell};
use crate::store::shell::{ShellAction, use_shell};

#[component]
pub fn LanguageFailure() -> Html {
    let (store, words) = (use_shell(), use_words());
    html! {
        <Alert
            message={Message::from(shell::LanguageFailed)}
            on_dismiss={store.callback(|()| ShellAction::DismissLanguageFailure)}
        >
            <Button
                label={words.say(loader::TryAgain)}
                on_click={store.callback(|()| ShellAction::RetryLanguage)}
                fleeting=true
            />
        </Alert>
    }
}

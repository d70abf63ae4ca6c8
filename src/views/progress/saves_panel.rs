//! Export, import and erase.

use yew::prelude::*;

use super::Props;
use crate::components::{Alert, Button, FileField, use_in_view, use_words};
use crate::messages::{Message, saves, scan};
use crate::store::progress_page::{ProgressAction, Status};
use crate::store::shell::{Flag, use_shell};
use crate::store::use_selector;

#[component]
pub fn SavesPanel(Props { store }: &Props) -> Html {
    let words = use_words();
    let (status, imports) = use_selector(store, |page| (page.status.clone(), page.imports));
    let (is_saving, has_set_aside) = use_selector(store, |page| {
        (!page.reply.refused, !page.reply.set_aside.is_empty())
    });
    let shell = use_shell();
    let has_one_switch = use_selector(&shell, |shell| shell.settings.has(Flag::OneSwitch));
    let report = use_node_ref();
    use_in_view(
        &report,
        matches!(status, Status::Said(_) | Status::ConfirmingErase)
            .then(|| (status.clone(), imports)),
    );
    let confirming = status == Status::ConfirmingErase;
    // The button that asks becomes the one that cancels, so a double click erases nothing.
    let (ask_label, on_ask) = if confirming {
        (
            words.say(saves::Cancel),
            store.callback(|()| ProgressAction::CancelErase),
        )
    } else {
        (
            words.say(saves::Erase),
            store.callback(|()| ProgressAction::AskToErase),
        )
    };
    html! {
        <div class="panel">
            if is_saving {
                <p class="aside">{ words.text(saves::About) }</p>
                <p class="aside">{ words.text(saves::AboutKeeping) }</p>
            } else {
                <p><b>{ words.text(saves::NotSaving) }</b></p>
            }
            if has_set_aside {
                <p><b>{ words.text(saves::SomeSetAside) }</b></p>
            }
            <div class="actions">
                <Button label={words.say(saves::Export)} on_click={store.callback(|()| ProgressAction::Export)} />
                <Button label={ask_label} on_click={on_ask} />
                if confirming {
                    <Button
                        label={words.say(saves::ConfirmErase)}
                        on_click={store.callback(|()| ProgressAction::Erase)}
                        fleeting=true
                    />
                }
                if has_set_aside {
                    <Button
                        label={words.say(saves::DownloadSetAside)}
                        on_click={store.callback(|()| ProgressAction::DownloadSetAside)}
                    />
                }
            </div>
            <FileField label={words.say(saves::Import)} on_read={store.callback(ProgressAction::Import)} />
            <p ref={report} role="status">
                if let Status::Said(message) = &status {
                    { words.text(message.clone()) }
                } else if confirming {
                    { words.text(Message::from(saves::EraseQuestion).then_any(has_one_switch.then(|| scan::StaysOn.into()))) }
                }
            </p>
            if let Status::Refused(cause) = status {
                <Alert key={imports} message={cause} />
            }
        </div>
    }
}

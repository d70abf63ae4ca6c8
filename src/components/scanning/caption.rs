//! Says what the switch would choose.

use yew::prelude::*;

use crate::components::use_words;
use crate::messages::scan;
use crate::store::shell::{Flag, use_shell};
use crate::store::use_selector;

/// Its live region is there from the start, since a screen reader may pass over one that arrives with its text.
#[component]
pub fn ScanCaption() -> Html {
    let (shell, words) = (use_shell(), use_words());
    let (is_on, step) = use_selector(&shell, |shell| {
        (shell.settings.has(Flag::OneSwitch), shell.scan_step.clone())
    });
    html! {
        <div class="scan-caption" data-on={is_on.then_some("")}>
            <p>
                <b aria-live="polite" aria-atomic="true">{ step.map(|step| words.text(step)) }</b>
                if is_on {
                    <small>{ words.text(scan::Help) }</small>
                }
            </p>
        </div>
    }
}

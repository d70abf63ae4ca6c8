//! What Settings opens: the settings in groups, and the buttons that put the board into words.

use yew::prelude::*;

use super::language_failure::LanguageFailure;
use super::{Alert, Button, Checkbox, OutsideLink, Select, use_words};
use crate::browser::feedback;
use crate::messages::{Message, readout, scan, shell, site};
use crate::store::game::{Readout, use_board};
use crate::store::shell::{Flag, ScanSpeed, Setting, Shell, ShellAction, Theme, use_shell};
use crate::store::use_selector;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub has_board: bool,
}

/// One switch comes first, so that whoever needs it has few stops to make.
#[component]
pub fn SettingsPanel(&Props { has_board }: &Props) -> Html {
    let (store, words) = (use_shell(), use_words());
    let (settings, around) = use_selector(&store, |shell| {
        (shell.settings.clone(), shell.surroundings.clone())
    });
    let (unsaved_changes, shows_language_failure) = use_selector(&store, |shell| {
        (shell.unsaved_changes, shell.shows_language_failure)
    });
    let marked_language = use_selector(&store, Shell::marked_language);

    let choose = |setting: Setting| store.callback(move |()| ShellAction::Change(setting.clone()));
    let checkbox = |flag: Flag| {
        let on_change =
            store.callback(move |is_on| ShellAction::Change(Setting::Flag(flag, is_on)));
        html! { <Checkbox label={words.say(flag.label())} checked={settings.has(flag)} {on_change} /> }
    };
    let language = |tag: &str, label: AttrValue| {
        let lang = (!tag.is_empty()).then(|| words.say(tag));
        let on_click = choose(Setting::Language(tag.to_owned()));
        html! { <Button {label} {lang} pressed={tag == marked_language} {on_click} /> }
    };
    let set_speed = |name: String| {
        ShellAction::Change(Setting::ScanSpeed(
            ScanSpeed::named(&name).unwrap_or_default(),
        ))
    };
    html! {
        <>
            <fieldset class="choices">
                <legend>{ words.say(shell::Input) }</legend>
                { checkbox(Flag::OneSwitch) }
                <Select
                    label={words.say(scan::Speed)}
                    options={Vec::from(ScanSpeed::ALL.map(|speed| (speed.name(), words.say(speed.label()))))}
                    value={settings.scan_speed.name()}
                    on_change={store.callback(set_speed)}
                />
                { checkbox(Flag::ConfirmPresses) }
                { checkbox(Flag::IgnoreRepeats) }
                { checkbox(Flag::TabTiles) }
            </fieldset>
            <fieldset class="choices">
                <legend>{ words.say(shell::Feedback) }</legend>
                { checkbox(Flag::Sound) }
                if feedback::can_vibrate() {
                    { checkbox(Flag::Vibration) }
                }
                { checkbox(Flag::MarkPresses) }
            </fieldset>
            if around.theme == Theme::Auto {
                <fieldset class="choices">
                    <legend>{ words.say(shell::Theme) }</legend>
                    for theme in Theme::ALL {
                        <Button label={words.say(theme.label())} pressed={theme == settings.theme} on_click={choose(Setting::Theme(theme))} />
                    }
                </fieldset>
            }
            if !around.languages.is_empty() {
                <fieldset class="choices">
                    <legend>{ words.say(shell::Language) }</legend>
                    { language("", words.say(shell::BrowserLanguage)) }
                    for (tag, name) in &around.languages {
                        { language(tag, words.say(name.as_str())) }
                    }
                </fieldset>
            }
            if shows_language_failure {
                <LanguageFailure />
            }
            if has_board {
                <Readouts />
            }
            // The site has this link in its footer.
            if let Some(site) = around.share_url.filter(|_| !around.is_site) {
                <OutsideLink class="more" label={words.say(site::Accessibility)} address={site + "#/accessibility"} is_new_tab=true />
            }
            // Each failure has a key of its own, so that it is spoken again.
            if unsaved_changes > 0 {
                <Alert key={unsaved_changes} message={Message::from(shell::SettingUnsaved)} />
            }
        </>
    }
}

/// A touch screen reader has no keys.
#[component]
fn Readouts() -> Html {
    let (board, words) = (use_board(), use_words());
    let read = |readout| {
        let board = board.clone();
        move |()| board.read(readout)
    };
    html! {
        <fieldset class="choices">
            <legend>{ words.say(readout::Title) }</legend>
            for readout in Readout::ALL {
                <Button label={words.say(readout.names().0)} on_click={read(readout)} fleeting=true />
            }
        </fieldset>
    }
}

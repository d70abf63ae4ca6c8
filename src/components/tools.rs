//! The two buttons that go with every screen: Hide game, and Settings with its panel.

use yew::prelude::*;

use super::language_failure::LanguageFailure;
use super::{Alert, Button, Checkbox, Disclosure, Words, use_words};
use crate::browser::feedback;
use crate::messages::{Message, game, shell};
use crate::store::game::Look;
use crate::store::shell::{Setting, Shell, ShellAction, Theme, Topic, use_shell};
use crate::store::{Icon, Source, Store, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Reads the board out, on a screen that has one.
    #[prop_or_default]
    pub on_read: Option<Callback<()>>,
}

#[component]
pub fn Tools(props: &Props) -> Html {
    let (store, words) = (use_shell(), use_words());
    let (is_open, can_hide, ..) = use_selector(&store, |shell| {
        // `settings_panel` reads these from the store. They are selected so that a change draws it again.
        let in_panel = (
            shell.settings.clone(),
            shell.unsaved_changes,
            (shell.language_load, shell.shows_language_failure),
        );
        (shell.shows(Topic::Settings), shell.can_hide(), in_panel)
    });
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
                if is_open {
                    { settings_panel(&store, words, props.on_read.clone()) }
                }
            </Disclosure>
        </div>
    }
}

fn settings_panel(store: &Store<Shell>, words: Words, on_read: Option<Callback<()>>) -> Html {
    let shell = store.state();
    let (settings, unsaved_changes) = (&shell.settings, shell.unsaved_changes);
    let choose = |setting: Setting| store.callback(move |()| ShellAction::Change(setting.clone()));
    let switch = |label: Message, checked, setting: fn(bool) -> Setting| {
        let on_change = store.callback(move |checked| ShellAction::Change(setting(checked)));
        html! { <Checkbox label={words.say(label)} {checked} {on_change} /> }
    };
    let language = |tag: &str, label: AttrValue| {
        let lang = (!tag.is_empty()).then(|| words.say(tag));
        let on_click = choose(Setting::Language(tag.to_owned()));
        html! { <Button {label} {lang} pressed={tag == shell.marked_language()} {on_click} /> }
    };
    html! {
        <>
            if shell.surroundings.theme == Theme::Auto {
                <fieldset class="choices">
                    <legend>{ words.say(shell::Theme) }</legend>
                    for theme in Theme::ALL {
                        <Button
                            label={words.say(theme_name(theme))}
                            pressed={theme == settings.theme}
                            on_click={choose(Setting::Theme(theme))}
                        />
                    }
                </fieldset>
            }
            if !shell.surroundings.languages.is_empty() {
                <fieldset class="choices">
                    <legend>{ words.say(shell::Language) }</legend>
                    { language("", words.say(shell::BrowserLanguage)) }
                    for (tag, name) in &shell.surroundings.languages {
                        { language(tag, words.say(name.as_str())) }
                    }
                </fieldset>
            }
            if shell.shows_language_failure {
                <LanguageFailure />
            }
            { switch(shell::Sound.into(), settings.sound, Setting::Sound) }
            if feedback::can_vibrate() {
                { switch(shell::Vibration.into(), settings.vibration, Setting::Vibration) }
            }
            { switch(shell::MarkPresses.into(), settings.marks_presses, Setting::MarkPresses) }
            { switch(shell::TabTiles.into(), settings.tab_tiles, Setting::TabTiles) }
            if let Some(on_click) = on_read {
                <Button label={words.say(game::ReadBoard)} {on_click} fleeting=true />
            }
            // Each failure has a key of its own, so that it is spoken again.
            if unsaved_changes > 0 {
                <Alert key={unsaved_changes} message={Message::from(shell::SettingUnsaved)} />
            }
        </>
    }
}

fn theme_name(theme: Theme) -> Message {
    match theme {
        Theme::Auto => shell::AutoTheme.into(),
        Theme::Light => shell::LightTheme.into(),
        Theme::Dark => shell::DarkTheme.into(),
    }
}

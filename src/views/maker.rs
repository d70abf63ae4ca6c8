//! The screen on which a puzzle is made.

use yew::prelude::*;

use super::setup_fields::SetupFields;
use crate::components::{
    Alert, Announcer, Board, Brief, Controls, HowToPlay, RefusedText, Row, Surface, TextField,
    Tools, setup_picture, use_words,
};
use crate::messages::{keys, maker, solver};
use crate::store::game::GameStore;
use crate::store::maker::{Maker, MakerAction};
use crate::store::shell::use_share_url;
use crate::store::{names, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<Maker>,
}

#[component]
pub fn MakerView(Props { store }: &Props) -> Html {
    let words = use_words();
    use_share_url(store.callback(MakerAction::Show));
    let (setup, name, refusal, uncopied) = use_selector(store, |game| {
        let maker = &game.screen;
        let uncopied = maker.copying.as_ref().and_then(|copying| copying.refused());
        (
            maker.solving.setup.clone(),
            maker.name.clone(),
            maker.refusal.clone(),
            uncopied,
        )
    });
    let own_keys = vec![
        (keys::SpaceOrEnter.into(), keys::PressTile.into()),
        ("U".into(), solver::Undo.into()),
    ];
    html! {
        <Surface<Maker> store={store.clone()} class="game maker">
            <Tools has_board=true />
            <div class="playfield">
                <Brief
                    title={words.say(maker::Make)}
                    task={words.say(maker::Task)}
                    caption={words.say(names::press_caption(&setup))}
                    picture={setup_picture(&setup)}
                />
                <Board name={words.say(maker::Group)} task={words.say(maker::SpokenTask)} />
                <Announcer />
                <TextField label={words.say(maker::Title)} value={name} on_change={store.callback(MakerAction::SetName)} />
            </div>
            <Controls<Maker> store={store.clone()} />
            if let Some(refusal) = refusal {
                <Alert message={refusal} />
            }
            <Controls<Maker> store={store.clone()} row={Row::Quiet} />
            if let Some(refused) = uncopied {
                <RefusedText label={words.say(solver::TextToCopy)} {refused} />
            }
            <fieldset class="picker">
                <legend>{ words.say(maker::Settings) }</legend>
                <SetupFields setup={&setup} offers_all=true on_change={store.callback(MakerAction::Choose)} />
            </fieldset>
            <HowToPlay intro={words.say(maker::How)} keys={own_keys} />
        </Surface<Maker>>
    }
}

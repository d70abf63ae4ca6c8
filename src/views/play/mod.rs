//! The play screen, on which every puzzle but the challenge is played.

mod lesson_offer;
mod outcome;
mod picker;
mod review;

use yew::prelude::*;

use outcome::Outcome;
use picker::Picker;

use crate::components::{
    Alert, Board, Brief, Controls, HowToPlay, Problem, RefusedText, Row, StatusRow, Surface, Tools,
    mechanism_picture, use_words,
};
use crate::logic::Setup;
use crate::messages::{Message, board, keys, levels, play};
use crate::store::game::GameStore;
use crate::store::links::GuidePart;
use crate::store::play::{Failure, Play, PlayAction};
use crate::store::shell::{Flag, use_other_tabs, use_share_url, use_shell};
use crate::store::{Source, names, use_selector};

/// The properties of each part of the play screen that needs only the store.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<Play>,
}

/// What a series of puzzles adds to the screen.
#[derive(Properties, PartialEq)]
pub struct PlayViewProps {
    pub store: GameStore<Play>,
    #[prop_or_default]
    pub beside_title: Html,
    #[prop_or_default]
    pub in_headline: Html,
    #[prop_or_default]
    pub in_result: Html,
    /// The way to the series' other puzzles.
    #[prop_or_default]
    pub children: Html,
}

/// Free play and the levels. An embed has no picker, since its host chooses the puzzle.
#[component]
pub fn FreePlayView(Props { store }: &Props) -> Html {
    let shell = use_shell();
    html! {
        <PlayView {store}>
            if shell.state().surroundings.is_site {
                <Picker {store} />
            }
        </PlayView>
    }
}

#[component]
pub fn PlayView(props: &PlayViewProps) -> Html {
    let store = &props.store;
    let (shell, words) = (use_shell(), use_words());
    let is_site = shell.state().surroundings.is_site;
    use_other_tabs(store.callback(|()| PlayAction::Refresh));
    let marks_presses = use_selector(&shell, |shell| shell.settings.has(Flag::MarkPresses));
    use_effect_with((store.clone(), marks_presses), |(store, is_on)| {
        store.dispatch(PlayAction::MarkPresses(*is_on))
    });
    use_share_url(store.callback(PlayAction::Show));
    let has_board = use_selector(store, |game| game.view.scene.has_board());
    let (puzzle, failure, demonstrates) = use_selector(store, |game| {
        let play = &game.screen;
        (play.puzzle.clone(), play.failure.clone(), play.demonstrates)
    });
    let (warning, refused_text, to_beat) = use_selector(store, |game| {
        let play = &game.screen;
        (
            play.warning,
            play.copying.as_ref().and_then(|copying| copying.refused()),
            play.result_to_beat().filter(|&best| {
                play.first_win_of_day()
                    .is_none_or(|first| first.result != best)
            }),
        )
    });

    let title = use_selector(store, |game| game.screen.title());
    if let Some(Failure { message, way_on }) = failure.clone().filter(|_| !has_board) {
        return html! { <Problem cause={message} {way_on} /> };
    }
    let setup = &puzzle.setup;
    html! {
        <Surface<Play> store={store.clone()} class="game">
            <Tools {has_board} />
            <div class="playfield">
                <Brief
                    title={words.say(title.clone())}
                    task={words.say(names::drawn_goal(setup))}
                    caption={words.say(names::press_caption(setup))}
                    picture={mechanism_picture(setup, demonstrates)}
                >
                    { props.beside_title.clone() }
                </Brief>
                <StatusRow />
                if has_board {
                    <Board name={words.say(board::Name)} task={words.say(spoken_task(title, setup))} />
                }
            </div>
            <Outcome store={store.clone()} in_headline={props.in_headline.clone()}>{ props.in_result.clone() }</Outcome>
            if has_board {
                <Controls<Play> store={store.clone()} row={Row::Quiet} />
                if let Some(refused) = refused_text {
                    <RefusedText label={words.say(play::Link)} {refused} />
                }
                if let Some(warning) = warning {
                    <Alert
                        key={format!("{warning:?}")}
                        message={warning.message()}
                        on_dismiss={store.callback(|()| PlayAction::DismissWarning)}
                    />
                }
                { props.children.clone() }
                if let Some(failure) = failure {
                    <Alert message={failure.message} />
                }
                <HowToPlay intro={words.say(play::HowToPlay)} keys={own_keys()} />
                if is_site {
                    <div class="more-links">
                        <a class="more" href={GuidePart::about(setup).fragment()}>{ words.text(guide_link(GuidePart::about(setup))) }</a>
                        <a class="more" href="#/progress">{ words.say(levels::YourProgress) }</a>
                    </div>
                }
                if let Some(best) = to_beat {
                    <p class="aside">{ words.text(play::Best { result: best.describe() }) }</p>
                }
            }
        </Surface<Play>>
    }
}

fn guide_link(part: GuidePart) -> Message {
    match part {
        GuidePart::Rule(_) => play::Guide { rule: part.title() }.into(),
        _ => play::GuidePart { part: part.title() }.into(),
    }
}

fn spoken_task(title: Message, setup: &Setup) -> Message {
    Message::from(play::TitleSentence { title })
        .then(names::goal(setup))
        .then(names::press_effect(setup))
        .then(play::Keys)
}

fn own_keys() -> Vec<(Message, Message)> {
    vec![
        (keys::SpaceOrEnter.into(), keys::PressTile.into()),
        ("U".into(), play::Undo.into()),
        ("R".into(), play::Redo.into()),
        ("H".into(), play::Hint.into()),
    ]
}

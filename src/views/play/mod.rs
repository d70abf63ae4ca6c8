//! Free play, levels and the daily puzzle.

mod picker;

use yew::prelude::*;

use picker::Picker;

use crate::components::{
    Announcer, Board, Brief, Button, Controls, HowToPlay, Problem, StatusRow, Surface, TextArea,
    Tools, use_words,
};
use crate::messages::{Message, board, keys, play, saves};
use crate::store::game::{Action, GameStore};
use crate::store::links::{Origin, Request, Setup};
use crate::store::play::{Choice, Failure, Play, PlayAction};
use crate::store::shell::use_shell;
use crate::store::{Source, names, use_selector};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: GameStore<Play>,
}

#[component]
pub fn PlayView(Props { store }: &Props) -> Html {
    let (shell, words) = (use_shell(), use_words());
    let is_site = shell.state().surroundings.is_site;
    let has_board = use_selector(store, |game| game.view.scene.has_board());
    let (request, failure, shared) = use_selector(store, |game| {
        let play = &game.screen;
        (play.request, play.failure.clone(), play.shared.clone())
    });
    let notice = use_selector(store, |game| game.screen.notice);
    let (result, record) = use_selector(store, |game| (game.screen.result(), game.screen.record()));

    if let Some(Failure { message, way_on }) = failure.clone().filter(|_| !has_board) {
        return html! { <Problem cause={message} {way_on} /> };
    }
    let Setup {
        rule, wrap, goal, ..
    } = request.setup;
    let task = match request.origin {
        // An embed has no heading to give the level.
        Origin::Level(level) if !is_site => Message::from(play::Level {
            level: level as usize,
        })
        .then(names::goal(goal)),
        _ => names::goal(goal),
    };
    html! {
        <Surface<Play> store={store.clone()} class="game">
            <Brief title={words.say(request.title())} task={words.say(task)} {rule} {wrap} />
            if has_board {
                <StatusRow />
                <Board name={words.say(board::Name)} task={words.say(spoken_task(&request))} />
            }
            <Announcer />
            if has_board {
                if let Some(result) = result {
                    <div class="result">
                        // The announcement has the stars in words.
                        <p class="stars" aria-hidden="true">{ words.text(result.star_row()) }</p>
                        if request.next_level().is_some() {
                            <Button
                                label={words.say(play::NextLevel)}
                                on_click={store.callback(|()| PlayAction::Choose(Choice::NextLevel))}
                                primary=true
                                fleeting=true
                            />
                        }
                    </div>
                }
                <Controls<Play> store={store.clone()} />
                if let Some(notice) = notice {
                    <div class="notice">
                        <p class="alert" role="alert">{ words.text(notice.message()) }</p>
                        <Button
                            label={words.say(saves::Dismiss)}
                            on_click={store.callback(|()| PlayAction::DismissNotice)}
                            fleeting=true
                        />
                    </div>
                }
                if let Some(shared) = shared {
                    <TextArea label={words.say(play::Link)} value={words.say(shared)} />
                }
                if let Some(record) = record {
                    <p class="aside">{ words.text(record) }</p>
                }
                if is_site {
                    <Picker store={store.clone()} />
                }
                if let Some(failure) = failure {
                    <p class="alert" role="alert">{ words.text(failure.message) }</p>
                }
                <Tools on_read={store.callback(|()| Action::<PlayAction>::ReadBoard)} />
                <HowToPlay intro={words.say(play::HowToPlay)} keys={own_keys()} />
            }
        </Surface<Play>>
    }
}

fn spoken_task(request: &Request) -> Message {
    let Setup {
        rule, wrap, goal, ..
    } = request.setup;
    Message::from(play::TitleSentence {
        title: request.title(),
    })
    .then(names::goal(goal))
    .then(names::press_effect(rule, wrap))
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

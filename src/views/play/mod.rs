//! Free play, levels and the daily puzzle.

mod calendar;
mod day_link;
mod picker;
mod result;
mod streaks;

use yew::prelude::*;

use calendar::Calendar;
use day_link::DayOffer;
use picker::Picker;
use result::Outcome;

use crate::components::{
    Board, Brief, Button, Clock, Controls, HowToPlay, Problem, RefusedText, Row, StatusRow,
    Surface, Tools, use_words,
};
use crate::logic::Rule;
use crate::messages::{Message, board, keys, play, saves};
use crate::store::game::{Action, GameStore};
use crate::store::links::{GuidePart, Request, Setup};
use crate::store::play::{Failure, Play, PlayAction};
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
    let (request, failure, demonstrates) = use_selector(store, |game| {
        let play = &game.screen;
        (play.request, play.failure.clone(), play.demonstrates)
    });
    let (notice, refused_text, to_beat) = use_selector(store, |game| {
        let play = &game.screen;
        (
            play.notice,
            play.copying
                .as_ref()
                .and_then(|copying| copying.refused_text()),
            play.result_to_beat(),
        )
    });

    let is_daily = request.date().is_some();
    let clock = is_daily.then(|| html! { <Clock on_tick={store.callback(PlayAction::Tick)} /> });
    if let Some(Failure { message, way_on }) = failure.clone().filter(|_| !has_board) {
        return html! { <><Problem cause={message} {way_on} />{ clock }</> };
    }
    let Setup {
        rule, wrap, goal, ..
    } = request.setup;
    html! {
        <Surface<Play> store={store.clone()} class="game">
            <Tools on_read={has_board.then(|| store.callback(|()| Action::<PlayAction>::ReadBoard))} />
            <div class="playfield">
                <Brief title={words.say(request.title())} task={words.say(names::goal(goal))} {rule} {wrap} {demonstrates}>
                    <DayOffer store={store.clone()} />
                </Brief>
                if has_board {
                    <StatusRow />
                    <Board name={words.say(board::Name)} task={words.say(spoken_task(&request))} />
                }
            </div>
            <Outcome store={store.clone()} />
            if has_board {
                <Controls<Play> store={store.clone()} row={Row::Quiet} />
                if let Some(text) = refused_text {
                    <RefusedText label={words.say(play::Link)} text={words.say(text)} />
                }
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
                if is_daily {
                    <Calendar store={store.clone()} />
                } else if is_site {
                    <Picker store={store.clone()} />
                }
                if let Some(failure) = failure {
                    <p class="alert" role="alert">{ words.text(failure.message) }</p>
                }
                <HowToPlay intro={words.say(play::HowToPlay)} keys={own_keys()} />
                if is_site {
                    <a class="more" href={guide_part(&request.setup).fragment()}>{ words.text(play::Guide { rule: names::rule(rule) }) }</a>
                }
                if let Some(best) = to_beat {
                    <p class="aside">{ words.text(play::Best { result: best.describe() }) }</p>
                }
            }
            { clock }
        </Surface<Play>>
    }
}

/// The tables for Tacoyaki and Kishi are for 4×4, and chasing needs a bottom row to end on.
fn guide_part(setup: &Setup) -> GuidePart {
    let has_method = setup.rule == Rule::Cross || setup.grid.size() == setup.rule.default_size();
    match has_method && !setup.wrap {
        true => GuidePart::Rule(setup.rule),
        false => GuidePart::Larger,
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

//! The solver's quiet buttons: what can be copied, and how states are shown.

use yew::prelude::*;

use super::Props;
use super::sending::Sending;
use crate::components::{Alert, Button, RefusedText, use_words};
use crate::logic::States;
use crate::messages::{Message, solver};
use crate::store::game::Face;
use crate::store::solver::SolverAction;
use crate::store::use_selector;

#[component]
pub fn Extras(Props { store }: &Props) -> Html {
    let words = use_words();
    let (is_withdrawn, can_share, has_link, face, copying) = use_selector(store, |game| {
        let (screen, draft) = (&game.screen, &game.screen.draft);
        let face = Some(draft.face).filter(|_| draft.setup.states != States::TWO);
        (
            screen.is_withdrawn(),
            screen.share_url.is_some(),
            screen.address("solve").is_some(),
            face,
            screen.copying.clone(),
        )
    });
    let (is_making, refusal) = use_selector(store, |game| {
        (game.screen.is_making(), game.screen.refusal.clone())
    });
    let button = |label: Message, action: SolverAction| {
        let note = copying.as_ref().and_then(|copying| copying.note(&action));
        let on_click = store.callback(move |()| action.clone());
        html! { <Button label={words.say(label)} note={note.map(|note| words.say(note))} {on_click} /> }
    };
    let next_face = face.map(|face| match face {
        Face::Digits => (solver::ShowArrows.into(), Face::Arrows),
        Face::Arrows => (solver::ShowBrightness.into(), Face::Brightness),
        _ => (solver::ShowDigits.into(), Face::Digits),
    });
    html! {
        <>
            if let Some(refusal) = refusal {
                <Alert message={refusal} />
            }
            <div class="quiet-controls">
                // While there is no answer these are invisible but keep their room, so the text field does not move.
                <div class={if is_withdrawn { "for-answer withdrawn" } else { "for-answer" }}>
                    if !is_making {
                        <Sending store={store.clone()} />
                    }
                    { button(solver::CopySolution.into(), SolverAction::CopySolution) }
                    if !has_link {
                        <p class="aside">{ words.say(solver::TooLongForLink) }</p>
                    } else if can_share {
                        { button(solver::CopyLink.into(), SolverAction::CopyLink) }
                    }
                </div>
                if let Some((label, face)) = next_face {
                    { button(label, SolverAction::SetFace(face)) }
                }
            </div>
            if let Some(text) = copying.as_ref().and_then(|copying| copying.refused_text()) {
                <RefusedText label={words.say(solver::TextToCopy)} text={words.say(text)} />
            }
        </>
    }
}

//! The Yew component.

use std::fmt::Debug;

use lights_out::{GameEvent, LightsOut, LightsOutProps, Progress};
use yew::functional::FunctionProvider;
use yew::{AttrValue, BaseComponent, Callback, Html, Properties, html};

// LightsOut
implements!(LightsOut: BaseComponent<Message = (), Properties = LightsOutProps>);
implements!(LightsOut: FunctionProvider<Properties = LightsOutProps> + Debug);
// Each property may be left out.
const _: fn() -> Html = || html! { <LightsOut /> };
const _: fn(AttrValue, Callback<GameEvent>) -> Html =
    |options, on_event| html! { <LightsOut {options} {on_event} /> };

// LightsOutProps
implements!(LightsOutProps: Properties + PartialEq + Unpin);
const _: fn(AttrValue, Callback<GameEvent>) -> LightsOutProps =
    |options, on_event| LightsOutProps { options, on_event };

// GameEvent
has_auto_traits!(GameEvent);
implements!(GameEvent: Clone + Debug + PartialEq + Eq);
const _: fn(Progress) -> GameEvent = GameEvent::Ready;
const _: fn(Progress) -> GameEvent = GameEvent::Change;
const _: fn(Progress) -> GameEvent = GameEvent::Complete;
const _: fn(Progress) -> GameEvent = GameEvent::Locked;
const _: fn(bool) -> GameEvent = |shown| GameEvent::Boss { shown };
const _: fn(String) -> GameEvent = |message| GameEvent::Error { message };

// Progress
has_auto_traits!(Progress);
implements!(Progress: Clone + Copy + Debug + PartialEq + Eq);
const _: fn(Progress) -> usize = |progress| progress.moves;
const _: fn(Progress) -> Option<usize> = |progress| progress.mistakes;
const _: fn(Progress) -> Option<usize> = |progress| progress.score;

//! The game as a component for other Yew apps.

use web_sys::{Element, ShadowRootInit, ShadowRootMode};
use yew::prelude::*;

use super::{Embed, Modes};
use crate::browser::{dom, styles};
use crate::store::GameEvent;
use crate::store::embed::Options;
use crate::store::shell::Boss;

/// `styles/embed.css`, with its imports.
const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/embed.css"));

/// The properties of [`LightsOut`].
#[derive(Properties, PartialEq)]
pub struct LightsOutProps {
    /// The attributes of the `<lights-out>` element as a query string, such as
    /// `mode=play&rule=kishi`. Left empty, it gives the challenge. The component speaks only English.
    #[prop_or_default]
    pub options: AttrValue,
    /// Called with each event that the element would fire.
    #[prop_or_default]
    pub on_event: Callback<GameEvent>,
}

/// The whole game, with its styles, in a shadow root of its own.
///
/// ```
/// use lights_out::{GameEvent, LightsOut};
/// use yew::prelude::*;
///
/// #[component]
/// fn App() -> Html {
///     let won = use_state(|| false);
///     let setter = won.setter();
///     let on_event = move |event| {
///         if let GameEvent::Complete(_) = event {
///             setter.set(true);
///         }
///     };
///     html! {
///         <>
///             <LightsOut options="mode=play&rule=kishi" {on_event} />
///             <p>{ if *won { "Well done" } else { "Light every tile" } }</p>
///         </>
///     }
/// }
/// ```
#[component]
pub fn LightsOut(props: &LightsOutProps) -> Html {
    let node = use_node_ref();
    let embed = use_mut_ref(|| None);
    let on_event = use_mut_ref(Callback::noop);
    on_event.replace(props.on_event.clone());

    let host = node.clone();
    use_effect_with(props.options.clone(), move |options| {
        let notify = Callback::from(move |event| {
            let latest = on_event.borrow().clone();
            latest.emit(event);
        });
        let mut embed = embed.borrow_mut();
        if embed.is_none() {
            *embed = shadowed_root(&host).map(|root| Embed::new(Modes::ALL, root, notify));
        }
        if let Some(embed) = embed.as_mut() {
            // Only the element's script can cover a page.
            let options = match Options::parse(options, |_| None).boss {
                Boss::Page => format!("{options}&boss=on"),
                _ => options.to_string(),
            };
            embed.configure(&options, false);
        }
    });
    let is_contained = Options::parse(&props.options, |_| None).is_contained;
    html! { <div ref={node} fit={is_contained.then_some("contain")} /> }
}

/// A fresh element, in a shadow root that has the game's styles.
fn shadowed_root(host: &NodeRef) -> Option<Element> {
    let shadow = host
        .cast::<Element>()?
        .attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))
        .ok()?;
    styles::adopt(&shadow, STYLES)?;
    let root = dom::document()?.create_element("div").ok()?;
    shadow.append_child(&root).ok()?;
    Some(root)
}

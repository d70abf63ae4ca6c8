//! The game as a component for other Yew apps.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Reflect};
use web_sys::{CssStyleSheet, Element, ShadowRootInit, ShadowRootMode};
use yew::prelude::*;

use super::screens::EveryEmbed;
use super::{App, check_puzzle};
use crate::browser::dom;
use crate::store::GameEvent;

/// Pairs each file that `styles/game.css` imports with its text.
macro_rules! sheets {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../styles/", $name, ".css")))),*] };
}

const SHEETS: [(&str, &str); 12] = sheets![
    "tokens",
    "frame",
    "layout",
    "board",
    "board-size",
    "cell",
    "status-row",
    "announcer",
    "controls",
    "fields",
    "solver",
    "boss-screen"
];

/// The properties of [`LightsOut`].
#[derive(Properties, PartialEq)]
pub struct LightsOutProps {
    /// The attributes of the `<lights-out>` element as a query string, such as
    /// `mode=play&rule=kishi`. Left empty, it gives the challenge.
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
    let app: Rc<RefCell<Option<App<EveryEmbed>>>> = use_mut_ref(|| None);
    let on_event = use_mut_ref(Callback::noop);
    on_event.replace(props.on_event.clone());

    let host = node.clone();
    use_effect_with(props.options.clone(), move |options| {
        let notify = Callback::from(move |event| {
            let latest = on_event.borrow().clone();
            latest.emit(event);
        });
        let mut app = app.borrow_mut();
        let app = app.get_or_insert_with(|| {
            let mut app = App::new(EveryEmbed::default(), None, notify);
            if let Some(root) = styled_root(&host) {
                app.enter(root, None);
            }
            app
        });
        app.configure(options, check_puzzle(options), false);
    });
    html! { <div ref={node} /> }
}

/// A fresh element in a shadow root that has adopted the game's styles.
fn styled_root(host: &NodeRef) -> Option<Element> {
    let shadow = host
        .cast::<Element>()?
        .attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))
        .ok()?;
    let sheet = CssStyleSheet::new().ok()?;
    sheet
        .replace_sync(&SHEETS.map(|(_, text)| text).concat())
        .ok()?;
    Reflect::set(&shadow, &"adoptedStyleSheets".into(), &Array::of1(&sheet)).ok()?;
    let root = dom::document()?.create_element("div").ok()?;
    shadow.append_child(&root).ok()?;
    Some(root)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_component_has_the_same_styles_as_the_element() {
        let index = include_str!("../../styles/game.css");
        let imported: Vec<_> = index
            .lines()
            .filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix(".css\";"))
            .collect();
        assert_eq!(imported, super::SHEETS.map(|(name, _)| name));
    }
}

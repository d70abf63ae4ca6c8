//! Every call into the browser that can fail. None of them panics: a host page
//! may deny storage, the clipboard or history, and the game plays on.

pub mod clock;
pub mod dom;
pub mod feedback;
pub mod files;
pub mod history;
pub mod keys;
pub mod page;
pub mod share;
pub mod sight;
pub mod storage;
pub mod styles;
pub mod translation;
pub mod unseen;

use js_sys::Promise;
use wasm_bindgen::JsValue;

/// Calls `done` with a promise's value, or with the reason that it has none.
fn when_settled(
    promise: Result<Promise, JsValue>,
    done: Box<dyn FnOnce(Result<JsValue, JsValue>)>,
) {
    yew::platform::spawn_local(async move {
        done(match promise {
            Ok(promise) => promise.await,
            Err(cause) => Err(cause),
        });
    });
}

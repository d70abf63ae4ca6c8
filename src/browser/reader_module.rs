//! The wasm module that reads board text. `src/web/engines.js` downloads it.

use std::cell::OnceCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::when_settled;

/// A call into the module, with a request and a reply as text.
type Call = Box<dyn Fn(&str) -> String>;

thread_local!(static LOAD: OnceCell<Function> = const { OnceCell::new() });

/// Takes the script's function that promises the module's `read`.
pub fn provide_reader(load: Function) {
    _ = LOAD.with(|kept| kept.set(load));
}

pub fn load(done: Box<dyn FnOnce(Option<Call>)>) {
    let promise = LOAD.with(|load| load.get().ok_or(JsValue::NULL)?.call0(&JsValue::NULL));
    let call = |read: JsValue| -> Call {
        let read: Function = read.unchecked_into();
        Box::new(move |request| {
            let reply = read.call1(&JsValue::NULL, &request.into());
            reply
                .ok()
                .and_then(|reply| reply.as_string())
                .unwrap_or_default()
        })
    };
    when_settled(
        promise.map(JsCast::unchecked_into),
        Box::new(move |read| done(read.ok().map(call))),
    );
}

//! Local storage, which may be denied or full.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use crate::store::saves::Storage;

// The texts stay JavaScript strings here, which web-sys would copy on each call.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<JsString>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, text: &JsString) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

/// Every press reads the saves, which can be a megabyte. So each key's last text is kept, and is copied only when it has changed.
#[derive(Default)]
pub struct LocalStorage(RefCell<BTreeMap<String, (JsString, Rc<str>)>>);

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<Rc<str>> {
        let (stored, mut known) = (get_item(key).ok()??, self.0.borrow_mut());
        if known.get(key).is_none_or(|(last, _)| *last != stored) {
            let text = stored.as_string()?.into();
            known.insert(key.to_owned(), (stored, text));
        }
        known.get(key).map(|(_, text)| text.clone())
    }

    fn set(&self, key: &str, text: Option<&Rc<str>>) -> bool {
        let Some(text) = text else {
            return remove_item(key).is_ok();
        };
        let stored = JsString::from(&**text);
        let is_stored = set_item(key, &stored).is_ok();
        if is_stored {
            self.0
                .borrow_mut()
                .insert(key.to_owned(), (stored, text.clone()));
        }
        is_stored
    }
}

//! The page that a game is in: the standalone site, or someone else's.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::Element;
use yew::Callback;

use super::sheets::Sheet;
use crate::browser::page::Page;
use crate::browser::{dom, styles};
use crate::store::GameEvent;

pub struct Host {
    /// The site's page. An embed has none.
    pub page: Option<Page>,
    pub root: RefCell<Option<Element>>,
    /// Without one, storage is never touched.
    pub storage_key: RefCell<Option<String>>,
    /// The site's saves as text, while storage refuses them. Each module hands them to the next.
    pub unsaved: Rc<RefCell<String>>,
    /// Whether the next board to appear takes focus, if nothing else has it by then.
    pub focus_is_owed: Cell<bool>,
    /// The names of the module's own style sheets that the page has been given.
    pub sheets: RefCell<Vec<&'static str>>,
    pub on_event: Callback<GameEvent>,
}

impl Host {
    pub fn notify(&self, event: GameEvent) {
        if matches!(event, GameEvent::Ready(_)) && self.focus_is_owed.take() && dom::focus_is_idle()
        {
            self.focus_board();
        }
        self.on_event.emit(event);
    }

    /// Gives the page each of these sheets that it lacks.
    pub fn add_styles(&self, wanted: &[Sheet]) {
        let (root, mut added) = (self.root.borrow(), self.sheets.borrow_mut());
        for sheet in wanted {
            if !added.contains(&sheet.name) {
                added.extend(
                    root.as_ref()
                        .and_then(|root| styles::adopt(root, sheet.text))
                        .map(|()| sheet.name),
                );
            }
        }
    }

    fn find(&self, selector: &str) -> Option<Element> {
        dom::find(self.root.borrow().as_ref()?, selector)
    }

    /// Focuses the first match in the game. Returns whether there was one.
    pub fn focus(&self, selector: &str) -> bool {
        self.find(selector).inspect(dom::focus).is_some()
    }

    /// Focuses the screen's selected tile, which no board of the guide has. Returns whether there was one.
    pub fn focus_board(&self) -> bool {
        let Some(tile) = self.find(".game .tile.selected") else {
            return false;
        };
        // The site brings an unseen tile into view, unless the visitor has scrolled on to read.
        if self.page.is_some() && !dom::is_in_sight(&tile) {
            if dom::page_is_scrolled() {
                return true;
            }
            dom::reveal(&tile);
        }
        dom::focus(&tile);
        true
    }

    /// Focuses the site's heading: the screen's own, or else that of the static accessibility statement.
    pub fn focus_heading(&self) {
        if !self.focus("h1") {
            let body = dom::document().and_then(|document| document.body());
            body.and_then(|body| dom::find(&body, "#statement h1"))
                .inspect(dom::focus);
        }
    }

    pub fn holds_focus(&self) -> bool {
        self.root.borrow().as_ref().is_some_and(dom::holds_focus)
    }
}

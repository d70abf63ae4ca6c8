//! The standalone site: it shows the screen that the page's router names.

use yew::prelude::*;

use super::App;
use super::host::Host;
use super::screens::SiteScreens;
use crate::browser::dom;
use crate::components::Problem;
use crate::store::Source;
use crate::store::shell::ShellAction;

pub(super) const STORAGE_KEY: &str = "lights-out";

/// One arrival at an address. A screen that rewrites the address stays in the same visit.
pub struct Visit<'a> {
    /// The screen's name in `src/web/routes.js`.
    pub screen: &'a str,
    /// The address's fragment, less its `#`, before and after its `?`.
    pub path: &'a str,
    pub query: &'a str,
    /// The screen before, unless the page has just loaded.
    pub from: Option<&'a str>,
    /// Whether the player came by Back or Forward.
    pub is_return: bool,
}

impl<S: SiteScreens> App<S> {
    /// Shows a screen of the site, for an address's fragment.
    pub fn visit(&mut self, screen: &str, fragment: &str, from: Option<&str>, is_return: bool) {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let view = self.screens.visit(
            &self.runner,
            &Visit {
                screen,
                path,
                query,
                from,
                is_return,
            },
        );
        let is_broken = view.is_err();
        let focus = match (screen, from) {
            ("section", _) => Focus::Stays,
            (_, None) => Focus::OnBoardIfIdle,
            _ => Focus::OnScreen,
        };
        let runner = self.runner.clone();
        let on_drawn = Callback::from(move |()| {
            runner
                .host
                .page
                .as_ref()
                .inspect(|page| page.drawn(is_broken));
            let covered = runner.shell.state().is_covered;
            move_focus(
                &runner.host,
                if covered { Focus::OnSpreadsheet } else { focus },
            );
        });
        self.runner.host.focus_is_owed.set(false);
        self.show(
            view.unwrap_or_else(|cause| html! { <Problem {cause} /> }),
            on_drawn,
        );
    }

    /// Shows or closes the boss screen, for Back and Forward.
    pub fn hide(&self, hidden: bool) {
        self.runner.shell.dispatch(ShellAction::Hide(hidden));
    }

    /// Shows no screen while another module loads. The boss screen and its key go on working.
    pub fn wait(&mut self) {
        self.show(Html::default(), Callback::noop());
    }
}

/// Where focus goes once a screen is drawn.
#[derive(Clone, Copy)]
enum Focus {
    Stays,
    OnBoardIfIdle,
    /// On its board, or else on its heading.
    OnScreen,
    OnSpreadsheet,
}

fn move_focus(host: &Host, focus: Focus) {
    let board_is_missing = match focus {
        Focus::OnSpreadsheet => {
            host.focus(".sheet");
            return;
        }
        Focus::OnBoardIfIdle if dom::focus_is_idle() => !host.focus_board(),
        Focus::OnScreen => !host.focus_board(),
        Focus::Stays | Focus::OnBoardIfIdle => return,
    };
    // A puzzle that is still being prepared takes focus when it is ready.
    host.focus_is_owed.set(board_is_missing);
    if board_is_missing && matches!(focus, Focus::OnScreen) {
        host.focus_heading();
    }
}

//! Mounts screens in the site, in a custom element or in another Yew app.
//!
//! Stores are made and effects are carried out here, so a render only reads and draws.

mod component;
mod embed;
mod host;
mod options;
mod runner;
mod screens;
mod sheets;
mod site;
mod slices;

pub use component::{LightsOut, LightsOutProps};
pub use embed::check_puzzle;
pub use screens::{
    ChallengeScreens, DailyScreens, GuideScreens, JourneyScreens, LevelsScreens, PlayScreens,
    SolverScreens,
};

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use options::Options;
use runner::Runner;

use crate::browser::page::Page;
use crate::browser::translation::ScriptTranslation;
use crate::components::{Frame, FrameProps};
use crate::messages::{Language, Translation};
use crate::store::shell::ShellAction;
use crate::store::{GameEvent, Source};

/// One wasm module's part in a page or an embed. It keeps its games while
/// another module has the screen. Dropping it unmounts it and unbinds every listener.
pub struct App<S> {
    runner: Runner,
    screens: S,
    frame: Option<AppHandle<Frame>>,
    /// What the last module's shell handed over, until the first screen is shown.
    handover: Option<String>,
    /// An embed's latest options.
    options: Options,
    /// The shell speaks it for as long as it is kept here.
    translation: Option<Rc<dyn Translation>>,
}

impl<S> App<S> {
    /// With a page it is the site. Without one it is an embed, which calls `notify` with each event.
    pub fn new(screens: S, page: Option<Page>, notify: Callback<GameEvent>) -> Self {
        let is_site = page.is_some();
        let runner = Runner::new(page, notify);
        if is_site {
            runner.set_storage_key(Some(site::STORAGE_KEY.to_owned()));
        }
        Self {
            runner,
            screens,
            frame: None,
            handover: None,
            options: Options::default(),
            translation: None,
        }
    }

    /// Takes over the screen, in `root`, from the module that gave this handover.
    pub fn enter(&mut self, root: Element, handover: Option<String>) {
        self.runner.host.root.replace(Some(root));
        self.handover = handover.map(|handover| {
            let (shell, unsaved) = handover.split_once('\n').unwrap_or((&handover, ""));
            self.runner.host.unsaved.replace(unsaved.to_owned());
            shell.to_owned()
        });
    }

    /// Says everything in this translation from now on, or else in English.
    pub fn translate(&mut self, translation: Option<ScriptTranslation>) {
        self.translation = translation.map(|translation| Rc::new(translation) as _);
        let language = self
            .translation
            .as_ref()
            .map(Language::of)
            .unwrap_or_default();
        self.runner.shell.dispatch(ShellAction::Speak(language));
    }

    /// Gives up the screen, and returns the handover for the next module: the shell's line, and then any unsaved saves.
    pub fn leave(&mut self) -> String {
        self.unmount();
        self.runner.shell.state().handover() + "\n" + &self.runner.host.unsaved.borrow()
    }

    /// Draws a screen in the frame.
    fn show(&mut self, children: Html, on_drawn: Callback<()>) {
        let shell = self.runner.shell.clone();
        // This comes after any settings from storage, which may lack the latest.
        if let Some(handover) = self.handover.take() {
            shell.dispatch(ShellAction::TakeOver(handover));
        }
        shell.dispatch(ShellAction::ShowSettings(false));
        let props = FrameProps {
            shell,
            children,
            on_drawn,
        };
        match (&mut self.frame, self.runner.host.root.borrow().clone()) {
            (Some(frame), _) => frame.update(props),
            (None, Some(root)) => {
                self.frame = Some(yew::Renderer::with_root_and_props(root, props).render())
            }
            (None, None) => {}
        }
    }

    fn unmount(&mut self) {
        if let Some(frame) = self.frame.take() {
            frame.destroy();
        }
    }
}

impl<S> Drop for App<S> {
    fn drop(&mut self) {
        self.unmount();
    }
}

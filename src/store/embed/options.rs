//! An embed's attributes, which arrive as a query string.

use crate::messages::{Message, reason};
use crate::store::links::{choose_among, pairs, refuse};
use crate::store::shell::{Boss, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Challenge,
    Play,
    Daily,
    Journey,
    Solver,
}

/// The attributes that do not choose a puzzle.
#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub mode: Mode,
    pub theme: Theme,
    pub boss: Boss,
    /// Whether the game fills its host's box. Only the Yew component needs this, as the element's styles read the attribute.
    pub is_contained: bool,
    pub storage_key: Option<String>,
    pub share_url: Option<String>,
    pub next_url: Option<String>,
    /// Why the game cannot be shown, if an attribute is bad.
    pub error: Option<Message>,
}

impl Options {
    /// `resolve` turns a relative web address into an absolute one, and refuses any other kind.
    pub fn parse(query: &str, resolve: fn(&str) -> Option<String>) -> Self {
        let mut options = Self::default();
        for (name, value) in pairs(query) {
            if let Err(reason) = options.set(&name, &value, resolve) {
                options.error = Some(refuse(&name, &value, reason));
            }
        }
        options
    }

    fn set(
        &mut self,
        name: &str,
        value: &str,
        resolve: fn(&str) -> Option<String>,
    ) -> Result<(), Message> {
        match (name, value.to_ascii_lowercase().as_str()) {
            (_, "") | ("mode", "challenge") | ("fit", "auto") => {}
            ("mode", "play") => self.mode = Mode::Play,
            ("mode", "daily") => self.mode = Mode::Daily,
            ("mode", "journey") => self.mode = Mode::Journey,
            ("mode", "solver") => self.mode = Mode::Solver,
            ("mode", _) => {
                return Err(choose_among(&[
                    "challenge",
                    "play",
                    "daily",
                    "journey",
                    "solver",
                ]));
            }
            ("theme", name) => {
                self.theme =
                    Theme::named(name).ok_or_else(|| choose_among(&["auto", "light", "dark"]))?
            }
            ("boss", "on") => self.boss = Boss::Own,
            ("boss", "page") => self.boss = Boss::Page,
            ("boss", "off") => self.boss = Boss::Host,
            ("boss", _) => return Err(choose_among(&["on", "page", "off"])),
            // The element's script does the waiting.
            ("loading", "eager" | "lazy") => {}
            ("loading", _) => return Err(choose_among(&["eager", "lazy"])),
            ("fit", "contain") => self.is_contained = true,
            ("fit", _) => return Err(choose_among(&["auto", "contain"])),
            ("storage-key", _) => self.storage_key = Some(value.to_owned()),
            ("share-url", _) => {
                let address = resolve(value).ok_or(reason::WebAddress)?;
                self.share_url = address.split('#').next().map(str::to_owned);
            }
            ("next-url", _) => self.next_url = Some(resolve(value).ok_or(reason::WebAddress)?),
            _ => {}
        }
        Ok(())
    }
}

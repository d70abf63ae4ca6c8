//! The wiring as text: lists of lights, such as `1: 1, 2, -4`.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::logic::{Explain, Parameters, Picture, Setup};
use crate::messages::Message;
use crate::store::draft::{Draft, Kind};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WiringText {
    /// What the player typed, unless the text is written from what was taught.
    typed: Option<Rc<str>>,
    #[serde(skip)]
    pub error: Option<Message>,
}

impl WiringText {
    pub(super) fn typed(text: &str) -> Self {
        Self {
            typed: Some(text.into()),
            error: None,
        }
    }

    pub(super) fn is_typed(&self) -> bool {
        self.typed.is_some()
    }

    pub(super) fn typed_length(&self) -> usize {
        self.typed.as_deref().map_or(0, str::len)
    }

    pub fn text(&self, setup: &Setup, draft: &Draft) -> Rc<str> {
        let is_taught = draft.runs_backwards().is_none();
        let lists = || {
            lists(setup)
                .filter(|_| is_taught)
                .unwrap_or_default()
                .into()
        };
        self.typed.clone().unwrap_or_else(lists)
    }

    /// Sets the draft's wiring from what was typed, unless that cannot be read.
    pub(super) fn read(&mut self, draft: &mut Draft) {
        self.error = None;
        match self.typed.as_deref().map(str::trim) {
            None => {}
            Some("") => draft.forget_wiring(),
            Some(text) => match wired(text, draft) {
                Ok(setup) => draft.set_wiring(&setup),
                Err(error) => self.error = Some(error),
            },
        }
    }
}

fn wired(text: &str, draft: &Draft) -> Result<Setup, Message> {
    let (grid, digits) = (draft.grid(), draft.lights());
    let mut parameters = Parameters {
        states: Some(draft.states()),
        board: Some(Picture { grid, digits }),
        ..Parameters::default()
    };
    let name = if draft.kind() == Kind::Levers {
        "switches"
    } else {
        "wiring"
    };
    parameters
        .set_typed(name, text)
        .map_err(|error| error.explain())?;
    Ok(parameters.settle()?.0)
}

/// A line for each switch that does something.
fn lists(setup: &Setup) -> Option<String> {
    let mut lines = Vec::new();
    for (switch, group) in (1..).zip(setup.mechanism.steps()?.groups()) {
        let mut lights = Vec::new();
        for (light, &step) in (1..).zip(group).filter(|&(_, &step)| step > 0) {
            let step = i32::from(setup.states.signed(step));
            lights.extend((0..step.abs()).map(|_| (light * step.signum()).to_string()));
        }
        lines.extend((!lights.is_empty()).then(|| format!("{switch}: {}", lights.join(", "))));
    }
    Some(lines.join("\n"))
}

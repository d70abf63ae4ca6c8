//! What a wasm module offers to the `<lights-out>` element.

use std::cell::RefCell;

use js_sys::{Function, Object, Reflect};
use lights_out::__private as private;
use lights_out::logic::Verdict;
use lights_out::{GameEvent, Progress};
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::Screens;
use super::app::App;

#[wasm_bindgen]
impl App {
    /// `emit` is called with each event's name and detail.
    pub fn embedded(emit: Function) -> App {
        let puzzle = RefCell::new(JsValue::UNDEFINED);
        let notify = Callback::from(move |event| match event {
            GameEvent::Puzzle { parameters } => _ = puzzle.replace(parameters.into()),
            event => {
                let (name, detail) = describe(event, puzzle.borrow().clone());
                let _ = emit.call2(&JsValue::NULL, &name.into(), &detail);
            }
        });
        App(private::App::new(Screens::default(), None, notify))
    }

    pub fn configure(&mut self, options: &str, puzzle_fault: Option<String>, had_focus: bool) {
        self.0.configure(options, puzzle_fault, had_focus);
    }

    pub fn restart(&self) {
        self.0.restart();
    }
}

fn describe(event: GameEvent, puzzle: JsValue) -> (&'static str, Object) {
    let detail = Object::new();
    let set = |name: &str, value: JsValue| drop(Reflect::set(&detail, &name.into(), &value));
    let counted = |name, run: Progress| {
        for (field, value) in [
            ("moves", Some(run.moves)),
            ("mistakes", run.mistakes),
            ("score", run.score),
            ("stars", run.stars.map(usize::from)),
        ] {
            if let Some(value) = value {
                set(field, value.into());
            }
        }
        // Only runs outside the challenge have `helped`, and they alone report these three.
        if let Some(helped) = run.helped {
            set("puzzle", puzzle.clone());
            set("par", run.par.map_or(JsValue::NULL, Into::into));
            set("helped", helped.into());
        }
        name
    };
    let name = match event {
        GameEvent::Ready(run) => counted("ready", run),
        GameEvent::Complete(run) => counted("complete", run),
        GameEvent::Locked(run) => counted("locked", run),
        GameEvent::Change(run) => counted("change", run),
        GameEvent::Start(run) => counted("start", run),
        GameEvent::Hint(run) => counted("hint", run),
        GameEvent::Restart(run) => counted("restart", run),
        GameEvent::Check { verdict, progress } => {
            let verdict = match verdict {
                Verdict::Incomplete => "incomplete",
                Verdict::Mistake => "mistake",
                Verdict::Solved => "solved",
                Verdict::Locked => "locked",
            };
            set("verdict", verdict.into());
            counted("check", progress)
        }
        GameEvent::Boss { shown } => {
            set("shown", shown.into());
            "boss"
        }
        GameEvent::Error { message } => {
            set("message", message.into());
            "error"
        }
        // `Puzzle` never comes here, but the match must cover it.
        _ => "change",
    };
    (name, detail)
}

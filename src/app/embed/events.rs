//! The game's events, as the element's script takes them.

use std::cell::RefCell;

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::logic::Verdict;
use crate::store::{GameEvent, Progress};

type Detail = Vec<(&'static str, JsValue)>;

/// Calls `emit` with the name and the `detail` of each event.
pub fn relay(emit: Function) -> Callback<GameEvent> {
    let puzzle = RefCell::new(String::new());
    Callback::from(move |event| {
        let run = |progress| run_detail(progress, &puzzle.borrow());
        let (name, fields) = match event {
            // The element has no such event, and names the puzzle in each later one.
            GameEvent::Puzzle { parameters } => return drop(puzzle.replace(parameters)),
            GameEvent::Ready(progress) => ("ready", run(progress)),
            GameEvent::Change(progress) => ("change", run(progress)),
            GameEvent::Complete(progress) => ("complete", run(progress)),
            GameEvent::Locked(progress) => ("locked", run(progress)),
            GameEvent::Start(progress) => ("start", run(progress)),
            GameEvent::Hint(progress) => ("hint", run(progress)),
            GameEvent::Restart(progress) => ("restart", run(progress)),
            GameEvent::Check { verdict, progress } => {
                let verdict = vec![("verdict", verdict_name(verdict).into())];
                ("check", [verdict, run(progress)].concat())
            }
            GameEvent::Boss { shown } => ("boss", vec![("shown", shown.into())]),
            GameEvent::Error { message } => ("error", vec![("message", message.into())]),
        };
        let detail = Object::new();
        for (field, value) in fields {
            _ = Reflect::set(&detail, &field.into(), &value);
        }
        _ = emit.call2(&JsValue::NULL, &name.into(), &detail);
    })
}

fn run_detail(run: Progress, puzzle: &str) -> Detail {
    let counts = [
        ("moves", Some(run.moves)),
        ("mistakes", run.mistakes),
        ("score", run.score),
        ("stars", run.stars.map(usize::from)),
    ];
    let counts = counts
        .into_iter()
        .filter_map(|(field, count)| Some((field, count?.into())));
    let mut detail: Detail = counts.collect();
    // Only a run outside the challenge has `helped`, and only such a run reports these three.
    if let Some(helped) = run.helped {
        detail.extend([
            ("puzzle", puzzle.into()),
            ("par", run.par.map_or(JsValue::NULL, Into::into)),
            ("helped", helped.into()),
        ]);
    }
    detail
}

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Incomplete => "incomplete",
        Verdict::Mistake => "mistake",
        Verdict::Solved => "solved",
        Verdict::Locked => "locked",
    }
}

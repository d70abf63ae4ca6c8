//! Native form fields with a visible label.
//!
//! Each repeats its label on its control, so that its name never takes in its own contents.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::listener::use_listener;
use crate::browser::{dom, files};

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: AttrValue,
    /// The value and the label of each option.
    pub options: Vec<(String, AttrValue)>,
    pub value: AttrValue,
    pub on_change: Callback<String>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_value(&props.value, "change", &props.on_change);
    let list = node.clone();
    // Chromium tells a screen reader of a list's new value only when the list is put back.
    use_effect_with(props.value.clone(), move |_| {
        if let Some(list) = list
            .cast::<Element>()
            .filter(|list| !dom::holds_focus(list))
        {
            _ = list.parent_node().map(|label| label.append_child(&list));
        }
    });
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <select ref={node} aria-label={&props.label}>
                // An option cannot hold a span, so it is itself replaced when its text changes.
                for (value, label) in props.options.iter() {
                    <option key={format!("{value} {label}")} value={value.clone()} selected={*value == *props.value}>{ label }</option>
                }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct InputProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_change: Callback<String>,
}

#[component]
pub fn NumberField(props: &InputProps) -> Html {
    let node = use_value(&props.value, "change", &props.on_change);
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <input ref={node} type="number" min="1" aria-label={&props.label} />
        </label>
    }
}

#[component]
pub fn TextField(props: &InputProps) -> Html {
    let node = use_value(&props.value, "input", &props.on_change);
    html! {
        <label class="field inline">
            <span>{ &props.label }</span>
            <input ref={node} type="text" dir="auto" aria-label={&props.label} autocomplete="off" />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextAreaProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Without it, the field is read-only.
    #[prop_or_default]
    pub on_change: Option<Callback<String>>,
    /// Is called in its place when several characters replace the whole text.
    #[prop_or_default]
    pub on_replace: Option<Callback<String>>,
    /// Whether a paste takes the place of the whole text, wherever the caret is.
    #[prop_or_default]
    pub is_placeholder: bool,
}

#[component]
pub fn TextArea(props: &TextAreaProps) -> Html {
    let was_all_selected = use_memo((), |()| Cell::new(false));
    let (selected, on_change, on_replace) = (
        was_all_selected.clone(),
        props.on_change.clone(),
        props.on_replace.clone(),
    );
    let on_input = Callback::from(move |text: String| {
        let is_replaced = selected.take() && text.chars().nth(1).is_some();
        let hearer = on_replace
            .as_ref()
            .filter(|_| is_replaced)
            .or(on_change.as_ref());
        hearer.inspect(|hearer| hearer.emit(text));
    });
    let node = use_value(&props.value, "input", &on_input);
    let note_selection = move |area: &Element, _: &Event| {
        let area = area.unchecked_ref::<HtmlTextAreaElement>();
        let ends = (area.selection_start(), area.selection_end());
        was_all_selected.set(ends == (Ok(Some(0)), Ok(Some(area.text_length()))));
    };
    use_listener(&node, "beforeinput", Rc::new(note_selection));
    let is_placeholder = props.is_placeholder;
    let select_all = move |area: &Element, _: &Event| {
        if is_placeholder {
            area.unchecked_ref::<HtmlTextAreaElement>().select();
        }
    };
    use_listener(&node, "paste", Rc::new(select_all));
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <textarea
                ref={node}
                aria-label={&props.label}
                readonly={props.on_change.is_none()}
                spellcheck="false"
                autocapitalize="off"
                translate="no"
                dir={props.on_change.as_ref().map_or("auto", |_| "ltr")}
            />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    let (node, on_change) = (use_node_ref(), props.on_change.clone());
    use_listener(
        &node,
        "change",
        Rc::new(move |control, _| on_change.emit(as_input(control).checked())),
    );
    html! {
        <label class="checkbox">
            <span>{ &props.label }</span>
            <input ref={node} type="checkbox" aria-label={&props.label} checked={props.checked} />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub label: AttrValue,
    /// From 1 to `most`.
    pub value: usize,
    pub most: usize,
    /// What a screen reader says for the value.
    pub description: AttrValue,
    pub on_change: Callback<usize>,
}

/// A slider to lay over a picture, which shows its value and its label.
#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let on_change = props
        .on_change
        .reform(|value: String| value.parse().unwrap_or(1));
    let node = use_value(&props.value.to_string().into(), "input", &on_change);
    html! { <input ref={node} type="range" min="1" max={props.most.to_string()} aria-label={&props.label} aria-valuetext={&props.description} /> }
}

#[derive(Properties, PartialEq)]
pub struct FileProps {
    pub label: AttrValue,
    /// Is given the chosen file's text, or `None` if it is unreadable or huge.
    pub on_read: Callback<Option<String>>,
}

#[component]
pub fn FileField(props: &FileProps) -> Html {
    let (node, on_read) = (use_node_ref(), props.on_read.clone());
    let read = move |control: &Element, _: &Event| {
        let on_read = on_read.clone();
        files::read_chosen(as_input(control), Box::new(move |text| on_read.emit(text)));
    };
    use_listener(&node, "change", Rc::new(read));
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <input ref={node} type="file" aria-label={&props.label} />
        </label>
    }
}

/// Selects and text areas have the same `value` property as inputs.
fn as_input(control: &Element) -> &HtmlInputElement {
    control.unchecked_ref()
}

/// A reference for a control that reports each such event, and holds `value`
/// after each render, whatever was last typed or picked.
#[hook]
fn use_value(value: &AttrValue, event: &'static str, on_change: &Callback<String>) -> NodeRef {
    let (node, on_change) = (use_node_ref(), on_change.clone());
    use_listener(
        &node,
        event,
        Rc::new(move |control, _| on_change.emit(as_input(control).value())),
    );
    let (control, value) = (node.clone(), value.clone());
    use_effect(move || {
        if let Some(control) = control
            .cast::<Element>()
            .filter(|control| as_input(control).value() != *value)
        {
            as_input(&control).set_value(&value);
        }
    });
    node
}

//! What there is to choose on the page, in groups, and what each choice is called.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use crate::browser::dom;
use crate::messages::{Joined, Message, scan};
use crate::store::shell::ScanItem;

const CONTROLS: &str = "button, a[href], summary, select, [type=checkbox]";
/// A link out of the site's own text would leave the player on a page that does not scan.
const PASSED_OVER: &str =
    "[aria-disabled], .skip, .brand, .prose [href*=':'], details:not([open]) > :not(summary) *";
/// The controls that follow one another in the nearest of these make a group.
const GROUPS: &str = "[role=row], .controls, .quiet-controls, .tools, .disclosed, fieldset, ul, ol, section, header, footer, .playfield";
/// A larger group is named by its first and last members.
const MOST_NAMED: usize = 3;

/// The board's rows come first, then the rest of the game, and then the site's page around it.
/// The spreadsheet, or an open panel, is all that there is while it shows.
pub(super) fn choices(root: &Element, is_site: bool) -> Vec<ScanItem<Element>> {
    let panel = || dom::find(root, ".disclosed")?.parent_element();
    let cover = dom::find(root, ".boss").or_else(panel);
    let mut controls = dom::find_all(cover.as_ref().unwrap_or(root), CONTROLS);
    let first = |selector| {
        controls
            .iter()
            .position(|control| dom::matches(control, selector))
    };
    let start = match cover {
        Some(_) => first(".disclosed *"),
        None => first(".tile").or_else(|| first(":not(.tools *)")),
    };
    controls.rotate_left(start.unwrap_or(0));
    if let Some(page) = dom::closest(root, "body")
        && is_site
        && cover.is_none()
    {
        let around = dom::find_all(&page, CONTROLS).into_iter();
        controls.extend(around.filter(|control| !root.contains(Some(control))));
    }
    controls.retain(can_be_chosen);

    let group_of = |control: &Element| dom::closest(control, GROUPS);
    let groups = controls.chunk_by(|one, next| group_of(one) == group_of(next));
    groups
        .filter_map(|group| ScanItem::group(group.iter().filter_map(choice_of).collect()))
        .collect()
}

fn can_be_chosen(control: &Element) -> bool {
    // Measuring a thousand tiles would lay out the rows that are out of sight.
    let is_drawn =
        || dom::matches(control, ".tile") || control.get_bounding_client_rect().width() > 0.0;
    !dom::matches(control, PASSED_OVER) && is_drawn()
}

/// A list is the group of its options.
fn choice_of(control: &Element) -> Option<ScanItem<Element>> {
    match dom::matches(control, "select") {
        true => ScanItem::group(
            dom::find_all(control, "option")
                .into_iter()
                .map(ScanItem::One)
                .collect(),
        ),
        false => Some(ScanItem::One(control.clone())),
    }
}

/// What stands for a control on the page. An option is drawn only as its list.
pub(super) fn drawn_part(control: &Element) -> Element {
    dom::closest(control, "select").unwrap_or_else(|| control.clone())
}

pub(super) fn name(choice: &ScanItem<Element>) -> Message {
    let members = match choice {
        ScanItem::One(control) => return name_and_state(control),
        ScanItem::Group(members) => members,
    };
    let first_of = |member: &ScanItem<Element>| drawn_part(member.things()[0]);
    let first = first_of(&members[0]);
    if dom::matches(&first, "[data-shape=ring] .row:not(.switches) *") {
        return scan::Ring.into();
    }
    if let Some(row) = dom::closest(&first, ".row:not(.switches)") {
        let rows_so_far = std::iter::successors(Some(row), Element::previous_element_sibling);
        return scan::Row {
            row: rows_so_far.count(),
        }
        .into();
    }
    let mut controls = Vec::from_iter(members.iter().map(first_of));
    controls.dedup_by_key(|control| label(control));
    let legend =
        dom::closest(&first, GROUPS).and_then(|group| dom::find(&group, ":scope > legend"));
    match (controls.as_slice(), legend) {
        ([list], _) => name_and_value(list, dom::find(list, ":checked").as_ref().map(label)),
        (_, Some(legend)) => label(&legend),
        ([first, .., last], _) if controls.len() > MOST_NAMED => scan::Range {
            first: label(first),
            last: label(last),
        }
        .into(),
        (few, _) => Message::list(Joined::Commas, few.iter().map(label)),
    }
}

fn name_and_state(control: &Element) -> Message {
    if dom::matches(control, "option") {
        return name_and_value(&drawn_part(control), Some(label(control)));
    }
    let is_on = match dom::matches(control, "input") {
        true => Some(control.unchecked_ref::<HtmlInputElement>().checked()),
        false => control
            .get_attribute("aria-pressed")
            .map(|pressed| pressed == "true"),
    };
    let state = |is_on| {
        if is_on {
            scan::On.into()
        } else {
            scan::Off.into()
        }
    };
    name_and_value(control, is_on.map(state))
}

fn name_and_value(control: &Element, value: Option<Message>) -> Message {
    match value {
        Some(value) => scan::Valued {
            name: label(control),
            value,
        }
        .into(),
        None => label(control),
    }
}

/// A button's words are its last span, and a card's its title.
fn label(control: &Element) -> Message {
    let words = || match dom::matches(control, "input") {
        true => dom::closest(control, "label"),
        false => dom::find(
            control,
            ":scope.card > b, :scope.button > span:last-of-type",
        ),
    };
    let text = || words().as_ref().unwrap_or(control).text_content();
    control
        .get_attribute("aria-label")
        .or_else(text)
        .unwrap_or_default()
        .trim()
        .into()
}

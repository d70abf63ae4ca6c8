//! The style sheets that a wasm module carries for its own screens, so that the challenge does not download them.

pub struct Sheet {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! sheets {
    ($($name:literal),*) => {
        &[$(Sheet { name: $name, text: include_str!(concat!("../../styles/", $name, ".css")) }),*]
    };
}

/// What every screen needs. The site and the element have these from `styles/game.css`, and only the Yew component from here.
pub const SHARED: &[Sheet] = sheets![
    "tokens",
    "frame",
    "layout",
    "brief",
    "board",
    "board-size",
    "cell",
    "endings",
    "status-row",
    "announcer",
    "controls",
    "result",
    "tools",
    "boss-screen"
];
/// The element has this in its script, and the site needs none.
pub const FIT: &[Sheet] = sheets!["fit"];
pub const PLAY: &[Sheet] = sheets!["marks", "shapes", "states", "fields", "stars"];
pub const DAILY: &[Sheet] = sheets!["marks", "fields", "stars", "daily"];
pub const JOURNEY: &[Sheet] = sheets!["marks", "shapes", "states", "fields", "stars", "journey"];
pub const LEVELS: &[Sheet] = sheets!["fields", "stars", "levels"];
pub const SOLVER: &[Sheet] = sheets!["marks", "shapes", "states", "fields", "solver"];
pub const GUIDE: &[Sheet] = sheets!["marks", "fields", "guide"];

#[cfg(test)]
mod tests {
    #[test]
    fn the_component_has_the_same_styles_as_the_element() {
        let index = include_str!("../../styles/game.css");
        let imported = index
            .lines()
            .filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix(".css\";"));
        let carried = super::SHARED.iter().map(|sheet| sheet.name);
        assert_eq!(imported.collect::<Vec<_>>(), carried.collect::<Vec<_>>());
    }
}

//! The settings key.

use crate::store::shell::{Setting, Settings, Theme};
use crate::store::testing::{KEY, Memory, VERSION_1, tick};

fn every_setting() -> Settings {
    Settings {
        theme: Theme::Dark,
        language: "zh-Hans".into(),
        tab_tiles: true,
        sound: true,
        vibration: true,
        marks_presses: false,
    }
}

#[test]
fn the_released_settings_key_opens_whole_and_outlasts_a_change() {
    let memory = Memory::default();
    memory.put(
        "key:settings",
        "theme=dark&language=zh-Hans&tab-tiles=1&sound=1&vibration=1",
    );
    assert_eq!(memory.keeper().settings(), every_setting());
    assert!(
        memory
            .keeper()
            .change_settings(&[Setting::Sound(false)], tick())
    );
    assert_eq!(
        memory.keeper().settings(),
        Settings {
            sound: false,
            ..every_setting()
        }
    );
}

#[test]
fn every_setting_is_stored_and_read_back() {
    let memory = Memory::default();
    for settings in [every_setting(), Settings::default()] {
        assert!(memory.keeper().change_settings(&settings.each(), tick()));
        assert_eq!(memory.keeper().settings(), settings);
    }
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.keeper(), memory.keeper());
    one.change_settings(&[Setting::Theme(Theme::Dark)], tick());
    other.change_settings(&[Setting::Sound(true)], tick());
    let both = Settings {
        theme: Theme::Dark,
        sound: true,
        ..Settings::default()
    };
    assert!(one.settings() == both && other.settings() == both);
    assert!(
        memory
            .export()
            .contains(r#""sound":"1","tab-tiles":"0","theme":"dark""#)
    );
}

#[test]
fn the_setting_in_version_1_outlasts_the_migration_until_it_is_changed() {
    let memory = Memory::holding(VERSION_1);
    super::press(&mut memory.keeper(), 1);
    assert!(
        memory.items()[KEY].starts_with(r#"{"version":3"#) && memory.keeper().settings().tab_tiles
    );
    memory
        .keeper()
        .change_settings(&[Setting::TabTiles(false)], tick());
    assert_eq!(memory.keeper().settings(), Settings::default());
}

#[test]
fn saves_that_were_set_aside_give_no_setting() {
    let memory = Memory::holding(&VERSION_1.replace("\"version\":1", "\"version\":9"));
    assert!(!memory.keeper().settings().tab_tiles);
    memory.put("key:2", VERSION_1);
    assert!(memory.keeper().settings().tab_tiles);
}

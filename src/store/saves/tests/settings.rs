//! The settings key.

use crate::store::saves::SavesRequest;
use crate::store::shell::{Flag, ScanSpeed, Setting, Settings, Theme};
use crate::store::testing::{KEY, Memory, VERSION_1, tick};

fn with(flags: &[Flag], others: &[Setting]) -> Settings {
    let flags = flags.iter().map(|&flag| Setting::Flag(flag, true));
    flags.chain(others.iter().cloned()).collect()
}

fn dark_chinese(flags: &[Flag]) -> Settings {
    with(
        flags,
        &[
            Setting::Theme(Theme::Dark),
            Setting::Language("zh-Hans".into()),
        ],
    )
}

#[test]
fn the_released_settings_key_opens_whole_and_outlasts_a_change() {
    let memory = Memory::default();
    memory.put(
        "key:settings",
        "theme=dark&language=zh-Hans&tab-tiles=1&sound=1&vibration=1",
    );
    assert_eq!(
        memory.keeper().settings(),
        dark_chinese(&[Flag::TabTiles, Flag::Sound, Flag::Vibration])
    );
    assert!(
        memory
            .keeper()
            .change_settings(&[Setting::Flag(Flag::Sound, false)], tick())
    );
    assert_eq!(
        memory.keeper().settings(),
        dark_chinese(&[Flag::TabTiles, Flag::Vibration])
    );
}

#[test]
fn every_setting_is_stored_and_read_back() {
    let memory = Memory::default();
    let slow = with(&[], &[Setting::ScanSpeed(ScanSpeed::Slow)]);
    let each_flag = Flag::ALL.map(|flag| with(&[flag], &[]));
    for settings in
        each_flag
            .into_iter()
            .chain([dark_chinese(&Flag::ALL), slow, Settings::default()])
    {
        assert!(memory.keeper().change_settings(&settings.each(), tick()));
        assert_eq!(memory.keeper().settings(), settings);
    }
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let memory = Memory::default();
    let (mut one, mut other) = (memory.keeper(), memory.keeper());
    one.change_settings(&[Setting::Theme(Theme::Dark)], tick());
    other.change_settings(&[Setting::Flag(Flag::Sound, true)], tick());
    let both = with(&[Flag::Sound], &[Setting::Theme(Theme::Dark)]);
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
        memory.items()[KEY].starts_with(r#"{"version":3"#)
            && memory.keeper().settings().has(Flag::TabTiles)
    );
    memory
        .keeper()
        .change_settings(&[Setting::Flag(Flag::TabTiles, false)], tick());
    assert_eq!(memory.keeper().settings(), Settings::default());
}

#[test]
fn saves_that_were_set_aside_give_no_setting() {
    let memory = Memory::holding(&VERSION_1.replace("\"version\":1", "\"version\":9"));
    assert!(!memory.keeper().settings().has(Flag::TabTiles));
    memory.put("key:2", VERSION_1);
    assert!(memory.keeper().settings().has(Flag::TabTiles));
}

#[test]
fn one_switch_outlasts_an_import_and_an_erase() {
    let memory = Memory::default();
    let scanning = with(&[Flag::OneSwitch], &[Setting::ScanSpeed(ScanSpeed::Slow)]);
    memory.keeper().change_settings(&scanning.each(), tick());
    memory.import(VERSION_1);
    assert!(
        [Flag::OneSwitch, Flag::TabTiles].map(|flag| memory.keeper().settings().has(flag))
            == [true; 2]
    );
    memory.keeper().carry_out(SavesRequest::Erase, tick());
    assert_eq!(memory.keeper().settings(), scanning);
}

use super::ShellAction::{ChangeSettings, DismissNotice, Escape, Hide, OtherKey, TakeOver, Warn};
use super::{Settings, Shell, ShellAction, ShellEffect};
use crate::store::Reducer;
use crate::store::saves::{Notice, Storage};
use crate::store::testing::{KEY, Memory, VERSION_1};

const TAB_TILES: Settings = Settings { tab_tiles: true };

fn after(actions: impl IntoIterator<Item = ShellAction>) -> Shell {
    let mut shell = Shell::default();
    actions
        .into_iter()
        .for_each(|action| _ = shell.reduce(action));
    shell
}

#[test]
fn two_quick_escapes_hide_the_game_and_two_more_bring_it_back() {
    assert!(after([Escape(0), Escape(500)]).hidden);
    assert!(after([Escape(0), Escape(100), Escape(200)]).hidden);
    assert!(!after([Escape(0), Escape(100), Escape(200), Escape(300)]).hidden);
    assert!(!after([Hide(true), Escape(0), Escape(100)]).hidden);
}

#[test]
fn slow_or_interrupted_escapes_are_no_gesture() {
    assert!(!after([Escape(0)]).hidden);
    assert!(!after([Escape(0), Escape(501)]).hidden);
    assert!(!after([Escape(0), OtherKey, Escape(100)]).hidden);
    assert!(after([Escape(0), Escape(900), Escape(1000)]).hidden);
}

#[test]
fn only_settings_that_the_player_chose_are_stored() {
    let mut shell = Shell::default();
    assert_eq!(shell.reduce(ShellAction::LoadSettings(TAB_TILES)), []);
    assert_eq!(
        shell.reduce(ChangeSettings(TAB_TILES)),
        [ShellEffect::StoreSettings(TAB_TILES)]
    );
}

#[test]
fn a_failure_to_save_is_mentioned_once_whichever_module_has_the_screen() {
    let first = after([Warn(Notice::CannotSave), DismissNotice]);
    assert_eq!(
        after([TakeOver(first.handover()), Warn(Notice::CannotSave)]).notice,
        None
    );
}

#[test]
fn a_handover_carries_the_boss_screen_the_settings_and_the_notice() {
    for notice in Notice::ALL {
        let first = after([Hide(true), ChangeSettings(TAB_TILES), Warn(notice)]);
        let mut second = after([TakeOver(first.handover())]);
        assert_eq!(
            (second.hidden, second.settings, second.notice),
            (true, TAB_TILES, Some(notice))
        );
        second.reduce(TakeOver(Shell::default().handover()));
        assert_eq!(
            (second.hidden, second.settings, second.notice),
            (false, Settings::default(), None)
        );
    }
}

#[test]
fn the_setting_in_version_1_saves_holds_until_it_is_changed() {
    let memory = Memory::holding(VERSION_1);
    assert_eq!(Settings::load(&memory, KEY), TAB_TILES);
    assert!(Settings::default().store(&memory, KEY));
    assert_eq!(Settings::load(&memory, KEY), Settings::default());
    assert_eq!(memory.get(KEY).unwrap(), VERSION_1);
}

#[test]
fn saves_that_were_set_aside_give_no_setting() {
    let memory = Memory::holding(&VERSION_1.replace("\"version\":1", "\"version\":9"));
    assert_eq!(Settings::load(&memory, KEY), Settings::default());
    memory.set("key:2", Some(VERSION_1));
    assert_eq!(Settings::load(&memory, KEY), TAB_TILES);
}

use super::ShellAction::{Change, Escape, Hide, OtherKey, Stored, Surround, Toggle};
use super::{
    Boss, Flag, LanguageLoad, Setting, Settings, Shell, ShellAction, ShellEffect, Surroundings,
    Theme, Topic,
};
use crate::store::Reducer;

fn after(actions: impl IntoIterator<Item = ShellAction>) -> Shell {
    let mut shell = Shell::default();
    actions
        .into_iter()
        .for_each(|action| _ = shell.reduce(action));
    shell
}

#[test]
fn one_panel_is_open_at_a_time_and_a_second_press_closes_it() {
    let (settings, calendar) = (Topic::Settings, Topic::Calendar);
    assert_eq!(
        after([Toggle(calendar), Toggle(settings)]).panel,
        Some(settings)
    );
    assert_eq!(after([Toggle(settings), Toggle(settings)]).panel, None);
    assert!(after([Toggle(calendar), ShellAction::Close(settings)]).shows(calendar));
}

#[test]
fn two_quick_escapes_hide_the_game_and_two_more_bring_it_back() {
    assert!(after([Escape(0), Escape(500)]).is_covered);
    assert!(after([Escape(0), Escape(100), Escape(200)]).is_covered);
    assert!(!after([Escape(0), Escape(100), Escape(200), Escape(300)]).is_covered);
    assert!(!after([Hide(true), Escape(0), Escape(100)]).is_covered);
}

#[test]
fn slow_or_interrupted_escapes_are_no_gesture() {
    assert!(!after([Escape(0)]).is_covered);
    assert!(!after([Escape(0), Escape(501)]).is_covered);
    assert!(!after([Escape(0), OtherKey, Escape(100)]).is_covered);
    assert!(after([Escape(0), Escape(900), Escape(1000)]).is_covered);
}

#[test]
fn only_settings_that_the_player_chose_are_stored() {
    let mut shell = Shell::default();
    assert_eq!(
        shell.reduce(ShellAction::LoadSettings(Settings::default())),
        []
    );
    assert_eq!(
        shell.reduce(Change(Setting::Flag(Flag::Sound, true))),
        [ShellEffect::Store(Setting::Flag(Flag::Sound, true))]
    );
}

#[test]
fn each_refused_setting_is_counted_until_one_is_stored() {
    assert_eq!(after([Stored(false), Stored(false)]).unsaved_changes, 2);
    assert_eq!(after([Stored(false), Stored(true)]).unsaved_changes, 0);
}

#[test]
fn a_gesture_for_the_hosts_boss_screen_never_brings_up_ours() {
    let boss = |boss| {
        Surround(Surroundings {
            boss,
            ..Surroundings::default()
        })
    };
    for other in [Boss::Host, Boss::Page] {
        assert!(!after([boss(other), Escape(0), Escape(1), boss(Boss::Own)]).is_covered);
        assert!(!after([Hide(true), boss(other), boss(Boss::Own)]).is_covered);
    }
}

#[test]
fn settings_marks_only_a_language_that_is_spoken_and_a_second_choice_tries_again() {
    let spanish = || Change(Setting::Language("es".into()));
    let mut shell = after([spanish(), ShellAction::LanguageLoad(LanguageLoad::Failed)]);
    assert!(shell.shows_language_failure && shell.marked_language() == "en");
    assert!(
        shell
            .reduce(spanish())
            .contains(&ShellEffect::RetryLanguage)
    );
    shell.reduce(ShellAction::LanguageLoad(LanguageLoad::Spoken));
    assert!(!shell.shows_language_failure && shell.marked_language() == "es");
}

#[test]
fn a_hosts_theme_wins_over_the_players() {
    let dark = || Change(Setting::Theme(Theme::Dark));
    let host = |theme| {
        Surround(Surroundings {
            theme,
            ..Surroundings::default()
        })
    };
    assert_eq!(after([dark(), host(Theme::Auto)]).theme(), Theme::Dark);
    assert_eq!(after([dark(), host(Theme::Light)]).theme(), Theme::Light);
}

#[test]
fn escape_closes_a_panel_that_shows_and_still_counts_towards_the_boss_screen() {
    let open = || Toggle(Topic::HowToPlay);
    assert_eq!(after([open(), Escape(0)]).panel, None);
    assert!(after([open(), Escape(0), Escape(1)]).is_covered);
    assert!(after([open(), Hide(true), Escape(0), Escape(1)]).shows(Topic::HowToPlay));
}

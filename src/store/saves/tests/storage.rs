//! Storage that is full, damaged, cleared or shared.

use std::rc::Rc;

use super::{ask, press, win, wins};
use crate::store::saves::{Keeper, SavesRequest, Storage, Unreadable, Warning};
use crate::store::testing::{KEY, Memory, VERSION_1, VERSION_2};

fn embed(memory: &Memory, key: &str) -> Keeper {
    Keeper::new(Rc::new(memory.clone()), Some(key.into()), false)
}

#[test]
fn the_site_merges_in_what_an_older_release_saved_in_the_next_slot() {
    let memory = Memory::holding(VERSION_2);
    memory.put("key:2", VERSION_1);
    assert_eq!(wins(win(&mut memory.keeper(), 9)), 6);
    assert!(memory.items().keys().eq([KEY, "key:settings"]));
    assert_eq!(wins(memory.read()), 6);
}

#[test]
fn an_embed_neither_reads_nor_removes_another_embeds_key() {
    let memory = Memory::default();
    win(&mut embed(&memory, "quiz:2"), 1);
    let neighbours = memory.get("quiz:2");
    for level in [2, 3] {
        assert_eq!(wins(win(&mut embed(&memory, "quiz"), level)), level - 1);
    }
    assert_eq!(memory.get("quiz:2"), neighbours);
}

#[test]
fn an_embed_reads_the_next_slot_where_an_older_release_moved_on_to_it() {
    for (first, won) in [
        ("{broken".to_owned(), 4),
        (VERSION_1.replace("[0,5]", "[0,16]"), 6),
    ] {
        let memory = Memory::default();
        memory.put("quiz", &first);
        memory.put("quiz:2", VERSION_2);
        assert_eq!(wins(win(&mut embed(&memory, "quiz"), 9)), won);
        assert_eq!(
            wins(ask(&mut embed(&memory, "quiz"), SavesRequest::Read)),
            won
        );
        assert!(memory.get("quiz:2").is_some());
    }
}

#[test]
fn unreadable_text_is_set_aside_until_it_is_erased() {
    for (text, fault) in [
        (VERSION_1[..200].to_owned(), Unreadable::Damaged),
        (String::new(), Unreadable::Damaged),
        ("[".repeat(100_000), Unreadable::Damaged),
        (
            VERSION_1.replace("\"picker\"", "\"extra\":1,\"picker\""),
            Unreadable::Damaged,
        ),
        (
            VERSION_1.replace("\"version\":1", "\"version\":99"),
            Unreadable::Newer,
        ),
        (
            r#"{"shape":{"of":[1.5,"things"]},"version":999}"#.to_owned(),
            Unreadable::Newer,
        ),
    ] {
        let memory = Memory::holding(&text);
        let mut keeper = memory.keeper();
        assert_eq!(
            win(&mut keeper, 1).warning,
            Some(Warning::SetAside(fault)),
            "{text}"
        );
        ask(&mut keeper, SavesRequest::DismissWarning);
        assert_eq!(win(&mut keeper, 2).warning, None);
        assert_eq!(
            (memory.read().set_aside, wins(memory.read())),
            (vec![text.into()], 2)
        );
        assert!(!ask(&mut keeper, SavesRequest::Erase).refused);
        assert!(memory.items().keys().eq([KEY]) && memory.read().set_aside.is_empty());
        assert_eq!(wins(memory.read()), 0);
    }
}

#[test]
fn unreadable_text_in_a_later_slot_outlasts_a_save_but_not_an_erase() {
    let memory = Memory::holding(VERSION_2);
    memory.put("key:2", VERSION_1);
    memory.put("key:3", "{broken");
    win(&mut memory.keeper(), 9);
    assert_eq!(memory.read().set_aside, ["{broken".into()]);
    ask(&mut memory.keeper(), SavesRequest::Erase);
    assert!(memory.items().keys().eq([KEY]));
}

#[test]
fn the_warning_comes_for_each_new_failure_and_goes_when_saving_works() {
    let memory = Memory::default();
    let keeper = &mut memory.keeper();
    for level in [1, 2] {
        memory.set_full(true);
        let first = press(keeper, 7).warning;
        assert!(matches!(first, Some(Warning::CannotSave(_))));
        assert_eq!(press(keeper, 7).warning, first);
        ask(keeper, SavesRequest::DismissWarning);
        assert_eq!(press(keeper, 7).warning, None);
        assert!(win(keeper, level).warning.is_some());
        memory.set_full(false);
        assert_eq!(press(keeper, 7).warning, None);
    }
    assert_eq!(wins(memory.read()), 2);
}

#[test]
fn storage_with_no_room_for_a_win_is_not_called_saving() {
    let memory = Memory::default();
    press(&mut memory.keeper(), 1);
    assert!(!ask(&mut memory.keeper(), SavesRequest::Check).refused);
    memory.leave_room_for(60);
    assert!(win(&mut memory.keeper(), 2).refused);
    assert!(ask(&mut memory.keeper(), SavesRequest::Check).refused);
    assert!(memory.items().keys().eq([KEY]));
}

#[test]
fn a_tab_brings_nothing_back_to_storage_that_the_browser_has_cleared() {
    for other_tab_wins in [0, 1] {
        let memory = Memory::default();
        let mut keeper = memory.keeper();
        ask(&mut keeper, SavesRequest::Erase);
        win(&mut keeper, 1);
        memory.set(KEY, None);
        (0..other_tab_wins).for_each(|_| _ = win(&mut memory.keeper(), 2));
        let saves = press(&mut keeper, 3).saves;
        assert!(saves.best("level=1").is_none() && saves.wins().count() == other_tab_wins);
    }
}

#[test]
fn without_a_key_nothing_is_stored_and_nothing_is_said() {
    let memory = Memory::default();
    let mut keeper = Keeper::new(Rc::new(memory.clone()), None, false);
    win(&mut keeper, 1);
    let reply = win(&mut keeper, 2);
    assert!(
        reply.warning.is_none() && reply.stored.wins().count() == 0 && memory.items().is_empty()
    );
    assert_eq!(wins(reply), 2);
}

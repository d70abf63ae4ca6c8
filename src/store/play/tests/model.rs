//! Two tabs do everything in random order, against a plain model of what the player was told.
//!
//! In the model every fact is a name, the step at which it was set, and a number. A fact is
//! either saved, or is known to one tab that has said that it could not save.

use std::collections::BTreeMap;

use super::{Memory, PlayAction, Tab, follow_link, moves, solution};
use crate::logic::{Phase, Piece, Position};
use crate::store::game::Action;
use crate::store::saves::{File, SavesReply, SavesRequest};
use crate::store::shell::{Flag, Setting, Theme};
use crate::store::testing::tick;

const LEVELS: [usize; 3] = [7, 8, 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    /// The moves of a level's game.
    Game(usize),
    /// The fewest moves that a level was won in.
    Best(usize),
    Dark,
    Sound,
}

impl Name {
    fn is_setting(self) -> bool {
        matches!(self, Self::Dark | Self::Sound)
    }
}

#[derive(Clone, Default)]
struct Facts(BTreeMap<Name, (u32, usize)>);

impl Facts {
    fn learn(&mut self, name: Name, new: (u32, usize)) {
        let known = self.0.entry(name).or_insert(new);
        *known = match name {
            Name::Best(_) => (0, known.1.min(new.1)),
            _ => new.max(*known),
        };
    }

    fn with(&self, other: &Self) -> Self {
        let mut both = self.clone();
        other
            .0
            .iter()
            .for_each(|(&name, &fact)| both.learn(name, fact));
        both
    }

    fn get(&self, name: Name) -> (u32, usize) {
        self.0.get(&name).copied().unwrap_or_default()
    }

    fn assert_shown_by(
        &self,
        SavesReply {
            saves, settings, ..
        }: &SavesReply,
    ) {
        for level in LEVELS {
            let record = saves.record(&format!("rule=cross&size=5x5&level={level}"));
            let game = record
                .and_then(|record| record.game())
                .map_or(0, |game| game.moves.len());
            let best = record
                .and_then(|record| record.best)
                .map_or(0, |best| best.moves);
            assert_eq!(
                [game, best],
                [Name::Game(level), Name::Best(level)].map(|name| self.get(name).1)
            );
        }
        let flags = [Name::Dark, Name::Sound].map(|name| self.get(name).1 == 1);
        assert_eq!(
            [settings.theme == Theme::Dark, settings.has(Flag::Sound)],
            flags
        );
    }
}

struct Player {
    tab: Tab,
    level: usize,
    unsaved: Facts,
    /// The fact that the board on screen shows.
    on_screen: (u32, usize),
}

#[derive(Default)]
struct World {
    memory: Memory,
    is_full: bool,
    step: u32,
    saved: Facts,
    players: Vec<Player>,
    files: Vec<(String, Facts)>,
}

impl World {
    fn known_to(&self, player: usize) -> Facts {
        self.saved.with(&self.players[player].unsaved)
    }

    /// A tab has tried to write. It must say so if that failed, and otherwise all of this kind is saved.
    fn wrote(&mut self, player: usize, says_refused: bool, only_settings: bool) {
        assert_eq!(says_refused, self.is_full);
        self.players[player].unsaved.0.retain(|&name, &mut fact| {
            let is_saved = !says_refused && (name.is_setting() || !only_settings);
            if is_saved {
                self.saved.learn(name, fact);
            }
            !is_saved
        });
    }

    /// The screen has heard from the saves, so it must show the latest game.
    fn looked(&mut self, player: usize) {
        let latest = self
            .known_to(player)
            .get(Name::Game(self.players[player].level));
        let player = &mut self.players[player];
        assert_eq!(moves(&player.tab), latest.1);
        player.on_screen = latest;
    }

    fn screen_wrote(&mut self, player: usize) {
        self.wrote(
            player,
            self.players[player].tab.state.screen.warning.is_some(),
            false,
        );
        self.looked(player);
    }

    fn load(&mut self, player: usize, level: usize) {
        let tab = follow_link(&format!("level={level}"), &self.memory);
        let loaded = Player {
            tab,
            level,
            unsaved: Facts::default(),
            on_screen: (0, 0),
        };
        self.players
            .splice(player..self.players.len().min(player + 1), [loaded]);
        self.screen_wrote(player);
    }

    /// Presses a tile, or restarts a won game. A tab that is behind only catches up, unless its press wins.
    fn play(&mut self, number: usize, tile: usize) {
        self.step += 1;
        let latest = self
            .known_to(number)
            .get(Name::Game(self.players[number].level));
        let player = &mut self.players[number];
        let (action, length, wins) = match player.tab.scene().phase {
            Phase::Solved => (Action::Restart, 0, false),
            _ => (
                Action::Press(Piece::Tile(Position::new(tile))),
                moves(&player.tab) + 1,
                answer(&player.tab) == [tile],
            ),
        };
        player.tab.apply(action);
        if wins || latest == player.on_screen {
            player
                .unsaved
                .learn(Name::Game(player.level), (self.step, length));
        }
        if wins {
            player.unsaved.learn(Name::Best(player.level), (0, length));
        }
        self.screen_wrote(number);
    }

    fn ask(&mut self, player: usize, request: SavesRequest) -> SavesReply {
        self.players[player]
            .tab
            .outside
            .keeper
            .carry_out(request, tick())
    }

    fn change(&mut self, player: usize, name: Name, is_on: bool) {
        let setting = match name {
            Name::Dark => Setting::Theme(if is_on { Theme::Dark } else { Theme::Light }),
            _ => Setting::Flag(Flag::Sound, is_on),
        };
        let Player { tab, unsaved, .. } = &mut self.players[player];
        unsaved.learn(name, (self.step, is_on.into()));
        let is_stored = tab.outside.keeper.change_settings(&[setting], tick());
        self.wrote(player, !is_stored, true);
    }

    fn import(&mut self, player: usize, (text, mut facts): (String, Facts)) {
        for name in [Name::Dark, Name::Sound] {
            facts.learn(name, (self.step, facts.get(name).1));
        }
        self.players[player].unsaved = self.players[player].unsaved.with(&facts);
        let reply = self.ask(player, SavesRequest::Import(File::parse(&text).unwrap()));
        self.wrote(player, reply.refused, false);
    }

    fn erase(&mut self, player: usize) {
        assert_eq!(self.ask(player, SavesRequest::Erase).refused, self.is_full);
        if !self.is_full {
            self.saved = Facts::default();
            self.players
                .iter_mut()
                .for_each(|player| player.unsaved = Facts::default());
        }
    }

    fn act(&mut self, random: &mut fastrand::Rng) {
        self.step += 1;
        let player = random.usize(..2);
        match random.u8(..20) {
            0..4 => self.play(player, random.usize(..25)),
            4..9 => self.play(player, answer(&self.players[player].tab).pop().unwrap_or(0)),
            9..11 => {
                self.players[player].tab.act(PlayAction::Refresh);
                self.looked(player);
            }
            11..13 => self.change(
                player,
                random.choice([Name::Dark, Name::Sound]).unwrap(),
                random.bool(),
            ),
            13 => {
                let (reply, known) = (self.ask(player, SavesRequest::Read), self.known_to(player));
                known.assert_shown_by(&reply);
                self.files.push((reply.export().1, known));
            }
            14 | 15 => {
                _ = random
                    .choice(self.files.clone())
                    .map(|file| self.import(player, file))
            }
            16 => self.erase(player),
            17 => self.load(player, random.choice(LEVELS).unwrap()),
            _ => {
                self.is_full = random.bool();
                self.memory.set_full(self.is_full);
            }
        }
    }
}

/// The tiles of a shortest solution.
fn answer(tab: &Tab) -> Vec<usize> {
    solution(tab)
        .presses
        .switches()
        .map(|switch| switch.0)
        .collect()
}

#[test]
fn storage_holds_just_what_the_player_was_told_it_does() {
    let mut wins_seen = 0;
    for seed in 0..60 {
        println!("seed {seed}");
        let (mut world, mut random) = (World::default(), fastrand::Rng::with_seed(seed));
        (0..2).for_each(|player| world.load(player, LEVELS[0]));
        for _ in 0..120 {
            world.act(&mut random);
            world.saved.assert_shown_by(&world.memory.read());
        }
        wins_seen += world.memory.wins().len();
    }
    assert!(wins_seen > 20, "{wins_seen}");
}

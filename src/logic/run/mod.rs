//! Free play: a puzzle with a history, a par and help.

mod help;

pub(crate) use help::Aid;

use help::Help;

use super::coach::Review;
use super::{
    AnySolution, AnySolver, Cursor, Lights, Machine, Move, Panel, Piece, Presses, Setup, Switch,
    TileSet,
};

/// One attempt at a puzzle. Reaching the goal ends it, until a restart.
pub(crate) struct Run {
    solver: AnySolver,
    start: Lights,
    /// The shortest solution known from the start.
    solution: AnySolution,
    lights: Lights,
    is_won: bool,
    cursor: Cursor,
    moves: Vec<Switch>,
    undone: Vec<Switch>,
    /// The game that the latest restart put aside, while that can be taken back.
    restarted: Option<History>,
    help: Help,
}

/// The moves that stand, and then those that Redo would make.
pub(crate) type History = (Vec<Switch>, Vec<Switch>);

impl Run {
    pub(crate) fn new(solver: AnySolver, start: Lights, solution: AnySolution) -> Self {
        let panel = solver.setup.panel();
        let mut cursor = Cursor::new(&panel);
        // Where switches stand apart, the cursor starts on the first of them.
        cursor.go(Move::To(panel.piece(Switch(0))), &panel);
        Self {
            lights: start.clone(),
            is_won: false,
            help: Help::new(solution.presses.clone()),
            cursor,
            solver,
            start,
            solution,
            moves: Vec::new(),
            undone: Vec::new(),
            restarted: None,
        }
    }

    /// Presses a piece, and returns the lights that changed. `undo` and `redo` return the same.
    pub(crate) fn press(&mut self, piece: Piece) -> Option<TileSet> {
        let switch = self.panel().switch(piece)?;
        let changed = self.turn(switch, 1)?;
        self.undone.clear();
        self.moves.push(switch);
        Some(changed)
    }

    /// A switch turns only one way, so undoing a press turns it the rest of the way round.
    pub(crate) fn undo(&mut self) -> Option<TileSet> {
        let changed = self.turn(*self.moves.last()?, self.setup().states.count() - 1)?;
        self.undone.extend(self.moves.pop());
        Some(changed)
    }

    pub(crate) fn redo(&mut self) -> Option<TileSet> {
        let changed = self.turn(*self.undone.last()?, 1)?;
        self.moves.extend(self.undone.pop());
        Some(changed)
    }

    /// The cursor cannot move once the run is won. Every press moves the cursor first, so presses are refused too.
    pub(crate) fn move_cursor(&mut self, to: Move) -> Option<Piece> {
        if self.is_won {
            return None;
        }
        self.cursor.go(to, &self.panel())
    }

    fn select(&mut self, switch: Switch) -> Option<Piece> {
        self.move_cursor(Move::To(self.panel().piece(switch)))
    }

    fn turn(&mut self, switch: Switch, times: u8) -> Option<TileSet> {
        self.select(switch)?;
        self.solver.machine.press(&mut self.lights, switch, times);
        self.is_won = self.setup().is_met_by(&self.lights);
        self.update_help(switch, times);
        Some(*self.solver.machine.reach(switch))
    }

    /// Goes back to the start. Help that was given still counts, since the player now knows it.
    pub(crate) fn restart(&mut self) {
        let helped = self.was_helped();
        *self = Self::new(
            self.solver.clone(),
            self.start.clone(),
            self.solution.clone(),
        );
        self.help.was_given = helped;
    }

    /// Restarts, and keeps a game that was under way for [`Self::undo_restart`].
    pub(crate) fn restart_undoably(&mut self) {
        let kept = match self.is_begun() {
            true => Some((self.moves.clone(), self.undone.clone())),
            false => self.restarted.take(),
        };
        let kept = kept.filter(|_| !self.is_won);
        self.restart();
        self.restarted = kept;
    }

    /// Whether the latest restart is the next thing to undo.
    pub(crate) fn can_undo_restart(&self) -> bool {
        self.moves.is_empty() && self.restarted().is_some()
    }

    pub(crate) fn undo_restart(&mut self) -> Option<()> {
        let history = self.restarted.take()?;
        self.restart();
        self.resume(history, None, self.was_helped());
        Some(())
    }

    /// Goes back to just before the move at this index, which counts as help.
    pub(crate) fn retry_from(&mut self, index: usize) {
        let (kept, next) = (self.moves[..index].to_vec(), self.moves[index]);
        self.restart();
        self.resume((kept, Vec::new()), None, true);
        self.select(next);
    }

    /// Replays a saved history on a run that is at its start.
    pub(crate) fn resume(
        &mut self,
        (mut moves, mut undone): History,
        restarted: Option<History>,
        helped: bool,
    ) {
        self.restarted = restarted;
        let panel = self.panel();
        for switches in [&mut moves, &mut undone] {
            switches.retain(|&switch| panel.has(panel.piece(switch)));
        }
        for &switch in &moves {
            self.turn(switch, 1);
        }
        (self.moves, self.undone, self.help.was_given) = (moves, undone, helped);
    }

    /// Shows a win whose moves are no longer known.
    pub(crate) fn skip_to_goal(&mut self) {
        let solution = &self.solution.presses;
        for switch in solution.switches() {
            self.solver
                .machine
                .press(&mut self.lights, switch, solution[switch]);
        }
        self.is_won = true;
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.solver.setup
    }

    pub(crate) fn panel(&self) -> Panel {
        self.setup().panel()
    }

    pub(crate) fn start(&self) -> &Lights {
        &self.start
    }

    pub(crate) fn lights(&self) -> &Lights {
        &self.lights
    }

    pub(crate) fn cursor(&self) -> Piece {
        self.cursor.piece()
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.solver.machine
    }

    /// How often each switch has been pressed, less the presses that have cancelled.
    pub(crate) fn standing_presses(&self) -> Presses {
        self.machine().standing(&self.moves)
    }

    pub(crate) fn review(&self) -> Review {
        Review::new(
            self.solver.clone(),
            self.start.clone(),
            self.solution.clone(),
            self.moves.clone(),
        )
    }

    pub(crate) fn moves(&self) -> &[Switch] {
        &self.moves
    }

    /// The moves that Redo would make, the next one last.
    pub(crate) fn undone(&self) -> &[Switch] {
        &self.undone
    }

    /// What Undo would come to after the moves. A win closes the way back.
    pub(crate) fn restarted(&self) -> Option<&History> {
        self.restarted.as_ref().filter(|_| !self.is_won)
    }

    pub(crate) fn is_begun(&self) -> bool {
        !self.moves.is_empty() || !self.undone.is_empty()
    }

    /// Whether there is anything to undo or redo.
    pub(crate) fn has_history(&self) -> bool {
        self.is_begun() || self.can_undo_restart()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.is_won
    }

    /// The fewest moves that win, where that is proven.
    pub(crate) fn par(&self) -> Option<usize> {
        self.solution.is_proven().then(|| self.best_known())
    }

    /// The length of the best known solution, which stands in for an unknown par.
    pub(crate) fn best_known(&self) -> usize {
        self.solution.total()
    }

    pub(crate) fn stars(&self) -> u8 {
        stars(self.moves.len(), self.best_known())
    }
}

/// Three stars at par, two within [`most_for_two_stars`], and otherwise one.
pub(crate) fn stars(moves: usize, par: usize) -> u8 {
    1 + u8::from(moves <= most_for_two_stars(par)) + u8::from(moves <= par)
}

/// Par plus half of it, and at least par plus two.
pub(crate) fn most_for_two_stars(par: usize) -> usize {
    par + (par / 2).max(2)
}

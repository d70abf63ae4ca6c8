//! What the solver's board shows in each mode, and the sentence that says what to do.

use std::rc::Rc;

use super::work::Outdated;
use super::{Mode, SolverScreen};
use crate::logic::{AnyAnswer, AnySearch, Grid, Panel, Piece, Position, Setup, States, Switch};
use crate::messages::{Message, game, kind, solver};
use crate::store::draft::{Kind, Way};
use crate::store::game::{Face, Preview, Scene, Shape};
use crate::store::names;

impl SolverScreen {
    /// The setup as the screen names it.
    pub fn named_setup(&self) -> Rc<Setup> {
        match self.work.draft.runs_backwards() {
            Some(true) => Rc::new(self.work.draft.named_setup()),
            _ => self.solving.setup.clone(),
        }
    }

    /// What a press does, in a few words.
    pub fn caption(&self) -> Message {
        let setup = self.named_setup();
        match self.work.draft.runs_backwards() {
            Some(true) => names::backwards_caption(&setup),
            _ => names::press_caption(&setup),
        }
    }

    /// The pieces that can be pressed in this mode.
    pub(super) fn panel(&self) -> Panel {
        let setup = &self.solving.setup;
        match self.work.mode {
            Mode::Gaps => Grid::full(setup.grid.size()).into(),
            Mode::Pattern(least) => Grid::full(self.work.draft.canvas(least)).into(),
            Mode::Copy | Mode::Goal => setup.grid.into(),
            Mode::Shape | Mode::Presses | Mode::Teach(_) | Mode::Follow => setup.panel(),
        }
    }

    pub(super) fn draw(&self) -> Scene {
        let (draft, setup, panel) = (&self.work.draft, &self.solving.setup, self.panel());
        let (lights, cursor) = (self.solving.lights.clone(), self.cursor.piece());
        let mut scene = Scene {
            panel,
            face: draft.face,
            target: None,
            lights_are_fixed: false,
            wraps: false,
            // Elsewhere a tap on a tile edits that tile alone.
            machine: (panel.apart > 0 || self.work.mode == Mode::Follow)
                .then(|| self.solving.solver.machine.clone()),
            // Only a lever has room for its map beside the solver's marks.
            shows_wiring: panel.apart > 0,
            goal: matches!(self.work.mode, Mode::Copy | Mode::Follow).then(|| setup.goal.clone()),
            preview: Preview::None,
            ..Scene::of(setup, lights, cursor, self.presses_made(), self.summary())
        };
        scene.progress.helped = Some(false);
        if let Some(AnyAnswer::Solvable(solution)) = self.answer() {
            scene.progress.par = solution.is_proven().then(|| solution.total());
        }
        if draft.kind() == Kind::Hexagon {
            scene.shape = Shape::Hexagons;
        }
        match self.work.mode {
            Mode::Shape | Mode::Presses | Mode::Copy => {}
            Mode::Gaps => scene.gaps = panel.grid.tiles() - setup.grid.tiles(),
            Mode::Goal => scene.lights = setup.goal_lights(),
            Mode::Teach(switch) => {
                (scene.face, scene.source) = (Face::Steps, Some(panel.piece(Switch(switch))));
                scene.lights = self.solving.solver.machine.steps_of(Switch(switch));
            }
            Mode::Pattern(_) => {
                let canvas = panel.grid.size();
                (scene.face, scene.lights) = (Face::Steps, draft.pattern_on(canvas));
                scene.source = Some(Piece::Tile(Position::new(canvas.area() / 2)));
                if scene.shape == Shape::Ring {
                    scene.shape = Shape::Grid;
                }
            }
            Mode::Follow => {
                (scene.lights, scene.presses) = (self.lights_after_ticks(), self.rings());
                scene.search_percent = self.solving.search.as_ref().map(AnySearch::progress);
                if let Some(AnyAnswer::Unsolvable(proof)) = self.shown_answer() {
                    (scene.proof, scene.suspects) = (proof.weights.support(), proof.mends());
                }
            }
        }
        scene
    }

    /// Whether the wiring was typed in full, so that no switch need be tried.
    pub(super) fn is_wiring_typed(&self) -> bool {
        let wiring = &self.work.wiring;
        wiring.is_typed() && wiring.error.is_none() && self.work.draft.untaught().is_empty()
    }

    /// The button that ends the teaching of a switch.
    pub(super) fn after_teaching(&self, switch: usize) -> Message {
        match self.switch_after(switch) {
            Some(_) => solver::NextSwitch.into(),
            None => solver::FinishTeaching.into(),
        }
    }

    pub(super) fn summary(&self) -> Message {
        let draft = &self.work.draft;
        let signs = (draft.states() != States::TWO).then(|| match draft.face {
            Face::Arrows => solver::SignsOfTurns.into(),
            _ => solver::SignsOfSteps.into(),
        });
        match self.work.mode {
            Mode::Shape => kind::Question.into(),
            Mode::Gaps => solver::HowToMakeGaps.into(),
            Mode::Presses if draft.way == Way::Taught && draft.untaught().is_empty() => {
                solver::AllTaught.into()
            }
            Mode::Presses => solver::WhatPressDoes.into(),
            Mode::Teach(_) if self.is_wiring_typed() => solver::AllTaught.into(),
            Mode::Teach(switch) => {
                let (piece, button) = (
                    self.switch_name(Switch(switch)),
                    self.after_teaching(switch),
                );
                match signs {
                    Some(signs) => {
                        Message::from(solver::HowToTeachDial { piece, button }).then(signs)
                    }
                    None => solver::HowToTeachSwitch { piece, button }.into(),
                }
            }
            Mode::Pattern(_) => Message::from(solver::HowToDrawPattern).then_any(signs),
            Mode::Goal => solver::HowToSetGoal.into(),
            Mode::Copy => match self.work.outdated {
                Some(Outdated::ByTeaching) => solver::HowToCopyAfterTeaching.into(),
                Some(Outdated::DidNotWork) => solver::HowToCopyAgain.into(),
                None if !self.ticks().is_empty() => solver::HowToCopyAfterTicks.into(),
                None => solver::HowToCopy.into(),
            },
            Mode::Follow => match (self.obstacle(), self.answer()) {
                (Some((cause, _)), _) => cause,
                (_, Some(AnyAnswer::Unsolvable(proof))) if proof.mends().is_empty() => {
                    solver::HowToCheckAll.into()
                }
                (_, Some(AnyAnswer::Unsolvable(_))) => solver::HowToCheck.into(),
                _ => self.progress_in_words(),
            },
        }
    }

    fn progress_in_words(&self) -> Message {
        let step = self.presses_made();
        let total = step + self.rings().total();
        let last = self
            .ticks()
            .last()
            .map(|&(last, _)| self.switch_name(Switch(last)));
        let next = self.next_ring().map(|next| self.switch_name(next));
        match (last, next) {
            (None, None) => solver::NothingToFollow.into(),
            (None, _) if self.work.draft.states() == States::TWO => solver::HowToFollow.into(),
            (None, _) => solver::HowToFollowCounts.into(),
            (Some(place), None) => solver::LastStep { step, total, place }.into(),
            (Some(place), Some(next)) => {
                Message::from(solver::Step { step, total, place }).then(game::Next { place: next })
            }
        }
    }
}

//! What the solver's board shows in each mode, and the sentence that says what to do with it.

use super::draft::gaps;
use super::{Kind, Mode, SolverScreen};
use crate::logic::{AnyAnswer, AnySearch, Grid, Lights, Panel, Piece, Position};
use crate::messages::{Message, maker, solver};
use crate::store::game::{Face, Scene, Shape, next_ring};
use crate::store::names;

impl SolverScreen {
    /// The pieces that can be pressed in this mode.
    pub(super) fn panel(&self) -> Panel {
        let setup = &self.draft.setup;
        match self.mode {
            Mode::Gaps => Grid::full(setup.grid.size()).into(),
            Mode::Pattern(canvas) => Grid::full(canvas).into(),
            Mode::Goal => setup.grid.into(),
            Mode::Copy | Mode::Teach(_) | Mode::Follow | Mode::Make => setup.panel(),
        }
    }

    pub(super) fn draw(&self) -> Scene {
        let (draft, machine, panel) = (&self.draft, &self.solver.machine, self.panel());
        let (lights, cursor) = (draft.lights.clone(), self.cursor.piece());
        let mut scene = Scene {
            panel,
            face: draft.face,
            target: None,
            lights_are_fixed: false,
            search_percent: self.search.as_ref().map(AnySearch::progress),
            ..Scene::of(
                &draft.setup,
                lights,
                cursor,
                self.steps.len(),
                self.summary(),
            )
        };
        scene.progress.helped = Some(false);
        if let Some(AnyAnswer::Solvable(solution)) = self.answer() {
            scene.progress.par = solution.is_proven().then(|| solution.total());
        }
        if draft.kind == Kind::Hexagon {
            scene.shape = Shape::slanted(&panel.grid);
        }
        match self.mode {
            Mode::Copy | Mode::Teach(None) => {}
            Mode::Make => {
                scene.preview = panel
                    .switch(cursor)
                    .map_or(scene.preview, |switch| *machine.reach(switch))
            }
            Mode::Gaps => scene.gaps = gaps(&draft.setup.grid),
            Mode::Goal => scene.lights = draft.setup.goal_lights(),
            Mode::Teach(Some(switch)) => {
                (scene.face, scene.source) = (Face::Steps, Some(panel.piece(switch)));
                scene.lights = Lights::zeros(panel.grid.size().area());
                if draft.is_taught(switch) {
                    machine.press(&mut scene.lights, switch, 1);
                } else {
                    scene.preview = *machine.reach(switch);
                }
            }
            Mode::Pattern(canvas) => {
                (scene.face, scene.shape) = (Face::Steps, Shape::Grid);
                scene.source = Some(Piece::Tile(Position::new(canvas.area() / 2)));
                scene.lights = draft.pattern_on(canvas);
            }
            Mode::Follow => {
                for &switch in &self.steps {
                    machine.press(&mut scene.lights, switch, 1);
                }
                scene.presses = self.rings();
                if let Some(AnyAnswer::Unsolvable(proof)) = self.shown_answer() {
                    (scene.proof, scene.suspects) = (proof.weights.support(), proof.mends());
                }
            }
        }
        scene
    }

    pub(super) fn summary(&self) -> Message {
        let panel = self.draft.setup.panel();
        match (self.mode, self.shown_answer()) {
            (Mode::Copy, _) if panel.apart > 0 => solver::HowToCopyLamps.into(),
            (Mode::Copy, _) => solver::HowToCopy.into(),
            (Mode::Make, _) => maker::How.into(),
            (Mode::Gaps, _) => solver::HowToMakeGaps.into(),
            (Mode::Teach(None), _) => solver::HowToTeach.into(),
            (Mode::Teach(Some(switch)), _) => {
                let place = names::place(&panel, panel.piece(switch));
                solver::HowToTeachSwitch { place }.into()
            }
            (Mode::Pattern(_), _) => solver::HowToDrawPattern.into(),
            (Mode::Goal, _) => solver::HowToSetGoal.into(),
            (Mode::Follow, Some(AnyAnswer::Unsolvable(proof))) if proof.mends().is_empty() => {
                solver::HowToCheckAll.into()
            }
            (Mode::Follow, Some(AnyAnswer::Unsolvable(_))) => solver::HowToCheck.into(),
            (Mode::Follow, _) => self.progress_in_words(&panel),
        }
    }

    fn progress_in_words(&self, panel: &Panel) -> Message {
        let (step, rings) = (self.steps.len(), self.rings());
        let total = step + rings.total();
        match self
            .steps
            .last()
            .map(|&last| names::place(panel, panel.piece(last)))
        {
            None if total == 0 => solver::NothingToFollow.into(),
            None => solver::HowToFollow.into(),
            Some(place) if step == total => solver::LastStep { step, total, place }.into(),
            Some(place) => Message::from(solver::Step { step, total, place })
                .then_any(next_ring(panel, &rings)),
        }
    }
}

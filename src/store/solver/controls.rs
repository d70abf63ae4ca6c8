//! The solver's buttons, which follow its mode.

use super::{Edit, Mode, SolverAction, SolverScreen};
use crate::logic::{Mechanism, Size};
use crate::messages::{Message, maker, solver};
use crate::store::Icon;
use crate::store::game::Control;

const LEAST_CANVAS: usize = 5;

impl SolverScreen {
    /// The mode that draws the pattern, on a square that holds it.
    pub fn pattern_mode(&self) -> Mode {
        let side = match &self.draft.setup.mechanism {
            Mechanism::Pattern(pattern) => pattern
                .grid
                .size()
                .columns()
                .max(pattern.grid.size().rows()),
            _ => 0,
        };
        Mode::Pattern(Size::square(side.max(LEAST_CANVAS) as u8))
    }
}

pub(super) fn controls(screen: &SolverScreen) -> Vec<Control<SolverAction>> {
    let enter =
        |label: Message, icon, mode| Control::new(label, SolverAction::SetMode(mode)).icon(icon);
    let undo = Control::new(solver::Undo, SolverAction::Undo)
        .icon(Icon::UNDO)
        .letter('u')
        .enabled(!screen.history.is_empty());
    let clear = Control::new(solver::ClearBoard, SolverAction::Edit(Edit::Clear)).icon(Icon::CLEAR);
    let solve = enter(solver::Solve.into(), Icon::CHECK, Mode::Follow)
        .primary(true)
        .fleeting();
    match screen.mode {
        Mode::Copy | Mode::Gaps => {
            let is_on = screen.mode == Mode::Gaps;
            let gaps = enter(
                solver::MissingTiles.into(),
                Icon::GAP,
                if is_on { Mode::Copy } else { Mode::Gaps },
            );
            vec![undo, clear, gaps.pressed(is_on), solve]
        }
        Mode::Teach(chosen) => {
            let panel = screen.draft.setup.panel();
            let switches = panel.switches();
            let next = switches
                .iter()
                .find(|switch| chosen.is_none_or(|chosen| switch.0 > chosen.0));
            let next = Mode::Teach(next.or(switches.first()).copied());
            let mut controls = vec![undo];
            controls.extend(
                (panel.apart == 0)
                    .then(|| enter(solver::OtherSwitch.into(), Icon::PRESS, Mode::Teach(None))),
            );
            controls.extend([
                enter(solver::NextSwitch.into(), Icon::NEXT, next).letter('n'),
                solve,
            ]);
            controls
        }
        Mode::Pattern(canvas) => {
            let side = (canvas.rows() + 2).min(Mechanism::LONGEST_PATTERN_SIDE);
            let wider = enter(
                solver::MoreRoom.into(),
                Icon::MORE,
                Mode::Pattern(Size::square(side as u8)),
            );
            vec![undo, wider.enabled(side > canvas.rows()), solve]
        }
        Mode::Make => {
            let again = Control::new(maker::FromGoal, SolverAction::Edit(Edit::AtGoal));
            vec![undo, again.icon(Icon::RESTART)]
        }
        Mode::Goal => vec![undo, solve],
        Mode::Follow => {
            let steps_remain = screen.rings().total() > 0;
            let previous = Control::new(solver::PreviousStep, SolverAction::PreviousStep);
            let next = Control::new(solver::NextStep, SolverAction::NextStep);
            vec![
                undo,
                clear,
                previous
                    .icon(Icon::PREVIOUS)
                    .enabled(!screen.steps.is_empty())
                    .letter('p'),
                next.icon(Icon::NEXT)
                    .enabled(steps_remain)
                    .letter('n')
                    .primary(steps_remain),
            ]
        }
    }
}

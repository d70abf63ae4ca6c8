//! The solver's buttons, which follow its step.

use super::{Mode, SolverAction, SolverScreen, Step};
use crate::logic::{AnyAnswer, Mechanism};
use crate::messages::{Message, maker, solver};
use crate::store::Icon;
use crate::store::copying::copy_button;
use crate::store::draft::{Draft, Edit, Kind};
use crate::store::game::Control;

type Button = Control<SolverAction>;

pub(super) fn controls(screen: &SolverScreen) -> Vec<Button> {
    let (mode, draft) = (screen.work.mode, &screen.work.draft);
    let undo = Control::new(solver::Undo, SolverAction::Undo).icon(Icon::UNDO);
    let mut controls = vec![undo.letter('u').enabled(screen.can_undo())];
    if let Some(step) = mode.step().beside(-1) {
        let back = Control::new(solver::Back, SolverAction::Go(step));
        controls.push(back.icon(Icon::BACK).once());
    }
    controls.extend(for_mode(screen));
    if let Some(step) = mode.step().beside(1) {
        // The lights are copied after the picture is drawn.
        let step = if mode == Mode::Goal {
            Step::Lights
        } else {
            step
        };
        let next = Control::new(solver::Next, SolverAction::Go(step));
        let is_teaching = matches!(mode, Mode::Teach(_)) && !screen.is_wiring_typed();
        controls.push(next.icon(Icon::FORWARD).primary(!is_teaching).once());
    }

    if mode == Mode::Follow {
        controls.extend(ways_to_share(screen));
        controls.push(clear_board());
    }
    if matches!(mode, Mode::Copy | Mode::Goal | Mode::Follow) {
        let face = |(label, face)| Control::new(label, SolverAction::Edit(Edit::Face(face)));
        controls.extend(draft.face.next(draft.states()).map(face));
    }
    let is_clear = mode == Mode::Copy && screen.solving.lights.total() == 0;
    if (is_clear || mode.step() == Step::Shape) && *draft != Draft::default() {
        controls
            .push(Control::new(solver::ClearAll, SolverAction::Edit(Edit::ClearAll)).fleeting());
    }
    controls
}

fn clear_board() -> Button {
    Control::new(solver::ClearBoard, SolverAction::Edit(Edit::ClearLights))
}

fn for_mode(screen: &SolverScreen) -> Vec<Button> {
    let (mode, draft) = (screen.work.mode, &screen.work.draft);
    let enter = |label: Message, mode| Control::new(label, SolverAction::SetMode(mode));
    match mode {
        Mode::Shape if !matches!(draft.kind(), Kind::Grid | Kind::Hexagon) => Vec::new(),
        Mode::Shape | Mode::Gaps => {
            let is_on = mode == Mode::Gaps;
            let gaps = enter(
                solver::MissingTiles.into(),
                if is_on { Mode::Shape } else { Mode::Gaps },
            );
            vec![gaps.icon(Icon::GAP).pressed(is_on)]
        }
        Mode::Presses | Mode::Goal => Vec::new(),
        Mode::Teach(switch) => {
            let next = Control::new(screen.after_teaching(switch), SolverAction::NextSwitch);
            vec![
                next.icon(Icon::CHECK)
                    .letter('n')
                    .primary(!screen.is_wiring_typed())
                    .once(),
            ]
        }
        Mode::Pattern(least) => {
            let side = draft.canvas(least).columns();
            let wider = enter(solver::MoreRoom.into(), Mode::Pattern(side + 2));
            vec![
                wider
                    .icon(Icon::MORE)
                    .enabled(side < Mechanism::LONGEST_PATTERN_SIDE),
            ]
        }
        Mode::Copy => vec![clear_board().icon(Icon::CLEAR)],
        Mode::Follow => match screen.obstacle().and_then(|(_, way_on)| way_on) {
            Some((label, action)) => vec![
                Control::new(label, action)
                    .icon(Icon::PRESS)
                    .primary(true)
                    .fleeting(),
            ],
            None => {
                let remains = screen.rings().total() > 0;
                let previous = Control::new(solver::PreviousStep, SolverAction::PreviousStep);
                let next = Control::new(solver::NextStep, SolverAction::NextStep);
                vec![
                    previous
                        .icon(Icon::PREVIOUS)
                        .enabled(!screen.ticks().is_empty())
                        .letter('p'),
                    next.icon(Icon::NEXT)
                        .enabled(remains)
                        .letter('n')
                        .primary(remains),
                ]
            }
        },
    }
}

/// An embed has links only if it knows the site's address.
fn ways_to_share(screen: &SolverScreen) -> Vec<Button> {
    let button = |label: Message, action| copy_button(label, action, screen.copying.as_ref());
    let Some(answer) = screen.shown_answer() else {
        return Vec::new();
    };
    let mut buttons = vec![button(
        solver::CopySolution.into(),
        SolverAction::CopySolution,
    )];
    if screen.share_url.is_some() && screen.has_link() {
        buttons.push(button(solver::CopyLink.into(), SolverAction::CopyLink));
        if let AnyAnswer::Solvable(_) = answer {
            buttons.push(button(maker::Play.into(), SolverAction::PlayBoard));
            buttons.push(button(maker::Send.into(), SolverAction::SendPuzzle));
        }
        buttons.push(button(maker::Make.into(), SolverAction::MakePuzzle));
    }
    buttons
}

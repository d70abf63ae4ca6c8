//! A handle on any screen's board, so that `Board` and its kin need not know which screen they draw.

use std::cell::Ref;
use std::rc::Rc;

use yew::prelude::*;

use super::{Action, BoardView, GameStore, Preview, Readout, Screen};
use crate::logic::{Move, Piece};
use crate::store::Source;
use crate::store::handle::Subscribers;

#[derive(Clone)]
pub struct BoardHandle(Rc<dyn AnyGame>);

/// A `GameStore` with its screen's type left out.
trait AnyGame {
    fn view(&self) -> Ref<'_, BoardView>;
    fn subscribers(&self) -> &Subscribers;
    fn press(&self, piece: Piece);
    fn tap(&self, piece: Piece);
    fn select(&self, piece: Piece);
    fn aim(&self, piece: Option<Piece>);
    fn read(&self, readout: Readout);
    fn draw_more(&self);
}

impl<S: Screen> AnyGame for GameStore<S> {
    fn view(&self) -> Ref<'_, BoardView> {
        Ref::map(self.state(), |game| &game.view)
    }

    fn subscribers(&self) -> &Subscribers {
        Source::subscribers(self)
    }

    fn press(&self, piece: Piece) {
        self.dispatch(Action::<S::Action>::Press(piece));
    }

    fn tap(&self, piece: Piece) {
        self.dispatch(Action::<S::Action>::Tap(piece));
    }

    fn select(&self, piece: Piece) {
        self.dispatch(Action::<S::Action>::Move(Move::To(piece)));
    }

    fn aim(&self, piece: Option<Piece>) {
        self.dispatch(Action::<S::Action>::Aim(piece));
    }

    fn read(&self, readout: Readout) {
        self.dispatch(Action::<S::Action>::Read(readout, None));
    }

    fn draw_more(&self) {
        self.dispatch(Action::<S::Action>::DrawMore);
    }
}

impl BoardHandle {
    pub fn new<S: Screen>(store: &GameStore<S>) -> Self {
        Self(Rc::new(store.clone()))
    }

    pub fn press(&self, piece: Piece) {
        self.0.press(piece);
    }

    pub fn tap(&self, piece: Piece) {
        self.0.tap(piece);
    }

    pub fn select(&self, piece: Piece) {
        self.0.select(piece);
    }

    pub fn aim(&self, piece: Option<Piece>) {
        let is_news =
            self.state().scene.preview != Preview::None && self.state().scene.aim != piece;
        if is_news {
            self.0.aim(piece);
        }
    }

    pub fn read(&self, readout: Readout) {
        self.0.read(readout);
    }

    pub fn draw_more(&self) {
        self.0.draw_more();
    }
}

impl Source for BoardHandle {
    type State = BoardView;

    fn state(&self) -> Ref<'_, BoardView> {
        self.0.view()
    }

    fn subscribers(&self) -> &Subscribers {
        self.0.subscribers()
    }
}

/// Two handles are equal when they are on one store.
impl PartialEq for BoardHandle {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.subscribers(), other.subscribers())
    }
}

/// The board of the game that this component is part of.
#[hook]
pub fn use_board() -> BoardHandle {
    use_context().expect("a game's parts are inside its Surface")
}

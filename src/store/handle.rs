//! A stable handle on a reducer's state, and the hooks that subscribe to it.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use yew::html::ImplicitClone;
use yew::prelude::*;

/// State that changes only through actions.
pub trait Reducer: 'static {
    type Action;
    type Effect;

    /// Applies the action, and returns what the world outside should do about it.
    fn reduce(&mut self, action: Self::Action) -> Vec<Self::Effect>;
}

thread_local!(static IS_HALTED: Cell<bool> = const { Cell::new(false) });

/// Stops every store for good. A crash may have left any state half changed, so nothing more is done or saved.
pub fn halt() {
    IS_HALTED.set(true);
}

/// Carries out one effect. It may dispatch a reply to the store.
type Run<R> = dyn Fn(&Store<R>, <R as Reducer>::Effect);

/// A handle that stays equal to itself whatever the state does, so holding one
/// never causes a render.
pub struct Store<R: Reducer>(Rc<Shared<R>>);

struct Shared<R: Reducer> {
    state: RefCell<R>,
    subscribers: Subscribers,
    run: Box<Run<R>>,
}

impl<R: Reducer> Store<R> {
    pub fn new(state: R, run: impl Fn(&Self, R::Effect) + 'static) -> Self {
        Self(Rc::new(Shared {
            state: RefCell::new(state),
            subscribers: Subscribers::default(),
            run: Box::new(run),
        }))
    }

    /// Runs the reducer, tells the subscribers, and has the effects carried out in order.
    pub fn dispatch(&self, action: impl Into<R::Action>) {
        if IS_HALTED.get() {
            return;
        }
        let effects = self.0.state.borrow_mut().reduce(action.into());
        self.0.subscribers.notify();
        for effect in effects.into_iter().take_while(|_| !IS_HALTED.get()) {
            (self.0.run)(self, effect);
        }
    }

    /// A callback that dispatches the action that it makes of its argument.
    pub fn callback<In, A: Into<R::Action>>(
        &self,
        action: impl Fn(In) -> A + 'static,
    ) -> Callback<In> {
        let store = self.clone();
        Callback::from(move |input| store.dispatch(action(input)))
    }

    /// A way back to the store that does not keep it alive.
    pub fn downgrade(&self) -> impl Fn() -> Option<Self> + use<R> {
        let shared = Rc::downgrade(&self.0);
        move || shared.upgrade().map(Self)
    }
}

impl<R: Reducer> Clone for Store<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R: Reducer> ImplicitClone for Store<R> {}

impl<R: Reducer> PartialEq for Store<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// What a component can subscribe to.
pub trait Source: Clone + 'static {
    type State;

    fn state(&self) -> Ref<'_, Self::State>;
    fn subscribers(&self) -> &Subscribers;
}

impl<R: Reducer> Source for Store<R> {
    type State = R;

    fn state(&self) -> Ref<'_, R> {
        self.0.state.borrow()
    }

    fn subscribers(&self) -> &Subscribers {
        &self.0.subscribers
    }
}

/// Each is called after every action, until its component drops it.
#[derive(Default)]
pub struct Subscribers(RefCell<Vec<Weak<dyn Fn()>>>);

impl Subscribers {
    /// A subscriber may dispatch in turn, so the list is not held while they run.
    fn notify(&self) {
        self.0.borrow_mut().retain(|one| one.strong_count() > 0);
        let subscribers = self.0.borrow().clone();
        for subscriber in subscribers.iter().filter_map(Weak::upgrade) {
            subscriber();
        }
    }
}

/// Calls `subscriber` after each action, until the component renders again or is destroyed.
#[hook]
pub fn use_subscription(subscribers: &Subscribers, subscriber: Rc<dyn Fn()>) {
    subscribers.0.borrow_mut().push(Rc::downgrade(&subscriber));
    *use_mut_ref(|| None).borrow_mut() = Some(subscriber);
}

/// One value from the state. The component renders again only when that value changes.
#[hook]
pub fn use_selector<S, T, F>(source: &S, select: F) -> T
where
    S: Source,
    T: Clone + PartialEq + 'static,
    F: Fn(&S::State) -> T + 'static,
{
    let render = use_force_update();
    let value = select(&source.state());
    let (watched, shown) = (source.clone(), value.clone());
    let render_if_changed = move || {
        if select(&watched.state()) != shown {
            render.force_update();
        }
    };
    use_subscription(source.subscribers(), Rc::new(render_if_changed));
    value
}

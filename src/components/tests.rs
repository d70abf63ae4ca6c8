//! The components, in a real browser. Playwright covers real input and layout.

use std::cell::RefCell;

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit};
use yew::prelude::*;

use super::{Announcer, Board, Controls, Frame, FrameProps, StatusRow, Surface};
use crate::browser::dom;
use crate::logic::{Challenge, Piece, Position};
use crate::store::game::{Action, Game, GameStore, Screen};
use crate::store::links::PuzzleLink;
use crate::store::play::Arrival;
use crate::store::shell::{Flag, Setting, Shell, ShellAction};
use crate::store::solver::SolverScreen;
use crate::store::{Source, Store};

wasm_bindgen_test_configure!(run_in_browser);

thread_local! {
    static RENDERED: RefCell<Vec<usize>> = RefCell::default();
}

pub(super) fn count_render(piece: Piece) {
    RENDERED.with_borrow_mut(|tiles| tiles.extend(piece.tile().map(Position::index)));
}

struct Mounted<S: Screen> {
    root: Element,
    store: GameStore<S>,
    shell: Store<Shell>,
    app: Option<AppHandle<Frame>>,
}

async fn settle() {
    // Yew yields to the browser during a long render.
    for _ in 0..3 {
        TimeoutFuture::new(0).await;
    }
}

impl<S: Screen> Mounted<S> {
    async fn new(screen: S) -> Self {
        let document = dom::document().unwrap();
        let root = document.create_element("div").unwrap();
        document.body().unwrap().append_child(&root).unwrap();
        let store = Store::new(Game::new(screen), |_, _| {});
        let shell = Store::new(Shell::default(), |_, _| {});
        let children = html! {
            <Surface<S> store={store.clone()} class="game">
                <StatusRow /><Board name="Board" task="Play" /><Announcer /><Controls<S> store={store.clone()} />
            </Surface<S>>
        };
        let props = FrameProps {
            shell: shell.clone(),
            children,
        };
        let app = Some(yew::Renderer::with_root_and_props(root.clone(), props).render());
        settle().await;
        Self {
            root,
            store,
            shell,
            app,
        }
    }

    fn find(&self, selector: &str) -> HtmlElement {
        dom::find(&self.root, selector)
            .unwrap_or_else(|| panic!("no {selector}"))
            .unchecked_into()
    }

    fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    fn tile(&self, index: usize) -> HtmlElement {
        self.find(&format!("[data-tile='{index}']"))
    }

    fn name(&self, index: usize) -> String {
        self.tile(index).get_attribute("aria-label").unwrap()
    }

    async fn click(&self, tiles: &[usize]) {
        tiles.iter().for_each(|&index| self.tile(index).click());
        settle().await;
    }

    async fn key(&self, key: &str, repeat: bool) {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_repeat(repeat);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        dom::focused(&self.root)
            .unwrap()
            .dispatch_event(&event)
            .unwrap();
        settle().await;
    }

    /// The tiles that render for one click.
    async fn renders_for(&self, tile: usize) -> Vec<usize> {
        RENDERED.take();
        self.click(&[tile]).await;
        let mut tiles = RENDERED.take();
        tiles.sort_unstable();
        tiles
    }
}

impl<S: Screen> Drop for Mounted<S> {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

#[wasm_bindgen_test]
async fn the_board_is_a_grid_of_named_buttons_with_one_tab_stop() {
    let game = Mounted::new(Challenge::new()).await;
    assert_eq!(
        game.count("[role=application] > [role=grid] > [role=row] > [role=gridcell] > button"),
        16
    );
    assert_eq!(
        [game.name(0), game.name(9)],
        ["Row 1, column 1, Off, selected", "Row 3, column 2, On"]
    );
    assert_eq!(
        (
            game.count("[tabindex='0']"),
            game.count(".tile[aria-pressed]")
        ),
        (1, 0)
    );
    assert_eq!(game.count("[role=application] [role=status]"), 0);
    game.shell
        .dispatch(ShellAction::Change(Setting::Flag(Flag::TabTiles, true)));
    settle().await;
    assert_eq!(game.count("[tabindex='0']"), 16);
}

#[wasm_bindgen_test]
async fn the_board_takes_its_shape_from_the_puzzle() {
    let link = PuzzleLink::parse("board=1_0-011").unwrap();
    let game = Mounted::new(SolverScreen::new(&link, Arrival::PageLoad, &|_| None)).await;
    assert_eq!(
        [
            game.count("[role=row]"),
            game.count("[role=gridcell]"),
            game.count(".tile")
        ],
        [2, 6, 5]
    );
}

#[wasm_bindgen_test]
async fn a_click_presses_selects_and_focuses_its_tile() {
    let game = Mounted::new(Challenge::new()).await;
    game.click(&[15]).await;
    assert_eq!(game.name(15), "Row 4, column 4, On, selected");
    assert!(dom::holds_focus(&game.tile(15)));
    assert_eq!(
        game.text(".status-row"),
        "Moves 1 Lights on 9 Mistakes 0 of 2 Score 0 "
    );
}

#[wasm_bindgen_test]
async fn a_press_renders_only_the_tiles_that_change() {
    let game = Mounted::new(Challenge::new()).await;
    assert_eq!(game.renders_for(0).await, [0, 1, 4]);
    assert_eq!(game.renders_for(15).await, [0, 1, 4, 11, 14, 15]);
}

#[wasm_bindgen_test]
async fn a_repeated_key_does_nothing() {
    let game = Mounted::new(Challenge::new()).await;
    game.click(&[0; 5]).await;
    for key in ["ArrowRight", "Enter", "c", "Escape", "Escape"] {
        game.key(key, true).await;
    }
    assert!(
        game.name(0).ends_with("selected") && game.text(".status-row").contains("Mistakes 0 of 2")
    );
    assert_eq!(game.count("table"), 0);
    game.key("ArrowRight", false).await;
    assert!(game.name(1).ends_with("selected") && dom::holds_focus(&game.tile(1)));
}

#[wasm_bindgen_test]
async fn a_finished_run_keeps_focus_and_its_live_region() {
    let game = Mounted::new(Challenge::new()).await;
    let status = game.find("[role=status]");
    assert_eq!(game.text("[role=status]"), "");
    game.click(&[0, 1, 3, 5, 6]).await;
    game.find(".controls button:nth-child(2)").click();
    settle().await;
    assert_eq!(
        game.count("[data-phase=solved] button[aria-disabled=true]"),
        18
    );
    assert_eq!(game.count("[disabled]"), 0);
    assert!(dom::holds_focus(&game.tile(6)) && status.is_connected());
    assert!(game.text("[role=status]").contains("1,000"));
}

#[wasm_bindgen_test]
async fn a_repeated_message_changes_the_live_region() {
    let game = Mounted::new(Challenge::new()).await;
    let mut heard = Vec::new();
    for _ in 0..2 {
        game.store.dispatch(Action::Check);
        settle().await;
        heard.push(game.text("[role=status]"));
    }
    assert!(heard[0] != heard[1] && heard[0].trim() == heard[1].trim());
}

#[wasm_bindgen_test]
async fn the_spreadsheets_rows_and_columns_add_up() {
    let game = Mounted::new(Challenge::new()).await;
    game.shell.dispatch(ShellAction::Hide(true));
    settle().await;
    assert_eq!(game.count(".stage[inert]"), 1);
    let last = game.count("tbody tr");
    let figure = |row: u32, column: u32| -> u32 {
        game.text(&format!(
            "tbody tr:nth-child({row}) td:nth-of-type({column})"
        ))
        .replace(',', "")
        .parse()
        .unwrap()
    };
    for row in 2..=last {
        assert_eq!(
            figure(row, 2),
            (3..=14).map(|column| figure(row, column)).sum::<u32>()
        );
    }
    for column in 2..=14 {
        assert_eq!(
            figure(last, column),
            (2..last).map(|row| figure(row, column)).sum::<u32>()
        );
    }
}

#[wasm_bindgen_test]
async fn a_removed_game_hears_nothing() {
    let game = Mounted::new(Challenge::new()).await;
    let (store, tile) = (game.store.clone(), game.tile(5));
    drop(game);
    settle().await;
    tile.click();
    assert_eq!(
        store.state().view.scene.lights.support(),
        Challenge::new().lit()
    );
}

//! What the solver asks of the board reader, and hears back.
//!
//! The reader is a quarter of the solver's download and only text needs it, so on the web it is a wasm module of its own.

use yew::Callback;

use crate::logic::any::{Lights, Setup, States};
use crate::logic::query::pairs;
use crate::logic::{
    Explain, Parameters, PuzzleReading, ReadError, ReadOptions, Size, read_puzzles,
};
use crate::messages::Message;
use crate::messages::wire::{Wire, wire_fields};

pub type Reader = Callback<ReadRequest, ReadReply>;

pub struct ReadRequest {
    pub(super) text: String,
    pub(super) lit: Option<String>,
    pub(super) size: Option<Size>,
    /// The states of the board on screen, in which a bare board is read.
    pub(super) states: States,
}

#[derive(Default)]
pub struct ReadReply {
    /// There is at least one, unless the text was refused.
    pub(super) boards: Vec<ReadBoard>,
    pub(super) refusal: Option<Message>,
    /// The symbols to choose the lit one among, if the refusal is that question.
    pub(super) symbols: Vec<String>,
    /// The same for sizes.
    pub(super) sizes: Vec<Size>,
    /// The length of the text, if it is one run of tiles that any size of that area would suit.
    pub(super) run: Option<usize>,
    /// The fewest states that would do, if the question is how many there are.
    pub(super) least_states: Option<usize>,
}

pub(super) struct ReadBoard {
    /// The puzzle's link parameters, which may be longer than a link can be.
    query: String,
    /// Whether the text gives the whole puzzle, as a link does, and not only a board.
    pub(super) is_whole: bool,
    pub(super) notes: Vec<Message>,
    /// The symbols that stand for two states, and which of them is lit.
    pub(super) symbols: (Vec<String>, Option<usize>),
}

impl ReadBoard {
    pub(super) fn puzzle(&self) -> Option<(Setup, Lights)> {
        let mut parameters = Parameters::default();
        for (name, value) in pairs(&self.query) {
            parameters.fill_from(&Parameters::one(&name, &value).ok()??);
        }
        let (setup, start) = parameters.settle().ok()?;
        Some((setup, start?))
    }
}

/// An answer that no longer fits the text is set aside. It counts again when it does.
pub fn read(
    ReadRequest {
        text,
        lit,
        size,
        states,
    }: ReadRequest,
) -> ReadReply {
    let mut options = ReadOptions { lit, size };
    let mut outcome = read_in(&text, &options, states);
    if let Err(ReadError::WrongSize { .. }) = outcome {
        options.size = None;
        outcome = read_in(&text, &options, states);
    }
    if let Err(ReadError::NoSuchSymbol { .. }) = outcome {
        options.lit = None;
        outcome = read_in(&text, &options, states);
    }
    let mut reply = ReadReply {
        refusal: outcome.as_ref().err().map(ReadError::explain),
        ..ReadReply::default()
    };
    let board = |reading: PuzzleReading| ReadBoard {
        query: reading.puzzle().to_string(),
        is_whole: reading.is_whole,
        notes: reading.messages,
        symbols: reading.symbols,
    };
    match outcome {
        Ok(readings) => reply.boards = readings.into_iter().map(board).collect(),
        Err(ReadError::WhichLit { symbols }) => reply.symbols = symbols,
        Err(ReadError::WhichSize { tiles, choices }) => {
            (reply.run, reply.sizes) = (Some(tiles), choices)
        }
        Err(ReadError::WhichShape { choices }) => reply.sizes = choices,
        Err(ReadError::WhichStates { least }) => reply.least_states = Some(least),
        Err(_) => {}
    }
    reply
}

/// Reads a bare board in this many states, unless it is plainly written in two symbols.
fn read_in(
    text: &str,
    options: &ReadOptions,
    states: States,
) -> Result<Vec<PuzzleReading>, ReadError> {
    let plain = read_puzzles(text, options, &Parameters::default());
    let symbols = match &plain {
        _ if states == States::TWO => return plain,
        Ok(readings) if readings[0].is_whole => return plain,
        Ok(readings) => &readings[0].symbols.0[..],
        Err(ReadError::WhichLit { symbols }) => symbols,
        Err(_) => &[],
    };
    if symbols.iter().any(|symbol| symbol.parse::<u32>().is_err()) {
        return plain;
    }
    let (states, size) = (Some(states), options.size);
    read_puzzles(
        text,
        &ReadOptions { size, lit: None },
        &Parameters {
            states,
            ..Parameters::default()
        },
    )
}

/// The reader's module answers a request with this.
pub fn read_from_wire(mut request: &str) -> String {
    ReadRequest::take(&mut request)
        .map(read)
        .unwrap_or_default()
        .to_wire()
}

/// A reader that puts each request to [`read_from_wire`], by way of `call`.
pub fn reader_over_wire(call: impl Fn(&str) -> String + 'static) -> Reader {
    Callback::from(move |request: ReadRequest| {
        let reply = call(&request.to_wire());
        ReadReply::take(&mut reply.as_str()).expect("both modules are of one release")
    })
}

wire_fields!(ReadRequest: text, lit, size, states);
wire_fields!(ReadReply: boards, refusal, symbols, sizes, run, least_states);
wire_fields!(ReadBoard: query, is_whole, notes, symbols);

impl Wire for Size {
    fn put(&self, wire: &mut String) {
        (self.columns(), self.rows()).put(wire);
    }

    fn take(wire: &mut &str) -> Option<Self> {
        Self::new(Wire::take(wire)?, Wire::take(wire)?).ok()
    }
}

impl Wire for States {
    fn put(&self, wire: &mut String) {
        usize::from(self.count()).put(wire);
    }

    fn take(wire: &mut &str) -> Option<Self> {
        Self::new(usize::take(wire)?.try_into().ok()?)
    }
}

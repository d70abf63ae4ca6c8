//! The board reader.

use std::error::Error;
use std::fmt::{Debug, Display};

use lights_out::logic::{Layout, ReadError, ReadOptions, Reading, Size, read_board};

// ReadOptions
has_auto_traits!(ReadOptions);
implements!(ReadOptions: Clone + Debug + Default + PartialEq + Eq);
const _: fn(ReadOptions) -> Option<String> = |options| options.lit;
const _: fn(ReadOptions) -> Option<Size> = |options| options.size;
const _: usize = ReadOptions::MAX_BYTES;

// Reading
has_auto_traits!(Reading);
implements!(Reading: Clone + Debug + PartialEq + Eq);
const _: fn(&Reading) -> Layout = Reading::layout;
const _: fn(&Reading) -> &[String] = Reading::symbols;
const _: fn(&Reading) -> Option<&str> = Reading::lit_symbol;
const _: fn(&Reading) -> &[String] = Reading::notes;

// ReadError
has_auto_traits!(ReadError);
implements!(ReadError: Clone + Debug + PartialEq + Eq + Display + Error);
const _: fn(Vec<String>) -> ReadError = |symbols| ReadError::WhichLit { symbols };
const _: fn(usize, Vec<Size>) -> ReadError =
    |tiles, choices| ReadError::WhichSize { tiles, choices };
const _: ReadError = ReadError::Empty;
const _: ReadError = ReadError::TooLong;
const _: fn(usize) -> ReadError = |rows| ReadError::TooManyRows { rows };
const _: fn(usize) -> ReadError = |columns| ReadError::TooManyColumns { columns };
const _: fn(usize, usize, usize) -> ReadError = |row, tiles, expected| ReadError::Ragged {
    row,
    tiles,
    expected,
};
const _: fn(usize, usize, String, [String; 2]) -> ReadError =
    |row, column, symbol, symbols| ReadError::ThirdSymbol {
        row,
        column,
        symbol,
        symbols,
    };
const _: ReadError = ReadError::SpacesAsTiles;
const _: fn(String, Vec<String>) -> ReadError =
    |lit, symbols| ReadError::NoSuchSymbol { lit, symbols };
const _: fn(Size, usize, usize) -> ReadError = |given, columns, rows| ReadError::WrongSize {
    given,
    columns,
    rows,
};

// read_board
const _: fn(&str, &ReadOptions) -> Result<Reading, ReadError> = read_board;

//! Solves a puzzle on the command line. `--help` says how.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use encoding_rs::UTF_8;
use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;
use lights_out::logic::{AnyAnswer, AnyPuzzle, Parameters, ReadError, ReadOptions, read_puzzles};

const HELP: &str = "\
Finds a shortest solution of a toggle puzzle, or proves that it has none.

Usage: solve [FLAGS] [FILE]

The puzzle is read from FILE, or from standard input if FILE is absent or -.
Write a row on each line, in any two symbols: 1 is lit, 0 dark, _ a missing tile.
With more states, write digits. Several boards get their answers in order.
A link, a Flip game ID, or a line such as [#.#] (0,1) (2) brings its own settings.

  --states K         2 (the default) to 9
  --wrap             join opposite edges
  --lit SYMBOL       the symbol or word that stands for a lit tile
  --size CxR         columns x rows of a board, where the text leaves a doubt
  -h, --help         print this help

What a press does, one of:
  --rule R           cross (the default), tacoyaki, kishi, lines, block or hex
  --pattern ROWS     what it adds around the pressed tile, as in 010-111-010
  --wiring GROUPS    for each tile, what it adds to each tile, as in 110-011-101
  --switches GROUPS  the same, for switches that stand apart from the lights

  Either also takes lists, counted from 1: in '1:1,2,4;2:2,2,-3', switch 1 turns
  lights 1, 2 and 4, and switch 2 turns light 2 twice and light 3 backwards.

How the lights must end, one of:
  --goal G           off, on, a digit, or same for all equal;
                     on for tacoyaki and kishi, and off for the others
  --target ROWS      a picture to reach, as in 111-101-111

Exit status:
  0  solved; the grid says how many times to press each switch
  1  a puzzle is unsolvable; the grid gives each light's weight in the proof
  2  bad or ambiguous input, with the cause on standard error
";

/// The flags that are a link's parameters too.
const PARAMETERS: [&str; 7] = [
    "states", "rule", "pattern", "wiring", "switches", "goal", "target",
];

const UNSOLVABLE: u8 = 1;
const FAILED: u8 = 2;

#[derive(Default)]
struct Arguments {
    parameters: Parameters,
    options: ReadOptions,
    file: Option<PathBuf>,
    help: bool,
}

fn main() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(|cause| {
        tell(&format!("error: {cause}"));
        FAILED
    }))
}

fn run() -> Result<u8, String> {
    let arguments = parse(Parser::from_env())?;
    if arguments.help {
        return print(HELP).map(|()| 0);
    }
    let text = read_text(arguments.file.clone())?;
    let readings =
        read_puzzles(&text, &arguments.options, &arguments.parameters).map_err(with_advice)?;
    let mut status = 0;
    for (index, reading) in readings.iter().enumerate() {
        let which = match readings.len() {
            1 => String::new(),
            total => format!("board {} of {total}, ", index + 1),
        };
        tell(&format!("read: {which}{}", reading.puzzle().summary()));
        for note in reading.notes() {
            tell(&format!("note: {note}"));
        }
        print(if index > 0 { "\n" } else { "" })?;
        status = status.max(answer(reading.puzzle())?);
    }
    Ok(status)
}

/// Prints one puzzle's answer, and gives its exit status.
fn answer(puzzle: &AnyPuzzle) -> Result<u8, String> {
    match puzzle.solve() {
        AnyAnswer::Solvable(solution) => {
            print(&format!(
                "presses: {}\nshortest: {}proven\n{}{}\n",
                solution.total(),
                if solution.is_proven() { "" } else { "not " },
                solution
                    .nullity()
                    .map_or(String::new(), |nullity| format!("nullity: {nullity}\n")),
                puzzle.draw_switches(solution.presses()),
            ))?;
            Ok(0)
        }
        AnyAnswer::Unsolvable(proof) => {
            print(&format!(
                "unsolvable\n{}\n",
                puzzle.draw_lights(proof.weights())
            ))?;
            Ok(UNSOLVABLE)
        }
    }
}

fn parse(mut parser: Parser) -> Result<Arguments, String> {
    let mut arguments = Arguments::default();
    // Of two values for one flag, the later counts.
    let mut given = BTreeMap::new();
    while let Some(argument) = parser.next().map_err(misuse)? {
        match argument {
            Long(name) if PARAMETERS.contains(&name) => {
                let name = name.to_owned();
                let value = value(&mut parser, &name)?;
                given.insert(name, value);
            }
            Long("wrap") => _ = given.insert("wrap".into(), "1".into()),
            Long("lit") => arguments.options.lit = Some(value(&mut parser, "lit")?),
            Long("size") => {
                let value = value(&mut parser, "size")?;
                let refuse = |cause| format!("--size cannot be {value:?}: {cause}.");
                arguments.options.size = Some(value.parse().map_err(refuse)?);
            }
            Long("help") | Short('h') => arguments.help = true,
            Value(file) => {
                if let Some(first) = arguments.file.replace(file.clone().into()) {
                    return Err(format!("Give one file, not both {first:?} and {file:?}."));
                }
            }
            _ => return Err(misuse(argument.unexpected())),
        }
    }
    for (name, value) in given {
        arguments
            .parameters
            .set_typed(&name, &value)
            .map_err(|cause| format!("--{name} is refused. {cause}"))?;
    }
    Ok(arguments)
}

/// The value of a flag. It may be a symbol such as `-` or `--`, but not another flag.
fn value(parser: &mut Parser, name: &str) -> Result<String, String> {
    let value = parser.value().unwrap_or_default();
    let value = value.to_string_lossy();
    let is_flag = value
        .strip_prefix("--")
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    if value.is_empty() || is_flag {
        return Err(format!("--{name} needs a value."));
    }
    Ok(value.into_owned())
}

fn misuse(error: lexopt::Error) -> String {
    match error {
        lexopt::Error::UnexpectedOption(flag) => {
            format!("Unknown flag {flag:?}. --help lists the flags.")
        }
        lexopt::Error::UnexpectedValue { option, .. } => format!("{option} takes no value."),
        _ => error.to_string(),
    }
}

/// Reads one byte past the limit and no further, so that endless input is refused at once.
fn read_text(file: Option<PathBuf>) -> Result<String, String> {
    let limit = ReadOptions::MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    match file.filter(|path| path.as_os_str() != "-") {
        Some(path) => File::open(&path)
            .and_then(|file| file.take(limit).read_to_end(&mut bytes))
            .map_err(|cause| format!("Cannot read {}: {cause}.", path.display()))?,
        None => {
            if io::stdin().is_terminal() {
                tell("Type or paste the board, then press Ctrl-D on an empty line.");
            }
            let read = io::stdin().take(limit).read_to_end(&mut bytes);
            read.map_err(|cause| format!("Cannot read standard input: {cause}."))?
        }
    };
    if bytes.len() > ReadOptions::MAX_BYTES {
        return Err(ReadError::TooLong.to_string());
    }
    decode(&bytes)
}

/// Decodes UTF-8, or the UTF-16 with a byte-order mark that PowerShell and spreadsheets write.
fn decode(bytes: &[u8]) -> Result<String, String> {
    let (text, encoding, is_damaged) = UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err("The input is binary, or UTF-16 with no byte-order mark. Save the board as plain text or CSV, in UTF-8.".into());
    }
    // Replacing bad bytes could turn two different symbols into one.
    if is_damaged {
        let before = text
            .chars()
            .take_while(|&c| c != char::REPLACEMENT_CHARACTER);
        let (line, name) = (1 + before.filter(|&c| c == '\n').count(), encoding.name());
        return Err(format!(
            "Line {line} is not valid {name}. Save the board as UTF-8."
        ));
    }
    Ok(text.into_owned())
}

/// Adds the flag that answers the reader's question.
fn with_advice(error: ReadError) -> String {
    let choices: Vec<_> = match &error {
        ReadError::WhichLit { symbols } => match &symbols[..] {
            [only] => vec![
                format!("--lit {} if it is lit", quote(only)),
                "--lit 1 if it is dark".into(),
            ],
            _ => symbols
                .iter()
                .map(|symbol| format!("--lit {}", quote(symbol)))
                .collect(),
        },
        ReadError::WhichSize { choices, .. } | ReadError::WhichShape { choices } => choices
            .iter()
            .map(|size| format!("--size {size}"))
            .collect(),
        ReadError::WhichStates { least: 9 } => return format!("{error} Pass --states 9."),
        ReadError::WhichStates { least } => {
            return format!("{error} Pass --states {least} or more.");
        }
        ReadError::Disagrees { given, stated } => {
            return format!(
                "--{given} disagrees with the text, which says {stated}. Drop the flag, or change the text."
            );
        }
        _ => return error.to_string(),
    };
    format!("{error} Pass {}.", choices.join(" or "))
}

/// The symbol as a shell needs it.
fn quote(symbol: &str) -> String {
    if symbol
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || !c.is_ascii())
    {
        symbol.into()
    } else {
        format!("'{symbol}'")
    }
}

/// Writes to standard output. A closed pipe, as after `| head -1`, is not an error.
fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("Cannot write the answer: {cause}."))
        }
        _ => Ok(()),
    }
}

fn tell(message: &str) {
    // If standard error is closed, there is nowhere left to report it.
    let _ = writeln!(io::stderr(), "{message}");
}

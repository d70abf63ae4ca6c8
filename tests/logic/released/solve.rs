//! Solves a puzzle on the command line. `--help` says how.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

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
    "--states",
    "--rule",
    "--pattern",
    "--wiring",
    "--switches",
    "--goal",
    "--target",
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
    let arguments = parse(std::env::args_os().skip(1))?;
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

fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Arguments, String> {
    let mut arguments = Arguments::default();
    let mut flags_ended = false;
    // Of two values for one flag, the later counts.
    let mut given = BTreeMap::new();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        if flags_ended || text == "-" || !text.starts_with('-') {
            if let Some(first) = arguments.file.replace(word.clone().into()) {
                return Err(format!("Give one file, not both {first:?} and {text:?}."));
            }
            continue;
        }
        let (flag, attached) = match text.split_once('=') {
            Some((flag, value)) => (flag, Some(value.to_owned())),
            None => (&*text, None),
        };
        let mut value = || {
            let next = || Some(words.next()?.to_string_lossy().into_owned());
            let value = attached.clone().or_else(next);
            let is_value = |value: &String| !value.is_empty() && !is_flag(value);
            value
                .filter(is_value)
                .ok_or(format!("{flag} needs a value."))
        };
        match flag {
            _ if PARAMETERS.contains(&flag) => _ = given.insert(flag[2..].to_owned(), value()?),
            "--size" => arguments.options.size = Some(value_of(flag, &value()?)?),
            "--lit" => arguments.options.lit = Some(value()?),
            "--wrap" | "--help" | "-h" | "--" if attached.is_some() => {
                return Err(format!("{flag} takes no value."));
            }
            "--wrap" => _ = given.insert("wrap".into(), "1".into()),
            "--help" | "-h" => arguments.help = true,
            "--" => flags_ended = true,
            _ => return Err(format!("Unknown flag {flag:?}. --help lists the flags.")),
        }
    }
    for (name, value) in given {
        arguments
            .parameters
            .set(&name, &value)
            .map_err(|cause| format!("--{name} is refused. {cause}"))?;
    }
    Ok(arguments)
}

/// Whether a word is a flag, and not a symbol such as `-` or `--`.
fn is_flag(word: &str) -> bool {
    let name = word.strip_prefix("--");
    name.is_some_and(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()))
}

fn value_of<T: FromStr<Err: std::fmt::Display>>(flag: &str, value: &str) -> Result<T, String> {
    let parsed = value.parse();
    parsed.map_err(|cause| format!("{flag} cannot be {value:?}: {cause}."))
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

/// Decodes UTF-8, or the UTF-16 that PowerShell and spreadsheets write.
fn decode(bytes: &[u8]) -> Result<String, String> {
    let to_unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => u16::from_be_bytes,
        _ => return decode_utf8(bytes),
    };
    let (pairs, rest) = bytes.as_chunks();
    let units: Vec<_> = pairs.iter().copied().map(to_unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| rest.is_empty());
    text.ok_or("The input starts as UTF-16 but is damaged. Save it as UTF-8.".into())
}

fn decode_utf8(bytes: &[u8]) -> Result<String, String> {
    if bytes.contains(&0) {
        return Err("The input is binary, not text. Save the board as plain text or CSV.".into());
    }
    // Replacing bad bytes could turn two different symbols into one.
    String::from_utf8(bytes.into()).map_err(|error| {
        let before = &bytes[..error.utf8_error().valid_up_to()];
        let line = before.split(|&byte| byte == b'\n').count();
        format!("Line {line} is not valid UTF-8. Save the board as UTF-8.")
    })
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

/// A reader that has gone, as after `| head -1`, is no failure.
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

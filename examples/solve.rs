//! Solves a board on the command line. `--help` says how.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use lights_out::logic::{
    Answer, Goal, Layout, Puzzle, ReadError, ReadOptions, Reading, Rule, Solver, read_boards,
};

const HELP: &str = "\
Finds a shortest solution of a Lights Out board, or proves that it has none.

Usage: solve [--rule R] [--goal off|on] [--wrap] [--lit SYMBOL] [--size CxR] [FILE]

The board is read from FILE, or from standard input if FILE is absent or -.
Write a row on each line, in any two symbols: 1 is lit, 0 dark, _ a missing tile.
Several boards get their answers in order. A link brings its own settings.

  --rule R       cross (the default), tacoyaki or kishi
  --goal off|on  how every light must end; off for cross and on for the others
  --wrap         join opposite edges
  --lit SYMBOL   the symbol or word that stands for a lit tile
  --size CxR     columns x rows of a board, where the text leaves a doubt
  -h, --help     print this help

Exit status:
  0  solved; in the grid, 1 marks a tile to press
  1  a board is unsolvable; in the grid, 1 marks a tile of the proof
  2  bad or ambiguous input, with the cause on standard error
";

const UNSOLVABLE: u8 = 1;
const FAILED: u8 = 2;

#[derive(Default)]
struct Arguments {
    rule: Option<Rule>,
    goal: Option<Goal>,
    wrap: bool,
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
    let readings = read_boards(&text, &arguments.options).map_err(with_advice)?;
    // Every board is checked before any is answered, so that a refusal prints nothing.
    let settings = readings
        .iter()
        .map(|reading| Settings::of(reading, &arguments));
    let settings = settings.collect::<Result<Vec<_>, _>>()?;
    let mut status = 0;
    for (index, (reading, settings)) in readings.iter().zip(settings).enumerate() {
        let which = match readings.len() {
            1 => String::new(),
            total => format!("board {} of {total}, ", index + 1),
        };
        tell(&format!(
            "read: {which}{}, {settings}",
            reading.layout().grid().size()
        ));
        for note in reading.notes() {
            tell(&format!("note: {note}"));
        }
        print(if index > 0 { "\n" } else { "" })?;
        status = status.max(answer(reading.layout(), settings)?);
    }
    Ok(status)
}

/// What a board is solved under.
#[derive(Clone, Copy)]
struct Settings {
    rule: Rule,
    goal: Goal,
    wrap: bool,
}

impl Settings {
    /// What the flags and the text say between them, or else the defaults.
    fn of(reading: &Reading, flags: &Arguments) -> Result<Self, String> {
        let rule = agreed("rule", flags.rule, reading.rule(), Rule::name)?.unwrap_or_default();
        let goal = agreed("goal", flags.goal, reading.goal(), Goal::name)?;
        let digit = |wrap| if wrap { "1" } else { "0" };
        let wrap = agreed("wrap", flags.wrap.then_some(true), reading.wrap(), digit)?;
        Ok(Self {
            rule,
            goal: goal.unwrap_or(rule.default_goal()),
            wrap: wrap.unwrap_or(false),
        })
    }
}

impl std::fmt::Display for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let wrap = if self.wrap { ", edges wrapped" } else { "" };
        write!(
            f,
            "rule {}, goal {}{wrap}",
            self.rule.name(),
            self.goal.name()
        )
    }
}

/// A flag conflicts only with what the text itself states.
fn agreed<T: Copy + PartialEq>(
    name: &str,
    flag: Option<T>,
    stated: Option<T>,
    written: fn(T) -> &'static str,
) -> Result<Option<T>, String> {
    match (flag, stated) {
        (Some(flag), Some(stated)) if flag != stated => Err(format!(
            "--{name} disagrees with the link, which says {name}={}. Drop the flag, or change the link.",
            written(stated)
        )),
        _ => Ok(flag.or(stated)),
    }
}

/// Prints one board's answer, and gives its exit status.
fn answer(layout: Layout, Settings { rule, goal, wrap }: Settings) -> Result<u8, String> {
    let (grid, lit) = (layout.grid(), layout.lit());
    let puzzle = Puzzle::new(rule.wiring(grid, wrap), lit, goal);
    let draw = |marked| Layout::new(grid, marked).draw('\n');
    match Solver::new(puzzle.wiring().clone()).solve(puzzle.difference(lit)) {
        Answer::Solvable(solution) => {
            print(&format!(
                "presses: {}\nshortest: {}proven\nnullity: {}\n{}\n",
                solution.presses().len(),
                if solution.is_proven() { "" } else { "not " },
                solution.nullity(),
                draw(solution.presses()),
            ))?;
            Ok(0)
        }
        Answer::Unsolvable(proof) => {
            print(&format!("unsolvable\n{}\n", draw(proof.tiles())))?;
            Ok(UNSOLVABLE)
        }
    }
}

fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Arguments, String> {
    let mut arguments = Arguments::default();
    let mut flags_ended = false;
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
            "--rule" => arguments.rule = Some(value_of(flag, &value()?)?),
            "--goal" => arguments.goal = Some(value_of(flag, &value()?)?),
            "--size" => arguments.options.size = Some(value_of(flag, &value()?)?),
            "--lit" => arguments.options.lit = Some(value()?),
            "--wrap" | "--help" | "-h" | "--" if attached.is_some() => {
                return Err(format!("{flag} takes no value."));
            }
            "--wrap" => arguments.wrap = true,
            "--help" | "-h" => arguments.help = true,
            "--" => flags_ended = true,
            _ => return Err(format!("Unknown flag {flag:?}. --help lists the flags.")),
        }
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

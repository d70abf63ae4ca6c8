//! The `solve` command, run as a process.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use lights_out::logic::{Picture, Rule};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The answer for every board directly in `tests/boards`.
const SAMPLE_ANSWER: &str =
    "presses: 4\nshortest: proven\nnullity: 2\n10000\n00010\n00000\n01000\n00001\n";

/// Cargo tells a test where binaries are, but not examples, and `--test logic` would not build one.
static SOLVE: LazyLock<String> = LazyLock::new(|| {
    let build = Command::new(env!("CARGO"))
        .args(["build", "--example", "solve", "--message-format=json"])
        .args((!cfg!(feature = "ui")).then_some("--no-default-features"))
        .current_dir(ROOT)
        .output()
        .unwrap();
    assert!(
        build.status.success(),
        "{}",
        String::from_utf8_lossy(&build.stderr)
    );
    let messages = String::from_utf8(build.stdout).unwrap();
    let (_, path) = messages.rsplit_once(r#""executable":""#).unwrap();
    path.split('"').next().unwrap().to_owned()
});

#[derive(Debug)]
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn start(arguments: &str) -> Child {
    Command::new(&*SOLVE)
        .args(arguments.split_whitespace())
        .current_dir(Path::new(ROOT).join("tests/boards"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Outcome {
    // A command that refuses its flags exits without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn solve(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(start(arguments), input.as_ref())
}

/// The grid that ends the output, after this many other lines.
fn grid(outcome: &Outcome, after: usize) -> Picture {
    let rows: Vec<_> = outcome.out.lines().skip(after).collect();
    rows.join("-").parse().unwrap()
}

#[track_caller]
fn assert_refused(outcome: Outcome, cause: &str) {
    assert_eq!((outcome.status, &*outcome.out), (2, ""), "{outcome:?}");
    assert!(outcome.err.contains(cause), "{outcome:?}");
}

#[test]
fn every_sample_gives_the_same_answer() {
    let mut samples = 0;
    for entry in Path::new(ROOT).join("tests/boards").read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some() {
            let outcome = solve(path.file_name().unwrap().to_str().unwrap(), "");
            assert_eq!(
                (outcome.status, &*outcome.out),
                (0, SAMPLE_ANSWER),
                "{path:?}"
            );
            samples += 1;
        }
    }
    assert_eq!(samples, 10);
}

#[test]
fn a_full_four_by_four_takes_four_presses() {
    let outcome = solve("", "1111\n".repeat(4));
    assert!(
        outcome
            .out
            .starts_with("presses: 4\nshortest: proven\nnullity: 4\n")
    );
    assert_eq!(
        (outcome.status, &*outcome.err),
        (0, "read: 4x4, rule cross, goal off\n")
    );
}

#[test]
fn the_printed_presses_reach_the_goal_that_the_flags_set() {
    let cases = [
        ("-", Rule::Cross, false, false),
        ("--goal on --wrap", Rule::Cross, true, true),
        ("--rule kishi", Rule::Kishi, false, true),
        (
            "--rule=Tacoyaki --goal=off --wrap",
            Rule::Tacoyaki,
            true,
            false,
        ),
    ];
    let presses: Picture = "10010-0_000-00101-01000".parse().unwrap();
    for (flags, rule, wrap, ends_lit) in cases {
        let wiring = rule.wiring(presses.grid(), wrap);
        let difference = wiring.effect_of(&presses.lit());
        let lit = if ends_lit {
            presses.grid().tiles() ^ difference
        } else {
            difference
        };
        let answer = grid(
            &solve(flags, Picture::from_lit(presses.grid(), &lit).draw('\n')),
            3,
        );
        assert_eq!(answer.grid(), presses.grid(), "{flags}");
        assert_eq!(wiring.effect_of(&answer.lit()), difference, "{flags}");
    }
}

#[test]
fn an_unsolvable_board_exits_with_a_proof_that_holds() {
    let outcome = solve("problems/unsolvable.txt", "");
    assert_eq!(
        (outcome.status, outcome.out.lines().next()),
        (1, Some("unsolvable"))
    );
    let proof = grid(&outcome, 1);
    assert!(proof.lit().contains(proof.grid().size().position(4, 3)));
    let wiring = Rule::Cross.wiring(proof.grid(), false);
    for tile in proof.grid().tiles().iter() {
        assert_eq!((*wiring.effect(tile) & proof.lit()).len() % 2, 0);
    }
}

#[test]
fn a_question_names_the_flag_that_answers_it() {
    assert_refused(
        solve("problems/two-colours.txt", ""),
        "Pass --lit R or --lit G.",
    );
    assert_eq!(
        solve("problems/two-colours.txt --lit r", "").out,
        SAMPLE_ANSWER
    );
    assert_refused(solve("", "#*\n**"), "Pass --lit '#' or --lit '*'.");
    assert_refused(solve("", "111"), "Pass --size 3x1 or --size 1x3.");
    assert!(solve("--size 1x3", "111").out.ends_with("\n0\n1\n0\n"));
    assert!(solve("--lit -", "x-\n--").out.ends_with("\n00\n01\n"));
}

#[test]
fn what_was_assumed_goes_to_standard_error() {
    assert_eq!(
        solve("run.txt", "").err,
        "read: 5x5, rule cross, goal off\nnote: Read the run of 25 tiles as a 5x5 square.\n"
    );
}

#[test]
fn bad_flags_and_files_are_refused_with_their_cause() {
    let cases = [
        (
            "--rule king",
            "--rule is refused. The rule “king” is not valid: choose cross, tacoyaki, kishi, lines, block or hex",
        ),
        ("--goal half", "choose off, on, same or a digit"),
        ("--states 10", "give a whole number from 2 to 9"),
        ("--rule hex --pattern 1", "cannot go together"),
        ("--goal on --target 1", "cannot go together"),
        ("--size 5", "as in 5x5"),
        ("--size 33x1", "from 1 to 32"),
        ("--size", "--size needs a value"),
        ("--lit --wrap", "--lit needs a value"),
        ("--wrap=0", "--wrap takes no value"),
        ("--warp", "Unknown flag \"--warp\""),
        ("run.txt box.txt", "Give one file"),
        ("-- --wrap", "Cannot read --wrap"),
        ("absent.txt", "Cannot read absent.txt"),
        ("problems", "Cannot read problems"),
        (
            "problems/ragged.txt",
            "row 4 has 4 tiles where the others have 5",
        ),
    ];
    for (arguments, cause) in cases {
        assert_refused(solve(arguments, "1"), cause);
    }
}

#[test]
fn bytes_that_are_not_text_are_refused_and_never_replaced() {
    assert_refused(solve("", ""), "empty");
    assert_refused(solve("", b"..\n\xe9\xf6"), "Line 2 is not valid UTF-8");
    assert_refused(solve("", b"PK\x03\x04\0\0"), "binary");
    assert_refused(solve("", b"\xff\xfe1\0\n"), "UTF-16");
    assert_refused(
        solve("", b"\0#\0.\0\n\0.\0."),
        "UTF-16 with no byte-order mark",
    );
}

#[test]
fn a_byte_order_mark_chooses_the_encoding() {
    let expected = solve("", "10\n00").out;
    for input in [
        &b"\xfe\xff\0#\0.\0\n\0.\0."[..],
        b"\xff\xfe#\0.\0\n\0.\0.\0",
        b"\xef\xbb\xbf#.\n..",
    ] {
        assert_eq!(solve("", input).out, expected);
    }
}

#[test]
fn endless_input_is_refused() {
    let mut child = start("");
    let input = child.stdin.as_mut().unwrap();
    while input.write_all(&[b'1'; 4096]).is_ok() {}
    assert_refused(finish(child, b""), "64 KB");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut child = start("");
    drop(child.stdout.take());
    let outcome = finish(child, b"11\n11");
    assert_eq!(
        (outcome.status, &*outcome.err),
        (0, "read: 2x2, rule cross, goal off\n")
    );
}

#[test]
fn help_lists_every_flag() {
    let outcome = solve("--help", "");
    assert_eq!(outcome.status, 0);
    for flag in "--states --rule --pattern --wiring --switches --goal --target --wrap --lit --size"
        .split(' ')
    {
        assert!(outcome.out.contains(&format!("\n  {flag} ")), "{flag}");
    }
}

#[test]
fn several_boards_get_their_answers_in_order() {
    let (solvable, unsolvable) = (
        "010\n111\n010\n",
        "10000\n".to_owned() + &"00000\n".repeat(4),
    );
    let outcome = solve("", format!("{unsolvable}\n{solvable}"));
    let each = [solve("", unsolvable).out, solve("", solvable).out];
    assert_eq!((outcome.status, outcome.out), (1, each.join("\n")));
    assert!(
        outcome
            .err
            .contains("read: board 2 of 2, 3x3, rule cross, goal off\n")
    );
    assert_eq!(solve("", [solvable; 2].join("\n")).status, 0);
    assert_refused(
        solve("", format!("{solvable}\n010\n1?1\n010")),
        "Board 2 cannot be read.",
    );
    assert_refused(
        solve("", "110 000\n011 010\n100 001"),
        "Pass --size 6x3 or --size 3x3.",
    );
}

#[test]
fn a_link_brings_its_settings_and_a_flag_may_only_add_to_them() {
    let link = "#/play?board=110-011-100&rule=kishi&wrap=1";
    let outcome = solve("", link);
    assert_eq!(
        outcome.out,
        solve("--rule kishi --wrap", "110\n011\n100").out
    );
    assert!(
        outcome
            .err
            .starts_with("read: 3x3, rule kishi, goal on, edges wrapped\n")
    );
    assert!(
        solve("--rule kishi --goal off", link)
            .err
            .contains("goal off")
    );
    assert_refused(solve("--rule cross", link), "which says rule=kishi");
    assert_refused(
        solve("--wrap", "#/play?board=11\n#/play?board=1&wrap=0"),
        "wrap=0",
    );
}

#[test]
fn with_more_states_the_grid_counts_presses_and_has_no_nullity() {
    let outcome = solve("--states 6 --switches 22-33", "11");
    assert_eq!(outcome.out, "presses: 2\nshortest: proven\n11\n");
    assert_eq!(
        outcome.err,
        "read: 2x1, 6 states, switches 2, goal off\nnote: Read the run of 2 tiles as 2x1.\n"
    );
    let outcome = solve("--states 3 --rule hex", "_11\n111\n11_");
    assert_eq!(outcome.out, "presses: 2\nshortest: proven\n_00\n020\n00_\n");
}

#[test]
fn with_more_states_a_proof_is_a_weight_for_each_light() {
    // Both lights gain 1 together, so their difference never changes.
    let outcome = solve("--states 3 --goal same", "01");
    assert_eq!(outcome.status, 1);
    assert!(
        ["unsolvable\n12\n", "unsolvable\n21\n"].contains(&outcome.out.as_str()),
        "{outcome:?}"
    );
}

#[test]
fn a_third_digit_gets_a_question_that_names_the_flag() {
    assert_refused(solve("", "120\n011\n100"), "Pass --states 3 or more.");
    assert_refused(solve("", "1 3 3\n2 1 1"), "Pass --states 3 or more.");
}

#[test]
fn puzzles_that_carry_their_own_wiring_are_answered_in_order() {
    let lines = "[#.##.] (0,1) (2,4) (1,2,3) (0,4) (3,4) (1) {1,2}\n[#.] (0,1)\n";
    let outcome = solve("", lines);
    assert_eq!(outcome.status, 1);
    assert_eq!(
        outcome.out,
        "presses: 2\nshortest: proven\nnullity: 1\n101000\n\nunsolvable\n11\n"
    );
    assert!(outcome.err.contains("note: Skipped the “{1,2}”"));

    let id = "3x3:d0740b1265d164680f098,8d0";
    assert!(solve("--goal off", id).out.starts_with("presses: 2\n"));
    assert_refused(
        solve("--rule cross", id),
        "--rule disagrees with the text, which says wiring=1101",
    );
    assert_refused(solve("--states 3", id), "which says states=2");
}

#[test]
fn wrapping_is_not_reported_where_it_changes_nothing() {
    let outcome = solve("--wiring 110-111-011 --wrap", "100");
    assert!(
        outcome
            .err
            .starts_with("read: 3x1, its own wiring, goal off\n"),
        "{}",
        outcome.err
    );
}

#[test]
fn wiring_may_be_given_as_lists() {
    let levers = "--goal on --switches 1:1,2,5;2:2,3,6;3:1,4;4:3,4,5;5:2,4";
    assert!(solve(levers, "000000").out.starts_with("presses: 3\n"));
    assert_refused(solve(levers, "00000"), "Switch 2 lists light 6");
}

//! The other programs that the benchmark runs.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;

/// What the command prints. If it is missing, the error names `install`.
pub fn output(command: &mut Command, install: &str) -> Result<String, String> {
    let name = command.get_program().display().to_string();
    match command.output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        Ok(output) => Err(format!(
            "{name} failed ({})\n{}",
            output.status,
            String::from_utf8_lossy(&output.stderr)
        )),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(format!("{name} is missing: run `{install}`"))
        }
        Err(error) => Err(format!("{name} did not start: {error}")),
    }
}

/// Builds an example, and gives the path of the result.
pub fn build_example(name: &str, flags: &[&str]) -> Result<PathBuf, String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--no-default-features",
        "--example",
        name,
    ]);
    cargo
        .arg("--message-format=json-render-diagnostics")
        .args(flags);
    let messages = output(&mut cargo, "rustup default stable")?;
    // The example is the last thing built.
    let (_, files) = messages
        .rsplit_once(r#""filenames":[""#)
        .ok_or("cargo built nothing")?;
    Ok(files.split('"').next().unwrap_or(files).into())
}

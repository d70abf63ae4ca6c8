//! Reads `src/journey.txt`, which opens with its format.

const FILE: &str = include_str!("../../journey.txt");

/// For each chapter, the link parameters of each of its puzzles.
pub fn journey_queries() -> Vec<Vec<String>> {
    let mut chapters: Vec<Vec<String>> = Vec::new();
    let mut lines = FILE
        .lines()
        .map(|line| line.split("//").next().unwrap_or_default().trim_ascii());
    while let Some(line) = lines.next() {
        if line.starts_with('=') {
            chapters.push(Vec::new());
        } else if let (Some((_, parameters)), Some(chapter)) =
            (line.split_once(' '), chapters.last_mut())
        {
            let rows: Vec<_> = lines.by_ref().take_while(|row| !row.is_empty()).collect();
            let mut query = parameters.to_owned();
            for (place, name) in ["&board=", "&target="].into_iter().enumerate() {
                let cells = rows
                    .iter()
                    .filter_map(|row| row.split_ascii_whitespace().nth(place));
                for (index, row) in cells.enumerate() {
                    query += if index == 0 { name } else { "-" };
                    query.extend(row.chars().map(digit));
                }
            }
            chapter.push(query);
        }
    }
    chapters
}

fn digit(cell: char) -> char {
    match cell {
        '.' => '0',
        '#' => '1',
        other => other,
    }
}

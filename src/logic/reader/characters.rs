//! Gives the text plain characters and plain line ends.

/// Drops invisible characters, and gives each look-alike one spelling: `１，０` is `1,0`.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut previous = '\n';
    let mut in_colour_code = false;
    let is_latex = text.contains("\\begin{");
    for c in text.chars() {
        match c {
            '[' if previous == '\x1b' => {
                plain.pop();
                in_colour_code = true;
            }
            _ if in_colour_code => in_colour_code = matches!(c, '0'..='9' | ';'),
            '\n' if previous == '\r' => {}
            '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // A line break that is still escaped, as in a string from a program.
            'n' | 'r' if previous == '\\' && !is_latex => {
                plain.pop();
                plain.push('\n');
            }
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            // Zero-width and direction marks, keycap frames, variation selectors
            // and the byte-order mark.
            '\x1a'
            | '\u{ad}'
            | '\u{200b}'
            | '\u{200c}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{20e3}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' => {}
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((c as u32 - 0xfee0) as u8)),
            // The Arabic and the Persian digits.
            '٠'..='٩' | '۰'..='۹' => plain.push(char::from(b'0' + (c as u32 % 16) as u8)),
            '“' | '”' | '„' | '‘' | '’' => plain.push('"'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '、' | '،' => plain.push(','),
            '…' => plain.push_str("..."),
            _ => plain.push(c),
        }
        previous = c;
    }
    plain
}

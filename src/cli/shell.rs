//! Spells a command so that a POSIX shell reads it back as the same arguments.

use std::ffi::OsStr;

pub(super) fn command(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let quoted_words: Vec<String> = words.into_iter().map(|word| quoted(word.as_ref())).collect();
    quoted_words.join(" ")
}

fn quoted(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_./,:=+@%".contains(byte);
    if !bytes.is_empty() && bytes.iter().all(is_plain) {
        return word.to_string_lossy().into_owned();
    }
    let mut inner = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\'' => inner += r"'\''",
                _ if character.is_control() && character != '\n' => {
                    inner += &through_printf(character.to_string().as_bytes())
                }
                _ => inner.push(character),
            }
        }
        if !chunk.invalid().is_empty() {
            inner += &through_printf(chunk.invalid());
        }
    }
    format!("'{inner}'")
}

/// Steps out of single quotes for bytes that must stay off the terminal. A newline is not among
/// them, as `$(…)` would lose one at its end.
fn through_printf(bytes: &[u8]) -> String {
    let octal: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
    format!("'\"$(printf '{octal}')\"'")
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn sh_reads_back_the_same_words() {
        let words = ["a.in", "", "it's $(x)", "{case}.png", "a\x1b\u{9b}b\n"];
        let script = format!("printf '%s|' {}", super::command(words));
        let read = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
        assert_eq!(read, (words.join("|") + "|").as_bytes());
        assert!(script.starts_with("printf '%s|' a.in ") && !script.contains(['\x1b', '\u{9b}']));
    }
}

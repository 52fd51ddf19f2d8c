//! Spells a command so that a POSIX shell reads it back as the same arguments.

use std::ffi::OsStr;

pub(super) fn command(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<String>>().join(" ")
}

fn quoted(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_./,:=+@%".contains(byte);
    if !bytes.is_empty() && bytes.iter().all(is_plain) {
        return word.to_string_lossy().into_owned();
    }
    // printf keeps raw bytes and control characters off the terminal. It would lose a final newline.
    let printed = |bytes: &[u8]| {
        let octal = String::from_iter(bytes.iter().map(|byte| format!("\\{byte:03o}")));
        format!("'\"$(printf '{octal}')\"'")
    };
    let mut inner = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\'' => inner += r"'\''",
                _ if character.is_control() && character != '\n' => {
                    inner += &printed(character.to_string().as_bytes())
                }
                _ => inner.push(character),
            }
        }
        if !chunk.invalid().is_empty() {
            inner += &printed(chunk.invalid());
        }
    }
    format!("'{inner}'")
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

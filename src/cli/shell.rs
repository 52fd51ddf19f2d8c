//! Spells a command so that a POSIX shell reads it back as the same arguments.

use std::ffi::OsStr;

pub(super) fn command(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<String>>().join(" ")
}

fn quoted(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_./,:=+@%".contains(byte);
    match word.to_str().filter(|text| !text.contains(char::is_control)) {
        Some(text) if !text.is_empty() && bytes.iter().all(is_plain) => text.to_owned(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        // `$'…'` keeps raw bytes and control characters off the terminal.
        None => {
            let escaped = |byte: &u8| {
                if is_plain(byte) { char::from(*byte).to_string() } else { format!("\\{byte:03o}") }
            };
            format!("$'{}'", bytes.iter().map(escaped).collect::<String>())
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_plain_words_go_unquoted() {
        let words = ["a.in", "", "it's $(x)", "{case}.png", "a\nb"];
        assert_eq!(super::command(words), r"a.in '' 'it'\''s $(x)' '{case}.png' $'a\012b'");
    }
}

//! JSON as other programs write it: with unpaired surrogates, `NaN` and `Infinity`.

use std::borrow::Cow;

/// The values that Python's `json` module writes and RFC 8259 does not allow.
const NON_FINITE_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// Decodes the JSON string `json`, replacing unpaired surrogates. Returns `None` for other JSON.
pub fn json_text(json: &str) -> Option<String> {
    if !json.starts_with('"') {
        return None;
    }
    let bytes = serde_json::from_str::<serde_bytes::ByteBuf>(json).ok()?;
    Some(String::from_utf8_lossy_owned(bytes.into_vec()))
}

/// Replaces each `NaN` and `Infinity` outside the strings of `json` with `null`.
pub fn replace_non_finite_numbers(json: &str) -> Cow<'_, str> {
    let bytes = json.as_bytes();
    let mut output = String::new();
    let mut copied_end = 0;
    let mut offset = 0;
    let mut is_in_string = false;
    while let Some(&byte) = bytes.get(offset) {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => offset += 1,
            b'N' | b'I' | b'-' if !is_in_string => {
                let mut numbers = NON_FINITE_NUMBERS.iter();
                if let Some(number) = numbers.find(|number| json[offset..].starts_with(**number)) {
                    output.extend([&json[copied_end..offset], "null"]);
                    copied_end = offset + number.len();
                    offset = copied_end - 1;
                }
            }
            _ => {}
        }
        offset += 1;
    }
    if copied_end == 0 {
        Cow::Borrowed(json)
    } else {
        Cow::Owned(output + &json[copied_end..])
    }
}

//! A cell of a report, such as a file name, a count or a field of a batch row.

use hanoi_cli::json_text;
use hanoi_render::words::visible;
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum FieldValue {
    Null,
    Text(String),
    /// The JSON text of a number, which keeps all of its digits.
    Number(String),
    /// The JSON text of a Boolean, a list or an object.
    Json(String),
}

impl FieldValue {
    /// A string is decoded, because jq rejects a whole file for one unpaired surrogate.
    pub fn from_json(json: &str) -> Self {
        match json.as_bytes().first() {
            Some(b'n') => Self::Null,
            Some(b'-' | b'0'..=b'9') => Self::Number(json.into()),
            // Outside strings, tabs and carriage returns are only white space.
            _ => json_text(json)
                .map_or_else(|| Self::Json(json.replace(['\t', '\r'], " ")), Self::Text),
        }
    }

    pub fn from_text(text: Option<String>) -> Self {
        text.map_or(Self::Null, Self::Text)
    }

    pub fn from_number(number: Option<impl ToString>) -> Self {
        number.map_or(Self::Null, |number| Self::Number(number.to_string()))
    }

    /// The value with its control characters escaped, or `None` for null.
    pub fn to_text(&self) -> Option<String> {
        match self {
            Self::Null => None,
            Self::Text(text) | Self::Number(text) | Self::Json(text) => Some(visible(text)),
        }
    }
}

impl Serialize for FieldValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Number(json) | Self::Json(json) => serde_json::from_str::<&RawValue>(json)
                .map_err(Error::custom)?
                .serialize(serializer),
        }
    }
}

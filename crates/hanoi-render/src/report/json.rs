//! The JSON form of a grade. `Serialize` is not derived, to reduce the build time.

use hanoi_core::Slip;
use serde::{Serialize, Serializer, ser::SerializeMap};

use super::grade::{Departure, Grade, Problem, Reading};

impl Grade {
    /// Writes the grade's entries into `object`, with `verdict` as the value of that key.
    ///
    /// A caller that has its own keys or verdicts, such as `timeout`, extends the object this way.
    ///
    /// # Errors
    ///
    /// Any error of the serializer.
    pub fn serialize_entries<M: SerializeMap>(
        &self,
        verdict: &str,
        object: &mut M,
    ) -> Result<(), M::Error> {
        let position = self.position.as_ref();
        let towers = position.map(|position| self.style.get_disk_numbers(position));
        object.serialize_entry("disks", &self.disks)?;
        object.serialize_entry("verdict", verdict)?;
        object.serialize_entry("moves", &self.moves)?;
        object.serialize_entry("shortest", &self.shortest)?;
        object.serialize_entry("remaining", &self.remaining)?;
        object.serialize_entry("detour", &self.detour)?;
        object.serialize_entry("position", &towers)?;
        object.serialize_entry("read", &self.reading)?;
        object.serialize_entry("error", &self.problem)?;
        object.serialize_entry("departure", &self.departure)?;
        object.serialize_entry("slip", &self.slip.map(SerializableSlip))?;
        object.serialize_entry("hint", &self.hint)?;
        object.serialize_entry("mistakes", &self.mistakes)
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.serialize_entries(&self.verdict.to_string(), &mut object)?;
        object.end()
    }
}

/// Implements `Serialize` as an object with the given keys, in order.
macro_rules! serialize_as_object {
    ($name:ty, |$this:ident| { $($key:literal: $value:expr,)* }) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $this = self;
                let mut object = serializer.serialize_map(Some([$($key),*].len()))?;
                $(object.serialize_entry($key, &$value)?;)*
                object.end()
            }
        }
    };
}

serialize_as_object!(Reading, |reading| {
    "as": reading.notation,
    "wording": reading.wording,
    "first": reading.first,
    "last": reading.last,
    "positions": reading.positions,
    "skipped": reading.skipped,
});

serialize_as_object!(Problem, |problem| {
    "move": problem.step,
    "line": problem.line,
    "kind": problem.kind.map(|kind| kind.to_string()),
    "message": problem.message,
});

serialize_as_object!(Departure, |departure| {
    "move": departure.step,
    "line": departure.line,
    "played": departure.played,
    "due": departure.due,
});

/// `hanoi-core` has no dependencies, so it cannot implement `Serialize` itself.
struct SerializableSlip(Slip);

serialize_as_object!(SerializableSlip, |slip| {
    "kind": slip.0.kind(),
    "message": slip.0.to_string().replace('\n', " "),
});

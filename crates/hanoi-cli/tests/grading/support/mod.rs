//! What the test modules share.

mod assertions;
mod graders;
mod layouts;
mod simulator;
mod texts;

pub use assertions::*;
pub use graders::*;
pub use layouts::*;
pub use simulator::*;
pub use texts::*;

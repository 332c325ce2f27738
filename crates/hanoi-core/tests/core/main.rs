//! Tests against independent references: exhaustive search, published figures and properties.
#![cfg(test)]

mod algorithms;
mod nearest_goal;
mod no_std;
mod notation;
mod oracle;
mod positions;
mod referee;
mod rules;
#[cfg(feature = "alloc")]
mod search;
mod slips;
mod solutions;
mod support;

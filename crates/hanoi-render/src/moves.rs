//! Move generation with a selected algorithm.

use std::{convert::Infallible, ops::ControlFlow};

use hanoi_core::{Algorithm, Call, Move, Transfer, Window};

/// Runs `call` with `algorithm`, and returns its moves.
pub(crate) fn collect_moves(call: Call, algorithm: Algorithm) -> Vec<Move> {
    let mut moves = Vec::new();
    let ControlFlow::Continue(()) = call.run(algorithm, &mut |next_move| {
        moves.push(next_move);
        ControlFlow::<Infallible>::Continue(())
    });
    moves
}

/// Splits `window` into consecutive calls of at most `max_move_count` moves, or of one move.
pub(crate) fn split_into_calls(
    window: Window<'_>,
    max_move_count: usize,
) -> impl Iterator<Item = Call> {
    let nodes = window.calls(max_move_count as u128);
    nodes.filter(|node| node.is_leaf).map(|node| node.call)
}

/// Splits `window` into consecutive transfers.
pub(crate) fn split_into_transfers(window: Window<'_>) -> impl Iterator<Item = Transfer> {
    let leaves = window.transfers().filter(|node| node.is_leaf);
    leaves.filter_map(|node| node.call.transfer())
}

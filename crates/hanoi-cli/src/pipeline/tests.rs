//! The line cache is only a cache: it never changes the events.

use hanoi_render::Puzzle;
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, prelude::*, sample::select};

use super::{MoveSyntaxSource, ParsedText};
use crate::document::{Document, MAX_CACHE_BYTES};
use crate::model::settings::{GoalPolicy, Task};

/// Each `#` becomes a random number, so that lines differ only in what the cache may mask.
const LINES: &[&str] = &[
    "Move disk 1 from A to B\n",
    "Move disk # from A to C\n",
    "#. Move disk 2 from B to C\n",
    "Step #: A -> C\n",
    "Move # disks from A to C:\n",
    "Move disk 1 from\n",
    "Enter N: ",
    "# #\n",
    "1 3\n",
    "#\n",
    "Total moves: #\n",
    "\n",
    "A: 2 1\nB:\nC:\n",
    "A: #\nB: 1\nC: 2\n",
    "1\n2\n= = =\nA B C\n",
    "2 # 1\n= = =\nA B C\n",
    " =|=    |     |\n==|==   |     |\n",
    "[[2],[1],[]]\n",
    "[[1,0,1],[2,0,#]]",
    "disk,from,to\n",
    "#,A,B\n",
    "{\"from\":\"A\",\"to\":\"C\"}\n",
];

fn any_text() -> impl Strategy<Value = String> {
    let number = prop_oneof![0..4_u32, 990..1010_u32, 0..100_000_u32];
    // Few distinct lines per text, so that they repeat and form a pattern.
    vec(select(LINES), 1..6)
        .prop_flat_map(move |lines| vec((select(lines), number.clone()), 0..40))
        .prop_map(|lines| {
            lines
                .iter()
                .map(|(line, number)| line.replace('#', &number.to_string()))
                .collect()
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn events_are_equal_with_and_without_the_cache(text in any_text(), small_cache_bytes in 1..100_usize) {
        let task = Task::new(Puzzle::tower(2)?, GoalPolicy::Exact);
        let [uncached, partly_cached, cached] = [0, small_cache_bytes, MAX_CACHE_BYTES].map(|max_cache_bytes| {
            let document = Document::new(&text, &task.terms, None, max_cache_bytes);
            ParsedText::from_document(document, "", MoveSyntaxSource::Detection).events
        });
        prop_assert_eq!(&uncached, &partly_cached);
        prop_assert_eq!(&uncached, &cached);
    }
}

//! The marks that stand for omitted entries of a list, or rows of a table.

const ELLIPSES: [&str; 3] = ["...", "…", "⋮"];

pub fn starts_with_ellipsis(text: &str) -> bool {
    ELLIPSES.iter().any(|ellipsis| text.starts_with(ellipsis))
}

pub fn contains_ellipsis(text: &str) -> bool {
    ELLIPSES.iter().any(|ellipsis| text.contains(ellipsis))
}

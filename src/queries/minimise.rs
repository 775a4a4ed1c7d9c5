//! The search for few items that do a job.

use crate::error::Result;

/// Drops from `items`, which together are `enough`, until no more can go. Large runs are tried
/// first, so that a few among many take few tests. After an error, what is left is still enough.
pub fn minimise<T: Clone>(
    items: &mut Vec<T>,
    mut enough: impl FnMut(&[T]) -> Result<bool>,
) -> Result<()> {
    let mut run = items.len();
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            let rest = [&items[..start], &items[(start + run).min(items.len())..]].concat();
            if enough(&rest)? {
                *items = rest;
            } else {
                start += run;
            }
        }
        run = if run == 1 { 0 } else { run.min(items.len().max(1)).div_ceil(2) };
    }
    Ok(())
}

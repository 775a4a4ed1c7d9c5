//! Sets of whole numbers that are made of a few ranges.

use smallvec::SmallVec;

use super::Int;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranges {
    /// Whether it has the numbers below its first edge.
    pub starts_inside: bool,
    /// In order, the numbers at which it starts or stops.
    pub edges: SmallVec<[Int; 2]>,
}

impl Ranges {
    pub fn at_least(low: Int) -> Self {
        Self { starts_inside: false, edges: SmallVec::from_slice(&[low]) }
    }

    pub fn only(number: Int) -> Self {
        Self { starts_inside: false, edges: [number, number.saturating_add(1)].into() }
    }

    /// The numbers that pass a test whose answer changes only at some of `edges`.
    pub fn of(edges: impl IntoIterator<Item = Int>, test: impl Fn(Int) -> bool) -> Self {
        let mut edges: SmallVec<[Int; 2]> = edges.into_iter().collect();
        edges.sort_unstable();
        edges.dedup();
        let starts_inside = test(edges.first().map_or(0, |first| first.saturating_sub(1)));
        edges.retain(|edge| test(*edge) != test(edge.saturating_sub(1)));
        Self { starts_inside, edges }
    }

    pub fn contains(&self, number: Int) -> bool {
        self.starts_inside != (self.edges.partition_point(|&edge| edge <= number) % 2 == 1)
    }

    pub fn complement(&self) -> Self {
        Self { starts_inside: !self.starts_inside, edges: self.edges.clone() }
    }

    pub fn meet(&self, other: &Self) -> Self {
        let edges = self.edges.iter().chain(&other.edges).copied();
        Self::of(edges, |number| self.contains(number) && other.contains(number))
    }

    /// The same from `low` to `high`, with no edge beyond.
    pub fn clipped(&self, low: Int, high: Int) -> Self {
        let edges = self.edges.iter().copied().filter(|&edge| low < edge && edge <= high).collect();
        Self { starts_inside: self.contains(low), edges }
    }

    /// The `x` for which `weight * x + constant` is in it.
    pub fn solved(&self, weight: Int, constant: Int) -> Self {
        if weight == 1 {
            let edges = self.edges.iter().map(|edge| edge.saturating_sub(constant)).collect();
            return Self { edges, ..*self };
        }
        let roots = self.edges.iter().map(|edge| edge.saturating_sub(constant) / weight);
        let edges = roots.flat_map(|root| [root.saturating_sub(1), root, root.saturating_add(1)]);
        Self::of(edges, |x| self.contains(weight.saturating_mul(x).saturating_add(constant)))
    }

    /// The first number of each range, and the first after it. The ends of all numbers are `None`.
    pub fn pieces(&self) -> impl Iterator<Item = [Option<Int>; 2]> {
        let edge = |place: usize| self.edges.get(place.wrapping_sub(1)).copied();
        let starts = (usize::from(!self.starts_inside)..=self.edges.len()).step_by(2);
        starts.map(move |start| [edge(start), edge(start + 1)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_linear_equation_is_solved_for_any_sign() {
        let set = Ranges::only(4).complement().meet(&Ranges::at_least(-3));
        for (weight, constant) in [(1, 0), (-1, 2), (2, 1), (-3, -2), (5, 4)] {
            for x in -20..20 {
                assert_eq!(
                    set.solved(weight, constant).contains(x),
                    set.contains(weight * x + constant)
                );
            }
        }
    }
}

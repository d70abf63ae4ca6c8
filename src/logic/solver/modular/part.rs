//! The switches whose presses must be chosen together.

use super::howell::KernelGenerator;
use super::row::Row;
use crate::logic::{Position, TileSet};

/// Some switches, and the presses among them that change nothing.
pub(super) struct Part {
    pub(super) switches: Vec<usize>,
    /// Each generator has a digit for each of `switches`.
    pub(super) generators: Vec<KernelGenerator>,
}

impl Part {
    /// Groups the generators so that no two groups share a switch.
    pub(super) fn split(kernel: &[KernelGenerator]) -> Vec<Self> {
        let supports: Vec<TileSet> = kernel
            .iter()
            .map(|one| one.row.used().map(Position::new).collect())
            .collect();
        let touch = |one: &TileSet, other: &TileSet| !(*one & *other).is_empty();
        let mut groups: Vec<TileSet> = Vec::new();
        for support in &supports {
            let mut joined = *support;
            groups.retain(|group| {
                let is_apart = !touch(group, support);
                if !is_apart {
                    joined = joined | *group;
                }
                is_apart
            });
            groups.push(joined);
        }
        let part = |group: &TileSet| {
            let mut part = Self {
                switches: group.iter().map(Position::index).collect(),
                generators: Vec::new(),
            };
            for (generator, _) in kernel
                .iter()
                .zip(&supports)
                .filter(|(_, support)| touch(group, support))
            {
                let (row, order) = (part.within(&generator.row), generator.order);
                part.generators.push(KernelGenerator { row, order });
            }
            part
        };
        groups.iter().map(part).collect()
    }

    /// This part's share of the presses of all the switches.
    pub(super) fn within(&self, presses: &Row) -> Row {
        Row::from_fn(self.switches.len(), |index| {
            presses.get(self.switches[index])
        })
    }

    /// How many solutions the part has, capped at 2³².
    pub(super) fn solutions(&self) -> u64 {
        self.generators.iter().fold(1, |count, generator| {
            (count * u64::from(generator.order)).min(1 << 32)
        })
    }
}

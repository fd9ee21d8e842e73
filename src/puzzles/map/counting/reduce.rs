//! Simplifies a map before counting, by removing countries whose number of choices is known.

use super::{Limit, spend};
use crate::boards::countries::{Country, Graph};
use crate::puzzles::map::NO_COLOR;
use crate::puzzles::map::budget::Budget;

/// The countries that are still to be counted.
pub struct Remainder<'a> {
    graph: &'a Graph,
    colors: u32,
    is_left: Vec<bool>,
    /// By country, a bit for the color of each neighbor whose color is fixed.
    pub banned: Vec<u32>,
}

impl<'a> Remainder<'a> {
    /// Removes the countries with `given` colors, and those whose colors they force. Returns `None`
    /// if no coloring keeps the given colors.
    pub fn after(graph: &'a Graph, given: &[u32], colors: u32) -> Option<Self> {
        let (mut is_left, mut banned) = (vec![false; graph.ids()], vec![0u32; graph.ids()]);
        graph.countries().for_each(|country| is_left[country as usize] = true);
        let mut fixed: Vec<_> =
            (0..).zip(given.iter().copied()).filter(|it| it.1 != NO_COLOR).collect();
        fixed.iter().for_each(|&(country, _)| is_left[country as usize] = false);
        while let Some((country, color)) = fixed.pop() {
            if color >= colors || banned[country as usize] >> color & 1 == 1 {
                return None;
            }
            for &neighbor in graph.neighbors(country) {
                let banned = &mut banned[neighbor as usize];
                *banned |= 1 << color;
                if banned.count_ones() + 1 >= colors
                    && std::mem::take(&mut is_left[neighbor as usize])
                {
                    fixed.push((neighbor, banned.trailing_ones()));
                }
            }
        }
        Some(Self { graph, colors, is_left, banned })
    }

    /// Removes each country whose neighbors all touch each other, and returns their numbers of
    /// choices. Such neighbors always differ, so that number is the same in every coloring of the
    /// rest.
    pub fn peel(&mut self, budget: &mut Budget) -> Result<Vec<u32>, Limit> {
        let graph = self.graph;
        let mut waiting: Vec<Country> = graph.countries().collect();
        let (mut factors, mut around) = (Vec::new(), Vec::new());
        let mut degrees = vec![0u32; graph.ids()];
        for country in graph.countries().filter(|&it| self.is_left[it as usize]) {
            graph.neighbors(country).iter().for_each(|&it| degrees[it as usize] += 1);
        }
        while let Some(country) = waiting.pop() {
            // This shortcut applies only to a country with fewer neighbors than there are colors.
            let has_choice = degrees[country as usize] < self.colors;
            if !has_choice || !self.is_left[country as usize] || self.banned[country as usize] != 0
            {
                continue;
            }
            around.clear();
            around.extend(graph.neighbors(country).iter().filter(|&&it| self.is_left[it as usize]));
            spend(budget, graph.neighbors(country).len())?;
            if all_touch(graph, &around, budget) {
                self.is_left[country as usize] = false;
                factors.push(self.colors - around.len() as u32);
                around.iter().for_each(|&it| degrees[it as usize] -= 1);
                waiting.extend(&around);
            }
        }
        Ok(factors)
    }

    /// Removes all remaining countries, and returns them in connected groups.
    pub fn take_components(&mut self) -> Vec<Vec<Country>> {
        let mut take = |country: &Country| std::mem::take(&mut self.is_left[*country as usize]);
        let mut components = Vec::new();
        for root in self.graph.countries() {
            if take(&root) {
                let (mut members, mut explored) = (vec![root], 0);
                while let Some(&country) = members.get(explored) {
                    members.extend(self.graph.neighbors(country).iter().copied().filter(&mut take));
                    explored += 1;
                }
                components.push(members);
            }
        }
        components
    }
}

fn all_touch(graph: &Graph, countries: &[Country], budget: &mut Budget) -> bool {
    let mut touch = |a: Country, b: Country| {
        let is_smaller = graph.neighbors(a).len() < graph.neighbors(b).len();
        let (list, sought) =
            if is_smaller { (graph.neighbors(a), b) } else { (graph.neighbors(b), a) };
        budget.spend(list.len());
        list.contains(&sought)
    };
    countries.iter().enumerate().all(|(place, &a)| countries[..place].iter().all(|&b| touch(a, b)))
}

/// Whether the colors of two neighbors force all others, as on a checkerboard of any width.
pub fn is_rigid(graph: &Graph, colors: u32) -> bool {
    let Some(&neighbor) = graph.neighbors(0).first() else { return false };
    let mut given = vec![NO_COLOR; graph.ids()];
    (given[0], given[neighbor as usize]) = (0, 1);
    Remainder::after(graph, &given, colors).is_some_and(|rest| !rest.is_left.contains(&true))
}

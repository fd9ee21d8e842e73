//! Finds a map's fewest colors, by raising a proven lower bound and improving a coloring until the
//! two meet or the steps run out.

use super::balance::balance;
use super::budget::Budget;
use super::coloring::{blank, close_gaps, fill, span};
use super::kempe::{self, Limits};
use super::peel::Peeling;
use super::search::Outcome;
use super::{ColoringsLeft, Effort, Graph, Proof, Solution, Status, exact, given, previous, rings};
use crate::boards::countries::{Countries, given_colors};

/// Maps with up to this many countries (one per letter) are searched without a limit on steps.
const ALWAYS_DECIDED_COUNTRIES: usize = 26;

/// Solves a map, staying close to `previous`: an earlier coloring, by country, which need not fit
/// the map. Without one, it uses each color about equally often.
pub(crate) fn solve_with(
    map: &dyn Countries,
    previous: Option<&[u32]>,
    effort: Effort,
) -> Solution {
    let graph = &map.graph();
    let split = map.split_countries();
    let countries = graph.countries().count();
    let kept = previous.map(|previous| previous::usable(graph, previous));

    let is_planar = super::is_planar(map, &split);
    let is_small = countries <= ALWAYS_DECIDED_COUNTRIES || (is_planar && map.is_small());
    let (mut coloring, proof) = fewest(graph, is_planar, is_small, kept.as_deref(), effort);
    if let Some(kept) = &kept {
        previous::move_toward(
            graph,
            &mut coloring,
            kept,
            effort.to_polish().plus(4 * graph.size()),
        );
        close_gaps(&mut coloring);
    } else if span(&coloring) <= proof.colors_needed().max(4) {
        // A coloring that may have colors to spare stays uneven: a longer search starts from it,
        // and a rare color is the easiest to do without.
        balance(graph, &mut coloring);
    }

    let (colors, needed) = (span(&coloring), proof.colors_needed());
    let enough = super::enough_colors(map);
    let status = match (colors <= enough, needed > enough) {
        (true, _) => Status::Colored,
        (_, true) => Status::Impossible,
        _ => Status::Undecided,
    };
    let cut_short = effort == Effort::Quick && colors > needed;
    let (countries, borders) = (countries as u32, graph.borders());
    let colorings_left = ColoringsLeft::NoneGiven;
    let bare = Solution {
        coloring,
        colors,
        countries,
        borders,
        split,
        enough,
        status,
        proof,
        colorings_left,
        cut_short,
    };
    match given_colors(map).as_slice() {
        [] => bare,
        given => given::solve_from(graph, given, bare, kept, effort),
    }
}

/// The coloring with the fewest colors found, and the strongest proof found that colors are needed.
pub(super) fn fewest(
    graph: &Graph,
    is_planar: bool,
    is_small: bool,
    previous: Option<&[u32]>,
    effort: Effort,
) -> (Vec<u32>, Proof) {
    match rings::two_color(graph) {
        Ok(coloring) => (coloring, Proof::up_to_two(graph)),
        Err(ring) => {
            let peeling = Peeling::of(graph);
            let most_mutual = if is_planar { 4 } else { usize::MAX };
            let proof = Proof::of_simple_shape(graph, ring, &peeling.order, most_mutual, effort);
            Solver { graph, peeling, effort, is_planar, is_small, proof, best: None }.run(previous)
        }
    }
}

/// The lower bound (`proof`) and the upper bound (`best`) for a map that needs three colors or
/// more.
struct Solver<'a> {
    graph: &'a Graph,
    peeling: Peeling,
    effort: Effort,
    /// Whether the four-color theorem applies: the map is flat, and no country is split or overlaps another.
    is_planar: bool,
    is_small: bool,
    proof: Proof,
    best: Option<Vec<u32>>,
}

impl Solver<'_> {
    fn run(mut self, previous: Option<&[u32]>) -> (Vec<u32>, Proof) {
        let Self { graph, is_planar, effort, .. } = self;
        let blank = blank(graph);
        if let Some(previous) = previous {
            self.offer(previous.to_vec());
        }
        if let Some(previous) = previous.filter(|_| self.is_open(3)) {
            self.recolor_nearby(previous, 3);
        }
        if self.is_open(3) {
            self.search(3, previous.unwrap_or(&blank), &mut self.budget(self.is_small));
        }

        if let Some(previous) = previous.filter(|_| self.is_open(4)) {
            self.recolor_nearby(previous, 4);
        }
        if let Some(previous) = previous.filter(|_| self.is_open(4)) {
            self.swap_chains(previous::below(4, previous));
        }
        if self.is_open(4) {
            self.swap_chains(blank.clone());
        }
        if self.is_open(4) {
            self.improve(4, &mut self.budget(self.is_small || is_planar));
        }

        // If no four-coloring was found, remove colors one at a time for as long as the budget
        // lasts.
        if self.colors() > 4 {
            self.offer(blank);
        }
        let mut budget = effort.to_decide();
        while self.colors() > 5 && self.is_open(self.colors() - 1) {
            budget.spend((self.colors() as usize).saturating_mul(graph.size()));
            if !budget.remains() {
                break;
            }
            self.improve(self.colors() - 1, &mut budget);
        }
        (self.best.expect("some coloring has been offered"), self.proof)
    }

    fn colors(&self) -> u32 {
        self.best.as_deref().map_or(u32::MAX, span)
    }

    /// Whether it is still unknown if this many colors are enough.
    fn is_open(&self, colors: u32) -> bool {
        (self.proof.colors_needed()..self.colors()).contains(&colors)
    }

    fn budget(&self, must_decide: bool) -> Budget {
        match self.effort {
            Effort::Times(_) if must_decide => Budget::UNLIMITED,
            effort => effort.to_decide(),
        }
    }

    /// Fills the blanks of a proper coloring, and keeps it if it beats the best so far. A tie goes
    /// to the earlier one, which is closer to the previous coloring.
    fn offer(&mut self, mut coloring: Vec<u32>) {
        fill(self.graph, &mut coloring, &self.peeling.order);
        if span(&coloring) < self.colors() {
            self.best = Some(coloring);
        }
    }

    /// Tries to reach `colors` colors with few changes to the previous coloring.
    fn recolor_nearby(&mut self, previous: &[u32], colors: u32) {
        let (kept, budget) = (previous::below(colors, previous), self.effort.to_polish());
        if let Some(coloring) = previous::recolor_nearby(self.graph, &kept, colors, budget) {
            self.offer(coloring);
        }
    }

    fn swap_chains(&mut self, mut coloring: Vec<u32>) {
        let limits = &mut Limits::for_map(self.graph, self.is_planar, self.effort);
        kempe::color(self.graph, &mut coloring, &self.peeling.order, limits, &mut |_| {});
        self.offer(coloring);
    }

    fn improve(&mut self, colors: u32, budget: &mut Budget) {
        let best = self.best.clone().expect("there is a coloring to improve");
        self.search(colors, &best, budget);
    }

    fn search(&mut self, colors: u32, preferred: &[u32], budget: &mut Budget) {
        match exact::decide(self.graph, &self.peeling, colors, preferred, budget) {
            Outcome::Colorable(coloring) => self.best = Some(coloring),
            Outcome::Impossible(uncolorable) => {
                self.proof = exact::explain(self.graph, uncolorable, colors, self.effort);
            }
            Outcome::Unknown => {}
        }
    }
}

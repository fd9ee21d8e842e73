//! Imports run one way: no modules of one folder use each other in a circle, at any depth.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// The names from the crate's root down, such as `["format", "cells", "Layout"]`.
type Route = Vec<String>;

/// The layers, each of which may use only those before it.
const LAYERS: [&str; 13] = [
    "sort_key",
    "message",
    "grid",
    "pack",
    "format",
    "scene",
    "boards",
    "puzzles",
    "session",
    "tester",
    "cli",
    "web",
    "web_tester",
];

#[derive(Default)]
struct Imports {
    current: Route,
    modules: Vec<Route>,
    /// A module, and something that it names.
    mentions: Vec<(Route, Route)>,
    /// What each name that a `use` brings into a module stands for.
    aliases: BTreeMap<Route, Route>,
}

impl Imports {
    fn of_crate() -> Self {
        let mut imports = Self::default();
        imports.read(Path::new("src/lib.rs"));
        imports
    }

    fn read(&mut self, file: &Path) {
        self.modules.push(self.current.clone());
        self.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
    }

    fn mention(&mut self, written: &[String]) -> Route {
        let mut route = self.current.clone();
        for name in written {
            match name.as_str() {
                "crate" => route.clear(),
                "super" => drop(route.pop()),
                "self" => {}
                _ => route.push(name.clone()),
            }
        }
        self.mentions.push((self.current.clone(), route.clone()));
        route
    }

    fn walk(&mut self, written: &[String], tree: &UseTree) {
        let with = |route: &[String], name: &syn::Ident| [route, &[name.to_string()]].concat();
        let (name, alias) = match tree {
            UseTree::Path(path) => return self.walk(&with(written, &path.ident), &path.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|t| self.walk(written, t)),
            UseTree::Glob(_) => return drop(self.mention(written)),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        let target = self.mention(&with(written, name));
        self.aliases.insert(with(&self.current, alias), target);
    }

    /// The module that defines something, through any re-exports.
    fn home(&self, route: &[String]) -> Route {
        let depth = (0..=route.len()).rfind(|&n| self.modules.iter().any(|m| *m == route[..n]));
        let (module, rest) = route.split_at(depth.unwrap());
        let alias = rest.first().and_then(|_| self.aliases.get(&route[..=module.len()]));
        match alias.filter(|target| !target.starts_with(&route[..=module.len()])) {
            Some(target) => self.home(&[target, &rest[1..]].concat()),
            None => module.to_vec(),
        }
    }

    /// Which modules use which others of the same folder, themselves or through their children.
    fn between_siblings(&self) -> Vec<(Route, Route)> {
        let cut = |(user, named): &(Route, Route)| {
            let used = self.home(named);
            let fork = user.iter().zip(&used).position(|(a, b)| a != b)?;
            Some((user[..=fork].to_vec(), used[..=fork].to_vec()))
        };
        self.mentions.iter().filter_map(cut).collect()
    }
}

impl Visit<'_> for Imports {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_some() || module.ident == "tests" || module.ident == "testing" {
            return;
        }
        self.current.push(module.ident.to_string());
        let stem = Path::new("src").join(self.current.join("/"));
        self.read(&if stem.is_dir() { stem.join("mod.rs") } else { stem.with_extension("rs") });
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.walk(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(&path.segments.iter().map(|s| s.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let rank = |layer: &Route| LAYERS.iter().position(|name| *name == layer[0]).expect(&layer[0]);
    let mut uses = Imports::of_crate().between_siblings();
    uses.retain(|(user, _)| user.len() == 1);
    assert!(uses.len() > LAYERS.len(), "the imports were not found");
    uses.retain(|(user, used)| rank(user) < rank(used));
    assert_eq!(uses, []);
}

#[test]
fn no_modules_use_each_other_in_a_circle() {
    let imports = Imports::of_crate();
    let mut graph = DiGraph::<String, ()>::new();
    let nodes: BTreeMap<_, _> =
        imports.modules.iter().map(|module| (module, graph.add_node(module.join("::")))).collect();
    for (user, used) in imports.between_siblings() {
        graph.update_edge(nodes[&user], nodes[&used], ());
    }
    let circles: Vec<Vec<&String>> = tarjan_scc(&graph)
        .iter()
        .filter(|circle| circle.len() > 1)
        .map(|circle| circle.iter().map(|&node| &graph[node]).collect())
        .collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

//! Draws a planar graph with straight edges and no crossing.
//!
//! The method of Demoucron, Malgrange and Pertuiset finds its faces. Then, as Tutte showed, it is
//! enough to pin one face to a circle, and to put every other vertex at the mean of its neighbors.

use std::f64::consts::TAU;

use crate::scene::Point;

const AVERAGINGS: usize = 3000;

/// The positions within a square of side 1; `None` if the graph is not planar. The outer face is
/// turned to resemble `homes`. There must be three vertices or more.
pub fn without_crossings(neighbors: &[Vec<usize>], homes: &[Point]) -> Option<Vec<Point>> {
    let mut graph = neighbors.to_vec();
    make_biconnected(&mut graph);
    let mut faces = faces_of(&graph)?;
    let area = |face: &Vec<usize>| {
        let sides = face.iter().zip(face.iter().cycle().skip(1));
        sides.map(|(&a, &b)| homes[a].x * homes[b].y - homes[b].x * homes[a].y).sum::<f64>()
    };
    let largest = (0..faces.len()).max_by_key(|&it| (area(&faces[it]).abs() * 1e6) as u32)?;
    let outer = faces.swap_remove(largest);
    // A vertex inside each face makes the graph rigid, so that no part collapses onto a line.
    for face in faces {
        let middle = graph.len();
        face.iter().for_each(|&corner| graph[corner].push(middle));
        graph.push(face);
    }

    let mut at = vec![Point { x: 0.5, y: 0.5 }; graph.len()];
    let step = TAU / outer.len() as f64 * area(&outer).signum();
    let start = (homes[outer[0]].y - 0.5).atan2(homes[outer[0]].x - 0.5);
    for (index, &vertex) in outer.iter().enumerate() {
        let (sin, cos) = (start + step * index as f64).sin_cos();
        at[vertex] = Point { x: 0.5 + cos / 2.0, y: 0.5 + sin / 2.0 };
    }
    let inner: Vec<usize> = (0..graph.len()).filter(|it| !outer.contains(it)).collect();
    for &vertex in (0..AVERAGINGS).flat_map(|_| &inner) {
        let mean = |axis: fn(Point) -> f64| {
            graph[vertex].iter().map(|&it| axis(at[it])).sum::<f64>() / graph[vertex].len() as f64
        };
        at[vertex] = Point { x: mean(|it| it.x), y: mean(|it| it.y) };
    }
    at.truncate(neighbors.len());
    Some(at)
}

/// Adds edges until the graph stays connected without any one vertex. Each joins parts that could
/// turn freely, so a planar graph stays planar.
fn make_biconnected(graph: &mut [Vec<usize>]) {
    let join = |graph: &mut [Vec<usize>], a: usize, b: usize| {
        graph[a].push(b);
        graph[b].push(a);
    };
    for vertex in 1..graph.len() {
        if path(graph, vertex, |it| it == 0, |_| true).is_none() {
            join(graph, vertex, vertex - 1);
        }
    }
    for cut in 0..graph.len() {
        for pair in graph[cut].clone().windows(2) {
            if path(graph, pair[0], |it| it == pair[1], |it| it != cut).is_none() {
                join(graph, pair[0], pair[1]);
            }
        }
    }
}

/// A shortest path from `start` to another vertex that `is_end`, through vertices that are `open`.
fn path(
    graph: &[Vec<usize>],
    start: usize,
    is_end: impl Fn(usize) -> bool,
    open: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let (mut before, mut queue) = (vec![None; graph.len()], vec![start]);
    for index in 0.. {
        let &from = queue.get(index)?;
        for &next in graph[from].iter().filter(|&&it| it != start) {
            if before[next].is_none() && (is_end(next) || open(next)) {
                before[next] = Some(from);
                if is_end(next) {
                    return Some(std::iter::successors(Some(next), |&it| before[it]).collect());
                }
                queue.push(next);
            }
        }
    }
    None
}

/// The faces of a biconnected graph, each as the ring of its corners; `None` if it is not planar.
fn faces_of(graph: &[Vec<usize>]) -> Option<Vec<Vec<usize>>> {
    let mut faces = vec![vec![0, graph[0][0]]];
    // For each vertex, the neighbors to which its edge is drawn.
    let mut drawn = vec![Vec::new(); graph.len()];
    let mut line = faces[0].clone();
    loop {
        for pair in line.windows(2) {
            drawn[pair[0]].push(pair[1]);
            drawn[pair[1]].push(pair[0]);
        }
        // A fragment fits the faces that hold all of its contacts. The one with the least choice goes first.
        let mut best: Option<(Vec<usize>, Vec<usize>)> = None;
        for (through, contacts) in fragments(graph, &drawn) {
            let fits = |&face: &usize| contacts.iter().all(|it| faces[face].contains(it));
            let fitting: Vec<usize> = (0..faces.len()).filter(fits).collect();
            if fitting.len() <= 1 || best.is_none() {
                let is_forced = fitting.len() <= 1;
                best = Some((through, fitting));
                if is_forced {
                    break;
                }
            }
        }
        let Some((through, fitting)) = best else { return Some(faces) };
        line = through;
        let face = &mut faces[*fitting.first()?];
        let start = face.iter().position(|&it| it == line[0])?;
        face.rotate_left(start);
        let end = face.iter().position(|it| Some(it) == line.last())?;
        let other = [&line[..line.len() - 1], &face[end..]].concat();
        face.truncate(end + 1);
        face.extend(line[1..line.len() - 1].iter().rev());
        faces.push(other);
    }
}

/// What is left to draw: single edges, and connected sets of new vertices. Each comes as a path
/// through it between two drawn vertices, and all the drawn vertices that it touches.
fn fragments(graph: &[Vec<usize>], drawn: &[Vec<usize>]) -> Vec<(Vec<usize>, Vec<usize>)> {
    let is_new = |vertex: usize| drawn[vertex].is_empty();
    let (mut all, mut is_seen) = (Vec::new(), vec![false; graph.len()]);
    for from in (0..graph.len()).filter(|&it| !is_new(it)) {
        for &to in graph[from].iter().filter(|it| !drawn[from].contains(it)) {
            if !is_new(to) && from < to {
                all.push((vec![from, to], vec![from, to]));
            } else if is_new(to) && !std::mem::replace(&mut is_seen[to], true) {
                let (mut pending, mut contacts) = (vec![to], Vec::new());
                while let Some(member) = pending.pop() {
                    for &next in &graph[member] {
                        if !is_new(next) {
                            contacts.push(next);
                        } else if !std::mem::replace(&mut is_seen[next], true) {
                            pending.push(next);
                        }
                    }
                }
                let through = path(graph, to, |it| it != from && !is_new(it), is_new);
                all.extend(through.map(|it| ([it, vec![from]].concat(), contacts)));
            }
        }
    }
    all
}

//! The board as its graph.

use super::sharing::opened;
use super::*;

const GRAPH: Command = Command::Graph(true);

/// Walks the keyboard's cursor to a vertex, and presses Enter.
fn choose(session: &mut Session, caption: &str) {
    let sketch = session.shown_sketch().unwrap();
    for _ in 0..sketch.vertices.len() {
        session.run_all([Command::Jump(true)]);
        if session.graph_caption(&sketch).unwrap().to_string() == caption {
            return session.run_all([Command::Activate]);
        }
    }
    panic!("no vertex is {caption}");
}

#[test]
fn a_row_and_a_column_add_or_remove_their_rook() {
    let mut session = session(FRIENDLY, "R..\n...\n");
    session.run_all([GRAPH]);
    for caption in ["Row 1", "Row 2", "Column 3", "Column 1", "Row 1"] {
        choose(&mut session, caption);
    }
    assert_eq!(session.text(), "...\n..R\n");
    session.run_all([Command::Undo]);
    assert_eq!(session.text(), "R..\n..R\n");
}

#[test]
fn try_it_colors_a_vertex() {
    let mut session = session(MAP, "AB\n");
    session.run_all([GRAPH, Command::Mode(Mode::Try)]);
    choose(&mut session, "A");
    session.run_all([Command::Color(2)]);
    choose(&mut session, "B");
    assert_eq!(session.status().attempt.grade, Some(Grade::Best));
}

#[test]
fn every_mode_draws_a_vertex_for_each_country_and_an_edge_for_each_border() {
    let mut session = session(MAP, "BBCC\nFAAD\nFEED\n");
    for mode in [Mode::Edit, Mode::Why, Mode::Steps, Mode::Try] {
        session.run_all([GRAPH, Command::Mode(mode)]);
        let sketch = session.shown_sketch().unwrap();
        assert_eq!((sketch.vertices.len(), sketch.edges.len()), (6, 10));
    }
    let graph = session.printout(false);
    session.run_all([Command::Graph(false)]);
    assert_ne!(session.printout(false), graph);
}

#[test]
fn a_large_board_stays_a_board_and_says_why() {
    let mut session = session(RAGING, &".".repeat(31));
    session.run_all([GRAPH]);
    let status = session.status();
    assert!(status.graph && status.graph_meaning.is_none());
    assert!(status.remarks[0].0.to_string().starts_with("This graph is too large to draw."));
}

#[test]
fn a_released_states_overlay_opens_as_the_graph_where_it_showed() {
    let shows = |state| opened(MAP, "AB\n", state).status().graph;
    assert!(shows(r#"{"mode":"why","graph":true}"#) && !shows(r#"{"graph":true}"#));
    assert!(shows(r#"{"asGraph":true}"#));
}

#[test]
fn a_stroke_ends_although_it_has_made_room_for_the_graph() {
    let rooks = String::from_iter((0..201).map(|it| format!("{} {}\n", it % 30 + 1, it / 30 + 1)));
    let mut session = session(RAGING, &format!("# size: 30\n{rooks}"));
    session.run_all([Command::Graph(true)]);
    let corner = session.camera.view().to_screen(crate::scene::Point { x: 0.5, y: 0.5 });
    session.run_all([Command::Press(corner), Command::Release]);
    let status = session.status();
    assert!(status.graph_meaning.is_some() && !status.mid_stroke);
}

#[test]
fn a_picture_of_the_graph_names_every_country() {
    let mut session = session(MAP, include_str!("../../../atlas/united-states.json"));
    session.run_all([Command::Graph(true)]);
    for labels in [crate::scene::Labels::Names, crate::scene::Labels::Numbers] {
        let picture = Picture { labels, side: Some(400.0), ..Picture::default() };
        let svg = session.picture(&picture, 1.0).to_svg("");
        let names = session.board().names().unwrap().named();
        assert!(names.iter().all(|(name, _)| svg.contains(&format!(">{name}<"))));
        assert_eq!(svg.contains(">48<"), labels == crate::scene::Labels::Numbers);
    }
}

//! The note: the member `gridproof` in a file that gridproof wrote, which holds the settings and
//! corrections that GeoJSON and TopoJSON can't express.

use crate::format::ReadError;
use crate::format::json::{Json, quoted};
use crate::message::message;

#[derive(Default)]
pub struct Note {
    pub name_property: Option<String>,
    pub layer: Option<String>,
    pub gap: Option<f64>,
    /// The names of countries that are neighbors, or are not, however they are drawn.
    pub neighbors: Vec<[String; 2]>,
    pub not_neighbors: Vec<[String; 2]>,
}

impl Note {
    pub fn read(note: Json) -> Result<Self, ReadError> {
        let Some(members) = note.members() else { return Ok(Self::default()) };
        if !["1", "2"].iter().any(|it| members.get("version").is(it)) {
            return Err(ReadError::saying(message!("outlines-too-new")));
        }
        let text = |json: Json| json.text().map(String::from);
        let pair = |json: Json| {
            json.items()?.into_iter().map(text).collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        let pairs = |name: &str| {
            let pairs: Option<_> =
                members.get(name).items().unwrap_or_default().into_iter().map(pair).collect();
            pairs.ok_or_else(|| ReadError::saying(message!("refusal-damaged")))
        };
        Ok(Self {
            name_property: text(members.get("nameProperty")),
            layer: text(members.get("layer")),
            gap: serde_json::from_str(members.get("gap").0).ok(),
            neighbors: pairs("neighbors")?,
            not_neighbors: pairs("notNeighbors")?,
        })
    }

    /// Whether the note holds more than the name property, which is all that version 1 has.
    pub fn needs_version_2(&self) -> bool {
        self.later_members().next().is_some()
    }

    pub fn json(&self) -> String {
        let version = if self.needs_version_2() { 2 } else { 1 };
        let name = quoted(self.name_property.as_deref().unwrap_or_default());
        let later: String =
            self.later_members().map(|(key, value)| format!(r#","{key}":{value}"#)).collect();
        format!(r#"{{"version":{version},"nameProperty":{name}{later}}}"#)
    }

    fn later_members(&self) -> impl Iterator<Item = (&str, String)> {
        let pairs = |list: &[[String; 2]]| {
            let pairs: Vec<_> =
                list.iter().map(|[a, b]| format!("[{},{}]", quoted(a), quoted(b))).collect();
            (!pairs.is_empty()).then(|| format!("[{}]", pairs.join(",")))
        };
        [
            ("layer", self.layer.as_deref().map(quoted)),
            (
                "gap",
                self.gap.map(|gap| serde_json::to_string(&gap).expect("a number is plain data")),
            ),
            ("neighbors", pairs(&self.neighbors)),
            ("notNeighbors", pairs(&self.not_neighbors)),
        ]
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
    }
}

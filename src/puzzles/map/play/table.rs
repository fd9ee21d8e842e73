//! A coloring as a table for a spreadsheet.

use crate::boards::countries::Countries;
use crate::format::Export;
use crate::puzzles::map::Solution;

pub fn write(map: &dyn Countries, solution: &Solution) -> Export {
    let row = |country: u32| {
        format!("{},{}\r\n", cell(map.label(country)), solution.coloring[country as usize])
    };
    let rows: String = map.countries().into_iter().map(row).collect();
    // Without the mark, Excel takes the file for one in the system's own encoding.
    let mark = if rows.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}country,color\r\n{rows}").into()
}

/// An apostrophe keeps a spreadsheet from running a name as a formula.
fn cell(name: &str) -> String {
    let guard = if name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if name.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}

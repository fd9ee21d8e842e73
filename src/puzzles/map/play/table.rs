//! Writes a coloring as CSV, for a spreadsheet.

use crate::boards::countries::Countries;
use crate::format::Export;
use crate::puzzles::map::Solution;

pub fn write(map: &dyn Countries, solution: &Solution) -> Export {
    let row = |country: u32| {
        format!("{},{}\r\n", cell(map.label(country)), solution.coloring[country as usize])
    };
    let rows: String = map.countries().into_iter().map(row).collect();
    // Without a byte order mark, Excel reads the file in the system's own encoding.
    let mark = if rows.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}country,color\r\n{rows}").into()
}

/// Quotes a name for CSV. A leading apostrophe keeps a spreadsheet from running it as a formula.
fn cell(name: &str) -> String {
    let guard = if name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if name.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}

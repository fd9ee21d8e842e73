//! Reads the lines above a board of rooks (title, header, count and size), and detects whether a
//! list, a grid or an array follows.

use super::collector::Collector;
use super::header::{self, Table};
use super::pair;
use crate::format::cells::Layout;
use crate::format::grid::no_board;
use crate::format::lines::{Line, Lines, MAX_TITLES, first_line, padding_lines};
use crate::format::source::{Source, decode};
use crate::format::{ReadError, WRAP, brackets};
use crate::grid::plain_digits;
use crate::message::{Message, message};

pub const MAP_ADVICE: Message = message!("advice-map");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    List,
    Grid,
    Array,
}

pub struct Head {
    pub form: Form,
    /// The line on which the board starts.
    pub start: u32,
    /// Where x and y are, if a list has other columns too.
    pub table: Option<Table>,
}

/// Reads up to the first line of the board, without consuming any of the text in `source`.
pub fn read_head(source: &mut Source, collector: &mut Collector) -> Result<Head, ReadError> {
    let mut top = HeadReader { start: 1, ..HeadReader::default() };
    let (mut offset, mut number) = (0, 1);
    loop {
        let window = source.lines();
        while let Some((end, next)) = first_line(&window[offset..]) {
            let text = &plain_digits(decode(&window[offset..offset + end], number)?);
            if let Some(form) = top.read(Line { number, text }, collector)? {
                return Ok(top.finish(form, collector));
            }
            let (lines, bytes) = padding_lines(&window[offset + next..]);
            (offset, number) = (offset + next + bytes, number + 1 + lines);
        }
        if source.ended() {
            break;
        }
        source.grow()?;
    }
    match top.not_a_board {
        Some(error) if !top.has_header => Err(error),
        // A text of only separators is a spreadsheet's grid without a rook.
        _ if collector.given_size().is_none()
            && Lines::of(source.text()?).any(is_empty_row)
            && !top.has_header =>
        {
            Ok(top.finish(Form::Grid, collector))
        }
        _ if top.has_header
            || collector.given_size().is_some()
            || collector.announced.is_some() =>
        {
            Ok(Head { form: Form::List, start: number, table: None })
        }
        _ => Err(no_board()),
    }
}

fn is_empty_row(line: Line) -> bool {
    line.is_padding() && !line.content().is_empty()
}

#[derive(Default)]
struct HeadReader {
    start: u32,
    titles: usize,
    has_header: bool,
    /// The previous line, which may be a header.
    previous: String,
    /// The previous line, read as a table's header. Only the next line shows whether it was a
    /// title.
    table: Option<Table>,
    /// The index of the notice about the previous line, if that was skipped as a title.
    last_title: Option<usize>,
    /// Whether a title looked like a header in words that the reader does not know.
    has_unknown_header: bool,
    /// The error to report if no board follows the titles.
    not_a_board: Option<ReadError>,
    /// The notice to add if a lone number turns out to stand above a grid, and so is no count of
    /// pairs.
    count_notice: Option<Message>,
}

impl HeadReader {
    /// Reads one line. Returns the board's form if `line` is the board's first line.
    fn read(&mut self, line: Line, collector: &mut Collector) -> Result<Option<Form>, ReadError> {
        if collector.read_size(line)? || line.is_padding() {
            return Ok(None);
        }
        if let Some(words) = line.comment() {
            if words.eq_ignore_ascii_case(WRAP) {
                return Err(ReadError::cannot_wrap());
            }
            // NumPy writes its header as a comment.
            if words.split(' ').count() <= 2 && header::puts_row_first(words) == Some(true) {
                collector.row_first = true;
                collector.notices.push(message!("notice-row-first", line = line.name()));
            }
            return Ok(None);
        }
        let named = Table::with_row_names(&self.previous, line);
        if named.is_some() || self.table.is_some_and(|table| self.is_row_of(table, line)) {
            if named.is_some() && self.table.is_none() && !self.has_header {
                advise_column_first(collector);
            } else if let Some(notice) = self.last_title {
                collector.notices.remove(notice);
            }
            collector.notices.extend(
                named.filter(|it| it.is_guessed()).map(|_| message!("notice-row-headings")),
            );
            self.table = named.or(self.table);
            (self.start, collector.row_first) = (line.number, false);
            return Ok(Some(Form::List));
        }
        (self.table, self.last_title) = (None, None);
        if brackets::opens(line.text) || line.content().starts_with("[{") {
            self.start = line.number;
            return Ok(Some(Form::Array));
        }
        if let Some(count) = pair::lone_number(line.text).filter(|_| collector.announced.is_none())
        {
            collector.announced = Some((line.number, count));
            self.count_notice = Some(line.title_notice());
        } else if let Some(row_first) = header::puts_row_first(line.text) {
            (collector.row_first, self.has_header) = (row_first, true);
        } else if resembles_row(line) {
            return Ok(Some(Form::Grid));
        } else if pair::resembles_pair(line.text) {
            if self.has_unknown_header && !self.has_header && !collector.row_first {
                advise_column_first(collector);
            }
            self.start = line.number;
            return Ok(Some(Form::List));
        } else {
            self.skip_title(line, collector)?;
        }
        (self.start, self.table) = (line.number + 1, Table::under(line.text));
        self.previous = line.text.to_owned();
        Ok(None)
    }

    fn is_row_of(&self, table: Table, line: Line) -> bool {
        match pair::parse(line) {
            // Under `,x,y`, a plain pair is only indented, and is left to the fast path for lists.
            Ok(_) => self.last_title.is_some() && table.parse(line, 0).is_ok(),
            Err(_) => {
                table.parse(line, 0).is_ok()
                    || table.parts(line)
                        && !resembles_row(line)
                        && header::puts_row_first(line.text).is_none()
            }
        }
    }

    fn skip_title(&mut self, line: Line, collector: &mut Collector) -> Result<(), ReadError> {
        let error = self
            .not_a_board
            .get_or_insert_with(|| line.unexpected(message!("expected-rooks")).advise(MAP_ADVICE));
        self.titles += 1;
        if self.titles > MAX_TITLES {
            return Err(error.clone());
        }
        let (text, layout) = pair::cut(line.text);
        self.has_unknown_header = layout.cells(text).count() == 2 && layout != Layout::Spaced
            || header::names_row(text) == Some(true);
        self.last_title = Some(collector.notices.len());
        collector.notices.push(line.title_notice());
        Ok(())
    }

    fn finish(self, form: Form, collector: &mut Collector) -> Head {
        if form == Form::Grid {
            collector.announced = None;
            collector.notices.extend(self.count_notice);
        }
        Head { form, start: self.start, table: self.table }
    }
}

/// Extends the last notice, about an unrecognized header, to say that the column is read first.
fn advise_column_first(collector: &mut Collector) {
    if let Some(notice) = collector.notices.last_mut() {
        *notice = notice.clone().followed_by(message!("advice-column-first"));
    }
}

/// Whether `line` looks more like a grid's row, perhaps with a typo, than like a title.
fn resembles_row(line: Line) -> bool {
    let is_mark = |cell: &str| !matches!(cell, " " | "\t" | "," | ";" | "\"");
    let cells = Layout::Characters.cells(line.text).filter(|cell| is_mark(cell)).take(1000);
    let score: i32 = cells.map(|cell| if matches!(&*cell, "R" | "r" | ".") { 1 } else { -1 }).sum();
    score >= 0
}

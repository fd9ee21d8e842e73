
## Boards that can't be made. Each is a clause.

board-malformed-size = a size is one number, or two such as 8x6
board-empty = a board needs at least one row and one column
board-side-too-long = a side of this board can be at most { $longest }
board-too-many-rooks = a board can hold at most { $rooks } rooks
board-rook-outside = the rook at { $square } is off the { $size } board
board-malformed-map = the cells do not make a { $size } map
board-invalid-label = no country can have the label at { $square }

## Text that can't be read

two-sentences = { $first } { $second }
read-unexpected = Line { $line }: found { $found }, expected { $expected }.
read-end = the end of the text
read-no-board = There is no board in this text.
read-too-long = A file can be at most { $megabytes } MB.
read-input-failed = The input cannot be read: { $cause }.
read-impossible = This board is not possible: { $cause }.
file-picture = This is a picture, and a board is read from text. Type the board or draw it in the playground, or open the text that the picture was made from.
file-workbook = This is a workbook, a document or an archive, not plain text. Save the board as CSV (UTF-8), or copy its cells and paste them.
file-pdf = This is a PDF, not plain text. Copy the board out of it and paste that.
file-markup = This is a formatted document or a drawing, not plain text. Save the board as plain text, or copy it and paste that.
file-compressed = This file is compressed. Unpack it first.
file-utf-16 = This text is UTF-16 ("Unicode text"); save it as UTF-8.

## The $found of read-unexpected. Each $text is a part of the input, in quotes.

found-byte = the byte { $byte }
found-empty-row = an empty row
found-too-many-rows = more than { $rows } rows
found-too-many-cells = a row of more than { $cells } cells
found-separator =
    a { $separator ->
        [space] space
        [comma] comma
        [semicolon] semicolon
       *[other] tab
    } in { $text }
found-no-separator =
    no { $separator ->
        [space] space
        [comma] comma
        [semicolon] semicolon
       *[other] tab
    } in { $text }
found-ragged-row =
    a ragged row of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } ({ $text })
found-in-column = { $text } in column { $column }
found-one-number = one number alone in { $text }
found-third-number = a third number in { $text }
found-extra-cells = too many cells in { $text }
found-totals = a row of totals in { $text }
found-rook-outside = a rook off the board at { $place }
found-fraction = a fraction in { $text }
found-fraction-or-thousands = a fraction or thousands in { $text }
found-rounded = a rounded number in { $text }
found-rook-too-many = one rook too many
found-count = the count { $count }

## The $expected of read-unexpected

expected-utf-8 = UTF-8 text; save it as UTF-8
expected-whole-row = a whole row in quotes or in brackets
expected-comma-or = a comma or { $close }
expected-string-or-array = a string or an array as a row
expected-cell = at least one cell
expected-rows-alike = only strings or only arrays as rows
expected-side-limit = at most { $longest }, the limit for a side of this board
expected-any-side-limit = at most { $longest }, the limit for a side
expected-no-separator = none as in line { $line }
expected-separators =
    { $separator ->
        [space] spaces
        [comma] commas
        [semicolon] semicolons
       *[other] tabs
    } between cells as in line { $line }
expected-cells = { $cells } as in line { $line }
expected-label = a label without tabs or control characters
expected-map = a map, not a list of rooks
expected-rooks = a row of R and . or a pair such as "3 5"
expected-rook-or-dot = R for a rook or . for an empty square
expected-keys = the keys "x" and "y", once each
expected-pair = two whole numbers, such as "3 5"
expected-x-and-y = only x and y
expected-one-per-heading = one under each heading
expected-only-rooks = only rooks
expected-from-one = 1 or more: positions count from 1
expected-plain-digits = plain digits, such as 1 or 1000
expected-all-digits = all of its digits
expected-size = a size: { $cause }
expected-size-once = the size only once, above the first rook
expected-rook-limit = at most { $rooks } rooks
expected-count =
    { $pairs }, as the list has { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
expected-square = a square of the { $size } board

## What to do about it

advice-quote = A quoted cell must end on its line.
advice-space = A space is not a cell: write "." for sea or an empty square.
advice-title = If it is a title, start it with "# ".
advice-names = If a name has spaces, put it in double quotes, and commas between cells.
advice-rooks = If this is a board of rooks, open it in friendly rooks or raging rooks.
advice-map = If this is a map, open it in the map puzzle.
advice-keep-all = To keep every row and column, add the line "# { $directive }".
advice-column-first = The column is read first; a header "row,col" puts the row first.
advice-more-columns = A list with more columns needs a header such as "id,x,y", and a grid has R and dots.
advice-larger-board = For a larger board, start with a line such as "# size: 2000000".
advice-count = One number alone on top is a count; a size is written "# size: 8x8".

## What a text's author may not have meant

notice-title = Line { $line } was skipped as a title: { $text }.
notice-row-or-title = Line { $line } was read as a row with the country { $text }. If it is a title, start it with "# ".
notice-row-headings = The first column was skipped as the headings of the rows.
notice-comment = Line { $line } was skipped as a comment. If it is a row, put its first # in quotes.
notice-taken-apart = Flags or syllables were taken apart, since only then are the rows of one length. To keep them whole, put spaces between the cells.
notice-lined-up = Lines { $first } and { $second } were lined up by ignoring their spaces.
notice-pairs = Each row is a pair of numbers.
notice-only-r = The only country is R.
notice-name-per-line = Each line was read as one name, such as { $text }. For a country per character, make the lines equally long, with nothing after them.
notice-cell-per-character = Each character of { $text } was read as a cell. For one name per line, end each with a comma.
notice-run = { $text } was read as one name. If the spaces are sea, write "." for them.
notice-missing-value = { $text } was read as a country. If it is sea, write "." for it.
notice-lookalikes = { $first } and { $second } are two countries, whose accents are stored differently. If they are one, type both anew.
notice-letter-case = { $first } and { $second } were read as one country, because letter case is ignored. The match-case option keeps them apart.
notice-row-first = Line { $line } was taken as a header: the row comes first.
notice-top-left = The grid is { $grid }, and was placed at the top left of the { $board } board.

## What the library's checkers find. Each is a clause.

flaw-uncolored-rook = not every rook has one color
flaw-no-such-color = no color { $color }
flaw-splittable = color { $color } could be split
flaw-attacked = { $square } is attacked
flaw-unused-color = a color is not used
flaw-lines-miscounted = the empty lines are miscounted
flaw-outside = { $square } is off the board
flaw-safe-square = a square is still safe
flaw-too-many-rooks = fewer rooks would do
flaw-wrong-countries = not exactly the countries on the map have colors
flaw-color-count = there are not { $colors } colors
flaw-neighbors = { $first } and { $second } are neighbors of one color
flaw-wrong-count = a count is wrong
flaw-proof-countries = the proof names a country twice, or one that is not on the map
flaw-proof-unsound = the proof does not hold
flaw-wrong-status = the status does not follow from the coloring and proof

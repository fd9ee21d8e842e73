### English, which every other catalog is held to. The syntax is Fluent: https://projectfluent.org

## Building blocks

verbatim = { $text }
list-more = { $count } more
size = { $width }×{ $height }
headline = { $number } { $unit } { $rest }
cursor = Column { $column }, row { $row }: { $content }
hint-nothing-left = There is nothing left to improve.

## Nouns that follow a count

noun-rooks =
    { $count ->
        [one] rook
       *[other] rooks
    }
noun-colors =
    { $count ->
        [one] color
       *[other] colors
    }
noun-extra-rooks =
    { $count ->
        [one] extra rook
       *[other] extra rooks
    }
noun-empty-rows =
    { $count ->
        [one] empty row
       *[other] empty rows
    }
noun-empty-columns =
    { $count ->
        [one] empty column
       *[other] empty columns
    }
noun-safe-squares =
    { $count ->
        [one] safe square
       *[other] safe squares
    }
noun-countries =
    { $count ->
        [one] country
       *[other] countries
    }
noun-borders =
    { $count ->
        [one] border
       *[other] borders
    }
noun-mutual-neighbors =
    { $count ->
        [one] mutual neighbor
       *[other] mutual neighbors
    }
noun-split-countries =
    { $count ->
        [one] split country
       *[other] split countries
    }

## Facts beside the answer

fact-rooks = Rooks
fact-repeats = Repeats
fact-last-digits = Last three digits
fact-empty-rows = Empty rows
fact-empty-columns = Empty columns
safe-squares = Safe squares
fact-countries = Countries
fact-borders = Borders

## A challenge's goal. With $capital, a condition stands alone as opposed to inside a sentence.

goal-none =
    { $capital ->
        [yes] No
       *[no] no
    } { $noun }
goal-exactly =
    { $capital ->
        [yes] Exactly
       *[no] exactly
    } { $count } { $noun }
goal-most =
    { $capital ->
        [yes] At most
       *[no] at most
    } { $count } { $noun }
goal-least =
    { $capital ->
        [yes] At least
       *[no] at least
    } { $count } { $noun }
goal-now =
    { $known ->
        [yes] now { $least }
       *[no] now { $least } to { $most }
    }
goal-sentence = Goal: { $conditions }.

## Commands that are refused

refusal-damaged = The saved board or its state is damaged.
refusal-out-of-range = That value is out of range.
refusal-size = “{ $text }” won't work: { $cause }.
refusal-read-only = This board is read-only.
refusal-size-fixed = The board's size is part of the challenge.
refusal-impossible = That won't work: { $cause }.
refusal-off-board = { $square } is not on this { $size } board. Positions count from 1.
refusal-puzzle = There is no puzzle named “{ $name }”. The puzzles are { $names }.
refusal-algorithm = There is no algorithm named “{ $name }”. This puzzle has { $names }.
refusal-goal = The goal “{ $goal }” can't be read. Write conditions such as { $example }>=3, with =, <= or >=, on { $names }.

## A board of rooks

rooks-noun = Board
rooks-advice = Click or drag to place and remove rooks.
rooks-next = Next rook
rooks-introduction =
    Board of { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    } and { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
rooks-size-assumed = The list gave no size, so the board is { $side } a side.
rooks-fit = Fit to rooks ({ $size })
rooks-square =
    { $content }. It sees { $row ->
        [one] { $row } rook
       *[other] { $row } rooks
    } in its row and { $column } in its column.
square-rook = rook
square-plain-rook = rook, no color
square-colored-rook = rook, color { $color }
square-extra-rook = extra rook
square-safe = empty, safe
square-attacked = empty, attacked
square-empty = empty
legend-rook = Rook
legend-extra-rook = Extra rook
legend-extra-rooks = Extra rooks
legend-one-line-empty = Row or column empty, not both

## A map

map-noun = Map
map-advice = Drag to paint.
map-introduction =
    Map of { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    } and { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
map-needs-country = Type a name in the Country field, or press New country.
map-bad-label = “{ $label }” can't be a country's label. Try a letter or a name.
tool-brush = Brush
tool-bucket = Bucket
tool-rectangle = Rectangle
tool-pick = Pick
tool-erase = Erase
cell-sea = sea.
cell-land =
    { $country }. { $count ->
        [0] No neighbors.
       *[other] Neighbors: { $neighbors }.
    }
cell-country =
    { $state ->
        [colored] { $name }, color { $color }
        [plain] { $name }, no color
        [aside] { $name }, set aside
       *[other] { $name }
    }
cell-neighbor =
    { $state ->
        [colored] { $name } with color { $color }
        [plain] { $name } with no color
        [aside] { $name } set aside
       *[other] { $name }
    }
pointed-country = { $square } { $name }
pointed-sea = { $square } sea
legend-aside = Set aside
legend-proof = Neighbors in the proof

## Friendly rooks

friendly-title = Friendly rooks
friendly-question = Rooks of different colors attack each other. How many colors can they have in peace?
friendly-task = Color every rook, in as many colors as you can. Rooks that see each other must match.
friendly-algorithm = Merging groups
friendly-answer =
    { $rooks ->
        [0] on an empty board. Place a rook to begin.
        [one] is all that one rook can have.
       *[other] at most, if none of these { $rooks } rooks is to be attacked.
    }
friendly-in-row = in row { $row }
friendly-in-column = in column { $column }
friendly-too-large-to-try = This board is too large to color by hand: the limit is { $rooks } rooks.
friendly-mistake = The rooks at { $first } and { $second } attack each other { $line }.
friendly-unfinished =
    { $rooks ->
        [one] { $rooks } rook
       *[other] { $rooks } rooks
    } still to color.
friendly-valid =
    Valid: no rook is attacked. But you can use more than { $colors ->
        [one] { $colors } color
       *[other] { $colors } colors
    }.
friendly-best =
    The best possible: { $colors ->
        [one] { $colors } color
       *[other] { $colors } colors
    }, and no rook is attacked.
friendly-hint-tied = This can't be completed: a chain of rooks ties { $first } and { $second }, so they must match.
friendly-hint-free = This can't reach the most colors: nothing ties { $first } and { $second }, so give them different ones.
friendly-hint-sees = { $square } sees { $seen }, so it must have color { $color } too.
friendly-hint-new = Nothing ties { $square } to a colored rook, so it can have a new color: { $color }.
friendly-too-large-to-step = This board is too large to step through: the limit is { $rooks } rooks.
friendly-pseudocode =
    put each rook in its own group
    for each two rooks that see each other:
      if their groups differ, merge them
      otherwise do nothing
    give each group its own color
friendly-step-start =
    At first each rook is on its own: { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    }.
friendly-step-merge =
    { $first } and { $second } see each other { $line }, so group { $goes } joins group { $stays }. That leaves { $groups ->
        [one] { $groups } group
       *[other] { $groups } groups
    }.
friendly-step-same = { $first } and { $second } see each other { $line }, but both are in group { $group } already.
friendly-step-end =
    No pair is left. Each group gets its own color: { $colors ->
        [one] { $colors } color
       *[other] { $colors } colors
    }.
friendly-why-empty = There are no rooks, so there is nothing to color.
friendly-why-alone = One rook has one color, and nothing to attack.
friendly-why-choose =
    { $drawn ->
        [yes] Choose
       *[no] There are too many lines to draw. Choose
    } two rooks to see what ties them.
friendly-why-choose-second = Now choose a second rook to compare with { $first }.
-friendly-rule = Rooks that see each other along a row or a column must match.
friendly-why-one-group = { -friendly-rule } Those lines tie all { $rooks } rooks into one group, so a second color would start a fight.
friendly-why-all-apart = { -friendly-rule } None of these { $rooks } rooks sees another, so each has its own color.
friendly-why-groups = { -friendly-rule } Those lines tie these { $rooks } rooks into { $groups } groups, and a group can have only one color. No line joins two groups, so each gets its own.
friendly-why-no-chain = No chain leads from { $first } to { $second }. One is in group { $one } and the other in group { $other }, and those groups share no row or column. So the two rooks can differ.
friendly-why-chain =
    { $links ->
        [one] The rooks at { $first } and { $second } see each other, so they must match.
       *[other] A chain of { $links } links leads from { $first } to { $second }. Each rook on it sees the next, and so must match it. That forces the two ends to match.
    }

## Raging rooks

raging-title = Raging rooks
raging-question = A rook attacks its whole row and column. How few extra rooks leave no square safe?
raging-task = Add as few rooks as you can, until no square is safe.
raging-algorithm = Counting lines
raging-answer =
    { $rooks ->
        [0] are needed: every square is attacked already.
        [one] is needed to attack every square.
       *[other] are the fewest that attack every square.
    }
raging-foretold = Extra rooks needed: { $rooks }.
raging-download = Save the extra rooks
raging-unfinished =
    { $squares ->
        [one] Only { $square } is still safe.
       *[other] { $squares } squares are still safe, such as { $square }.
    }
raging-placed =
    You have placed { $rooks ->
        [one] { $rooks } extra rook
       *[other] { $rooks } extra rooks
    }.
raging-valid =
    Valid: no square is safe. But you can do it with fewer than { $rooks ->
        [one] { $rooks } extra rook
       *[other] { $rooks } extra rooks
    }.
raging-best =
    The best possible: { $rooks ->
        [one] { $rooks } extra rook
       *[other] { $rooks } extra rooks
    }, and no square is safe.
raging-wasted =
    { $count ->
        [one] The one at { $squares } is wasted.
       *[other] Those at { $squares } are wasted.
    }
raging-hint-wasted = This can't be completed with the fewest rooks: the one at { $square } brings the end no nearer. Take it away.
raging-hint-place = Column { $column } and row { $row } were both empty, so a rook at { $square } fills two lines at once.
raging-too-large-to-step = This board is too large to step through: the limit is { $rooks } rooks and { $side } squares a side.
raging-pseudocode =
    start with every line empty
    for each rook, mark its row and column
    count the empty rows
    count the empty columns
    while a row and a column are empty:
      put a rook where the first two cross
    answer the smaller count
raging-step-start = No line is marked yet, so every square counts as safe.
raging-step-mark = The rook at { $square } marks column { $column } and row { $row }.
raging-step-rows =
    { $count ->
        [0] That leaves 0 empty rows.
        [one] That leaves { $count } empty row: { $lines }.
       *[other] That leaves { $count } empty rows: { $lines }.
    }
raging-step-columns =
    { $count ->
        [0] That leaves 0 empty columns.
        [one] That leaves { $count } empty column: { $lines }.
       *[other] That leaves { $count } empty columns: { $lines }.
    }
raging-step-place = Column { $column } and row { $row } are both empty. One rook at { $square } fills both.
raging-step-end =
    Every { $line ->
        [row] row
       *[column] column
    } has a rook, so no square is safe. It took { $rooks ->
        [one] { $rooks } extra rook
       *[other] { $rooks } extra rooks
    }.
raging-why-covered =
    { $line ->
        [row] Every row has a rook, and every square lies in a row.
       *[column] Every column has a rook, and every square lies in a column.
    } So no square is safe.
raging-why-fewer =
    This board has { $rows ->
        [one] { $rows } empty row
       *[other] { $rows } empty rows
    } and { $columns ->
        [one] { $columns } empty column
       *[other] { $columns } empty columns
    }. { $fewer ->
        [0] Without another rook
        [one] A rook fills at most one of each, so with only { $fewer } extra rook
       *[other] A rook fills at most one of each, so with only { $fewer } extra rooks
    }, an empty row and an empty column are left, and they cross in a safe square.
raging-why-choose = Choose an extra rook to take it away.
raging-why-without =
    Without that rook, column { $column } and row { $row } are empty again, and { $square } is { $others ->
        [0] safe
        [one] safe, along with { $others } other square
       *[other] safe, along with { $others } other squares
    }. The same goes for every extra rook: none can be spared.
raging-why-choose-another = Choose another extra rook, or any other square to put this one back.

## Map coloring

map-title = Map coloring
map-question = Countries that share a border must differ in color. How few colors will do?
map-task = Color every country, in as few colors as you can. Neighbors must differ.
map-answer-empty = on an open sea. Paint a country to begin.
map-answer-alone = is all that one country needs.
map-answer-apart = is enough: none of these { $countries } countries touch.
map-answer-fewest = are the fewest for these { $countries } countries.
map-answer-enough = are enough for these { $countries } countries. Whether fewer would do is not known.
map-answer-impossible =
    { $proven ->
        [yes] are needed
       *[no] are the fewest found
    }. Four are impossible, because of split countries.
map-answer-undecided = are the fewest found. Whether four would do is undecided.
map-split =
    { $count ->
        [one] { $countries } is split, and its pieces share one color.
       *[other] { $countries } are split, and the pieces of each share one color.
    }
map-split-notice = { $warning } The pieces option makes each piece a country.
map-separate = Make each piece a country
map-too-large-to-try = This map is too large to color by hand: the limit is { $countries } countries.
map-mistake = { $first } and { $second } share a border, and both have color { $color }.
map-unfinished =
    { $countries ->
        [one] { $countries } country
       *[other] { $countries } countries
    } still to color.
map-best =
    The best possible: { $colors ->
        [one] { $colors } color
       *[other] { $colors } colors
    }, and all neighbors differ.
map-valid =
    Valid: all neighbors differ. { $beaten ->
        [yes] But you can do it with fewer than { $colors } colors.
       *[no] Whether fewer than { $colors } colors would do is not known.
    }
map-hint-clash = This can't be completed: { $clash } Change one of them.
map-hint-unknown = A quick search can't tell whether this can be completed.
map-hint-take-back =
    This can't be { $more ->
        [yes] completed with the fewest colors
       *[no] completed
    }. { $alone ->
        [yes] Take back the color of
       *[no] More than one color may have to go. First take back that of
    } { $country }.
map-hint-color =
    { $forced ->
        [yes] The neighbors of { $country } have every other color, so it must have color { $color }.
       *[no] { $country } gets color { $color }. The rest can still be colored from there.
    }
map-too-large-to-step = This map is too large to step through: the limit is { $countries } countries.
map-greedy = Greedy
map-backtracking = Backtracking
map-kempe = Kempe swaps
map-greedy-pseudocode =
    for each country, in alphabetical order:
      give it the lowest color its neighbors lack
      if they have all four, take one more
    count the colors
map-backtracking-pseudocode =
    take the next country, in alphabetical order:
      try the next color its neighbors lack
      if there is none, it is a dead end:
        go back and undo the last choice
    count the colors
map-kempe-pseudocode =
    set aside the country with fewest neighbors
    bring them back, last first:
      give it a color its neighbors lack
      if they have all four:
        swap two colors along a chain
        failing that, take a neighbor's color
    count the colors
map-step-start =
    { $count ->
        [one] { $count } country
       *[other] { $count } countries
    } to color.
map-step-start-in-order =
    { $count } countries to color, in alphabetical { $lettered ->
        [yes] order, with labels of one letter and then of two first
       *[no] order
    }: { $countries }.
map-step-tally = in use at this step.
map-step-aside =
    { $country } has { $neighbors ->
        [one] { $neighbors } neighbor
       *[other] { $neighbors } neighbors
    } { $fewest ->
        [yes] left, and no country in play has fewer
       *[no] left
    }. Set it aside.
map-step-colors =
    { $count ->
        [one] color
       *[other] colors
    } { $colors }
map-step-color =
    { $country } { $sees ->
        [yes] sees { $seen }
       *[no] has no colored neighbor
    }{ $retries ->
        [yes] , and has tried { $tried }.
       *[no] .
    } It takes color { $color }.
map-step-stuck = { $country } is stuck: none of the four colors is left for it.
map-step-uncolor = { $country } gives up color { $color }.
map-step-swap =
    Swap colors { $first } and { $second } on { $countries }. No other country of either color touches { $count ->
        [one] it
       *[other] them
    }, so nothing clashes.
map-step-too-long = After { $steps } steps it is still not done, so the playback stops here.
map-step-failed = It has run out of things to try, and found no way with four colors.
map-step-done =
    Done, with { $colors ->
        [one] { $colors } color
       *[other] { $colors } colors
    }.
map-step-done-poorly = Done, with { $colors } colors. But this map can be colored with { $fewest }.
map-why-empty = There are no countries, so there is nothing to color.
map-why-apart = No country borders another, so one color is enough.
map-why-border = { $countries } share a border, so one color is not enough.
map-why-triangle = { $countries } all touch each other, so they need 3 colors.
map-why-ring = { $countries } form a ring of { $count }. Two colors would have to take turns around it, and on an odd ring the last country would match the first. So it needs 3.
map-why-mutual = { $countries } all touch each other, so no two of them can match. They need { $count } colors.
map-why-wheel = { $ring } form a ring of { $count }, and an odd ring needs 3 colors. { $hub } touches them all, so it needs a fourth.
map-why-search = Take just these { $count } countries: { $countries }. A search through every way to give them { $fewer } colors finds that two neighbors always match. So they need { $needs }.
map-why-found =
    { $proven ->
        [yes] The coloring shown uses { $colors }, so none does better.
       *[no] The coloring shown uses { $colors }. The search ran out of steps before it could tell whether as few as { $needed } would do.
    }
map-why-theorem = { $found } The four-color theorem is safe: it speaks only of countries in one piece.

## The command line, which speaks English only

cli-cannot-open = Cannot open { $path }: { $cause }.
cli-cannot-write = Cannot write the answer: { $cause }.
cli-four-impossible = Four colors are impossible: { $countries } need five or more. The best coloring found has { $colors } colors.
cli-four-undecided = Four colors are undecided: the search ended with no such coloring and no proof against one. The best coloring found has { $colors } colors.

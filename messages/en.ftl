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
legend-safe = Safe without extra rooks
legend-empty-line =
    { $line ->
        [row] Empty row
       *[column] Empty column
    }
legend-one-line-empty = Row or column empty, not both

## A map

map-noun = Map
map-advice = Drag from the sea for a new country, or from a country to extend it.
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
map-nothing-cut = Nothing was cut. A cut must go right across a country, from edge to edge.
tool-draw = Draw
tool-knife = Knife
tool-paint = Paint
tool-brush = Brush
tool-bucket = Bucket
tool-rectangle = Rectangle
tool-pick = Pick
tool-erase = Erase
tool-knife-advice = Drag right across a country.
tool-brush-advice = Drag to paint this country.
tool-bucket-advice = Click an area to fill it.
tool-rectangle-advice = Drag from corner to corner.
tool-pick-advice = Click a country to paint with.
tool-erase-advice = Drag to make sea.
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

## Outlines

outlines-introduction =
    Map of { $countries ->
        [one] { $countries } country
       *[other] { $countries } countries
    }.
outlines-selected =
    { $count ->
        [0] Select countries on the map to rename, join or leave them out.
       *[other] Selected: { $countries }.
    }
outlines-neighbors =
    { $count ->
        [0] Selected: { $name }, which has no neighbors. Select a second country to add or remove a border.
       *[other] Selected: { $name }, which borders { $neighbors }. Select a second country to add or remove a border.
    }
outlines-distance =
    { $meters ->
        [yes] { $distance } m
       *[no] { $distance }
    }
outlines-bad-name =
    { $taken ->
        [yes] Another country is named “{ $name }”. To make the two one, select both and join them.
       *[no] A country needs a name.
    }
action-rename = Rename
action-add-border = Add a border
action-remove-border = Remove their border
outlines-locked-apart = { $first } and { $second } are locked to different colors, and a country has only one. Unlock one of them under Give colors, then join them.
action-join = Join
action-leave-out = Leave out
action-keep = Leave out the rest
action-deselect = Select none
action-inexact = Show the next inexact border
action-gap = Bridge gaps up to { $distance }
action-layer = Layer
action-names = Names from
action-field = Name
advice-outlines = Choose a country; drag to pan.
pointed-open-sea = Sea
legend-tiny-country = Country too small to draw
legend-added-border = Neighbors by an added border
map-save-table = Save as a table
map-save-geojson = Save as GeoJSON
map-save-neighbors = Save the neighbors
find-button = Find a country…
find-short = Find…
find-title = Find a country
refusal-not-found = Nothing on this board is named “{ $name }”.
outlines-no-polygons =
    This file has { $count ->
        [0] no features
        [one] one feature, but no polygon
       *[other] { $count } features, but no polygon
    }. A country needs an area, and points and lines have none.
outlines-no-layer = There is no layer named “{ $name }”. This file has { $names }.
outlines-no-property =
    No feature has a property named “{ $name }”. { $count ->
        [0] They have none that could name them.
       *[other] They have { $names }.
    }
outlines-needed = Only a map that was read from GeoJSON or TopoJSON can be written as GeoJSON.
outlines-too-new = This map was saved by a newer version of gridproof.
outlines-too-many-features = A map can have at most { $most } features.
outlines-too-many-points = A map's outlines can have at most { $most } vertices. Simplify them first, as mapshaper does.
outlines-too-deep = Geometry collections can be nested at most { $most } deep.
outlines-stacked = More than { $most } outlines lie on top of each other. Keep one copy of each feature.
outlines-too-many-overlaps = More than { $most } pairs of these outlines overlap or come close. Keep fewer features, or one layer.
outlines-bad-gap = The gap must be a number from 0 up, without a unit.
outlines-unknown-neighbor = The file’s member “gridproof” lists a border of “{ $name }”, but no country has that name. Correct the name there, or delete the border.
file-other-map = This is a shapefile, a KML file or a GeoPackage. Convert it to GeoJSON first: with mapshaper.org, with Export in QGIS, or with the command: ogr2ogr map.geojson FILE
file-esri-json = This is Esri JSON. Export or request it as GeoJSON instead.
expected-json = valid JSON at character { $column }
expected-rest-of-json = more JSON: the file may have been cut off
expected-feature = GeoJSON or TopoJSON, with a "type"
expected-features = a collection with a list of features
expected-layers = the "objects" of a topology
expected-geometry = a geometry, such as a Polygon or a MultiPolygon
expected-positions = rings of positions, each a pair of numbers such as [2.35, 48.85]
expected-arcs = lists of arc numbers below { $count }
notice-no-area =
    { $count ->
        [one] One feature was skipped: it is a point, a line or empty.
       *[other] { $count } features were skipped: they are points, lines or empty.
    }
notice-slivers =
    { $count ->
        [one] The outlines of { $first } and { $second } don’t match exactly. They run side by side, so they are neighbors.
       *[other] { $count } pairs of outlines run side by side without matching exactly, such as { $first } and { $second }. They are neighbors.
    }
notice-streets = Many of these outlines face each other across a street or a river, so they are not neighbors. A gap of { $distance } would make them so.
notice-overlap =
    { $count ->
        [one] { $first } and { $second } overlap, so they are neighbors.
       *[other] { $count } pairs of countries overlap, such as { $first } and { $second }. They are neighbors.
    }
notice-incomplete = This map is incomplete: the ArcGIS server sent only some of its features (exceededTransferLimit).
notice-property-renamed = In the saved file, your property “{ $old }” is named “{ $new }”, since gridproof writes its own there.

## Counting

noun-solutions =
    { $count ->
        [one] best answer
       *[other] best answers
    }
count-fact = Best answers
count-button = Count the best answers
count-waiting = counting…
count-missing =
    { $error ->
        [unproven] unknown
       *[outOfReach] out of reach
    }
count-digits = a number of { $digits } digits
count-place = Answer { $place }
count-previous = Previous answer
count-next = Next answer
count-box = Colors in the box
count-colorings = Colorings
count-now-over = now more than { $count }
count-out-of-reach = The count is out of reach: an exact one would take too many steps or too much memory.
count-unproven = The fewest colors are not proven, so the best colorings can't be counted. Say how many colors to count with.
bad-effort = The effort must be a whole number from 1 to 4,294,967,295.
count-bad-colors = The number of colors must be a whole number from 0 to 4,294,967,295.

## Friendly rooks

friendly-title = Friendly rooks
friendly-question = How many colors can these rooks have, if rooks in one row or column must match?
friendly-task = Color every rook, in as many colors as you can. Rooks that see each other must match.
friendly-algorithm = Merging groups
friendly-answer =
    { $rooks ->
        [0] on an empty board. Place a rook to begin.
        [one] is all that one rook can have.
       *[other] at most for these { $rooks } rooks: one for each linked group.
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
raging-question = How few extra rooks will attack every square, if each attacks its row and its column?
raging-task = Add as few rooks as you can, until no square is safe.
raging-algorithm = Counting lines
raging-answer =
    { $rooks ->
        [0] are needed: every square is attacked already.
        [one] is needed to attack every square.
       *[other] are the fewest that attack every square: one for each empty { $line ->
            [row] row
           *[column] column
        }.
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
map-question = How few colors does this map need, if countries that share a border must differ?
map-task = Color every country, in as few colors as you can. Neighbors must differ.
task-within = Use up to { $colors } colors. Neighbors must differ.
map-answer-empty = on an open sea. Draw a country to begin.
map-answer-alone = is all that one country needs.
map-answer-apart = is enough: none of these { $countries } countries touch.
map-answer-fewest = are the fewest for these { $countries } countries.
map-answer-enough = are enough for these { $countries } countries. Whether fewer would do is not known.
map-answer-impossible =
    { $proven ->
        [yes] are needed
       *[no] are the fewest found
    }. Four are impossible, because { $split ->
        [yes] of split countries
       *[no] countries lie on top of each other
    }.
map-answer-undecided = are the fewest found. Whether four would do is undecided.
map-answer-past-seven =
    { $proven ->
        [yes] are needed
       *[no] are the fewest found
    }. On a torus, seven are enough only if no country is split.
map-split =
    { $count ->
        [one] { $countries } is split, and its pieces share one color.
       *[other] { $countries } are split, and the pieces of each share one color.
    }
map-split-on-torus = Split, even across the edges: { $countries }. The pieces of a country share one color.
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
map-within = Solved: all neighbors differ, within { $colors } colors.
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
      if they have all { $enough }, take one more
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
map-heawood-pseudocode =
    set aside the country with fewest neighbors
    bring them back, last first:
      give it a color its neighbors lack
      if they have all 7, take one more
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
map-step-stuck = { $country } is stuck: none of the { $enough } colors is left for it.
map-step-uncolor = { $country } gives up color { $color }.
map-step-swap =
    Swap colors { $first } and { $second } on { $countries }. No other country of either color touches { $count ->
        [one] it
       *[other] them
    }, so nothing clashes.
map-step-double =
    { $first ->
        [yes] No single swap helps, so Kempe would make two at once. The first
       *[no] The second
    } takes color { $freed } from { $twin }, by swapping it with { $other } on { $countries }. Alone, it is safe.
map-step-tangled = But the two chains touch. After both swaps, the neighbors { $countries } match. This is the gap in Kempe's proof.
swap-switch = Swap Kempe chains
swap-advice = Choose a country, and a second color above the board.
swap-button = Swap
swap-same = { $name } has color { $color } already. Choose another color.
swap-given = This chain can't be swapped: the color of { $name } is given.
swap-chain = The chain of colors { $first } and { $second }: { $countries }.
swap-done = Swapped. { $chain }
swap-no-answer = Nothing was swapped, since the result would not be a best coloring.
map-step-too-long = After { $steps } steps it is still not done, so the playback stops here.
map-step-failed = It has run out of things to try, and found no way with { $enough } colors.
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
map-why-so-far = The coloring shown uses { $colors }. Whether as few as { $needed } would do is not known yet.
map-why-pieces =
    Here, { $countries } { $count ->
        [one] lies
       *[other] lie
    } in several pieces, which are outlined.
map-why-theorem = { $found } The four-color theorem is safe: it speaks only of countries in one piece.

## Given colors, and new puzzles

legend-given = Given color
given-task = Color the rest with colors 1 to 4, so that neighbors differ. A padlock marks a given color.
given-answer = are in use on these { $countries } countries, with the given ones kept.
given-answer-failed =
    are in use here, but { $proven ->
        [yes] no coloring with four keeps the given ones
       *[no] whether four can keep the given ones is undecided
    }.
given-outlook =
    { $left ->
        [none] No coloring with four colors keeps the given ones.
        [one] Exactly one coloring keeps the given colors.
        [many] More than one coloring keeps the given colors.
       *[unknown] The search can't tell how many colorings keep the given colors.
    }
given-inexact-border =
    { $clash ->
        [yes] { $first } and { $second } have the same given color, but they are neighbors, though their outlines don’t match exactly. A map saved by an earlier gridproof may have lacked that border. Change a given color, or remove the border in Edit.
       *[no] The given colors fit no coloring now that outlines which don’t match exactly are neighbors, such as { $first } and { $second }. A map saved by an earlier gridproof may have lacked that border. Change a given color, or remove the border in Edit.
    }
given-solved = Solved! All neighbors differ, and the given colors are kept.
given-why-four = With given colors, the map is played with four.
given-why-clash = { $countries } share a border, and are given the same color.
given-why-search = A search through every way to fill in the rest with four colors finds that two neighbors always match.
given-no-steps =
    { $kempe ->
        [yes] Kempe's swaps would change the given colors. Choose another algorithm.
       *[no] No coloring keeps the given colors, so there is nothing to step through.
    }
given-switch = Give colors
given-advice = Choose a color, then a country, to lock it. The same again unlocks it.
given-clear = Unlock all
given-done = Done
clues-need-four = No coloring of this map with four colors was found, so it makes no puzzle.
clues-none =
    No { $level ->
        [easy] easy
        [medium] medium
       *[hard] hard
    } puzzle was found on this map. That takes more countries that touch each other.
fresh-new = New puzzle
fresh-next = Next puzzle
fresh-make = Make it a puzzle
fresh-level = Level
fresh-easy = Easy
fresh-medium = Medium
fresh-hard = Hard
fresh-seed-button = Puzzle from a seed…
fresh-seed-about = The same seed, level and size always give the same puzzle.
try-pencil = Pencil
try-hint-more = Press Hint again for more.
fresh-size = Size
advanced = Advanced
lesson-look = Look at { $country }. Which colors do its neighbors have?
lesson-look-at-several = Look at { $countries }. Which colors does each have left?
lesson-one-left = The neighbors of { $country } have colors { $seen }. That leaves only { $color }.
lesson-pair = { $first } and { $second } are neighbors, and both have only colors { $pair } left. Between them they use up both, so { $country }, which touches the two, can have neither.
lesson-forced = { $country } is { $color }
lesson-chain = Suppose that { $first } is not { $color }. Then, one forcing the next, { $forced }. So either { $first } or { $last } is { $color }, and { $country }, which touches both, can't be.
lesson-move = So { $country } has color { $color }.

## Checking an answer

review-button = Check my answer
review-about = Paste your answer, or open its file: a number, or all that your program has worked out. The board stays as it is.
review-field = Your answer
review-file = Choose a file…
review-submit = Check
review-empty = This answer is empty, so there is nothing to check. Your marks on the board stay as they are.
review-waiting = The board isn't solved yet. Try again in a moment.
review-pasted = Is “{ $text }” your answer, or another board?
review-pasted-check = Check it as my answer
review-pasted-open = Open it as a board
review-number-right = { $number } is the answer.
review-last-three = These are only the last three digits of the answer. Give the whole number.
review-number-unproven = { $number } is the best that was found, but it is not proven to be the answer.
review-number-wrong =
    { $number } is not { $proven ->
        [yes] the answer
       *[no] the best that was found
    }.
review-off-board = { $square } is not on this { $size } board.
review-other-size = The answer's grid doesn't have the board's size, { $size }.
review-occupied = A rook stands on { $square } already.
review-no-rook = There is no rook on { $square }.
review-no-country = This map has no country named “{ $name }”.
review-colored-sea = { $square } is sea, and can have no color.
review-two-colors = { $name } has two different colors.
review-for-one = The first is at { $name }.
review-clash = { $first } and { $second } share a border, and have the same color.
review-blank =
    { $countries } { $count ->
        [one] has
       *[other] have
    } no color.
review-fifth-color = { $name } has a fifth color, and a map with given colors is played with four.
review-fifth-needless = { $name } has a fifth color, and four are enough for this map.
review-color-needless = { $name } has one color too many: { $enough } are enough for this map.
review-given-changed =
    { $first } and { $second } are given { $same ->
        [yes] the same color, but differ
       *[no] different colors, but match
    } in this answer.
answer-bad-json = This JSON is not a result in the form that gridproof prints.
answer-unreadable = This can't be read as an answer for this board. Give a number, a whole grid, or a table.
expected-colored-rook = a column, a row and a color, such as "3 5 red"
expected-colored-country = a country and its color, such as "Ohio, red"

## The element: modes and their controls

mode = Mode
mode-edit = Edit
mode-answer = Answer
mode-why = Why?
mode-steps = Steps
mode-try = Try it
tools = Tool
country = Country
country-new = New country
country-named = Country { $name }
countries = Countries
steps-algorithm = Algorithm
steps-pseudocode = Pseudocode
steps-back = Back
steps-play = Play
steps-pause = Pause
steps-forward = Forward
steps-slider = Step
steps-tally = { $step } of { $last }
try-hint = Hint
try-start-over = Start over
try-reveal = Reveal
try-reveal-warning = Once you have seen the answer, this task won't count as done.
try-unreveal = Back to my try
color = Color
color-numbered = Color { $color }
colors = Colors

## The element: around the board and the answer

canvas-label = { $introduction } Arrows move; question mark lists the keys.
advice-distant = Click to zoom in; drag to pan.
advice-distant-colors = Choose a country to color it. A small one zooms in first.
pointed-outcome = After a click: { $number } { $unit }
invite-rook = Add a rook here
invite-country = Drag here to draw a country
finger-pans = Drag to pan
finger-draws = Drag to draw
view = View
view-zoom-in = Zoom in
view-zoom-out = Zoom out
view-whole = Whole board
graph-button = Graph
graph-of-map = Each vertex is a country, and each edge a border. Drag a vertex to move it.
graph-of-rooks = Rows are on the left, columns on the right. Each rook is an edge: choose its row, then its column.
graph-too-large-map = This graph is too large to draw. The limit is { $countries } countries and { $borders } borders.
graph-too-large-rooks = This graph is too large to draw. The limit is { $side } squares a side and { $rooks } rooks.
graph-line =
    { $line ->
        [row] Row
       *[column] Column
    } { $number }
graph-line-empty =
    { $line ->
        [row] Row
       *[column] Column
    } { $number }, with no rook.
graph-line-joined =
    { $line ->
        [row] Row { $number }, joined to column { $others }.
       *[column] Column { $number }, joined to row { $others }.
    }
wrap-switch = Wrap the edges: a torus
wrap-only-grids = Only a map on a grid can wrap.
notice-almost-wrap = Line { $line } is only a comment, so the map is flat. To join its edges, write “# wrap” on a line of its own.
wrap-doughnut = The map on a doughnut
wrap-turn = Turn the doughnut
view-go-to = Go to…
legend = Legend
loading = Loading the board…
loading-named = Loading { $name }…
working = Working on the board…
solving = Solving…
not-solved = Not solved yet.
search-longer = Search longer
search-open = The search ran out of steps.
search-stopped = The search was stopped.
solve = Solve
challenge = Challenge
challenge-met = Challenge met!
challenge-met-spoken = Challenge met.
condition-met = Met:
condition-unmet = Not met:
skipped-question = Is all of it part of the board?
skipped-keep = Keep every row and column
paste-doubtful = “{ $text }” doesn't look like a board, so yours is unchanged.
paste-anyway = Open it anyway

## The element: buttons and dialogs

undo = Undo
undo-waits = You are back at the earlier board, as you left it. Undo stops here.
undo-further = Take back its last change
redo = Redo
lost-rooks =
    { $count ->
        [one] The new size cut off one rook.
       *[other] The new size cut off { $count } rooks.
    } Undo brings back the whole board.
lost-countries = The new size cut off land of { $countries }. Undo brings back the whole map.
lost-layer = Your changes belong to the layer “{ $layer }”, and are not in this one. Undo brings them back.
lost-givens = This puzzle has given colors of its own. Undo brings back the earlier ones.
lost-marks =
    { $count ->
        [one] This took away one of your marks in Try it. Undo brings it back.
       *[other] This took away { $count } of your marks in Try it. Undo brings them back.
    }
clear = Clear
random = Random
open-file = Open…
more = More
more-board = Board
cancel = Cancel
close = Close
dismiss = Dismiss
save-text = Save as text
patterns = Patterns
match-case = Match case
resize-button = Resize…
resize-title = Resize the board
resize-columns = Columns
resize-rows = Rows
resize-submit = Resize
random-button = Random by number or seed…
random-title = Random board
random-about = The same seed and size always give the same board.
random-seed = Seed
random-submit = Make it
random-bad-seed = A seed is a whole number, such as 42.
random-count =
    { $map ->
        [yes] Countries (optional)
       *[no] Rooks (optional)
    }
random-bad-count = On this board, the number must be a whole one from 1 to { $most }.
go-to-button = Go to a square…
go-to-title = Go to a square
go-to-field = Column and row
go-to-submit = Go
go-to-bad-square = Type the column and then the row, such as 3 7.
as-text-show = Show as text…
as-text-edit = Edit as text…
as-text-title = The board as text
as-text-too-long = This board is too long to show here.
as-text-submit = Apply
export-button = Export or print…
export-title = Export or print
export-solved = With the solution
export-about = Without it, the picture is a worksheet. It shows the part of the board that is in view.
export-print = Print
export-print-forbidden = This page doesn't allow printing. Export a picture instead.
export-unsolved = The solution isn't in yet. Wait for it, or export without it.
export-explained = With the marks of Why?
export-labels = On the countries
export-names = Names
export-numbers = Numbers with a key
export-no-labels = Nothing
export-preview = Preview of the picture
palette-button = Colors…
palette-default = Standard
palette-pastel = Pastel
palette-bold = Bold
palette-earth = Earth
palette-gray = Grays
palette-own = Your own colors
palette-bad-color = “{ $text }” is no hex color. Write colors such as #e67e38, with commas between them.
palette-repeats = The color { $text } is there twice, so neighbors would look alike.

## Pictures

picture-no-countries = No countries were found in this picture. A country is an area that lines enclose, or one of flat color.
picture-no-map = This picture doesn't look like a map. A country is an area that lines enclose, or one of flat color.
picture-too-many-areas = This picture has more than { $areas } areas, which is the limit. Crop it, or use one with less detail.
picture-too-large = This picture has { $width } × { $height } pixels, and the limit is { $megapixels } megapixels. Save a smaller copy.
picture-wrong-length = A picture needs at least one pixel, and four bytes for each: red, green, blue and alpha.
picture-broken = This picture is damaged, or in a format that this browser can't read. Save it again as PNG or JPEG.
picture-broken-because = This picture is damaged or cut short: { $cause }
picture-other-format = This picture is neither a PNG nor a JPEG. Save it as one of those, or open it in the playground.
picture-not-decoded = This is a picture file. Decode it and pass its pixels instead, such as an ImageData with width, height and data.
picture-finding = Finding the countries…
picture-title = From picture to map
picture-about = Click an area to turn it from sea into a country, or back.
picture-about-marks = If a small country was taken for lettering, click it.
picture-keys = The countries in the picture. The arrow keys go from area to area, and Space turns one into sea or a country.
picture-count =
    { $count ->
        [one] { $count } country
       *[other] { $count } countries
    }
picture-legend-country = Country
picture-legend-sea = Sea
picture-legend-mark = Lettering
picture-area-country = Area { $number } of { $count }, { $across }% across and { $down }% down: a country.
picture-area-sea = Area { $number } of { $count }, { $across }% across and { $down }% down: sea.
picture-area-mark = Area { $number } of { $count }, { $across }% across and { $down }% down: lettering.
picture-threshold = Threshold
picture-threshold-about = Lower it if a line is missed. Raise it if smudges count as lines.
picture-accept = Use this map

## The element: each key, and what it does

fullscreen = Full screen
fullscreen-exit = Exit full screen
keys-button = Keys…
copy = Copy
copy-done = Copied.
copy-selected = The text is selected. Copy it with { $command } + C.
keys-title = Keys
key-arrows = Arrows
key-arrows-does = Move the cursor
key-page = Page Up, Page Down
key-page-does = Move ten rows
key-ends = Home, End
key-ends-does = Move to the ends of the row
key-jump = ] and [
key-jump-does = Jump to the next rook or country, or the one before
key-go-to = /
key-go-to-does = Go to a square
key-click = Enter or Space
key-click-does = Click at the cursor; a rectangle or a cut takes one at each end
key-drag = Shift + arrows
key-drag-does = Drag, to draw or to cut
key-escape = Escape
key-escape-does = Take back the drag in progress
key-letter = A letter
key-letter-does = Paint that country with the Brush
key-digit = A digit
key-digit-does = Choose that color, in Try it
key-help = H and P
key-help-does = Ask for a hint; take up the pencil or put it down
key-step = , and .
key-step-does = Step back and forward, in Steps
key-zoom = + and -
key-zoom-does = Zoom in and out; so does { $command } + wheel
key-whole = *
key-whole-does = Show the whole board
key-pan = Space + drag
key-pan-does = Pan
key-undo =
    { $system ->
        [apple] ⌘ + Z, Shift + ⌘ + Z
       *[other] Ctrl + Z, Ctrl + Y
    }
key-undo-does = Undo and redo
key-paste = { $command } + V
key-paste-does = Paste a board
key-list = ?
key-list-does = List these keys

## The element: what can go wrong

problem-in = { $name }: { $problem }
problem-with-advice = { $problem } { $advice }
fault = Something went wrong inside gridproof. Your board is as it was before.
too-old = This browser is too old for gridproof, which needs Chrome 111, Safari 16.4, Firefox 119 or later.
no-webassembly = This board needs WebAssembly, which this browser or this page has switched off.
no-puzzle = This board needs a puzzle attribute: { $others } or { $last }.
unknown-mode = There is no mode named “{ $name }”. Use edit, why, steps or try.
size-attribute = The size attribute
not-a-board = A board must be a string or a Uint8Array.
file-too-large = A file can be at most { $megabytes } MB.
file-unreadable = This can't be read. Is it a folder, or has it moved?
fetch-status = The server answered with error { $status }.
fetch-from-disk = A page opened from disk may not read other files. Put the board inside the element.
fetch-failed = It can't be fetched. The network is down, or this page or that server doesn't allow it.
-inner-text-advice = Put the board in the value attribute instead, such as value='["AAB", "C.B"]', or copy the snippet from Share.
inner-text-joined = This board is on one line, and its rows can't be told apart. Pandoc, Vue and JSX join lines. { -inner-text-advice }
inner-text-changed = This page may have changed the board's text. { -inner-text-advice }
inner-text-formatted = This page has taken part of the board for formatting. { -inner-text-advice }

## An activity, as a learner sees it

activity-tasks = Tasks
activity-task =
    Task { $number }{ $done ->
        [yes] , done
        [missing] , work missing
       *[no] {""}
    }
activity-at = Task { $number } of { $total }
activity-done = { $done } of { $total } done
activity-missing-count = { $count } missing
activity-back = Back
activity-next = Next
activity-leave = Next learner
activity-who = Who is working?
activity-start = Start
activity-owner = Work of { $name }
activity-name-taken = This computer already has work of { $name }. If it is yours, continue it below. If not, add something to your name.
activity-earlier = Or go on with your own work on this computer:
activity-unnamed = No name yet
activity-continue = Continue
activity-bring = Go on from a file or a code that you handed in
activity-bring-file = Choose your file…
activity-bring-code = Or paste your code
activity-bring-open = Open the code
activity-other-activity = This hand-in is for “{ $activity }”, which has other tasks.
activity-other-attempt = This hand-in is from another attempt or another learner.
activity-revealed = The answer was revealed, so this task won't count as done.
activity-stays-done = This task stays done. The board that did it is kept for your hand-in.
activity-show-solution = Show that board
activity-missing = Your work on this task is missing here: the course system could not keep it. Any score that it earned stays. Use the browser in which you did it, open your hand-in below, or do the task again.
activity-not-stored = This page can't keep your work, so it won't survive a reload. Hand in before you leave.
activity-partly-sent = The course system has your score, but no room for all of your boards. To go on elsewhere, hand in and keep the file.
activity-not-sent = Your latest work and score have not reached the course system. Keep this page open: it keeps trying.
activity-course-closed = The course system is taking no scores from this page. Open the activity again from your course, in this browser.
activity-course-unknown = The course system has not said who you are, so nothing that you do here will count toward your score. Open the activity again from your course.
activity-no-credit = The course system has opened this only to be looked at. Nothing that you do here is kept, or changes your score.
hand-in = Hand in
hand-in-name = Your name
hand-in-needs-name = Type your name first.
hand-in-whose = This is the work of { $owner }. Is { $name } the same person?
hand-in-name-taken = This is the work of { $owner }. This computer has other work of { $name }, so that name is taken.
hand-in-former-names = earlier: { $names }
hand-in-same-person = Yes, correct my name
hand-in-other-person = No, start my own work
hand-in-make = Get my code
hand-in-about = Nothing has been sent yet. Give your teacher the file or the code; both hold your work.
hand-in-reported = The course system has your score. If your teacher asks for your boards, send the file or the code.
hand-in-code = Code
hand-in-copy = Copy the code
hand-in-download = Download the file
hand-in-none = There is no hand-in in it.
hand-in-damaged = This hand-in is damaged; part of it may have been cut off.
hand-in-too-new = This hand-in needs a newer version of gridproof.
hand-in-too-large = This work is larger than { $megabytes } MB, which is the limit for a hand-in.

## The site's pages. Ids with the prefixes from here to the command line stay out of gridproof.js.

# The language's name for itself, in the language menu.
page-language-name = English
page-not-loaded = A part of gridproof could not be loaded. Check your connection, and try again.
page-language = Language
page-site = Site
page-puzzles = Puzzles
page-playground = Playground
# The lessons are in English only, which any other language should say here.
page-lessons = Lessons
page-for-activities = This belongs to an activity. Paste it on the page Activities.
page-examples = Examples
page-boards = Boards
page-menu = Lessons and more
page-export = Export…
page-challenges = Challenges
page-last-unreadable = Your last board can't be read, so here is an example instead.
page-answer-for = This is the answer for { $title }.
page-open-in = Open this board in { $title }
# The links must keep their order.
page-downloads = Download <a>the playground as one offline file</a>, <a>the script for embedding</a>, or <a>10,000 generated rooks</a> to try with Open. The code of others that gridproof uses has <a>its own licenses</a>.
page-credits = Friendly rooks is TopCoder's FriendlyRooks. Raging rooks is a problem on Brilliant. Map coloring, in this form, is a Perl golf hole of 2002.

## Links

link-heading = A gridproof board
link-board-name = Shared board
link-missing = This address holds no board. Copy the iframe's snippet from Share.
link-damaged = This link is damaged; part of it may have been cut off.
link-too-new = This link needs a newer version of gridproof.
link-too-large = This link unpacks to a board of more than 8 MB, which is the limit.
link-no-example = There is no example named “{ $name }”.
link-refused = { $reason } Your own board is unchanged.

## Share

share-button = Share…
share-title = Share this board
share-field =
    { $field ->
        [element] For a web page or a slide
        [iframe] For a course system (iframe)
       *[link] Link
    }
share-copy-field =
    { $field ->
        [element] Copy the element
        [iframe] Copy the iframe
       *[link] Copy the link
    }
share-as-puzzle = As a puzzle to solve
share-as-it-is = As it is on the screen
share-readonly = Read-only board
share-plain = Fewer controls
share-code = Embed it in a page or a course
share-page = Download this board as one HTML page
share-with-task = Download it with its task
share-preview = Preview
share-long-link = This link is long, and some mail and chat programs may cut it off.
share-too-large = This board is too large for a link. Send it as a file instead.
share-only-here = This copy of gridproof is on your own computer, so the link and the snippets work only here. The HTML page works anywhere.
share-needs-site = The snippets need the rest of the gridproof site beside this file.
share-not-in-link = Without the rest of the site, these options don't apply to the link.
share-link-is-bare = With these options the link shows the board alone.
share-needs-editing = A challenge is met by changing the board, so it can't be read-only.

## The editor of a challenge

editor-button = Make it a challenge…
editor-title = Make it a challenge
editor-about = Learners start from the board on the screen and change it until every condition holds. The solver is the judge. Share it like any board.
editor-prompt = Prompt
editor-relation = Comparison
editor-exactly = Exactly
editor-least = At least
editor-most = At most
editor-number = Number
editor-measure = What to count
editor-remove = Remove
editor-add = Add a condition
editor-end = End the challenge
editor-submit = Set the challenge

## My boards

boards-title = My boards
boards-search = Find a board, a country or a region
boards-found = Found: { $count }. Enter opens { $name }.
boards-not-found = Nothing was found for “{ $query }”. To color a map of your own, close this, press Open… and choose a GeoJSON file or a picture.
boards-none = Nothing yet. A board comes here by itself once you draw on it or open it from a file.
boards-not-stored = This browser isn't keeping your work: its storage is full or blocked. Before you leave, use Download all in My boards.
boards-failed = That didn't work: this browser's storage is full or blocked.
boards-copied = This board was also changed in another tab, so your version is kept as “{ $name }”.
boards-came-back = “{ $name }” had been deleted. You have changed it, so it is back in My boards.
boards-kept-whole = This is a new board. “{ $name }” stays whole in My boards.
boards-unnamed = Board, { $size }
boards-summary = { $title }: { $answer }
boards-answer = { $number } { $unit }
boards-trying = being tried
boards-unreadable = This board can't be read.
boards-picture = Picture of { $name }
boards-shown = on the screen
boards-open = Open
boards-rename = Rename
boards-name = Name
boards-duplicate = Duplicate
boards-copy-name = { $name } (copy)
boards-made = Made “{ $name }”.
boards-delete = Delete
boards-deleted = Deleted “{ $name }”.
boards-deleted-shown = It stays on the screen until you leave or reload, and comes back if you change it.
boards-deleted-list = Deleted ({ $count })
boards-put-back = Put back
boards-empty = Empty…
boards-empty-warning = The deleted boards will be gone for good.
boards-no-room = There is no room to keep “{ $name }” under Deleted.
boards-spared = Put back in the meantime, and so not deleted: { $names }.
boards-erase = Delete for good
boards-keep = Keep
boards-download = Download all
boards-gathering = Gathering the boards…
boards-incomplete = This backup is incomplete.
boards-activities-left-out = Your activities and their hand-ins are not in it: they can't be read, or are too large for one file.
boards-not-listed = The boards in this browser's storage can't be read.
boards-file-made =
    The file has { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }.
boards-quoted = “{ $name }”
boards-left-out = Left out, as unreadable or past the limit of 500 MB: { $names }.
boards-restore = Restore from a file…
boards-reading = Reading the file…
boards-restored =
    Brought back { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }.
boards-with-activities =
    { $count ->
        [one] One activity came along.
       *[other] { $count } activities came along.
    }
boards-activities-restored =
    { $count ->
        [one] Brought back one activity.
       *[other] Brought back { $count } activities.
    }
boards-present =
    Already here: { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }.
boards-dated-name = { $name } ({ $date })
boards-older = Older than what you have here, and added beside it: { $names }.
boards-newer = Newer than what you have here, and added beside it: { $names }.
boards-unreadable-names = These can't be read: { $names }.
boards-file-other = This is not a file from Download all. To open one board, use Open….
boards-file-damaged = This file of boards is damaged; part of it may have been cut off.
boards-file-too-new = This file of boards needs a newer version of gridproof.
boards-file-too-large = A file of boards can be at most 500 MB.

## Examples

example-four-camps = Four camps
example-two-groups = Two groups
example-one-row = One row
example-chain = A chain
example-cross = A cross
example-empty = An empty board
example-rooks-10000 = 10,000 rooks (generated)
example-open-fields = Open fields
example-sample = The puzzle's own 4×4
example-continent = A small continent
example-nine-countries = Nine countries
example-island = An island
example-island-with-caps = An island with caps
example-provinces = 26 provinces
example-odd-wheel = An odd wheel
example-greedy-trap = A trap for greedy
example-split-needs-five = Split countries that need five
example-united-states = The United States
example-april-fools = Gardner's April Fools' map
example-errera = Errera's tangle
example-kittell = Kittell's tangle
example-spirals = Four spirals
example-seven-neighbors = Seven neighbors on a torus
example-voronoi = 100,000 countries (generated)

## Ready challenges

example-strangers = Strangers
example-strangers-prompt = Place 5 rooks so that each can have a color of its own.
example-three-camps = Three camps
example-three-camps-prompt = Place 8 rooks that allow exactly 3 colors.
example-full-house = A full house
example-full-house-prompt = Fill half of this 6×6 board with rooks, and still allow 3 colors.
example-lazy-guards = Lazy guards
example-lazy-guards-prompt = Attack every square of this 8×8 board, but leave 7 rows empty.
example-huddle = A huddle
example-huddle-prompt = Place 9 rooks on this 8×8 board so badly that 5 rows and 5 columns stay empty.
example-two-dozen = Two dozen hiding places
example-two-dozen-prompt = Leave exactly 24 squares of this 12×12 board safe, with no more than 8 rooks.
example-four-for-four = Four for four
example-four-for-four-prompt = Draw just four countries, each in one piece, that need four colors.
example-no-triangle = Three without a triangle
example-no-triangle-prompt = Draw a map that needs three colors, though no three countries all touch each other.
example-no-four-neighbors = Four without four neighbors
example-no-four-neighbors-prompt = Draw a map that needs four colors with no four mutual neighbors.
example-break-the-theorem = Break the theorem
example-break-the-theorem-prompt = Break the four-color theorem with one split country.
example-twelve-borders = Twelve borders
example-twelve-borders-prompt = Give six unsplit countries twelve borders, yet let three colors be enough.
example-six-colors = Six colors
example-six-colors-prompt = Force six colors, with only two split countries.
example-torus-five = Five on a torus
example-torus-five-prompt = The edges are joined. Force five colors, with no split country.
example-torus-six = Six on a torus
example-torus-six-prompt = The edges are joined. Force six colors, with no split country.
example-torus-seven = Seven on a torus
example-torus-seven-prompt = The edges are joined. Force seven colors, with no split country.

## The atlas

atlas-title = Atlas
atlas-countries = { $count } countries and territories
atlas-regions = { $count } regions
atlas-includes = Includes { $place }
atlas-credit = Maps from Natural Earth, in the public domain. About disputed borders
atlas-disputed = Natural Earth draws borders by who controls the territory, not by legal claim; Crimea, for example, is drawn with Russia. gridproof takes no side.
atlas-no-map = The atlas has no map named “{ $name }”.
atlas-not-loaded = The map could not be loaded from the atlas. Check your connection, and try again.
atlas-needs-site = The atlas is not part of this one-file copy of gridproof. Use the gridproof site for it, or open a GeoJSON file of your own.

## Activities, as a teacher sees them

class-title = Activities
class-lead = Put tasks together for a class, give them out as one link or one file, and see who solved what. It needs no account and no server.
class-new = New activity
class-open-about = Open, drop or paste an activity that was given out, or a file from Download all.
class-mine = My activities
class-all = All activities
class-ready = Ready for 45 minutes
class-use = Use it
class-untitled = Untitled activity
class-tasks-count =
    { $count ->
        [one] { $count } task
       *[other] { $count } tasks
    }
class-erase-warning = The deleted activities and their results will be gone for good.
class-copied = Another tab has changed this activity too. Your version is now “{ $name }”.
class-not-stored = This browser's storage is full or blocked, so your activities are not being saved. To keep one, give it out as a file.
class-not-an-activity = This is no activity. Open its HTML file or its SCORM package, or paste its link or its snippet.
class-hand-in-elsewhere = This is a hand-in. Add it under the Results of its activity.
class-damaged = This activity is damaged.
class-needs-file = A task gets its board from “{ $name }”. Put the board inside its element instead.
class-too-many = An activity can have at most { $count } tasks.
class-board-too-large = A task's board can be at most { $megabytes } MB as text.
class-name = Title
class-language = Learners' language
class-two-titles = { $first } · { $second }
class-task = Task { $number }
class-add-task = Add a task
class-add = Add
class-added = Task { $number } is added.
class-moved = It is now task { $number }.
class-removed = Task { $number } is removed.
class-earlier = Removed tasks and earlier versions ({ $count })
class-earlier-warning = The removed tasks and earlier versions will be gone for good.
class-from-current = Current board
class-no-boards = There is none yet. Draw or open a board in the playground first.
class-puzzle = Puzzle
class-kind = The learner
class-kind-solve = solves the board
class-kind-goal = meets a goal
class-kind-explore = explores the board
class-hints = Hints
class-edit-goal = Change the goal…
class-goal-removed = The goal is removed.
class-edit-board = Edit the board
class-has-hand-ins = Work has been handed in. It counts only for the board and the goal that it was done on.
class-up = Move up
class-down = Move down
class-hopeless = No board of this size can meet this goal.
class-unsolvable = Nobody can do this task. { $reason }
class-done-already = This task is done before the learner begins.
class-preview-about = This is what a learner gets. Nothing that you do here is kept.
class-give-out = Give out…
class-give-out-title = Give this activity out
class-no-link = This activity is too large for a link. Give it out as a file.
class-page = Download as one HTML file
class-scorm = Download as a SCORM package
class-no-exam = This is for practice, and is no exam: the solver is in the learner's page.
class-print = Print
class-paper = Paper
class-letter = Letter
class-with-key = With the answer key
class-key = Answer key
class-key-goal = Many boards may do. To check one, draw it in the activity.
class-key-explore = There is nothing to check.
class-results = Results
class-results-about = Drop your learners' files here, or paste their codes. The solver judges each piece of work anew, and nothing leaves this browser.
class-pick-hand-ins = Choose files…
class-paste = Paste codes
class-xlsx = Download for Excel
class-csv = Download as CSV
class-learner = Name
class-time = Handed in
class-former-names = Earlier names
class-task-hints = Hints in task { $number }
class-done = Done
class-open = Not done
class-revealed = Answer revealed
class-missing = Work missing
class-unseen = Not seen
class-absent = Not in their version
class-done-by = Done, of { $count }
class-cell =
    { $outcome }{ $hints ->
        [0] {""}
        [one] , with { $hints } hint
       *[other] , with { $hints } hints
    }
class-taken =
    { $count ->
        [0] No hand-in was added.
        [one] { $count } hand-in was added.
       *[other] { $count } hand-ins were added.
    }
class-pasted = The pasted text
class-code = Code { $number }
class-kept-hand-in = An earlier hand-in
class-other-activity = { $name } made this for “{ $activity }”, which has other tasks. If that was this activity's title, give it that title again to add the hand-in.
class-repeated = This hand-in of { $name } is in the table already.
class-again = { $name } has handed in more than once. The latest counts, and a task that was done stays done.
class-remove-hand-in = Remove this hand-in
class-hand-in-removed =
    { $count ->
        [one] The hand-in of { $name } is removed.
       *[other] All { $count } hand-ins of { $name } are removed.
    }
class-removed-hand-ins = Removed hand-ins ({ $count })
class-removed-warning = The removed hand-ins will be gone for good.
class-work-about = Nothing that you do here changes the hand-in.
class-hand-ins-not-stored = This browser's storage is full or blocked. Keep the files, or download the table.
class-hand-ins-not-read = The hand-ins in this browser's storage can't be read, so the table lacks them.

## Ready activities

ready-colors = How many colors does a map need?
ready-colors-about = From small maps to South America, and when four are not enough.
ready-ring = Color the ring first.
    How many colors does it take, and what is left for the country in the middle?
ready-why = Look at the marked countries. Tell your neighbor why fewer colors can't do.
ready-logic = Coloring without a guess
ready-logic-about = Puzzles with one solution, from easy to hard.
ready-easy = Find a country whose neighbors already have three colors.
ready-medium = Note which colors each country has left. Look for two neighbors with the same two.
ready-hard = Suppose that a country has one of its two colors, and follow what that forces.
ready-rooks = Rooks at peace and at war
ready-rooks-about = Groups of rooks, and counting empty rows and columns.
ready-lines = Count the empty rows and the empty columns before you place a rook.

## Testing a program. These stay out of gridproof.js.

tester-passed =
    Every answer was right, on { $boards ->
        [one] one board
       *[other] { $boards } boards
    }. Other boards may still fail.
tester-right = On this board your program is right.
tester-wrong-number = On this board your program answered { $number }, and the answer is { $answer }.
tester-no-number = On this board your program's answer is not a count, such as 0, 1 or 2. The answer is { $answer }.
tester-no-grid = On this map your program's answer is not { $rows } rows of { $digits } digits.
tester-wrong-coloring = On this map your program's coloring is wrong. { $fault }
tester-bad-color = { $name } has color { $color }, and the colors run from 0 to 3.
tester-too-many-colors = It uses { $used } colors, and { $fewest } would do.
tester-crashed = On this board your program ended with an error ({ $cause }).
tester-timeout = On this board your program didn't finish in time.
tester-silent = On this board your program gave no answer.
tester-flooded = On this board your program's output was far longer than any answer.
tester-share-line =
    The rooks on { $first } and { $second } share a { $line ->
        [row] row
       *[column] column
    }, so they must share a color.
tester-repeats = A rook that is listed again is still one rook.
tester-slip-larger = On every board tried, your program gave the larger of the empty rows and the empty columns. The smaller is enough.
tester-slip-last-three = On every board tried, your program gave only the last three digits. If it is meant to, use the option for that (--last-three).
tester-slip-whole = On every board tried, your program gave the whole number, and only the last three digits were asked for.
tester-slip-from-one = On every map tried, your program counted its colors from 1. Count them from 0.
tester-random = Your program is random: run again on this board, it did something else. A smaller board may fail too.
tester-unfinished = Shrinking stopped at its limit of { $runs } runs, where a timeout counts as { $timeout }. A smaller board may fail too.
tester-trying = Board { $done } of { $most }
tester-shrinking = Found a failure. Shrinking its board…
tester-no-puzzle = “{ $name }” is no puzzle. Choose friendly, raging or map.
tester-no-function = The program to test must be a function.
tester-foreign-option = The last three digits are an option only for raging rooks, and the fewest colors only for a map.
tester-bad-size = The size must be like 8 or 8x6, with sides from 1 to { $longest }.
tester-bad-boards = The number of boards must be a whole number from 1 to { $most }.
tester-bad-timeout = The timeout must be a number of seconds above 0, and at most an hour.
tester-too-large = This board is { $size }, and the test's size allows at most { $largest }.
tester-other-size = This map is { $size }, and the test's size is { $wanted }. Set the size to match.
tester-rook-count = A program gets from 1 to { $most } rooks.
tester-map-rules = A program gets a map without sea, on which each country is one letter from A to Z, and in one piece.

## The page Test my program

program-title = Test my program
program-lead = Write a solver, and get the smallest board on which it is wrong.
program-friendly = solve gets an array of rows such as "R.R", and returns the number of colors.
program-raging = solve gets an array of rooks with x and y from 1, which may repeat, and returns the number of extra rooks. It isn't told the size, so change that in your code too.
program-map = solve gets an array of rows of capitals, and returns rows of the digits 0 to 3. Any proper coloring passes.
program-editor = Your program, in JavaScript
program-keys = { $run } runs. Esc and then Tab leaves the editor. Your code stays in this browser.
program-run = Run
program-stop = Stop
program-stopped = Stopped.
program-invitation = The starter runs, and is wrong. Press Run to see where.
program-size = Size
program-last-three = Only the last three digits
program-fewest = The fewest colors
program-reset = Back to the starter
program-was-reset = Your code is kept as an earlier version.
program-version = Version
program-downloaded = { $report } To bring it back, open the file in the playground.
program-dated = { $date } (characters: { $length })
program-deleted = That version is deleted.
program-copied = Another tab has changed this program too, so both versions are kept.
program-not-stored = This browser isn't keeping your code: its storage is full or blocked. Before you leave, use Download all.
program-at-line = line { $line }: { $error }
program-not-started = Your program can't start ({ $cause }).
program-unnamed = Your code needs a function named solve.
program-yours = Your program
program-right = A right answer
program-log = What it logged
program-input = Its input. Change the board or this text, and your program answers again.
program-other-languages = In another language
program-command = With the gridproof command installed, this tests any program that reads standard input:
program-paste = Paste the board on which it failed, to see why the right answer is right

## The page Experiments

experiment-title = Experiments
experiment-lead = Ask a question of thousands of random boards.
experiment-question = Question
experiment-groups = How many groups do n random rooks form?
experiment-extra = How many extra rooks after n random ones?
experiment-colors = How many colors does a random map of n countries need?
experiment-greedy = How often does greedy waste a color?
experiment-side = Squares a side
experiment-boards = Boards for each n
experiment-rooks = Rooks
experiment-countries = Countries
experiment-groups-axis = Groups
experiment-extra-axis = Extra rooks
experiment-colors-axis = Fewest colors
experiment-greedy-axis = Colors that greedy uses beyond the fewest
experiment-progress = Boards solved: { $done } of { $all }.
experiment-dots = The larger a dot, the more boards had that answer. The line is the mean. Click a dot to open such a board.
experiment-bars = Each bar shows the shares of the answers, and ? marks unproven ones. Click a part to open such a map.
experiment-expected = The dashed line is the expected number of empty rows: { $rows } at n = { $count }, where the mean answer is { $mean }. The answer is the smaller of the numbers of empty rows and empty columns, so it lies a little below.
experiment-point =
    { $things }: { $count }. { $answers }: { $answer }. Boards: { $boards } of { $all }.
experiment-table = The numbers
experiment-mean = Mean
experiment-lowest = Lowest
experiment-highest = Highest
experiment-unproven = Unproven
experiment-link = Link that repeats this run
experiment-save-picture = Save the picture
experiment-save-table = Save the table
experiment-saved-board = This board is too large for a link, so it was saved as a file. Open it in the playground.
experiment-failed = The run has stopped, because this browser could not start or keep its workers.
boards-with-programs = Programs in the file: { $count }.
boards-programs-restored = Programs brought back to Test my program: { $count }.

## What the browser of boards says about them

example-challenges = Here you make the board, and the solver is the judge. Each list runs from easy to hard.
example-smaller = The picture shows a small board of the same kind.
example-united-states-about = The 48 contiguous states, by name. Ask Why? to find a state that rules out three colors, and zoom in on Four Corners, which is no border.
atlas-world-about = Many of these countries come in several pieces, so the four-color theorem promises nothing. Four colors are enough all the same.
atlas-europe-about = Ask Why? for four countries that all touch each other. Then find four more, starting from little Luxembourg.
atlas-south-america-about = Few enough countries to color by hand, under Try it. Brazil borders all on the mainland but Chile and Ecuador.
example-april-fools-about = In April 1975, Martin Gardner told his readers that William McGregor's map needs five colors. It was a joke. Can you do it with four?
example-voronoi-about = A million cells, generated and colored in your browser when you open it. Zoom in anywhere and look for two neighbors that match.
example-island-about = No four of these countries all touch each other, and yet three colors fail. Can you see why?
example-errera-about = Alfred Errera published this pattern of borders in 1921. It can tangle the chains in Kempe's failed proof of the four-color theorem.
example-kittell-about = Irving Kittell's trap for the same proof, from 1935. Greedy wastes a color, backtracking gets lost, and two swaps succeed.
example-spirals-about = Long borders are no harder than short ones. All that counts is who touches whom, and two of these four arms never meet.
example-seven-neighbors-about = Opposite edges are joined, and each of seven countries touches all the others.
example-split-needs-five-about = Ten cells are enough to escape the four-color theorem, if countries may come in pieces.
example-rooks-10000-about = A board a million squares wide, which takes 990,036 extra rooks. Zoom in until you can see them one by one.
example-open-fields-about = Raging rooks on a chessboard. Take any extra rook away under Why?, and a square becomes safe.
example-cross-about = Friendly rooks in a shape that looks like one piece. Rooks are blind along diagonals, so it falls apart into nested squares.
example-chain-about = Each of these friendly rooks sees only a few others, but a chain of glances ties them all to one color.
example-credits = The maps of McGregor, Errera and Kittell are redrawn for the grid, with the same neighbors.

## The command line, which speaks English only

cli-bad-distance = expected meters or the file's units, such as 30 or 0.5
cli-few-colors = The answer needs { $needs } colors, and the palette has only { $has }.
cli-cannot-open = Cannot open { $path }: { $cause }.
cli-cannot-start = Cannot start { $path }: { $cause }.
cli-test-printed = On this board your program printed { $number }, and the answer is { $answer }.
cli-test-output = Your program printed:
cli-test-unreadable = Only the answer belongs on standard output, and debugging on standard error. Your program printed:
cli-test-limit = The limit for one board was { $seconds } s. --timeout sets another.
cli-test-long-board = The board has { $lines } lines. --json gives them all.
cli-test-expected = One right answer is:
cli-test-log = Its standard error ends with:
cli-cannot-write = Cannot write the answer: { $cause }.
cli-two-inputs = The board and the answer can't both come from standard input.
cli-colors-impossible =
    { $torus ->
        [yes] Seven colors are impossible: { $countries } need eight or more.
       *[no] Four colors are impossible: { $countries } need five or more.
    } The best coloring found has { $colors } colors.
cli-colors-undecided =
    { $torus ->
        [yes] Seven
       *[no] Four
    } colors are undecided: the search ended with no such coloring and no proof against one. The best coloring found has { $colors } colors.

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
file-picture = This is a picture, and a board of rooks is read from text. A picture of a map belongs in the map puzzle.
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
expected-closing-quote = a closing quote
expected-given-color = a given color from 0 to 3
expected-given-country = a country of this map
expected-given-once = only one given color for each country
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
notice-borders = This looks like a list of borders, but was read as a map two cells wide, whose neighbors differ. Open the map itself instead.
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
flaw-given-changed = a given color is not kept
flaw-wrong-count = a count is wrong
flaw-proof-countries = the proof names a country twice, or one that is not on the map
flaw-proof-unsound = the proof does not hold
flaw-wrong-status = the status does not follow from the coloring and proof

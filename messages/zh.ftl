### Simplified Chinese. It is model-written, and no native speaker has reviewed it.

## Building blocks

verbatim = { $text }
list-more = 另外 { $count } 个
size = { $width }×{ $height }
headline = { $number } { $unit } { $rest }
cursor = 第 { $column } 列，第 { $row } 行：{ $content }
hint-nothing-left = 已经没有可改进之处了。

## Nouns that follow a count

noun-rooks =
    { $count ->
       *[other] 个车
    }
noun-colors =
    { $count ->
       *[other] 种颜色
    }
noun-extra-rooks =
    { $count ->
       *[other] 个新增的车
    }
noun-empty-rows =
    { $count ->
       *[other] 个空行
    }
noun-empty-columns =
    { $count ->
       *[other] 个空列
    }
noun-safe-squares =
    { $count ->
       *[other] 个安全格
    }
noun-countries =
    { $count ->
       *[other] 个区域
    }
noun-borders =
    { $count ->
       *[other] 条边界
    }
noun-mutual-neighbors =
    { $count ->
       *[other] 个两两相邻的区域
    }
noun-split-countries =
    { $count ->
       *[other] 个不连通的区域
    }

## Facts beside the answer

fact-rooks = 车
fact-repeats = 重复
fact-last-digits = 末三位
fact-empty-rows = 空行
fact-empty-columns = 空列
safe-squares = 安全格
fact-countries = 区域
fact-borders = 边界

## A challenge's goal. With $capital, a condition stands alone as opposed to inside a sentence.

goal-none =
    { $capital ->
       *[other] 0
    } { $noun }
goal-exactly =
    { $capital ->
       *[other] 恰好
    } { $count } { $noun }
goal-most =
    { $capital ->
       *[other] 至多
    } { $count } { $noun }
goal-least =
    { $capital ->
       *[other] 至少
    } { $count } { $noun }
goal-now =
    { $known ->
        [yes] 现为 { $least }
       *[no] 现为 { $least } 至 { $most }
    }
goal-sentence = 目标：{ $conditions }。

## Commands that are refused

refusal-damaged = 保存的棋盘或其状态已损坏。
refusal-out-of-range = 该数值超出范围。
refusal-size = 不能使用“{ $text }”：{ $cause }。
refusal-read-only = 这个棋盘是只读的。
refusal-size-fixed = 棋盘大小是挑战的一部分，不能更改。
refusal-impossible = 无法这样做：{ $cause }。
refusal-off-board = { $square } 不在这个 { $size } 的棋盘上。位置从 1 数起。
refusal-puzzle = 没有名为“{ $name }”的谜题。可选的有 { $names }。
refusal-algorithm = 没有名为“{ $name }”的算法。本谜题可用 { $names }。
refusal-goal = 无法识别目标“{ $goal }”。请用 =、<= 或 >= 写出条件，如 { $example }>=3，可用的量有 { $names }。

## A board of rooks

rooks-noun = 棋盘
rooks-advice = 点击或拖动，放上或拿走车。
rooks-next = 下一个车
rooks-introduction = { $columns } 列 { $rows } 行的棋盘。
rooks-size-assumed = 列表没有给出大小，因此棋盘边长取 { $side }。
rooks-fit = 按车的范围调整（{ $size }）
rooks-square = { $content }。同一行能看到 { $row } 个车，同一列能看到 { $column } 个。
square-rook = 车
square-plain-rook = 车，未涂色
square-colored-rook = 车，{ $color } 号色
square-extra-rook = 新增的车
square-safe = 空，安全
square-attacked = 空，受攻击
square-empty = 空
legend-rook = 车
legend-extra-rook = 新增的车
legend-extra-rooks = 新增的车
legend-safe = 不加车时的安全格
legend-empty-line =
    { $line ->
        [row] 空行
       *[column] 空列
    }
legend-one-line-empty = 行与列中恰有一个为空

## A map

map-noun = 地图
map-advice = 从海上起笔画出新区域，从区域内起笔则扩大它。
map-introduction = { $columns } 列 { $rows } 行的地图。
map-needs-country = 请在“区域”栏输入名称，或点击“新区域”。
map-bad-label = “{ $label }”不能用作区域名称。请试试字母或名字。
map-nothing-cut = 没有切开任何区域。切线必须从一边到另一边贯穿区域。
tool-draw = 绘制
tool-knife = 切割
tool-paint = 涂色
tool-brush = 笔刷
tool-bucket = 填充
tool-rectangle = 矩形
tool-pick = 吸管
tool-erase = 橡皮
tool-knife-advice = 拖动，贯穿一个区域。
tool-brush-advice = 拖动，涂出这个区域。
tool-bucket-advice = 点击一块地方来填充。
tool-rectangle-advice = 从一角拖到对角。
tool-pick-advice = 点击要接着画的区域。
tool-erase-advice = 拖动，擦成海洋。
cell-sea = 海洋。
cell-land =
    { $country }。{ $count ->
        [0] 没有相邻区域。
       *[other] 相邻区域：{ $neighbors }。
    }
cell-country =
    { $state ->
        [colored] { $name }，{ $color } 号色
        [plain] { $name }，未涂色
        [aside] { $name }，已搁置
       *[other] { $name }
    }
cell-neighbor =
    { $state ->
        [colored] { $name }（{ $color } 号色）
        [plain] { $name }（未涂色）
        [aside] { $name }（已搁置）
       *[other] { $name }
    }
pointed-country = { $square } { $name }
pointed-sea = { $square } 海洋
legend-aside = 已搁置
legend-proof = 证明中的相邻关系

## Outlines

outlines-introduction = 有 { $countries } 个区域的地图。
outlines-selected =
    { $count ->
        [0] 在地图上选择区域，即可重命名、合并或排除。
       *[other] 已选：{ $countries }。
    }
outlines-neighbors =
    { $count ->
        [0] 已选择：{ $name }，它没有邻国。再选择一个国家，即可添加或移除边界。
       *[other] 已选择：{ $name }，它与 { $neighbors } 接壤。再选择一个国家，即可添加或移除边界。
    }
outlines-distance =
    { $meters ->
        [yes] { $distance } 米
       *[no] { $distance }
    }
outlines-bad-name =
    { $taken ->
        [yes] 已有区域名为“{ $name }”。要合二为一，请选中两者再合并。
       *[no] 区域必须有名称。
    }
action-rename = 重命名
action-add-border = 添加边界
action-remove-border = 移除两者的边界
outlines-locked-apart = { $first } 和 { $second } 锁定了不同的颜色，而一个区域只能有一种颜色。请先在“设定已知颜色”中解锁其中一个，再合并。
action-join = 合并
action-leave-out = 排除
action-keep = 排除其余
action-deselect = 取消选择
action-inexact = 显示下一处不精确的边界
action-gap = 跨过 { $distance } 以内的间隙
action-layer = 图层
action-names = 名称来源
action-field = 名称
advice-outlines = 选择区域；拖动可平移。
pointed-open-sea = 海洋
legend-tiny-country = 小到无法画出的区域
legend-added-border = 由添加的边界相邻
map-save-table = 保存为表格
map-save-geojson = 保存为 GeoJSON
map-save-neighbors = 保存相邻关系
find-button = 查找区域…
find-short = 查找…
find-title = 查找区域
refusal-not-found = 这个棋盘上找不到“{ $name }”。
outlines-no-polygons =
    这个文件{ $count ->
        [0] 没有要素
       *[other] 有 { $count } 个要素，但没有多边形
    }。区域必须有面积，而点和线没有面积。
outlines-no-layer = 没有名为“{ $name }”的图层。这个文件有 { $names }。
outlines-no-property =
    所有要素都没有名为“{ $name }”的属性。{ $count ->
        [0] 它们也没有可作名称的属性。
       *[other] 现有属性：{ $names }。
    }
outlines-needed = 只有从 GeoJSON 或 TopoJSON 读入的地图才能保存为 GeoJSON。
outlines-too-new = 这张地图是用更新版本的 gridproof 保存的。
outlines-too-many-features = 一张地图最多有 { $most } 个要素。
outlines-too-many-points = 一张地图的轮廓最多有 { $most } 个顶点。请先用 mapshaper 等工具简化。
outlines-too-deep = 几何集合最多嵌套 { $most } 层。
outlines-stacked = 有超过 { $most } 个轮廓叠在一起。每个要素请只保留一份。
outlines-too-many-overlaps = 这些轮廓中有超过 { $most } 对相互重叠或靠近。请减少要素，或只保留一个图层。
outlines-bad-gap = 间距必须是不小于 0 的数，不带单位。
outlines-unknown-neighbor = 文件的“gridproof”成员列出了“{ $name }”的边界，但没有国家叫这个名字。请在那里改正名称，或删除该边界。
file-other-map = 这是 shapefile、KML 或 GeoPackage 文件。请先转换为 GeoJSON：可用 mapshaper.org、QGIS 的“导出”，或命令：ogr2ogr map.geojson 文件名
file-esri-json = 这是 Esri JSON。请改用 GeoJSON 格式导出或获取。
expected-json = 有效的 JSON（第 { $column } 个字符处）
expected-rest-of-json = JSON 的后续内容：文件可能被截断了
expected-feature = 带有 "type" 的 GeoJSON 或 TopoJSON
expected-features = 带有要素列表的集合
expected-layers = 拓扑的 "objects"
expected-geometry = 几何对象，如 Polygon 或 MultiPolygon
expected-positions = 由坐标组成的环，每个坐标是一对数，如 [2.35, 48.85]
expected-arcs = 弧编号的列表，编号须小于 { $count }
notice-no-area = 已跳过 { $count } 个要素：它们是点、线或空要素。
notice-slivers = 有 { $count } 对轮廓并排延伸但不完全重合，如 { $first } 与 { $second }。它们算作相邻。
notice-streets = 这些轮廓中有许多隔着街道或河流，因此不算相邻。把间距设为 { $distance } 即可使它们相邻。
notice-overlap = 有 { $count } 对国家相互重叠，如 { $first } 与 { $second }。它们算作相邻。
notice-incomplete = 这张地图不完整：ArcGIS 服务器只发送了部分要素（exceededTransferLimit）。
notice-property-renamed = 在保存的文件中，你的属性“{ $old }”改名为“{ $new }”，因为 gridproof 要在那里写入自己的属性。

## Counting

noun-solutions =
    { $count ->
       *[other] 个最优解
    }
count-fact = 最优解个数
count-button = 统计最优解
count-waiting = 正在计数…
count-missing =
    { $error ->
        [unproven] 未知
       *[outOfReach] 难以算出
    }
count-digits = 一个 { $digits } 位数
count-place = 第 { $place } 个解
count-previous = 上一个解
count-next = 下一个解
count-box = 可用颜色数
count-colorings = 着色方案数
count-now-over = 现已超过 { $count }
count-out-of-reach = 个数难以算出：精确计数需要的步数或内存太多。
count-unproven = 最少颜色数尚未证明，因此无法统计最优涂法。请指定按几种颜色计数。
bad-effort = 搜索力度必须是 1 到 4,294,967,295 之间的整数。
count-bad-colors = 颜色数必须是 0 到 4,294,967,295 之间的整数。

## Friendly rooks

friendly-title = 友好的车
friendly-question = 同一行或同一列的车必须同色，这些车最多能有几种颜色？
friendly-task = 给每个车涂色，颜色越多越好。能互相看到的车必须同色。
friendly-algorithm = 合并分组
friendly-answer =
    { $rooks ->
        [0] （棋盘是空的）。先放一个车吧。
        [1] 就是一个车的上限。
       *[other] 是这 { $rooks } 个车的上限：每个相连的组一种。
    }
friendly-in-row = 在第 { $row } 行
friendly-in-column = 在第 { $column } 列
friendly-too-large-to-try = 这个棋盘太大，无法手动涂色：最多 { $rooks } 个车。
friendly-mistake = { $first } 和 { $second } 处的车{ $line }互相攻击。
friendly-unfinished = 还有 { $rooks } 个车未涂色。
friendly-valid = 符合规则：没有车受到攻击。不过颜色还可以多于 { $colors } 种。
friendly-best = 已是最优：用了 { $colors } 种颜色，且没有车受到攻击。
friendly-hint-tied = 这样无法完成：一串车把 { $first } 和 { $second } 连在一起，所以它们必须同色。
friendly-hint-free = 这样达不到最多的颜色数：{ $first } 和 { $second } 并不相连，请涂上不同的颜色。
friendly-hint-sees = { $square } 能看到 { $seen }，所以也必须涂 { $color } 号色。
friendly-hint-new = { $square } 不与任何已涂色的车相连，所以可以用新颜色：{ $color } 号色。
friendly-too-large-to-step = 这个棋盘太大，无法逐步演示：最多 { $rooks } 个车。
friendly-pseudocode =
    让每个车自成一组
    对每两个能互相看到的车：
      若不在同一组，则合并两组
      否则不做处理
    给每组涂一种不同的颜色
friendly-step-start = 开始时每个车自成一组：共 { $groups } 组。
friendly-step-merge = { $first } 和 { $second } { $line }能互相看到，所以第 { $goes } 组并入第 { $stays } 组。还剩 { $groups } 组。
friendly-step-same = { $first } 和 { $second } { $line }能互相看到，但都已在第 { $group } 组。
friendly-step-end = 每一对都检查完了。每组各涂一种颜色：共 { $colors } 种。
friendly-why-empty = 没有车，所以无须涂色。
friendly-why-alone = 一个车只有一种颜色，也没有可攻击的对象。
friendly-why-choose =
    { $drawn ->
        [yes] 请选择
       *[no] 连线太多，无法画出。请选择
    }两个车，看看它们如何相连。
friendly-why-choose-second = 再选一个车，与 { $first } 比较。
-friendly-rule = 在同一行或同一列能互相看到的车必须同色。
friendly-why-one-group = { -friendly-rule }这些连线把全部 { $rooks } 个车连成一组，所以用第二种颜色就会引起攻击。
friendly-why-all-apart = { -friendly-rule }这 { $rooks } 个车谁也看不到谁，所以可以各用一种颜色。
friendly-why-groups = { -friendly-rule }这些连线把 { $rooks } 个车连成 { $groups } 组，每组只能有一种颜色。组与组之间没有连线，所以可以各用一种。
friendly-why-no-chain = 没有从 { $first } 通到 { $second } 的链。它们一个在第 { $one } 组，一个在第 { $other } 组，两组没有共同的行或列。所以这两个车可以不同色。
friendly-why-chain =
    { $links ->
        [1] { $first } 和 { $second } 处的车能互相看到，所以必须同色。
       *[other] 有一条 { $links } 节的链从 { $first } 通到 { $second }。链上每个车都能看到下一个，必须与它同色。因此两端也必须同色。
    }

## Raging rooks

raging-title = 愤怒的车
raging-question = 每个车攻击所在的行和列，至少再放几个车才能攻击到所有格子？
raging-task = 添加尽量少的车，直到没有安全格。
raging-algorithm = 数空行与空列
raging-answer =
    { $rooks ->
        [0] 即可：每个格子都已受到攻击。
        [1] 就能攻击到所有格子。
       *[other] 才能攻击到所有格子：每个空{ $line ->
            [row] 行
           *[column] 列
        }一个，不能再少。
    }
raging-foretold = 需要新增 { $rooks } 个车。
raging-download = 保存新增的车
raging-unfinished =
    { $squares ->
        [1] 只剩 { $square } 还是安全格。
       *[other] 还有 { $squares } 个安全格，如 { $square }。
    }
raging-placed = 你已新增 { $rooks } 个车。
raging-valid = 符合规则：没有安全格了。不过新增的车还可以少于 { $rooks } 个。
raging-best = 已是最优：新增 { $rooks } 个车，且没有安全格。
raging-wasted =
    { $squares } 处的{ $count ->
        [1] 车
       *[other] 车都
    }白放了。
raging-hint-wasted = 这样无法用最少的车完成：{ $square } 处的车没有起到作用。请把它拿走。
raging-hint-place = 第 { $column } 列和第 { $row } 行原来都是空的，所以在 { $square } 放一个车能同时占住两者。
raging-too-large-to-step = 这个棋盘太大，无法逐步演示：最多 { $rooks } 个车，每边最多 { $side } 格。
raging-pseudocode =
    开始时把所有行和列记为空
    对每个车，标记它所在的行和列
    数出空行的个数
    数出空列的个数
    当既有空行又有空列时：
      在第一个空行与空列的交点放一个车
    输出两个个数中较小的一个
raging-step-start = 还没有标记任何行或列，所以每个格子都算安全格。
raging-step-mark = { $square } 处的车标记了第 { $column } 列和第 { $row } 行。
raging-step-rows =
    { $count ->
        [0] 没有空行了。
       *[other] 还剩 { $count } 个空行：{ $lines }。
    }
raging-step-columns =
    { $count ->
        [0] 没有空列了。
       *[other] 还剩 { $count } 个空列：{ $lines }。
    }
raging-step-place = 第 { $column } 列和第 { $row } 行都是空的。在 { $square } 放一个车就能同时占住两者。
raging-step-end =
    每一{ $line ->
        [row] 行
       *[column] 列
    }都有车，所以没有安全格。共新增 { $rooks } 个车。
raging-why-covered =
    { $line ->
        [row] 每一行都有车，而每个格子都在某一行中。
       *[column] 每一列都有车，而每个格子都在某一列中。
    }所以没有安全格。
raging-why-fewer =
    这个棋盘有 { $rows } 个空行和 { $columns } 个空列。{ $fewer ->
        [0] 如果不再放车
       *[other] 一个车至多占住一个空行和一个空列，所以如果只新增 { $fewer } 个车
    }，就会剩下空行和空列，它们的交点就是安全格。
raging-why-choose = 选择一个新增的车，把它拿走。
raging-why-without =
    拿走这个车，第 { $column } 列和第 { $row } 行又空了，{ $square } { $others ->
        [0] 成了安全格
       *[other] 和另外 { $others } 个格子成了安全格
    }。每个新增的车都是如此：一个也不能少。
raging-why-choose-another = 再选一个新增的车，或选择其他任意格子把这个车放回。

## Map coloring

map-title = 地图着色
map-question = 有公共边界的区域必须不同色，这张地图最少需要几种颜色？
map-task = 给每个区域涂色，颜色越少越好。相邻区域不能同色。
task-within = 最多使用 { $colors } 种颜色。相邻区域不能同色。
map-answer-empty = （只有一片海洋）。先画一个区域吧。
map-answer-alone = 就够一个区域用了。
map-answer-apart = 就够了：这 { $countries } 个区域互不相邻。
map-answer-fewest = 才能涂好这 { $countries } 个区域，不能再少。
map-answer-enough = 足以涂好这 { $countries } 个区域。能否更少，尚不清楚。
map-answer-impossible =
    { $proven ->
        [yes] 是必需的
       *[no] 是目前找到的最好结果
    }。四种颜色不够，因为{ $split ->
        [yes] 有不连通的区域
       *[no] 有区域互相重叠
    }。
map-answer-undecided = 是目前找到的最好结果。四种是否够用，尚无定论。
map-answer-past-seven =
    { $proven ->
        [yes] 是必需的
       *[no] 是目前找到的最少数
    }。在环面上，只有各区域都连通，才能保证七种够用。
map-split =
    { $countries } 不连通，{ $count ->
        [1] 它的
       *[other] 每个区域的
    }各块涂同一种颜色。
map-split-on-torus = 即使跨过边缘也不连通：{ $countries }。同一区域的各部分同色。
map-split-notice = { $warning }使用 pieces 选项可把每一块当作一个区域。
map-separate = 把每一块当作一个区域
map-too-large-to-try = 这张地图太大，无法手动涂色：最多 { $countries } 个区域。
map-mistake = { $first } 和 { $second } 有公共边界，却都涂了 { $color } 号色。
map-unfinished = 还有 { $countries } 个区域未涂色。
map-best = 已是最优：用了 { $colors } 种颜色，且相邻区域都不同色。
map-valid =
    符合规则：相邻区域都不同色。{ $beaten ->
        [yes] 不过颜色还可以少于 { $colors } 种。
       *[no] 能否少于 { $colors } 种颜色，尚不清楚。
    }
map-within = 完成：相邻区域颜色都不同，且不超过 { $colors } 种颜色。
map-hint-clash = 这样无法完成：{ $clash }请改掉其中一个。
map-hint-unknown = 快速搜索无法判断这样能否完成。
map-hint-take-back =
    这样无法{ $more ->
        [yes] 用最少的颜色完成
       *[no] 完成
    }。{ $alone ->
        [yes] 请擦去
       *[no] 可能不止一处要改。请先擦去
    } { $country } 的颜色。
map-hint-color =
    { $forced ->
        [yes] { $country } 的相邻区域已用了其他所有颜色，所以它只能涂 { $color } 号色。
       *[no] 给 { $country } 涂 { $color } 号色。其余区域仍然可以涂完。
    }
map-too-large-to-step = 这张地图太大，无法逐步演示：最多 { $countries } 个区域。
map-greedy = 贪心法
map-backtracking = 回溯法
map-kempe = 肯普换色法
map-greedy-pseudocode =
    按字母顺序，对每个区域：
      涂上相邻区域未用的最小号颜色
      若 { $enough } 种都已用过，则增加一种
    数出颜色的种数
map-backtracking-pseudocode =
    按字母顺序，取下一个区域：
      尝试相邻区域未用的下一种颜色
      若没有，则此路不通：
        退回并撤销上一次选择
    数出颜色的种数
map-kempe-pseudocode =
    依次搁置相邻区域最少的区域
    按相反的顺序逐个放回：
      涂上相邻区域未用的颜色
      若四种都已用过：
        沿一条链交换两种颜色
        若仍不行，则夺取相邻区域的颜色
    数出颜色的种数
map-heawood-pseudocode =
    依次搁置相邻区域最少的区域
    按相反的顺序逐个放回：
      涂上相邻区域未用的颜色
      若 7 种都已用过，则增加一种
    数出颜色的种数
map-step-start = 有 { $count } 个区域要涂色。
map-step-start-in-order =
    有 { $count } 个区域要涂色，按字母{ $lettered ->
        [yes] 顺序排列，先排一个字母的名称，再排两个字母的
       *[no] 顺序排列
    }：{ $countries }。
map-step-tally = 在这一步已经用到。
map-step-aside =
    { $country } 还剩 { $neighbors } 个相邻{ $fewest ->
        [yes] 区域，在余下的区域中最少
       *[no] 区域
    }。先把它搁置。
map-step-colors =
    { $count ->
       *[other] { $colors } 号色
    }
map-step-color =
    { $country } { $sees ->
        [yes] 的相邻区域有 { $seen }
       *[no] 的相邻区域都未涂色
    }{ $retries ->
        [yes] ，它已试过 { $tried }。
       *[no] 。
    }给它涂 { $color } 号色。
map-step-stuck = { $country } 卡住了：{ $enough } 种颜色都不能用。
map-step-uncolor = 擦去 { $country } 的 { $color } 号色。
map-step-swap =
    在 { $countries } 上交换 { $first } 号色和 { $second } 号色。这两种颜色的其他区域都不与{ $count ->
        [1] 它
       *[other] 它们
    }相邻，所以不会冲突。
map-step-double =
    { $first ->
        [yes] 只交换一次不够，所以肯普会同时交换两次。第一次
       *[no] 第二次
    }在 { $countries } 上交换 { $freed } 号色和 { $other } 号色，使 { $twin } 不再用前者。单独做这一次是安全的。
map-step-tangled = 但两条链相邻。两次都交换后，相邻的 { $countries } 同色。这就是肯普证明的漏洞。
swap-switch = 交换肯普链
swap-advice = 选择一个区域，再在棋盘上方选择第二种颜色。
swap-button = 交换
swap-same = { $name } 已经是 { $color } 号色，请另选一种。
swap-given = 这条链不能交换：{ $name } 的颜色是给定的。
swap-chain = { $first } 号色和 { $second } 号色的链：{ $countries }。
swap-done = 已交换。{ $chain }
swap-no-answer = 没有交换，因为结果不会是最优涂法。
map-step-too-long = 经过 { $steps } 步仍未完成，演示到此为止。
map-step-failed = 算法已无计可施，没有找到只用 { $enough } 种颜色的涂法。
map-step-done = 完成，用了 { $colors } 种颜色。
map-step-done-poorly = 完成，用了 { $colors } 种颜色。但这张地图只用 { $fewest } 种就能涂好。
map-why-empty = 没有区域，所以无须涂色。
map-why-apart = 各区域互不相邻，所以一种颜色就够了。
map-why-border = { $countries } 有公共边界，所以一种颜色不够。
map-why-triangle = { $countries } 两两相邻，所以需要 3 种颜色。
map-why-ring = { $countries } 这 { $count } 个区域围成一个环。只用两种颜色就必须沿环交替，而区域数为奇数时，最后一个会与第一个同色。所以需要 3 种。
map-why-mutual = { $countries } 两两相邻，任何两个都不能同色，所以需要 { $count } 种颜色。
map-why-wheel = { $ring } 这 { $count } 个区域围成一个环，而奇数环需要 3 种颜色。{ $hub } 与它们都相邻，所以需要第四种。
map-why-search = 只看这 { $count } 个区域：{ $countries }。穷举 { $fewer } 种颜色的所有涂法，总有两个相邻区域同色。所以需要 { $needs } 种。
map-why-found =
    { $proven ->
        [yes] 图中的涂法用了 { $colors } 种，因此已是最优。
       *[no] 图中的涂法用了 { $colors } 种。搜索用完了步数，仍无法判断 { $needed } 种是否够用。
    }
map-why-so-far = 图中的涂法用了 { $colors } 种。{ $needed } 种是否够用，目前还不知道。
map-why-pieces =
    这里，{ $countries } { $count ->
        [1] 分成了
       *[other] 各自分成了
    }几块，图中已描出轮廓。
map-why-theorem = { $found }四色定理依然成立：它只适用于连成一片的区域。

## Given colors, and new puzzles

legend-given = 已知颜色
given-task = 用颜色 1 到 4 给其余区域涂色，相邻区域颜色不能相同。小锁表示已知颜色。
given-answer = 涂好了这 { $countries } 个区域，且已知颜色不变。
given-answer-failed =
    用在了这里，但{ $proven ->
        [yes] 只用四种无法保持已知颜色不变
       *[no] 只用四种能否保持已知颜色不变，尚无定论
    }。
given-outlook =
    { $left ->
        [none] 没有符合已知颜色的四色涂法。
        [one] 恰有一种涂法符合已知颜色。
        [many] 不止一种涂法符合已知颜色。
       *[unknown] 搜索无法判断有多少种涂法符合已知颜色。
    }
given-inexact-border =
    { $clash ->
        [yes] { $first } 与 { $second } 的给定颜色相同，但它们是邻国，尽管轮廓不完全重合。旧版 gridproof 保存的地图可能缺少这条边界。请更改一个给定颜色，或在编辑中移除该边界。
       *[no] 轮廓不完全重合的国家（如 { $first } 与 { $second }）现在也算相邻，因此没有着色方案符合给定颜色。旧版 gridproof 保存的地图可能缺少这条边界。请更改一个给定颜色，或在编辑中移除该边界。
    }
given-solved = 解出来了！相邻区域都不同色，已知颜色也没有改变。
given-why-four = 有已知颜色时，规定用四种颜色。
given-why-clash = { $countries } 有公共边界，已知颜色却相同。
given-why-search = 穷举用四种颜色涂完其余区域的所有方法，总有两个相邻区域同色。
given-no-steps =
    { $kempe ->
        [yes] 肯普换色法会改变已知颜色。请选择其他算法。
       *[no] 没有符合已知颜色的涂法，所以没有步骤可演示。
    }
given-switch = 设定已知颜色
given-advice = 先选颜色，再选区域，即可锁定。重复一次则解锁。
given-clear = 全部解锁
given-done = 完成
clues-need-four = 没有找到这张地图的四色涂法，因此无法出题。
clues-none =
    在这张地图上没有找到{ $level ->
        [easy] 简单
        [medium] 中等难度
       *[hard] 困难
    }的谜题。需要更多彼此相邻的区域。
fresh-new = 新谜题
fresh-next = 下一题
fresh-make = 用它出题
fresh-level = 难度
fresh-easy = 简单
fresh-medium = 中等
fresh-hard = 困难
fresh-seed-button = 按种子出题…
fresh-seed-about = 种子、难度和大小相同，生成的谜题就相同。
try-pencil = 铅笔
try-hint-more = 再按一次“提示”可了解更多。
fresh-size = 大小
advanced = 高级
lesson-look = 观察 { $country }。它的相邻区域涂了哪些颜色？
lesson-look-at-several = 观察 { $countries }。它们各自还能涂哪些颜色？
lesson-one-left = { $country } 的相邻区域涂了 { $seen } 号色，只剩下 { $color } 号色。
lesson-pair = { $first } 和 { $second } 相邻，且都只能涂 { $pair } 号色。它们会把这两种颜色都用掉，所以与两者都相邻的 { $country } 哪一种也不能用。
lesson-forced = { $country } 是 { $color } 号色
lesson-chain = 假设 { $first } 不是 { $color } 号色，可依次推出：{ $forced }。所以 { $first } 和 { $last } 中必有一个是 { $color } 号色，与两者都相邻的 { $country } 就不能用它。
lesson-move = 所以 { $country } 涂 { $color } 号色。

## Checking an answer

review-button = 检查我的答案
review-about = 粘贴答案或打开答案文件：可以是一个数，也可以是你的程序算出的完整结果。棋盘不会改变。
review-field = 你的答案
review-file = 选择文件…
review-submit = 检查
review-empty = 这份答案是空的，没有可检查的内容。你在棋盘上的标记保持不变。
review-waiting = 棋盘还没有解完，请稍后再试。
review-pasted = “{ $text }”是你的答案，还是另一个棋盘？
review-pasted-check = 作为答案检查
review-pasted-open = 作为棋盘打开
review-number-right = { $number } 是正确答案。
review-last-three = 这只是答案的最后三位。请给出完整的数。
review-number-unproven = { $number } 是目前找到的最好结果，但尚未证明它就是答案。
review-number-wrong =
    { $number } 不是{ $proven ->
        [yes] 正确答案
       *[no] 目前找到的最好结果
    }。
review-off-board = { $square } 不在这个 { $size } 的棋盘上。
review-other-size = 答案的网格与棋盘的大小（{ $size }）不符。
review-occupied = { $square } 处已经有车了。
review-no-rook = { $square } 处没有车。
review-no-country = 这张地图没有名为“{ $name }”的区域。
review-colored-sea = { $square } 是海洋，不能涂色。
review-two-colors = { $name } 涂了两种不同的颜色。
review-for-one = 第一个在 { $name }。
review-clash = { $first } 和 { $second } 有公共边界，颜色却相同。
review-blank =
    { $countries } { $count ->
        [1] 没有
       *[other] 都没有
    }涂色。
review-fifth-color = { $name } 用了第五种颜色，而有已知颜色的地图规定用四种。
review-fifth-needless = { $name } 用了第五种颜色，而这张地图用四种就够了。
review-color-needless = { $name } 多用了一种颜色：这张地图用 { $enough } 种就够了。
review-given-changed =
    { $first } 和 { $second } 的已知颜色{ $same ->
        [yes] 相同，在这个答案中却不同
       *[no] 不同，在这个答案中却相同
    }。
answer-bad-json = 这段 JSON 不符合 gridproof 输出结果的格式。
answer-unreadable = 无法把这些内容读作本题的答案。请给出一个数、完整的网格或一张表格。
expected-colored-rook = 列、行和颜色，如 "3 5 红"
expected-colored-country = 区域及其颜色，如 "Ohio, 红"

## The element: modes and their controls

mode = 模式
mode-edit = 编辑
mode-answer = 答案
mode-why = 为什么
mode-steps = 步骤
mode-try = 试一试
tools = 工具
country = 区域
country-new = 新区域
country-named = 区域 { $name }
countries = 区域
steps-algorithm = 算法
steps-pseudocode = 伪代码
steps-back = 后退
steps-play = 播放
steps-pause = 暂停
steps-forward = 前进
steps-slider = 当前步
steps-tally = { $step } / { $last }
try-hint = 提示
try-start-over = 重新开始
try-reveal = 揭晓
try-reveal-warning = 看过答案之后，这道题就不算完成了。
try-unreveal = 回到我的作答
color = 颜色
color-numbered = { $color } 号色
colors = 颜色

## The element: around the board and the answer

canvas-label = { $introduction }用方向键移动；按问号键查看快捷键。
advice-distant = 点击可放大；拖动可平移。
advice-distant-colors = 选择区域即可涂色；小区域会先放大。
pointed-outcome = 点击后：{ $number } { $unit }
invite-rook = 在这里放一个车
invite-country = 在这里拖动，画一个区域
finger-pans = 拖动平移
finger-draws = 拖动绘制
view = 视图
view-zoom-in = 放大
view-zoom-out = 缩小
view-whole = 全貌
graph-button = 图
graph-of-map = 每个顶点是一个区域，每条边是一段边界。顶点可以拖动。
graph-of-rooks = 行在左，列在右。每个车是一条边：先选行，再选列。
graph-too-large-map = 这个图太大，无法绘制。上限为 { $countries } 个区域、{ $borders } 段边界。
graph-too-large-rooks = 这个图太大，无法绘制。上限为每边 { $side } 格、{ $rooks } 个车。
graph-line =
    { $line ->
        [row] 行
       *[column] 列
    } { $number }
graph-line-empty =
    { $line ->
        [row] 行
       *[column] 列
    } { $number }，没有车。
graph-line-joined =
    { $line ->
        [row] 行 { $number }，连到列 { $others }。
       *[column] 列 { $number }，连到行 { $others }。
    }
wrap-switch = 连接边缘：环面
wrap-only-grids = 只有网格地图才能连接边缘。
notice-almost-wrap = 第 { $line } 行只是注释，所以地图仍是平面的。要连接对边，请单独写一行“# wrap”。
wrap-doughnut = 甜甜圈上的地图
wrap-turn = 转动甜甜圈
view-go-to = 跳转…
legend = 图例
loading = 正在加载棋盘…
loading-named = 正在加载 { $name }…
working = 正在处理棋盘…
solving = 正在求解…
not-solved = 尚未求解。
search-longer = 延长搜索
search-open = 搜索的步数已用完。
search-stopped = 搜索已停止。
solve = 求解
challenge = 挑战
challenge-met = 挑战成功！
challenge-met-spoken = 挑战成功。
condition-met = 已满足：
condition-unmet = 未满足：
skipped-question = 这些内容都属于棋盘吗？
skipped-keep = 保留所有行和列
paste-doubtful = “{ $text }”不像是棋盘，所以你的棋盘保持不变。
paste-anyway = 仍然打开

## The element: buttons and dialogs

undo = 撤销
undo-waits = 已回到之前的棋盘，它和你离开时一样。撤销到此为止。
undo-further = 撤销它的上一次修改
redo = 重做
lost-rooks = 新的尺寸裁掉了 { $count } 个车。撤销可恢复完整的棋盘。
lost-countries = 新的尺寸裁掉了 { $countries } 的土地。撤销可恢复完整的地图。
lost-layer = 你的修改属于图层“{ $layer }”，不在当前图层中。撤销可恢复这些修改。
lost-givens = 这道谜题使用新的已知颜色。撤销可恢复原来的已知颜色。
lost-marks = 这一步去掉了你在“试一试”中的 { $count } 个标记。撤销可将其恢复。
clear = 清空
random = 随机
open-file = 打开…
more = 更多
more-board = 棋盘
cancel = 取消
close = 关闭
dismiss = 知道了
save-text = 保存为文本
patterns = 纹理
match-case = 区分大小写
resize-button = 调整大小…
resize-title = 调整棋盘大小
resize-columns = 列数
resize-rows = 行数
resize-submit = 调整
random-button = 按数量或种子随机生成…
random-title = 随机棋盘
random-about = 种子和大小相同，生成的棋盘就相同。
random-seed = 种子
random-submit = 生成
random-bad-seed = 种子是一个整数，如 42。
random-count =
    { $map ->
        [yes] 区域数（可不填）
       *[no] 车数（可不填）
    }
random-bad-count = 在这个棋盘上，数量必须是 1 到 { $most } 的整数。
go-to-button = 跳转到格子…
go-to-title = 跳转到格子
go-to-field = 列和行
go-to-submit = 跳转
go-to-bad-square = 请先输入列，再输入行，如 3 7。
as-text-show = 以文本显示…
as-text-edit = 以文本编辑…
as-text-title = 棋盘的文本形式
as-text-too-long = 这个棋盘太长，无法在此显示。
as-text-submit = 应用
export-button = 导出或打印…
export-title = 导出或打印
export-solved = 包含答案
export-about = 不含答案时，图片可作练习纸。图片只包含棋盘当前可见的部分。
export-print = 打印
export-print-forbidden = 此页面不允许打印。请改为导出图片。
export-unsolved = 答案还没有算出。请稍等，或导出不含答案的图片。
export-explained = 包含“为什么”中的标记
export-labels = 区域上的标注
export-names = 名称
export-numbers = 编号和图例
export-no-labels = 无
export-preview = 图片预览
palette-button = 配色…
palette-default = 标准
palette-pastel = 柔和
palette-bold = 鲜明
palette-earth = 大地
palette-gray = 灰度
palette-own = 自定义颜色
palette-bad-color = “{ $text }”不是十六进制颜色。请写成 #e67e38 这样的形式，用逗号分隔。
palette-repeats = 颜色 { $text } 出现了两次，相邻区域会看起来一样。

## Pictures

picture-no-countries = 这张图片中没有找到区域。区域是由线条围成的部分，或纯色的色块。
picture-no-map = 这张图片不像地图。区域是由线条围成的部分，或纯色的色块。
picture-too-many-areas = 这张图片超过了 { $areas } 块的上限。请裁剪图片，或换一张细节较少的。
picture-too-large = 这张图片有 { $width } × { $height } 像素，上限是 { $megapixels } 兆像素。请另存一份较小的图片。
picture-wrong-length = 图片至少要有一个像素，每个像素四个字节：红、绿、蓝和不透明度。
picture-broken = 这张图片已损坏，或此浏览器无法读取其格式。请重新保存为 PNG 或 JPEG。
picture-broken-because = 这张图片已损坏或不完整：{ $cause }
picture-other-format = 这张图片既不是 PNG 也不是 JPEG。请保存为其中一种格式，或在探索园地中打开。
picture-not-decoded = 这是图片文件。请先解码再传入像素，例如带有 width、height 和 data 的 ImageData。
picture-finding = 正在识别区域…
picture-title = 把图片变成地图
picture-about = 点击某一块，可在海洋和区域之间切换。
picture-about-marks = 如果某个小区域被当成了文字，请点击它。
picture-keys = 图片中的区域。用方向键在各块之间移动，按空格键在海洋和区域之间切换。
picture-count = { $count } 个区域
picture-legend-country = 区域
picture-legend-sea = 海洋
picture-legend-mark = 文字
picture-area-country = 第 { $number } 块，共 { $count } 块，距左边 { $across }%，距顶部 { $down }%：区域。
picture-area-sea = 第 { $number } 块，共 { $count } 块，距左边 { $across }%，距顶部 { $down }%：海洋。
picture-area-mark = 第 { $number } 块，共 { $count } 块，距左边 { $across }%，距顶部 { $down }%：文字。
picture-threshold = 阈值
picture-threshold-about = 漏掉线条时请调低；污迹被当成线条时请调高。
picture-accept = 使用这张地图

## The element: each key, and what it does

fullscreen = 全屏
fullscreen-exit = 退出全屏
keys-button = 快捷键…
copy = 复制
copy-done = 已复制。
copy-selected = 文本已选中，请按 { $command } + C 复制。
keys-title = 快捷键
key-arrows = 方向键
key-arrows-does = 移动光标
key-page = Page Up、Page Down
key-page-does = 移动十行
key-ends = Home、End
key-ends-does = 移到行首或行尾
key-jump = ] 和 [
key-jump-does = 跳到下一个或上一个车或区域
key-go-to = /
key-go-to-does = 跳转到格子
key-click = Enter 或空格键
key-click-does = 在光标处点击；画矩形或切割时，两端各点一次
key-drag = Shift + 方向键
key-drag-does = 拖动，用于绘制或切割
key-escape = Esc
key-escape-does = 取消正在进行的拖动
key-letter = 字母键
key-letter-does = 用笔刷画对应的区域
key-digit = 数字键
key-digit-does = 在“试一试”中选择对应的颜色
key-help = H 和 P
key-help-does = 获取提示；拿起或放下铅笔
key-step = , 和 .
key-step-does = 在“步骤”中后退和前进
key-zoom = + 和 -
key-zoom-does = 放大和缩小；也可用 { $command } + 滚轮
key-whole = *
key-whole-does = 显示整个棋盘
key-pan = 空格键 + 拖动
key-pan-does = 平移
key-undo =
    { $system ->
        [apple] ⌘ + Z、Shift + ⌘ + Z
       *[other] Ctrl + Z、Ctrl + Y
    }
key-undo-does = 撤销和重做
key-paste = { $command } + V
key-paste-does = 粘贴棋盘
key-list = ?
key-list-does = 列出这些快捷键

## The element: what can go wrong

problem-in = { $name }：{ $problem }
problem-with-advice = { $problem }{ $advice }
fault = gridproof 内部出错了。你的棋盘保持原样。
too-old = 此浏览器版本过旧。gridproof 需要 Chrome 111、Safari 16.4、Firefox 119 或更高版本。
no-webassembly = 这个棋盘需要 WebAssembly，但此浏览器或页面已将其关闭。
no-puzzle = 这个棋盘需要 puzzle 属性：{ $others } 或 { $last }。
unknown-mode = 没有名为“{ $name }”的模式。请使用 edit、why、steps 或 try。
size-attribute = size 属性
not-a-board = 棋盘必须是字符串或 Uint8Array。
file-too-large = 文件不能超过 { $megabytes } MB。
file-unreadable = 无法读取。它是文件夹，还是已被移走了？
fetch-status = 服务器返回了错误 { $status }。
fetch-from-disk = 从磁盘打开的页面不能读取其他文件。请把棋盘写在元素内。
fetch-failed = 无法获取。可能是网络已断开，或此页面或该服务器不允许。
-inner-text-advice = 请改把棋盘写在 value 属性中，如 value='["AAB", "C.B"]'，或从“分享”中复制代码。
inner-text-joined = 这个棋盘挤在一行里，无法分出各行。Pandoc、Vue 和 JSX 会合并多行文本。{ -inner-text-advice }
inner-text-changed = 此页面可能改动了棋盘的文本。{ -inner-text-advice }
inner-text-formatted = 此页面把棋盘的一部分当成了格式标记。{ -inner-text-advice }

## An activity, as a learner sees it

activity-tasks = 题目
activity-task =
    第 { $number } 题{ $done ->
        [yes] ，已完成
        [missing] ，作答缺失
       *[no] {""}
    }
activity-at = 第 { $number } 题，共 { $total } 题
activity-done = 已完成 { $done }/{ $total }
activity-missing-count = 缺失 { $count } 题
activity-back = 上一题
activity-next = 下一题
activity-leave = 换一位同学
activity-who = 谁来作答？
activity-start = 开始
activity-owner = { $name } 的作答
activity-name-taken = 这台设备上已有 { $name } 的作答。如果是你的，请在下方继续；如果不是，请在姓名后加上区别。
activity-earlier = 或者继续你在这台设备上的作答：
activity-unnamed = 尚未填写姓名
activity-continue = 继续
activity-bring = 从你提交过的文件或代码继续
activity-bring-file = 选择你的文件…
activity-bring-code = 或粘贴你的代码
activity-bring-open = 打开代码
activity-other-activity = 这份作业属于“{ $activity }”，那个活动的题目不同。
activity-other-attempt = 这份作业来自另一次尝试或另一位同学。
activity-revealed = 答案已经显示过，所以这道题不算完成。
activity-stays-done = 这道题仍算完成。完成时的棋盘已保留，用于提交。
activity-show-solution = 显示那个棋盘
activity-missing = 这里缺少你对这道题的作答：课程平台未能保存。已得的分数不变。请使用当时作答的浏览器，或在下方打开你的作业，或重做这道题。
activity-not-stored = 此页面无法保存你的作答，刷新后会丢失。请在离开前提交。
activity-partly-sent = 课程平台已收到你的成绩，但存不下你的全部棋盘。若要在别处继续，请提交并保存文件。
activity-not-sent = 你最新的作答和成绩尚未送达课程平台。请保持此页面打开，它会继续重试。
activity-course-closed = 课程平台不再接收此页面的成绩。请在此浏览器中从课程里重新打开这个活动。
activity-course-unknown = 课程系统没有告知你的身份，因此你在这里所做的都不会计入成绩。请从课程中重新打开此活动。
activity-no-credit = 课程平台以仅供查看的方式打开了此活动。你在这里的操作不会保存，也不会改变成绩。
hand-in = 提交
hand-in-name = 你的姓名
hand-in-needs-name = 请先输入你的姓名。
hand-in-whose = 这是 { $owner } 的作答。{ $name } 是同一个人吗？
hand-in-name-taken = 这是{ $owner }的作业。这台电脑上已有{ $name }的另一份作业，因此该名字已被占用。
hand-in-former-names = 原名：{ $names }
hand-in-same-person = 是，更正我的姓名
hand-in-other-person = 不是，开始我自己的作答
hand-in-make = 获取我的代码
hand-in-about = 还没有发送任何内容。请把文件或代码交给老师，两者都包含你的作答。
hand-in-reported = 课程平台已收到你的成绩。如果老师要看你的棋盘，请发送文件或代码。
hand-in-code = 代码
hand-in-copy = 复制代码
hand-in-download = 下载文件
hand-in-none = 里面没有作业。
hand-in-damaged = 这份作业已损坏，可能有一部分被截掉了。
hand-in-too-new = 这份作业需要更新版本的 gridproof。
hand-in-too-large = 作答超过了 { $megabytes } MB，这是一份作业的上限。

## The site's pages. Ids with the prefixes from here to the command line stay out of gridproof.js.

# The language's name for itself, in the language menu.
page-language-name = 简体中文
page-not-loaded = 无法加载 gridproof 的部分内容。请检查网络连接后重试。
page-language = 语言
page-site = 网站
page-puzzles = 谜题
page-playground = 探索园地
# The lessons are in English only, which any other language should say here.
page-lessons = 课程（英文）
page-for-activities = 这是活动的内容。请粘贴到“活动”页面。
page-examples = 示例
page-boards = 棋盘
page-menu = 课程及更多
page-export = 导出…
page-challenges = 挑战
page-last-unreadable = 无法读取你上次的棋盘，这里改为显示一个示例。
page-answer-for = 这是“{ $title }”的答案。
page-open-in = 在“{ $title }”中打开这个棋盘
# The links must keep their order.
page-downloads = 可下载<a>探索园地的单文件离线版</a>、<a>用于嵌入的脚本</a>，或<a>生成的 10,000 个车</a>（用“打开”来试）。gridproof 使用的第三方代码有<a>各自的许可证</a>。
page-credits = “友好的车”即 TopCoder 的 FriendlyRooks。“愤怒的车”是 Brilliant 上的一道题。这种形式的“地图着色”出自 2002 年的一道 Perl 代码高尔夫赛题。

## Links

link-heading = gridproof 棋盘
link-board-name = 分享的棋盘
link-missing = 这个地址不含棋盘。请从“分享”中复制 iframe 代码。
link-damaged = 这个链接已损坏，可能被截断了。
link-too-new = 这个链接需要更新版本的 gridproof。
link-too-large = 这个链接解压后的棋盘超过了 8 MB 的上限。
link-no-example = 没有名为“{ $name }”的示例。
link-refused = { $reason }你自己的棋盘保持不变。

## Share

share-button = 分享…
share-title = 分享这个棋盘
share-field =
    { $field ->
        [element] 用于网页或幻灯片
        [iframe] 用于教学平台（iframe）
       *[link] 链接
    }
share-copy-field =
    { $field ->
        [element] 复制元素
        [iframe] 复制 iframe
       *[link] 复制链接
    }
share-as-puzzle = 作为待解的谜题
share-as-it-is = 保持屏幕上的样子
share-readonly = 只读棋盘
share-plain = 精简控件
share-code = 嵌入网页或课程
share-page = 把这个棋盘下载为一个 HTML 页面
share-with-task = 连同题目一起下载
share-preview = 预览
share-long-link = 这个链接较长，某些邮件和聊天软件可能会把它截断。
share-too-large = 这个棋盘太大，无法放进链接。请改用文件发送。
share-only-here = 这份 gridproof 在你自己的电脑上，所以链接和代码只能在本机使用。HTML 页面则在哪里都能用。
share-needs-site = 要使用这些代码，需把 gridproof 网站的其余文件放在此文件旁边。
share-not-in-link = 缺少网站的其余文件时，这些选项对链接无效。
share-link-is-bare = 使用这些选项时，链接只显示棋盘。
share-needs-editing = 完成挑战需要修改棋盘，所以不能设为只读。

## The editor of a challenge

editor-button = 设为挑战…
editor-title = 设为挑战
editor-about = 学生从屏幕上的棋盘出发，不断修改，直到满足所有条件，由程序评判。分享方法与其他棋盘相同。
editor-prompt = 题目说明
editor-relation = 比较方式
editor-exactly = 恰好
editor-least = 至少
editor-most = 至多
editor-number = 数量
editor-measure = 统计对象
editor-remove = 移除
editor-add = 添加条件
editor-end = 结束挑战
editor-submit = 设定挑战

## My boards

boards-title = 我的棋盘
boards-search = 查找棋盘、国家或地区
boards-found = 找到 { $count } 个。按回车键打开{ $name }。
boards-not-found = 没有找到与“{ $query }”相关的内容。要给自己的地图涂色，请关闭此窗口，点击“打开…”，选择 GeoJSON 文件或图片。
boards-none = 还没有棋盘。你画过的或从文件打开的棋盘会自动出现在这里。
boards-not-stored = 此浏览器没有保存你的作品：存储空间已满或被禁用。离开前，请在“我的棋盘”中点击“全部下载”。
boards-failed = 操作失败：此浏览器的存储空间已满或被禁用。
boards-copied = 这个棋盘在另一个标签页中也被修改了，所以你的版本已另存为“{ $name }”。
boards-came-back = “{ $name }”此前已被删除。你修改了它，所以它又回到了“我的棋盘”。
boards-kept-whole = 这是一个新棋盘。“{ $name }”仍完整地保存在“我的棋盘”中。
boards-unnamed = 棋盘 { $size }
boards-summary = { $title }：{ $answer }
boards-answer = { $number } { $unit }
boards-trying = 作答中
boards-unreadable = 无法读取这个棋盘。
boards-picture = “{ $name }”的图片
boards-shown = 正在显示
boards-open = 打开
boards-rename = 重命名
boards-name = 名称
boards-duplicate = 创建副本
boards-copy-name = { $name }（副本）
boards-made = 已创建“{ $name }”。
boards-delete = 删除
boards-deleted = 已删除“{ $name }”。
boards-deleted-shown = 在离开或重新加载之前，它仍留在屏幕上；如果你修改它，它就会恢复。
boards-deleted-list = 回收站（{ $count }）
boards-put-back = 还原
boards-empty = 清空…
boards-empty-warning = 已删除的棋盘将永久消失。
boards-no-room = 空间不足，无法把“{ $name }”留在回收站。
boards-spared = 以下棋盘已在此期间被还原，因此没有删除：{ $names }。
boards-erase = 永久删除
boards-keep = 保留
boards-download = 全部下载
boards-gathering = 正在整理棋盘…
boards-incomplete = 这份备份不完整。
boards-activities-left-out = 其中没有你的活动及其作业：它们无法读取，或者太大，放不进一个文件。
boards-not-listed = 无法读取此浏览器中保存的棋盘。
boards-file-made = 文件中有 { $count } 个棋盘。
boards-quoted = “{ $name }”
boards-left-out = 因无法读取或超过 500 MB 的上限而略去：{ $names }。
boards-restore = 从文件恢复…
boards-reading = 正在读取文件…
boards-restored = 已恢复 { $count } 个棋盘。
boards-with-activities = 其中还有 { $count } 个活动。
boards-activities-restored = 已恢复 { $count } 个活动。
boards-present = 有 { $count } 个棋盘已存在。
boards-dated-name = { $name }（{ $date }）
boards-older = 以下内容比这里现有的更旧，已另行添加：{ $names }。
boards-newer = 以下内容比这里现有的更新，已另行添加：{ $names }。
boards-unreadable-names = 无法读取：{ $names }。
boards-file-other = 这不是“全部下载”生成的文件。要打开单个棋盘，请用“打开…”。
boards-file-damaged = 这个棋盘备份文件已损坏，可能被截断了。
boards-file-too-new = 这个棋盘备份文件需要更新版本的 gridproof。
boards-file-too-large = 棋盘备份文件不能超过 500 MB。

## Examples

example-four-camps = 四个阵营
example-two-groups = 两组
example-one-row = 一行
example-chain = 一条链
example-cross = 十字
example-empty = 空棋盘
example-rooks-10000 = 10,000 个车（自动生成）
example-open-fields = 旷野
example-sample = 原题的 4×4 棋盘
example-continent = 一片小大陆
example-nine-countries = 九个区域
example-island = 一座岛
example-island-with-caps = 戴帽子的岛
example-provinces = 26 个省
example-odd-wheel = 奇数轮
example-greedy-trap = 贪心法的陷阱
example-split-needs-five = 需要五色的不连通区域
example-united-states = 美国
example-april-fools = 加德纳的愚人节地图
example-errera = 埃雷拉的缠结
example-kittell = 基特尔的缠结
example-spirals = 四条螺旋
example-seven-neighbors = 环面上的七个邻居
example-voronoi = 100,000 个区域（自动生成）

## Ready challenges

example-strangers = 互不相识
example-strangers-prompt = 放 5 个车，使每个车都能有自己的颜色。
example-three-camps = 三个阵营
example-three-camps-prompt = 放 8 个车，使最多能用的颜色恰好是 3 种。
example-full-house = 济济一堂
example-full-house-prompt = 在这个 6×6 棋盘的一半格子里放上车，且仍能用 3 种颜色。
example-lazy-guards = 偷懒的卫兵
example-lazy-guards-prompt = 攻击到这个 8×8 棋盘的每个格子，但要留下 7 个空行。
example-huddle = 挤成一团
example-huddle-prompt = 在这个 8×8 棋盘上放 9 个车，却要留下 5 个空行和 5 个空列。
example-two-dozen = 二十四个藏身处
example-two-dozen-prompt = 用至多 8 个车，使这个 12×12 棋盘恰好留下 24 个安全格。
example-four-for-four = 四区四色
example-four-for-four-prompt = 只画四个各自连成一片的区域，使它们需要四种颜色。
example-no-triangle = 没有三角也要三色
example-no-triangle-prompt = 画一张需要三种颜色的地图，但其中没有三个两两相邻的区域。
example-no-four-neighbors = 没有四邻也要四色
example-no-four-neighbors-prompt = 画一张需要四种颜色的地图，但其中没有四个两两相邻的区域。
example-break-the-theorem = 打破定理
example-break-the-theorem-prompt = 用一个不连通的区域打破四色定理。
example-twelve-borders = 十二条边界
example-twelve-borders-prompt = 画六个各自连成一片的区域，共有十二条边界，且三种颜色就够用。
example-six-colors = 六种颜色
example-six-colors-prompt = 只用两个不连通的区域，使地图必须用六种颜色。
example-torus-five = 环面上的五色
example-torus-five-prompt = 边缘已相连。不用不连通的区域，使地图必须用五种颜色。
example-torus-six = 环面上的六色
example-torus-six-prompt = 边缘已相连。不用不连通的区域，使地图必须用六种颜色。
example-torus-seven = 环面上的七色
example-torus-seven-prompt = 边缘已相连。不用不连通的区域，使地图必须用七种颜色。

## The atlas

atlas-title = 地图集
atlas-countries = { $count } 个国家和地区
atlas-regions = { $count } 个地区
atlas-includes = 包含 { $place }
atlas-credit = 地图来自 Natural Earth，属于公有领域。关于有争议的边界
atlas-disputed = Natural Earth 按实际控制情况而非法律主张绘制边界，例如克里米亚被画入俄罗斯。gridproof 不持任何立场。
atlas-no-map = 地图集中没有名为“{ $name }”的地图。
atlas-not-loaded = 无法从地图集加载这张地图。请检查网络连接后重试。
atlas-needs-site = 这份单文件版 gridproof 不含地图集。请到 gridproof 网站使用，或打开你自己的 GeoJSON 文件。

## Activities, as a teacher sees them

class-title = 活动
class-lead = 为班级编排题目，用一个链接或一个文件发给学生，再看看谁解出了哪些题。不需要账号，也不需要服务器。
class-new = 新建活动
class-open-about = 可以打开、拖入或粘贴已发放的活动，或备份文件。
class-mine = 我的活动
class-all = 全部活动
class-ready = 现成的 45 分钟活动
class-use = 使用
class-untitled = 未命名活动
class-tasks-count = { $count } 道题
class-erase-warning = 已删除的活动及其成绩将永久消失。
class-copied = 另一个标签页也修改了这个活动。你的版本现在叫“{ $name }”。
class-not-stored = 此浏览器的存储空间已满或被禁用，活动不会被保存。要保留活动，请把它作为文件发放。
class-not-an-activity = 这不是活动。请打开活动的 HTML 文件或 SCORM 包，或粘贴它的链接或 HTML 代码。
class-hand-in-elsewhere = 这是一份作业。请在对应活动的“成绩”中添加。
class-damaged = 这个活动已损坏。
class-needs-file = 有一道题的棋盘来自“{ $name }”。请改为把棋盘写在元素里面。
class-too-many = 一个活动最多只能有 { $count } 道题。
class-board-too-large = 一道题的棋盘文本最多只能有 { $megabytes } MB。
class-name = 标题
class-language = 学生使用的语言
class-two-titles = { $first } · { $second }
class-task = 第 { $number } 题
class-add-task = 添加题目
class-add = 添加
class-added = 已添加第 { $number } 题。
class-moved = 现在是第 { $number } 题。
class-removed = 已移除第 { $number } 题。
class-earlier = 已移除的题目和较早的版本（{ $count }）
class-earlier-warning = 已移除的题目和较早的版本将永久消失。
class-from-current = 当前棋盘
class-no-boards = 还没有棋盘。请先画一个或打开一个。
class-puzzle = 谜题
class-kind = 学生要
class-kind-solve = 解出棋盘
class-kind-goal = 达成目标
class-kind-explore = 探索棋盘
class-hints = 提示
class-edit-goal = 修改目标…
class-goal-removed = 已移除目标。
class-edit-board = 编辑棋盘
class-has-hand-ins = 已经有学生交了作业。作业只对当时的棋盘和目标有效。
class-up = 上移
class-down = 下移
class-hopeless = 这种大小的棋盘都无法达成这个目标。
class-unsolvable = 这道题无法完成。{ $reason }
class-done-already = 学生还没开始，这道题就已经完成了。
class-preview-about = 这是学生看到的样子。你在这里做的操作都不会保存。
class-give-out = 发放…
class-give-out-title = 发放这个活动
class-no-link = 这个活动太大，无法放进链接。请作为文件发放。
class-page = 下载为一个 HTML 文件
class-scorm = 下载为 SCORM 包
class-no-exam = 这只用于练习，不能当作考试：求解程序就在学生的页面里。
class-print = 打印
class-paper = 纸张
class-letter = 美式信纸
class-with-key = 附答案
class-key = 答案
class-key-goal = 可能有许多棋盘符合要求。要检查某一个，请在活动中把它画出来。
class-key-explore = 这道题不需要批改。
class-results = 成绩
class-results-about = 把学生的文件拖到这里，或粘贴他们的代码。求解程序会重新批改每份作答，任何内容都不会离开此浏览器。
class-pick-hand-ins = 选择文件…
class-paste = 粘贴代码
class-xlsx = 下载为 Excel 表格
class-csv = 下载为 CSV
class-learner = 姓名
class-time = 提交时间
class-former-names = 曾用名
class-task-hints = 第 { $number } 题的提示次数
class-done = 已完成
class-open = 未完成
class-revealed = 看过答案
class-missing = 作答缺失
class-unseen = 未查看
class-absent = 其版本中没有此题
class-done-by = 完成人数（共 { $count } 人）
class-cell =
    { $outcome }{ $hints ->
        [0] {""}
       *[other] ，用了 { $hints } 次提示
    }
class-taken = 已添加 { $count } 份作业。
class-pasted = 粘贴的文本
class-code = 第 { $number } 个代码
class-kept-hand-in = 之前的一份作业
class-other-activity = 这是 { $name } 为“{ $activity }”提交的，那个活动的题目不同。如果这是本活动以前的标题，请改回该标题再添加这份作业。
class-repeated = { $name } 的这份作业已经在表中了。
class-again = { $name } 提交了不止一次，以最后一次为准，已完成的题目仍算完成。
class-remove-hand-in = 移除这份作业
class-hand-in-removed = 已移除 { $name } 的 { $count } 份作业。
class-removed-hand-ins = 已移除的作业（{ $count }）
class-removed-warning = 已移除的作业将永久消失。
class-work-about = 你在这里做的操作不会改动这份作业。
class-hand-ins-not-stored = 此浏览器的存储空间已满或被禁用。请保留这些文件，或下载表格。
class-hand-ins-not-read = 无法读取此浏览器中保存的作业，所以表中没有它们。

## Ready activities

ready-colors = 一张地图需要几种颜色？
ready-colors-about = 从小地图到南美洲，以及四种颜色何时不够用。
ready-ring =
    先给外面一圈涂色。
    它需要几种颜色？中间的区域还能用什么颜色？
ready-why = 观察标出的区域。向同桌说说为什么更少的颜色不够用。
ready-logic = 不靠猜的涂色
ready-logic-about = 只有一个解的谜题，由易到难。
ready-easy = 找一个邻居已经用了三种颜色的区域。
ready-medium = 记下每个区域还能用哪些颜色。找出只剩同样两种颜色的两个邻居。
ready-hard = 假设某个区域用了它两种可选颜色中的一种，看看接下来必然怎样。
ready-rooks = 车的和平与战争
ready-rooks-about = 车的分组，以及数空行和空列。
ready-lines = 放车之前，先数一数空行和空列。

## Testing a program. These stay out of gridproof.js.

tester-passed = 在 { $boards } 个棋盘上，所有答案都正确。其他棋盘仍可能使它出错。
tester-right = 在这个棋盘上，你的程序是对的。
tester-wrong-number = 在这个棋盘上，你的程序回答 { $number }，而答案是 { $answer }。
tester-no-number = 在这个棋盘上，你的程序给出的不是单个非负整数。答案是 { $answer }。
tester-no-grid = 在这张地图上，你的程序给出的不是 { $rows } 行、每行 { $digits } 个数字。
tester-wrong-coloring = 在这张地图上，你的程序着色有误。{ $fault }
tester-bad-color = { $name } 的颜色是 { $color }，而颜色只能是 0 到 3。
tester-too-many-colors = 它用了 { $used } 种颜色，而 { $fewest } 种就够了。
tester-crashed = 在这个棋盘上，你的程序出错终止（{ $cause }）。
tester-timeout = 在这个棋盘上，你的程序没有按时结束。
tester-silent = 在这个棋盘上，你的程序没有给出答案。
tester-flooded = 在这个棋盘上，你的程序的输出远远长于任何答案。
tester-share-line =
    { $first } 和 { $second } 上的车在 { $line ->
        [row] 同一行
       *[column] 同一列
    }，所以颜色必须相同。
tester-repeats = 重复列出的车仍然只是一个车。
tester-slip-larger = 在试过的每个棋盘上，你的程序给出的都是空行数与空列数中较大的一个。较小的就够了。
tester-slip-last-three = 在试过的每个棋盘上，你的程序都只给出了最后三位。如果这是有意的，请使用相应的选项（--last-three）。
tester-slip-whole = 在试过的每个棋盘上，你的程序都给出了完整的数，而要求的只是最后三位。
tester-slip-from-one = 在试过的每张地图上，你的程序都从 1 开始给颜色编号。请从 0 开始。
tester-random = 你的程序有随机性：在这个棋盘上再次运行时，结果不同。更小的棋盘也可能使它出错。
tester-unfinished = 缩小过程在 { $runs } 次运行的上限处停止，一次超时计为 { $timeout } 次。更小的棋盘也可能出错。
tester-trying = 第 { $done } 个棋盘，共 { $most } 个
tester-shrinking = 发现了错误。正在缩小棋盘…
tester-no-puzzle = “{ $name }”不是谜题。请选择 friendly、raging 或 map。
tester-no-function = 要测试的程序必须是一个函数。
tester-foreign-option = “最后三位”只适用于愤怒的车，“最少颜色”只适用于地图。
tester-bad-size = 大小应写成 8 或 8x6，边长为 1 到 { $longest }。
tester-bad-boards = 棋盘数必须是 1 到 { $most } 的整数。
tester-bad-timeout = 时限必须是大于 0 的秒数，且不超过一小时。
tester-too-large = 这个棋盘是 { $size }，而测试的大小最多允许 { $largest }。
tester-other-size = 这张地图是 { $size }，而测试的大小是 { $wanted }。请把大小改成一致。
tester-rook-count = 程序得到的车数为 1 到 { $most }。
tester-map-rules = 程序得到的地图没有海，每个区域是 A 到 Z 中的一个字母，并且连成一片。

## The page Test my program

program-title = 测试我的程序
program-lead = 写一个求解程序，找出使它出错的最小棋盘。
program-friendly = solve 得到一个由 "R.R" 这样的行组成的数组，并返回颜色数。
program-raging = solve 得到一个车的数组，x 和 y 从 1 起算，可能重复，并返回新增的车数。它不知道棋盘大小，所以也要在代码中修改大小。
program-map = solve 得到一个由大写字母行组成的数组，并返回由数字 0 到 3 组成的行。任何合法的着色都能通过。
program-editor = 你的 JavaScript 程序
program-keys = { $run } 运行。按 Esc 再按 Tab 离开编辑器。你的代码只保存在此浏览器中。
program-run = 运行
program-stop = 停止
program-stopped = 已停止。
program-invitation = 初始程序可以运行，但有错。点击“运行”看看错在哪里。
program-size = 大小
program-last-three = 只要最后三位
program-fewest = 最少颜色
program-reset = 恢复初始程序
program-was-reset = 你的代码已保留为较早的版本。
program-version = 版本
program-downloaded = { $report }要恢复，请在主页面打开该文件。
program-dated = { $date }（{ $length } 个字符）
program-deleted = 该版本已删除。
program-copied = 另一个标签页也修改了这个程序，因此两个版本都已保留。
program-not-stored = 此浏览器没有保存你的代码：存储空间已满或被禁用。离开前，请点击“全部下载”。
program-at-line = 第 { $line } 行：{ $error }
program-not-started = 你的程序无法启动（{ $cause }）。
program-unnamed = 你的代码需要一个名为 solve 的函数。
program-yours = 你的程序
program-right = 正确答案
program-log = 它的日志
program-input = 它的输入。修改棋盘或这段文本，你的程序就会重新作答。
program-other-languages = 使用其他语言
program-command = 安装 gridproof 命令后，可以这样测试任何从标准输入读取的程序：
program-paste = 粘贴使它出错的棋盘，看看正确答案为什么正确

## The page Experiments

experiment-title = 实验
experiment-lead = 向成千上万个随机棋盘提一个问题。
experiment-question = 问题
experiment-groups = n 个随机的车构成多少组？
experiment-extra = 随机放 n 个车后还要加几个？
experiment-colors = n 个区域的随机地图需要几种颜色？
experiment-greedy = 贪心算法多用颜色的概率有多大？
experiment-side = 每边格数
experiment-boards = 每个 n 的棋盘数
experiment-rooks = 车数
experiment-countries = 区域数
experiment-groups-axis = 组数
experiment-extra-axis = 额外的车
experiment-colors-axis = 最少颜色数
experiment-greedy-axis = 贪心算法多用的颜色数
experiment-progress = 已求解棋盘：{ $done } / { $all }。
experiment-dots = 点越大，得到该答案的棋盘越多。实线是平均值。点击一个点可打开这样的棋盘。
experiment-bars = 每根柱显示各答案的占比，? 表示未证明。点击一段可打开这样的地图。
experiment-expected = 虚线是空行数的期望：n = { $count } 时为 { $rows }，此时答案的平均值为 { $mean }。答案是空行数与空列数中较小者，所以略低一些。
experiment-point = { $things }：{ $count }。{ $answers }：{ $answer }。棋盘数：{ $boards } / { $all }。
experiment-table = 数据
experiment-mean = 平均值
experiment-lowest = 最小值
experiment-highest = 最大值
experiment-unproven = 未证明
experiment-link = 重复这次实验的链接
experiment-save-picture = 保存图片
experiment-save-table = 保存表格
experiment-saved-board = 这个棋盘太大，无法放入链接，已保存为文件。请在探索园地中打开。
experiment-failed = 浏览器无法启动或保持后台线程，实验已停止。
boards-with-programs = 其中还有 { $count } 个程序。
boards-programs-restored = 已恢复 { $count } 个程序到“测试我的程序”。

## What the browser of boards says about them

example-challenges = 这里由你来设计棋盘，由程序评判。每组都按从易到难排列。
example-smaller = 图中是一个同类的小棋盘。
example-united-states-about = 美国本土 48 个州，标有州名。点击“为什么”，找出让三种颜色不够用的州；再放大看看“四角地”，那里只交于一点，不算边界。
atlas-world-about = 这里许多区域都分成几块，所以四色定理不能给出保证。不过四种颜色仍然够用。
atlas-europe-about = 点击“为什么”，看看四个两两相邻的国家。再从小小的卢森堡出发，另找四个。
atlas-south-america-about = 区域不多，可以在“试一试”中手动涂色。除智利和厄瓜多尔外，巴西与这片大陆上的其他国家都接壤。
example-april-fools-about = 1975 年 4 月，马丁·加德纳告诉读者，威廉·麦格雷戈的地图需要五种颜色。这其实是个玩笑。你能只用四种涂好吗？
example-voronoi-about = 一百万个单元格，打开时在你的浏览器中生成并涂色。放大任意一处，找找有没有同色的相邻区域。
example-island-about = 这里没有四个两两相邻的区域，三种颜色却不够用。你能看出为什么吗？
example-errera-about = 阿尔弗雷德·埃雷拉于 1921 年发表了这种边界结构。肯普对四色定理的错误证明所用的链，在这里会缠在一起。
example-kittell-about = 欧文·基特尔于 1935 年为同一证明设下的陷阱。贪心法多用一种颜色，回溯法迷了路，而两次换色就能成功。
example-spirals-about = 长边界并不比短边界更难。重要的只是谁与谁相邻，而这四条旋臂中有两条始终不相接。
example-seven-neighbors-about = 对边相连，七个区域两两相邻。
example-split-needs-five-about = 如果允许区域分成几块，十个单元格就足以跳出四色定理。
example-rooks-10000-about = 宽一百万格的棋盘，需要新增 990,036 个车。不断放大，就能逐个看清它们。
example-open-fields-about = 国际象棋棋盘上的“愤怒的车”。在“为什么”中拿走任何一个新增的车，就会出现安全格。
example-cross-about = 这些友好的车看似连成一体。但车看不到斜线方向，所以它们分成了一层套一层的正方形。
example-chain-about = 这些友好的车各自只能看到少数几个，但视线连成一条链，使它们都必须同色。
example-credits = 麦格雷戈、埃雷拉和基特尔的地图已按网格重绘，相邻关系不变。

## Boards that can't be made. Each is a clause.

board-malformed-size = 大小应写成一个数，或像 8x6 这样的两个数
board-empty = 棋盘至少要有一行一列
board-side-too-long = 这个棋盘的边长不能超过 { $longest }
board-too-many-rooks = 一个棋盘最多放 { $rooks } 个车
board-rook-outside = { $square } 处的车在 { $size } 的棋盘之外
board-malformed-map = 这些单元格不能组成 { $size } 的地图
board-invalid-label = { $square } 处的名称不能用于区域

## Text that can't be read

two-sentences = { $first }{ $second }
read-unexpected = 第 { $line } 行：读到 { $found }，但应为 { $expected }。
read-end = 文本末尾
read-no-board = 这段文本中没有棋盘。
read-too-long = 文件不能超过 { $megabytes } MB。
read-input-failed = 无法读取输入：{ $cause }。
read-impossible = 这个棋盘不成立：{ $cause }。
file-picture = 这是图片，而车的棋盘要从文本读取。地图的图片请在“地图着色”中打开。
file-workbook = 这是工作簿、文档或压缩包，不是纯文本。请把棋盘保存为 CSV（UTF-8），或复制单元格后粘贴。
file-pdf = 这是 PDF，不是纯文本。请复制其中的棋盘后粘贴。
file-markup = 这是带格式的文档或图形，不是纯文本。请把棋盘保存为纯文本，或复制后粘贴。
file-compressed = 这是压缩文件，请先解压。
file-utf-16 = 这段文本是 UTF-16（“Unicode 文本”）编码，请保存为 UTF-8。

## The $found of read-unexpected. Each $text is a part of the input, in quotes.

found-byte = 字节 { $byte }
found-empty-row = 一个空行
found-too-many-rows = 超过 { $rows } 行的内容
found-too-many-cells = 超过 { $cells } 个单元格的一行
found-separator =
    { $text } 中有{ $separator ->
        [space] 空格
        [comma] 逗号
        [semicolon] 分号
       *[other] 制表符
    }
found-no-separator =
    { $text } 中没有{ $separator ->
        [space] 空格
        [comma] 逗号
        [semicolon] 分号
       *[other] 制表符
    }
found-ragged-row = 长度不一致的一行，有 { $cells } 个单元格（{ $text }）
found-in-column = 第 { $column } 列的 { $text }
found-one-number = { $text } 中只有一个数
found-third-number = { $text } 中有第三个数
found-extra-cells = { $text } 中单元格过多
found-totals = 合计行 { $text }
found-rook-outside = 位于棋盘之外 { $place } 处的车
found-fraction = { $text } 中有小数
found-fraction-or-thousands = { $text } 中有小数或千位分隔符
found-rounded = { $text } 中有经过舍入的数
found-rook-too-many = 多出的一个车
found-count = 个数 { $count }

## The $expected of read-unexpected

expected-utf-8 = UTF-8 文本；请保存为 UTF-8
expected-whole-row = 放在引号或方括号中的完整一行
expected-comma-or = 逗号或 { $close }
expected-string-or-array = 表示一行的字符串或数组
expected-cell = 至少一个单元格
expected-rows-alike = 各行全是字符串或全是数组
expected-side-limit = 至多 { $longest }，这是此棋盘边长的上限
expected-any-side-limit = 至多 { $longest }，这是边长的上限
expected-no-separator = 与第 { $line } 行一样不加分隔符
expected-separators =
    与第 { $line } 行一样用{ $separator ->
        [space] 空格
        [comma] 逗号
        [semicolon] 分号
       *[other] 制表符
    }分隔单元格
expected-cells = { $cells } 个，与第 { $line } 行相同
expected-label = 不含制表符或控制字符的名称
expected-closing-quote = 右引号
expected-given-color = 0 到 3 之间的已知颜色
expected-given-country = 这张地图上的区域
expected-given-once = 每个区域只有一种已知颜色
expected-map = 地图，而不是车的列表
expected-rooks = 由 R 和 . 组成的一行，或像 "3 5" 这样的数对
expected-rook-or-dot = R（表示车）或 .（表示空的格子）
expected-keys = 键 "x" 和 "y" 各一个
expected-pair = 两个整数，如 "3 5"
expected-x-and-y = x 和 y 两个数
expected-one-per-heading = 每个表头下一个单元格
expected-only-rooks = 车的位置
expected-from-one = 1 或更大的数：位置从 1 数起
expected-plain-digits = 纯数字，如 1 或 1000
expected-all-digits = 写全各位数字的数
expected-size = 棋盘大小：{ $cause }
expected-size-once = 只写一次大小，且写在第一个车之前
expected-rook-limit = 至多 { $rooks } 个车
expected-count = { $pairs }，因为列表中有 { $pairs } 个数对
expected-square = { $size } 棋盘上的格子

## What to do about it

advice-quote = 带引号的单元格必须在同一行内结束。
advice-space = 空格不算单元格：海洋或空的格子请写成 "."。
advice-title = 如果这是标题，请以 "# " 开头。
advice-names = 如果名称含有空格，请加上半角双引号，并用半角逗号分隔单元格。
advice-rooks = 如果这是车的棋盘，请在“友好的车”或“愤怒的车”中打开。
advice-map = 如果这是地图，请在“地图着色”中打开。
advice-keep-all = 要保留所有行和列，请添加一行 "# { $directive }"。
advice-column-first = 默认先读列；加上表头 "row,col" 则先读行。
advice-more-columns = 列数更多的列表需要 "id,x,y" 这样的表头，网格则由 R 和点组成。
advice-larger-board = 要用更大的棋盘，请在开头写一行，如 "# size: 2000000"。
advice-count = 开头单独的一个数表示个数；大小应写成 "# size: 8x8"。

## What a text's author may not have meant

notice-title = 第 { $line } 行被当作标题跳过：{ $text }。
notice-row-or-title = 第 { $line } 行被读作地图的一行，含区域 { $text }。如果这是标题，请以 "# " 开头。
notice-row-headings = 第一列被当作行标题跳过。
notice-comment = 第 { $line } 行被当作注释跳过。如果它是棋盘的一行，请给第一个 # 加上引号。
notice-taken-apart = 旗帜或音节已被拆开，因为只有这样各行才等长。要保持完整，请在单元格之间加空格。
notice-lined-up = 第 { $first } 行和第 { $second } 行是忽略空格后对齐的。
notice-pairs = 每一行都是一个数对。
notice-borders = 这看起来是一份边界列表，却被读成了两格宽的地图，相邻关系因此不同。请改为打开地图本身。
notice-only-r = 唯一的区域是 R。
notice-name-per-line = 每一行都被读作一个名称，如 { $text }。要让每个字符表示一个区域，请使各行等长，且行末没有多余内容。
notice-cell-per-character = { $text } 的每个字符都被读作一个单元格。要让每行表示一个名称，请在行末加上半角逗号。
notice-run = { $text } 被读作一个名称。如果空格表示海洋，请改写成 "."。
notice-missing-value = { $text } 被读作一个区域。如果它表示海洋，请改写成 "."。
notice-lookalikes = { $first } 和 { $second } 是两个区域，其变音符号的编码方式不同。如果它们是同一个，请重新输入两者。
notice-letter-case = 由于不区分大小写，{ $first } 和 { $second } 被读作同一个区域。使用 match-case 选项可将它们分开。
notice-row-first = 第 { $line } 行被当作表头：先行后列。
notice-top-left = 网格大小为 { $grid }，已放在 { $board } 棋盘的左上角。

## What the library's checkers find. Each is a clause.

flaw-uncolored-rook = 并非每个车都恰有一种颜色
flaw-no-such-color = 没有 { $color } 号色
flaw-splittable = { $color } 号色还可以再分
flaw-attacked = { $square } 受到攻击
flaw-unused-color = 有一种颜色没有用到
flaw-lines-miscounted = 空行或空列数错了
flaw-outside = { $square } 在棋盘之外
flaw-safe-square = 仍有安全格
flaw-too-many-rooks = 可以用更少的车
flaw-wrong-countries = 涂色的区域与地图上的区域不一致
flaw-color-count = 颜色不是 { $colors } 种
flaw-neighbors = { $first } 和 { $second } 相邻且同色
flaw-given-changed = 有已知颜色被改动
flaw-wrong-count = 有一个计数错误
flaw-proof-countries = 证明中有区域重复出现，或不在地图上
flaw-proof-unsound = 证明不成立
flaw-wrong-status = 由涂法和证明推不出该状态

# Map coloring: backtracking in reading order. It prints spaces between the digits, and CRLF.
function paint(at,    color, other) {
  if (at > count) return 1
  for (color = 0; color < 4; color++) {
    for (other = 1; other < at; other++)
      if (colors[order[other]] == color && (order[at], order[other]) in touches) break
    colors[order[at]] = color
    if (other == at && paint(at + 1)) return 1
  }
  return 0
}
function touch(a, b) { touches[a, b]; touches[b, a] }
{
  for (x = 1; x <= length($0); x++) {
    cell = cells[x, NR] = substr($0, x, 1)
    if (!seen[cell]++) order[++count] = cell
    touch(cell, cells[x - 1, NR]); touch(cell, cells[x, NR - 1])
  }
  width = length($0)
}
END {
  paint(1)
  for (y = 1; y <= NR; y++)
    for (x = 1; x <= width; x++) printf "%d%s", colors[cells[x, y]], x < width ? " " : "\r\n"
}

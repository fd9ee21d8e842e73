# Friendly rooks: union-find on rows and columns. With -v gaps=0, rooks see only adjacent ones, which is wrong.
function find(node) {
  while (node in parent) node = parent[node]
  return node
}
function unite(a, b) {
  a = find(a); b = find(b)
  if (a != b) { parent[a] = b; groups-- }
}
{
  for (x = 1; x <= length($0); x++) {
    if (substr($0, x, 1) != "R") continue
    groups++
    if (NR in left && (gaps != "0" || left[NR] == x - 1)) unite(left[NR] " " NR, x " " NR)
    if (x in above) unite(x " " above[x], x " " NR)
    left[NR] = x; above[x] = NR
  }
}
END { print groups + 0 }

let total = 0
var LOG = []

class Shape {
  marks = []
  constructor(number) {
    this.number = number
  }
  get twice() {
    total++
    return this.number * 2
  }
  toString() {
    throw new Error("the tracer ran the solution's code")
  }
}

class Node extends Shape {
  children = []
  constructor(number) {
    const half = number / 2
    super(number)
    this.half = half
    LOG.push(number)
  }
  *walk() {
    const sent = yield this.number
    for (const child of this.children) {
      yield* child.walk()
    }
    return sent
  }
}

function counter(start) {
  let count = start
  return function step() {
    count += 1
    return count
  }
}

function fail(rows) {
  rows[0].push("before")
  throw new RangeError("no")
}

function solution(info, edges, [first, ...others] = info) {
  const nodes = info.map((_, i) => new Node(i))
  edges.forEach(([a, b]) => {
    nodes[a].children.push(nodes[b])
  })
  const order = []
  for (const number of nodes[0].walk()) if (!info[number]) order.push(number)
  console.log("walked", order, nodes[1].twice)

  let row = [0, 1], rows = [row, [...row]], { length } = rows
  ;[row[0], row[1]] = [row[1], null]
  row[row.length] = 2.5
  rows[1][0]++
  const state = { row, mask: 5n, get trap() { throw new Error("ran a getter") } }
  state.row.unshift("양")
  delete state.mask
  row.length = 3
  try {
    fail(rows)
  } catch (error) {
    rows.reverse()
  } finally {
    rows.pop()
  }

  outer: for (let i = 0; i < 3; i++) {
    const later = () => i
    for (const j of [0, 1, 2]) {
      if (j === 1) continue outer
      if (i === 2) break outer
      let length = i + j + later()
      length++
      total += length
    }
  }
  {
    total++
    const order = "hidden"
    total += order.length
  }
  switch (length) {
    case 1:
      let skipped = 1
    case 2:
      const kept = 2
      total += kept
  }
  var round = 0
  do round++
  while (round < 2)
  for (const key in state) undeclared = key
  while (round) {
    round--
  }

  let best = 0
  function search(depth, path) {
    best = Math.max(best, depth)
    path.add(depth)
    if (depth < 2) search(depth + 1, path)
    path.delete(depth)
  }
  search(0, new Set())
  order.forEach((each) => (best += each))
  const step = counter(5)
  step()
  step()

  const table = Array(200).fill(0), flags = new Uint8Array(100), grown = [], memo = {}, lists = new Map([[1, []]])
  table[7] = 1
  table[199] += 5
  table[7] = 0
  table[3] = row
  row.pop()
  table.fill(3, 10, 12)
  flags[99] = 300
  grown[150] = true
  grown[180] ||= 1
  lists.get(1)?.push(2)
  for (let i = 0; i < 70; i++) memo[[i, 0]] = i
  delete memo["0,0"]
  table.push(1)
  return best + total
}

function solve(info, edges) {
  return 1;
}

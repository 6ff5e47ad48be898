function solution(info, edges) {
  return info.length +;
}

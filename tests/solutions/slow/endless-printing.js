function solution(info, edges) {
  while (true) console.log("양", info);
}

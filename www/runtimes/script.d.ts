/** A module and all that it imports, as the text of one script: see scripts/script-plugin.js. */
declare module "*?script" {
  const text: string;
  export default text;
}

/** @param {import("../../state/session.js").Session} session */
export function togglePresenting({ screen }) {
  screen.present(!screen.presenting);
  // Where the browser refuses, as on an iPhone, the view still fills the window.
  if (screen.presenting) document.documentElement.requestFullscreen?.().catch(() => {});
}

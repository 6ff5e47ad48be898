export const HOST = "127.0.0.1";
// The browser keeps the user's trees and solutions by address, so the port should not vary.
export const USUAL_PORT = 9234;
export const USUAL_ADDRESS = `http://${HOST}:${USUAL_PORT}/`;

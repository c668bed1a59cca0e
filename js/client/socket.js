// @ts-check

/**
 * @param {string | URL} address of a server, as `bang serve` prints it, or of its WebSocket
 * @param {typeof WebSocket} Socket
 * @returns {import("./client.js").Dial}
 */
export function overSocket(address, Socket) {
  const given = new URL(address);
  const key = new URLSearchParams(given.hash.slice(1)).get("key") ?? undefined;
  given.hash = "";
  const isSocket = given.protocol.startsWith("ws") && given.pathname !== "/";
  if (!isSocket && !/(\/|\.html)$/.test(given.pathname)) given.pathname += "/";
  const url = (isSocket ? given : new URL("ws", given)).href.replace(/^http/, "ws");
  /** @type {import("./client.js").Dial} */
  const dial = ({ heard, lost }) => {
    const socket = new Socket(url);
    const opened = new Promise((resolve) => (socket.onopen = resolve));
    socket.onmessage = ({ data }) => heard(data);
    socket.onclose = socket.onerror = () => lost(`There is no connection to ${url}.`);
    return {
      send: (text) => void opened.then(() => socket.send(text)),
      close: () => socket.close(),
      mayFallSilent: true,
    };
  };
  return Object.assign(dial, { key });
}

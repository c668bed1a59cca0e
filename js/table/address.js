// A link names a table, and perhaps a seat or an invitation. Secrets stand after the #, which no server is sent.

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

export function linkTo(table, parts = {}, base = location.href) {
  const given = Object.entries({ table, ...parts }).filter(([, value]) => value);
  return new URL(`#${new URLSearchParams(given)}`, base).href;
}

export function currentAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Where other machines find this page, if they can, by what `server.info` gives. */
export function publicAddress({ public_url, addresses }) {
  if (public_url) return public_url;
  return LOOPBACK.includes(location.hostname) ? addresses[0] : location.href.split("#")[0];
}

// A link names a table and perhaps a seat. It never holds a token.

export function linkTo(table, seat) {
  return new URL(`#${new URLSearchParams(seat ? { table, seat } : { table })}`, location.href).href;
}

export function currentAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  return { table: parts.get("table"), seat: parts.get("seat") };
}

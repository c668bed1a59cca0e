// @ts-check
// The cards' pictures. Each is asked for when it is first drawn, and put in place when it comes.

import { element } from "./dom.js";

/** @type {Map<string, string | null>} */
const addresses = new Map();
/** @type {import("./client/index.js").Client | undefined} */
let source;

/**
 * Also forgets those that it has, since they may have changed.
 * @param {import("./client/index.js").Client} client
 */
export function takeImagesFrom(client) {
  source = client;
  for (const address of addresses.values()) if (address) URL.revokeObjectURL(address);
  addresses.clear();
}

/** @param {string} image */
async function fetchImage(image) {
  addresses.set(image, null);
  const { url } = (await source?.call("pack.image", { image })) ?? {};
  if (!url) return;
  // A short address keeps each drawing of the table cheap.
  const [, type, content] = url.split(/^data:|;base64,/);
  const address = URL.createObjectURL(
    new Blob([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], { type }),
  );
  addresses.set(image, address);
  for (const node of document.images) if (node.dataset.image === image) node.src = address;
}

/** @param {import("./client/protocol.js").Entry} entry */
export function picture({ image }) {
  if (image && !addresses.has(image)) fetchImage(image).catch(() => addresses.delete(image));
  return image && element("img.art", { alt: "", src: addresses.get(image), "data-image": image, draggable: "false" });
}

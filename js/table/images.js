// @ts-check
// The cards' pictures. They share one line with the moves, so they are fetched one at a time, and only for cards that
// are on the page. Each is put in place when it comes.

import { element } from "./dom.js";

// The server limits the messages of a connection, and the moves must find most of them unspent.
const PAUSE_MS = 100;

/** @type {Map<string, string>} the address of each picture that has come */
const addresses = new Map();
/** @type {Set<string>} the pictures that need not be asked for again */
const asked = new Set();
/** @type {import("./client/index.js").Client | undefined} */
let source;
let isFetching = false;

/**
 * Also asks again for the pictures that it has, since they may have changed. The old ones stay in place meanwhile.
 * @param {import("./client/index.js").Client} client
 */
export function takeImagesFrom(client) {
  source = client;
  asked.clear();
  fetchImages();
}

/** @param {import("./client/protocol.js").Entry} entry */
export function picture({ image }) {
  if (!image) return null;
  if (!asked.has(image)) fetchImages();
  return element("img.art", { alt: "", src: addresses.get(image), "data-image": image, draggable: "false" });
}

async function fetchImages() {
  if (isFetching) return;
  isFetching = true;
  await pause(0); // the cards that are being drawn are not on the page yet
  /** @type {string[]} */
  const failed = [];
  for (let image = nextToFetch(); image && source; image = nextToFetch()) {
    asked.add(image);
    try {
      const { url } = await source.call("pack.image", { image });
      putInPlace(image, url);
    } catch {
      failed.push(image);
    }
    await pause(PAUSE_MS);
  }
  for (const image of failed) asked.delete(image); // the next drawing tries them again
  isFetching = false;
}

/** A card that somebody has opened comes first, and then those in sight. */
function nextToFetch() {
  const waiting = [...document.images].filter(({ dataset }) => dataset.image && !asked.has(dataset.image));
  const first = waiting.find((node) => node.closest("dialog[open]")) ?? waiting.find(isInSight) ?? waiting[0];
  return first?.dataset.image;
}

/**
 * A picture takes no room until it has come, so this looks at its card.
 * @param {HTMLImageElement} node
 */
function isInSight(node) {
  const box = (node.parentElement ?? node).getBoundingClientRect();
  return box.bottom > 0 && box.top < innerHeight && box.right > 0 && box.left < innerWidth;
}

/**
 * @param {string} image
 * @param {string | null} url null if the server does not have it
 */
function putInPlace(image, url) {
  if (!url) return;
  const earlier = addresses.get(image);
  const address = shortAddress(url);
  addresses.set(image, address);
  for (const node of document.images) if (node.dataset.image === image) node.src = address;
  if (earlier) URL.revokeObjectURL(earlier);
}

/**
 * A short address keeps each drawing of the table cheap.
 * @param {string} dataUrl
 */
function shortAddress(dataUrl) {
  const [, type, content] = dataUrl.split(/^data:|;base64,/);
  const bytes = Uint8Array.from(atob(content), (each) => each.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type }));
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

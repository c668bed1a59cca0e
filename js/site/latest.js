// @ts-check
// Reloads a page that came from a cache, if the host has a newer build. It imports nothing, since the files of an old
// build may be gone.

/** @param {Document} page */
const buildOf = (page) => page.querySelector("meta[name=bang-build]")?.getAttribute("content");

async function reloadIfOld() {
  const response = await fetch(location.href, { cache: "no-cache" });
  const latest = buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (latest && latest !== buildOf(document)) location.reload();
}

reloadIfOld().catch(() => {}); // with no network, this build is the best that there is

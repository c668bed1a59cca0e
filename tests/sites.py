"""What a site of `bang site` leaves in a browser."""

import base64

_READ = """async (name) => {
    const answered = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answered(indexedDB.open(name));
    const store = database.transaction("files").objectStore("files");
    const [keys, values] = await Promise.all([answered(store.getAllKeys()), answered(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, key === "owner" ? values[at] : values[at].toBase64()]));
}"""
_WRITE = """([name, entries]) => new Promise((resolve) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files");
        for (const [key, value] of Object.entries(entries))
            store.put(key === "owner" ? value : Uint8Array.fromBase64(value), key);
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


def stored_files(page, database):
    """Gives the bytes of each file, and the `owner`."""
    entries = page.evaluate(_READ, database)
    return {key: value if key == "owner" else base64.b64decode(value) for key, value in entries.items()}


def store_files(page, database, files):
    entries = {key: value if key == "owner" else base64.b64encode(value).decode() for key, value in files.items()}
    page.evaluate(_WRITE, [database, entries])


def downloaded(page):
    """Gives the text of the game on the screen."""
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").first.click()
    return download.value.path().read_text(encoding="utf-8")

// @ts-check
// Answers `pack.image` from the files beside the engine. Python takes one message at a time, so a download there would
// hold up the moves.

const INTERNAL_ERROR = -32603;

/**
 * @param {Blob} blob
 * @returns {Promise<unknown>}
 */
function asDataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export class Pictures {
  #files;

  /** @param {Record<string, { file: string, type: string }>} index by their names in the catalogue */
  constructor(index) {
    this.#files = new Map(Object.entries(index));
  }

  /**
   * Gives the reply to a message that asks for one of these pictures. Any other message is for the engine.
   * @param {string} text
   * @returns {Promise<string> | undefined}
   */
  reply(text) {
    const { id, method, params } = JSON.parse(text);
    const picture = method === "pack.image" && this.#files.get(params?.image);
    if (!picture) return undefined;
    return this.#outcome(picture).then((outcome) => JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
  }

  /** @param {{ file: string, type: string }} picture */
  async #outcome({ file, type }) {
    try {
      const response = await fetch(new URL(file, import.meta.url));
      if (response.status === 404) return { result: { url: null } }; // a newer build has taken this one's place
      if (!response.ok) throw new Error(`The host answered ${response.status}.`);
      return { result: { url: await asDataUrl(new Blob([await response.blob()], { type })) } };
    } catch (error) {
      const message = `The picture could not be loaded. ${error}`;
      return { error: { code: INTERNAL_ERROR, message, data: { reason: "offline" } } };
    }
  }
}

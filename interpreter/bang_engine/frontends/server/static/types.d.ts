// The parts of the protocol that the checked modules read. The schemas in schema/ describe them in full.

export type Card = { id: string; rank: string | null; suit: string | null; position?: number };
export type Option = { verb: string; card?: Card; source?: string; ability?: string; played_as?: string };
export type Line = { number: number; player: string; text: string };
export type Listed = { table: string; players: string[]; over: boolean; touched: number };
export type Zone = { name: string; along: string | null; progress: string | null; leads: string | null };
export type Sitting = import("./sitting.js").Sitting;

/** All that one drawing of the table needs. */
export type Scene = {
  sitting: Sitting;
  picker: import("./picker.js").Picker;
  view: { viewer: string | null; zones: Record<string, { cards: Card[] }>; counters: Record<string, number> };
  catalogue: { zones: Record<string, Zone>; cards: Record<string, { name: string; text: string }> };
};

// @ts-check
// The signs that the pages show for the suits.

export const SUIT_SIGNS = { hearts: "♥", diamonds: "♦", clubs: "♣", spades: "♠" };
export const RED_SUIT_SIGNS = SUIT_SIGNS.hearts + SUIT_SIGNS.diamonds;

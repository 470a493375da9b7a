// The dashboard makes facts.js out of the board's own constants.

/** `first` is the center of cell 0, and so also the margin. `led` is from a cell's center to its LED. */
export const SHEET_MM: { pitch: number; first: Point; led: Point };
export const FILE_BYTES: Record<"part" | "recording" | "backup" | "picture" | "game", number>;
export const LONGEST_NAME_S: number;
export const PROMPTED_GAMES: string[];
/** `prompt` lists the variants that must be loaded early. */
export const MIXING: {
  shares: Record<string, number>;
  ducked_music_share: number;
  times: Record<"fade" | "duck" | "stay" | "swell", number>;
  prompt: [string, number][];
};

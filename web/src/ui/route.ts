export const HOME = "#/";
const GAMES = "#/games/";

export const gameLink = (id: string): string => GAMES + id;
export const gameIn = (hash: string): string | undefined =>
  hash.startsWith(GAMES) ? hash.slice(GAMES.length).split("/")[0] : undefined;
export const replayLink = (id: string): string => `${GAMES}${id}/replay`;

export const HOME = "#/";

export const gameLink = (id: string): string => `#/games/${id}`;
export const replayLink = (id: string): string => `${gameLink(id)}/replay`;

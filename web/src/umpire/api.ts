import { get, post, send } from "../api";
import type {
  Draft,
  Filled,
  Logged,
  MatchView,
  Measure,
  NewMatch,
  Offered,
  SavedMatch,
  Slip,
  Strike,
  Sum,
  Survivors,
  Tap,
} from "./wire";

export const LOBBY = "#/umpire";
export const seatLink = (token: string): string => `${LOBBY}/seat/${token}`;

const seat = (token: string) => `umpire/seats/${encodeURIComponent(token)}`;

export const umpire = {
  rulesets: () => get<Offered[]>("umpire/rulesets"),
  games: () => get<SavedMatch[]>("umpire/games"),
  start: (body: NewMatch) => post<MatchView>("umpire/games", body),
  remove: (token: string) => send("DELETE", `umpire/games/${encodeURIComponent(token)}`),
  calculate: (body: Sum) => post<Slip>("umpire/calculator", body),
  /** Answers once the game has moved on from that number, or after a while. */
  watch: async (token: string, after: number, signal: AbortSignal): Promise<MatchView> =>
    (await send("GET", `${seat(token)}?after=${after}`, undefined, signal)).json(),
  log: (token: string, count: number) => get<Logged[]>(`${seat(token)}/log?count=${count}`),
  entry: (token: string, index: number) => get<Logged[]>(`${seat(token)}/log?last=${index}&count=1`),
  survivors: (token: string, side: string) => get<Survivors>(`${seat(token)}/survivors/${side}`),
  sheets: (token: string, paper: string) => `/api/${seat(token)}/sheets?paper=${paper}`,
  preview: (token: string, body: Draft) => post<Slip>(`${seat(token)}/preview`, body),
  tap: (token: string, body: Tap) => post<MatchView>(`${seat(token)}/tap`, body),
  strike: (token: string, body: Strike) => post<MatchView>(`${seat(token)}/strike`, body),
  measure: (token: string, body: Measure) => post<MatchView>(`${seat(token)}/measure`, body),
};

export type Values = Readonly<Record<string, string>>;

export const filled = (values: Values): Filled[] => Object.entries(values).map(([key, value]) => ({ key, value }));

export const fresh = (action: string, side: string, values: Values = {}): Draft => ({
  entry: null,
  action,
  side,
  reopened: "",
  values: filled(values),
  dice: null,
});

export const reopened = ({ index, action, side }: Logged, page: string): Draft => ({
  ...fresh(action, side),
  entry: index,
  reopened: page,
});

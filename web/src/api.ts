import type {
  Catalog,
  Commit,
  Diorama,
  NewGame,
  Numbered,
  Preview,
  PreviewRequest,
  Problem,
  SavedGame,
  View,
} from "./wire";

/** The server's no, with its reason. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly stale: boolean,
  ) {
    super(message);
  }
}

export const reasonOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : "The server does not answer. Is Acies still running?";

export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) });
  if (response.ok) return response;
  const problem: Problem = await response.json();
  throw new Refusal(problem.message, response.status === 409);
}

export const get = async <T>(path: string): Promise<T> => (await send("GET", path)).json();
export const post = async <T>(path: string, body: unknown): Promise<T> => (await send("POST", path, body)).json();
const game = (id: string) => `games/${encodeURIComponent(id)}`;

export const api = {
  catalog: () => get<Catalog>("catalog"),
  diorama: (scenario: string) => get<Diorama>(`scenarios/${encodeURIComponent(scenario)}`),
  games: () => get<SavedGame[]>("games"),
  start: (body: NewGame) => post<View>("games", body),
  remove: (id: string) => send("DELETE", game(id)),
  view: (id: string, since: number) => get<View>(`${game(id)}?since=${since}`),
  preview: (id: string, body: PreviewRequest) => post<Preview>(`${game(id)}/preview`, body),
  hint: (id: string, body: Numbered) => post<Preview>(`${game(id)}/hint`, body),
  commit: (id: string, since: number, body: Commit) => post<View>(`${game(id)}/commit?since=${since}`, body),
  undo: (id: string, since: number, body: Numbered) => post<View>(`${game(id)}/undo?since=${since}`, body),
  concede: (id: string, since: number, body: Numbered) => post<View>(`${game(id)}/concede?since=${since}`, body),
};

export const HUMAN = "human";

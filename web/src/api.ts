import type {
  Branch,
  Catalog,
  Command,
  Diorama,
  Invitation,
  Message,
  NewGame,
  Numbered,
  Passage,
  Preview,
  PreviewRequest,
  Problem,
  Pulse,
  Remark,
  SavedGame,
  Timeline,
  View,
} from "./wire";

/** The server's no, with its reason. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }

  get stale(): boolean {
    return this.status === 409;
  }
}

export const reasonOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : "The server does not answer. Is Acies still running?";

/** A file is sent as it is, and any other body as JSON. */
export async function send(
  method: string,
  path: string,
  body?: unknown,
  signal: AbortSignal | null = null,
): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, {
    method,
    headers,
    signal,
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
  if (response.ok) return response;
  const problem: Problem = await response.json();
  throw new Refusal(problem.message, response.status);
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
  change: (id: string, route: string, since: number, body: object) =>
    post<View>(`${game(id)}/${route}?since=${since}`, body),
  news: async (id: string, { number, said }: Pulse, signal: AbortSignal): Promise<Pulse> =>
    (await send("GET", `${game(id)}/news?number=${number}&said=${said}`, undefined, signal)).json(),
  chat: (id: string, since: number) => get<Remark[]>(`${game(id)}/chat?since=${since}`),
  say: (id: string, body: Message) => post<Pulse>(`${game(id)}/chat`, body),
  invitations: (id: string) => get<Invitation[]>(`${game(id)}/invitations`),
  invite: (id: string, body: Command) => post<Invitation[]>(`${game(id)}/invitations`, body),
  revoke: (id: string, link: string) => send("DELETE", `${game(id)}/invitations/${link}`),
  rule: (id: string, path: string) => get<Passage>(`${game(id)}/rule?${new URLSearchParams({ path })}`),
  timeline: (id: string) => get<Timeline>(`${game(id)}/replay`),
  past: (id: string, entries: number, since: number) => get<View>(`${game(id)}/replay/${entries}?since=${since}`),
  branch: (id: string, body: Branch) => post<View>(`${game(id)}/branch`, body),
  adopt: (save: Blob) => post<View>("saves", save),
  /** The address of a game's save, or of its report. */
  file: (id: string, name: "save" | "report.html") => `/api/${game(id)}/${name}`,
};

export const HUMAN = "human";
export const GUEST = "guest";

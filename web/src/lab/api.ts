import { signal } from "@preact/signals";
import { get, post, send } from "../api";
import type {
  Asking,
  Battles,
  Draft,
  Edit,
  Heats,
  Opened,
  Progress,
  Saving,
  ShelvedRules,
  Shift,
  StudyEntry,
  Suggestion,
} from "./wire";

const shelf = (name: string) => `lab/house-rules/${encodeURIComponent(name)}`;
export const studyPath = (id: string) => `lab/studies/${encodeURIComponent(id)}`;

/** In a study, the name of the house rules that are sent along with it. */
export const DRAFT = "(draft)";

export const lab = {
  shelved: (ruleset: string) => get<ShelvedRules[]>(`lab/house-rules?${new URLSearchParams({ ruleset })}`),
  open: (name: string) => get<Saving>(shelf(name)),
  save: (body: Saving) => post<ShelvedRules>("lab/house-rules", body),
  remove: (name: string) => send("DELETE", shelf(name)),
  draft: (text: string, edit: Edit | null) => post<Draft>("lab/draft", { text, edit }),
  suggest: (text: string, procedure: string, search: string) =>
    post<Suggestion>("lab/situation", { text, procedure, search }),
  odds: (body: Asking) => post<Shift>("lab/odds", body),
  heats: (body: Asking) => post<Heats>("lab/heat-map", body),
  studies: () => get<StudyEntry[]>("lab/studies"),
  start: (text: string, draft = "", own = "") => post<StudyEntry>("lab/studies", { text, draft, own }),
  progress: (id: string) => get<Progress>(studyPath(id)),
  order: (id: string, what: "stop" | "resume") => post<StudyEntry>(`${studyPath(id)}/${what}`, {}),
  discard: (id: string) => send("DELETE", studyPath(id)),
  battles: (id: string, query: Record<string, string>) =>
    get<Battles>(`${studyPath(id)}/battles?${new URLSearchParams(query)}`),
  replay: (id: string, battle: number) => post<Opened>(`${studyPath(id)}/battles/${battle}`, {}),
};

/** The link to the rules that the last study was started from, or empty. */
export const bench = signal("");

export const LAB = "#/lab";
export const rulesLink = (ruleset: string, name = "") =>
  `${LAB}/rules/${ruleset}${name && `/${encodeURIComponent(name)}`}`;
export const studyLink = (id: string) => `${LAB}/studies/${encodeURIComponent(id)}`;

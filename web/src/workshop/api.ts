import { get, post, send } from "../api";
import { type Doc, parsed } from "./doc";
import type {
  Balance,
  Filing,
  Inspection,
  Levied,
  Levy,
  Meeting,
  Opened,
  Outfit,
  Paper,
  Review,
  Sketch,
  Doc as Text,
  Upload,
} from "./wire";

const paper = (id: string) => `workshop/papers/${encodeURIComponent(id)}`;

export const papers = {
  list: () => get<Paper[]>("workshop/papers"),
  open: (id: string) => get<Paper>(paper(id)),
  remove: (id: string) => send("DELETE", paper(id)),
};

/** The workshop's requests, under the house rules of this name; with none, under the published rules. */
export function workshop(houseRules = "") {
  const path = (name: string) => `workshop/${name}?${new URLSearchParams({ houseRules })}`;
  const text = (doc: Doc): Text => ({ doc: JSON.stringify(doc) });
  return {
    outfit: (ruleset: string) => get<Outfit>(path(`outfits/${encodeURIComponent(ruleset)}`)),
    save: (filing: Filing) => post<Paper>(path("papers"), filing),
    open: (upload: Upload) => post<Opened>(path("open"), upload),
    builtIn: (scenario: string) => get<Opened>(path(`scenarios/${encodeURIComponent(scenario)}`)),
    yaml: async (doc: Doc) => (await post<Text>(path("yaml"), text(doc))).doc,
    sketch: (doc: Doc) => post<Sketch>(path("sketch"), text(doc)),
    balance: (doc: Doc) => post<Balance>(path("balance"), text(doc)),
    levy: async (levy: Levy) => (await post<Levied>(path("levy"), levy)).armies.map(parsed),
    review: (asked: Inspection) => post<Review>(path("review"), asked),
    reroll: async (asked: Inspection) => parsed((await post<Text>(path("reroll"), asked)).doc),
    meet: async (meeting: Meeting) => parsed((await post<Text>(path("meet"), meeting)).doc),
  };
}

/** A ruleset, under the house rules that the user has picked for it. */
export interface Shop {
  readonly outfit: Outfit;
  readonly api: ReturnType<typeof workshop>;
  readonly houseRules: string;
  readonly pickHouseRules: (name: string) => void;
}

export async function uploadOf(name: string, file: Blob): Promise<Upload> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: reject }).readAsDataURL(file);
  });
  return { name, base64: String(reader.result).split("base64,")[1] ?? "", ruleset: null, worksheet: null, year: null };
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

import { post, send } from "../api";
import type { PrintOrder, Proof } from "./wire";

/** What to print: a source text, a scenario, or a ruleset with or without an army. */
export type Subject = Partial<Omit<PrintOrder, "sheets" | "paper" | "seed">>;

const NOTHING = { ruleset: null, scenario: null, army: null, source: null, houseRules: null, rules: null };
const LETTER_LANDS = ["US", "CA", "MX", "PH", "CL", "CO"];

export const usualPaper = (): string =>
  localStorage.getItem("paper") ?? (LETTER_LANDS.includes(navigator.language.slice(-2)) ? "letter" : "a4");

export const keepPaper = (paper: string): void => localStorage.setItem("paper", paper);

export const order = (subject: Subject, sheets: string[], paper: string, seed: number): PrintOrder => ({
  ...NOTHING,
  ...subject,
  sheets,
  paper,
  seed,
});

export const proof = (wanted: PrintOrder) => post<Proof>("print/proof", wanted);

export async function download(wanted: PrintOrder, name: string): Promise<void> {
  const pdf = await (await send("POST", "print/sheets", wanted)).blob();
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(pdf), download: `${name}.pdf` });
  link.click();
  URL.revokeObjectURL(link.href);
}

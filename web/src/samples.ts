// Wire values for the tests.
import type { Offer, Order, Piece, Preview, Prompt, View } from "./wire";

export const piece = (id: string, changes: Partial<Piece> = {}): Piece => ({
  id,
  side: "a",
  name: id,
  x: 0,
  y: 0,
  facing: 0,
  width: 200,
  depth: 40,
  round: false,
  figure: "hoplite",
  files: 5,
  ranks: 1,
  bases: 5,
  loose: false,
  markers: [],
  details: [],
  sheet: null,
  ...changes,
});

// biome-ignore lint/suspicious/noThenProperty: it is a list, so no promise mistakes an order for another promise
export const order = (verb: string): Order => ({ verb, pieces: [], target: null, amount: 0, legs: [], then: [] });

export const offer = (verb: string, pieces: string[]): Offer => ({
  label: verb,
  order: order(verb),
  pieces,
  target: null,
  aim: verb,
});

export const preview = (changes: Partial<Preview>): Preview => ({
  order: null,
  refusal: null,
  text: "",
  ghosts: [],
  overlays: [],
  offers: [],
  forecasts: [],
  ...changes,
});

export const view = (pieces: Piece[], prompt: Partial<Prompt> = {}): View => ({
  id: "game",
  number: 1,
  ruleset: "",
  seat: "a",
  turn: 1,
  lastTurn: 20,
  phase: "",
  pieces,
  scenario: { id: "", ruleset: "", title: "", date: "", summary: "", briefing: "", source: "", sides: [] },
  table: { width: 1800, depth: 1200, unit: { name: "in", mm: 25.4 }, soil: "grass", features: [] },
  sides: [{ id: "b", name: "", player: "bot", edge: "top", gauges: [] }],
  prompt: {
    side: "a",
    title: "",
    text: "",
    offers: [],
    amounts: [],
    groups: [],
    about: [],
    zone: null,
    moves: true,
    standing: [],
    ...prompt,
  },
  logStart: 0,
  log: [],
  settled: 0,
  canUndo: false,
  seating: {
    host: true,
    chief: true,
    hotSeat: false,
    remote: false,
    waiting: null,
    dice: null,
    proposal: null,
    typing: [],
    standing: [],
    said: 0,
    pledge: { hash: "", secret: null, known: false },
    open: true,
  },
  verdict: null,
});

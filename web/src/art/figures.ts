import { box, curve, line, oval, polygon, type Shape, shifted } from "./paint";

/** A model seen from above, facing up, drawn to suit a base 32 units square. */
export interface Figure {
  readonly shapes: readonly Shape[];
  /** The room it takes across and in depth. */
  readonly room: readonly [number, number];
  /** How far it may stray from its place in the ranks. */
  readonly stray: number;
  /** Whether it fills a base alone. */
  readonly alone?: boolean;
  /** Whether it stands on the ground with no base. */
  readonly bare?: boolean;
}

const man = (dress: string) => [oval("shadow", 1.2, 2, 4.8, 3.8), oval(dress, 0, 1.6, 4.3, 2.7)];
const head = (paint: string) => oval(paint, 0, 1.4, 2.2);
const spear = (x: number, butt: number, tip: number, lean = 0) => [
  line("shaft", x, butt, x + lean, tip),
  polygon("steel", x + lean - 0.9, tip + 1, x + lean * 1.2, tip - 3, x + lean + 0.9, tip + 1),
];
const bow = [curve("bow", -6, -2.5, 0, -10.5, 6, -2.5), line("cord", -6, -2.5, 0, 0, 6, -2.5), ...spear(0, -1, -7.5)];

const horse = (coat: string) => [
  oval("shadow", 1.4, 2, 4.6, 12),
  line("mane", 0, 10, 0.6, 13.5),
  oval(coat, 0, 2.5, 4, 8.6),
  oval(coat, 0, -6, 2.3, 4.4),
  oval(coat, 0, -11, 1.7, 2.9),
  line("mane", 0, -9.5, 0, -3.5),
];
const rider = (helmet: string) => [box("trim", 0, 2.6, 4.4, 3.4), oval("team", 0, 1.8, 4.4, 2.8), head(helmet)];
const team = (coat: string) => [...shifted(-4.4, -6, horse(coat)), ...shifted(4.4, -6, horse(coat))];
const car = [
  line("beam", -8, -9, 8, -9),
  line("beam", 0, -9, 0, 8),
  box("iron", -8.4, 12, 1, 5),
  box("iron", 8.4, 12, 1, 5),
  polygon("wicker", -6.6, 17, -6.6, 9, -3.5, 6.5, 3.5, 6.5, 6.6, 9, 6.6, 17),
  ...shifted(0, 10.5, [oval("team", 0, 1.6, 4.8, 3), head("bronze")]),
];
const hull = [
  box("shadow", 1.5, 2, 11, 14.5),
  box("iron", -8.2, 0, 2.6, 14.5),
  box("iron", 8.2, 0, 2.6, 14.5),
  polygon("team", -7, -10, -4.5, -13.5, 4.5, -13.5, 7, -10, 7, 13, -7, 13),
  box("iron", 0, 10.5, 4.5, 1.4),
];
const turret = [box("steel", 0, -9, 1.1, 9), oval("trim", 0, 1.5, 5.2, 5.8)];

const VEHICLE = { room: [21, 30], stray: 0, alone: true, bare: true } as const;

const SPEARMAN: Figure = {
  room: [9.6, 12.5],
  stray: 0.3,
  shapes: [
    ...man("team"),
    box("wicker", -0.4, -2.8, 4, 2),
    box("team", -0.4, -2.8, 1, 2),
    head("linen"),
    ...spear(4, 5, -8),
  ],
};

const FIGURES: Record<string, Figure> = {
  spear: SPEARMAN,
  hoplite: {
    room: [9.6, 12.5],
    stray: 0.15,
    shapes: [
      ...shifted(0, 1.4, man("team")),
      oval("bronze", -0.4, -1.6, 4.8, 4.1),
      oval("team", -0.4, -1.6, 3.3, 2.7),
      oval("trim", -0.4, -1.8, 1.1),
      oval("bronze", 0, 3.6, 2.1),
      line("mane", 0, 1.8, 0, 6),
      ...spear(4.3, 6, -9),
    ],
  },
  pike: {
    room: [7.8, 8.5],
    stray: 0.1,
    shapes: [...man("team"), oval("steel", -1.6, -1.4, 2.6, 2), head("bronze"), ...spear(2.6, 4, -17)],
  },
  legion: {
    room: [10.5, 12],
    stray: 0,
    shapes: [
      ...shifted(0, 1, man("steel")),
      box("bronze", 0, -2.4, 4.8, 2.9),
      box("team", 0, -2.4, 4.2, 2.3),
      oval("bronze", 0, -2.4, 1.2),
      oval("steel", 0, 2.8, 2.2),
      oval("team", 0, 2.8, 0.8, 1.6),
    ],
  },
  warband: {
    room: [10.5, 10.5],
    stray: 2,
    shapes: [
      ...man("skin"),
      oval("trim", -2.6, -1.6, 2.7, 4.8),
      oval("team", -2.6, -1.6, 2, 4),
      head("ginger"),
      line("blade", 3.4, 0.5, 5.6, -6.5),
    ],
  },
  peltast: {
    room: [12.5, 13],
    stray: 1.2,
    shapes: [
      ...man("team"),
      curve("wicker", -6, 0, -5.5, -6, -1, -6, 3.5, -6, 4, 0, -1, -4.5, -6, 0),
      head("ginger"),
      ...spear(4, 5, -6, 1.5),
    ],
  },
  archer: { room: [13, 14], stray: 0.7, shapes: [...man("team"), box("wicker", 3, 4, 1, 2.4), ...bow, head("linen")] },
  slinger: {
    room: [15, 14],
    stray: 1.8,
    shapes: [
      ...man("team"),
      head("skin"),
      oval("cord", 2, -2, 5),
      line("shaft", 3, 0, 5.5, -5.5),
      oval("steel", 5.5, -5.5, 1.4),
    ],
  },
  javelin: {
    room: [15, 14],
    stray: 1.8,
    shapes: [...man("team"), oval("linen", -3.6, -1.4, 2.3), head("skin"), ...spear(2.5, 6, -6, 3)],
  },
  cavalry: {
    room: [11.5, 27],
    stray: 0.5,
    shapes: [...horse("bay"), ...rider("bronze"), oval("bronze", -4, 0, 1.7, 3.2), ...spear(3.8, 7, -12)],
  },
  cataphract: {
    room: [10, 27],
    stray: 0,
    shapes: [
      ...horse("steel"),
      ...[-2, 7, 9].map((y) => curve("scales", -3, y, 0, y + 1.5, 3, y)),
      ...rider("steel"),
      ...spear(3.6, 10, -18),
    ],
  },
  "light-horse": {
    room: [17, 26],
    stray: 2,
    shapes: [...horse("dun"), ...rider("skin"), ...spear(3, 6, -6, 3)],
  },
  "horse-archer": { room: [17, 26], stray: 2, shapes: [...horse("dun"), ...rider("linen"), ...shifted(0, 0.5, bow)] },
  chariot: { room: [24, 39], stray: 0.5, shapes: [...team("bay"), ...car] },
  "scythed-chariot": {
    room: [34, 39],
    stray: 0,
    shapes: [
      ...team("linen"),
      ...[-1, 1].map((s) => curve("steel", 9 * s, 13.5, 17 * s, 14, 17 * s, 5, 14 * s, 11, 9 * s, 11)),
      ...car,
    ],
  },
  elephant: {
    room: [25, 38],
    stray: 0.5,
    shapes: [
      oval("shadow", 2, 5, 10.5, 14),
      ...[-1, 1].map((s) => curve("tusk", 2.8 * s, -11, 5 * s, -15, 3.4 * s, -19)),
      oval("hide", 0, 4.5, 9, 13),
      oval("hide", -6.4, -7, 4.6, 3.2),
      oval("hide", 6.4, -7, 4.6, 3.2),
      polygon("hide", -2, -12, -0.8, -20, 1.2, -20, 2, -12),
      oval("hide", 0, -9.2, 4.8),
      box("team", 0, 4.5, 9, 6.4),
      box("wicker", 0, 4.5, 4.8, 5),
      oval("bronze", 0, 4.5, 2.2),
    ],
  },
  artillery: {
    room: [26, 27],
    stray: 0,
    shapes: [
      box("shadow", 1.5, 0, 4, 10),
      box("bay", 0, -1, 2, 11),
      box("bay", 0, -6, 5, 2),
      curve("bow", -11, -2, 0, -12, 11, -2),
      line("cord", -11, -2, 0, 5, 11, -2),
      ...spear(0, 5, -11),
      ...[-7.5, 7.5].flatMap((x) => shifted(x, 6, [...man("team"), head("bronze")])),
    ],
  },
  general: {
    room: [30, 31],
    stray: 0,
    alone: true,
    shapes: [
      ...shifted(-3, 0, [...horse("linen"), polygon("team", -4, 2, 4, 2, 5.5, 10, -5.5, 10), ...rider("bronze")]),
      line("beam", 5, 10, 5, -10),
      polygon("trim", 5, -10, 14, -8.5, 11.5, -5, 14, -1.5, 5, -1),
      oval("team", 8.2, -5.3, 1.9),
    ],
  },
  officer: {
    room: [30, 31],
    stray: 0,
    alone: true,
    shapes: [...horse("bay"), ...rider("steel"), line("blade", 4, 0, 8, -8)],
  },
  tank: { ...VEHICLE, shapes: [...hull, ...turret, oval("team", 1.4, 2.6, 1.8)] },
  "missile-tank": {
    ...VEHICLE,
    shapes: [
      ...hull,
      ...[-4, 0, 4].map((x) => polygon("linen", x - 1.5, 8, x - 1.5, -6, x, -11, x + 1.5, -6, x + 1.5, 8)),
    ],
  },
  "command-tank": {
    ...VEHICLE,
    shapes: [
      ...hull,
      ...turret,
      oval("bronze", 0, 1.5, 3.6),
      line("blade", 4, 12, 4, 3),
      polygon("bronze", 4, 12, 13, 14, 4, 18),
    ],
  },
};

export const figureOf = (name: string): Figure => FIGURES[name] ?? SPEARMAN;

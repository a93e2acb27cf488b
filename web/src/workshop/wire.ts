// Generated from the records in acies.app.workshop.wire by WireTypesTest.

import type { Choice, Piece, Point, Table } from "../wire";

export interface Balance {
  readonly battles: number;
  readonly a: Share;
  readonly b: Share;
  readonly draw: Share;
  readonly turns: number;
}

export interface Doc {
  readonly doc: string;
}

export interface Filing {
  readonly id: string | null;
  readonly version: number;
  readonly text: string;
}

export interface Imported {
  readonly description: string;
  readonly status: string;
  readonly types: readonly string[];
  readonly taken: number;
  readonly reason: string;
}

export interface Inspection {
  readonly army: string;
  readonly collection: string | null;
  readonly other: string | null;
  readonly unit: number | null;
}

export interface Levied {
  readonly armies: readonly string[];
}

export interface Levy {
  readonly ruleset: string;
  readonly parties: readonly Party[];
  readonly size: number;
  readonly even: boolean;
  readonly collection: string | null;
}

export interface Meeting {
  readonly a: string;
  readonly b: string;
  readonly region: string;
  readonly collection: string | null;
  readonly seed: number;
}

export interface Opened {
  readonly kind: string;
  readonly ruleset: string;
  readonly doc: string | null;
  readonly worksheets: readonly string[];
  readonly rulesets: readonly string[];
  readonly year: number | null;
  readonly options: readonly Imported[];
  readonly notes: readonly string[];
}

export interface Outfit {
  readonly id: string;
  readonly title: string;
  readonly unit: string;
  readonly width: number;
  readonly depth: number;
  readonly size: number;
  readonly troops: readonly Slot[];
  readonly leader: readonly Slot[];
  readonly traits: readonly Slot[];
  readonly figures: readonly string[];
  readonly samples: readonly string[];
  readonly lists: readonly Choice[];
  readonly regions: readonly Choice[];
  readonly terrain: readonly Terrain[];
  readonly plans: readonly string[];
  readonly soils: readonly string[];
  readonly temperaments: readonly string[];
  readonly bases: readonly Setting[];
  readonly victory: readonly Setting[];
  readonly fairness: string;
}

export interface Paper {
  readonly id: string;
  readonly kind: string;
  readonly ruleset: string;
  readonly name: string;
  readonly version: number;
  readonly doc: string;
  readonly yaml: string;
}

export interface Party {
  readonly list: string | null;
  readonly army: string | null;
}

export interface Placed {
  readonly path: string;
  readonly front: Point;
  readonly facing: number;
  readonly width: number;
  readonly depth: number;
  readonly pieces: readonly Piece[];
}

export interface Quota {
  readonly name: string;
  readonly count: number;
  readonly min: number;
  readonly max: number;
  readonly recruits: readonly Recruit[];
}

export interface Recruit {
  readonly doc: string;
  readonly points: number;
}

export interface Review {
  readonly points: readonly number[];
  readonly bases: number;
  readonly size: number;
  readonly byBases: boolean;
  readonly quotas: readonly Quota[];
  readonly advice: readonly string[];
  readonly faults: readonly Trouble[];
  readonly yaml: string;
  readonly csv: string;
}

export interface Setting {
  readonly path: string;
  readonly label: string;
  readonly usual: number;
}

export interface Share {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Sketch {
  readonly table: Table | null;
  readonly features: readonly string[];
  readonly entries: readonly Placed[];
  readonly zones: readonly Zone[];
  readonly points: readonly number[];
  readonly faults: readonly Trouble[];
  readonly yaml: string;
}

export interface Slot {
  readonly key: string;
  readonly about: string;
  readonly kind: string;
  readonly options: readonly string[];
  readonly min: number;
  readonly max: number;
  readonly required: boolean;
  readonly otherwise: string;
}

export interface Terrain {
  readonly id: string;
  readonly title: string;
  readonly linear: boolean;
}

export interface Trouble {
  readonly line: number;
  readonly path: string;
  readonly message: string;
}

export interface Upload {
  readonly name: string;
  readonly base64: string;
  readonly ruleset: string | null;
  readonly worksheet: string | null;
  readonly year: number | null;
}

export interface Zone {
  readonly outline: readonly Point[];
}

// Generated from the records in acies.app.umpire.wire by WireTypesTest.

import type { Forecast, Roll } from "../wire";

export interface DieField {
  readonly who: string;
  readonly side: string | null;
  readonly sides: number;
  readonly face: string;
  readonly fault: string;
}

export interface Draft {
  readonly entry: number | null;
  readonly action: string;
  readonly side: string;
  readonly reopened: string;
  readonly values: readonly Filled[];
  readonly dice: string | null;
}

export interface Due {
  readonly label: string;
  readonly draft: Draft;
}

export interface Field {
  readonly key: string;
  readonly label: string;
  readonly about: string;
  readonly side: string | null;
  readonly kind: string;
  readonly value: string;
  readonly min: number;
  readonly max: number;
  readonly options: readonly Option[];
  readonly fault: string;
}

export interface Filled {
  readonly key: string;
  readonly value: string;
}

export interface Logged {
  readonly index: number;
  readonly turn: number;
  readonly action: string;
  readonly side: string;
  readonly title: string;
  readonly status: string;
  readonly story: readonly Remark[];
  readonly notices: readonly string[];
  readonly phase: string;
  readonly pages: readonly Named[];
  readonly strikable: boolean;
}

export interface MatchView {
  readonly number: number;
  readonly seat: string;
  readonly title: string;
  readonly ruleset: string;
  readonly turn: number;
  readonly lastTurn: number;
  readonly unit: string;
  readonly measure: Measure;
  readonly phase: Phase | null;
  readonly waiting: Draft | null;
  readonly verdict: string | null;
  readonly latest: Logged;
  readonly sequel: readonly Field[];
  readonly moot: number;
  readonly armies: readonly Muster[];
  readonly others: readonly Named[];
  readonly seats: readonly Named[];
}

export interface Measure {
  readonly size: number;
  readonly unit: string;
}

export interface Meter {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly text: string;
}

export interface Muster {
  readonly side: string;
  readonly name: string;
  readonly solo: boolean;
  readonly meters: readonly Meter[];
  readonly overrulable: boolean;
  readonly rows: readonly Row[];
}

export interface Named {
  readonly id: string;
  readonly label: string;
}

export interface NewMatch {
  readonly ruleset: string;
  readonly scenario: string | null;
  readonly source: string | null;
  readonly a: Troops | null;
  readonly b: Troops | null;
  readonly houseRules: string | null;
  readonly solo: string | null;
  readonly temperament: string | null;
  readonly measure: Measure | null;
  readonly seed: number | null;
}

export interface Offered {
  readonly id: string;
  readonly title: string;
  readonly unit: string;
  readonly usual: Measure;
  readonly army: number;
  readonly procedures: readonly Named[];
}

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly unit: string;
  readonly side: string | null;
}

export interface Phase {
  readonly title: string;
  readonly side: string | null;
  readonly text: string;
  readonly actions: readonly Due[];
  readonly ends: boolean;
  readonly orders: readonly Remark[];
}

export interface Remark {
  readonly text: string;
  readonly side: string | null;
  readonly instruction: boolean;
  readonly roll: Roll | null;
}

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly present: boolean;
  readonly marks: readonly string[];
  readonly boxes: readonly string[];
  readonly crossed: number;
}

export interface SavedMatch {
  readonly token: string;
  readonly title: string;
  readonly ruleset: string;
  readonly standing: string;
  readonly updated: string;
}

export interface Slip {
  readonly page: string;
  readonly title: string;
  readonly text: string;
  readonly story: readonly Remark[];
  readonly fields: readonly Field[];
  readonly overrules: readonly Field[];
  readonly options: readonly Named[];
  readonly odds: Forecast | null;
  readonly dice: readonly DieField[];
  readonly ready: boolean;
  readonly refusal: string;
}

export interface Strike {
  readonly number: number;
  readonly entry: number;
  readonly out: boolean;
}

export interface Sum {
  readonly ruleset: string;
  readonly procedure: string;
  readonly houseRules: string | null;
  readonly values: readonly Filled[];
  readonly dice: string;
  readonly roll: boolean;
}

export interface Survivors {
  readonly name: string;
  readonly yaml: string;
  readonly notes: readonly string[];
}

export interface Tap {
  readonly id: string;
  readonly number: number;
  readonly draft: Draft;
  readonly page: string;
  readonly option: string | null;
  readonly roll: string | null;
}

export interface Troops {
  readonly list: string | null;
  readonly size: number | null;
  readonly text: string | null;
}

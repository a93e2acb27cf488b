// Generated from the records in acies.app.lab.wire by WireTypesTest.

export interface Asking {
  readonly text: string;
  readonly procedure: string;
  readonly keys: readonly Setting[];
  readonly toFinish: boolean;
}

export interface Battles {
  readonly count: number;
  readonly page: readonly Fought[];
}

export interface Blank {
  readonly key: string;
  readonly about: string;
  readonly kind: string;
  readonly options: readonly string[];
  readonly min: number;
  readonly max: number;
  readonly otherwise: string;
  readonly group: string;
}

export interface Cells {
  readonly cells: readonly string[];
}

export interface Difference {
  readonly path: string;
  readonly text: string;
  readonly before: string;
  readonly after: string;
}

export interface Draft {
  readonly text: string;
  readonly ruleset: string;
  readonly title: string;
  readonly changes: readonly Difference[];
  readonly examples: number;
  readonly doubts: readonly string[];
  readonly rules: Section;
  readonly procedures: readonly Test[];
}

export interface DraftRequest {
  readonly text: string;
  readonly edit: Edit | null;
}

export interface Edit {
  readonly path: readonly string[];
  readonly value: string | null;
}

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Fought {
  readonly number: number;
  readonly row: number;
  readonly seed: number;
  readonly side: string;
  readonly end: string;
  readonly cause: string;
  readonly turns: number;
  readonly losses: number;
  readonly enemyLosses: number;
  readonly rollsTurned: number;
}

export interface Heat {
  readonly better: number;
  readonly worse: number;
  readonly edge: number;
  readonly exact: boolean;
}

export interface HeatCell {
  readonly before: Heat | null;
  readonly after: Heat | null;
  readonly refusal: string;
}

export interface Heats {
  readonly types: readonly string[];
  readonly cells: readonly HeatCell[];
}

export interface Interest {
  readonly text: string;
  readonly procedure: string;
  readonly search: string;
}

export interface NewStudy {
  readonly text: string;
  readonly draft: string;
  readonly own: string;
}

export interface Opened {
  readonly game: string;
}

export interface Plot {
  readonly title: string;
  readonly svg: string;
}

export interface Progress {
  readonly entry: StudyEntry;
  readonly view: StudyView;
  readonly plots: readonly Plot[];
  readonly table: readonly Cells[];
  readonly method: string;
}

export interface Prospect {
  readonly id: string;
  readonly text: string;
  readonly before: number;
  readonly after: number;
  readonly fractionBefore: string;
  readonly fractionAfter: string;
}

export interface Rank {
  readonly army: string;
  readonly score: Estimate;
}

export interface Saving {
  readonly name: string | null;
  readonly text: string;
}

export interface Section {
  readonly path: readonly string[];
  readonly text: string;
  readonly origin: string;
  readonly adds: string;
  readonly own: boolean;
  readonly columns: readonly string[];
  readonly conditions: readonly Blank[];
  readonly values: readonly Value[];
  readonly parts: readonly Section[];
}

export interface Setting {
  readonly key: string;
  readonly value: string;
}

export interface ShelvedRules {
  readonly name: string;
  readonly title: string;
}

export interface Shift {
  readonly exact: boolean;
  readonly knownBefore: boolean;
  readonly outcomes: readonly Prospect[];
}

export interface StudyEntry {
  readonly id: string;
  readonly title: string;
  readonly state: string;
  readonly fought: number;
  readonly battles: number;
  readonly stopsEarly: boolean;
  readonly progress: number;
  readonly problem: string;
}

export interface StudyRow {
  readonly label: string;
  readonly value: number | null;
  readonly army: string;
  readonly enemy: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly failed: number;
  readonly score: Estimate;
  readonly turns: Estimate;
  readonly losses: Estimate;
  readonly enemyLosses: Estimate;
  readonly difference: Estimate;
  readonly longer: Estimate;
  readonly rollsTouched: number;
  readonly rollsTurned: number;
  readonly battlesTouched: number;
  readonly battlesDiverged: number;
}

export interface StudyView {
  readonly title: string;
  readonly kind: string;
  readonly ruleset: string;
  readonly bots: readonly string[];
  readonly seed: number;
  readonly swapped: boolean;
  readonly fought: number;
  readonly battles: number;
  readonly done: boolean;
  readonly finding: string;
  readonly sentences: readonly string[];
  readonly changes: readonly Difference[];
  readonly rows: readonly StudyRow[];
  readonly ranking: readonly Rank[];
  readonly failed: number;
  readonly failures: readonly Fought[];
  readonly signature: string;
}

export interface Suggestion {
  readonly procedure: string;
  readonly keys: readonly Setting[];
}

export interface Test {
  readonly id: string;
  readonly title: string;
  readonly rounds: boolean;
  readonly axes: readonly string[];
  readonly blanks: readonly Blank[];
}

export interface Value {
  readonly path: readonly string[];
  readonly text: string;
  readonly origin: string;
  readonly kind: string;
  readonly cells: readonly string[];
  readonly published: readonly string[] | null;
  readonly options: readonly string[];
  readonly condition: string;
}

// Generated from the records in acies.app.print.wire by WireTypesTest.

export interface PrintOrder {
  readonly ruleset: string | null;
  readonly scenario: string | null;
  readonly army: string | null;
  readonly source: string | null;
  readonly houseRules: string | null;
  readonly rules: string | null;
  readonly sheets: readonly string[];
  readonly paper: string;
  readonly seed: number;
}

export interface Proof {
  readonly name: string;
  readonly offered: readonly string[];
  readonly rolled: boolean;
  readonly pages: number;
  readonly images: readonly string[];
}

// Generated from the records in acies.app.lab.wire by WireTypesTest.

export interface ShelvedRules {
  readonly name: string;
  readonly title: string;
}

// Generated from the records in acies.app.wire by WireTypesTest.

export interface Amount {
  readonly label: string;
  readonly order: Order;
  readonly min: number;
  readonly max: number;
}

export interface Answers {
  readonly answers: readonly Standing[];
}

export interface Branch {
  readonly entries: number;
  readonly a: string;
  readonly b: string;
}

export interface Catalog {
  readonly rulesets: readonly Ruleset[];
  readonly scenarios: readonly Scenario[];
  readonly bots: readonly Choice[];
}

export interface Choice {
  readonly id: string;
  readonly title: string;
  readonly description: string;
}

export interface Clause {
  readonly path: string;
  readonly depth: number;
  readonly text: string;
  readonly value: string;
  readonly origin: string;
}

export interface Command {
  readonly name: string;
  readonly pieces: readonly string[];
}

export interface Commit {
  readonly number: number;
  readonly order: Order;
}

export interface Detail {
  readonly label: string;
  readonly value: string;
}

export interface Die {
  readonly face: number;
  readonly sides: number;
}

export interface Diorama {
  readonly table: Table;
  readonly pieces: readonly Piece[];
}

export interface Faces {
  readonly number: number;
  readonly faces: readonly number[];
}

export interface Feature {
  readonly look: string;
  readonly name: string;
  readonly text: string;
  readonly outline: readonly Point[];
  readonly height: number;
}

export interface Forecast {
  readonly title: string;
  readonly exact: boolean;
  readonly outcomes: readonly Outcome[];
  readonly lines: readonly Line[];
}

export interface Fragment {
  readonly hash: string;
}

export interface Gauge {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly text: string;
}

export interface Group {
  readonly pieces: readonly string[];
  readonly divisible: boolean;
}

export interface Invitation {
  readonly id: string;
  readonly name: string;
  readonly sides: readonly string[];
  readonly command: readonly string[];
}

export interface Leg {
  readonly kind: string;
  readonly amount: number;
  readonly aside: number;
}

export interface Line {
  readonly side: string | null;
  readonly who: string;
  readonly text: string;
  readonly value: number;
  readonly kind: string;
  readonly dice: readonly Die[];
  readonly origin: string | null;
  readonly rule: string | null;
}

export interface Link {
  readonly url: string;
  readonly shared: boolean;
  readonly code: readonly string[];
}

export interface LogEntry {
  readonly index: number;
  readonly turn: number;
  readonly side: string | null;
  readonly text: string;
  readonly pieces: readonly string[];
  readonly roll: Roll | null;
  readonly moves: readonly Move[];
}

export interface Marker {
  readonly symbol: string;
  readonly label: string;
  readonly text: string;
  readonly tone: string;
}

export interface Message {
  readonly name: string;
  readonly text: string;
}

export interface Moment {
  readonly entries: number;
  readonly turn: number;
}

export interface Motion {
  readonly number: number;
  readonly kind: string;
}

export interface Move {
  readonly piece: string;
  readonly from: Pose;
  readonly to: Pose;
}

export interface NewGame {
  readonly scenario: string | null;
  readonly source: string | null;
  readonly houseRules: string | null;
  readonly a: string;
  readonly b: string;
  readonly seed: number | null;
  readonly temperament: string | null;
}

export interface Numbered {
  readonly number: number;
}

export interface Offer {
  readonly label: string;
  readonly order: Order;
  readonly pieces: readonly string[];
  readonly target: string | null;
  readonly aim: string;
}

export interface Order {
  readonly verb: string;
  readonly pieces: readonly string[];
  readonly target: string | null;
  readonly amount: number;
  readonly legs: readonly Leg[];
  readonly then: readonly Order[];
}

export interface Outcome {
  readonly id: string;
  readonly text: string;
  readonly p: number;
  readonly fraction: string | null;
  readonly favour: number;
}

export interface Overlay {
  readonly kind: string;
  readonly outline: readonly Point[];
}

export interface Passage {
  readonly title: string;
  readonly credit: string;
  readonly clauses: readonly Clause[];
}

export interface Piece {
  readonly id: string;
  readonly side: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly width: number;
  readonly depth: number;
  readonly round: boolean;
  readonly figure: string;
  readonly files: number;
  readonly ranks: number;
  readonly bases: number;
  readonly loose: boolean;
  readonly markers: readonly Marker[];
  readonly details: readonly Detail[];
  readonly sheet: Sheet | null;
}

export interface Pledge {
  readonly hash: string;
  readonly secret: string | null;
  readonly known: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly facing: number;
}

export interface Preview {
  readonly order: Order | null;
  readonly refusal: string | null;
  readonly text: string;
  readonly ghosts: readonly Piece[];
  readonly overlays: readonly Overlay[];
  readonly offers: readonly Offer[];
  readonly forecasts: readonly Forecast[];
}

export interface PreviewRequest {
  readonly number: number;
  readonly order: Order | null;
  readonly wish: Wish | null;
}

export interface Problem {
  readonly message: string;
}

export interface Prompt {
  readonly side: string;
  readonly title: string;
  readonly text: string;
  readonly offers: readonly Offer[];
  readonly amounts: readonly Amount[];
  readonly groups: readonly Group[];
  readonly about: readonly string[];
  readonly zone: readonly Point[] | null;
  readonly moves: boolean;
  readonly standing: readonly Standing[];
}

export interface Proposal {
  readonly side: string;
  readonly kind: string;
  readonly declined: boolean;
}

export interface Pulse {
  readonly number: number;
  readonly said: number;
}

export interface Remark {
  readonly side: string;
  readonly name: string;
  readonly text: string;
  readonly sent: string;
}

export interface Roll {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly outcome: string;
}

export interface Ruleset {
  readonly id: string;
  readonly title: string;
  readonly credit: string;
  readonly armies: readonly Choice[];
}

export interface SavedGame {
  readonly id: string;
  readonly title: string;
  readonly ruleset: string;
  readonly turn: number;
  readonly verdict: Verdict | null;
  readonly updated: string;
  readonly open: boolean;
}

export interface Scenario {
  readonly id: string;
  readonly ruleset: string;
  readonly title: string;
  readonly date: string;
  readonly summary: string;
  readonly briefing: string;
  readonly source: string;
  readonly sides: readonly string[];
}

export interface Seating {
  readonly host: boolean;
  readonly chief: boolean;
  readonly hotSeat: boolean;
  readonly remote: boolean;
  readonly waiting: string | null;
  readonly dice: Wanted | null;
  readonly proposal: Proposal | null;
  readonly typing: readonly string[];
  readonly standing: readonly Standing[];
  readonly said: number;
  readonly pledge: Pledge;
  readonly open: boolean;
}

export interface Sheet {
  readonly label: string;
  readonly boxes: readonly string[];
  readonly crossed: number;
}

export interface Side {
  readonly id: string;
  readonly name: string;
  readonly player: string;
  readonly edge: string;
  readonly gauges: readonly Gauge[];
}

export interface Standing {
  readonly title: string;
  readonly verb: string;
  readonly label: string;
}

export interface Table {
  readonly width: number;
  readonly depth: number;
  readonly unit: Unit;
  readonly soil: string;
  readonly features: readonly Feature[];
}

export interface Timeline {
  readonly moments: readonly Moment[];
}

export interface Unit {
  readonly name: string;
  readonly mm: number;
}

export interface Verdict {
  readonly winner: string | null;
  readonly text: string;
}

export interface View {
  readonly id: string;
  readonly number: number;
  readonly ruleset: string;
  readonly scenario: Scenario;
  readonly seat: string;
  readonly table: Table;
  readonly sides: readonly Side[];
  readonly turn: number;
  readonly lastTurn: number;
  readonly phase: string;
  readonly pieces: readonly Piece[];
  readonly prompt: Prompt | null;
  readonly logStart: number;
  readonly log: readonly LogEntry[];
  readonly settled: number;
  readonly canUndo: boolean;
  readonly seating: Seating;
  readonly verdict: Verdict | null;
}

export interface Wanted {
  readonly side: string;
  readonly title: string;
  readonly who: string;
  readonly text: string;
  readonly sides: number;
  readonly count: number;
  readonly pieces: readonly string[];
}

export interface Wish {
  readonly pieces: readonly string[];
  readonly point: Point | null;
  readonly facing: number | null;
  readonly target: string | null;
}

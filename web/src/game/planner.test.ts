import { afterEach, expect, test, vi } from "vitest";
import { order, preview, view } from "../samples";
import { Planner } from "./planner";
import { Session } from "./session";

const FORECAST = { title: "Combat", exact: true, outcomes: [], lines: [] };

/** A planner whose server gives these answers in turn. */
function plannerAnswered(...answers: Response[]) {
  const asked: string[] = [];
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  vi.stubGlobal("fetch", async (path: string, { body }: RequestInit) => {
    asked.push(`${path.replace("/api/games/game", "")} ${JSON.parse(String(body ?? "{}")).order?.verb}`);
    return answers.shift();
  });
  const session = new Session(view([]));
  return { planner: new Planner(session), session, asked };
}

afterEach(() => vi.unstubAllGlobals());

test("a drag keeps one preview in flight, then asks only for the latest", async () => {
  const { planner, asked } = plannerAnswered(Response.json(preview({})), Response.json(preview({ text: "far" })));
  for (const verb of ["near", "between", "far"]) planner.sketch({ order: order(verb) });
  await vi.waitUntil(() => planner.plan.value?.text === "far");
  expect(asked).toEqual(["/preview near", "/preview far"]);
});

test("an order with odds waits for a yes, and a doubled yes gives it once", async () => {
  const odds = preview({ order: order("charge"), forecasts: [FORECAST] });
  const { planner, asked } = plannerAnswered(Response.json(odds), Response.json(view([])));
  await planner.give({ order: order("charge") });
  expect(planner.plan.value?.held).toBe(true);
  await Promise.all([planner.confirm(), planner.confirm()]);
  expect(asked).toEqual(["/preview charge", "/commit?since=0 charge"]);
  expect(planner.plan.value).toBeNull();
});

test("a stale order brings the view up to date and says why", async () => {
  const stale = Response.json({ message: "The game has moved on" }, { status: 409 });
  const { planner, session } = plannerAnswered(stale, Response.json({ ...view([]), number: 7 }));
  await planner.order(order("done"));
  expect(session.view.value.number).toBe(7);
  expect(session.notice.value).toBe("The game has moved on");
  expect(session.pending.value).toBe(0);
});

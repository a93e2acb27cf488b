import { Chart } from "../panels/Odds";
import type { Forecast } from "../wire";

import type { Slip } from "./wire";

const MOST_OUTCOMES = 9;

function summed(odds: Forecast, who: string): Forecast {
  const outcomes = [`better for ${who}`, "even", `worse for ${who}`].map((text, i) => {
    const like = odds.outcomes.filter(({ favour }) => Math.sign(favour) === 1 - i);
    return { id: text, text, p: like.reduce((sum, { p }) => sum + p, 0), fraction: null, favour: 1 - i };
  });
  return { ...odds, outcomes, lines: [] };
}

/** The odds of a page's roll. Too many outcomes for a phone are summed, with the whole list a tap away. */
export function Chances({ slip }: { slip: Slip }) {
  if (!slip.odds) return null;
  const { odds } = slip;
  if (odds.outcomes.length <= MOST_OUTCOMES) return <Chart forecast={odds} />;
  const who = slip.dice[0]?.who || "whoever rolls";
  return (
    <>
      <Chart forecast={summed(odds, who)} />
      <details class="aside">
        <summary>Every outcome, and the factors</summary>
        <Chart forecast={odds} />
      </details>
    </>
  );
}

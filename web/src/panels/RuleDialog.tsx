import { api } from "../api";
import type { Game } from "../game/game";
import { Dialog } from "../ui/Dialog";
import { useFetched } from "../ui/useFetched";
import { Origin } from "./Tally";

const reveal = (row: HTMLElement | null) => {
  requestAnimationFrame(() => row?.scrollIntoView({ block: "center" }));
};

/** A rule among its neighbours, with the values that this game is played by. */
export function RuleDialog({ game: { session, rule }, path }: { game: Game; path: string }) {
  const { value: passage, problem } = useFetched(() => api.rule(session.view.peek().id, path), path);
  const close = () => {
    rule.value = null;
  };
  if (!passage && !problem) return null;
  return (
    <Dialog title={passage?.title ?? "Rule"} kind="wide rule" onClose={close}>
      {problem && <p role="alert">{problem}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="clauses" tabIndex={0}>
        <table class="controls">
          <tbody>
            {passage?.clauses.map((clause) => (
              <tr key={clause.path} aria-current={clause.path === path} ref={clause.path === path ? reveal : null}>
                <th scope="row" style={{ "--depth": clause.depth }}>
                  {clause.text}
                </th>
                <td>{clause.value}</td>
                <td>
                  <Origin origin={clause.origin} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small class="quiet">
        {passage?.credit} To change this rule, a house-rule file names <code>{path}</code>.
      </small>
    </Dialog>
  );
}

import { useState } from "preact/hooks";
import { reasonOf } from "../api";
import { Confirm } from "../ui/Dialog";
import { rulesLink } from "./api";
import type { Rules } from "./Rules";
import type { Difference, Draft } from "./wire";
import { titled } from "./words";

export function Differences({ changes }: { changes: readonly Difference[] }) {
  return (
    <ul class="lab-changes">
      {changes.map(({ path, text, before, after }) => (
        <li key={path}>
          <span class="quiet">{path.split(".").slice(0, -1).map(titled).join(" › ")} › </span>
          {text}: {before && <del>{before}</del>} {before && after && "→"} {after && <ins>{after}</ins>}
        </li>
      ))}
    </ul>
  );
}

/** What differs from the published rules, and the means to keep it. */
export function Changes({ rules, draft, onTry }: { rules: Rules; draft: Draft; onTry?: (() => void) | undefined }) {
  const [problem, setProblem] = useState("");
  const [discarding, setDiscarding] = useState(false);
  const unsaved = draft.text !== rules.saved.value;
  const save = () =>
    rules.save().then(
      (name) => {
        setProblem("");
        location.replace(rulesLink(rules.ruleset, name));
      },
      (error) => setProblem(reasonOf(error)),
    );
  return (
    <>
      <div class="lab-bar">
        <input
          key={draft.title}
          aria-label="Name of these house rules"
          placeholder="Name these house rules"
          defaultValue={draft.title}
          onChange={(event) => rules.edit(["title"], event.currentTarget.value.trim() || null).then(setProblem)}
        />
        <button type="button" disabled={!unsaved} onClick={() => setDiscarding(true)}>
          Discard
        </button>
        <button type="button" onClick={save}>
          {unsaved || !rules.name ? "Save" : "Saved"}
        </button>
      </div>
      {discarding && (
        <Confirm
          title="Discard your changes?"
          no="Keep them"
          yes="Discard"
          onClose={() => setDiscarding(false)}
          onYes={() => rules.rewrite(rules.saved.value)}
        >
          Those that are not saved cannot be brought back.
        </Confirm>
      )}
      {problem && <p role="alert">{problem}</p>}
      {rules.name && !unsaved && (
        <p class="quiet">Choose them under House rules when you start a game, umpire or print.</p>
      )}
      {draft.changes.length === 0 ? (
        <p class="quiet">Nothing is changed yet. Find a rule, and give it a new value.</p>
      ) : (
        <div class="lab-bar">
          <Differences changes={draft.changes} />
          {onTry && (
            <button type="button" class="primary" onClick={onTry}>
              Try it in battle
            </button>
          )}
        </div>
      )}
      {draft.doubts.map((doubt) => (
        <p key={doubt} role="alert">
          A worked example fails in {doubt}
        </p>
      ))}
    </>
  );
}

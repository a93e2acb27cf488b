import { useEffect, useMemo, useState } from "preact/hooks";
import { PrintButton } from "../print/PrintButton";
import { OpenFile } from "./OpenFile";
import type { Rules } from "./Rules";

/** The house rules as the file that they are. */
export function FileText({ rules }: { rules: Rules }) {
  const [draft, faulty] = [rules.draft.value, rules.faulty.value];
  const text = faulty?.text ?? draft?.text ?? "";
  const [typed, setTyped] = useState(text);
  useEffect(() => setTyped(text), [text]);
  const link = useMemo(() => `data:application/yaml;charset=utf-8,${encodeURIComponent(typed)}`, [typed]);
  return (
    <div class="lab-stack">
      <textarea
        aria-label="The house-rule file"
        rows={Math.min(24, Math.max(8, typed.split("\n").length + 1))}
        spellcheck={false}
        wrap="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={() => typed !== text && rules.rewrite(typed)}
      />
      {faulty && <p role="alert">{faulty.problem}</p>}
      {!faulty && !!draft?.examples && draft.doubts.length === 0 && <p>Its worked examples hold.</p>}
      <div class="actions">
        <OpenFile label="Open a file" onText={(opened) => rules.rewrite(opened)} />
        {draft && <PrintButton source={draft.text} label="Print" />}
        <a class="button" href={link} download={`${rules.name || "house-rules"}.yaml`}>
          Download
        </a>
        <button type="button" onClick={() => rules.rewrite(typed)}>
          Check and use
        </button>
      </div>
    </div>
  );
}

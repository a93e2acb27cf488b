import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HouseRulePicker } from "../lab/HouseRulePicker";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { download, type Shop, uploadOf } from "./api";
import { parsed, titled } from "./doc";
import { begin, type Draft, nameOf } from "./draft";
import { Problems } from "./Fields";
import { useErrand } from "./hooks";

export interface Work {
  draft: Draft;
  shop: Shop;
}

/** The document as its file, to download or to edit by hand. Wrong text changes nothing. */
function AsText({ draft, shop, yaml, onClose }: Work & { yaml: string; onClose: () => void }) {
  const [text, setText] = useState(yaml);
  const errand = useErrand();
  const apply = async () => {
    const opened = await shop.api.open(await uploadOf("YAML", new Blob([text])));
    if (!opened.doc) return;
    if (opened.kind === draft.kind && opened.ruleset === shop.outfit.id) draft.edit(parsed(opened.doc));
    else begin(opened.kind, parsed(opened.doc));
    onClose();
  };
  return (
    <Dialog title="As a file" kind="as-text" onClose={onClose}>
      <textarea aria-label="YAML" spellcheck={false} value={text} onInput={(it) => setText(it.currentTarget.value)} />
      <Problems text={errand.problem} />
      <div class="actions">
        <button type="button" onClick={() => download(`${nameOf(draft.doc.peek())}.yaml`, text)}>
          <Icon icon="save" /> Download
        </button>
        <button type="button" class="primary" disabled={text === yaml} onClick={() => errand.run(apply)}>
          Apply my changes
        </button>
      </div>
    </Dialog>
  );
}

/** A document's name, its undo and its saving. */
export function DraftBar({ draft, shop, children }: Work & { children?: ComponentChildren }) {
  const [yaml, setYaml] = useState<string | null>(null);
  const errand = useErrand();
  const save = () => errand.run(() => draft.save(shop.api));
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (!["z", "y", "s"].includes(key) || document.querySelector("dialog")) return;
      event.preventDefault();
      if (key === "s") void save();
      else if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [shop]);
  const doc = draft.doc.value;
  return (
    <div class="draft-bar">
      <div class="draft-name">
        <h1>{nameOf(doc)}</h1>
        <p class="quiet">
          {titled(draft.kind)} · {shop.outfit.title} ·{" "}
          <span role="status">{draft.isSaved.value ? "Saved" : "Not saved yet"}</span>
        </p>
      </div>
      <div class="actions">
        <HouseRulePicker ruleset={shop.outfit.id} value={shop.houseRules} onChange={shop.pickHouseRules} />
        <button type="button" disabled={draft.past.value.length === 0} onClick={() => draft.undo()}>
          <Icon icon="undo" /> Undo
        </button>
        <button type="button" disabled={draft.future.value.length === 0} onClick={() => draft.redo()}>
          Redo
        </button>
        <button type="button" onClick={() => errand.run(async () => setYaml(await shop.api.yaml(doc)))}>
          YAML…
        </button>
        <button type="button" onClick={() => begin(draft.kind, doc)}>
          Copy
        </button>
        {children}
        <button type="button" class="primary" disabled={draft.isSaved.value || errand.busy} onClick={save}>
          Save
        </button>
      </div>
      <Problems text={errand.problem} />
      {yaml !== null && <AsText draft={draft} shop={shop} yaml={yaml} onClose={() => setYaml(null)} />}
    </div>
  );
}

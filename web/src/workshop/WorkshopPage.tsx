import "./workshop.css";
import "./editor/editor.css";
import { PageHeader } from "../ui/PageHeader";
import { useFetched } from "../ui/useFetched";
import { ArmyBuilder } from "./ArmyBuilder";
import { papers } from "./api";
import { CollectionEditor } from "./CollectionEditor";
import { parsed, textOf } from "./doc";
import { Draft, kept } from "./draft";
import { ScenarioEditor } from "./editor/ScenarioEditor";
import { Problems } from "./Fields";
import { useShop } from "./hooks";
import { Overview } from "./Overview";
import { QuickBattle } from "./QuickBattle";

function Editor({ draft }: { draft: Draft }) {
  const { value: shop, problem } = useShop(textOf(draft.doc.peek().ruleset));
  const Page = { army: ArmyBuilder, collection: CollectionEditor }[draft.kind] ?? ScenarioEditor;
  return shop ? <Page draft={draft} shop={shop} /> : <Problems text={problem} />;
}

/** Work that was left unsaved is taken up where it was left. */
async function open(id: string): Promise<Draft> {
  const work = kept.find(id);
  if (work) return new Draft(work, false);
  const paper = await papers.open(id);
  return new Draft({ kind: paper.kind, id, version: paper.version, doc: parsed(paper.doc) }, true);
}

function Opened({ id }: { id: string }) {
  const { value: draft, problem } = useFetched(() => open(id), id);
  return draft ? <Editor draft={draft} /> : <Problems text={problem} />;
}

function Quick({ ruleset }: { ruleset: string }) {
  const { value: shop, problem } = useShop(ruleset);
  return shop ? <QuickBattle shop={shop} /> : <Problems text={problem} />;
}

export function WorkshopPage({ path: [part, id] }: { path: string[] }) {
  const quick = part === "quick";
  return (
    <div class="workshop">
      <PageHeader title={quick ? "Quick battle" : "Workshop"} />
      {!id ? <Overview /> : quick ? <Quick key={id} ruleset={id} /> : <Opened key={id} id={id} />}
    </div>
  );
}

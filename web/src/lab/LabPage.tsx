import "./lab.css";
import "./editor.css";
import "./results.css";
import { api } from "../api";
import { PageHeader } from "../ui/PageHeader";
import { useFetched } from "../ui/useFetched";
import { Bench } from "./Bench";
import { Foyer } from "./Foyer";
import { StudyPage } from "./StudyPage";

export function LabPage({ path: [part, id = "", name = ""] }: { path: string[] }) {
  const { value: catalog, problem } = useFetched(api.catalog, "");
  const ruleset = catalog?.rulesets.find((each) => part === "rules" && each.id === id);
  const content = () => {
    if (part === "studies") return <StudyPage key={id} id={decodeURIComponent(id)} />;
    if (!catalog) return problem && <p role="alert">{problem}</p>;
    if (!ruleset) return <Foyer catalog={catalog} />;
    return <Bench key={`${id}/${name}`} catalog={catalog} ruleset={ruleset} name={decodeURIComponent(name)} />;
  };
  return (
    <>
      <PageHeader title="Rules lab" />
      <main class="page lab">{content()}</main>
    </>
  );
}

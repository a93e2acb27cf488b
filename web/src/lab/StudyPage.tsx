import { useEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../api";
import { bench, LAB, lab, studyPath } from "./api";
import { BattleList, type Filter } from "./BattleList";
import { Differences } from "./Changes";
import { stateOf } from "./Foyer";
import type { Progress } from "./wire";

const POLL_MS = 600;
const DOWNLOADS = [
  ["report.html", "Report"],
  ["battles.csv", "CSV"],
  ["study.yaml", "Study file"],
] as const;

const isLive = (progress?: Progress) => progress?.entry.state === "running" || progress?.entry.state === "waiting";

/** A study as it runs, and what it found. */
export function StudyPage({ id }: { id: string }) {
  const [progress, setProgress] = useState<Progress>();
  const [problem, setProblem] = useState("");
  const [filter, setFilter] = useState<Filter>({ row: "-1", end: "" });
  const list = useRef<HTMLElement>(null);
  const fail = (error: unknown) => setProblem(reasonOf(error));
  const refresh = () => lab.progress(id).then(setProgress, fail);
  useEffect(() => {
    if (progress && !isLive(progress)) return;
    const timer = setTimeout(refresh, progress ? POLL_MS : 0);
    return () => clearTimeout(timer);
  }, [progress]);
  if (!progress) return problem ? <p role="alert">{problem}</p> : null;

  const { entry, view, plots, method } = progress;
  const [headings, ...figures] = progress.table.map(({ cells }) => cells);
  const [finding, ...sentences] = view.sentences;
  const live = isLive(progress);
  const show = (next: Filter) => {
    setFilter(next);
    list.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  const pick = ({ target }: Event) => {
    const mark = target instanceof Element && target.closest<SVGElement>("[data-row]");
    if (mark) show({ row: mark.dataset.row ?? "-1", end: mark.dataset.end ?? "" });
  };
  return (
    <div class="lab-stack lab-study">
      <a href={bench.value || LAB} class="quiet">
        ← {bench.value ? "Back to the rules" : "All studies"}
      </a>
      <h1>{view.title}</h1>
      <Differences changes={view.changes} />
      <div class="lab-bar">
        <span role="status">{stateOf(entry)}</span>
        {!view.done && <progress aria-label="Progress" value={entry.progress} />}
        {!view.done && (
          <button type="button" onClick={() => lab.order(id, live ? "stop" : "resume").then(refresh, fail)}>
            {live ? "Stop" : "Go on"}
          </button>
        )}
        <span class="actions">
          {DOWNLOADS.map(([file, label]) => (
            <a key={file} class="button" href={`/api/${studyPath(id)}/${file}`} download>
              {label}
            </a>
          ))}
        </span>
      </div>
      {(problem || entry.problem) && <p role="alert">{problem || entry.problem}</p>}
      <section class={`lab-card lab-finding ${view.finding}`} aria-label="The finding">
        <strong>
          {!view.done && <span class="quiet">So far: </span>}
          {finding}
        </strong>
        {sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </section>
      {view.failed > 0 && (
        <p role="alert">
          {view.failed} of the battles failed.{" "}
          <button type="button" onClick={() => show({ row: "-1", end: "failed" })}>
            List them
          </button>
        </p>
      )}
      {plots.map(({ title, svg }) => (
        <figure key={title} onClick={pick} onKeyDown={(event) => event.key === "Enter" && pick(event)}>
          <figcaption>
            {title} {svg.includes("data-row") && <small class="quiet">Click a mark to list its battles.</small>}
          </figcaption>
          {/* The server draws the plot and escapes its words */}
          <div dangerouslySetInnerHTML={{ __html: svg }} />
        </figure>
      ))}
      <section ref={list} aria-label="The battles">
        <BattleList
          id={id}
          view={view}
          version={live ? Math.ceil(Math.log2(view.fought + 1)) : -view.fought}
          filter={filter}
          onFilter={setFilter}
        />
      </section>
      <h2>The figures</h2>
      <div class="lab-figures">
        <table>
          <thead>
            <tr>
              {headings?.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {figures.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="quiet">{method}</p>
    </div>
  );
}

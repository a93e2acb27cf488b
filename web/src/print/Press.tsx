import "./print.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../api";
import { useFetched } from "../ui/useFetched";
import { download, keepPaper, order, proof, type Subject, usualPaper } from "./api";

const SHEETS: Record<string, string> = {
  briefing: "Briefing and map",
  roster: "Rosters and data sheets",
  labels: "Base labels",
  reference: "Quick reference",
};
const PAPERS = { a4: "A4", letter: "Letter" };

/** The choice of sheets and paper beside a proof of the pages. Its children go above the choices. */
export function Press({ subject, children }: { subject: Subject; children?: ComponentChildren }) {
  const about = JSON.stringify(subject);
  const [picked, pick] = useState({ about, sheets: [] as string[] });
  const [paper, setPaper] = useState(usualPaper);
  const [seed, setSeed] = useState(1);
  const [failure, setFailure] = useState("");
  const wanted = order(subject, picked.about === about ? picked.sheets : [], paper, seed);
  const key = JSON.stringify(wanted);
  const { value, problem } = useFetched(async () => ({ key, ...(await proof(wanted)) }), key);
  useEffect(() => setFailure(""), [key]);
  const fresh = value?.key === key;
  const sheets = wanted.sheets.length > 0 ? wanted.sheets : (value?.offered ?? []);
  const toggle = (sheet: string) =>
    pick({ about, sheets: sheets.includes(sheet) ? sheets.filter((each) => each !== sheet) : [...sheets, sheet] });
  return (
    <div class="press">
      <div class="press-choices">
        {children}
        <fieldset disabled={!value}>
          <legend>Sheets</legend>
          {value?.offered.map((sheet) => (
            <label key={sheet}>
              <input
                type="checkbox"
                checked={sheets.includes(sheet)}
                disabled={sheets.length === 1 && sheets.includes(sheet)}
                onChange={() => toggle(sheet)}
              />
              {SHEETS[sheet]}
            </label>
          ))}
        </fieldset>
        <fieldset>
          <legend>Paper</legend>
          {Object.entries(PAPERS).map(([id, name]) => (
            <label key={id}>
              <input
                type="radio"
                name="paper"
                checked={paper === id}
                onChange={() => {
                  keepPaper(id);
                  setPaper(id);
                }}
              />
              {name}
            </label>
          ))}
        </fieldset>
        {value?.rolled && (
          <button type="button" onClick={() => setSeed(seed + 1)}>
            Roll again
          </button>
        )}
        <button
          type="button"
          class="primary"
          disabled={!fresh}
          onClick={() => download(wanted, value?.name ?? "Acies").catch((error) => setFailure(reasonOf(error)))}
        >
          Download PDF
        </button>
        {problem || failure ? (
          <p role="alert">{problem || failure}</p>
        ) : (
          <p role="status" class="quiet">
            {fresh ? `${value.pages} ${value.pages === 1 ? "page" : "pages"}` : "Setting the type…"}
            {fresh && value.pages > value.images.length && `; the first ${value.images.length} are shown`}
          </p>
        )}
      </div>
      <div class="press-proof" aria-busy={!fresh}>
        {value?.images.map((image, page) => (
          <img key={page} src={image} alt={`Page ${page + 1} of ${value.name}`} />
        ))}
      </div>
    </div>
  );
}

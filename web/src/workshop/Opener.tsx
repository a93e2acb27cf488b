import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { uploadOf, workshop } from "./api";
import { parsed, titled } from "./doc";
import { begin } from "./draft";
import { Labelled, type Option, Problems } from "./Fields";
import { useErrand } from "./hooks";
import type { Opened, Upload } from "./wire";

/** A byte more than the server takes, so that it is the server that names its limit. */
const LARGEST = (4 << 20) + 1;

function Report({ opened: { options, year }, onYear }: { opened: Opened; onYear: (year: number) => void }) {
  if (year === null) return null;
  return (
    <>
      <Labelled label="The army's year (below 0 for BC)">
        <input
          type="number"
          defaultValue={String(year)}
          onChange={(event) => onYear(Math.round(Number(event.currentTarget.value)))}
        />
      </Labelled>
      <table class="controls imported">
        <thead>
          <tr>
            {["Troop option", "Status", "Becomes", "Taken"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {options.map((option, i) => (
            <tr key={i}>
              <td>
                {option.description}
                <small class="quiet">{titled(option.reason)}</small>
              </td>
              <td class={`status-${option.status}`}>{option.status}</td>
              <td>{option.types.map(titled).join(" or ")}</td>
              <td>{option.taken || ""}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Opens any file of the user's as new work, asking for whatever the file does not say. */
export function Opener({ rulesets, houseRules }: { rulesets: readonly Option[]; houseRules: string }) {
  const [upload, setUpload] = useState<Upload | null>(null);
  const [opened, setOpened] = useState<Opened | null>(null);
  const errand = useErrand();
  const send = async (sent: Upload) => {
    setUpload(sent);
    const answer = await workshop(houseRules).open(sent);
    if (answer.doc && answer.year === null && answer.notes.length === 0) begin(answer.kind, parsed(answer.doc));
    else setOpened(answer);
  };
  const again = (more: Partial<Upload>) => upload && errand.run(() => send({ ...upload, ...more }));
  const choose = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    setOpened(null);
    if (file) await errand.run(async () => send(await uploadOf(file.name, file.slice(0, LARGEST))));
    input.value = "";
  };
  const answers = [
    ...(opened?.worksheets ?? []).map((name) => ({ title: name, more: { worksheet: name } })),
    ...rulesets
      .filter(({ id }) => opened?.rulesets.includes(id))
      .map(({ id, title }) => ({ title, more: { ruleset: id } })),
  ];
  const doc = opened?.doc;
  return (
    <>
      <label class="button file">
        Open a file…
        <input type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      {upload && (opened || errand.problem) && (
        <Dialog title={upload.name} kind="wide" onClose={() => setUpload(null)}>
          {errand.problem && !opened && <p>This file was not opened, and nothing has changed.</p>}
          <Problems text={errand.problem} />
          {answers.length > 0 && <p>{opened?.worksheets.length ? "Which worksheet?" : "For which rules?"}</p>}
          {answers.map(({ title, more }) => (
            <button key={title} type="button" onClick={() => again(more)}>
              {title}
            </button>
          ))}
          {opened && <Report opened={opened} onYear={(year) => again({ year })} />}
          {opened?.notes.map((note) => (
            <p key={note} class="quiet">
              {note}
            </p>
          ))}
          {opened && doc && (
            <button type="button" class="primary" onClick={() => begin(opened.kind, parsed(doc))}>
              Open the {opened.kind}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import { post, Refusal, reasonOf } from "../api";
import { umpire } from "./api";
import type { Muster, Survivors } from "./wire";

function download({ name, yaml }: Survivors): string {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([yaml])),
    download: `${name}.yaml`,
  });
  link.click();
  URL.revokeObjectURL(link.href);
  return "";
}

async function keep({ yaml }: Survivors): Promise<string> {
  await post("workshop/papers", { id: null, version: 0, text: yaml });
  return "Saved. Choose it as an army for the next battle.";
}

export function SurvivorsOf({ token, army }: { token: string; army: Muster }) {
  const [news, setNews] = useState("");
  const save = async (how: (survivors: Survivors) => string | Promise<string>) => {
    try {
      const survivors = await umpire.survivors(token, army.side);
      setNews([await how(survivors), ...survivors.notes].join(" "));
    } catch (error) {
      setNews(
        error instanceof Refusal && error.status === 403
          ? "Save it from the machine that runs Acies, or download it."
          : reasonOf(error),
      );
    }
  };
  return (
    <fieldset class={`blanks side-${army.side}`}>
      <legend>Survivors of {army.name}</legend>
      <button type="button" onClick={() => save(keep)}>
        Save as an army
      </button>
      <button type="button" onClick={() => save(download)}>
        Download
      </button>
      <small role="status">{news}</small>
    </fieldset>
  );
}

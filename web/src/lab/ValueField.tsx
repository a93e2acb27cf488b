import { useEffect, useId, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { isChanged } from "./outline";
import type { Rules } from "./Rules";
import type { Value } from "./wire";
import { last } from "./words";

const PAUSE_MS = 350;

const ORIGINS: Record<string, string> = {
  printed: "The source states it",
  inferred: "Rebuilt from damaged text or public notes",
  ours: "The source is silent, and we filled the gap",
  house: "Your house rule",
};

export const Origin = ({ of }: { of: string }) => (
  <span class={`origin ${of}`} title={ORIGINS[of]}>
    {of}
  </span>
);

export function Reset({ rules, path, was }: { rules: Rules; path: readonly string[]; was: readonly string[] | null }) {
  const [problem, setProblem] = useState("");
  return (
    <>
      <IconButton
        icon={was ? "undo" : "bin"}
        label={was ? `Back to ${was.join(", ")}` : `Undo the house rule for ${last(path)}`}
        onClick={() => rules.edit(path, null).then(setProblem)}
      />
      {problem && <small role="alert">{problem}</small>}
    </>
  );
}

interface BoxProps {
  label: string;
  text: string;
  numeric: boolean;
  list?: string;
  onText: (text: string) => void;
}

/** A number takes effect as it is typed, and words when they are finished. */
function Box({ label, text, numeric, list, onText }: BoxProps) {
  const [typed, setTyped] = useState(text);
  const [box, timer] = [useRef<HTMLInputElement>(null), useRef(0)];
  useEffect(() => {
    if (document.activeElement !== box.current) setTyped(text);
  }, [text]);
  const send = (value: string, delay: number) => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onText(value), delay);
  };
  return (
    <input
      ref={box}
      aria-label={label}
      type={numeric ? "number" : "text"}
      step="any"
      size={Math.min(34, Math.max(9, typed.length + 2))}
      list={numeric ? undefined : list}
      value={typed}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        if (numeric && value !== "") send(value, PAUSE_MS);
      }}
      onChange={({ currentTarget: { value } }) => {
        clearTimeout(timer.current);
        onText(value);
      }}
    />
  );
}

interface Props {
  rules: Rules;
  value: Value;
  words: readonly string[];
  columns?: readonly string[];
}

/** The control that suits a rule's kind of value. */
export function ValueField({ rules, value, words, columns = [] }: Props) {
  const { path, kind, cells, options } = value;
  const [problem, setProblem] = useState("");
  const list = useId();
  useEffect(() => setProblem(""), [cells.join()]);
  const set = (next: unknown) => rules.edit(path, next).then(setProblem);
  const label = path.join(" ");
  const [text = ""] = cells;
  const control = () => {
    if (kind === "ban") return <span class="quiet">forbidden</span>;
    if (kind === "flag") {
      const on = /^(true|yes|y|on|x|1)$/i.test(text);
      return <input type="checkbox" aria-label={label} checked={on} onChange={() => set(!on)} />;
    }
    if (options.length > 0) {
      return (
        <select aria-label={label} value={text} onChange={(event) => set(event.currentTarget.value)}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      );
    }
    if (kind !== "list") return <Box label={label} text={text} numeric={kind === "number"} list={list} onText={set} />;
    if (columns.length !== cells.length || columns.length === 0) {
      const split = (typed: string) => set(typed.split(",").flatMap((cell) => cell.trim() || []));
      return <Box label={label} text={cells.join(", ")} numeric={false} onText={split} />;
    }
    return cells.map((cell, i) => (
      <Box
        key={columns[i]}
        label={`${label} ${columns[i]}`}
        text={cell}
        numeric={/^-?[\d.]+$/.test(cell)}
        list={list}
        onText={(typed) => rules.editCell(path, i, typed).then(setProblem)}
      />
    ));
  };
  return (
    <>
      <span class={`${columns.length > 0 ? "lab-cells" : ""} ${isChanged(value) ? "lab-changed" : ""}`}>
        {control()}
      </span>
      {kind !== "number" && words.length > 0 && (
        <datalist id={list}>
          {words.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
      {problem && <small role="alert">Not changed: {problem}</small>}
    </>
  );
}

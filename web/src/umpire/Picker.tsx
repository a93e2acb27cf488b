import { runs } from "./runs";
import type { Field, Option } from "./wire";

interface Props {
  field: Field;
  value: string;
  fault: string;
  set: (value: string) => void;
  open: boolean;
  onToggle: (open: boolean) => void;
}

const names = (picked: readonly Option[]): string =>
  runs(picked, (option) => option.unit)
    .map((unit) =>
      unit
        .map(({ label, unit }, i) => (i === 0 ? label : label.slice(unit.length + 1)))
        .filter(Boolean)
        .join(", "),
    )
    .join(", ");

/** Picks troops. The bases of a unit stand in a row by number, and its name picks them all. */
export function Picker({ field: { key, label, options, min, max }, value, fault, set, open, onToggle }: Props) {
  const picked = value.split(",").flatMap((id) => options.filter((option) => option.id === id));
  const shown = open || picked.length < min;
  const toggle = (some: readonly Option[]) => {
    const rest = picked.filter((option) => !some.includes(option));
    const off = some.every((option) => picked.includes(option));
    set((off ? rest : [...rest, ...some].slice(-max)).map((option) => option.id).join(","));
  };
  const chip = (option: Option, text: string) => (
    <button
      key={option.id}
      type="button"
      class={`side-${option.side}`}
      data-piece={option.id}
      aria-label={option.label}
      aria-pressed={picked.includes(option)}
      onClick={() => toggle([option])}
    >
      {text}
    </button>
  );
  return (
    <section class={`picker side-${options[0]?.side}`} data-key={key} aria-label={label}>
      <button type="button" class="picked" aria-expanded={shown} onClick={() => onToggle(!shown)}>
        <span class="quiet">{label}</span>
        <strong>{names(picked) || (min > 0 ? "" : "none")}</strong>
      </button>
      {fault && <small role="alert">{fault}</small>}
      {shown && (
        <div class="chips">
          {runs(options, (option) => `${option.side} ${option.unit}`).map((unit) => {
            const [{ id, label, unit: name }] = unit;
            if (label === name) return unit.map((option) => chip(option, option.label));
            return (
              <div key={id} class="bases">
                {max >= unit.length && max > 2 ? (
                  <button
                    type="button"
                    class="unit"
                    onClick={() => {
                      toggle(unit);
                      onToggle(false);
                    }}
                  >
                    {name}
                  </button>
                ) : (
                  <span class="unit">{name}</span>
                )}
                <div>{unit.map((option) => chip(option, option.label.slice(name.length + 1)))}</div>
              </div>
            );
          })}
        </div>
      )}
    </section>
  );
}

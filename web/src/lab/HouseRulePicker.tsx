import { useFetched } from "../ui/useFetched";
import { lab } from "./api";

interface Props {
  ruleset: string;
  /** The name of a saved file, or empty for the rules as published. */
  value: string;
  onChange: (name: string) => void;
  label?: string;
}

/** Shows nothing until the ruleset has house rules to choose from. */
export function HouseRulePicker({ ruleset, value, onChange, label = "House rules" }: Props) {
  const files = useFetched(() => lab.shelved(ruleset), ruleset).value ?? [];
  if (files.length === 0) return null;
  return (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">None: as published</option>
        {files.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

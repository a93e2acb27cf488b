import { useState } from "preact/hooks";
import { Addition } from "./Addition";
import { areAlike, found, isChanged, valuesOf } from "./outline";
import type { Rules } from "./Rules";
import { Origin, Reset, ValueField } from "./ValueField";
import type { Section, Value } from "./wire";
import { heading, last, titled } from "./words";

interface Props {
  rules: Rules;
  section: Section;
}

/** The words that are in use beside a value, offered as it is typed. */
const wordsOf = (values: readonly Value[]) => [...new Set(values.flatMap((value) => value.cells))];

function Values({ rules, section }: Props) {
  const { values, columns } = section;
  const words = section.adds === "rows" ? wordsOf(values) : [];
  return (
    <table class="lab-values">
      <tbody>
        {columns.length > 0 && (
          <tr>
            <td />
            <td class="lab-cells quiet">
              {columns.map((column) => (
                <small key={column}>{column}</small>
              ))}
            </td>
          </tr>
        )}
        {values.map((value) => (
          <tr key={last(value.path)}>
            <th scope="row" title={value.path.join(".")}>
              {section.adds === "rows" ? heading(last(value.path)) : titled(value.text || last(value.path))}
              <small class="quiet">{value.condition || (section.adds === "rows" && value.text)}</small>
            </th>
            <td>
              <ValueField rules={rules} value={value} words={words} columns={columns} />
            </td>
            <td>
              <Origin of={value.origin} />
              {isChanged(value) && !section.own && <Reset rules={rules} path={value.path} was={value.published} />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Figures come first, since they are what is most often changed. */
const rank = (value?: Value) => ({ number: 0, flag: 1 })[value?.kind ?? ""] ?? 2;

function Wide({ rules, section }: Props) {
  const { own } = section;
  const model = section.parts[0]?.values ?? [];
  const order = [...model.keys()].sort((one, other) => rank(model[one]) - rank(model[other]));
  const parts = section.parts.map((part) => ({
    ...part,
    values: order.flatMap((column) => part.values[column] ?? []),
  }));
  return (
    <div class="lab-wide">
      <table>
        <thead>
          <tr>
            <td />
            {parts[0]?.values.map(({ path, text }) => (
              <th key={last(path)} title={text}>
                {titled(last(path))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => (
            <tr key={last(part.path)}>
              <th scope="row">
                {part.text || titled(last(part.path))} <Origin of={part.origin} />
                {part.own && !own && <Reset rules={rules} path={part.path} was={null} />}
              </th>
              {part.values.map((value, column) => (
                <td key={last(value.path)}>
                  <ValueField
                    rules={rules}
                    value={value}
                    words={wordsOf(parts.flatMap((row) => row.values[column] ?? []))}
                  />
                  {value.origin !== part.origin && <Origin of={value.origin} />}
                  {isChanged(value) && value.published && !own && (
                    <Reset rules={rules} path={value.path} was={value.published} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Contents({ rules, section }: Props) {
  return (
    <>
      {section.values.length > 0 && <Values rules={rules} section={section} />}
      {areAlike(section.parts) ? (
        <Wide rules={rules} section={section} />
      ) : (
        section.parts.map((part) => (
          <div key={last(part.path)} class="lab-part">
            <h3>
              {titled(last(part.path))} <span class="quiet">{part.text}</span>
              {part.own && !section.own && <Reset rules={rules} path={part.path} was={null} />}
            </h3>
            <Contents rules={rules} section={part} />
          </div>
        ))
      )}
      {section.adds && <Addition rules={rules} section={section} />}
    </>
  );
}

/** Every value of a ruleset, with where it comes from. */
export function Editor({ rules, root }: { rules: Rules; root: Section }) {
  const query = rules.search.value;
  const [opened, setOpened] = useState<readonly string[]>([]);
  const shown = found(root, query);
  return (
    <>
      <input
        class="lab-search"
        type="search"
        aria-label="Find a rule"
        placeholder="Find a rule: charge, range, morale…"
        value={query}
        onInput={(event) => {
          rules.search.value = event.currentTarget.value;
        }}
      />
      {!shown && <p class="quiet">No rule has that word in it.</p>}
      {shown?.parts.map((section) => {
        const id = last(section.path);
        const open = shown !== root || opened.includes(id);
        const changes = valuesOf(section).filter(isChanged).length;
        const toggle = (event: Event) => {
          event.preventDefault();
          setOpened(open ? opened.filter((each) => each !== id) : [...opened, id]);
        };
        return (
          <section key={id} class="lab-section">
            <h2>
              <button type="button" aria-expanded={open} onClick={toggle}>
                {titled(id)} {changes > 0 && <span class="origin house">{changes} changed</span>}
              </button>
            </h2>
            {open && <Contents rules={rules} section={section} />}
          </section>
        );
      })}
    </>
  );
}

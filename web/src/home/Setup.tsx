import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, GUEST, HUMAN, reasonOf } from "../api";
import { HouseRulePicker } from "../lab/HouseRulePicker";
import { Dialog, Paragraphs } from "../ui/Dialog";
import { gameLink } from "../ui/route";
import type { Choice, NewGame, Scenario } from "../wire";
import { Picture } from "./Picture";

interface Props {
  /** The first is the usual opponent. */
  bots: readonly Choice[];
  onClose: () => void;
}

const BOTH = "both";
const FRIEND: Choice = {
  id: GUEST,
  title: "A friend, by link",
  description: "You get a link to send. Play live, or over days.",
};
const TEMPERAMENTS: Choice[] = ["", "Rash", "Steady", "Cautious"].map((name) => ({
  id: name.toLowerCase(),
  title: name || "Its general's own",
  description: name && "Only an opponent that plans its turns heeds this.",
}));

export function Menu(props: {
  label: string;
  choices: readonly Choice[];
  value: string;
  onPick: (id: string) => void;
}) {
  const { label, choices, value, onPick } = props;
  return (
    <div class="field">
      <label>
        {label}
        <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
          {choices.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <small class="quiet">{choices.find((choice) => choice.id === value)?.description}</small>
    </div>
  );
}

interface PlayersProps extends Pick<Props, "bots"> {
  sides: readonly string[];
  battle: Partial<Pick<NewGame, "scenario" | "source" | "houseRules">>;
  children?: ComponentChildren;
}

/** Asks who plays each side, and starts the game. */
export function Players({ bots, sides, battle, children }: PlayersProps) {
  const [mine, setMine] = useState("a");
  const [bot, setBot] = useState(bots[0]?.id ?? HUMAN);
  const [temperament, setTemperament] = useState("");
  const [seed, setSeed] = useState("");
  const [problem, setProblem] = useState("");
  const [starting, setStarting] = useState(false);
  const start = async (event: Event) => {
    event.preventDefault();
    setStarting(true);
    const player = (side: string) => (mine === side || mine === BOTH ? HUMAN : bot);
    try {
      const view = await api.start({
        scenario: null,
        source: null,
        houseRules: null,
        ...battle,
        a: player("a"),
        b: player("b"),
        seed: seed ? Number(seed) : null,
        temperament: temperament || null,
      });
      location.hash = gameLink(view.id);
    } catch (error) {
      setProblem(reasonOf(error));
      setStarting(false);
    }
  };
  const seats = [
    ["a", sides[0]],
    ["b", sides[1]],
    [BOTH, "Both: two players at this screen"],
  ] as const;
  return (
    <form class="players" onSubmit={start}>
      {children}
      <fieldset>
        <legend>You command</legend>
        {seats.map(([seat, name]) => (
          <label key={seat} class={`seat side-${seat}`}>
            <input type="radio" name="seat" checked={mine === seat} onChange={() => setMine(seat)} />
            {name}
          </label>
        ))}
      </fieldset>
      {mine !== BOTH && (
        <Menu
          label="Opponent"
          choices={[...bots.map((each) => ({ ...each, title: `Computer: ${each.title}` })), FRIEND]}
          value={bot}
          onPick={setBot}
        />
      )}
      <details>
        <summary>More choices</summary>
        {mine !== BOTH && bot !== GUEST && (
          <Menu label="Opponent's temperament" choices={TEMPERAMENTS} value={temperament} onPick={setTemperament} />
        )}
        <label class="field">
          Dice seed
          <input
            inputMode="numeric"
            pattern="\d{1,15}"
            title="Up to 15 digits. The same seed gives the same dice."
            placeholder="Left to chance"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
      </details>
      {problem && <p role="alert">{problem}</p>}
      <button type="submit" class="primary" disabled={starting} autofocus>
        Take the field
      </button>
    </form>
  );
}

export function ScenarioSetup({ scenario, bots, onClose }: Props & { scenario: Scenario }) {
  const [houseRules, setHouseRules] = useState("");
  return (
    <Dialog title={[scenario.title, scenario.date].filter(Boolean).join(", ")} kind="setup" onClose={onClose}>
      <div class="story">
        <Picture scenario={scenario.id} />
        <Paragraphs text={scenario.briefing || scenario.summary} />
        <p class="quiet">{scenario.source}</p>
      </div>
      <Players bots={bots} sides={scenario.sides} battle={{ scenario: scenario.id, houseRules: houseRules || null }}>
        <HouseRulePicker ruleset={scenario.ruleset} value={houseRules} onChange={setHouseRules} />
      </Players>
    </Dialog>
  );
}

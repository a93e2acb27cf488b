import { useState } from "preact/hooks";
import { runs } from "./runs";
import type { DieField } from "./wire";

interface Props {
  dice: readonly DieField[];
  /** The faces, parted by commas; null until they are touched. */
  typed: string | null;
  tried: boolean;
  onChange: (faces: string) => void;
}

/** The dice of a roll, with a keypad that fills them in order. Percentile dice are two taps, and 00 is a hundred. */
export function DiceTray({ dice, typed, tried, onChange }: Props) {
  const [chosen, choose] = useState<number>();
  const faces = dice.map((die, i) => (typed === null ? die.face : (typed.split(",")[i] ?? "")));
  const digits = (i: number) => ((dice[i]?.sides ?? 6) > 9 ? 2 : 1);
  const unfinished = faces.findIndex((face, i) => face.length < digits(i));
  const at = chosen !== undefined && chosen < dice.length ? chosen : unfinished;
  const put = (i: number, face: string) =>
    onChange(faces.map((old, j) => (i === j ? face.replaceAll(",", "") : old)).join(","));
  const press = (digit: string) => {
    const old = faces[at] ?? "";
    const face = (old.length < digits(at) ? old : "") + digit;
    put(at, face);
    choose(face.length < digits(at) ? at : undefined);
  };
  const erase = () => {
    put(
      faces.findLastIndex((face) => face !== ""),
      "",
    );
    choose(undefined);
  };
  const { sides = 6 } = dice[at] ?? dice.at(-1) ?? {};
  const fault =
    dice.find((die) => die.fault)?.fault ?? (tried && faces.includes("") ? "Give every die, or let Acies roll." : "");
  return (
    <div class="tray">
      <div class="hands">
        {runs(
          dice.map((die, i) => ({ ...die, i })),
          (die) => `${die.side} ${die.who}`,
        ).map((hand) => (
          <div key={hand[0].i} class={`side-${hand[0].side}`}>
            <small>
              {hand[0].who}
              {hand.length > 3 && `: ${hand.length} dice`}
            </small>
            {hand.map(({ i, sides, fault }) => (
              <input
                key={i}
                type="text"
                inputMode="none"
                autoComplete="off"
                class={`d${sides} ${i === at ? "next" : ""}`}
                aria-label={`Die ${i + 1}, a d${sides}`}
                aria-invalid={fault !== "" || (tried && faces[i] === "")}
                placeholder={`d${sides}`}
                value={faces[i]}
                onFocus={(event) => {
                  choose(i);
                  event.currentTarget.select();
                }}
                onInput={(event) => put(i, event.currentTarget.value)}
              />
            ))}
          </div>
        ))}
      </div>
      {fault && <small role="alert">{fault}</small>}
      <div class="keypad">
        {[...(sides > 9 ? "1234567890" : "123456789".slice(0, sides))].map((digit) => (
          <button key={digit} type="button" disabled={at < 0} onClick={() => press(digit)}>
            {digit}
          </button>
        ))}
        <button type="button" aria-label="Erase a die" onClick={erase}>
          ←
        </button>
      </div>
    </div>
  );
}

import { useEffect, useMemo, useState } from "preact/hooks";
import { reasonOf } from "../api";
import { Latest } from "../game/latest";
import { lab } from "../lab/api";
import { type Shop, workshop } from "./api";

interface Answer<T> {
  value?: T | undefined;
  problem?: string | undefined;
  /** False while the value is still that of an earlier question. */
  fresh: boolean;
}

/** The server's answer to something that keeps changing. The last good one stays in sight until the next comes. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: readonly unknown[]): Answer<T> {
  const latest = useMemo(() => new Latest(), []);
  const question = useMemo(() => ({}), inputs);
  const [answer, setAnswer] = useState<Omit<Answer<T>, "fresh"> & { question?: object }>({});
  useEffect(() => {
    void latest.run(() =>
      ask().then(
        (value) => setAnswer({ value, question }),
        (error) => setAnswer(({ value }) => ({ value, problem: reasonOf(error), question })),
      ),
    );
  }, [question]);
  return { value: answer.value, problem: answer.problem, fresh: answer.question === question };
}

/** Runs what the user asks for, and keeps the reason if it fails. */
export function useErrand(): {
  run: (errand: () => Promise<unknown>) => Promise<void>;
  busy: boolean;
  problem: string;
} {
  const [state, setState] = useState({ busy: false, problem: "" });
  const run = async (errand: () => Promise<unknown>) => {
    setState({ busy: true, problem: "" });
    const problem = await errand().then(() => "", reasonOf);
    setState({ busy: false, problem });
  };
  return { run, ...state };
}

/** The house rules picked for a ruleset hold on every page of the workshop, until the browser's tab is closed. */
export function useShop(ruleset: string): { value?: Shop | undefined; problem?: string | undefined } {
  const key = `workshop-house-rules/${ruleset}`;
  const [picks, setPicks] = useState(0);
  const pickHouseRules = (name: string) => {
    sessionStorage.setItem(key, name);
    setPicks((count) => count + 1);
  };
  return useAnswer(async () => {
    const picked = sessionStorage.getItem(key);
    const houseRules = picked && (await lab.shelved(ruleset)).some(({ name }) => name === picked) ? picked : "";
    const api = workshop(houseRules);
    return { outfit: await api.outfit(ruleset), api, houseRules, pickHouseRules };
  }, [ruleset, picks]);
}

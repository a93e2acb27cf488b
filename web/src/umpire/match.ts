import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal, reasonOf } from "../api";
import { umpire } from "./api";
import type { Draft, MatchView, Tap } from "./wire";

const RETRY_MS = 2000;
const DOUBLE_TAP_MS = 300;

type Answer = Partial<Pick<Tap, "page" | "option" | "roll">>;

export interface Match {
  readonly token: string;
  readonly view: MatchView;
  readonly busy: boolean;
  /** Why the last change was refused, or that the server cannot be reached. */
  readonly problem: string;
  /** Sends one change at a time, and says whether it was made. */
  change(request: () => Promise<MatchView | undefined>): Promise<boolean>;
  /** A tap that is sent again in the same view keeps its id, so it counts once even if its answer was lost. */
  tap(draft: Draft, answer?: Answer): Promise<MatchView>;
  /** Whether a click comes so soon after a change that it is the second half of a double tap. */
  isEcho(): boolean;
}

/** A seat's view, kept up to date. A phone that wakes asks again at once. */
export function useMatch(token: string): Match | string {
  const [view, setView] = useState<MatchView>();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const [offline, setOffline] = useState("");
  const last = useRef({
    sending: false,
    at: -DOUBLE_TAP_MS,
    phone: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  }).current;
  const show = (next: MatchView) => setView((old) => (old && old.number >= next.number ? old : next));

  useEffect(() => {
    let watch = new AbortController();
    const follow = async (signal: AbortSignal) => {
      for (let number = 0; !signal.aborted; ) {
        try {
          const next = await umpire.watch(token, number, signal);
          number = next.number;
          show(next);
          setOffline("");
        } catch (error) {
          if (signal.aborted) return;
          setOffline(reasonOf(error));
          if (error instanceof Refusal && error.status < 500) return;
          number = 0;
          await new Promise((resume) => setTimeout(resume, RETRY_MS));
        }
      }
    };
    const wake = () => {
      watch.abort();
      watch = new AbortController();
      follow(watch.signal);
    };
    wake();
    document.addEventListener("visibilitychange", wake);
    return () => {
      document.removeEventListener("visibilitychange", wake);
      watch.abort();
    };
  }, [token]);

  if (!view) return offline;
  return {
    token,
    view,
    busy,
    problem: problem || offline,
    isEcho: () => last.sending || performance.now() - last.at < DOUBLE_TAP_MS,
    tap: (draft, answer) =>
      umpire.tap(token, {
        id: `${last.phone} ${view.number}`,
        number: view.number,
        draft,
        page: "",
        option: null,
        roll: null,
        ...answer,
      }),
    async change(request) {
      Object.assign(last, { sending: true, at: performance.now() });
      setBusy(true);
      try {
        const next = await request();
        if (next) show(next);
        setProblem("");
        return next !== undefined;
      } catch (error) {
        setProblem(reasonOf(error));
        return false;
      } finally {
        last.sending = false;
        setBusy(false);
      }
    },
  };
}

import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../api";

/** Something from the server, or why it did not come. It is asked for again when the key changes. */
export function useFetched<T>(request: () => Promise<T>, key: unknown): { value?: T; problem?: string } {
  const [result, setResult] = useState<{ value?: T; problem?: string }>({});
  useEffect(() => {
    let current = true;
    request().then(
      (value) => current && setResult({ value }),
      (error) => current && setResult({ problem: reasonOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [key]);
  return result;
}

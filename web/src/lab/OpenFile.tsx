const MARKS = { fffe: "utf-16le", feff: "utf-16be" } as Record<string, string>;

/** Notepad may save a file as UTF-16 or in the Windows code page. */
function decode(bytes: Uint8Array): string {
  const mark = Array.from(bytes.slice(0, 2), (byte) => byte.toString(16)).join("");
  try {
    return new TextDecoder(MARKS[mark] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A button that reads a YAML file of the user's. */
export function OpenFile({ label, onText }: { label: string; onText: (text: string) => void }) {
  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onText(decode(new Uint8Array(await file.arrayBuffer())));
    input.value = "";
  };
  return (
    <label class="button lab-open">
      {label}
      <input type="file" accept=".yaml,.yml,.json" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

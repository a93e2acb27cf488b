import { useRef, useState } from "preact/hooks";
import { post } from "../api";
import type { Link } from "../wire";
import { useFetched } from "./useFetched";

function Code({ rows, label }: { rows: readonly string[]; label: string }) {
  const squares = rows.flatMap((row, y) => [...row].map((it, x) => (it === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={`QR code: ${label}`}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** The address of one of this server's pages as another machine would open it, to copy or to scan. */
export function ShareLink({ hash, label }: { hash: string; label: string }) {
  const { value: link, problem } = useFetched(() => post<Link>("links", { hash }), hash);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  if (!link?.url.endsWith(hash)) return <p role={problem ? "alert" : "status"}>{problem}</p>;
  const copy = () => {
    field.current?.select();
    // The clipboard's own interface is withheld from a page that came over a plain network.
    setCopied(document.execCommand("copy") ? link.url : "");
  };
  return (
    <div class="share-link">
      {link.shared && <Code rows={link.code} label={label} />}
      <div>
        <label class="field">
          {label}
          <input ref={field} readOnly value={link.url} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button type="button" onClick={copy}>
          {copied === link.url ? "Copied" : "Copy"}
        </button>
        {!link.shared && (
          <small class="quiet">
            This link works only on this machine. To let others in, start Acies with <code>acies serve --lan</code>.
          </small>
        )}
      </div>
    </div>
  );
}

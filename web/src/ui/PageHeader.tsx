import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { HOME } from "./route";
import { ThemeButton } from "./theme";

const PARTS = [
  [HOME, "Play"],
  ["#/umpire", "Umpire"],
  ["#/workshop", "Workshop"],
  ["#/lab", "Lab"],
  ["#/print", "Print"],
] as const;

/** The bar at the top of every page but a game's. It names the browser's tab, and its children go at the right. */
export function PageHeader({ title, children }: { title?: string; children?: ComponentChildren }) {
  useEffect(() => {
    document.title = title ? `${title} · Acies` : "Acies";
  }, [title]);
  const here = PARTS.findLast(([link]) => location.hash.startsWith(link))?.[0] ?? HOME;
  return (
    <header class="page-header">
      <a class="brand" href={HOME}>
        <img src="/icon.svg" alt="" width="36" height="36" />
        Acies
      </a>
      <nav aria-label="Parts of Acies">
        {PARTS.map(([link, name]) => (
          <a key={link} href={link} aria-current={link === here ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {children}
      <ThemeButton />
    </header>
  );
}

import { IconButton } from "./Icon";

/** The theme follows the system until the player chooses. */
export function restoreTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
}

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  localStorage.setItem("theme", (localStorage.getItem("theme") ?? system) === "dark" ? "light" : "dark");
  restoreTheme();
}

export const ThemeButton = () => <IconButton icon="theme" label="Light or dark" onClick={switchTheme} />;

import "@fontsource/cinzel/latin-600.css";
import "@fontsource/source-sans-3/400.css";
import "@fontsource/source-sans-3/600.css";
import "./styles/base.css";
import "./styles/paints.css";
import "./styles/terrain.css";
import "./styles/dialogs.css";
import "./styles/home.css";
import "./styles/cards.css";
import "./styles/game.css";
import "./styles/board.css";
import "./styles/log.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { Flock } from "./art/Flock";
import { Home } from "./home/Home";
import { GamePage } from "./panels/GamePage";
import { gameIn } from "./ui/route";
import { restoreTheme } from "./ui/theme";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

function Page() {
  const id = gameIn(hash.value);
  return id ? <GamePage key={id} id={id} /> : <Home />;
}

restoreTheme();
render(
  <>
    <Flock />
    <Page />
  </>,
  document.body,
);

import "@fontsource/cinzel/latin-600.css";
import "@fontsource/source-sans-3/400.css";
import "@fontsource/source-sans-3/600.css";
import "./styles/base.css";
import "./styles/page.css";
import "./styles/paints.css";
import "./styles/terrain.css";
import "./styles/dialogs.css";
import "./styles/home.css";
import "./styles/cards.css";
import "./styles/game.css";
import "./styles/board.css";
import "./styles/log.css";
import "./styles/sidebar.css";
import "./styles/company.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { Flock } from "./art/Flock";
import { Home } from "./home/Home";
import { LabPage } from "./lab/LabPage";
import { GamePage } from "./panels/GamePage";
import { PrintPage } from "./print/PrintPage";
import { restoreTheme } from "./ui/theme";
import { UmpirePage } from "./umpire/UmpirePage";
import { WorkshopPage } from "./workshop/WorkshopPage";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

function Page() {
  const [, part, ...path] = hash.value.split("/");
  if (part === "umpire") return <UmpirePage path={path} />;
  if (part === "workshop") return <WorkshopPage path={path} />;
  if (part === "lab") return <LabPage path={path} />;
  if (part === "print") return <PrintPage path={path} />;
  const [id, replay] = path;
  return part === "games" && id ? <GamePage key={hash.value} id={id} replay={replay === "replay"} /> : <Home />;
}

restoreTheme();
render(
  <>
    <Flock />
    <Page />
  </>,
  document.body,
);

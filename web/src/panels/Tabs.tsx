import { useState } from "preact/hooks";
import { Chat } from "../company/Chat";
import type { Game } from "../game/game";
import { Armies } from "./Armies";
import { Log } from "./Log";

/** The log, the two armies and the chat, one at a time. */
export function Tabs({ game, replay }: { game: Game; replay: boolean }) {
  const [tab, setTab] = useState("Log");
  const [heard, setHeard] = useState(0);
  const said = game.line.chat.value.length;
  const unread = tab === "Chat" ? 0 : said - heard;
  const pick = (name: string) => () => {
    if (tab === "Chat") setHeard(said);
    setTab(name);
  };
  return (
    <div class="tabs">
      <div class="tab-row">
        {["Log", "Armies", ...(replay ? [] : ["Chat"])].map((name) => (
          <button key={name} type="button" aria-pressed={tab === name} onClick={pick(name)}>
            {name} {name === "Chat" && unread > 0 && <span class="unread">{unread} new</span>}
          </button>
        ))}
      </div>
      {/* A screen reader follows the log whichever tab is open. */}
      <Log game={game} unseen={tab !== "Log"} />
      {tab === "Armies" && <Armies game={game} />}
      {tab === "Chat" && <Chat game={game} />}
    </div>
  );
}

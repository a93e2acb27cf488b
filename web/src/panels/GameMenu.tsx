import { api } from "../api";
import type { DialogName, Game } from "../game/game";
import { ReportLinks } from "../print/ReportLinks";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { replayLink } from "../ui/route";

/** All that can be done with a game besides playing it. */
export function GameMenu({ game: { session, open } }: { game: Game }) {
  const { id, seat, seating, verdict, scenario } = session.view.value;
  const item = (icon: IconName, words: string, dialog: DialogName) => (
    <button type="button" onClick={open(dialog)}>
      <Icon icon={icon} /> {words}
    </button>
  );
  return (
    <Dialog title="This game" kind="menu" onClose={open(null)}>
      <div class="menu-items">
        {item("die", "Dice: fair seed, or real dice", "dice")}
        {seat && !verdict && item("clock", "Standing answers", "standing")}
        <a class="button" href={replayLink(id)}>
          <Icon icon="play" /> Replay
        </a>
        <ReportLinks game={id} />
        {seating.open && (
          <a class="button" href={api.file(id, "save")} download={`${scenario.title}.json`}>
            <Icon icon="save" /> Export as a file
          </a>
        )}
        {seating.chief && !verdict && item("equal", "Offer a draw", "draw")}
        {seating.chief && !verdict && item("flag", "Concede", "concede")}
      </div>
    </Dialog>
  );
}

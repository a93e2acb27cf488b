import { computed, effect, untracked, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Ground } from "../art/Ground";
import type { Game } from "../game/game";
import { Keyboard } from "../game/keyboard";
import { knobAt, Pointer, pieceUnder } from "../game/pointer";
import { Blow, Ghosts, Knobs, Stroke, Targets } from "./Aids";
import { Pieces, Tokens } from "./Pieces";
import { Overlays, Trails } from "./Underlay";

/** The table in layers, which the browser can slide about without painting them again. */
export function Board({ game }: { game: Game }) {
  const { camera, selection, session } = game;
  const stage = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const pointer = useMemo(() => new Pointer(game), [game]);
  const { table } = session.view.peek();

  useLayoutEffect(() => {
    if (!stage.current || !world.current) return undefined;
    const { style } = world.current;
    const keyboard = new Keyboard(game, stage.current, pointer.abandon);
    camera.attach(stage.current, pointer.taken);
    addEventListener("keydown", keyboard.press);
    const effects = [
      effect(() => {
        const { x, y, k } = camera.transform.value;
        style.transform = `translate(${x}px, ${y}px) scale(${k}) rotate(${camera.spin.value}deg)`;
        style.willChange = camera.moving.value ? "transform" : "";
        style.setProperty("--pixel", `${camera.pixel.value}px`);
      }),
      camera.spin.subscribe(() => untracked(() => game.showArmies())),
      selection.ids.subscribe(() => {
        keyboard.reset();
        game.mentioned.value = [];
      }),
      computed(() => session.view.value.number).subscribe(() => {
        keyboard.reset();
        game.planner.lapse();
        untracked(() => game.showQuestion());
      }),
      effect(() => selection.resurvey()),
    ];
    return () => {
      removeEventListener("keydown", keyboard.press);
      for (const stop of effects) stop();
    };
  }, [game]);

  const cursor = useComputed(() => {
    const at = game.pointer.value;
    const id = (at && pieceUnder(game, at)?.id) ?? "";
    if (game.tool.value !== "hand" || selection.offers.value.some((offer) => offer.target === id)) return "stage aims";
    return selection.ready.value.has(id) || (at && knobAt(game, at)) ? "stage grabs" : "stage";
  });
  const layer = (name: string, children: ComponentChildren) => (
    <svg class={`layer ${name}`} width={table.width} height={table.depth} aria-hidden="true">
      {children}
    </svg>
  );

  return (
    <div
      ref={stage}
      class={cursor}
      role="application"
      aria-label="The table. Press N for the next unit, or the question mark for all keys."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its keys when it has the focus
      tabIndex={0}
      onPointerDown={pointer.down}
      onPointerMove={pointer.move}
      onPointerUp={pointer.up}
      onPointerCancel={pointer.abandon}
      onPointerLeave={(event) => {
        if (event.pointerType === "mouse") game.pointer.value = null;
      }}
    >
      <div ref={world} class="world">
        {layer("ground", <Ground table={table} />)}
        {layer(
          "troops",
          <>
            <Trails game={game} />
            <Overlays game={game} />
            <Pieces game={game} />
            <Tokens game={game} />
          </>,
        )}
        {layer(
          "aids",
          <>
            <Targets game={game} />
            <Blow game={game} />
            <Knobs game={game} />
            <Ghosts game={game} />
            <Stroke game={game} />
          </>,
        )}
      </div>
    </div>
  );
}

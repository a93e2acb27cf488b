import { useState } from "preact/hooks";
import { api } from "../api";
import type { Game } from "../game/game";

const WHEN = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "numeric" });

/** Talk between all who have a link to the game. */
export function Chat({ game: { session, line } }: { game: Game }) {
  const [name, setName] = useState(localStorage.getItem("name") ?? "");
  const [text, setText] = useState("");
  const send = (event: Event) => {
    event.preventDefault();
    localStorage.setItem("name", name);
    setText("");
    void session.attempt(() =>
      api.say(session.view.peek().id, { name, text }).catch((error) => {
        setText(text);
        throw error;
      }),
    );
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section class="log chat" role="log" aria-label="Chat" tabIndex={0}>
        <ol>
          {line.chat.value.length === 0 && <li class="quiet">Both sides and all watchers can read this.</li>}
          {line.chat.value.map((remark, i) => (
            <li key={i} class={`entry side-${remark.side}`}>
              <b>{remark.name}</b>{" "}
              <small class="quiet">
                {session.side(remark.side)?.name ?? "watching"} ·{" "}
                <time dateTime={remark.sent}>{WHEN.format(new Date(remark.sent))}</time>
              </small>
              <p>{remark.text}</p>
            </li>
          ))}
        </ol>
      </section>
      <form class="say" onSubmit={send}>
        <input
          aria-label="Your name"
          placeholder="Name"
          maxLength={40}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <input
          aria-label="Message"
          placeholder="Message"
          maxLength={500}
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Send</button>
      </form>
    </>
  );
}

import "./umpire.css";
import "./slip.css";
import { Calculator } from "./Calculator";
import { Lobby } from "./Lobby";
import { Seat } from "./Seat";

export function UmpirePage({ path: [part, token] }: { path: string[] }) {
  if (part === "seat" && token) return <Seat key={token} token={token} />;
  return part === "calculator" ? <Calculator /> : <Lobby />;
}

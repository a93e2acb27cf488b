import { usualPaper } from "./api";

/** The game is its id, or a guest's key to it. */
export function ReportLinks({ game }: { game: string }) {
  const report = (kind: string) => `/api/games/${encodeURIComponent(game)}/report.${kind}?paper=${usualPaper()}`;
  return (
    <>
      <a class="button" href={report("html")} target="_blank" rel="noreferrer">
        Battle report
      </a>
      <a class="button" href={report("pdf")}>
        Report as PDF
      </a>
    </>
  );
}

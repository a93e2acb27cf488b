const ICONS = {
  close: "M6 6l12 12M18 6 6 18",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  armies: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 10h6M9 14h6",
  table: "M3 6h18v12H3z",
  tape: "M3 16 16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  box: "M4 7V4h3M10 4h4M17 4h3v3M20 10v4M20 17v3h-3M14 20h-4M7 20H4v-3M4 14v-4",
  book: "M12 6Q8 3.5 3 5v14q5-1.5 9 1 4-2.5 9-1V5q-5-1.5-9 1v14",
  flag: "M5 21V4q4-2 7 0t7 0v9q-4 2-7 0t-7 0",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9q-2 1.1-2 3.1M12 19v.1",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  menu: "M4 6h16M4 12h16M4 18h16",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  die: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  earlier: "M12 5l-7 7 7 7M19 5l-7 7 7 7",
  later: "M12 5l7 7-7 7M5 5l7 7-7 7",
  save: "M12 4v11M7 10l5 5 5-5M4 20h16",
  report: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  equal: "M5 9h14M5 15h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof ICONS;

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
}

export function Icon({ icon }: Pick<Props, "icon">) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick, pressed }: Props) {
  return (
    <button
      type="button"
      class={`icon-button ${icon}-button`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon icon={icon} />
    </button>
  );
}

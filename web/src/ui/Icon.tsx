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
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

interface Props {
  icon: keyof typeof ICONS;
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

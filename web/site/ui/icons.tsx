const PATHS = {
  plus: "M12 5v14M5 12h14",
  folder: "M3.5 7a2 2 0 0 1 2-2H10l2 2.5h6.5a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2Z",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  moon: "M20 14.5A8.3 8.3 0 0 1 9.5 4 8.3 8.3 0 1 0 20 14.5Z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H11",
  bulb: "M9.5 20.5h5M9.5 17v-1.5a6 6 0 1 1 5 0V17Z",
  stop: "M7 7h10v10H7Z",
  run: "M8 5.5v13l10.5-6.5Z",
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "m14.5 6-6 6 6 6",
  on: "m9.5 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  redo: "m15 5 4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13",
  globe:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17ZM3.5 12h17M12 3.5c-5 5-5 12 0 17M12 3.5c5 5 5 12 0 17",
  list: "M5 7h14M5 12h14M5 17h9",
  tree: "M4 7h16M8 7l4 10h8M4 6v2M20 6v2M20 16v2",
  triangle: "M12 5l8 14H4Z",
  square: "M5.5 5.5h13v13h-13Z",
  circle: "M12 4.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15Z",
  letter: "m5.5 19.5 6.5-15 6.5 15M8 14h8",
  eraser: "m9 19-5-5 10-10 6.5 6.5L12 19ZM8.5 9.5l6.5 6.5M9 19h11",
  pencil: "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5ZM13.5 7l3.5 3.5",
  bin: "M5 7h14M9.5 7V4.5h5V7M7 7l1 12.5h8L17 7",
  close: "m6.5 6.5 11 11m0-11-11 11",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

// Stones and marks, each drawn around the origin in a cell 100 wide. Their colours are attributes,
// so that a downloaded picture needs no style sheet.
import type { Colour } from "../../lib/enums";
import { columnOf, rowOf, type Point } from "../../lib/position";
import type { Mark } from "./marks";

export const CELL = 100;
export const INK = "#3b2c14";
const WOOD = "#e7c891";
const PAINT = { black: "#17191c", white: "#ffffff" };
const ON = { black: PAINT.white, white: PAINT.black };
const RED = "#b3261e";
const AMBER = "#ffc857";
const BLUE = "#1c5fa8";
const GREEN = "#1d6b53";
const MAX_LABEL_WIDTH = 5.5;
const CROSS = "M-20-20 20 20M20-20-20 20";

export function Shading() {
  return (
    <defs>
      <radialGradient id="black" cx="0.36" cy="0.3" r="0.75">
        <stop offset="0" stop-color="#585c63" />
        <stop offset="0.55" stop-color="#212327" />
        <stop offset="1" stop-color="#101113" />
      </radialGradient>
      <radialGradient id="white" cx="0.36" cy="0.3" r="0.8">
        <stop offset="0.35" stop-color="#ffffff" />
        <stop offset="1" stop-color="#d8d6cf" />
      </radialGradient>
    </defs>
  );
}

export function Stone({ colour, radius }: { colour: Colour; radius: number }) {
  return (
    <>
      <circle cx={radius / 30} cy={radius / 16} r={radius} fill="#2b1c05" opacity="0.24" />
      <circle r={radius} fill={`url(#${colour})`} />
    </>
  );
}

/** In Latin letters, of which a Chinese, Japanese or Korean character is nearly two. */
export const widthOf = (text: string) =>
  text.length + 0.7 * (text.match(/[∞\u2e80-\ud7ff]/g)?.length ?? 0);

/** The whole text is the point's tooltip. */
function shortened(text: string): string {
  const characters = Array.from(text).slice(0, MAX_LABEL_WIDTH + 1);
  if (widthOf(text) <= MAX_LABEL_WIDTH) return text;
  while (widthOf(characters.join("")) > MAX_LABEL_WIDTH - 1) characters.pop();
  return `${characters.join("")}…`;
}

function Caption({ text, fill, size = 46 }: { text: string; fill: string; size?: number }) {
  const fitted = Math.min(size, 120 / widthOf(text));
  return (
    <text y={0.36 * fitted} font-size={fitted} font-weight="600" fill={fill}>
      {text}
    </text>
  );
}

function Outline({ path, stroke, width = 8 }: { path: string; stroke: string; width?: number }) {
  return <path d={path} fill="none" stroke={stroke} stroke-width={width} />;
}

const ring = (radius: number) =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const SHAPES = {
  triangle: "M0-30 27 17H-27Z",
  square: "M-22-22H22V22H-22Z",
  circle: ring(27),
  cross: CROSS,
};

/** An estimate is round, and a proof is square. */
function Candidate({ mark }: { mark: Mark & { kind: "estimate" | "proof" } }) {
  const tone = mark.kind === "proof" ? BLUE : GREEN;
  const corner = mark.kind === "proof" ? 10 : 44;
  const fill = mark.isBest ? tone : "#fbf7ee";
  return (
    <>
      <rect
        x="-44"
        y="-44"
        width="88"
        height="88"
        rx={corner}
        fill={fill}
        stroke={tone}
        stroke-width="4"
      />
      <Caption
        text={mark.text}
        fill={mark.isBest ? PAINT.white : tone}
        size={mark.kind === "proof" ? 36 : 32}
      />
    </>
  );
}

function Influence({ value, under }: { value: number; under: Colour | null }) {
  const side = value > 0 ? "black" : "white";
  return (
    <>
      {!under && (
        <rect
          x="-37"
          y="-29"
          width="74"
          height="58"
          rx="14"
          fill={value > 0 ? "#5b4d38" : "#fbf5e8"}
        />
      )}
      <Caption text={`${value}`.replace("-", "−")} fill={ON[under ?? side]} size={38} />
    </>
  );
}

/** A mark that reaches from its point to another. */
function Span({ mark }: { mark: Mark & { to: Point } }) {
  const x = CELL * (columnOf(mark.to) - columnOf(mark.point));
  const y = CELL * (rowOf(mark.point) - rowOf(mark.to));
  const line = `M0 0l${x} ${y}`;
  if (mark.kind === "zone")
    return <Outline path={`M-50 50H${x + 50}V${y - 50}H-50Z`} stroke={GREEN} width={7} />;
  if (mark.kind === "term") {
    // The two sides' lines run side by side, and one's are dashed.
    const isBlack = mark.colour === "black";
    return (
      <g
        transform={isBlack ? "translate(-7 -3)" : "translate(7 3)"}
        stroke-dasharray={isBlack ? undefined : "9 10"}
      >
        <Outline path={line} stroke={isBlack ? BLUE : RED} width={6} />
      </g>
    );
  }
  return (
    <>
      <Outline path={line} stroke={mark.kind === "row" ? "#e0533d" : BLUE} />
      {mark.kind === "arrow" && (
        <path
          d="M8 0-30 18V-18Z"
          fill={BLUE}
          transform={`translate(${x} ${y}) rotate(${(180 * Math.atan2(y, x)) / Math.PI})`}
        />
      )}
    </>
  );
}

/** A point of a shape in morphology, or one that has just left it. */
function Member({ change }: { change: (Mark & { kind: "member" })["change"] }) {
  if (change === "removed") return <Outline path={CROSS} stroke="#e0533d" width={10} />;
  return (
    <>
      <rect x="-48" y="-48" width="96" height="96" fill={BLUE} opacity="0.45" />
      {change === "added" && <Outline path="M-20 0H20M0-20V20" stroke={PAINT.white} width={10} />}
    </>
  );
}

export function Glyph({
  mark,
  under,
  radius,
}: {
  mark: Mark;
  under: Colour | null;
  radius: number;
}) {
  const contrast = under ? ON[under] : INK;
  switch (mark.kind) {
    case "last":
      return <Outline path={ring(0.4 * radius)} stroke={contrast} width={radius / 7} />;
    case "row":
    case "arrow":
    case "line":
    case "zone":
    case "term":
      return <Span mark={mark} />;
    case "triangle":
    case "square":
    case "circle":
    case "cross":
      return <Outline path={SHAPES[mark.kind]} stroke={under ? contrast : BLUE} />;
    case "selected":
      return <rect x="-50" y="-50" width={CELL} height={CELL} fill={BLUE} opacity="0.3" />;
    case "member":
      return <Member change={mark.change} />;
    case "forbidden":
      return <Outline path={CROSS} stroke={RED} width={11} />;
    case "hint":
      return (
        <g stroke-dasharray="1 19.9">
          <circle r="15" fill={GREEN} />
          <Outline path={ring(40)} stroke={GREEN} width={10} />
        </g>
      );
    case "aim":
      return <Outline path="M-120 0h62M120 0H58M0-120v62M0 120V58" stroke={RED} />;
    case "ghost":
      return (
        <>
          <circle r={radius - 2} fill={PAINT[mark.colour]} opacity={mark.text ? 0.72 : 0.55} />
          {mark.text && <Caption text={mark.text} fill={ON[mark.colour]} size={radius} />}
        </>
      );
    case "territory": {
      const side = 36 * mark.strength;
      return (
        <rect
          x={-side / 2}
          y={-side / 2}
          width={side}
          height={side}
          rx="4"
          fill={PAINT[mark.colour]}
        />
      );
    }
    case "dead":
      return null; // the stone itself fades
    case "doubtful":
      return <Caption text="?" fill={under === "black" ? AMBER : RED} size={1.5 * radius} />;
    case "seki":
      return <Outline path="M0-26 23 15H-23Z" stroke={contrast} width={7} />;
    case "unsealed":
      return <Outline path={ring(24)} stroke={RED} width={10} />;
    case "no point":
      return <Outline path="M0-22 22 0 0 22-22 0Z" stroke={BLUE} />;
    case "influence":
      return <Influence value={mark.value} under={under} />;
    case "label":
      return (
        <>
          {!under && (
            <rect class="wood" x="-44" y="-30" width="88" height="60" rx="30" fill={WOOD} />
          )}
          <Caption text={shortened(mark.text)} fill={contrast} size={Math.min(radius, 50)} />
        </>
      );
    case "variation":
      // In a corner, where no other mark hides it.
      return (
        <g transform="translate(-27 -27)">
          <circle r="23" fill={PAINT[mark.colour]} stroke={INK} stroke-width="2" />
          <Caption text={mark.text} fill={ON[mark.colour]} size={32} />
        </g>
      );
    case "estimate":
    case "proof":
      return <Candidate mark={mark} />;
  }
}

export function Wood({ width, height }: { width: number; height: number }) {
  return <rect class="wood" width={width} height={height} fill={WOOD} />;
}

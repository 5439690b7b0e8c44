import { PLAYERS, type Colour } from "../../lib/enums";
import type { Seat } from "../state/session";
import { optionsFrom, Select, range, StoneChip, type Options } from "../ui/controls";
import { capitalise, PLAYER_TITLES } from "../labels";

const seatPlayers = (hasPerfect: boolean): Options<Seat["player"]> => [
  ["human", "Person"],
  ...optionsFrom(
    hasPerfect ? [...PLAYERS, "perfect" as const] : PLAYERS,
    (player) => PLAYER_TITLES[player],
  ),
];
const LEVELS = optionsFrom(range(1, 10), (level) => `Level ${level}`);

/** In swap2 nobody has a colour at first. */
export function seatName(colour: Colour, isUndecided: boolean): string {
  return !isUndecided ? capitalise(colour) : colour === "black" ? "First" : "Second";
}

interface SeatProps {
  colour: Colour;
  isUndecided: boolean;
  seat: Seat;
  note?: string;
  /** The game is the one that is proven to be won. */
  isProven: boolean;
  onChange: (seat: Seat) => void;
}

export function SeatChooser({ colour, isUndecided, seat, note, isProven, onChange }: SeatProps) {
  const name = seatName(colour, isUndecided);
  return (
    <div class="seat">
      <span class="seat-name">
        {!isUndecided && <StoneChip colour={colour} />}
        <span>
          {name}
          {note && <small class="muted">{note}</small>}
        </span>
      </span>
      <Select
        label={`${name} player`}
        hidesLabel
        options={seatPlayers(
          (isProven && colour === "black" && !isUndecided) || seat.player === "perfect",
        )}
        value={seat.player}
        onChange={(player) => onChange({ ...seat, player })}
      />
      {seat.player === "engine" && (
        <Select
          label={`${name} level`}
          hidesLabel
          options={LEVELS}
          value={seat.level}
          onChange={(level) => onChange({ ...seat, level })}
        />
      )}
    </div>
  );
}

import { PLAYERS, type Colour } from "../../lib/enums";
import type { Seat } from "../state/session";
import { optionsFrom, Select, range, StoneChip, type Options } from "../ui/controls";
import { t } from "../i18n";
import { PLAYER_TITLES, SIDES } from "../labels";

const seatPlayers = (hasPerfect: boolean): Options<Seat["player"]> => [
  ["human", t("Person")],
  ...optionsFrom(
    hasPerfect ? [...PLAYERS, "perfect" as const] : PLAYERS,
    (player) => PLAYER_TITLES[player],
  ),
];
const LEVELS = optionsFrom(range(1, 10), (level) => t("Level {level}", { level }));

export const seatName = (player: number) => (player ? t("Second|player") : t("First|player"));

interface SeatProps {
  colour: Colour;
  /** In place of the colour's, while that may still change. */
  name?: string;
  seat: Seat;
  note?: string;
  /** The game is the one that is proven to be won. */
  isProven: boolean;
  onChange: (seat: Seat) => void;
}

export function SeatChooser({ colour, name: given, seat, note, isProven, onChange }: SeatProps) {
  const [name, isUndecided] = [given ?? SIDES[colour], !!given];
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
        label={t("{name} player", { name })}
        hidesLabel
        options={seatPlayers(
          (isProven && colour === "black" && !isUndecided) || seat.player === "perfect",
        )}
        value={seat.player}
        onChange={(player) => onChange({ ...seat, player })}
      />
      {seat.player === "engine" && (
        <Select
          label={t("{name} level", { name })}
          hidesLabel
          options={LEVELS}
          value={seat.level}
          onChange={(level) => onChange({ ...seat, level })}
        />
      )}
    </div>
  );
}

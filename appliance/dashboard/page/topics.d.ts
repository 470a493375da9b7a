// What the dashboard adds to the board's own messages, and the types that the page's modules share.

type Shape = import("./core/dom.js").Shape;
type Content = Shape | string | null | undefined | false | 0 | Content[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;
type Part = Attributes | Content;
type Point = [number, number];
/** `figure` is a picture in place of the piece's own. */
type Seat = Mqtt.PlayedSeat & { figure?: string };

type Layout = Mqtt.Layout;
type Space = Mqtt.Space;
type Player = Mqtt.PlayerState;
type Place = Player["at"];
type Child = Mqtt.FamilyChild;
type PlayedGame = Mqtt.PlayedGame;
type Replay = Mqtt.Replay & Board;
type DraftBoard = Pick<Layout, "name" | "start" | "track" | "columns" | "rows"> & Partial<Layout>;

interface Board {
  layout: Layout;
  /** The address of the sheet's picture. */
  sheet: string;
}

/** What the dashboard sends, by topic. */
interface Topics {
  status?: "online" | "offline" | "no_broker";
  access?: { role: "visitor" | "player" | "parent"; phone: string | null; virtual_board: boolean };
  phones?: {
    paired: { id: string; name: string; paired_at: number; tablet: boolean }[];
    saved: boolean;
    code: string | null;
  };
  language?: string;
  boards?: Board[];
  shelf?: { boards: Mqtt.ListedBoard[]; chosen: string | null };
  walk?: Mqtt.Walk;
  state?: Mqtt.State;
  view?: Mqtt.View;
  health?: Mqtt.Health;
  settings?: Mqtt.Preferences;
  family?: Mqtt.Family;
  /** This page's name for as long as its stream is open. */
  page?: string;
  /** Whether this page is the one that plays the sound. */
  sounding?: boolean;
  sounds?: Mqtt.SimSound[];
  "sim/base"?: Mqtt.SimBase;
  "sim/leds"?: Mqtt.SimLeds;
}

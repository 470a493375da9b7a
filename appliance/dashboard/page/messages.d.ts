// Made by `make messages` from the board's typed messages. Do not edit.

// prettier-ignore
declare namespace Mqtt {
  interface Attention {
    missing: number[];
    stray: number[];
  }
  interface BoardList {
    boards: ListedBoard[];
    columns: number;
    rows: number;
    cells: number[];
  }
  interface BoardSaved {
    key: string;
  }
  interface BoardTables {
    board: Record<string, unknown>;
  }
  interface Book {
    game: PlayedGame;
    pages: BookPage[];
  }
  interface BookPage {
    sentences: Sentence[];
    figures: Figure[];
  }
  interface CardChoice {
    seat: number;
    card: string;
    options: string[];
  }
  interface ChildSaved {
    child: string;
  }
  interface ChildScore {
    child: string;
    played: number;
    won: number;
  }
  interface Chunk {
    data: string;
    next: number | null;
  }
  interface CueList {
    cues: ListedCue[];
  }
  interface CutLine {
    first: number;
    last: number;
    doubtful: boolean;
  }
  interface CutMemo {
    file: string;
    rate: number;
    pieces: [number, number][];
    lines: (CutLine | null)[];
  }
  interface Draft {
    board: Record<string, unknown>;
    choices: SpaceChoice[];
    pieces: string[];
  }
  interface Dusk {
    share_gone: number;
    traveler: string;
    end: string;
  }
  interface Family {
    children: FamilyChild[];
    seats: (string | null)[];
    first_seat: number | null;
    at_table: (string | null)[];
    recorded_cues: string[];
  }
  interface FamilyAnswer {
    children: FamilyChild[];
    seats: (string | null)[];
    first_seat: number | null;
    at_table: (string | null)[];
    recorded_cues: string[];
  }
  interface FamilyChild {
    id: string;
    name: string;
    birthday: string | null;
    name_recorded: boolean;
    help: "auto" | "lights" | "long_wait" | "short_wait";
    help_level: "lights" | "long_wait" | "short_wait";
  }
  interface Figure {
    picture: string;
    x: number;
    y: number;
    width: number;
  }
  interface Fix {
    say: Text;
    board: Record<string, unknown>;
  }
  interface Guidance {
    seat: number | null;
    from_cell: number | null;
    to_cell: number | null;
    why: "backwards" | "miscounted" | "mixed_up" | "no_roll" | "not_felt" | "out_of_turn" | "put_back_wrong" | "special_ignored" | "too_far" | "two_turns" | null;
  }
  interface Health {
    ok: boolean;
    parts: Record<string, PartHealth>;
    suspects: SuspectCell[];
    version: string;
    slipper_only: boolean;
    voice_needed: VoiceNeeded | null;
  }
  interface HistoryPage {
    games: PlayedGame[];
    scores: ChildScore[];
    total: number;
    next: number | null;
  }
  interface Layout {
    game: string;
    name: string;
    pieces: string[];
    cards: string[];
    start: number[];
    track: Space[];
    loop: boolean;
    areas: Record<string, number[]>;
    bag: Record<string, number>;
    scenery: Scenery[];
    looks: Looks;
    columns: number;
    rows: number;
    die: number;
    sheet: string | null;
    figures: string[];
    spots: Spot[];
  }
  interface Layouts {
    boards: Layout[];
    shelf: ListedBoard[];
    chosen: string | null;
  }
  interface Line {
    text: Text;
    picture: string;
  }
  interface ListedBoard {
    key: string;
    game: string;
    name: string;
    emblem: string;
    shipped: boolean;
  }
  interface ListedCue {
    cue: string;
    kind: "effect" | "music" | "tick" | "voice";
    words: string;
    recorded: boolean;
    about: string;
    other_words: string[];
  }
  interface Lit {
    path: number[];
    missing: number[];
    stray: number[];
    finish: number | null;
  }
  interface Looks {
    emblem: string;
    goal: string | null;
    runs: string[];
    setbacks: string[];
    sky: [string, string];
    light_accent: [string, string];
    dark_accent: [string, string];
  }
  interface OfferedFile {
    file: string;
    name: string;
    media_type: string;
    size_bytes: number;
  }
  interface PartHealth {
    ok: boolean;
    message: string;
    advice: string;
  }
  interface Picture {
    caption: Text;
    names: string[];
    seat: number | null;
    figure: "cards" | "pictures" | "tumble" | "winner";
    mood: "dark" | "magic" | "plain";
  }
  interface PictureData {
    name: string;
    data: string;
  }
  interface Piece {
    seat: number;
    cell: number | null;
    light: boolean;
    progress: number | null;
    awaited: boolean;
    has_won: boolean;
    path: number[];
    mendings: string[];
    swaps_with: number[];
  }
  interface PlayedGame {
    game_id: string;
    game: string;
    board: string;
    outcome: "left" | "playing" | "won";
    winner: number | null;
    players: PlayedSeat[];
    turns: number;
    length_s: number;
    started_at: string | null;
    way: "classic" | "short" | "together";
    simulated?: boolean;
  }
  interface PlayedSeat {
    seat: number;
    piece: string;
    child: string | null;
    light?: boolean;
    figure?: string;
  }
  interface PlayerState {
    seat: number;
    at: number | string;
    cards?: string[];
    transformed?: string[];
    away?: boolean;
    out?: boolean;
    light?: boolean;
    unfelt?: boolean;
    arrived?: boolean;
  }
  interface Preferences {
    volume: number;
    brightness: number;
    narration: "brief" | "effects" | "full";
    quiet_hours: QuietHours | null;
    magic_chance: number;
    dice_mode: "button_only" | "die_only" | "either";
    ignored_cells: number[];
    slips: "follow" | "insist";
    time_zone: string;
    way: "classic" | "short" | "together";
    counting: boolean;
    language: string;
  }
  interface PromptedLine {
    cue: string;
    words: string;
    length_s: number;
  }
  interface Prompter {
    lines: PromptedLine[];
    total: number;
  }
  interface QuietHours {
    start: string;
    end: string;
    volume: number;
  }
  interface Replay {
    game: PlayedGame;
    layout: Layout;
    steps: ReplayStep[];
    next: number | null;
    finish_at: number | null;
  }
  interface ReplayStep {
    seat: number | null;
    kind: "move" | "placed" | "removed" | "skipped" | "start";
    players: PlayerState[];
    winner: number | null;
    sentences: Text[];
    pieces: Piece[];
  }
  interface Report {
    text: string;
  }
  interface RestorePreview {
    comes: Tally;
    goes: Tally;
  }
  interface Restored {
    children: number;
    games: number;
    recordings: number;
    boards: number;
  }
  interface Scenery {
    picture: string;
    column: number;
    row: number;
    width: number;
  }
  interface Sentence {
    message: string;
    who: number[];
    times: number;
  }
  interface SimBase {
    occupied: number[];
    watching: boolean;
    speed: number;
    pieces: (number | null)[];
  }
  interface SimButton {
    button: "dice" | "slipper";
    down?: boolean | null;
    roll?: number | null;
    disc?: string | null;
    magic?: boolean | null;
  }
  interface SimCell {
    cell: number;
    on: boolean;
  }
  interface SimLeds {
    cells: string[];
    slipper: string[];
  }
  interface SimRecording {
    lead_in_s: number;
    length_s: number;
    gain: number;
  }
  interface SimSound {
    volume: number;
    lane: "effect" | "music" | "tick" | "voice" | null;
    cue: string | null;
    take: number;
    recording: SimRecording | null;
    words: string;
    language: string;
  }
  interface SimTap {
    tap: "dice" | "game" | "join" | "leave" | "move" | "screen" | "slipper" | "way";
    seat?: number | null;
    game?: string | null;
    cell?: number | null;
    fork?: number | null;
  }
  interface Space {
    cell: number;
    picture?: string | null;
    color?: string | null;
    special?: string | null;
    to_cell?: number | null;
    to_color?: string | null;
    only?: string[];
    caption?: string | null;
    sound?: string | null;
  }
  interface SpaceChoice {
    key: string;
    value: string | null;
    picture: string;
    needs_to_cell: boolean;
  }
  interface Spot {
    cell: number;
    column: number;
    row: number;
  }
  interface State {
    revision: number;
    game: string | null;
    phase: "lobby" | "playing" | "won";
    turn: number | null;
    winner: number | null;
    players: PlayerState[];
    game_id: string | null;
    order: number[];
    finished: number[];
    turns_taken: number;
    can_redo: boolean;
    again: boolean;
    roll: number | null;
    disc: string | null;
    slipper: number | null;
    card_choice: CardChoice | null;
    paused: boolean;
    put_away: boolean;
    bedtime: "last_game" | "off" | "over";
    way: "classic" | "short" | "together";
    cards_to_win: number | null;
    finish_at: number | null;
    time_left: number | null;
    time_allowed: number | null;
    helper: number | null;
    attention: Attention | null;
    guidance: Guidance | null;
    question: "friend" | "new_game" | null;
  }
  interface Stored {
    name: string;
  }
  interface Story {
    revision: number;
    figures: Figure[];
    seat: number;
    card: string | null;
    is_the_end: boolean;
  }
  interface SuspectCell {
    cell: number;
    fault: "chattering" | "dead" | "stuck";
  }
  interface Tally {
    children: string[];
    games: number;
    recordings: number;
    boards: number;
  }
  interface Text {
    id: string;
    values?: Record<string, number | Text>;
    seat?: number | null;
    cell?: number | null;
  }
  interface Touch {
    target: "cell" | "dice" | "game" | "slipper" | "start";
    does: "friend" | "join" | "lift" | "move" | "new_game" | "quest" | "roll" | "wish";
    seat: number | null;
    from_cell: number | null;
    cells: number[];
  }
  interface Uploaded {
    file: string;
    next: number;
  }
  interface Verdict {
    playable: boolean;
    say: Text;
    problem?: string | null;
    space?: number | null;
    fix?: Fix | null;
    turns?: number | null;
    layout?: Layout | null;
  }
  interface View {
    headline: Text;
    hint: Text;
    coach: Text;
    picture: Picture;
    badge: string | null;
    touches: Touch[];
    asked: Guidance | null;
    can_carry_on: boolean;
    card_choice: CardChoice | null;
    aside: Text | null;
    game: string | null;
    lit: Lit;
    pieces: Piece[];
    feed: Line[];
    asleep: boolean;
    choices: ("game" | "players" | "way")[];
    story: Story | null;
    dusk: Dusk | null;
    hop_s: number;
    exploring: "catch" | "find" | "freely" | "tune" | null;
    fork: string[];
  }
  interface VoiceNeeded {
    can_make: boolean;
    making: boolean;
    failed: boolean;
    percent: number;
  }
  interface Walk {
    on: boolean;
    cells: number[];
  }
}

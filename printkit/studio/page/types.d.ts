// The shapes of what the server sends, and of what the page keeps. Only the type checker reads this file.

type Properties = Record<string, any>;
type Described = { tag: string; identity: string; properties: Properties; children: Content[] };
type Content = Described | string | number | boolean | null | undefined | Content[];
type Choice<T> = { value: T; label: string; hint?: string; picture?: Content };
type Draft = { sent: string; timer?: number; saved?: Promise<unknown> };
type Answer<T> = { value: T | null; refused: Note[] | null; pending: boolean };
type Toast = { text: string; undo: boolean };
type Route = { design: string | null; place: string; item: string | null };

type State = {
  studio: {
    language: string;
    words: any;
    readOnly: boolean;
    start: string | null;
    folder: string;
    largestUpload: number;
  };
  route: Route;
  home: Home | null;
  view: View | null;
  connection: "open" | "lost" | "ended";
  /** How often the connection has come back, and how often an edit was refused. */
  connections: number;
  refusals: number;
  /** The edits that are under way. */
  saving: number;
  toast: Toast | null;
  dialog: { title: string; content: () => Content; wide?: boolean; onclose?: () => void } | null;
};

/** A finding, in the user's words. */
type Note = {
  level: "error" | "warning";
  code: string;
  message: string;
  hint: string;
  key: string | null;
  where: string | null;
};
/** Lengths are in mm. A line is "cut" or "safe", and a rectangle with its radius. */
type Drawing = {
  src: string;
  width: number;
  height: number;
  radius: number;
  lines: [string, number, number, number, number, number][];
};

type Game = {
  key: string;
  title: string;
  cover: string | null;
  facts: string[];
  needs?: string | null;
  faulty: boolean;
  place: string;
};
type Home = { stamp: string; own: Game[]; bundled: Game[] };

type Effect = { kind: string; amount: number; sentence: string };
type CardPicture = { original: string | null; framed: string | null; corners: number[] | null; light: string | null };
type Card = {
  id: string;
  fields: Record<string, string>;
  price: string[] | null;
  effect: Effect | null;
  waiting: boolean;
  standIn: boolean;
  picture: CardPicture | null;
  front: Drawing;
  back: Drawing | null;
  notes: Note[];
  /** Why the sheet that was found in the photo may be wrong. */
  doubts: Note[];
};
type CardSet = { name: string; title: string; cards: Card[] };
type Piece = { id: string; label: string; count: number; front: Drawing; back: Drawing | null };
type Signs = {
  values: string[];
  little: Record<string, Drawing>;
  numerals: Record<string, Drawing>;
  effects: Record<string, Drawing>;
};
type Locked = { text: string; copy: boolean };
type View = {
  key: string;
  /** `files` changes with any file, `stamp` also with what the pictures turned out to be, `version` with the texts. */
  files: string;
  stamp: string;
  version: string;
  title: string;
  places: string[];
  editable: boolean;
  locked: Locked | null;
  undo: string | null;
  redo: string | null;
  notes: Note[];
  sets: CardSet[];
  pieces: Piece[];
  /** The pieces are something else, such as a board. */
  noCards?: boolean;
  signs?: Signs;
};
type Edited = {
  refused?: Note[];
  view?: View;
  card?: string;
  added_card?: string;
  said?: string;
  columns?: string[];
  added?: number;
  notes?: Note[];
};
type Moving = {
  original: string;
  corners: number[];
  index: number;
  photo: DOMRect;
  /** Where the pointer and the corner were when it was gripped. Empty for the keyboard. */
  grip: number[];
  held: boolean;
  moved?: boolean;
  timer?: number;
};

type SetFace = {
  number: number;
  fields: Record<string, string>;
  colour: string | null;
  colours: Record<string, string>;
  cover: string | null;
  pictures: string[];
  samples: Record<string, Drawing>;
  numbers: { key: string; value: number; least: number; most: number }[];
  options: Record<string, boolean>;
  effect: Effect | null;
  notes: Note[];
};

type Misfit = { card: string; verdict: string; price: string | null; cards: string[] };
type Simulation = {
  left_out: number;
  misfits: Misfit[];
  waits: { card: string; turns: number; text: string; fits: boolean; verdict: string }[];
  plots: { question: string; text: string; plot: Drawing }[];
  answers: { question: string; text: string }[];
  conditions: string;
};

type Paid = { asked: string; given: string[]; why: string[] };
type GameMove = { action: string; label: string; cards: string[]; payment: Paid[] | null };
type Seat = { name: string; held: number; pictures: string[] };
type Result = { headline: string; why: string; winner: number; columns: string[]; rows: (string | number)[][] };
type Table = {
  logged: number;
  payment: Paid[] | null;
  toMove: number | null;
  seats: Seat[];
  hand: string[];
  pile: number;
  pileTop: string | null;
  stack: number;
  picture: string | null;
  advice: string;
  missing: string[];
  moves: GameMove[];
  result: Result | null;
};
type Played = {
  cards: string;
  faces: Record<string, Drawing>;
  rules: string[];
  paying: string;
  log: string[];
  tables: Table[];
};
type GameSoFar = { number: number; opponents: number; seed: number; moves: number[]; cards: string };
type Sitting = {
  design: string;
  game: GameSoFar;
  files: string;
  played: Played | null;
  shown: number;
  busy: boolean;
  refused: Note[] | null;
  timer?: number;
};
type Controls = { ready: boolean; move: (index: number) => unknown; hurry: (() => void) | null; again: () => void };

type PrintAnswers = {
  where: string;
  paper: string;
  layout: string;
  sleeves: string;
  inkSaver: boolean;
  cutLines: boolean;
  withBase: boolean;
  extras: string[];
  printer: string;
  shop: string;
};
type PrintFile = { label: string; name: string; href: string; about: string };
type Built = {
  otherAnswers: boolean;
  outdated: boolean;
  changes: string[];
  reprint: PrintFile[];
  shopping: string[];
  files: PrintFile[];
  others: PrintFile[];
  archive: string;
  folder: string;
};
type Printing = {
  papers: Choice<string>[];
  sleeves: Choice<string>[];
  shops: Choice<string>[];
  extras: (Choice<string> & { built: boolean })[];
  /** The shops whose files are sheets of a paper. */
  onPaper: string[];
  printers: string[];
  needsBase: boolean;
  built: Built | null;
};
type Exported = { advice: string; files: PrintFile[]; archive: string; folder: string };
type Sheets = { notes: Note[]; parts: { label: string; pages: Drawing[] }[] };
type MeasuringSheet = {
  files: PrintFile[];
  advice: string;
  letters: string[];
  rings: number[];
  lengths: number[][];
  manual: boolean;
};

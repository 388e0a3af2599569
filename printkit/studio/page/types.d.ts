// The shapes of what the server sends, and of what the page keeps. Only the type checker reads this file.

type Properties = Record<string, any>;
type Described = { tag: string; identity: string; properties: Properties; children: Content[] };
type Content = Described | string | number | boolean | null | undefined | Content[];
type Choice<T> = { value: T; label: string; hint?: string; picture?: Content };
/** With none, it is the design. A `side` alone is its layout. */
type Owner = { card?: string; set?: string; side?: string; box?: string };
/** A cell or a key. `title` is its design's. */
type Slot = { id: string; design: string; title: string; owner: Owner; field: string; label: string };
type Draft = {
  slot: Slot;
  from: string;
  to: string;
  /** The values that went out and got no answer. The design may have any of them. */
  sent: string[];
  /** The last refusal. */
  reply?: Edited;
  /** It waits for a pause, for the user's decision, or for its turn. */
  due?: boolean;
  isNudge?: boolean;
  undecided?: boolean;
  queued?: boolean;
  timer?: number;
};
type Upload = {
  design: string;
  action: string;
  file: File;
  values: object;
  reply?: Edited;
  again?: boolean;
  done?: (reply: Edited) => unknown;
};
type Field = {
  name: string;
  control: string;
  label: string;
  hint: string;
  group: string;
  default: string;
  /** If it is not 0, the number is switched on and off by a box with the label `switch`, and begins there. */
  start: number;
  switch: string;
  /** What a choice is called while none is made, if it has a name. */
  unset: string;
  least: number;
  most: number;
  /** None of its column's cells needs a whole line. */
  short?: boolean;
  /** It cannot be done without. */
  needed?: boolean;
  options: (Choice<string> & { colour?: string })[];
};
/** A field with its value. `remarks` are its faults and why it is not saved, which each control shows. */
type Bound = Field & { view: View; slot: Slot; value: string; faults: Note[]; remarks: Content };
type Control = (field: Bound) => Content;
type Place = (view: View) => Content;
type GameModule = {
  controls: Record<string, Control>;
  places: Record<string, Place>;
  styles?: string[];
  /** What its places go by in the catalogue, where that is not their own name. */
  names?: Record<string, string>;
  withoutUndo?: string[];
  /** The heading of the pieces that are no rows of the table. */
  otherPieces?: () => string;
};
type SaveCorners = (corners: number[], pause: number) => unknown;
type Answer<T> = { value: T | null; refused: Note[] | null; pending: boolean };
type Toast = { text: string; undo?: () => unknown };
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
  /** How often the connection has come back. */
  connections: number;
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
  set: string | null;
  where: string | null;
  /** Of a layout's note, its box. Of a card's, the side that has the fault, if that is known. */
  box?: string | null;
  side?: string | null;
};
/** Lengths are in mm. A line is "cut" or "safe", and a rectangle with its radius. */
type Drawing = {
  src: string;
  width: number;
  height: number;
  radius: number;
  /** It has another shape, and is transparent around that. */
  cutOut?: boolean;
  lines: [string, number, number, number, number, number][];
};

type Game = {
  key: string;
  title: string;
  folder: string;
  cover: string | null;
  facts: string[];
  needs?: string | null;
  faulty: boolean;
  place: string;
};
type Home = {
  stamp: string;
  own: Game[];
  bundled: Game[];
  starters: { kind: string; label: string; hint: string }[];
  dropped: { id: string; title: string; stamp: string }[];
  removed: string[];
};

type CardPicture = { original: string | null; framed: string | null; corners: number[] | null; light: string | null };
type Card = {
  id: string;
  /** The id of its row, which several cards may show. That of the first is its own. */
  row: string | null;
  copies?: number;
  title: string;
  values: Record<string, string>;
  waiting?: boolean;
  painted?: boolean;
  /** It is one picture, which another may replace. */
  finished?: boolean;
  standIn?: boolean;
  picture: CardPicture | null;
  front: Drawing | null;
  back: Drawing | null;
  notes: Note[];
};
/** A picture whose framing or light is a guess. One that is on no card goes by the `label` of its field. */
type Doubt = { id: string; card: string | null; label: string; code: string; reason: string };
/** No corners are the whole photo. */
type Look = { corners: string; light: string };
type Question = {
  doubt: Doubt;
  position: string | false;
  /** Those that the user has dragged. */
  corners: number[] | null;
  dragging: boolean;
  next: () => unknown;
  leave: Content;
};
type CardSet = {
  name: string;
  title: string;
  values: Record<string, string>;
  cards: Card[];
  /** Its own columns, in place of the design's. */
  fields?: Field[];
  adds?: boolean;
  locked?: boolean;
  /** Of its pieces, with their copies. */
  count?: number;
  /** How many faces have yet to be looked at for faults. */
  unchecked?: number;
};
type Piece = { id: string; label: string; count: number; front: Drawing; back?: Drawing };
/** `partly` it concerns only the sets that are `locked`. */
type Locked = { text: string; copy: boolean; partly?: boolean };
type View = {
  key: string;
  /** `files` changes with any file, `stamp` also with what the pictures turned out to be. */
  files: string;
  stamp: string;
  title: string;
  places: string[];
  editable: boolean;
  locked: Locked | null;
  undo: string | null;
  redo: string | null;
  notes: Note[];
  doubts: Doubt[];
  sets: CardSet[];
  pieces: Piece[];
  sides: LayoutSide[];
  /** The pieces are something else, such as a board. */
  noCards?: boolean;
  /** Why cells cannot be saved just now. */
  held: string | null;
  game: string | null;
  /** For the game's module. */
  own: any;
  actions: string[];
  forms: { row: Field[]; set: Field[]; design: Field[] };
  groups: Record<string, string>;
  values: Record<string, string>;
};
type Edited = {
  refused?: Note[];
  view?: View;
  card?: string;
  box?: string;
  conflict?: { theirs: string };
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
  /** The corners stay those of an upright rectangle. */
  square: boolean;
  moved?: boolean;
  timer?: number;
};

type SetFace = {
  set: string;
  samples: Record<string, Drawing>;
  notes: Note[];
  limits: Record<string, { least: number; most: number }>;
};

type PrintAnswers = {
  where: string;
  paper: string;
  layout: string;
  sleeves: string;
  inkSaver: boolean;
  cutLines: boolean;
  /** Whether the question about the base game has been answered. */
  baseAsked: boolean;
  withBase: boolean;
  /** They do not know their printer, and have yet to try it. */
  unsure: boolean;
  extras: string[];
  printer: string;
  shop: string;
  set: string;
};
type PrintFile = { label: string; name: string; href: string; about: string };
type Stage = { effort: string; shopping: string[]; files: PrintFile[] };
type CardToTick = { look: string; label: string; copies: number; ticked: number; front: Drawing };
type Ready = {
  reprint: PrintFile[];
  first: Stage;
  later: Stage | null;
  others: PrintFile[];
  cards: CardToTick[];
  archive: string;
  folder: string;
};
type Built = { stamp: string; changes: string[]; stale?: string; ready?: Ready };
type Printing = {
  papers: Choice<string>[];
  sleeves: Choice<string>[];
  extras: Choice<string>[];
  printers: string[];
  base: string | null;
  built?: Built | null;
  effort?: string | null;
  /** Why no files can be made with these answers. */
  notes?: Note[];
};
type Sheets = { notes: Note[]; parts: { label: string; pages: Drawing[] }[] };
/** Files as they were made. The page notes when it finds them `replaced`. */
type Written = { names: string[]; stamp: string; replaced?: boolean };
type MeasuringSheet = {
  written: Written;
  files: PrintFile[];
  advice: string;
  letters: string[];
  rings: number[];
  lengths: number[][];
  manual: boolean;
};

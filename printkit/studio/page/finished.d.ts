// Finished cards that were dropped. Lengths are in mm, and a rectangle is left, top, width and height.

type FoundSide = { src: string; page: string | null; rect: number[] | null };
type FoundCard = {
  id: string;
  name: string;
  copies: number;
  width: number;
  height: number;
  front: FoundSide;
  back: FoundSide | null;
};
type FoundPage = { id: string; src: string; large: string; width: number; height: number };
/** Columns, rows, a card's width and height, the first one's left and top, and the gaps across and down. */
type Grid = number[];
/** Beside these, false under a page's id and the copies under a card's. Null takes one back. */
type Corrections = { backs?: string | null; grid?: Grid | null; draft?: Grid | null; [id: string]: any };
type Dropped = {
  stamp: string;
  title: string;
  choices: Corrections;
  limits: { copies: number; inARow: number };
  keptWithGrid: Corrections;
  backsFound: string | null;
  hasBack: boolean;
  faults: Note[];
  said: string[];
  pages: FoundPage[];
  cards: FoundCard[];
};
/** `unsent` and `sent` have no answer yet. `seen` is the state of Home and of the connection when it last asked. */
type OpenDrop = {
  id: string;
  found: Dropped | null;
  unsent: Corrections;
  sent: Corrections | null;
  refused: Note[] | null;
  seen: string;
  answer?: Promise<any>;
  gone?: boolean;
  making?: boolean;
};

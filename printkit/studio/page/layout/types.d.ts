// The shapes of the place Layout. Lengths are mm on the card as it is printed.

type LayoutBox = {
  id: string;
  /** Boxes are drawn in this order. */
  number: number;
  kind: "text" | "picture" | "show" | "paint";
  label: string;
  values: Record<string, string>;
  /** That of the table which names each card's picture for it, if there is one. */
  cell: string;
  longest: { card: number; length: number } | null;
};
/** The fronts or backs of a set's cards, as far as they have one layout. */
type LayoutSide = {
  id: string;
  set: string;
  name: "front" | "back";
  title: string;
  layout: string;
  byRow: boolean;
  sharedWith: string[];
  width: number;
  height: number;
  /** What boxes snap to, across and down: the kind of line, and where it is. */
  lines: [string, number][][];
  /** Each card's place in its set, and the numbers of the boxes that it shows. */
  cards: [number, number[]][];
  /** By a card's place in its set, the type that gives it its colour. */
  types: (string | null)[];
  /** Whether the server can draw a card before a move is saved. */
  follows: boolean;
  /** Null if it has no layout, or that cannot be read. */
  boxes: LayoutBox[] | null;
  values: Record<string, string>;
  fields: Field[];
  offers: { id: string; label: string; sign: string; src?: string }[];
  choices: { value: string; label: string; own: boolean }[];
  notes: Note[];
};
type SideCard = Card & { at: number; numbers: number[] };
type Bench = {
  view: View;
  side: LayoutSide;
  cards: SideCard[];
  card: SideCard;
  drawing: Drawing;
  /** The card lies on its side, where each box has another place. */
  turned: boolean;
  boxes: LayoutBox[];
  box?: LayoutBox;
};
/** `snapped` has the lines that hold it, across and down. */
type Pose = { rect: number[]; turn: number; snapped?: (number | undefined)[] };
type Placed = { box: LayoutBox; pose: Pose };
type Surroundings = { size: number[]; lines: number[][]; reach: number };
type Reshape = (by: number[], around: Surroundings, event: PointerEvent | KeyboardEvent) => Pose;

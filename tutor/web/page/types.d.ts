// The views of tutor/app/views.py, as tutor/web/dressing.py sends them.

/** Half-cells down and across from the top left point. */
type Place = [number, number];
type Call = [string, ...unknown[]];
type Offer = { id: string; label: string; rank: "main" | "side" | "more" | "quiet"; key: string; at_cursor: boolean };
type Drawn = { name: string; svg: string; size: [number, number] };
type Picture = Drawn & { caption: string; origin: [number, number]; places: string[]; inset: number; focus: Place[] };
type Span = { role: string; text: string; places?: Place[] };
type Field = { label: string; value: string; options?: string[] };

interface Row {
  label: string;
  kind?: string;
  command?: string;
  before?: string[];
  after?: string[];
  detail?: string;
  about?: string;
  scene?: Drawn | false;
  share?: number;
  trend?: number[];
}

interface View {
  screen: string;
  number: number;
  shape: "menu" | "form" | "board";
  commands: Offer[];
  pictures: Picture[];
  title?: string[];
  words?: { heading: string; spans: Span[] };
  about?: string;
  tabs?: string[];
  tab?: number;
  caption?: string;
  rows?: Row[];
  selected?: number;
  fields?: Field[];
  note?: string;
  problem?: string;
  progress?: number;
  cursor?: { at: Place; name: string };
  lit?: Place[];
  input?: "marks" | "notes" | "clues";
  palette?: [string, string][];
  teaches_input?: boolean;
  teaches?: "draw" | "cross" | "shade";
  key?: Record<string, string>;
  timeline?: { now: number; moments: Record<string, number[]> };
}

type Effect = { kind: "notice" | "warning" | "copy" | "download"; text: string; base64?: string };
type Frame = { answered: number; changes: Partial<View>[]; effects: Effect[]; addresses: string[] };
/** Gives a command to the screen that a view shows, and returns the number of the batch that carries it. */
type Give = (command: string, ...parts: unknown[]) => number;

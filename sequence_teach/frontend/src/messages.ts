// Written by tools/content/frontend_types.py from the Python types of the same names.

export type Action = Ready | Become | Wake | Dismiss | Continue | NotMe | Identify | Wanted | Press | Heard | Click | Pick | Drop | Tick | Upload | Oversized | Fetch;

export type Aside = Inventory | Describe | MailWanted | WordsWanted;

export type Request = Ready | Become | Wake | Dismiss | Continue | NotMe | Identify | Wanted | Press | Heard | Click | Pick | Drop | Tick | Upload | Oversized | Fetch | Inventory | Describe | MailWanted | WordsWanted;

export type Screen = ExerciseScreen | GameScreen | ReviewScreen | EditorScreen | LobbyScreen | ReadingScreen | PosterScreen | NoticeScreen;

export type Shown = ShownBoard | ShownPage;

export type Reply = ShownBoard | ShownPage | File | FullerMail | Update | Comparison | Covers | Words;

export type Side = "blue" | "green" | "red";

export interface Ready {
  learner: string | null;
  zone: string;
  is_late: boolean;
  language: string;
  preferred: string[];
  kind: "ready";
}

export interface Become {
  learner: string | null;
  kind: "become";
}

export interface Wake {
  kind: "wake";
}

export interface Dismiss {
  kind: "dismiss";
}

export interface Continue {
  saved_work: string;
  kind: "continue";
}

export interface NotMe {
  kind: "not me";
}

export interface Identify {
  is_me: boolean;
  kind: "identify";
}

export interface Wanted {
  learner: string;
  lines: Record<string, string>;
  kind: "wanted";
}

export interface Press {
  action: string;
  kind: "press";
}

export interface Heard {
  news: unknown;
  kind: "heard";
}

export interface Click {
  space: string;
  kind: "click";
}

export interface Pick {
  place: number;
  kind: "pick";
}

export interface Drop {
  place: number;
  card: string;
  space: string;
  kind: "drop";
}

export interface Tick {
  number: number;
  kind: "tick";
}

export interface Upload {
  key: string;
  names: string[];
  contents: ArrayBuffer[];
  kind: "upload";
}

export interface Oversized {
  name: string;
  size: number;
  kind: "oversized";
}

export interface Fetch {
  key: string;
  kind: "fetch";
}

export interface Inventory {
  learners: string[];
  keys: Record<string, string[]>;
  kind: "inventory";
}

export interface Describe {
  lines: Record<string, string[]>;
  kind: "describe";
}

export interface MailWanted {
  tags: string[];
  kind: "mail";
}

export interface WordsWanted {
  kind: "words";
}

export interface ExerciseScreen {
  kind: "lesson" | "puzzle" | "cards";
  heading: Heading;
  task: string;
  note: Note;
  buttons: Button[];
  hand: Hand;
  pointing: string;
  choices: Button[];
  room_for_choices: boolean;
  modes: Button[];
  menus: Menu[];
  entries: Entry[];
  tabs: Tab[];
  stars: number;
  link: Link | null;
  cheer: string;
  pause: number | null;
  clock: number | null;
}

export interface Heading {
  title: string;
  status: string;
  dots: Dot[];
  badges: Badge[];
  banner: Banner | null;
  aside: Button | null;
  streak: number;
  trend: number[];
  status_link: string;
}

export interface Dot {
  button: Button;
  state: "to do" | "solved" | "shown" | "missed";
  current: boolean;
}

export interface Button {
  action: string;
  label: string;
  primary: boolean;
  enabled: boolean;
  side: "blue" | "green" | "red" | null;
}

export interface Badge {
  side: "blue" | "green" | "red";
  text: string;
  active: boolean;
  face: string;
}

export interface Banner {
  name: string;
  status: string;
}

export interface Note {
  text: string;
  tone: "plain" | "right" | "wrong" | "hint" | "rule" | "coach";
}

export interface Hand {
  label: string;
  picked: number[];
  pointed: number[];
  targets: string[][];
  curtain: string;
  sort: Button | null;
}

export interface Menu {
  name: string;
  label: string;
  options: [string, string][];
  value: string;
  side: "blue" | "green" | "red" | null;
  help: string;
}

export interface Entry {
  name: string;
  label: string;
  value: string;
  longest: number;
  as_typed: boolean;
  lines: number;
  subject: string;
}

export interface Tab {
  title: string;
  rows: (Badge | string)[];
  gone: Record<string, number> | null;
  menus: Menu[];
  entries: Entry[];
  buttons: Button[];
  download: Download | null;
  link: Link | null;
}

export interface Download {
  label: string;
  file_name: string;
  text: string;
}

export interface Link {
  label: string;
  notebook: string;
}

export interface GameScreen {
  kind: "game" | "lesson game";
  heading: Heading;
  task: string;
  note: Note;
  buttons: Button[];
  hand: Hand;
  pointing: string;
  choices: Button[];
  tabs: Tab[];
  cheer: string;
  pause: number | null;
  is_waiting: boolean;
  onward: Link | null;
}

export interface ReviewScreen {
  kind: "review";
  heading: Heading;
  task: string;
  note: Note;
  buttons: Button[];
  hand: Hand;
  pointing: string;
  graph: Graph;
}

export interface Graph {
  title: string;
  steps: Plotted[];
  even: number;
  current: number | null;
}

export interface Plotted {
  button: Button;
  chance: number;
  standing: string;
  dot: "" | "slip" | "mistake" | "another's mistake";
}

export interface EditorScreen {
  kind: "editor";
  note: Note;
  hand: Hand;
  choices: Button[];
  menus: Menu[];
  tabs: Tab[];
  buttons: Button[];
  download: Download | null;
}

export interface LobbyScreen {
  kind: "menus";
  heading: Heading;
  note: Note;
  buttons: Button[];
  words: string[];
  entries: Entry[];
  sharing: Sharing | null;
  seats: SeatRow[];
  menus: Menu[];
  folded_entries: Entry[];
  faces: Face[];
  saying: string;
  fold: string;
  elsewhere: Link | null;
  onward: Link | null;
}

export interface Sharing {
  link: string;
  picture: string;
}

export interface SeatRow {
  who: Menu | Badge;
  button: Button | null;
}

export interface Face {
  button: Button;
  picture: string;
  words: string;
}

export interface ReadingScreen {
  kind: "reading";
  heading: Heading;
  buttons: Button[];
  reading: string;
  task: string;
  onward: Link | null;
}

export interface PosterScreen {
  kind: "poster";
  picture: string;
  task: string;
  note: Note;
  buttons: Button[];
  heading: Heading;
  modes: Button[];
  entries: Entry[];
}

export interface NoticeScreen {
  kind: "notice";
  note: Note;
  buttons: Button[];
}

export interface ShownBoard {
  status: Status;
  screen: ExerciseScreen | GameScreen | ReviewScreen | EditorScreen | LobbyScreen | ReadingScreen | PosterScreen | NoticeScreen;
  tabletop: Tabletop;
  name: string;
  in_use: boolean;
  hears: boolean;
  post: Post | null;
  setup: number;
  tick: number;
  kind: "board";
}

export interface Status {
  reply: number;
  number: number;
  who: Who;
  language: string;
  warning: string;
  can_dismiss: boolean;
  mail: Mail | null;
}

export interface Who {
  id: string;
  aliases: string[];
  name: string;
  people: number;
  deleted_classes: number;
  label: string;
  is_unknown: boolean;
  question: string;
  file: SavedFile;
}

export interface SavedFile {
  name: string;
  first_line: string;
}

export interface Mail {
  address: string;
  key: string;
  learner: string;
  name: string;
  worked: number;
  question: string;
  vote: string;
  move: string;
  tags: string[];
  totals: string[];
  lines: Record<string, string>;
}

export interface Tabletop {
  cards: PicturedCard[];
  spaces: Record<string, OnSpace>;
  sequences: Record<string, string[]>;
  lit_chips: Record<string, string>;
  last: string | null;
  played: PicturedCard | null;
  turns: number;
  won: boolean;
}

export interface PicturedCard {
  card: string;
  name: string;
  picture: string;
}

export interface OnSpace {
  chip: "blue" | "green" | "red" | null;
  locked: boolean;
  mark: "lit" | "noted" | "answer" | "right" | "wrong" | "threat" | "vote" | null;
  words: string;
}

export interface Post {
  heard: string;
  needs_link: boolean;
  channel: Channel | null;
}

export interface Channel {
  relay: string;
  secret: string;
  keys: KeyPair;
  dealer: string;
  latest: Parcel | null;
  refusals: Parcel | null;
  beat: number;
  patience: Record<string, number>;
  is_last: boolean;
}

export interface KeyPair {
  public: string;
  private: string;
}

export interface Parcel {
  number: number;
  shared: string;
  boxes: Record<string, string>;
}

export interface ShownPage {
  status: Status;
  html: string;
  remark: string;
  files: Record<string, File>;
  kind: "page";
}

export interface File {
  name: string;
  content: string;
  is_base64: boolean;
  kind: "file";
}

export interface FullerMail {
  mail: Mail | null;
  kind: "mail";
}

export interface Update {
  learner: string;
  cover: Cover;
  keep: Record<string, string>;
  drop: Record<string, string[]>;
  kind: "update";
}

export interface Cover {
  name: string;
  solved: number;
  order: number;
  is_worth_offering: boolean;
  teaches: boolean;
}

export interface Comparison {
  wanted: Record<string, string[]>;
  strangers: string[];
  removed: string[];
  kind: "comparison";
}

export interface Covers {
  covers: Record<string, Cover>;
  kind: "covers";
}

export interface Words {
  language: string;
  messages: Record<string, string>;
  spaces: Record<string, string>;
  kind: "words";
}

export interface Layout {
  spaces: string[];
  margin: number;
  cell: number;
  chips: Record<string, string>;
}

export interface Call {
  pane: number;
  source: string;
  request: unknown;
  lines: string[];
}

export interface Answer {
  updates: Update[];
  deliveries: Delivery[];
  failed: boolean;
}

export interface Delivery {
  pane: number;
  reply: ShownBoard | ShownPage | File | FullerMail | Update | Comparison | Covers | Words | Picture;
}

export interface Picture {
  svg: string;
  kind: "picture";
}

export interface Contents {
  notebooks: string[];
  languages: Record<string, string>;
  default_language: string;
  scripts: Record<string, string>;
  downloads: Record<string, Gzipped>;
  parts: Record<string, string>;
  empty_board: string;
  layout: Layout;
  repository: string;
  commit: string;
}

export interface Gzipped {
  path: string;
  size: number;
}

export interface SitePage {
  title: string;
  in_steps: boolean;
  cells: SiteCell[];
}

export interface SiteCell {
  tags: string[];
  words: string;
  source: string;
  pane: "board" | "page" | null;
  preview: Preview | null;
}

export interface Preview {
  shown: ShownBoard | ShownPage;
  picture: string;
}

export interface RelayNews {
  id: string;
  link: string;
  home: string;
  folder: string;
  spare: KeyPair | null;
  secret: string;
  trouble: "" | "unreachable" | "busy" | "used up" | "refused" | "other tab" | "insecure";
  opened: Opened[];
  away: string[] | null;
}

export interface Opened {
  sender: string;
  shared: string;
  box: string;
}

export interface SeatNotice {
  work: Work;
  paused: boolean;
  call: string;
  called_to: string;
  question: Question | null;
  round: number;
  sights: Record<string, string>;
}

export interface Work {
  code: string;
  file: string;
}

export interface Question {
  id: string;
  fields: Record<string, unknown>;
  seat: number;
  task: string;
  news: string;
  is_open: boolean;
  votes: Record<string, number>;
  right: string[];
  why: string;
  named: string[];
  threats: string[];
  marked: string[];
  aids: boolean;
  cards_seen: boolean;
  about: string;
  played: Played[];
}

export interface Played {
  fields: Record<string, unknown>;
  move: string;
}

export interface Letter {
  key: string;
  learner: string;
  name: string;
  lines: string[];
  worked: number;
  question: string;
  vote: string;
  move: string;
  seen: string | null;
  is_last: boolean;
  is_leaving: boolean;
}

export interface Receipt {
  room: string;
  held: number[];
  is_full: boolean;
  is_over: boolean;
  version: string;
  notice: Record<string, unknown> | null;
}

export interface Whereabouts {
  home: string;
  folder: string;
}

export interface Orders {
  lesson: string;
  stamp: number;
  secret: string;
  notice: Record<string, unknown>;
  joining: boolean;
  ended: boolean;
  members: Record<string, string>;
  removed: string[];
  settled: string[];
  sights: Record<string, Record<string, string>>;
  sights_since: number;
  sights_until: number;
}

export interface News {
  lesson: string;
  stamp: number;
  bookmark: Bookmark;
  seats: SeatNews[];
  gone: string[];
  sights_until: number;
}

export interface Bookmark {
  room: string;
  change: number;
}

export interface SeatNews {
  id: string;
  proof: string;
  name: string;
  lines: string[];
  is_full: boolean;
  presence: "here" | "quiet" | "away" | "settled";
  question: string;
  vote: string;
  moves: string[];
}

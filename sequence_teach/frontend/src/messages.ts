// Written by tools/frontend_types.py from the Python types of the same names.

export interface Notice {
  work: Work;
  paused: boolean;
  call: string;
  called_to: string;
  question: Question | null;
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
}

export interface Mail {
  address: string;
  key: string;
  learner: string;
  worked: number;
  question: string;
  vote: string;
  tags: string[];
  lines: Record<string, string>;
}

export interface Letter {
  key: string;
  learner: string;
  lines: string[];
  worked: number;
  question: string;
  vote: string;
  seen: string | null;
}

export interface Receipt {
  room: string;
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
  removed: string[];
}

export interface News {
  lesson: string;
  stamp: number;
  bookmark: Bookmark;
  seats: SeatNews[];
}

export interface Bookmark {
  room: string;
  change: number;
}

export interface SeatNews {
  id: string;
  lines: string[];
  presence: "here" | "quiet" | "away";
  question: string;
  vote: string;
}

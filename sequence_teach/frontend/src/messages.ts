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

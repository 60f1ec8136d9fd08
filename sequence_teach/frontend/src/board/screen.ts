// Reading a screen, whose fields depend on its kind.

import type { Screen } from "../messages";

type FieldOfAny<Kinds> = Kinds extends unknown ? keyof Kinds : never;
type ValueIn<Kinds, Field extends PropertyKey> = Kinds extends Record<Field, infer Value> ? Value : never;

/** That field, if this kind of screen has it. */
export function part<Field extends FieldOfAny<Screen>>(screen: Screen, field: Field): ValueIn<Screen, Field> | undefined {
  return (screen as unknown as Partial<Record<Field, ValueIn<Screen, Field>>>)[field];
}

// The evaluator's inputs, as sequence_teach/bots/inputs.py and promise.py make them.

enum { CHIPS = 7, LOCKED = 8, HELD = 16, SEEN = 32, SEEN_TWICE = 64, PASSED_OVER = 128 };

// One side's lines, added up. A move changes few of them, so it starts from the turn's sums.
typedef struct {
  float line_inputs[WIDE], heat[100], promise[LINES];
  uint64_t ranks_through[100];  // a byte for each rank, which counts the lines that have it
  int space_code[100], line_code[LINES];
  short kind[LINES], rank[LINES];
} Sums;

// What is the same after every move of a turn.
typedef struct {
  const Game *game;
  uint8_t flags[100], on_three_or_four[100];
  float facts[15];
  Sums sums[3];  // the mover's, then the others' as they play
} Turn;

static void add_up(Sums *s, int place, const uint8_t *flags, const Game *g, int side) {
  for (int space = 0; space < 100; space++) {
    int change = SPACE_CODE[place][flags[space]] - s->space_code[space];
    s->space_code[space] += change;
    for (int i = 0; change && i < THROUGH_COUNT[space]; i++) s->line_code[THROUGH[space][i]] += change;
  }
  int whose = place > 0;
  for (int line = 0; line < LINES; line++) {
    int code = s->line_code[line], old = s->kind[line];
    int kind = code < RULED_OUT && fits(g, side, line) ? KIND_OF_CODE[code] : 0;
    if (kind == old) continue;
    for (int i = 0; i < WIDE; i++)
      s->line_inputs[i] += LINE_INPUTS[whose][kind][i] - LINE_INPUTS[whose][old][i];
    int rank = RANK[whose][kind];
    for (int i = 0; i < 5; i++) {
      s->heat[LINE[line][i]] += PROMISE[whose][kind] - s->promise[line];
      s->ranks_through[LINE[line][i]] += (1ull << 8 * rank & ~1) - (1ull << 8 * s->rank[line] & ~1);
    }
    s->kind[line] = kind, s->rank[line] = rank, s->promise[line] = PROMISE[whose][kind];
  }
}

static void flag_spaces(uint8_t *flags, const Turn *turn, const Game *g) {
  int me = side_to_move(turn->game);
  uint8_t chip[4] = {0};
  for (int place = 0; place < g->sides; place++) chip[1 + (me + place) % g->sides] = 1 << place;
  for (int space = 0; space < 100; space++)
    flags[space] = is_corner(space) ? CHIPS : turn->flags[space] | chip[1 + g->owner[space]]
        | (g->hands[turn->game->turn][CARD_AT[space]] ? HELD : 0);
  for (int side = 0; side < g->sides && !g->breakable; side++)
    for (int n = 0; n < g->made[side]; n++)
      for (int i = 0; i < 5; i++) flags[LINE[sequence(g, side, n)][i]] |= LOCKED;
}

// As analysis.lines.passed_over. It also says whether one of those gaps is in a four.
static int flag_passed_over(uint8_t *flags, const Game *g, int side, const int *chips) {
  int last = g->last_space, made_four = 0, passed = 0;
  if (last == NONE || is_locked(g, side, last)) return 0;
  for (int i = 0; i < THROUGH_COUNT[last]; i++)
    made_four |= g->owner[last] != NONE && chips[THROUGH[last][i]] == 4;
  for (int line = 0; line < LINES; line++)
    if ((chips[line] == 4 || (chips[line] == 3 && !made_four)) && !is_on(line, last))
      for (int i = 0; i < 5; i++) flags[LINE[line][i]] |= is_open(g, LINE[line][i]) * PASSED_OVER;
  for (int line = 0; line < LINES; line++)
    for (int i = 0; chips[line] == 4 && i < 5; i++) passed |= flags[LINE[line][i]] & PASSED_OVER;
  return passed > 0;
}

static void begin_turn(Turn *turn, const Game *g) {
  *turn = (Turn){g};
  int me = side_to_move(g), before = g->side_of[(g->turn + g->players - 1) % g->players];
  int chips[3][LINES], have_four = 0, seen[CARDS], unseen = 104;
  for (int side = 0; side < g->sides; side++)
    for (int line = 0; line < LINES; line++) {
      int count = chips[side][line] = chips_in(g, side, line);
      have_four |= side == me && count == 4;
      for (int i = 0; count >= 3 && i < 5; i++) turn->on_three_or_four[LINE[line][i]] = 1;
    }
  for (int card = 0; card < CARDS; card++)
    unseen -= seen[card] = g->hands[g->turn][card] + g->discards[card];
  for (int card = 0; card < WILD; card++)
    for (int i = 0; i < 2; i++)
      turn->flags[SPACES_OF[card][i]] = (seen[card] > 0) * SEEN | (seen[card] > 1) * SEEN_TWICE;
  int wild = 4 - seen[WILD], removing = 4 - seen[REMOVING], watched = g->last_space != NONE;
  int cards = unseen ? unseen : 1;
  float facts[] = {
      wild, removing, fmin(40 * wild / cards, 20), fmin(40 * removing / cards, 20),
      (96 - open_spaces(g)) / 4, watched, g->last_card >= WILD,
      flag_passed_over(turn->flags, g, before, chips[before]), watched && have_four,
      g->players - 2, g->players > g->sides, g->side_of[(g->turn + 1) % g->players] == me,
      fmax(7 - g->hand_size, 0), g->breakable, g->swap_ends_turn};
  memcpy(turn->facts, facts, sizeof facts);
  uint8_t flags[100];
  flag_spaces(flags, turn, g);
  for (int place = 0; place < g->sides; place++)
    add_up(&turn->sums[place], place, flags, g, (me + place) % g->sides);
}

static float larger(float a, float b) { return a > b ? a : b; }

static void keep_if_large(float *rising, int size, float value) {
  for (int i = 0; i < size && value > rising[i]; i++) {
    if (i) rising[i - 1] = rising[i];
    rising[i] = value;
  }
}

static float *write_counts(float *row, const Sums *s, int whose, const uint8_t *flags) {
  float gaps[WIDE] = {0}, tracks[8] = {0};
  for (int space = 0; space < 100; space++) {
    if (!s->ranks_through[space] || flags[space] & CHIPS) continue;
    int rank = (63 - __builtin_clzll(s->ranks_through[space])) / 8;
    for (int i = 0; i < WIDE; i++) gaps[i] += GAP_INPUTS[whose][rank][GAP_KIND[flags[space]]][i];
  }
  for (int track = 0; track < TRACKS; track++) {
    int best = 0;
    for (int i = 0; i < 6; i++) best = s->rank[TRACK[track][i]] > best ? s->rank[TRACK[track][i]] : best;
    tracks[best]++;
  }
  row = mempcpy(row, s->line_inputs, LINE_WIDTH[whose] * sizeof *row);
  row = mempcpy(row, gaps, GAP_WIDTH[whose] * sizeof *row);
  return mempcpy(row, tracks + 1, 7 * sizeof *row);
}

static float *write_promise(float *row, const Sums *s, const uint8_t *flags) {
  float sums[7] = {0}, tracks[4] = {0}, in_hand[3] = {0};
  for (int line = 0; line < LINES; line++) sums[0] += s->promise[line];
  for (int space = 0; space < 100; space++) sums[6] += s->heat[space] * s->heat[space] / 4;
  for (int track = 0; track < TRACKS; track++) {
    float best = 0;
    for (int i = 0; i < 6; i++) best = larger(best, s->promise[TRACK[track][i]]);
    sums[1] += best;
    keep_if_large(tracks, 4, best);
  }
  for (int card = 0; card < WILD; card++) {
    int one = SPACES_OF[card][0], other = SPACES_OF[card][1];
    float heat = larger(!(flags[one] & CHIPS) * s->heat[one], !(flags[other] & CHIPS) * s->heat[other]);
    float to_draw = heat * (2 - !!(flags[one] & SEEN) - !!(flags[one] & SEEN_TWICE));
    sums[3] += to_draw / 4, sums[4] += to_draw * to_draw / 4;
    if (flags[one] & HELD) sums[2] += heat, sums[5] += heat * heat, keep_if_large(in_hand, 3, heat);
  }
  for (int i = 0; i < 7; i++) *row++ = 16 * sums[i];
  for (int i = 0; i < 4; i++) *row++ = 16 * tracks[i];
  for (int i = 0; i < 3; i++) *row++ = 16 * in_hand[i];
  return row;
}

// The row of inputs for the game after one of this turn's moves.
static void describe(float *start, const Turn *turn, const Game *after) {
  const signed char *hand = after->hands[turn->game->turn];
  int me = side_to_move(turn->game), sides = after->sides;
  float jacks[] = {hand[WILD] > 0, hand[WILD] > 1, hand[WILD], hand[REMOVING] > 0, hand[REMOVING] > 1};
  float *row = mempcpy(start, jacks, sizeof jacks), by_covered[3] = {0};
  for (int place = 0; place < 3; place++) {
    int side = (me + place) % sides;
    for (int more = 1; more <= 3; more++) *row++ = place < sides && after->needs[side] > more;
    *row++ = place < sides && after->made[side];
  }
  row = mempcpy(row, turn->facts, sizeof turn->facts);
  for (int card = 0; card < WILD; card++)
    if (hand[card]) by_covered[2 - is_open(after, SPACES_OF[card][0]) - is_open(after, SPACES_OF[card][1])]++;
  row = mempcpy(row, by_covered, sizeof by_covered);

  uint8_t flags[100];
  Sums sums[3];
  flag_spaces(flags, turn, after);
  for (int place = 0; place < sides; place++) {
    sums[place] = turn->sums[place];
    add_up(&sums[place], place, flags, after, (me + place) % sides);
    row = write_counts(row, &sums[place], place > 0, flags);
  }
  for (int place = 0; place < sides; place++) row = write_promise(row, &sums[place], flags);
  for (float *input = start; input < row; input++) *input = sqrtf(larger(*input, 0));
}

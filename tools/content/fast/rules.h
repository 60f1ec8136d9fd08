// The rules, as sequence_teach/engine has them. Cards 0 to 47 are plain, and jacks go by kind.

enum { WILD = 48, REMOVING, CARDS, NONE = -1 };

typedef struct { int card, space; } Move;  // a swap has no space, and a pass no card either

typedef struct {  // games.py lays out the same fields
  int players, sides, hand_size, swaps_a_turn, swap_ends_turn, breakable;
  int turn, swapped, passes, turns_played, winner, is_over, last_card, last_space, pile_size;
  int sparring_seat;  // or NONE
  signed char side_of[12], needs[3], made[3], sequences[3][8], owner[100];
  signed char hands[12][CARDS], discards[CARDS], pile[104];
} Game;

static uint64_t seed;

static double uniform(void) {
  seed = seed * 6364136223846793005 + 1442695040888963407;
  return (seed >> 11) * 0x1p-53;
}

static int is_corner(int space) { return CARD_AT[space] == NONE; }
static int is_open(const Game *g, int space) { return g->owner[space] == NONE && !is_corner(space); }
static int side_to_move(const Game *g) { return g->side_of[g->turn]; }

static int sequence(const Game *g, int side, int n) { return (uint8_t)g->sequences[side][n]; }

static int is_on(int line, int space) {
  for (int i = 0; i < 5; i++)
    if (LINE[line][i] == space) return 1;
  return 0;
}

static int is_locked(const Game *g, int side, int space) {
  for (int n = 0; n < g->made[side]; n++)
    if (is_on(sequence(g, side, n), space)) return 1;
  return 0;
}

static int fits(const Game *g, int side, int line) {
  for (int n = 0; n < g->made[side]; n++)
    if (CLASH[sequence(g, side, n)][line]) return 0;
  return 1;
}

// The side's chips in a line, a corner included, or NONE if it can't become a sequence.
static int chips_in(const Game *g, int side, int line) {
  int chips = 0;
  for (int i = 0; i < 5; i++) {
    int space = LINE[line][i], owner = g->owner[space];
    if (owner != side && owner != NONE) return NONE;
    chips += owner == side || is_corner(space);
  }
  return fits(g, side, line) ? chips : NONE;
}

static int is_dead(const Game *g, int card) {
  return card < WILD && !is_open(g, SPACES_OF[card][0]) && !is_open(g, SPACES_OF[card][1]);
}

static int is_removable(const Game *g, int space) {
  int owner = g->owner[space];
  return owner != NONE && owner != side_to_move(g) && (g->breakable || !is_locked(g, owner, space));
}

static int open_spaces(const Game *g) {
  int count = 0;
  for (int space = 0; space < 100; space++) count += is_open(g, space);
  return count;
}

// Where there is a choice of fives, the first is locked.
static void lock_if_full(Game *g, int side, int line) {
  if (g->needs[side] > 0 && chips_in(g, side, line) == 5) {
    g->sequences[side][g->made[side]++] = line;
    g->needs[side]--;
  }
}

static void remove_chip(Game *g, int space) {
  int side = g->owner[space], before = g->made[side], kept = 0;
  g->owner[space] = NONE;
  for (int n = 0; n < before; n++)
    if (!is_on(sequence(g, side, n), space)) g->sequences[side][kept++] = sequence(g, side, n);
  g->made[side] = kept;
  g->needs[side] += before - kept;
  for (int line = 0; kept < before && line < LINES; line++) lock_if_full(g, side, line);
}

// Make a move, with nothing drawn.
static void advance(Game *g, Move move) {
  int side = side_to_move(g), is_swap = move.card != NONE && move.space == NONE;
  if (move.card == REMOVING) {
    remove_chip(g, move.space);
  } else if (move.space != NONE) {
    g->owner[move.space] = side;
    for (int i = 0; i < THROUGH_COUNT[move.space]; i++) lock_if_full(g, side, THROUGH[move.space][i]);
    if (g->needs[side] == 0) g->winner = side;
  }
  if (move.card != NONE) g->hands[g->turn][move.card]--, g->discards[move.card]++;
  if (is_swap && !g->swap_ends_turn) {
    g->swapped++;
  } else {
    int is_pass = move.space == NONE && (!(is_swap || g->swapped) || !open_spaces(g));
    g->passes = is_pass ? g->passes + 1 : 0;
    g->turn = (g->turn + 1) % g->players, g->swapped = 0, g->turns_played++;
  }
  g->last_card = move.card, g->last_space = move.space;
  g->is_over = g->winner != NONE || g->passes >= g->players || g->turns_played >= MOST_TURNS;
}

static void reshuffle(Game *g) {
  for (int card = 0; card < CARDS; card++)
    for (; g->discards[card]; g->discards[card]--) {
      int place = uniform() * (g->pile_size + 1);
      g->pile[g->pile_size++] = g->pile[place];
      g->pile[place] = card;
    }
}

static void play(Game *g, Move move) {
  int seat = g->turn;
  advance(g, move);
  if (move.card == NONE) return;
  if (!g->pile_size) reshuffle(g);
  g->hands[seat][(int)g->pile[--g->pile_size]]++;
}

static float result(const Game *g, int side) {
  return g->winner == NONE ? 1.f / g->sides : g->winner == side;
}

// Games in which every seat plays the evaluator's favourite move, or tosses a coin for another.

#define _GNU_SOURCE
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "tables.h"  // written by build.py
#include "rules.h"
#include "inputs.h"
#include "sparring.h"

enum { MOST_MOVES = 400, MOST_INPUTS = 400 };

static const float WARMTH = 0.015;  // a move worse by this much challenges a third as often
static const float BLIND = 0.1;  // the share of challengers picked blindly, to value poor moves too
static const float CLOSE = 0.05, IF_CLOSE = 0.2, IF_NOT = 0.1;  // how often a challenger is played

typedef struct { int inputs; const float *arrays[6]; } Network;

typedef struct {  // games.py lays out the same fields
  int game, seat, side, open_spaces, card, space, following;
  float chance, surprise, amend, result;
} Step;

static inline void layer(float *out, int width, const float *in, int count, const float *const *arrays) {
  float sums[FIRST_HIDDEN];
  memcpy(sums, arrays[1], width * sizeof *sums);
  for (int i = 0; i < count; i++)
    for (int j = 0; j < width; j++) sums[j] += in[i] * arrays[0][i * width + j];
  for (int j = 0; j < width; j++) out[j] = width > 1 ? larger(sums[j], 0) : sums[j];
}

static float chance_of(const Network *net, const float *row) {
  float first[FIRST_HIDDEN], second[SECOND_HIDDEN], odds;
  layer(first, FIRST_HIDDEN, row, net->inputs, net->arrays);
  layer(second, SECOND_HIDDEN, first, FIRST_HIDDEN, net->arrays + 2);
  layer(&odds, 1, second, SECOND_HIDDEN, net->arrays + 4);
  return fminf(larger(1 / (1 + expf(-odds)), 0.0001), 0.9999);
}

// As bots.expert.shortlist, but for the free swaps.
static int list_moves(Move *moves, const Turn *turn) {
  const Game *g = turn->game;
  const signed char *hand = g->hands[g->turn];
  int count = 0;
  for (int card = 0; card < WILD; card++)
    for (int i = 0; hand[card] && i < 2; i++)
      if (is_open(g, SPACES_OF[card][i])) moves[count++] = (Move){card, SPACES_OF[card][i]};
  int plain = count;
  for (int space = 0; space < 100; space++) {
    if (hand[WILD] && is_open(g, space) && (!plain || turn->on_three_or_four[space]))
      moves[count++] = (Move){WILD, space};
    if (hand[REMOVING] && is_removable(g, space)) moves[count++] = (Move){REMOVING, space};
  }
  if (g->swap_ends_turn && !(count && open_spaces(g) <= NEARLY_FULL))
    for (int card = 0; card < WILD; card++)
      if (hand[card] && is_dead(g, card)) moves[count++] = (Move){card, NONE};
  if (!count) moves[count++] = (Move){NONE, NONE};
  return count;
}

static int can_win(const Game *g) {
  const signed char *hand = g->hands[g->turn];
  for (int space = 0; space < 100; space++) {
    if (!is_open(g, space) || !(hand[WILD] || hand[CARD_AT[space]])) continue;
    Game after = *g;
    advance(&after, (Move){WILD, space});
    if (after.winner != NONE) return 1;
  }
  return 0;
}

static int free_swap(const Game *g) {
  for (int card = 0; card < WILD && !g->swap_ends_turn && g->swapped < g->swaps_a_turn; card++)
    if (g->hands[g->turn][card] && is_dead(g, card)) return can_win(g) ? NONE : card;
  return NONE;
}

static int challenger_to(int favourite, const float *chances, int count) {
  double blind = uniform() < BLIND, total = 0;
  int challenger = favourite;
  for (int i = 0; i < count; i++) {
    double weight = i == favourite ? 0 : blind ? 1 : exp((chances[i] - chances[favourite]) / WARMTH);
    if (uniform() * (total += weight) < weight) challenger = i;
  }
  return challenger;
}

// Make one move, and fill in its step. With `rows`, there is a toss, and they get its two moves'
// inputs. Returns what the move cost, next to the favourite.
static float take_turn(Game *g, const Network *net, Step *step, float *rows) {
  static float inputs[MOST_MOVES][MOST_INPUTS];
  Turn turn;
  Move moves[MOST_MOVES];
  float chances[MOST_MOVES];
  begin_turn(&turn, g);
  int count = list_moves(moves, &turn), best = 0;
  for (int i = 0; i < count; i++) {
    Game after = *g;
    advance(&after, moves[i]);
    describe(inputs[i], &turn, &after);
    chances[i] = after.is_over ? result(&after, side_to_move(g)) : chance_of(net, inputs[i]);
    if (chances[i] > chances[best]) best = i;
  }
  int pick = best, other = rows && chances[best] < 1 ? challenger_to(best, chances, count) : best;
  if (other != best) {
    float share = chances[best] - chances[other] < CLOSE ? IF_CLOSE : IF_NOT;
    if (uniform() < share) pick = other, other = best;
    step->surprise = pick == best ? share : 1 - share;
  }
  if (rows) memcpy(mempcpy(rows, inputs[pick], 4 * net->inputs), inputs[other], 4 * net->inputs);
  step->card = moves[pick].card, step->space = moves[pick].space, step->chance = chances[pick];
  play(g, moves[pick]);
  return chances[best] - chances[pick];
}

static void spar(Game *g) {
  Turn turn;
  Move moves[MOST_MOVES];
  begin_turn(&turn, g);
  play(g, steady_move(g, moves, list_moves(moves, &turn)));
}

// Play each game for up to `turns` turns, in place. Returns how many steps were written.
int play_games(Game *games, int count, const Network *net, int turns, int first_seed, Step *steps, float *rows) {
  int made = 0;
  for (int number = 0; number < count; number++) {
    Game *g = &games[number];
    Step *latest[12] = {0};
    seed = (uint64_t)first_seed << 32 | number;
    for (int turn = 0; turn < turns && !g->is_over; turn++) {
      for (int card; (card = free_swap(g)) != NONE;) play(g, (Move){card, NONE});
      if (g->turn == g->sparring_seat) {
        spar(g);
        continue;
      }
      Step *step = &steps[made];
      *step = (Step){number, g->turn, side_to_move(g), open_spaces(g), .following = NONE};
      float cost = take_turn(g, net, step, rows ? rows + 2L * made * net->inputs : 0);
      for (int seat = 0; seat < g->players; seat++)
        if (latest[seat]) latest[seat]->amend += g->side_of[seat] == step->side ? cost : -cost / (g->sides - 1);
      if (g->is_over) break;
      if (latest[step->seat]) latest[step->seat]->following = made;
      latest[step->seat] = step, made++;
    }
    for (int seat = 0; seat < g->players; seat++)
      if (latest[seat]) latest[seat]->result = result(g, g->side_of[seat]);
  }
  return made;
}

// A sparring partner for two players, who plays much as bots/steady.py does. A network that only
// ever meets itself learns to expect an opponent as patient with its jacks as it is.

static const int VALUE[] = {0, 1, 4, 16, 128, 0};  // of a five, by its chips

static int worth(const Game *g, int side) {
  int total = 0;
  for (int line = 0; line < LINES; line++) total += VALUE[(int)fmax(chips_in(g, side, line), 0)];
  return total;
}

// How many open spaces would give the side a sequence.
static int finishing_spaces(const Game *g, int side) {
  uint8_t finishes[100] = {0};
  int count = 0;
  for (int line = 0; line < LINES; line++)
    if (chips_in(g, side, line) == 4)
      for (int i = 0; i < 5; i++) count += is_open(g, LINE[line][i]) && !finishes[LINE[line][i]]++;
  return count;
}

static Move steady_move(const Game *g, const Move *moves, int count) {
  int me = side_to_move(g), rival = 1 - me, points[100] = {0}, on_four[100] = {0};
  for (int line = 0; line < LINES; line++) {
    int ours = chips_in(g, me, line), theirs = chips_in(g, rival, line);
    int gain = ours != NONE && ours < 4 ? VALUE[ours + 1] - VALUE[ours] : 0;
    for (int i = 0; i < 5; i++) {
      points[LINE[line][i]] += gain + (theirs != NONE ? VALUE[theirs] : 0);
      on_four[LINE[line][i]] |= ours == 4 || theirs == 4;
    }
  }
  int threats = finishing_spaces(g, rival), lead = worth(g, me) - worth(g, rival);
  Move choice = moves[0];
  double best = -1;
  for (const Move *move = moves; move < moves + count && move->space != NONE; move++) {
    int is_plain = move->card < WILD;
    double merit = uniform() + is_plain * 1e5 + 2 * points[move->space] + is_plain;
    if (on_four[move->space]) {  // the only place for a jack
      Game after = *g;
      advance(&after, *move);
      int stopped = threats - finishing_spaces(&after, rival);
      if (move->card == REMOVING) merit = uniform() + 2 * (worth(&after, me) - worth(&after, rival) - lead);
      if (move->card == WILD || (move->card == REMOVING && stopped > 0)) merit += 1e5;
      merit += 1e9 * (after.winner == me) + 1e7 * stopped * (g->needs[rival] == 1)
          + 1e6 * (after.made[me] - g->made[me]);
    }
    if (merit > best) best = merit, choice = *move;
  }
  return choice;
}

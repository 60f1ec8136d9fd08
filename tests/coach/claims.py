"""What each of the coach's facts means, as assertions. A fact is known only by its class's name."""

from sequence_teach.engine.board import CARD_AT

from .by_hand import COLOURS, FIVES, THROUGH, step_of


def check(fact, board, move, good):
    """`good` says whether a move is one of the good ones."""
    if fact is not None:
        getattr(Claims(board, move, good), type(fact).__name__)(fact)


class Claims:
    def __init__(self, board, move, good):
        self.board, self.move, self.good = board, move, good
        self.after, self.me, self.space = board.after(move), board.me, move.space
        self.removes = move.space in board.chips

    def _check(self, fact):
        check(fact, self.board, self.move, self.good)

    def _own(self, own, after=None):
        after = after or self.after
        assert after.is_live(self.me, own.line)
        assert own.chips == 5 - len(after.gaps(own.line))
        assert len(own.held) == after.held(own.line)
        assert all(gap in after.gaps(own.line) and CARD_AT[gap] in after.hand for gap in own.held)

    def _built(self, own):
        """Your line has your chip or your cards in it, besides the move."""
        self._own(own)
        assert own.line in self.board.lines_built(self.move)

    def TheirLine(self, theirs):
        rival, line = COLOURS[theirs.rival], theirs.line
        assert self.board.is_live(rival, line)
        assert theirs.chips == 5 - len(self.board.gaps(line))
        assert sum(space in self.board.chips for space in FIVES[line]) >= 2
        assert self.space in FIVES[line]
        # A line through a gap that already scores was never a way to score.
        assert not {*self.board.fours(rival)} & {*FIVES[line]}
        if self.removes:
            assert len(self.after.gaps(line)) > len(self.board.gaps(line))
        else:
            assert not self.after.is_live(rival, line)

    def WinsNow(self, _):
        assert self.after.view.winner == self.me

    def WinsNext(self, _):
        assert any(map(self.after.can_fill, self.after.winning_gaps(self.me)))

    def Threat(self, threat):
        board, rivals = self.board, [COLOURS[rival] for rival in threat.rivals]
        fours = {
            line for rival in rivals for lines in board.fours(rival).values() for line in lines
        }
        assert threat.lines
        assert {*threat.lines} <= fours
        assert all(any(gap in board.fours(rival) for rival in rivals) for gap in threat.gaps)
        assert {*threat.closed} <= {gap for r in board.rivals for gap in board.closed(self.move, r)}
        assert not threat.wins or all(map(board.winning_gaps, rivals))
        if threat.excuse is None:
            assert any(board.closed(self.move, rival) for rival in rivals)
            assert not threat.is_close or any(map(self.good, board.plain_moves))
            return
        (rival,) = rivals
        gaps, near = board.fours(rival), {space for line in fours for space in FIVES[line]}
        moves = [move for move in board.moves if move.space in near]
        stops = [move for move in moves if len(board.after(move).fours(rival)) < len(gaps)]
        assert not threat.is_close or any(map(self.good, stops))
        assert threat.wins == bool(board.winning_gaps(rival))
        last = board.view.last_move
        assert {
            "SWAP_FIRST": self.after.view.turn == board.view.turn,
            "NO_STOP": not stops,
            "NO_CARD": not board.outs(gaps),
            "ONLY_WILD": {*board.outs(gaps)} <= {*board.wild},
            "TOO_MANY": all(board.after(move).fours(rival) for move in stops),
            "PASSED_UP": last and last.space not in near,
            "NO_WIN": not board.winning_gaps(rival),
            "FEW_OUTS": threat.outs == len(board.outs(threat.gaps)) <= 4,
            "A_RISK": True,
        }[threat.excuse.name]

    def Scores(self, deed):
        assert {*deed.lines} == {*self.after.made(self.me)} - {*self.board.made(self.me)}
        assert not deed.stops or any(self.board.closed(self.move, r) for r in self.board.rivals)
        assert not deed.needs_jack or CARD_AT[self.space] not in self.board.hand
        if deed.sets_up_a_win:
            self.WinsNext(deed)
        if deed.spare:
            self._own(deed.spare)
            spaces = {*FIVES[deed.spare.line]} - {*FIVES[deed.lines[0]]}
            assert any(self.after.chips.get(space) == self.me for space in spaces)

    def Stops(self, deed):
        board, after, rival = self.board, self.after, COLOURS[deed.rival]
        closed, left = board.closed(self.move, rival), after.fours(rival)
        assert closed
        most = [max((len(board.outs([gap])) for gap in gaps), default=0) for gaps in (closed, left)]
        assert {
            "ALL": not any({*after.fours(r)} & {*board.fours(r)} for r in board.rivals),
            "ONE_SIDES": not left,
            "WINNING": board.winning_gaps(rival) and not after.winning_gaps(rival),
            "LIKELIER": most[0] > most[1] and deed.outs == len(board.outs(left)),
            "SOME": left,
        }[deed.gap.name]
        assert not deed.needs_jack or CARD_AT[self.space] not in board.hand
        if deed.own:
            self._built(deed.own)
        self._check(deed.why)

    def InEveryFour(self, _):
        fours = [
            line for r in self.board.rivals for at in self.board.fours(r).values() for line in at
        ]
        assert len(fours) > 1
        assert all(self.space in FIVES[line] for line in fours)

    def InYourWay(self, why):
        self._built(why.own)
        assert not self.board.is_live(self.me, why.own.line)

    def AlsoIn(self, why):
        self.TheirLine(why.theirs)

    def Irreplaceable(self, why):
        assert why.card == CARD_AT[self.space]
        assert why.card not in self.board.unseen

    def AnyChip(self, _):
        rival = self.board.chips[self.space]
        lines = [line for line in THROUGH[self.space] if self.board.is_live(rival, line)]
        removals = [move for move in self.board.moves if move.card == self.move.card]
        assert any(
            all(
                self.good(move) or move == self.move
                for move in removals
                if move.space in FIVES[line]
            )
            for line in lines
        )

    def Breaks(self, deed):
        rival = COLOURS[deed.rival]
        assert deed.line in self.board.made(rival)
        assert len(self.after.made(rival)) < len(self.board.made(rival))

    def Forks(self, deed):
        new = {*self.after.fours(self.me)} - {*self.board.fours(self.me)}
        assert len(new) == len(deed.lines) > 1
        assert {gap for own in deed.lines for gap in self.after.gaps(own.line)} == new
        for own in deed.lines:
            self._built(own)

    def Builds(self, deed):
        self._built(deed.own)
        assert not self.removes
        if deed.second:
            self._built(deed.second)
            assert {*FIVES[deed.own.line]} & {*FIVES[deed.second.line]} == {self.space}
        if deed.goes_first:
            assert not all(self.good(m) for m in self.board.plain_moves if m.space in deed.own.held)
        if deed.jack_finishes:
            assert deed.own.chips == 4
            assert {*self.after.hand} & {*self.board.wild}
        self._check(deed.spoils)

    def SetsUpWin(self, deed):
        self._own(deed.own)
        (gap,) = self.after.gaps(deed.own.line)
        assert gap in self.after.winning_gaps(self.me)
        assert self.after.can_fill(gap)

    def Clears(self, deed):
        assert self.removes
        self.InYourWay(deed)
        self._check(deed.spoils)

    def Spoils(self, deed):
        self.TheirLine(deed.theirs)
        self._check(deed.why)

    def HasRoom(self, deed):
        assert deed.fives == sum(self.after.is_live(self.me, line) for line in THROUGH[self.space])
        assert deed.fives >= 8
        assert deed.fives < 15 or (self.space[0] in "defg" and self.space[1:] in "4567")

    def Swaps(self, deed):
        assert all(s in self.board.chips for s, card in CARD_AT.items() if card == self.move.card)
        assert deed.is_free == (self.after.view.turn == self.board.view.turn)

    def Idles(self, deed):
        assert self.after.made(self.me) == self.board.made(self.me)
        assert not any(self.board.closed(self.move, rival) for rival in self.board.rivals)
        uses = [move for move in self.board.plain_moves if move.card == self.move.card]
        assert not deed.is_spare or all(self._fullness(move) < 3 for move in uses)

    def _fullness(self, move):
        return max(map(self.board.after(move).full, self.board.lines_added_to(move)), default=0)

    def _spoils_a_three(self, move):
        board = self.board
        return any(
            board.is_live(rival, line)
            and len(board.gaps(line)) == 2
            and not {*board.fours(rival)} & {*FIVES[line]}
            for rival in board.rivals
            for line in THROUGH[move.space]
        )

    def Contrast(self, contrast):
        assert contrast.is_close == self.good(contrast.other)
        if contrast.flaw:
            assert self._has_flaw(contrast.flaw.name, contrast.other, contrast.own, contrast.card)

    def _has_flaw(self, flaw, other, own, card):
        board, me, then = self.board, self.me, self.board.after(other)
        scores = len(then.made(me)) > len(board.made(me))
        is_jack, is_wild = other.card[0] == "J", other.card in board.wild
        stopped = [rival for rival in board.rivals if board.closed(self.move, rival)]
        match flaw:
            case "TAKES_THE_TURN":
                return other.space is None and then.view.turn != board.view.turn
            case "OTHER_FIVE":
                return other.space == self.space and then.made(me) != self.after.made(me)
            case "NO_WIN_YET":
                return scores and not then.view.winner
            case "CAN_WAIT" | "HOLDS_BOTH":
                assert (board.hand.count(card) == 2) == (flaw == "HOLDS_BOTH")
                is_kept = card in self.after.hand and other.space not in self.after.chips
                return is_kept and card == CARD_AT[other.space] and card not in board.unseen
            case "MAY_DRAW":
                return scores and is_wild and card == CARD_AT[other.space] and card in board.unseen
            case "CARD_WOULD_DO":
                return is_wild and card == CARD_AT[other.space] and card in board.hand
            case "CHEAP_WILD" | "CHEAP_REMOVAL":
                is_quiet = not scores and not any(map(board.fours, board.rivals))
                return is_jack and is_quiet and is_wild == (flaw == "CHEAP_WILD")
            case "SPENDS_JACK":
                return is_jack and other.card in self.after.hand
            case "JACK_TO_SPARE":
                return (
                    any(c[0] == "J" and c not in board.wild for c in self.after.hand)
                    and self.removes
                )
            case "GAP_AT_RISK":
                return not scores and board.outs([self.space])
            case "LEAVES_A_GAP":
                return then.fours(stopped[0]) and not self.after.fours(stopped[0])
            case "WRONG_GAP":
                return {*board.closed(self.move, stopped[0])} <= {*then.fours(stopped[0])}
            case "STOPS_IT_TOO":
                return board.closed(other, stopped[0])
            case "REPLACEABLE":
                return other.space in board.chips and CARD_AT[other.space] == card in board.unseen
            case "OPENS_LESS":
                return other.space in board.chips and self._fullness(other) < self._fullness(
                    self.move
                )
            case "CARD_NEEDED":
                self._own(own)
                return other.card == card in [CARD_AT[gap] for gap in own.held]
            case "CARD_GONE":
                self._own(own, then)
                is_needed = card in [CARD_AT[gap] for gap in then.gaps(own.line)]
                return is_needed and board.view.discards.count(card) == 2
            case "NO_MORE_CARDS":
                self._own(own, then)
                return other.space in FIVES[own.line] and not then.held(own.line)
            case "ONE_LINE":
                good = [line for line in board.lines_added_to(other) if then.full(line) >= 3]
                return len({*map(step_of, good)}) <= 1 and not self._spoils_a_three(other)
            case "SHORTER":
                return own.full == self._fullness(other) < self._fullness(self.move)
            case "NO_LINE":
                return not board.lines_added_to(other)
            case "NOTHING_MUCH":
                return all(self._fullness(move) < 3 for move in board.plain_moves)
            case "NO_BLOCK":
                return self._spoils_a_three(self.move) and not self._spoils_a_three(other)
        raise AssertionError(f"Nothing checks {flaw}")

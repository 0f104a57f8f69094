package catalog

import "github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"

// Stages 06 to 10.

var ordering = Exercise{
	Stage: "06-ordering",
	Goal:  "Try the likeliest moves first, and learn from every cutoff.",
	Parts: []Part{{
		File: "ranks.go", Func: "CaptureRank",
		Task: `rank a capture by move.Victim() first and move.Piece() second, in
steps of materialRank. Kinds are numbered from Pawn, 1, up to King, 6. A move
whose victim is board.NoKind ranks 0, and any capture must rank above that.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"Queen takes rook must come before pawn takes bishop. How much must one step of victim weigh, to outweigh any difference in attacker?",
			"Think of a two-digit number: the victim is the high digit, and the attacker counts against it in the low one.",
			"For a capture, return materialRank * (8*int(move.Victim()) - int(move.Piece())).",
		},
	}, {
		File: "killers.go", Func: "killers.add",
		Task: `make move the first killer, k[ply][0], and keep the one before it
as the second. The two must not end up the same move.`,
		Cut: stub(""),
		Hints: [Hints]string{
			"The same reply refutes five moves in a row. What should the second slot hold afterwards?",
			"If move is the first killer already, there is nothing to do. Otherwise the old first one moves down.",
			"If move != k[ply][0], set k[ply] to pair{move, k[ply][0]}.",
		},
	}, {
		File: "search.go", Func: "Searcher.search",
		Task: `this is stage 04's search. Take the moves from s.order.Moves,
and tell s.order.Reward of each move that causes a cutoff.`,
		Cut: cut(starter.BodyFrom("04-alphabeta")),
		Hints: [Hints]string{
			"Killers and history know only what they are told. At which line does the search learn that a move was a refutation?",
			"s.order.Moves is an iterator, so its loop has one variable. Reward wants the board as it was before the move, so call it after Undo.",
			"Loop with \"for move := range s.order.Moves(b, ply)\", and call s.order.Reward(b, move, depth, ply) just before you return s.Cutoff(score).",
		},
	}},
}

var quiescence = Exercise{
	Stage: "07-quiescence",
	Goal:  "Play out the captures and checks before you judge a position.",
	Parts: []Part{{
		File: "quiesce.go", Func: "Quiescer.Quiesce",
		Task: `this judges the position at once, even in the middle of a fight.

Make it an alpha-beta search like the one in search.go, over the moves of
q.forcing(b, depth).BestFirst(). Nobody has to capture: the side to move may
"stand pat" on q.evaluate(b), as if that were the score of a first move,
unless it is in check. At LastDepth, evaluate and stop whatever is going on.`,
		Cut: stub(`q.EnterWindow(b, depth, ply, alpha, beta)
			if score, over := minimax.Outcome(b, ply); over {
				return q.Leaf(score)
			}
			return q.Leaf(q.evaluate(b))`),
		Hints: [Hints]string{
			"Your only capture loses the queen. What is the position worth? And is that still so if you are in check?",
			"Start best at -engine.Infinity. Out of check, make it the evaluation, and treat that like any score: return if it reaches beta, else let it raise alpha. Then comes the usual loop.",
			"If !b.InCheck() || depth == LastDepth: best = q.evaluate(b); return q.Leaf(best) if best >= beta or depth == LastDepth; alpha = max(alpha, best). Then score each forcing move with -q.Quiesce(b, depth-1, ply+1, -beta, -alpha).",
		},
	}},
}

var transposition = Exercise{
	Stage: "08-transposition",
	Goal:  "Remember what each search proved, and never prove it twice.",
	Parts: []Part{{
		File: "zobrist.go", Func: "Key",
		Task: `XOR together the numbers of all the facts in b.Position(): a
PieceKey for each piece, and one RightsKey.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"Two diagrams look alike. What else must agree before the same moves are legal in both?",
			"A Position has Squares, Turn, Castling and EnPassant. Its move counters are not part of the key.",
			"Start from RightsKey(p.Turn, p.Castling, p.EnPassant), and for each occupied square do key ^= PieceKey(p.Squares[sq], sq).",
		},
	}, {
		File: "entry.go", Func: "Entry.Answers",
		Task: `say yes only if e looked far enough, and its score is either
exact or a bound that puts the true score outside the window.`,
		Cut: stub("return false"),
		Hints: [Hints]string{
			"You know that a position is worth at least 50. For which windows is that all that you need to know?",
			"\"At least\" settles the matter if it reaches beta, and \"at most\" if it does not beat alpha. A deeper entry is as good as one of equal depth.",
			"If e.Depth < depth, no. Otherwise yes for Exact, for Lower with e.Score >= beta, and for Upper with e.Score <= alpha.",
		},
	}, {
		File: "entry.go", Func: "movedMate",
		Task: `if engine.IsMate(score), return the score of the same mate so many
plies further off. The mate may be ours or theirs, and plies may be negative.`,
		Cut: stub("return score"),
		Hints: [Hints]string{
			"Mating in 3 plies scores Mate-3, and being mated in 3 scores -Mate+3. What does each become at 5 plies?",
			"A mate that is further off has a score nearer to zero, whichever its sign.",
			"Return score if it is no mate, score - plies if it is positive, and score + plies otherwise.",
		},
	}, {
		File: "search.go", Func: "Searcher.search",
		Task: `this is stage 07's search. Give it the table.

Before the loop, s.table.Probe for s.key(b). If ply > 1 and the entry Answers,
return s.TableHit with its score. (The root needs a move, and the table cannot
know whether our move or the reply repeats a position of this game.)
Take the moves from HashFirst. At both ways out of the loop, s.table.Store an
Entry: the score, the depth, the Bound that it proves, and the best move if any.`,
		Cut: cut(starter.BodyFrom("07-quiescence"), starter.Replace("s.order.", "s.Order.")),
		Hints: [Hints]string{
			"A node can end in three ways: a cutoff, no move above alpha, or a best move inside the window. What does each prove about the true score?",
			"A cutoff stores Lower, with the move that caused it. After the loop store Upper, unless some move raised alpha: then store Exact, with that move. Note it when it happens, since alpha itself changes.",
			"Keep best := Entry{Score: -engine.Infinity, Depth: depth, Bound: Upper}, set best.Move and best.Bound = Exact where alpha rises, and end with s.table.Store(key, ply, best). Loop over HashFirst(b, known.Move, s.Order, ply).",
		},
	}},
}

var parallel = Exercise{
	Stage: "09-parallel",
	Goal:  "Share the moves out among goroutines, which prune with each other's scores.",
	Parts: []Part{{
		File: "pool.go", Func: "Searcher.share",
		Task: `one worker searches every move here. Give each of s.workers a
goroutine, and let each take the next move that nobody has taken.

A board and a meter serve one goroutine: use b.Clone(), and the worker's own
meter. All share best, so guard it, and s.BestFrom too. When time runs out a
search unwinds by panicking: each goroutine must "defer w.meter.Recover()",
and once they have all ended you must call s.Checkpoint().`,
		Cut: stub(`w, depth := s.workers[0], best.Depth
			for _, move := range moves {
				b.Play(move)
				score := -w.Subtree(w.meter, b, depth-1, ply+1, -engine.Infinity, -best.Score)
				b.Undo()

				if score > best.Score {
					best.Move, best.Score = move, score
					s.BestFrom(w.meter, ply, move, score)
				}
			}
			return best`),
		Hints: [Hints]string{
			"Which variables does the loop's body touch? For each: can every goroutine have its own, or must they take turns?",
			"Put the moves in a buffered channel and close it; each goroutine ranges over it. Lock to read the bound before each move, unlock to search, and lock again to compare, since best may have risen meanwhile.",
			"For each worker: b := b.Clone(), then pool.Go(func() { defer w.meter.Recover(); for move := range queue { ... } }) with a sync.WaitGroup. End with pool.Wait(), s.Checkpoint() and return best.",
		},
	}},
}

var bitboards = Exercise{
	Stage: "10-bitboards",
	Goal:  "Move sets of squares by shifting, look up a slider's attacks, and keep the sums as pieces go. The board breaks the rules until you have.",
	Parts: []Part{{
		File: "bitboard.go", Func: "Bitboard.East",
		Task: `shift the whole set. Bit 0 is a1, bit 7 is h1 and bit 8 is a2.
A square on FileH falls off the board.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"One file to the right is one bit higher. Where does that take h1?",
			"Clear the h-file before you shift: x &^ y is x without the bits of y.",
			"Return (b &^ FileH) << 1.",
		},
	}, {
		File: "bitboard.go", Func: "Bitboard.West",
		Task: `the same, the other way.`,
		Cut:  stub("return 0"),
		Hints: [Hints]string{
			"Which file falls off the board this time?",
			"Clear the a-file, then shift towards the low bits.",
			"Return (b &^ FileA) >> 1.",
		},
	}, {
		File: "magic.go", Func: "Magic.Index",
		Task: `keep the occupied squares that are in m.Mask, multiply them by
m.Number, and keep the top bits of the product by shifting it right by m.shift.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"Should a piece that is not in the rook's way change the index? And at which end of the product do the bits gather?",
			"Mask, multiply, shift, in that order and all in 64 bits. Narrow to 32 bits only at the end.",
			"Return uint32(uint64(occupied&m.Mask) * m.Number >> m.shift).",
		},
	}, {
		File: "incremental.go", Func: "Board.remove",
		Task: `this takes the piece off the board, but leaves it in the key, the
worth and the force. Undo all that add does to them.`,
		Cut: stub("b.lift(side, kind, sq)"),
		Hints: [Hints]string{
			"add changes three sums. What is the opposite of each change?",
			"The opposite of adding is subtracting, and the opposite of XOR is the same XOR again.",
			"With share := &shares[side][kind][sq]: XOR share.key into b.key, and subtract share.worth and share.force where add adds them.",
		},
	}},
}

package catalog

import "github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"

// Stages 11 to 18.

var positional = Exercise{
	Stage: "11-positional",
	Goal:  "Slide from middlegame to endgame, and read a pawn structure with a few shifts.",
	Parts: []Part{{
		File: "evaluate.go", Func: "Taper",
		Task: `blend the two: all of w.Middle at FullPhase, all of w.End at 0,
and in proportion between.`,
		Cut: stub("return int(w.Middle)"),
		Hints: [Hints]string{
			"At phase 6 of 24, how many parts of the answer are middlegame, and how many endgame?",
			"It is a weighted mean. These are whole numbers, so multiply first and divide last.",
			"Return (int(w.Middle)*phase + int(w.End)*(FullPhase-phase)) / FullPhase.",
		},
	}, {
		File: "pawns.go", Func: "judge.weakPawns",
		Task: `j.add to side a DoubledPawn for each pawn with one of its own
behind it on its file, and an IsolatedPawn for each with none of its own on
either next file. See ahead, files and beside in judge.go.`,
		Cut: stub(""),
		Hints: [Hints]string{
			"Which set holds every square that has one of our pawns behind it? And which holds every file next to one of them?",
			"Neither needs a loop: build a set of squares from j.b.Pieces(side, board.Pawn), intersect, and Count.",
			"The doubled ones are pawns & ahead(side, pawns), and the isolated ones pawns &^ beside(files(pawns)).",
		},
	}, {
		File: "pawns.go", Func: "judge.passedPawns",
		Task: `make passed the set of our pawns that have no enemy pawn ahead
of them on their own file or either next file, and none of ours in their way.`,
		Cut: cut(starter.Statement("own, guarded :=", ""), starter.Statement("passed :=", "var passed bitboards.Bitboard")),
		Hints: [Hints]string{
			"Look from the other side: which squares do the enemy's pawns still have in front of them?",
			"Take all that is ahead of the enemy's pawns, as they march, and widen it by a file each way. Also strike out what lies behind our own pawns.",
			"With guarded := ahead(them, their pawns), passed is own &^ (guarded | beside(guarded) | ahead(them, own)).",
		},
	}},
}

var tuning = Exercise{
	Stage: "12-tuning",
	Goal:  "Measure how badly the weights predict results, and find which way is downhill. (Your build plays with the weights that we fitted.)",
	Parts: []Part{{
		File: "fit.go", Func: "Expect",
		Task: `use the logistic curve, 1 / (1 + e^-x), with the score in units
of scale for x.`,
		Cut: stub("return 0.5"),
		Hints: [Hints]string{
			"What should a level score promise? And a huge lead?",
			"math.Exp gives e to a power. A growing score must make that term vanish.",
			"Return 1 / (1 + math.Exp(-score/scale)).",
		},
	}, {
		File: "fit.go", Func: "Model.Error",
		Task: `a sample's miss is what m.score leads you to Expect, less its
result. Return the mean of the squares.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"Should two misses in opposite directions cancel? Should more samples mean more error?",
			"Square each miss, add them up, and divide by the number of samples.",
			"For each i, miss := Expect(m.score(&samples[i])) - samples[i].result. Return the sum of miss*miss over float64(len(samples)).",
		},
	}, {
		File: "fit.go", Func: "Model.Gradient",
		Task: `differentiate Error by each half of each weight, with the chain
rule. Where Expect is e, its slope is e*(1-e)/scale. See m.score for what a
weight adds to a sample's score.`,
		Cut: stub("return new(Model)"),
		Hints: [Hints]string{
			"A weight moves the score, the score moves the expectation, and that moves the squared miss. What is the slope of each link?",
			"For one sample, multiply 2*miss by Expect's slope, and divide by the number of samples. Each of its counts then takes that, times its lead, times s.middle or s.end.",
			"blame := 2 * (e - s.result) * e * (1 - e) / scale / n. For each c of s.counts, add blame*lead*s.middle to slope[c.feature][0], and blame*lead*s.end to [1].",
		},
	}},
}

var pvs = Exercise{
	Stage: "13-pvs",
	Goal:  "Ask only whether a move is better, and bet that the score will stay where it was.",
	Parts: []Part{{
		File: "search.go", Func: "Searcher.try",
		Task: `this gives every move the whole window. Keep that for the first.
Scout any other with our window narrowed to (alpha, alpha+1), and search it
again only if its score turns out to lie between alpha and beta.`,
		Cut: cut(starter.Statement("if tried > 0", "")),
		Hints: [Hints]string{
			"A scout says that a move beats alpha. Do you now know its score? When do you not need to?",
			"The opponent sees (alpha, alpha+1) as (-alpha-1, -alpha). At most alpha, the move is no good; at least beta, it is a cutoff. Either way you are done.",
			"If tried > 0: score := -s.search(b, depth-1, ply+1, -alpha-1, -alpha), and return it if score <= alpha || score >= beta. Otherwise fall through.",
		},
	}, {
		File: "aspiration.go", Func: "Aspire",
		Task: `begin with firstMargin either side of guess. While the score is
not strictly inside the window, widen that side, by more each time, and search
again. Never give search a bound beyond engine.Infinity.`,
		Cut: stub("return search(-engine.Infinity, engine.Infinity)"),
		Hints: [Hints]string{
			"The search returns exactly alpha. Is that the score, or only the most that it could be?",
			"Loop with a margin that doubles. On score <= alpha lower alpha, on score >= beta raise beta, and otherwise return.",
			"Call search(max(alpha, -engine.Infinity), min(beta, engine.Infinity)). Then set alpha = score - margin, or beta = score + margin, or return score.",
		},
	}},
}

var nullmove = Exercise{
	Stage: "14-nullmove",
	Goal:  "Prune by passing, and know when passing would lie.",
	Parts: []Part{{
		File: "zugzwang.go", Func: "CanPass",
		Task: `say no in check, and straight after a pass, when b.LastMove() is
board.NoMove.`,
		Cut: stub("return false"),
		Hints: [Hints]string{
			"You pass in check. What does the opponent capture?",
			"Both conditions must hold: not in check, and the last move a real one.",
			"Return !b.InCheck() && b.LastMove() != board.NoMove.",
		},
	}, {
		File: "zugzwang.go", Func: "ZugzwangLikely",
		Task: `say yes if the side to move has nothing but its king and pawns.
See b.Force.`,
		Cut: stub("return false"),
		Hints: [Hints]string{
			"Whose pieces give a side a harmless waiting move: its own or the opponent's?",
			"b.Force(side) is the value of all that side has, but for pawns and the king.",
			"Return b.Force(b.Turn()) == 0.",
		},
	}, {
		File: "search.go", Func: "Searcher.passHolds",
		Task: `after the test below, b.Pass(), scout whether we still reach beta,
and b.UndoPass(). Search Reduction(depth, standing-beta) plies less than a real
move would get, but never to less than depth 0.`,
		Cut: cut(
			starter.Statement("depth = max", ""), starter.Statement("b.Pass()", ""), starter.Statement("score :=", ""),
			starter.Statement("b.UndoPass()", ""), starter.Statement("return score", "return false"),
		),
		Hints: [Hints]string{
			"The only question is whether the score reaches beta. Which is the narrowest window that answers it?",
			"Our window is (beta-1, beta), and a pass hands the turn over like any move: negate the score, turn the window round, and add a ply.",
			"Between Pass and UndoPass: score := -s.search(b, max(0, depth-1-Reduction(depth, standing-beta)), ply+1, -beta, -beta+1). Return score >= beta.",
		},
	}},
}

var reductions = Exercise{
	Stage: "15-reductions",
	Goal:  "Look further at checks, and only glance at late quiet moves.",
	Parts: []Part{{
		File: "depth.go", Func: "Extension",
		Task: `give one more ply to a side in check, but not at the root, and
only while ply+depth is below longestLine.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"If every check earns a ply, what ends a search of perpetual check?",
			"There are three conditions, and the answer is 1 only if all of them hold.",
			"Return 1 if b.InCheck() && ply > 0 && ply+depth < longestLine, and otherwise 0.",
		},
	}, {
		File: "depth.go", Func: "Reduction",
		Task: `this reduces every kind of move. Spare captures, promotions and
checks, and the first two moves. The move has been played: it is b.LastMove().`,
		Cut: cut(starter.Statement("if depth <", "")),
		Hints: [Hints]string{
			"The move is on the board already. How can you tell now that it gave check?",
			"Return 0 at once unless the move is Quiet, leaves the opponent out of check, and is late.",
			"Begin with: if tried < 2 || !b.LastMove().Quiet() || b.InCheck(), return 0.",
		},
	}, {
		File: "search.go", Func: "Searcher.try",
		Task: `this is stage 14's. First ask Reduction how many plies less the
move deserves (we are scouting if beta == alpha+1). If any, scout it that much
shallower, and believe the result only if it does not beat alpha.`,
		Cut: cut(starter.BodyFrom("14-nullmove")),
		Hints: [Hints]string{
			"A glance says that a late move is the best so far. Would you stake the game on a glance?",
			"Add one block above the others. It returns when the shallow scout fails, and otherwise falls through to the searches at full depth.",
			"If less := Reduction(b, depth, tried, beta == alpha+1); less > 0, search with depth-1-less and (-alpha-1, -alpha), and return the score if it is <= alpha.",
		},
	}},
}

var pruning = Exercise{
	Stage: "16-pruning",
	Goal:  "Work out an exchange without playing it, and skip what cannot reach the window.",
	Parts: []Part{{
		File: "exchange.go", Func: "recapture",
		Task: `b.Attackers(side, sq, occupied) are the pieces that could take.
Take with the cheapest (see b.Kind), which leaves occupied and becomes the
other side's victim. If the victim is a king and can be taken, return
engine.Mate: that makes its own capture too dear to choose.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"Taking wins the victim, less what the other side then wins. What if that comes to less than nothing?",
			"With no attacker return 0. Otherwise go up from board.Pawn to the first kind among the attackers, clear just one such piece from occupied, and recurse for side.Other().",
			"occupied &^= bitboards.Bit((attackers & b.Kind(kind)).First()); return max(0, material.Value(victim)-recapture(b, side.Other(), sq, kind, occupied)).",
		},
	}, {
		File: "margins.go", Func: "FarAhead",
		Task: `say yes if standing would still reach beta after losing
aheadMargin for each ply. Do not bet beyond marginDepth, or if beta is a mate.`,
		Cut: stub("return false"),
		Hints: [Hints]string{
			"Which way must the margin count, to make the bet safer the more plies are left?",
			"Take the margin from standing. No lead in material says anything about a mate: see engine.IsMate.",
			"Return depth <= marginDepth && !engine.IsMate(beta) && standing-aheadMargin*depth >= beta.",
		},
	}, {
		File: "margins.go", Func: "Hopeless",
		Task: `beyond marginDepth, or in check, no move is hopeless. Otherwise a
quiet move that gives no check is, if futilityMargin for each ply, and once
more, would not lift standing above alpha. So is any move whose Exchange loses
more than exchangeMargin for each ply. Ours also gives up on quiet moves once
many have been tried: add that if you like, and see what a match says.`,
		Cut: stub("return false"),
		Hints: [Hints]string{
			"You are a queen down. Which kinds of move might still save you?",
			"There are three tests, in order: the cases that are never pruned, futility for a move that is Quiet and not b.GivesCheck, and the exchange.",
			"Futile is standing+futilityMargin*(depth+1) <= alpha. End with: return Exchange(b, move) < -exchangeMargin*depth.",
		},
	}},
}

var book = Exercise{
	Stage: "17-book",
	Goal:  "Find a position in a Polyglot book, and choose among its moves by weight.",
	Parts: []Part{{
		File: "book.go", Func: "Encode",
		Task: `pack the move as the comment above says. A book writes castling
(see move.Castles) as the king taking its own rook: e1h1, not e1g1.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"Squares are numbered as ours are. But which of the two has the lowest bits, here and in a board.Move?",
			"For castling, first move the destination to the rook's corner. Our Knight is 2, and the book's is 1.",
			"The code is uint16(to) | uint16(from)<<6, and for a promotion also uint16(move.Promotion()-board.Pawn) << 12.",
		},
	}, {
		File: "book.go", Func: "Book.Entries",
		Task: `return all the entries that have this key, which may be none.`,
		Cut:  stub("return nil"),
		Hints: [Hints]string{
			"The book is in order of its keys. Where are a position's other entries, once you have its first?",
			"slices.BinarySearchFunc finds the first entry whose key is not less. Walk on from there, and mind the end of the book.",
			"Compare with cmp.Compare(e.Key, key), advance end while end < len(book) && book[end].Key == key, and return book[first:end].",
		},
	}, {
		File: "book.go", Func: "Book.Move",
		Task: `look up Key(b), and choose with dice. An entry counts only if it
is the code of one of b.Moves(), and has a weight above 0.`,
		Cut: stub("return board.NoMove"),
		Hints: [Hints]string{
			"The weights are 3 and 1. How many faces has the die, and which of them belong to each move?",
			"Add up the weights of the entries that count, as an int. If that is 0 there is no move. Otherwise roll dice.IntN(total), and see in whose share it falls.",
			"For each entry that counts: total += int(entry.Weight), and make it the choice if dice.IntN(total) < int(entry.Weight). That needs only one pass.",
		},
	}},
}

var mcts = Exercise{
	Stage: "18-mcts",
	Goal:  "Grow a tree by sampling, with greed and curiosity in balance.",
	Parts: []Part{{
		File: "tree.go", Func: "node.mostPromising",
		Task: `return a child that has no visits if there is one. Otherwise
return the one with the highest
  child.mean() + exploration * sqrt(ln(n.visits) / child.visits)`,
		Cut: stub("return &n.children[0]"),
		Hints: [Hints]string{
			"Which term grows for a move that is being neglected? What is it for a move never tried?",
			"Return a pointer into n.children: a loop's own variable is a copy, and visits counted on it are lost. Divide as float64.",
			"For i := range n.children, with child := &n.children[i], the bound is child.mean() + exploration*math.Sqrt(math.Log(float64(n.visits))/float64(child.visits)).",
		},
	}, {
		File: "search.go", Func: "node.record",
		Task: `add this walk to n.wins too. Mind whose wins those are.`,
		Cut:  cut(starter.Statement("n.wins", "")),
		Hints: [Hints]string{
			"Who looks at n.wins, to choose a move: the side to move at n, or at its parent?",
			"The share is for the side to move at n, and wins is for the side that has just moved. The two shares make 1.",
			"n.wins += 1 - share.",
		},
	}},
}

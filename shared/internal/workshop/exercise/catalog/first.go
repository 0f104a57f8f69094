package catalog

import "github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"

// Stages 01 to 05.

var random = Exercise{
	Stage: "01-random",
	Goal:  "Play a legal move by chance: the same moves whenever the seed is the same.",
	Parts: []Part{{
		File: "search.go", Func: "Searcher.Search",
		Task: `this always plays the first legal move. Pick one by chance instead,
with s.dice. The calls on m count the node and report the move: keep them.`,
		Cut: cut(starter.Statement("move :=", "move := moves[0]")),
		Hints: [Hints]string{
			"There are len(moves) moves to choose from. Which indexes may come up, and which may not?",
			"s.dice is a *rand.Rand that New has seeded. Its IntN(n) gives a number from 0 to n-1.",
			"Index moves with s.dice.IntN(len(moves)).",
		},
	}},
}

var material = Exercise{
	Stage: "02-material",
	Goal:  "Count the material, and know when the game is over and it no longer matters.",
	Parts: []Part{{
		File: "evaluate.go", Func: "Evaluate",
		Task: `add up the Value of every piece of the side to move, and take away
the opponent's. "for sq := range board.Square(64)" visits every square,
b.PieceAt(sq) has a Kind and a Color, and b.Turn() is the side to move.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"White is a rook up and it is Black's turn. Is that good or bad for the side to move?",
			"Sum from White's side first, then turn the sum round if Black is to move. Color.Sign() is 1 for White and -1 for Black; an empty square is worth 0.",
			"For each square add piece.Color().Sign() * Value(piece.Kind()), and return b.Turn().Sign() times the sum.",
		},
	}, {
		File: "evaluate.go", Func: "Outcome",
		Task: `b.Ending() is board.Ongoing, board.Checkmate or one of several
draws. Score them with engine.Mate and engine.Draw.`,
		Cut: stub("return 0, false"),
		Hints: [Hints]string{
			"When a position is checkmate, whose turn is it: the winner's or the loser's?",
			"There are three cases: the game goes on, the side to move is mated, and everything else, which is a draw.",
			"Switch on b.Ending(): Ongoing gives (0, false), Checkmate gives (-engine.Mate, true), and the default is (engine.Draw, true).",
		},
	}},
}

var minimax = Exercise{
	Stage: "03-minimax",
	Goal:  "Look ahead: try every move and every reply, and expect the best of both sides.",
	Parts: []Part{{
		File: "search.go", Func: "Searcher.search",
		Task: `this judges the position as it stands. Make it look ahead.

Stop if Outcome(b, ply) says that the game is over, or if no depth is left.
Otherwise try each of b.Moves(), between b.Play(move) and b.Undo(), and
return the score of the best. Keep the meter informed:

  s.Enter(b, depth, ply)     first of all
  s.Best(ply, move, score)   whenever a move is the best so far
  return s.Leaf(score)       when you stop without trying a move
  return s.Leave(best)       when you have tried them all`,
		Cut: stub("s.Enter(b, depth, ply)\nreturn s.Leaf(s.evaluate(b))"),
		Hints: [Hints]string{
			"After b.Play(move) it is the opponent's turn. If search can score that position for the opponent, what is the move worth to you?",
			"Ask Outcome first, then test for depth 0. Then start best at -engine.Infinity, and for each move call search with one less depth and one more ply. Stage 02's Search has the same loop.",
			"In the loop: b.Play(move); score := -s.search(b, depth-1, ply+1); b.Undo(); and if score > best, keep it and call s.Best(ply, move, score).",
		},
	}, {
		File: "outcome.go", Func: "Outcome",
		Task: `every mate scores the same here, so the winner need never get on
with it. Being mated ply plies from the root must score -engine.Mate + ply.`,
		Cut: cut(starter.Statement("if score == -engine.Mate", "")),
		Hints: [Hints]string{
			"Would you rather be mated now or in four plies? Which must then have the higher score?",
			"material.Outcome gives -engine.Mate for a mate and engine.Draw for a draw. Only the first has a distance.",
			"Before the last return: if score == -engine.Mate, add ply to it.",
		},
	}},
}

var alphabeta = Exercise{
	Stage: "04-alphabeta",
	Goal:  "Find minimax's score and move, and skip every move that cannot change them.",
	Parts: []Part{{
		File: "search.go", Func: "Searcher.search",
		Task: `this is stage 03's search, which ignores alpha and beta. Use them.

Hand the window down as the opponent sees it, raise alpha when a move beats
it, and "return s.Cutoff(score)" as soon as one is too good to be allowed.`,
		Cut: cut(
			starter.BodyFrom("03-minimax"),
			starter.Replace("s.Enter(b, depth, ply)", "s.EnterWindow(b, depth, ply, alpha, beta)"),
			starter.Replace("Outcome(", "minimax.Outcome("),
			starter.Replace("ply+1)", "ply+1, -engine.Infinity, engine.Infinity)"),
		),
		Hints: [Hints]string{
			"You are sure of at least alpha. Seen from the other side of the board, is that the opponent's floor or ceiling, and with which sign?",
			"Three changes: the bounds change sign and change places on the way down; a score that reaches beta ends the loop; a score above alpha becomes alpha.",
			"Search each move with (-beta, -alpha). Then: if score >= beta, return s.Cutoff(score); if score > alpha, set alpha = score and call s.Best.",
		},
	}},
}

var piecesquare = Exercise{
	Stage: "05-piecesquare",
	Goal:  "Read one table for both sides, and judge the pieces by where they stand.",
	Parts: []Part{{
		File: "evaluate.go", Func: "Table.At",
		Task: `look sq up in t. A table is written as White sees the board, with
a8 first, but squares are numbered from a1. Black uses the same table from
the other side: e7 is to Black what e2 is to White. See Square.Flip.`,
		Cut: stub("return 0"),
		Hints: [Hints]string{
			"A white rook on a1 stands on square 0. Is its bonus the first number in the table?",
			"The first row of a table is the far rank. Squares 0 to 7 are the far rank for one side only, and the other side must flip.",
			"For White return t[sq.Flip()], and for Black t[sq].",
		},
	}, {
		File: "evaluate.go", Func: "Evaluate",
		Task: `this counts only material. Add up the Worth of every piece instead.
A king's bonus depends on the other pieces: have a Kings value Note each
piece, and then ask it for each side's Bonus.`,
		Cut: stub("return material.Evaluate(b)"),
		Hints: [Hints]string{
			"Worth is from White's side, and Kings.Bonus is for the side that you name. Whose side must the result be from?",
			"In one loop over the squares, add Worth and call kings.Note. After it, add White's king bonus and take away Black's. Turn the sum round last of all.",
			"After the loop: score += kings.Bonus(board.White) - kings.Bonus(board.Black); return b.Turn().Sign() * score.",
		},
	}},
}

package exercise

// firstAnswers are to stages 01 to 05.
func firstAnswers() []answer {
	search := in("search.go", "Searcher.search")
	pick := in("search.go", "Searcher.Search")
	evaluate, outcome := in("evaluate.go", "Evaluate"), in("evaluate.go", "Outcome")
	at := in("evaluate.go", "Table.At")

	return []answer{
		right("01-random", "shuffled", pick(rewrite("move :=",
			"s.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })\nmove := moves[0]"))),
		wrong("01-random", "never the last move", "every index", pick(swap("len(moves)", "max(len(moves)-1, 1)"))),
		wrong("01-random", "unseeded", "no game could be replayed", pick(swap("s.dice.", "rand."))),
		wrong("01-random", "past the end", "crashed at work/", pick(swap("len(moves)", "len(moves)+1"))),

		wrong("02-material", "always from White's side", "the other player's view", evaluate(swap("b.Turn().Sign() * ", ""))),
		wrong("02-material", "misses h8", "all 64 squares", evaluate(swap("Square(64)", "Square(63)"))),
		wrong("02-material", "mate scored for the winner", "which is the loser", outcome(swap("-engine.Mate", "engine.Mate"))),
		wrong("02-material", "calls itself", "overflowed the stack at work/", evaluate(body("return -Evaluate(b)"))),
		endless("02-material", "a loop that stands still", evaluate(swap("sq := range board.Square(64)", "sq := board.A1; sq < 64;"))),

		right("03-minimax", "max and min", search(body(`
			s.Enter(b, depth, ply)
			sign := 1 - 2*(ply%2) // Scores are for the side to move at the root.
			if score, over := Outcome(b, ply); over {
				return sign * score
			} else if depth == 0 {
				return sign * s.evaluate(b)
			}
			best := -sign * engine.Infinity
			for _, move := range b.Moves() {
				b.Play(move)
				if score := s.search(b, depth-1, ply+1); sign == 1 && score >= best || sign == -1 && score <= best {
					best = score
					s.Best(ply, move, score)
				}
				b.Undo()
			}
			return best`))),
		wrong("03-minimax", "missed negation", "negate it", search(swap("-s.search", "s.search"))),
		wrong("03-minimax", "no Undo", "needs its b.Undo", search(drop("b.Undo()"))),
		wrong("03-minimax", "depth never falls", "less depth", search(swap("depth-1", "depth"))),
		wrong("03-minimax", "no Best", "report each best move", search(drop("s.Best("))),
		wrong("03-minimax", "blind to mate at the horizon", "Ask Outcome before anything else", search(swap("; over", "; over && depth > 0"))),
		wrong("03-minimax", "unadjusted mate score", "no reason to hurry", in("outcome.go", "Outcome")(drop("if score == -engine.Mate"))),

		right("04-alphabeta", "fail-hard", search(
			drop("best :="), drop("best = max"), swap("s.Cutoff(score)", "s.Cutoff(beta)"), swap("s.Leave(best)", "s.Leave(alpha)"))),
		right("04-alphabeta", "backwards, with a break", search(rewrite("for _, move", `
			moves := b.Moves()
			for i := len(moves) - 1; i >= 0 && best < beta; i-- {
				b.Play(moves[i])
				if score := -s.search(b, depth-1, ply+1, -beta, -max(alpha, best)); score > best {
					best = score
					s.Best(ply, moves[i], score)
				}
				b.Undo()
			}`))),
		wrong("04-alphabeta", "swapped bounds", "change places as well as signs", search(swap("-beta, -alpha", "-alpha, -beta"))),
		wrong("04-alphabeta", "bounds not turned", "(-beta, -alpha)", search(swap("-beta, -alpha", "alpha, beta"))),
		wrong("04-alphabeta", "alpha never rises", "all 8,902 leaves", search(
			drop("best = max"), swap("score > alpha", "score > best"), swap("alpha = score", "best = score"))),
		wrong("04-alphabeta", "no cutoff on a tie", "equal to beta", search(swap("score >= beta", "score > beta"))),
		wrong("04-alphabeta", "no deep cutoffs", "looser than it could be", search(swap("-beta, -alpha", "-engine.Infinity, -alpha"))),
		wrong("04-alphabeta", "ties count as best", "seems to tie", search(swap("score > alpha", "score >= alpha"))),

		right("05-piecesquare", "by rank and file", at(body(
			"row := sq.Rank()\nif side == board.White {\nrow = 7 - row\n}\nreturn t[8*row+sq.File()]"))),
		wrong("05-piecesquare", "flipped for Black", "upside down for White", at(swap("board.White", "board.Black"))),
		wrong("05-piecesquare", "rotated", "Only the ranks turn over", at(swap("sq.Flip()", "63 - sq"))),
		wrong("05-piecesquare", "no kings", "left out the kings", evaluate(drop("score += kings"))),
	}
}

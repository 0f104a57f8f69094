package exercise

// bonusAnswers are to stages 11 to 18.
func bonusAnswers() []answer {
	try, aspire := in("search.go", "Searcher.try"), in("aspiration.go", "Aspire")
	passHolds, recapture := in("search.go", "Searcher.passHolds"), in("exchange.go", "recapture")
	gradient, promising := in("fit.go", "Model.Gradient"), in("tree.go", "node.mostPromising")

	return []answer{
		wrong("11-positional", "phase backwards", "counts down", in("evaluate.go", "Taper")(
			body("return (int(w.End)*phase + int(w.Middle)*(FullPhase-phase)) / FullPhase"))),
		wrong("11-positional", "neighbours on one rank only", "anywhere on a next file", in("pawns.go", "judge.weakPawns")(swap("files(pawns)", "pawns"))),
		wrong("11-positional", "next files ignored", "from a next file too", in("pawns.go", "judge.passedPawns")(swap(" | beside(guarded)", ""))),

		wrong("12-tuning", "curve backwards", "Black's share", in("fit.go", "Expect")(swap("-score", "score"))),
		wrong("12-tuning", "uphill", "would climb", gradient(swap("expected - s.result", "s.result - expected"))),
		wrong("12-tuning", "a link of the chain missing", "missing factor", gradient(swap(" * expected * (1 - expected)", ""))),

		right("13-pvs", "all or nothing", aspire(body(`
			if score := search(max(guess-50, -engine.Infinity), min(guess+50, engine.Infinity)); guess-50 < score && score < guess+50 {
				return score
			}
			return search(-engine.Infinity, engine.Infinity)`))),
		wrong("13-pvs", "no second look", "only a bound", try(swap("score <= alpha || score >= beta", "true"))),
		wrong("13-pvs", "scout off by one", "whether it is better", try(swap("-alpha-1, -alpha", "-alpha, -alpha+1"))),
		wrong("13-pvs", "a bound taken for a score", "edge of its window", aspire(swap("score <= alpha", "score < alpha"))),

		wrong("14-nullmove", "passes in check", "take the king", in("zugzwang.go", "CanPass")(swap("!b.InCheck() && ", ""))),
		wrong("14-nullmove", "missed negation", "negated", passHolds(swap("-s.search", "s.search"))),
		wrong("14-nullmove", "every pass holds", "allows mate", passHolds(swap("return score >= beta", "return score >= -engine.Infinity"))),

		wrong("15-reductions", "endless extension", "go on for ever", in("depth.go", "Extension")(swap(" && ply+depth < longestLine", ""))),
		wrong("15-reductions", "checks reduced", "it gives check", in("depth.go", "Reduction")(swap(" || b.InCheck()", ""))),
		wrong("15-reductions", "a glance believed", "you believed it", try(swap("; score <= alpha {", "; true {"))),

		wrong("16-pruning", "must recapture", "nobody has to recapture", recapture(swap("max(0, ", "max(-engine.Mate, "))),
		wrong("16-pruning", "margin the wrong way", "below beta as it is", in("margins.go", "FarAhead")(swap("standing-", "standing+"))),
		wrong("16-pruning", "checks pruned", "it gives check", in("margins.go", "Hopeless")(swap(" && !b.GivesCheck(move)", ""))),

		right("17-book", "a hat of lots", in("book.go", "Book.Move")(body(`
			weights, total := map[board.Move]int{}, 0
			for _, entry := range book.Entries(Key(b)) {
				for _, move := range b.Moves() {
					if Encode(move) == entry.Move {
						weights[move] += int(entry.Weight)
						total += int(entry.Weight)
					}
				}
			}
			lot := dice.IntN(max(total, 1))
			for _, move := range b.Moves() {
				if lot -= weights[move]; lot < 0 {
					return move
				}
			}
			return board.NoMove`))),
		wrong("17-book", "castling as UCI has it", "taking its own rook", in("book.go", "Encode")(drop("if move.Castles()"))),
		wrong("17-book", "weights ignored", "should come up about", in("book.go", "Book.Move")(swap("int(entry.Weight)", "1"))),

		wrong("18-mcts", "wins for the wrong side", "You avoid it", in("search.go", "node.record")(swap("1 - share", "share"))),
		wrong("18-mcts", "no curiosity", "those that are neglected", promising(swap("exploration*", "0*"))),
		wrong("18-mcts", "no logarithm", "by the logarithm", promising(swap("math.Log(float64(n.visits))", "float64(n.visits)"))),
	}
}

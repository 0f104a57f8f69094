package exercise

// secondAnswers are to stages 06 to 10.
func secondAnswers() []answer {
	search := in("search.go", "Searcher.search")
	rank, killer := in("ranks.go", "CaptureRank"), in("killers.go", "killers.add")
	quiesce := in("quiesce.go", "Quiescer.Quiesce")
	share := in("pool.go", "Searcher.share")

	return []answer{
		right("06-ordering", "in tens", rank(rewrite("return materialRank", "return materialRank * (10*int(move.Victim()) + 6 - int(move.Piece()))"))),
		wrong("06-ordering", "victim less attacker", "victim counts for more", rank(swap("8*int(move.Victim())", "6+int(move.Victim())"))),
		wrong("06-ordering", "unscaled", "too small", rank(swap("materialRank * ", ""))),
		wrong("06-ordering", "one killer twice", "push the other one out", killer(swap("move != k[ply][0]", "true"))),
		wrong("06-ordering", "no reward", "learnt nothing", search(drop("s.order.Reward"))),
		wrong("06-ordering", "rewards the wrong side", "after b.Undo", search(
			rewrite("s.order.Reward", "b.Play(move)\ns.order.Reward(b, move, depth, ply)\nb.Undo()"))),

		right("07-quiescence", "fail-hard", quiesce(
			rewrite("return q.Cutoff", "return q.Cutoff(beta)"), swap("q.Leave(best)", "q.Leave(alpha)"))),
		wrong("07-quiescence", "must capture", "nobody has to make it", quiesce(rewrite("if !b.InCheck()",
			"if len(q.forcing(b, depth)) == 0 || depth == LastDepth {\nreturn q.Leaf(q.evaluate(b))\n}"))),
		wrong("07-quiescence", "stands pat in check", "cannot stand pat", quiesce(swap("!b.InCheck()", "true"))),
		wrong("07-quiescence", "missed negation", "negate it", quiesce(swap("-q.Quiesce", "q.Quiesce"))),
		wrong("07-quiescence", "no last depth", "At LastDepth", quiesce(swap(" || depth == LastDepth", ""))),
		wrong("07-quiescence", "standing pat leaves alpha", "raise alpha", quiesce(drop("alpha = max"))),

		right("08-transposition", "fail-hard", search(
			swap("Score: -engine.Infinity", "Score: alpha"), swap("Score: score", "Score: beta"), swap("s.Cutoff(score)", "s.Cutoff(beta)"))),
		wrong("08-transposition", "no side to move", "Black to move", in("zobrist.go", "Key")(swap("p.Turn", "board.White"))),
		wrong("08-transposition", "depth ignored", "did not look far enough", in("entry.go", "Entry.Answers")(drop("if e.Depth"))),
		wrong("08-transposition", "unadjusted mate score", "nearer the root now", in("entry.go", "movedMate")(body("return score"))),
		wrong("08-transposition", "bounds stored as exact", "proves only a Lower bound", search(swap("Bound: Lower", "Bound: Exact"))),
		wrong("08-transposition", "no hash move", "give it to HashFirst", search(swap("known.Move", "board.NoMove"))),
		wrong("08-transposition", "answers at the root", "only if ply > 1", search(swap("ply > 1 && ", ""))),

		right("09-parallel", "a goroutine a move, a worker on loan", share(body(`
			idle := make(chan worker, len(s.workers))
			for _, w := range s.workers {
				idle <- w
			}
			var lock sync.Mutex
			var all sync.WaitGroup
			depth := best.Depth
			for _, move := range moves {
				w, b := <-idle, b.Clone()
				all.Go(func() {
					defer func() { idle <- w }()
					defer w.meter.Recover()
					lock.Lock()
					alpha := best.Score
					lock.Unlock()
					b.Play(move)
					score := -w.Subtree(w.meter, b, depth-1, ply+1, -engine.Infinity, -alpha)
					lock.Lock()
					defer lock.Unlock()
					if score > best.Score {
						best.Move, best.Score = move, score
						s.BestFrom(w.meter, ply, move, score)
					}
				})
			}
			all.Wait()
			s.Checkpoint()
			return best`))),
		wrong("09-parallel", "one board for all", "the same board", share(drop("b := b.Clone()"))),
		wrong("09-parallel", "no shared bound", "afresh before each move", share(rewrite("alpha := best.Score", "alpha := -engine.Infinity"))),
		wrong("09-parallel", "stale bound", "may be stale", share(swap("score > best.Score", "score > alpha"))),
		endless("09-parallel", "queue never closed", share(drop("close(queue)"))),
		wrong("09-parallel", "no Recover", "defer its meter's Recover", share(drop("defer w.meter.Recover"))),
		wrong("09-parallel", "no Checkpoint", "call s.Checkpoint()", share(drop("s.Checkpoint()"))),

		wrong("10-bitboards", "wraps round", "wrapped round the edge", in("bitboard.go", "Bitboard.East")(body("return b << 1"))),
		wrong("10-bitboards", "masks too late", "Clear it before", in("bitboard.go", "Bitboard.East")(body("return b << 1 &^ FileH"))),
		wrong("10-bitboards", "no mask", "not in its way", in("magic.go", "Magic.Index")(swap("occupied&m.Mask", "occupied"))),
		wrong("10-bitboards", "force forgotten", "its side's force", in("incremental.go", "Board.remove")(drop("b.kings.Force"))),
	}
}

goal: Share the moves out among goroutines, which prune with each other's scores.
race: true

parts:
  - func: Searcher.share
    file: pool.go
    task: |-
      One worker searches every move here. Give each of s.workers a
      goroutine, and let each take the next move that nobody has taken.

      A board and a meter serve one goroutine: use b.Clone(), and the worker's own
      meter. All share best, so guard it, and s.BestFrom too. When time runs out a
      search unwinds by panicking: each goroutine must "defer w.meter.Recover()",
      and once they have all ended you must call s.Checkpoint().
    cut:
      - body: |
          w, depth := s.workers[0], best.Depth
          for _, move := range moves {
            b.Play(move)
            score := -w.Subtree(w.meter, b, depth-1, ply+1, -engine.Infinity, -best.Score)
            b.Undo()

            if score > best.Score {
              best.Move, best.Score = move, score
              s.BestFrom(w.meter, ply, move, score)
            }
          }
          return best
    hints:
      - >-
        Which variables does the loop's body touch? For each: can every goroutine have its own, or
        must they take turns?
      - >-
        Put the moves in a buffered channel and close it; each goroutine ranges over it. Lock to
        read the bound before each move, unlock to search, and lock again to compare, since best may
        have risen meanwhile.
      - >-
        For each worker: b := b.Clone(), then pool.Go(func() { defer w.meter.Recover(); for move :=
        range queue { ... } }) with a sync.WaitGroup. End with pool.Wait(), s.Checkpoint() and
        return best.
